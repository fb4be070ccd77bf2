//! A side of the duel: its HP and its statuses.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Status;

/// What poison and mending lose each time that they act.
pub const FADE: u32 = 10;
/// No number in a duel passes this, so that no sum of them can overflow.
pub(super) const MOST: u32 = 99_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fighter {
    pub hp: u32,
    pub max_hp: u32,
    #[serde(serialize_with = "by_name")]
    statuses: [u32; Status::ALL.len()],
}

impl Fighter {
    pub fn new(hp: u32, max_hp: u32) -> Self {
        let max_hp = max_hp.min(MOST);
        Self { hp: hp.min(max_hp), max_hp, statuses: [0; Status::ALL.len()] }
    }

    pub fn has(&self, status: Status) -> u32 {
        self.statuses[status as usize]
    }

    pub fn set(&mut self, status: Status, amount: u32) {
        self.statuses[status as usize] = amount.min(MOST);
    }

    /// So many percent of `amount` while it has the status, and else all of it.
    pub(super) fn scale(&self, status: Status, amount: u32, percent: u32) -> u32 {
        if self.has(status) > 0 { amount * percent / 100 } else { amount }
    }

    /// Those that it has.
    pub fn statuses(&self) -> impl Iterator<Item = (Status, u32)> + use<> {
        present(self.statuses)
    }

    pub fn is_down(&self) -> bool {
        self.hp == 0
    }
}

fn present(amounts: [u32; Status::ALL.len()]) -> impl Iterator<Item = (Status, u32)> {
    Status::ALL.into_iter().zip(amounts).filter(|&(_, amount)| amount > 0)
}

fn by_name<S: serde::Serializer>(
    amounts: &[u32; Status::ALL.len()],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    present(*amounts).collect::<BTreeMap<_, _>>().serialize(serializer)
}
