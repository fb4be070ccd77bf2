//! An expedition's file. It never holds a choice that has yet to be revealed.

mod form;
mod setup;
#[cfg(test)]
mod tests;

pub use form::CardForm;
use form::{RoundForm, RulesForm};
use serde::{Deserialize, Serialize};
use serde_json::json;
pub use setup::{Choosing, Computer, Explorer, Options, Setup};

use crate::game::file::Replay;
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::modes::Mode;
use crate::modes::cave::rules::{Game, Phase, Refusal, Seats};
use crate::modes::cave::words::{Narrator, refusal};
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaveFile {
    players: Vec<Name>,
    rules: RulesForm,
    #[serde(default)]
    pub seed: u64,
    /// By seat; null for a person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    computers: Vec<Option<Computer>>,
    #[serde(default)]
    options: Options,
    #[serde(default)]
    rounds: Vec<RoundForm>,
}

/// The first thing in a file that the rules forbid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    path: String,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Refused(Refusal),
    MixedRules,
    LeavesTwice(usize),
    LeavesAfterCollapse,
}

impl Breach {
    pub fn fault(&self, texts: &Texts) -> Fault {
        let cause = match self.cause {
            Cause::Refused(refused) => refusal(texts, refused),
            Cause::MixedRules => say!(texts, "cave-fault-mixed-rules"),
            Cause::LeavesTwice(seat) => say!(texts, "cave-fault-leaves-twice", seat = seat),
            Cause::LeavesAfterCollapse => say!(texts, "cave-fault-leaves-after-collapse"),
        };
        Fault::at(&self.path, cause)
    }
}

impl CaveFile {
    pub fn new(setup: &Setup, seed: u64, game: &Game) -> Self {
        let mut computers: Vec<_> = setup.explorers.iter().map(|seat| seat.computer).collect();
        if computers.iter().all(Option::is_none) {
            computers.clear();
        }
        Self {
            players: setup.names().cloned().collect(),
            rules: RulesForm::new(setup.rules),
            seed,
            computers,
            options: setup.options,
            rounds: game.rounds().iter().map(RoundForm::new).collect(),
        }
    }

    /// The game as far as the file goes. A last round that nobody leaves still awaits its choices.
    pub fn game(&self) -> Result<Game, Breach> {
        let rules = self.rules.rules();
        let rules = rules.ok_or(Breach { path: "rules".into(), cause: Cause::MixedRules })?;
        let mut game = Game::new(rules, self.players.len())
            .map_err(|refused| Breach { path: "players".into(), cause: Cause::Refused(refused) })?;
        for (index, round) in self.rounds.iter().enumerate() {
            let breach = |key, cause| Breach { path: format!("rounds[{index}].{key}"), cause };
            game.draw(round.card()).map_err(|refused| breach("card", Cause::Refused(refused)))?;
            let goes_on =
                index + 1 < self.rounds.len() && game.table().phase() == Phase::ChoicesDue;
            if goes_on || !round.leave.is_empty() {
                reveal(&mut game, &round.leave).map_err(|cause| breach("leave", cause))?;
            }
        }
        Ok(game)
    }

    /// The game, and who plays it how.
    pub fn open(&self) -> Result<(Setup, Game), Breach> {
        let game = self.game()?;
        let seat = |(seat, name)| {
            let computer: Option<&Option<Computer>> = self.computers.get(seat);
            Explorer { name, computer: computer.copied().flatten() }
        };
        let explorers = Name::told_apart(&self.players).into_iter().enumerate().map(seat).collect();
        Ok((Setup { explorers, rules: game.table().rules(), options: self.options }, game))
    }
}

fn reveal(game: &mut Game, leave: &[usize]) -> Result<(), Cause> {
    if game.table().phase() != Phase::ChoicesDue {
        return Err(Cause::LeavesAfterCollapse);
    }
    let mut leavers = Seats::NONE;
    for &seat in leave {
        if !game.table().inside().contains(seat) {
            return Err(Cause::Refused(Refusal::NotInside(seat)));
        }
        if leavers.contains(seat) {
            return Err(Cause::LeavesTwice(seat));
        }
        leavers = leavers.with(seat);
    }
    game.reveal(leavers).map(drop).map_err(Cause::Refused)
}

impl crate::game::file::Game for CaveFile {
    const MODE: Mode = Mode::Cave;

    fn replay(&self, texts: &Texts) -> Result<Replay, Fault> {
        let (setup, game) = self.open().map_err(|breach| breach.fault(texts))?;
        let table = game.table();
        let player = |(seat, name)| {
            json!({
                "name": name,
                "inside": table.inside().contains(seat),
                "carried": table.carried(seat),
                "banked": table.banked(seat),
            })
        };
        let state = json!({
            "cycle": table.cycle(),
            "over": table.is_over(),
            "path": table.path(),
            "lost_treasures": table.lost_on_path(),
            "winners": table.winners().iter().collect::<Vec<_>>(),
            "players": self.players.iter().enumerate().map(player).collect::<Vec<_>>(),
        });
        Ok(Replay { story: Narrator::new(texts, setup.names()).story(&game), state })
    }
}
