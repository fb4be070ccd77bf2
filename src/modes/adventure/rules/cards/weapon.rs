//! What she sets out with, by class.

use serde::Deserialize;

use super::{CardId, Powers, RULESET};
use crate::duel::Class;
use crate::game::content::{Check, Entry};
use crate::modes::adventure::rules::id::listed;

listed!(Weapon, WeaponEntry, WEAPONS);

/// A deck never has fewer cards, so that it always fills the biggest hand.
pub const SMALLEST_DECK: usize = 6;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponEntry {
    id: &'static str,
    pub class: Class,
    pub hp: u32,
    pub deck: Vec<CardId>,
    /// What its class has against the class that it outranks.
    pub edge: Powers,
}

impl Weapon {
    pub fn of(class: Class) -> Self {
        let mut all = Self::all(RULESET).into_iter();
        all.find(|weapon| weapon.class == class).expect("the check of the list finds each class")
    }
}

impl Entry for WeaponEntry {
    const KIND: &'static str = "weapons";

    fn id(&self) -> &str {
        self.id
    }

    fn check(&self, check: &Check) -> Result<(), String> {
        check.range("hp", self.hp, 200..=9999)?;
        check.range("the size of the deck", self.deck.len(), SMALLEST_DECK..=40)?;
        self.edge.check(check)
    }

    fn check_list(weapons: &[Self], check: &Check) -> Result<(), String> {
        let is_armed = |class| weapons.iter().any(|weapon| weapon.class == class);
        check.that(Class::ALL.into_iter().all(is_armed), "every class needs a weapon")
    }
}
