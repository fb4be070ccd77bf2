//! What anyone at the table can work out before a choice.

use crate::modes::cave::rules::Table;

/// The gems that a card brings on average, in every deck to within a half.
pub const GEMS_A_CARD: f32 = 4.0;
/// The part of the prize that is lost, on average, by letting others have a chance at it.
const CONTESTED: f32 = 0.15;

/// What matters to a choice, which is the same for everyone inside.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub haul: f32,
    /// What a lone leaver would pick up.
    pub prize: f32,
    /// The kinds of hazard seen. Where there is one kind, it is as frightening as four.
    pub scares: f32,
    pub risk: f32,
    pub inside: f32,
    pub depth: f32,
}

impl Situation {
    pub fn at(table: &Table) -> Self {
        let scare = if table.rules().advanced().five_hazards { 1 } else { 4 };
        Self {
            haul: table.haul() as f32,
            prize: (table.path() + table.lost_worth()) as f32,
            scares: (scare * table.hazards_seen().count()) as f32,
            risk: table.collapse_chance() as f32,
            inside: table.inside().len() as f32,
            depth: table.depth() as f32,
        }
    }

    /// True when going on can cost nothing.
    pub fn is_free(&self) -> bool {
        self.prize == 0.0 && self.haul * self.risk == 0.0
    }

    /// Roughly the points that leaving gains over one more card, if others may take the prize.
    pub fn gain_by_leaving(&self) -> f32 {
        let contested = if self.inside > 1.0 { CONTESTED * self.prize } else { 0.0 };
        self.risk * (self.haul + self.prize) + contested - GEMS_A_CARD / self.inside
    }
}

/// A haul that is worth going home with. It is less in a crowd, and where cycles are short.
pub fn fair_haul(table: &Table) -> f32 {
    let alone = if table.rules().advanced().five_hazards { 22.0 } else { 10.0 };
    alone / (table.seats() as f32).sqrt()
}

/// What the score dictates in the last cycle: true to leave with a sure win, false to stay
/// where leaving is a sure loss.
pub fn forced_to_leave(table: &Table, seat: usize) -> Option<bool> {
    if table.cycle() < table.rules().cycles() {
        return None;
    }
    let rivals = (0..table.seats()).filter(|&other| other != seat);
    let to_beat = rivals.map(|rival| table.banked(rival)).max().unwrap_or(0);
    let at_best = table.banked(seat) + table.haul() + table.path() + table.lost_worth();
    if at_best < to_beat {
        Some(false)
    } else {
        (at_best > to_beat && table.inside().len() == 1).then_some(true)
    }
}
