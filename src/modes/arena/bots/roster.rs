//! Every rival. Its id names its sprites, and its texts in `rivals.ftl`.

use super::{Bluff, Habit, Tell};
use crate::duel::Class::{self, Archer, Mage, Warrior};
use crate::duel::Throw::{Paper, Rock, Scissors};

pub const CHAMPION_RANK: u8 = 6;

/// What Portuguese words about a character agree with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gender {
    Female,
    /// Also the unmarked form, for a person of whom the game knows only the name.
    #[default]
    Male,
}

impl Gender {
    pub fn id(self) -> &'static str {
        if self == Self::Female { "female" } else { "male" }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rival {
    pub id: &'static str,
    pub gender: Gender,
    pub class: Class,
    /// From 1, met first and easiest to read, to [`CHAMPION_RANK`].
    pub rank: u8,
    pub habit: Habit,
    pub tell: Tell,
}

const fn rival(id: &'static str, class: Class, rank: u8, habit: Habit, tell: Tell) -> Rival {
    Rival { id, gender: Gender::Male, class, rank, habit, tell }
}

const PUMA: Habit = Habit::Temper { calm: Scissors, stung: Rock };
const UTURU: Habit = Habit::Cornered { healthy: Paper, wounded: Scissors };

/// By class, then by rank.
pub static RIVALS: [Rival; 18] = [
    rival("rumi", Warrior, 1, Habit::Favours(Rock), Tell::Honest),
    rival("sisa", Warrior, 2, Habit::CyclesUp, Tell::Honest).female(),
    rival("puma", Warrior, 3, PUMA, Tell::Gesture(Scissors)),
    rival("chaska", Warrior, 4, Habit::Pairs, Tell::Bluffs(Bluff::WhenTaunting)).female(),
    rival("kuntur", Warrior, 5, Habit::Answers, Tell::Bluffs(Bluff::WhenWounded)),
    rival("inti", Warrior, CHAMPION_RANK, Habit::Learns, Tell::Honest),
    rival("kinti", Archer, 1, Habit::Alternates(Scissors, Paper), Tell::Honest),
    rival("wayra", Archer, 2, Habit::CyclesDown, Tell::Honest).female(),
    rival("tuta", Archer, 3, Habit::Copies, Tell::Gesture(Rock)).female(),
    rival("atoq", Archer, 4, Habit::KeepsLoser, Tell::Bluffs(Bluff::Always)),
    rival("uturu", Archer, 5, UTURU, Tell::Bluffs(Bluff::AfterLosing)),
    rival("illapa", Archer, CHAMPION_RANK, Habit::Learns, Tell::Bluffs(Bluff::WhenTaunting)),
    rival("amauta", Mage, 1, Habit::Favours(Paper), Tell::Honest),
    rival("nina", Mage, 2, Habit::KeepsWinner, Tell::Honest).female(),
    rival("yaku", Mage, 3, Habit::FillsTheGap, Tell::Gesture(Paper)),
    rival("phuyu", Mage, 4, Habit::Echoes, Tell::Gesture(Scissors)).female(),
    rival("amaru", Mage, 5, Habit::Yields, Tell::Bluffs(Bluff::Always)),
    rival("quilla", Mage, CHAMPION_RANK, Habit::Learns, Tell::Bluffs(Bluff::InEvenRounds)).female(),
];

impl Rival {
    const fn female(self) -> Self {
        Self { gender: Gender::Female, ..self }
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        RIVALS.iter().find(|rival| rival.id == id)
    }

    /// The rival of this class and rank, or of the nearest rank that exists.
    pub fn of(class: Class, rank: u8) -> &'static Self {
        let place = usize::from(rank.clamp(1, CHAMPION_RANK) - 1);
        &RIVALS[class as usize * usize::from(CHAMPION_RANK) + place]
    }

    pub fn is_champion(&self) -> bool {
        self.rank == CHAMPION_RANK
    }
}
