//! Deals puzzles. A random one is seldom good, so it is changed bit by bit until it is.

use super::measures::{TOOLS, is_won_by_rote, odds_of_guessing, tools_in, waits_in};
use crate::game::chance::Chance;
use crate::modes::rescue::rules::{
    Action, Change, Clock, Effect, Night, Puzzle, Search, Sleeper, Terms,
};

/// After this many tries it begins again with another puzzle.
const PATIENCE: usize = 150;
/// Each sleeper's shortest and longest spell: awake, then asleep.
const SPELLS: [[(u32, u32); 2]; 3] = [[(2, 4), (1, 2)], [(2, 4), (1, 3)], [(1, 2), (2, 4)]];
const SPARE_WATCHES: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// What a level's puzzles are made of, and what they must measure.
pub(super) struct Standard {
    changes: &'static [Change],
    effects: usize,
    /// This and `par` give the fewest and the most.
    attacks: [u32; 2],
    pub tools: usize,
    pub par: [usize; 2],
    pub odds: f64,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub(super) fn standard(self) -> Standard {
        use Change::{Delay, Flip, Hurry, Lull, Swap, Wake};
        let all: &[Change] = &[Wake, Lull, Delay, Hurry, Swap, Flip];
        let (changes, effects, attacks, tools, par, odds) = match self {
            Self::Easy => (&all[..4], 2, [0, 0], 2, [4, 5], 0.15),
            Self::Medium => (&all[..4], 3, [0, 2], 3, [5, 7], 0.05),
            Self::Hard => (all, 3, [2, 2], 4, [7, 8], 0.02),
        };
        Standard { changes, effects, attacks, tools, par, odds }
    }
}

/// The terms of a puzzle that meets its level. No clock has a say, so every machine deals the same.
pub fn deal(level: Level, chance: &mut Chance) -> Terms {
    let standard = level.standard();
    loop {
        let mut kept: Option<(Terms, usize)> = None;
        for _ in 0..PATIENCE {
            let mut terms = roll(&standard, chance);
            if let Some((kept, _)) = &kept {
                terms = cross(kept, terms, chance);
                if terms == *kept {
                    continue;
                }
            }
            match judge(&mut terms, &standard) {
                Some(0) => return terms,
                Some(faults) if kept.as_ref().is_none_or(|(_, most)| faults <= *most) => {
                    kept = Some((terms, faults));
                }
                _ => {}
            }
        }
    }
}

fn roll(standard: &Standard, chance: &mut Chance) -> Terms {
    let clocks = Sleeper::ALL.map(|who| {
        let [awake, asleep] =
            SPELLS[who as usize].map(|(least, most)| chance.between(least, most) as u8);
        let start = chance.below((awake + asleep).into()) as u8;
        let is_awake = start < awake;
        Clock { awake, asleep, is_awake, left: awake + if is_awake { 0 } else { asleep } - start }
    });
    let attacks = chance.between(standard.attacks[0], standard.attacks[1]) as usize;
    // Spying and signalling each do something, and so does an attack's noise.
    let causes = [Action::Spy, Action::SignalPrisoner, Action::FastAttack, Action::Spy];
    let effect = |on| {
        let change = standard.changes[chance.below(standard.changes.len() as u32) as usize];
        let who = if change == Change::Swap { 0 } else { chance.below(3) as usize };
        Effect { on, who: Sleeper::ALL[who], change }
    };
    let causes = causes.into_iter().filter(|&on| on != Action::FastAttack || attacks > 0);
    let stun = Effect { on: Action::FastAttack, who: Sleeper::Knight, change: Change::Stun };
    let mut effects: Vec<_> = (attacks > 0).then_some(stun).into_iter().collect();
    effects.extend(causes.take(standard.effects).map(effect));
    let [spies, signals] =
        [(2, 3), (1, 2)].map(|(least, most)| chance.between(least, most) as usize);
    let puzzle = Puzzle { par: 0, attacks, locks: 1, dog: false, clocks, effects };
    Terms { spies, signals, puzzle: Some(puzzle.into()), ..Terms::default() }
}

/// `kept`, with one part of `fresh`.
fn cross(kept: &Terms, fresh: Terms, chance: &mut Chance) -> Terms {
    let mut crossed = kept.clone();
    let (Some(ours), Some(theirs)) = (&mut crossed.puzzle, &fresh.puzzle) else { return fresh };
    match chance.below(6) as usize {
        who @ 0..3 => ours.clocks[who] = theirs.clocks[who],
        3 => (crossed.spies, crossed.signals) = (fresh.spies, fresh.signals),
        _ => {
            let place = chance.below(ours.effects.len() as u32) as usize;
            let effect = &mut ours.effects[place];
            let like = theirs.effects.iter().rfind(|it| it.on == effect.on);
            *effect = like.filter(|_| effect.change != Change::Stun).copied().unwrap_or(*effect);
        }
    }
    crossed
}

/// Sets the par and the night's length, and counts how far it falls short of `standard`.
/// A puzzle that can't be won, or whose effects would be hard to read, gets no count.
fn judge(terms: &mut Terms, standard: &Standard) -> Option<usize> {
    let effects = &terms.puzzle.as_ref()?.effects;
    let touches =
        |it: &Effect, who| it.who == who || (it.change, who) == (Change::Swap, Sleeper::Archer);
    let is_muddled =
        |(on, who)| effects.iter().filter(|it| it.on == on && touches(it, who)).count() > 1;
    if TOOLS.into_iter().flat_map(|on| Sleeper::ALL.map(|who| (on, who))).any(is_muddled) {
        return None;
    }
    let night = |terms: &Terms| Night::new(terms.clone(), false, Vec::new());
    terms.watches = standard.par[1];
    let line = Search::of(&night(terms))?.shortest_line()?;
    terms.watches = (line.len() + SPARE_WATCHES).max(Terms::FEWEST_WATCHES);
    terms.puzzle.as_mut()?.par = line.len();
    let is_idle = |tool: &&Action| terms.uses(**tool) > Some(0) && !line.contains(tool);
    let faults = standard.tools.saturating_sub(tools_in(&line))
        + standard.par[0].saturating_sub(line.len())
        + waits_in(&line).saturating_sub(line.len() / 3)
        + TOOLS.iter().filter(is_idle).count();
    if faults > 0 {
        return Some(2 + faults);
    }
    let night = night(terms);
    let search = Search::of(&night)?;
    Some(
        usize::from(is_won_by_rote(&search))
            + usize::from(odds_of_guessing(&search) >= standard.odds),
    )
}
