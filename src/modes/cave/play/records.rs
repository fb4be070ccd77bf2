//! What a finished expedition leaves in the records.

use super::Expedition;
use crate::store::{Rank, Record, Store};

impl Expedition {
    /// Records each person's result, and gives their seats and ranks.
    pub fn record(&self, store: &mut Store) -> Vec<(usize, Rank)> {
        let (table, people) = (self.table(), self.setup.people());
        let record = |seat: usize| {
            let caught =
                (1..=table.cycle()).filter(|&cycle| self.game.caught_in(cycle, seat)).count();
            let (name, won) =
                (self.setup.explorers[seat].name.clone(), table.winners().contains(seat));
            Record::new(table.rules().id(), name, table.banked(seat), won)
                .with_figure("players", table.seats() as u32)
                .with_figure("cycles", table.cycle().into())
                .with_figure("caught", caught as u32)
                .with_figure("lost-treasures", table.lost_taken(seat).into())
        };
        let ranks = store.add_records(&self.file(), people.iter().map(record).collect());
        people.iter().zip(ranks).collect()
    }
}
