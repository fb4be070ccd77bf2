//! Scripted explorers, and whole games among them and the computer's.

use std::ops::Range;

use crate::game::chance::{Chance, Stream};
use crate::modes::cave::bots::{Strength, Temperament, choose_beside};
use crate::modes::cave::rules::{Card, Choice, History, MAX_SEATS, Phase, Rules, Seats};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Computer(Temperament, Strength),
    // The baselines.
    Carries(u32),
    Hazards(u32),
    Odds,
    Moody(u32),
    // Styles that had no part in the master's tuning.
    /// Leaves one card after somebody else has, or with 18.
    Follower,
    /// Leaves with 8 when ahead, and with 16 when not.
    Chaser,
    /// Has a different limit in each cycle.
    Drifter,
    /// Leaves as soon as a hazard is drawn while it carries 6.
    Jumpy,
    /// Leaves for a Lost Treasure or 4 on the path, or with 15.
    Magpie,
    /// Leaves one time in five.
    Dice,
}

pub const BEST: Player = Player::Computer(Temperament::Calculating, Strength::Master);
pub const MIXED_TABLE: [Player; 3] = [Player::Carries(12), Player::Hazards(3), Player::Odds];
pub const MOODY_TABLE: [Player; 3] = [Player::Moody(7), Player::Moody(9), Player::Moody(12)];

/// Of mixed temperaments.
pub fn seasoned(count: usize) -> Vec<Player> {
    let explorer = |seat| Player::Computer(Temperament::ALL[(seat + 2) % 6], Strength::Seasoned);
    (0..count).map(explorer).collect()
}

impl Player {
    fn leaves(self, game: &History, seat: usize, masters: Seats, chance: &mut Chance) -> bool {
        let table = game.table();
        let (haul, hazards) = (table.haul(), table.hazards_seen().count() as u32);
        match self {
            Self::Computer(temperament, strength) => {
                choose_beside(masters, game, seat, temperament, strength, chance) == Choice::Leave
            }
            Self::Carries(limit) => haul >= limit,
            Self::Hazards(limit) => hazards >= limit,
            Self::Odds => hazards * haul * table.inside().len() as u32 > 40,
            Self::Moody(limit) => {
                let prize = f64::from(table.path() + table.lost_worth());
                let urge = f64::from(haul + 2 * hazards) + prize / 2.0 - 4.0 - f64::from(limit);
                chance.unit() < 1.0 / (1.0 + (-urge / 2.5).exp())
            }
            Self::Follower => haul >= 18 || table.inside().len() < table.seats(),
            Self::Chaser => haul >= if table.place(seat) == 1 { 8 } else { 16 },
            Self::Drifter => haul >= [7, 16, 10, 19, 12][usize::from(table.cycle() - 1)],
            Self::Jumpy => {
                let card = game.rounds().last().map(|round| round.card);
                haul >= 6 && matches!(card, Some(Card::Hazard(_)))
            }
            Self::Magpie => table.lost_on_path() > 0 || table.path() >= 4 || haul >= 15,
            Self::Dice => chance.percent(20),
        }
    }
}

/// Shows `watch` the game before each round of choices.
pub fn play(
    rules: Rules,
    players: &[Player],
    seed: u64,
    mut watch: impl FnMut(&History),
) -> History {
    let mut game = History::new(rules, players.len()).unwrap();
    let is_master = |&seat: &usize| matches!(players[seat], Player::Computer(_, Strength::Master));
    let masters: Seats = (0..players.len()).filter(is_master).collect();
    while !game.table().is_over() {
        let table = *game.table();
        let step = u64::from(table.cycle()) << 16 | u64::from(table.depth());
        game.draw(table.pick_card(&mut Chance::at(seed, Stream::Rules, step))).unwrap();
        if game.table().phase() == Phase::ChoicesDue {
            watch(&game);
            let leaves = |&seat: &usize| {
                let step = step * MAX_SEATS as u64 + seat as u64;
                players[seat].leaves(
                    &game,
                    seat,
                    masters,
                    &mut Chance::at(seed, Stream::Bots, step),
                )
            };
            let leavers: Seats = table.inside().iter().filter(leaves).collect();
            game.reveal(leavers).unwrap();
        }
    }
    game
}

pub fn against(first: Player, rivals: &[Player]) -> Vec<Player> {
    [&[first], rivals].concat()
}

/// How a player did over many games.
#[derive(Debug)]
pub struct Record {
    /// Percent of the games, with ties shared.
    pub wins: f64,
    /// Percent of the cycles that ended with them inside.
    pub caught: f64,
    /// Means over the times that they left: what they carried, and what they took from the path.
    pub haul: f64,
    pub picked_up: f64,
}

/// The first player's record, with the seats taken in turn.
pub fn record(rules: Rules, players: &[Player], seeds: Range<u64>) -> Record {
    let games = (seeds.end - seeds.start) as f64;
    let (mut wins, mut exits, mut haul, mut picked_up) = (0.0, 0.0, 0, 0);
    for seed in seeds {
        let (seat, mut seated) = (seed as usize % players.len(), players.to_vec());
        seated.rotate_right(seat);
        let game = play(rules, &seated, seed, |_| ());
        let winners = game.table().winners();
        wins += f64::from(winners.contains(seat)) / winners.len() as f64;
        let departures = game.rounds().iter().filter_map(|round| round.departure);
        for departure in departures.filter(|departure| departure.leavers.contains(seat)) {
            exits += 1.0;
            haul += departure.carried;
            picked_up += departure.from_path + departure.lost_worth;
        }
    }
    Record {
        wins: 100.0 * wins / games,
        caught: 100.0 * (1.0 - exits / games / f64::from(rules.cycles())),
        haul: f64::from(haul) / exits,
        picked_up: f64::from(picked_up) / exits,
    }
}
