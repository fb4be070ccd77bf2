//! What every screen of the road shares: Annalyn's pack along the top, potions and the pause.

use std::rc::Rc;

use super::feats;
use super::pack::{self, Changes};
use super::run::Run;
use super::screen::{Action, Screen, Slot};
use super::table::DeckViewer;
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::adventure::rules::{Change, Command, Event, Feat, Phase};
use crate::modes::adventure::{Adventure, View};
use crate::scenes::{Context, Next, Outcome, Pause, Scene, Topic};
use crate::ui::{Control, Input, Key, Rect, Ui, rect};

/// The time to take in a screen, before a move that nobody is asked for.
const READING_SECONDS: f32 = 1.6;
/// A sudden screen takes no decision for this long.
const SUDDEN_SECONDS: f32 = 0.9;
/// Where its focus starts: on nothing, just left of the first prize.
const NOWHERE: Rect = rect(200.0, 380.0, 1.0, 1.0);

pub struct Road<S> {
    screen: S,
    run: Run,
    /// During a walk, it is one move behind the run.
    journey: Rc<View>,
    changes: Changes,
    /// Done for the first time, on the way to this screen.
    feats: Vec<Feat>,
    /// What she is being asked to confirm.
    in_doubt: Option<Command>,
}

impl<S: Screen> Road<S> {
    /// `news` is what the pack has yet to show.
    pub fn open(screen: S, run: &Run, news: Vec<Event>, cx: &mut Context) -> Next {
        // A key that is still being mashed must not make the next decision.
        cx.guard_input();
        let (changes, journey) = (announce(news, cx), run.view());
        let feats = feats::just_done(&journey, cx);
        Next::push(Self { screen, run: run.clone(), journey, changes, feats, in_doubt: None })
    }

    fn follow(&mut self, played: Option<Command>, cx: &mut Context) -> Next {
        match played {
            None => Next::Stay,
            Some(Command::Go(lane)) if self.screen.walk(lane, cx) => Next::Stay,
            Some(Command::Drink(_) | Command::Buy(_))
                if self.run.view().phase() == self.journey.phase() =>
            {
                (self.journey, self.changes) =
                    (self.run.view(), announce(self.run.take_news(), cx));
                Next::Stay
            }
            Some(_) => Next::Pop(Outcome::Finished),
        }
    }
}

fn announce(news: Vec<Event>, cx: &mut Context) -> Changes {
    news.iter().filter_map(sound_of).for_each(|sound| cx.play(sound));
    Changes::new(news)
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
            Change::Card(_) => Some(if change.is_loss() { "mummies" } else { "flip" }),
            Change::Sharpened(_) => Some("clash"),
            Change::Removed(_) => Some("fire"),
            Change::Points(_) | Change::AnyCharm | Change::Offer(_) | Change::Work(_) => None,
        },
        _ => None,
    }
}

impl<S: Screen> Scene for Road<S> {
    type Action = Action;
    const NAME: &'static str = S::NAME;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        if S::IS_SUDDEN && self.journey.upcoming.is_none() {
            let why = say!(cx.texts, "journey-look-first");
            ui.control(Control::new(Action::Close, NOWHERE).refused(Some(why)).default_if(true));
        }
        self.screen.view(ui, &self.journey, cx);
        pack::view(ui, &self.journey, &self.changes, cx);
        feats::view_news(ui, &self.feats);
        if self.onward().is_none() {
            self.changes.view_cards(ui, pack::place_of(Slot::Deck, &self.journey).centre());
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        // Esc pauses even in the middle of a walk.
        let skips = self.screen.is_walking() && input.is_press() && input.key() != Some(Key::Back);
        skips.then(|| self.screen.animate(f32::INFINITY, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let is_unseen = S::IS_SUDDEN && self.changes.age < SUDDEN_SECONDS;
        let command = match action {
            Action::Do(_) if is_unseen => return Next::Stay,
            Action::Do(command) => command,
            Action::Pack(Slot::Potion(_, potion)) => Command::Drink(potion),
            Action::Stop(_, lane) => {
                self.screen.walk(lane, cx);
                return Next::Stay;
            }
            Action::Close => return Next::Pop(Outcome::Closed),
            Action::Pack(Slot::Deck) => {
                cx.play("page");
                return Next::push(DeckViewer::new(self.journey.pack().deck.clone()));
            }
            Action::Pack(_) => return Next::Stay,
        };
        if let Some(question) = self.screen.doubt(command, &self.journey, cx) {
            self.in_doubt = Some(command);
            return Next::push(question);
        }
        self.follow(self.run.play(command, cx), cx)
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        let confirmed = self.in_doubt.take().filter(|_| outcome == Outcome::Chose(1));
        self.follow(confirmed.and_then(|command| self.run.play(command, cx)), cx)
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::push(Pause::new(Some(Adventure::ID)))
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.changes.age += cx.step();
        if self.screen.is_walking() {
            self.screen.animate(cx.step(), cx)
        } else if self.changes.age > READING_SECONDS && self.onward().is_none() {
            self.follow(self.run.next(cx), cx)
        } else {
            Next::Stay
        }
    }

    fn onward(&self) -> Option<Action> {
        self.screen.only_tells(&self.journey).then_some(Action::Close)
    }

    fn music(&self) -> Option<&'static str> {
        Some(if self.journey.phase() == Phase::Approach { "night" } else { "trail" })
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        self.screen.help(&self.journey, cx)
    }
}
