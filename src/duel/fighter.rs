//! The three classes, and a fighter's health.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Warrior,
    Archer,
    Mage,
}

impl Class {
    pub const ALL: [Self; 3] = [Self::Warrior, Self::Archer, Self::Mage];

    pub fn id(self) -> &'static str {
        match self {
            Self::Warrior => "warrior",
            Self::Archer => "archer",
            Self::Mage => "mage",
        }
    }

    pub fn hp(self) -> u32 {
        match self {
            Self::Warrior => 700,
            Self::Archer => 600,
            Self::Mage => 500,
        }
    }

    /// The class that this one outranks: its abilities and its reward work only there.
    pub fn prey(self) -> Self {
        match self {
            Self::Warrior => Self::Mage,
            Self::Archer => Self::Warrior,
            Self::Mage => Self::Archer,
        }
    }

    pub fn outranks(self, other: Self) -> bool {
        self.prey() == other
    }

    /// The score for winning a duel against `rival`.
    pub fn points_for(self, rival: Self) -> u32 {
        if self.outranks(rival) {
            100
        } else if self == rival {
            150
        } else {
            200
        }
    }

    /// Max HP gained, and the percentage of the new maximum healed, after beating its prey.
    pub fn reward(self) -> (u32, u32) {
        match self {
            Self::Warrior => (100, 50),
            Self::Archer => (0, 30),
            Self::Mage => (0, 70),
        }
    }
}

/// What a fighter really gained, once the maximum has had its say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub hp: u32,
    pub max_hp: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    class: Class,
    hp: u32,
    max_hp: u32,
}

impl Fighter {
    pub fn new(class: Class) -> Self {
        Self::with_hp(class, class.hp(), class.hp())
    }

    pub fn with_hp(class: Class, hp: u32, max_hp: u32) -> Self {
        Self { class, hp: hp.min(max_hp), max_hp }
    }

    pub fn class(&self) -> Class {
        self.class
    }

    pub fn hp(&self) -> u32 {
        self.hp
    }

    pub fn max_hp(&self) -> u32 {
        self.max_hp
    }

    pub fn is_down(&self) -> bool {
        self.hp == 0
    }

    pub fn hurt(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
    }

    /// Raises the maximum, then heals up to it.
    pub fn gain(&mut self, hp: u32, max_hp: u32) -> Gain {
        self.max_hp = self.max_hp.saturating_add(max_hp);
        let hp = hp.min(self.max_hp - self.hp);
        self.hp += hp;
        Gain { hp, max_hp }
    }

    /// Takes the reward for a duel won against `beaten`, if that class carries one.
    pub fn take_reward(&mut self, beaten: Class) -> Option<Gain> {
        let (max_hp, percent) = self.class.reward();
        let healing = (u64::from(self.max_hp) + u64::from(max_hp)) * u64::from(percent) / 100;
        self.class.outranks(beaten).then(|| self.gain(healing as u32, max_hp))
    }
}
