//! Turns the rounds of a game into beats, and plays them.

use crate::modes::cave::rules::{Effect, History, Phase, Round};
use crate::ui::Timeline;

/// The parts of a round, in their order.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Beat {
    /// Everyone walks in, for a cycle's first card.
    Enter,
    Deeper,
    /// The card turns over in the doorway.
    Turn,
    /// What it held comes out.
    Strike,
    Collapse,
    /// The wait before the choices show.
    Hush,
    Flip,
    Leave,
}

impl Beat {
    fn seconds(self, round: &Round) -> f32 {
        let alone = round.table.inside().len() == 1;
        match (self, round.effect) {
            (Self::Enter, _) => 1.5,
            (Self::Deeper, _) => 0.75,
            (Self::Turn, _) => 0.65,
            (Self::Strike, Effect::Shared { .. }) => 0.75,
            (Self::Strike, _) => 1.2,
            (Self::Collapse, _) => 2.0,
            (Self::Hush, _) if alone => 0.0,
            (Self::Hush, _) => 0.8,
            (Self::Flip, _) if alone => 0.4,
            (Self::Flip, _) => 0.85,
            (Self::Leave, _) => 1.3,
        }
    }

    pub fn sounds(self, round: &Round) -> Vec<&'static str> {
        let took_lost = round.departure.is_some_and(|departure| departure.lost_treasures > 0);
        match (self, round.effect) {
            (Self::Enter, _) => vec!["gong", "steps"],
            (Self::Deeper, _) => vec!["steps", "deal"],
            (Self::Turn, _) => vec!["flip"],
            (Self::Strike, Effect::Shared { each: 0, .. }) => vec!["gem"],
            (Self::Strike, Effect::Shared { .. }) => vec!["gems"],
            (Self::Strike, Effect::Found { .. }) => vec!["idol"],
            (Self::Strike, Effect::Warned(hazard) | Effect::Collapsed { hazard, .. }) => {
                vec![hazard.id()]
            }
            (Self::Collapse, _) => vec!["collapse"],
            (Self::Hush, _) if round.table.inside().len() == 1 => vec![],
            (Self::Hush, _) => vec!["drumroll"],
            (Self::Flip, _) => vec!["reveal"],
            (Self::Leave, _) if took_lost => vec!["bank", "idol-taken"],
            (Self::Leave, _) => vec!["bank"],
        }
    }
}

/// A beat of the round at this index of the game.
pub type Cue = (usize, Beat);

#[derive(Default)]
pub struct Script {
    timeline: Timeline<Cue>,
    /// The last beat that was queued, which stays on screen once all have played.
    last: Option<Cue>,
    /// The first round of the cycle that is to be shown.
    first: usize,
}

impl Script {
    /// Starts where the game stands, unless that is a cycle's first card: then everyone enters.
    pub fn new(game: &History) -> Self {
        let (rounds, depth) = (game.rounds().len(), game.table().depth() as usize);
        let mut script = Self { first: rounds - depth, ..Self::default() };
        if depth > 1 {
            let chosen = game.table().phase() == Phase::CardDue;
            script.last = Some((rounds - 1, if chosen { Beat::Leave } else { Beat::Strike }));
        }
        script.catch_up(game);
        script
    }

    /// Queues all that the game has gained.
    pub fn catch_up(&mut self, game: &History) {
        let start = self.last.map_or(self.first, |(index, _)| index);
        for (index, round) in game.rounds().iter().enumerate().skip(start) {
            let opening = if round.number() == 1 { Beat::Enter } else { Beat::Deeper };
            let mut beats = vec![opening, Beat::Turn, Beat::Strike];
            beats.extend(round.collapsed().then_some(Beat::Collapse));
            if let Some(departure) = round.departure {
                beats.extend([Beat::Hush, Beat::Flip]);
                beats.extend((!departure.leavers.is_empty()).then_some(Beat::Leave));
            }
            for beat in beats {
                if Some((index, beat)) > self.last {
                    self.timeline.push((index, beat), beat.seconds(round));
                    self.last = Some((index, beat));
                }
            }
        }
    }

    /// Returns the beats that began.
    pub fn advance(&mut self, seconds: f32) -> Vec<Cue> {
        self.timeline.advance(seconds)
    }

    pub fn skip(&mut self) -> Vec<Cue> {
        self.timeline.skip()
    }

    pub fn is_idle(&self) -> bool {
        self.timeline.is_idle()
    }

    /// The beat on screen and its progress; none before the first card.
    pub fn now(&self) -> Option<(Cue, f32)> {
        let playing = self.timeline.current().map(|(cue, progress)| (*cue, progress));
        playing.or(self.last.map(|cue| (cue, 1.0)))
    }
}
