//! What the parts of the duel's screen draw from, and the things on it that can have the focus.

use std::cell::Cell;

use super::show::Show;
use crate::duel::Side;
use crate::i18n::{Texts, say};
use crate::modes::adventure::View;
use crate::modes::adventure::cards::{Charm, DuelView, Potion, Status, Trigger, When};
use crate::scenes::adventure::pictures::figures::heroine;
use crate::ui::control::State;
use crate::ui::{Control, Rect, Ui};

/// Most only explain themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    /// A slot of her hand.
    Card(usize),
    /// A place on her belt.
    Potion(usize),
    Pile(usize),
    /// A place among the foe's cards of this turn, or of the next.
    Shown(usize),
    Next(usize),
    Status(Side, Status),
    Charm(Charm),
    Dog,
    Edge,
    Trail,
    Fatigue,
    Foe,
    /// A past turn, from 0.
    Turn(usize),
    Leave,
}

pub struct Sight<'a> {
    pub show: &'a Show,
    pub duel: &'a DuelView,
    /// As of the last rest, like `duel`.
    pub journey: &'a View,
    pub belt: &'a [Option<Potion>],
    pub texts: &'a Texts,
    /// Known once its control has been drawn.
    pub focused: Cell<Option<(Thing, Rect)>>,
}

impl Sight<'_> {
    /// A folder in `assets/sprites/fighters`.
    pub fn who(&self, side: Side) -> &'static str {
        match side {
            Side::Player => heroine(self.show.classes[0]),
            Side::Rival => self.duel.foe.id.look(),
        }
    }

    pub fn portrait(&self, side: Side) -> String {
        format!("fighters/{}/portrait", self.who(side))
    }

    /// The place of the card that a liar names, while nothing has given the true one away.
    pub fn claimed(&self) -> Option<usize> {
        let foe = &self.duel.foe;
        let named = foe.shown.iter().position(|card| Some(card.throw()) == foe.tell);
        named.filter(|_| !self.duel.apparent_odds().contains(&100))
    }

    /// The turns until the next of these that comes every few turns. At 0, it ends this turn.
    pub fn wait(&self, triggers: &[Trigger]) -> Option<u32> {
        let wait = |trigger: &Trigger| match trigger.when {
            When::Every(turns @ 2..) => {
                Some(self.duel.turn.next_multiple_of(turns) - self.duel.turn)
            }
            _ => None,
        };
        triggers.iter().filter_map(wait).min()
    }

    /// That wait in words, to follow a sentence.
    pub fn countdown(&self, triggers: &[Trigger]) -> String {
        let said = |turns| format!(" {}", say!(self.texts, "table-due", turns = turns));
        self.wait(triggers).map(said).unwrap_or_default()
    }

    /// Registers a control, for whoever has keys.
    pub fn offer(&self, ui: &mut Ui<Thing>, thing: Thing, control: Control<Thing>) -> State {
        let (area, mut state) = (control.area, State::default());
        ui.for_player(|ui| state = ui.control(control.silent()));
        if state.focused {
            self.focused.set(Some((thing, area)));
        }
        state
    }

    /// Lets a thing that is about to be drawn at `area` take the focus.
    pub fn mark(&self, ui: &mut Ui<Thing>, thing: Thing, area: Rect) {
        if self.offer(ui, thing, Control::new(thing, area)).focused {
            ui.focus_ring(area);
        }
    }
}
