//! Tests of the Arena, and ways to set a run up that other tests share.

mod files;
mod rivals;
mod runs;

use super::{Arena, Command, SetUp};
use crate::duel::Throw;
use crate::duel::rival::{RIVALS, Rival};
use crate::game::{Game, Mode};
use crate::i18n::{Language, Texts};
use crate::store::GameFile;

pub fn new_run(set_up: SetUp, seed: u64) -> Game<Arena> {
    Game::at(Arena::new(set_up, Arena::RULESET, seed))
}

pub fn rival(id: &str) -> &'static Rival {
    RIVALS.find(Arena::RULESET, id).unwrap()
}

fn open(file: &serde_json::Value) -> Game<Arena> {
    let file = GameFile::from_text(&file.to_string()).unwrap();
    Game::open(&file, &Texts::embedded(Language::English)).unwrap()
}

/// A Mage's run whose first duel is against this rival, in its first habit. On Hard it is wary.
pub fn facing(id: &str, difficulty: &str, seed: u64) -> Game<Arena> {
    open(&serde_json::json!({
        "format": 1, "mode": "arena", "ruleset": Arena::RULESET, "class": "mage", "seed": seed,
        "difficulty": difficulty, "duels": [{"rival": rival(id).class, "who": id}],
    }))
}

/// The throw that the rival has committed to, which only a test can see.
pub fn secret_throw(game: &Game<Arena>) -> Option<Throw> {
    game.state().plan().map(|plan| plan.throw)
}

pub fn win_duel(game: &mut Game<Arena>, rival: &Rival) {
    game.play(Command::challenge(rival)).unwrap();
    while let Some(throw) = secret_throw(game) {
        game.play(Command::Throw(throw.up())).unwrap();
    }
}
