//! Charms and potions, as tables of perks. No rule asks for a charm by name.

use super::named;
use crate::duel::Throw;

named! {
    Charm {
        Thorn = "thorn", Sling = "sling", Mirror = "mirror", Poncho = "poncho", Stone = "stone",
        Shears = "shears", Bandage = "bandage", Drum = "drum", Feather = "feather",
        Collar = "collar", Claw = "claw", Flute = "flute", Bone = "bone", Rope = "rope",
        Lamp = "lamp", Idol = "idol", Scales = "scales", Kettle = "kettle", Sandals = "sandals",
        Quipu = "quipu", Spyglass = "spyglass", Whistle = "whistle",
    }
}

named! {
    Potion { Tonic = "tonic", Fury = "fury", Clarity = "clarity" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perk {
    /// Acts in a duel, once the duel's own rules have had their say.
    When(Trigger, Boon, u32),
    /// Adds to a number that the journey looks up.
    Adds(Knack, u32),
}

/// A hit is Annalyn's attack that did damage; a blow is any damage to her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    FirstTurn,
    Tie,
    Hit,
    FirstHit,
    HitWith(Throw),
    HitAfterHit,
    /// On the class that outranks hers.
    HitUpwards,
    FirstBlow,
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boon {
    Damage,
    /// Damage for each gem that she carries, up to `most`.
    DamagePerGem {
        most: u32,
    },
    Heal,
    Gems,
    /// Takes this much off a blow.
    Soften,
    /// She gets up with this much HP, and the charm is gone.
    Rise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knack {
    /// Rivals don't bluff.
    TrueHints,
    /// The percentage of turns without a hint that get one.
    Chatter,
    /// Taken off every foe's might.
    Daunt,
    /// She is told whether a ruin's next card is a hazard.
    Nose,
    /// The percentage of a collapse's damage that she is spared.
    Shelter,
    /// The percentage of her haul that she keeps in a collapse.
    Salvage,
    /// The percentage added to what she banks.
    Yield,
    /// More max HP for each gem that she brings out of a ruin.
    GrowthPerGem,
    /// The percentage off a trader's prices.
    Discount,
    GrowthPerCampfire,
    /// As she leaves a stop.
    HealingPerStop,
    CluesPerDuel,
    Spies,
    SpyReach,
    Signals,
}

impl Perk {
    pub fn amount(self) -> u32 {
        match self {
            Self::When(.., amount) | Self::Adds(_, amount) => amount,
        }
    }

    pub fn is_for_duels(self) -> bool {
        use Knack::*;
        matches!(self, Self::When(..) | Self::Adds(TrueHints | Chatter | Daunt, _))
    }

    pub fn is_for_the_night(self) -> bool {
        matches!(self, Self::Adds(Knack::Spies | Knack::SpyReach | Knack::Signals, _))
    }
}

impl Charm {
    /// Its price in gems, and what it does.
    fn row(self) -> (u32, &'static [Perk]) {
        use {Boon::*, Knack::*, Perk::*, Trigger::*};
        match self {
            Self::Thorn => (12, &[When(Tie, Damage, 50)]),
            Self::Sling => (10, &[When(FirstHit, DamagePerGem { most: 300 }, 20)]),
            Self::Mirror => (15, &[Adds(TrueHints, 1)]),
            Self::Poncho => (11, &[When(FirstBlow, Soften, 75)]),
            Self::Stone => (11, &[When(HitWith(Throw::Rock), Damage, 75)]),
            Self::Shears => (9, &[When(HitWith(Throw::Scissors), Gems, 3)]),
            Self::Bandage => (11, &[When(HitWith(Throw::Paper), Heal, 50)]),
            Self::Drum => (11, &[When(HitAfterHit, Damage, 50)]),
            Self::Feather => (16, &[When(Fall, Rise, 200)]),
            Self::Collar => (10, &[When(FirstTurn, Damage, 250)]),
            Self::Claw => (13, &[When(HitUpwards, Damage, 50)]),
            Self::Flute => (16, &[Adds(Chatter, 25)]),
            Self::Bone => (7, &[Adds(Nose, 1)]),
            Self::Rope => (7, &[Adds(Salvage, 75), Adds(Shelter, 100)]),
            Self::Lamp => (7, &[Adds(Yield, 100)]),
            Self::Idol => (9, &[Adds(GrowthPerGem, 20)]),
            Self::Scales => (8, &[Adds(Discount, 40)]),
            Self::Kettle => (9, &[Adds(GrowthPerCampfire, 150)]),
            Self::Sandals => (10, &[Adds(HealingPerStop, 100)]),
            Self::Quipu => (10, &[Adds(CluesPerDuel, 1)]),
            Self::Spyglass => (9, &[Adds(SpyReach, 2), Adds(Spies, 1)]),
            Self::Whistle => (11, &[Adds(Daunt, 25), Adds(Signals, 2)]),
        }
    }

    pub fn price(self) -> u32 {
        self.row().0
    }

    pub fn perks(self) -> &'static [Perk] {
        self.row().1
    }

    /// Such a charm does nothing, and is not offered, while the dog is away.
    pub fn needs_dog(self) -> bool {
        matches!(self, Self::Collar | Self::Bone)
    }
}

impl Potion {
    /// Its price, its healing, and its perks, which last until the end of the next duel.
    fn row(self) -> (u32, u32, &'static [Perk]) {
        use Perk::*;
        match self {
            Self::Tonic => (6, 300, &[]),
            Self::Fury => (5, 0, &[When(Trigger::Hit, Boon::Damage, 50)]),
            Self::Clarity => (7, 0, &[Adds(Knack::Chatter, 70), Adds(Knack::TrueHints, 1)]),
        }
    }

    pub fn price(self) -> u32 {
        self.row().0
    }

    pub fn healing(self) -> u32 {
        self.row().1
    }

    pub fn perks(self) -> &'static [Perk] {
        self.row().2
    }
}

/// Where a perk comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Charm(Charm),
    Potion(Potion),
}

impl Aid {
    pub fn perks(self) -> &'static [Perk] {
        match self {
            Self::Charm(charm) => charm.perks(),
            Self::Potion(potion) => potion.perks(),
        }
    }
}
