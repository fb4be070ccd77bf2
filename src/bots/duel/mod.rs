//! The champions' predictor. It sits at `Side::Rival`, and foresees the player.

mod people;

use crate::rules::chance::Chance;
use crate::rules::duel::{Throw, Throws};

#[derive(Clone, Debug, Default)]
pub struct Predictor {
    history: Vec<Throws>,
    people: people::People,
}

impl Predictor {
    pub fn observe(&mut self, throws: Throws) {
        self.people.learn(&self.history, throws.0[0]);
        self.history.push(throws);
    }

    pub fn choose(&self, chance: &mut Chance) -> Throw {
        let odds = self.people.odds(&self.history);
        let worth = |throw: &Throw| odds[throw.down() as usize] - odds[throw.up() as usize];
        let mut throws = Throw::ALL;
        chance.shuffle(&mut throws);
        throws.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        throws[0]
    }
}
