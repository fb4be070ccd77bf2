//! What every screen of the road shares: Annalyn's pack along the top, potions, pause and replays.

use std::rc::Rc;

use super::aftermath::Aftermath;
use super::border::Border;
use super::crossroads::Crossroads;
use super::ending::Epilogue;
use super::hud::{self, Item};
use super::loot::Loot;
use super::relay::Relay;
use super::tidings::Tidings;
use super::trader::Trader;
use super::{Run, help};
use crate::modes::Mode;
use crate::modes::adventure::play::Adventure;
use crate::modes::adventure::rules::{Change, Command, Event, Phase, Region};
use crate::modes::adventure::words;
use crate::scenes::{Context, Next, Pause, Scene, Topic};
use crate::ui::{Control, Input, Key, Rect, Ui};

/// In a replay, the time to take in a screen before its move is played.
const READING_SECONDS: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Do(Command),
    /// A stop that lies further ahead, by step and lane.
    Look(usize, usize),
    Pack(Item),
    Proceed,
    TurnBack,
}

pub trait Screen: 'static {
    const NAME: &'static str;
    /// It only tells something, and ends with `Action::Proceed`.
    const TELLS: bool = false;

    fn view(&self, ui: &mut Ui<Action>, adventure: &Adventure, cx: &Context);

    /// The player or a replay has chosen a command that leads off this screen.
    fn choose(&mut self, command: Command, run: &Run, cx: &mut Context) -> Next {
        let news = commit(run, command, cx);
        onward(run, news, cx)
    }

    fn proceed(&mut self, run: &Run, cx: &mut Context) -> Next {
        onward(run, Vec::new(), cx)
    }

    fn is_busy(&self) -> bool {
        false
    }

    /// Called while it is busy.
    fn animate(&mut self, _seconds: f32, _run: &Run, _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::journey(cx)
    }
}

/// The control for a command: disabled if the rules refuse it, and in a replay focused if it is next.
pub fn offer(command: Command, area: Rect, adventure: &Adventure, cx: &Context) -> Control<Action> {
    let refusal = adventure.journey().check(command).err();
    Control::new(Action::Do(command), area)
        .refused(refusal.map(|refusal| words::refusal(&cx.texts, refusal)))
        .default_if(adventure.upcoming() == Some(command))
}

fn sound_of(event: &Event) -> Option<&'static str> {
    match *event {
        Event::Drank(_) => Some("potion"),
        Event::Changed(change) => match change {
            Change::Hp(hp) | Change::MaxHp(hp) => Some(if hp > 0 { "heal" } else { "hit-sword" }),
            Change::Gems(gems) => Some(if gems > 0 { "gems" } else { "buy" }),
            Change::Charm(_) | Change::Potion(_) => Some("charm"),
            Change::Clues(_) => Some("spy"),
            Change::DogLeaves => Some("bark"),
            Change::Points(_) | Change::AnyCharm => None,
        },
        _ => None,
    }
}

/// Plays a command, or in a replay the recorded move, and gives what it did.
pub fn commit(run: &Run, command: Command, cx: &mut Context) -> Vec<Event> {
    let mut adventure = run.borrow_mut();
    if cx.is_watching() {
        adventure.replay();
    } else if let Err(refusal) = adventure.command(command, &mut cx.store) {
        cx.refuse(words::refusal(&cx.texts, refusal));
        return Vec::new();
    }
    adventure.news().iter().filter_map(sound_of).for_each(|sound| cx.play(sound));
    adventure.news().to_vec()
}

/// Replaces the present screen. `news` is what the pack has yet to show.
pub fn show(screen: impl Screen, run: &Run, news: Vec<Event>, cx: &mut Context) -> Next {
    // A key that is still being mashed must not make the next decision.
    cx.guard_input();
    Next::replace(Road { screen, run: Rc::clone(run), tidings: Tidings::new(news) })
}

/// Opens the screen for where the run stands.
pub fn onward(run: &Run, news: Vec<Event>, cx: &mut Context) -> Next {
    if let Some(aftermath) = Aftermath::of_choice(&news) {
        return show(aftermath, run, news, cx);
    }
    let adventure = run.borrow();
    let journey = adventure.journey();
    match journey.phase() {
        Phase::Map if journey.route().len().is_multiple_of(Region::STEPS) => {
            cx.play("gong");
            show(Border, run, news, cx)
        }
        Phase::Map => show(super::map::Map::new(journey, cx), run, news, cx),
        Phase::Loot => show(Loot, run, news, cx),
        Phase::Trader => show(Trader::new(journey), run, news, cx),
        Phase::Encounter(encounter) => show(Crossroads::at(Some(encounter), cx), run, news, cx),
        Phase::Approach => show(Crossroads::at(None, cx), run, news, cx),
        Phase::Duel | Phase::Ruin | Phase::Night => Next::replace(Relay::new(Rc::clone(run))),
        Phase::Over(ending) => Next::replace(Epilogue::new(Rc::clone(run), ending)),
    }
}

struct Road<S> {
    screen: S,
    run: Run,
    tidings: Tidings,
}

impl<S: Screen> Road<S> {
    fn replay_a_move(&mut self, cx: &mut Context) -> Next {
        let upcoming = self.run.borrow().upcoming();
        match upcoming {
            _ if S::TELLS => self.act(Action::Proceed, cx),
            Some(command) => self.act(Action::Do(command), cx),
            None => {
                cx.end_replay();
                Next::Stay
            }
        }
    }
}

impl<S: Screen> Scene for Road<S> {
    type Action = Action;
    const NAME: &'static str = S::NAME;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let adventure = self.run.borrow();
        self.screen.view(ui, &adventure, cx);
        hud::view(ui, &adventure, &self.tidings, cx);
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        // Esc pauses even in the middle of a walk.
        let skips = self.screen.is_busy() && input.is_press() && input.key() != Some(Key::Back);
        skips.then(|| self.screen.animate(f32::INFINITY, &self.run, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Do(command @ (Command::Drink(_) | Command::Buy(_))) => {
                self.tidings = Tidings::new(commit(&self.run, command, cx));
                Next::Stay
            }
            Action::Do(command) => self.screen.choose(command, &self.run, cx),
            Action::Pack(Item::Potion(_, potion)) => {
                self.act(Action::Do(Command::Drink(potion)), cx)
            }
            Action::Proceed => self.screen.proceed(&self.run, cx),
            Action::TurnBack => super::map::open(&self.run, cx),
            Action::Look(..) | Action::Pack(_) => Next::Stay,
        }
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::push(Pause::new(Some(Mode::Adventure)))
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.tidings.age += cx.step();
        if self.screen.is_busy() {
            self.screen.animate(cx.step(), &self.run, cx)
        } else if self.tidings.age > READING_SECONDS && cx.take_move() {
            self.replay_a_move(cx)
        } else {
            Next::Stay
        }
    }

    fn music(&self) -> Option<&'static str> {
        let at_camp = self.run.borrow().journey().phase() == Phase::Approach;
        Some(if at_camp { "night" } else { "trail" })
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        self.screen.help(cx)
    }

    fn belongings(&self, cx: &Context) -> Vec<Topic> {
        help::belongings(&self.run, cx)
    }
}
