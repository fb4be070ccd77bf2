//! The running score of the games that one group plays in a sitting.

use std::cmp::Reverse;

use super::lifecycle::Game;
use super::mode::Mode;
use crate::name::Name;
use crate::store::ModeId;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub name: Name,
    pub wins: u32,
    pub points: u32,
}

#[derive(Clone, Default)]
pub struct Evening {
    mode: Option<ModeId>,
    pub games: u32,
    /// The best first.
    pub standings: Vec<Standing>,
}

impl Evening {
    /// Adds a finished game. Another mode, or all new people, begin another evening.
    pub fn add<M: Mode>(&mut self, game: &Game<M>) {
        let people = game.people().into_iter().enumerate();
        let people: Vec<_> = people.filter_map(|(seat, it)| Some((seat, it?.0))).collect();
        if people.is_empty() {
            return;
        }
        if self.mode != Some(M::ID) || people.iter().all(|(_, name)| self.of(name).is_none()) {
            *self = Self { mode: Some(M::ID), ..Self::default() };
        }
        self.games += 1;
        for (seat, name) in people {
            let (wins, points) = self.of(&name).map_or((0, 0), |it| (it.wins, it.points));
            let score = game.score(seat);
            let (wins, points) = (wins + u32::from(score.won), points + score.points);
            self.standings.retain(|standing| standing.name != name);
            self.standings.push(Standing { name, wins, points });
        }
        self.standings.sort_by_key(|standing| Reverse((standing.wins, standing.points)));
    }

    pub fn of(&self, name: &Name) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.name == *name)
    }
}
