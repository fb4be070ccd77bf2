//! Habits. Each follows from what the screen shows, so a player can find it.

use serde::{Deserialize, Serialize};

use super::{is_wounded, last_winner};
use crate::duel::{Duel, Side, Throw};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    Favours(Throw),
    /// Rock, paper, scissors, and round again.
    CyclesUp,
    CyclesDown,
    Alternates(Throw, Throw),
    /// Each throw twice, then the one that beats it.
    Pairs,
    /// The player's last throw.
    Copies,
    /// The player's throw before last.
    Echoes,
    /// What beats the player's last throw.
    Answers,
    /// What the player's last throw beats.
    Yields,
    /// The throw that neither side just made.
    FillsTheGap,
    /// Stays until it loses, then takes the throw that beat it.
    KeepsWinner,
    /// Stays after a loss, and otherwise moves up.
    KeepsLoser,
    /// Its own last throw.
    Repeats,
    /// `stung` straight after a lost throw.
    Temper {
        calm: Throw,
        stung: Throw,
    },
    /// `wounded` at half HP or less.
    Cornered {
        healthy: Throw,
        wounded: Throw,
    },
    /// A champion's: whatever beats the throw that it foresees.
    Learns,
}

impl Habit {
    /// Its kind, in the ids of texts.
    pub fn id(self) -> &'static str {
        match self {
            Self::Favours(_) => "favours",
            Self::CyclesUp => "cycles-up",
            Self::CyclesDown => "cycles-down",
            Self::Alternates(..) => "alternates",
            Self::Pairs => "pairs",
            Self::Copies => "copies",
            Self::Echoes => "echoes",
            Self::Answers => "answers",
            Self::Yields => "yields",
            Self::FillsTheGap => "fills-the-gap",
            Self::KeepsWinner => "keeps-winner",
            Self::KeepsLoser => "keeps-loser",
            Self::Repeats => "repeats",
            Self::Temper { .. } => "temper",
            Self::Cornered { .. } => "cornered",
            Self::Learns => "learns",
        }
    }

    /// The throw that the habit calls for now, if it calls for one.
    pub fn next(self, duel: &Duel) -> Option<Throw> {
        let ago = |turns, side| duel.history().iter().rev().nth(turns).map(|it| it.of(side));
        let (own, theirs) = (ago(0, Side::Rival), ago(0, Side::Player));
        let stung = last_winner(duel) == Some(Side::Player);
        Some(match self {
            Self::Favours(throw) => throw,
            Self::CyclesUp => own?.up(),
            Self::CyclesDown => own?.down(),
            Self::Alternates(first, second) if own == Some(first) => second,
            Self::Alternates(first, _) => first,
            Self::Pairs if own == ago(1, Side::Rival) => own?.up(),
            Self::Pairs => own?,
            Self::Copies => theirs?,
            Self::Echoes => ago(1, Side::Player)?,
            Self::Answers => theirs?.up(),
            Self::Yields => theirs?.down(),
            Self::FillsTheGap if own == theirs => return None,
            Self::FillsTheGap => own?.stepped(theirs?.steps_to(own?)),
            Self::KeepsWinner if stung => own?.up(),
            Self::KeepsWinner => own?,
            Self::KeepsLoser if stung => own?,
            Self::KeepsLoser => own?.up(),
            Self::Repeats => own?,
            Self::Temper { stung: throw, .. } if stung => throw,
            Self::Temper { calm, .. } => calm,
            Self::Cornered { wounded, .. } if is_wounded(duel) => wounded,
            Self::Cornered { healthy, .. } => healthy,
            Self::Learns => return None,
        })
    }
}
