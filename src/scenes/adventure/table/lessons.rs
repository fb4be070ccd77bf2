//! Teaching: one hint a turn, each once and when it first matters, and the pages of F1.

use super::sight::Thing;
use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::cards::DuelView;
use crate::scenes::{Context, Topic};
use crate::ui::{Point, Pointing, Ui, pt};

/// It keeps to Annalyn's side or the foe's, clear of the cards and their previews.
#[derive(Clone, Copy)]
pub struct Lesson {
    id: &'static str,
    tip: Point,
    way: Pointing,
}

impl Lesson {
    pub fn due(duel: &DuelView, journey: &View, cx: &mut Context) -> Option<Self> {
        let lesson = |id, x, y, way| Self { id, tip: pt(x, y), way };
        let at_cards = |id| lesson(id, 456.0, 208.0, Pointing::Right);
        let (annalyn, foe) = (duel.annalyn, &duel.foe);
        let is_heavy_next = foe.next.iter().any(|card| card.is_heavy());
        let has_status = annalyn.statuses().next().is_some();
        let needs_potion = annalyn.hp * 2 < annalyn.max_hp && !journey.pack().potions.is_empty();
        let moments = [
            (at_cards("table-hint-pair"), !duel.odds().contains(&100)),
            (at_cards("table-hint-tell"), foe.tell.is_some()),
            (lesson("table-hint-preview", 892.0, 404.0, Pointing::Left), foe.tell.is_none()),
            (at_cards("table-hint-habit"), foe.likely.is_some() && foe.tell.is_none()),
            (at_cards("table-hint-heavy"), is_heavy_next),
            (lesson("table-hint-potion", 40.0, 580.0, Pointing::Down), needs_potion),
            (lesson("table-hint-status", 152.0, 152.0, Pointing::Up), has_status),
            (lesson("table-hint-phase", 1020.0, 152.0, Pointing::Up), foe.id.phases.len() > 1),
            (lesson("table-hint-piles", 130.0, 580.0, Pointing::Down), duel.draw_pile.len() <= 2),
        ];
        let (lesson, _) = moments.into_iter().find(|(it, now)| *now && cx.first_time(it.id))?;
        cx.play("hint");
        Some(lesson)
    }

    pub fn is_beside_the_foe(self) -> bool {
        self.way == Pointing::Left
    }

    /// Beside the foe, it keeps above `limit`.
    pub fn view(mut self, ui: &mut Ui<Thing>, limit: f32) {
        if self.is_beside_the_foe() {
            self.tip.y = self.tip.y.min(limit - 96.0);
        }
        // In the corner, it must keep clear of her hand.
        let width = if self.way == Pointing::Down { 236.0 } else { 356.0 };
        ui.hint(&say!(ui.viewing.texts, self.id), self.tip, self.way, width);
    }
}

pub fn help(cx: &Context) -> Vec<Topic> {
    let topics = [
        ("cards/rock", "turn"),
        ("icons/eye", "preview"),
        ("icons/book", "habit"),
        ("icons/skull", "heavy"),
        ("icons/deck", "deck"),
        ("icons/potion", "more"),
    ];
    topics.map(|(picture, id)| Topic::new(cx, picture, &format!("help-table-{id}"))).into()
}
