//! Teaching: one hint a turn, each once and when it first matters, and the pages of F1.

use super::hand::corner_width;
use super::sight::Thing;
use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::cards::DuelView;
use crate::scenes::{Context, Topic};
use crate::ui::{Pointing, Ui, pt};

/// Each keeps clear of faces, cards and statuses.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Cards,
    Hand,
    Statuses,
    Crowns,
    /// Her belt or her piles, at this height.
    Corner(f32),
}

#[derive(Clone, Copy)]
pub struct Lesson(&'static str, Subject);

impl Lesson {
    pub fn due(duel: &DuelView, journey: &View, cx: &mut Context) -> Option<Self> {
        use Subject::{Cards, Corner, Crowns, Hand, Statuses};
        let (annalyn, foe) = (duel.annalyn, &duel.foe);
        let (is_sure, tells) = (duel.apparent_odds().contains(&100), foe.tell.is_some());
        let is_heavy_next = foe.next.iter().any(|card| card.is_heavy());
        let needs_potion = annalyn.hp * 2 < annalyn.max_hp && !journey.pack().potions.is_empty();
        let moments = [
            (Self("table-hint-claim", Cards), tells && !is_sure),
            (Self("table-hint-flow", Hand), duel.hand.iter().any(|held| held.flow > 0)),
            (Self("table-hint-pair", Cards), !is_sure),
            (Self("table-hint-tell", Cards), tells && is_sure && foe.seen.is_none()),
            (Self("table-hint-preview", Cards), !is_sure),
            (Self("table-hint-habit", Cards), foe.likely.is_some() && !is_sure),
            (Self("table-hint-heavy", Cards), is_heavy_next),
            (Self("table-hint-potion", Corner(592.0)), needs_potion),
            (Self("table-hint-status", Statuses), annalyn.statuses().next().is_some()),
            (Self("table-hint-phase", Crowns), foe.id.phases.len() > 1 && !tells),
            (Self("table-hint-piles", Corner(660.0)), (1..=2).contains(&duel.draw_pile.len())),
        ];
        let (lesson, _) = moments.into_iter().find(|(it, now)| *now && cx.first_time(it.0))?;
        cx.play("hint");
        Some(lesson)
    }

    /// Whether it is where the foe's words would be.
    pub fn is_over_the_foe(self) -> bool {
        self.1 == Subject::Crowns
    }

    pub fn view(self, ui: &mut Ui<Thing>, hand: usize) {
        let (tip, way, width) = match self.1 {
            Subject::Cards => (pt(458.0, 204.0), Pointing::Right, 396.0),
            Subject::Hand => {
                (pt(corner_width(hand) + 26.0, 540.0), Pointing::Right, corner_width(hand))
            }
            Subject::Statuses => (pt(152.0, 158.0), Pointing::Up, 440.0),
            Subject::Crowns => (pt(1040.0, 152.0), Pointing::Up, 430.0),
            Subject::Corner(y) => (pt(40.0, y), Pointing::Down, corner_width(hand)),
        };
        ui.hint(&say!(ui.viewing.texts, self.0), tip, way, width);
    }
}

pub fn help(cx: &Context) -> Vec<Topic> {
    let topics = [
        ("cards/rock", "turn"),
        ("icons/eye", "preview"),
        ("icons/book", "habit"),
        ("icons/skull", "heavy"),
        ("icons/fire", "flow"),
        ("icons/deck", "deck"),
    ];
    topics.map(|(picture, id)| Topic::new(cx, picture, &format!("help-table-{id}"))).into()
}
