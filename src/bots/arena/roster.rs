//! Every rival. Its id names its sprites, and its texts in `rivals.ftl`.

use super::{Bluff, Habit, Tell};
use crate::rules::duel::Class::{self, Archer, Mage, Warrior};
use crate::rules::duel::Throw::{Paper, Rock, Scissors};

pub const CHAMPION_RANK: u8 = 6;

#[derive(Debug, PartialEq, Eq)]
pub struct Rival {
    pub id: &'static str,
    pub class: Class,
    /// From 1, met first and easiest to read, to [`CHAMPION_RANK`].
    pub rank: u8,
    pub habit: Habit,
    pub tell: Tell,
}

const fn rival(id: &'static str, class: Class, rank: u8, habit: Habit, tell: Tell) -> Rival {
    Rival { id, class, rank, habit, tell }
}

const PUMA: Habit = Habit::Temper { calm: Scissors, stung: Rock };
const UTURU: Habit = Habit::Cornered { healthy: Paper, wounded: Scissors };

/// By class, then by rank.
pub static RIVALS: [Rival; 18] = [
    rival("rumi", Warrior, 1, Habit::Favours(Rock), Tell::Honest),
    rival("sisa", Warrior, 2, Habit::CyclesUp, Tell::Honest),
    rival("puma", Warrior, 3, PUMA, Tell::Gesture(Scissors)),
    rival("chaska", Warrior, 4, Habit::Pairs, Tell::Bluffs(Bluff::WhenTaunting)),
    rival("kuntur", Warrior, 5, Habit::Answers, Tell::Bluffs(Bluff::WhenWounded)),
    rival("inti", Warrior, CHAMPION_RANK, Habit::Learns, Tell::Honest),
    rival("kinti", Archer, 1, Habit::Alternates(Scissors, Paper), Tell::Honest),
    rival("wayra", Archer, 2, Habit::CyclesDown, Tell::Honest),
    rival("tuta", Archer, 3, Habit::Copies, Tell::Gesture(Rock)),
    rival("atoq", Archer, 4, Habit::KeepsLoser, Tell::Bluffs(Bluff::Always)),
    rival("uturu", Archer, 5, UTURU, Tell::Bluffs(Bluff::AfterLosing)),
    rival("illapa", Archer, CHAMPION_RANK, Habit::Learns, Tell::Bluffs(Bluff::WhenTaunting)),
    rival("amauta", Mage, 1, Habit::Favours(Paper), Tell::Honest),
    rival("nina", Mage, 2, Habit::KeepsWinner, Tell::Honest),
    rival("yaku", Mage, 3, Habit::FillsTheGap, Tell::Gesture(Paper)),
    rival("phuyu", Mage, 4, Habit::Echoes, Tell::Gesture(Scissors)),
    rival("amaru", Mage, 5, Habit::Yields, Tell::Bluffs(Bluff::Always)),
    rival("quilla", Mage, CHAMPION_RANK, Habit::Learns, Tell::Bluffs(Bluff::InEvenRounds)),
];

impl Rival {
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
