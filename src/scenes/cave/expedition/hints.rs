//! Advice for a first game: each piece once, when it first matters.

use super::Canvas;
use super::PEDESTAL;
use super::world::HEAP;
use crate::i18n::say;
use crate::modes::cave::rules::Table;
use crate::scenes::Context;
use crate::ui::{Point, Pointing, pt};

#[derive(Clone, Copy)]
pub struct Hint {
    id: &'static str,
    tip: Point,
    way: Pointing,
    width: f32,
}

impl Hint {
    /// Each waits for a table at which it covers nothing: no card, no idol, no other bubble.
    pub fn next(table: &Table, doorway_taken: bool, cx: &mut Context) -> Option<Self> {
        let hint = |id, tip, way, width| Self { id, tip, way, width };
        let (depth, lost) = (table.depth(), table.lost_on_path() > 0);
        let hints = [
            (depth <= 2, hint("cave-hint-choice", pt(640.0, 604.0), Pointing::Down, 460.0)),
            (lost, hint("cave-hint-lost", PEDESTAL + pt(76.0, -90.0), Pointing::Left, 276.0)),
            (
                depth <= 5 && table.hazards_seen().next().is_some(),
                hint("cave-hint-hazard", pt(970.0, 604.0), Pointing::Down, 360.0),
            ),
            (
                table.path() > 0 && !lost && !doorway_taken,
                hint("cave-hint-path", HEAP - pt(0.0, 22.0), Pointing::Down, 300.0),
            ),
        ];
        let (_, hint) = hints.into_iter().find(|(fits, hint)| *fits && cx.first_time(hint.id))?;
        cx.play("hint");
        Some(hint)
    }

    /// Where the banner of a hand-over stands too.
    pub fn is_in_doorway(self) -> bool {
        self.tip.y <= HEAP.y
    }

    pub fn view(self, ui: &mut Canvas, cx: &Context) {
        ui.hint(&say!(cx.texts, self.id), self.tip, self.way, self.width);
    }
}
