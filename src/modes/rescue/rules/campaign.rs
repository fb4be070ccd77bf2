//! The designed nights, easiest first.

use super::Twist::{Clockwork, DryLeaves, LightSleeper, Lullaby, Mist, TwoLocks, Whisper};
use super::{Awake, Night, Terms};

pub struct Design {
    /// Names the night in game files and texts, so it never changes.
    pub id: &'static str,
    terms: fn() -> Terms,
    /// The knight's, the archer's and the prisoner's night: `#` awake, `.` asleep.
    naps: [&'static str; 3],
}

impl Design {
    /// A designed night, and its place in [`CAMPAIGN`].
    pub fn find(id: &str) -> Option<(usize, &'static Self)> {
        CAMPAIGN.iter().enumerate().find(|(_, design)| design.id == id)
    }

    pub fn night(&self, dog: bool) -> Night {
        let naps = Awake::from_rows(self.naps);
        Night::new(Terms { watches: naps.len(), ..(self.terms)() }, dog, naps)
    }
}

#[rustfmt::skip]
pub static CAMPAIGN: [Design; 15] = [
    Design {
        id: "quiet_moment",
        terms: Terms::default,
        naps: ["##....##",
               "#.##..##",
               "..#.##.."],
    },
    Design {
        id: "bird_call",
        terms: || Terms { scouted: 10, ..Terms::default() },
        naps: ["#######..#",
               "#.##.##.##",
               ".#..#....#"],
    },
    Design {
        id: "spyglass",
        terms: || Terms::twisted(&[], 6),
        naps: ["..####..####",
               "##...##..##.",
               "##.##...#..#"],
    },
    Design {
        id: "cold_steel",
        terms: || Terms::twisted(&[], 5),
        naps: ["..####..###.",
               "##...##.##..",
               "#.##..#...#."],
    },
    Design {
        id: "midsummer",
        terms: || Terms { spies: 1, ..Terms::default() },
        naps: ["..####.#",
               "##.#.#.#",
               "..#.#..."],
    },
    Design {
        id: "dry_leaves",
        terms: || Terms::twisted(&[DryLeaves], 6),
        naps: ["..###..##..#",
               "##...##.##..",
               "..##...#.#.."],
    },
    Design {
        id: "light_sleeper",
        terms: || Terms::twisted(&[LightSleeper], 5),
        naps: ["###..##..###",
               "##..#.##...#",
               "..#..#...#.."],
    },
    Design {
        id: "false_hopes",
        terms: Terms::default,
        naps: ["####..###..#",
               "##..##...#..",
               "#.#...#.##.#"],
    },
    Design {
        id: "lullaby",
        terms: || Terms::twisted(&[Lullaby], 5),
        naps: ["############",
               "#.###..##.##",
               ".#..###.#..#"],
    },
    Design {
        id: "thick_mist",
        terms: || Terms { clouds: vec![4, 9], ..Terms::twisted(&[Mist], 5) },
        naps: ["#.####.###.#",
               "##..#.#..#..",
               "..#..#.#...#"],
    },
    Design {
        id: "clockwork",
        terms: || Terms { spies: 1, ..Terms::twisted(&[Clockwork], 5) },
        naps: [".###.###.###",
               "##..##...#..",
               "..##.#.#.#.."],
    },
    Design {
        id: "two_locks",
        terms: || Terms { signals: 2, spies: 3, ..Terms::twisted(&[TwoLocks], 5) },
        naps: [".###.##..####.",
               "##.##..#.##...",
               "#.#...##...#.."],
    },
    Design {
        id: "relay",
        terms: || Terms { signals: 2, signal_hold: 2, ..Terms::twisted(&[], 5) },
        naps: ["####.###..##",
               "##..#...#..#",
               "..##.##...#."],
    },
    Design {
        id: "whisper",
        terms: || Terms::twisted(&[Whisper], 5),
        naps: ["####.####.##",
               "##.##.###..#",
               "..#..##...##"],
    },
    Design {
        id: "longest_night",
        terms: || Terms { spies: 3, ..Terms::twisted(&[TwoLocks, Whisper, Mist], 6) },
        naps: ["##.###.##.###..#",
               "#.#.##..##.##.#.",
               ".#.##...#.##...#"],
    },
];
