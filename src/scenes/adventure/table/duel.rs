//! The scene of a card duel: it plays her moves, and shows those of a replay alike.

use std::rc::Rc;

use super::deck_viewer::DeckViewer;
use super::lessons::{self, Lesson};
use super::show::Show;
use super::sight::{Sight, Thing};
use super::tips::Tip;
use super::{call_outs, explaining, foe_cards, hand, preview, reading, standing, world};
use crate::duel::Side;
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::adventure::cards::{self, Rank, Table};
use crate::modes::adventure::rules::{Command, Event, Potion};
use crate::modes::adventure::{Adventure, View};
use crate::scenes::adventure::run::Run;
use crate::scenes::adventure::spoils::spoil_notes;
use crate::scenes::battle::{back_out_of_duel, view_banner};
use crate::scenes::{Context, Next, Outcome, Pause, Scene, Topic};
use crate::ui::ease::span;
use crate::ui::theme::{DANGER, SAFE};
use crate::ui::{Input, Key, Ui, pt};

/// A replay waits this much longer than between other moves, as there are cards to read.
const READING_SECONDS: f32 = 0.7;

/// Pops with `Outcome::Duel`.
pub struct CardDuel {
    run: Run,
    /// As of the last rest, so that it spoils nothing.
    journey: Rc<View>,
    show: Show,
    /// A potion that she drinks leaves a gap, so that the others keep their keys.
    belt: Vec<Option<Potion>>,
    /// What the latest move did outside the duel.
    spoils: Vec<Event>,
    lesson: Option<Lesson>,
    /// The slots whose cards the latest press has only just uncovered, and so must not play.
    unseen: [bool; Table::SLOTS],
    /// What has moved the focus since her last move, which otherwise just stays where it was.
    pointing: Option<Input>,
}

pub fn open(run: &Run, cx: &mut Context) -> Next {
    let journey = run.view();
    let Some(duel) = journey.duel.clone() else { return Next::Stay };
    let show = Show::new(duel, journey.pack().annalyn.class());
    let (spoils, unseen) = (Vec::new(), Default::default());
    let belt = journey.pack().potions.iter().copied().map(Some).collect();
    cx.guard_input();
    Next::push(CardDuel {
        run: run.clone(),
        journey,
        show,
        belt,
        spoils,
        lesson: None,
        unseen,
        pointing: None,
    })
}

impl CardDuel {
    /// Acts out the move that has just been played, if one has.
    fn follow(&mut self, played: Option<Command>, cx: &mut Context) {
        let Some(command) = played else { return };
        match command {
            Command::Drink(potion) => {
                cx.play("potion");
                self.empty_belt(potion);
            }
            Command::Play(slot) if self.show.duel.hand[slot].flow > 0 => cx.play("double"),
            _ => {}
        }
        let (news, mut events) = (self.run.take_news(), Vec::new());
        (self.spoils, self.lesson, self.pointing) = (Vec::new(), None, None);
        for event in news {
            match event {
                Event::Cards(event) => events.push(event),
                Event::Drank(_) => {}
                other => self.spoils.push(other),
            }
        }
        if let Some(&cards::Event::Played { card, .. }) = events.first() {
            let keywords: Vec<_> = Tip::keywords(&cx.texts, card).collect();
            keywords.iter().for_each(|keyword| _ = cx.first_time(&keyword.title));
        }
        self.show.play(&events, cx);
        if self.show.is_idle() {
            self.come_to_rest(cx);
        }
    }

    /// Of two alike, the one that she chose is gone already; a replay takes the first.
    fn empty_belt(&mut self, potion: Potion) {
        if self.belt.iter().flatten().count() > self.run.view().pack().potions.len() {
            self.belt.iter_mut().find(|it| **it == Some(potion)).map(Option::take);
        }
    }

    /// Catches up with the game, now that nothing is left to spoil.
    fn come_to_rest(&mut self, cx: &mut Context) {
        let journey = self.run.view();
        if let Some(winner) = self.show.winner() {
            let annalyn = journey.pack().annalyn;
            if winner == Side::Player {
                self.show.set_health(winner, annalyn.hp(), annalyn.max_hp());
            }
            self.show.resting = 0.0;
            cx.play(if winner == Side::Player { "victory" } else { "defeat" });
            cx.guard_input();
        } else if let Some(duel) = &journey.duel {
            self.show.settle(duel.clone());
            if duel.foe.tell.is_some() {
                cx.play("tell");
            }
            self.journey = journey;
        }
    }

    fn skip(&mut self, cx: &mut Context) {
        self.show.skip(cx);
        self.unseen = self.show.dealt.map(|age| age.is_none());
        self.come_to_rest(cx);
    }

    fn leave(&self) -> Next {
        self.show.winner().map_or(Next::Stay, |winner| Next::Pop(Outcome::Duel(winner)))
    }

    /// What is said, foreseen and explained while she chooses.
    fn view_advice(&self, ui: &mut Ui<Thing>, sight: &Sight, notes_top: f32, cx: &Context) {
        if !self.lesson.is_some_and(Lesson::is_over_the_foe) {
            call_outs::view_speech(ui, sight);
        }
        preview::view(ui, sight);
        // One thing at a time: a lesson stands in for the keywords of her cards.
        match (self.lesson, sight.focused.get()) {
            (Some(lesson), Some((Thing::Card(_), _))) => {
                standing::view_bite(ui, sight, ui.floor());
                lesson.view(ui, sight.duel.hand.len());
            }
            (_, focused) => {
                let is_asked = focused.is_some_and(|(_, area)| match self.pointing {
                    Some(Input::Pointer(point)) => area.contains(point),
                    _ => self.pointing.is_some(),
                });
                let familiar = (!is_asked).then(|| &cx.settings().hints_seen);
                explaining::view(ui, sight, notes_top, familiar);
            }
        }
    }

    fn piles(&self, open: usize) -> DeckViewer {
        let duel = &self.show.duel;
        let mut piles = vec![
            ("table-draw-pile", duel.draw_pile.clone()),
            ("table-discards", duel.discards.clone()),
            ("table-spent", duel.spent.clone()),
            ("table-deck", self.journey.pack().deck.clone()),
        ];
        piles.retain(|(id, cards)| *id != "table-spent" || !cards.is_empty());
        DeckViewer::of_piles(piles, open)
    }
}

impl Scene for CardDuel {
    type Action = Thing;
    const NAME: &'static str = "CardDuel";

    fn view(&self, ui: &mut Ui<Thing>, cx: &Context) {
        let (show, journey, texts) = (&self.show, &*self.journey, &cx.texts);
        let (duel, belt) = (&show.duel, &self.belt[..]);
        let sight = &Sight { show, duel, journey, belt, texts, focused: None.into() };
        world::view(ui, sight);
        standing::view_plates(ui, sight);
        if let Some(winner) = show.winner() {
            let (id, face) = [("battle-victory", SAFE), ("battle-defeat", DANGER)][winner as usize];
            let (words, spoils) = (say!(texts, id), spoil_notes(texts, &self.spoils));
            view_banner(ui, (&words, 50.0, face), &spoils, show.resting, Thing::Leave);
            call_outs::view(ui, sight);
            return call_outs::view_speech(ui, sight);
        }
        // The hand comes first, so that it has the focus.
        hand::view(ui, sight);
        standing::view(ui, sight);
        let notes_top = reading::view(ui, sight);
        foe_cards::view(ui, sight);
        ui.game_prompts(pt(1268.0, 698.0));
        call_outs::view(ui, sight);
        if show.is_idle() {
            // A moment after the cards, so that no one frame has to make it all.
            ui.group(pt(0.0, 0.0), |ui| self.view_advice(ui, sight, notes_top, cx)).alpha(span(
                show.resting,
                0.04,
                0.1,
            ));
        } else if let Some(coming) = self.run.view().duel.as_ref().filter(|_| show.playing < 0.5) {
            foe_cards::prepare(ui, coming);
        }
    }

    /// Any press ends the show. One that names a card also plays it, so a turn never takes two.
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        use Key::{BackTab, Down, Left, Right, Tab, Up};
        self.unseen = Default::default();
        let steers = matches!(input.key(), Some(Up | Down | Left | Right | Tab | BackTab));
        if steers || matches!(input, Input::Pointer(_)) {
            self.pointing = Some(input.clone());
        }
        if self.show.is_idle() || !input.is_press() {
            return None;
        }
        let (phase, was_turn) = (self.show.duel.foe.phase, self.show.clash.is_some());
        self.skip(cx);
        let only_skips = !was_turn || matches!(input.key(), Some(Key::Confirm | Key::Space));
        let is_news = self.show.winner().is_some() || self.show.phase != phase;
        (only_skips || is_news).then_some(Next::Stay)
    }

    fn act(&mut self, thing: Thing, cx: &mut Context) -> Next {
        let command = match thing {
            Thing::Card(slot) if !self.unseen[slot] => Some(Command::Play(slot)),
            Thing::Potion(place) => self.belt[place].map(Command::Drink),
            Thing::Pile(pile) => {
                cx.play("page");
                return Next::push(self.piles(pile));
            }
            Thing::Leave => return self.leave(),
            _ => None,
        };
        let played = command.and_then(|command| self.run.play(command, cx));
        if let (Thing::Potion(place), Some(_)) = (thing, played) {
            self.belt[place] = None;
        }
        self.follow(played, cx);
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        let seen = self.show.winner();
        if !self.show.is_idle() {
            self.skip(cx);
        }
        back_out_of_duel(seen, self.show.winner(), Pause::new(Some(Adventure::ID)))
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        let was_idle = self.show.is_idle();
        self.show.advance(cx.step(), cx);
        if !was_idle && self.show.is_idle() {
            self.come_to_rest(cx);
        }
        // Not at the rest itself, as a quick player's next card would use a lesson up unseen.
        if self.show.is_idle() && self.show.resting <= cx.step() && self.lesson.is_none() {
            let is_on = self.show.winner().is_none();
            self.lesson = is_on.then(|| Lesson::due(&self.show.duel, &self.journey, cx)).flatten();
        }
        let has_been_read = self.show.is_idle() && self.show.resting >= READING_SECONDS;
        if has_been_read && self.show.winner().is_none() {
            self.follow(self.run.next(cx), cx);
        }
        Next::Stay
    }

    fn onward(&self) -> Option<Thing> {
        self.show.winner().map(|_| Thing::Leave)
    }

    fn music(&self) -> Option<&'static str> {
        Some(if self.show.duel.foe.id.rank == Rank::Common { "duel" } else { "champion" })
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        lessons::help(cx)
    }
}
