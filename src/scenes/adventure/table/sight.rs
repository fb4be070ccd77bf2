//! What the parts of the duel's screen draw from, and the things on it that can have the focus.

use std::cell::Cell;

use super::show::Show;
use crate::duel::Side;
use crate::i18n::Texts;
use crate::modes::adventure::View;
use crate::modes::adventure::cards::{Charm, DuelView, Status};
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
