//! What the modes that don't yet implement `Mode` still use. It goes with the last of them.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::AnyMode;
use crate::i18n::Texts;
use crate::json::Fault;
pub use crate::store::GameFile;
use crate::store::{ModeId, Rank, Record, Store};

pub trait Game: Serialize + DeserializeOwned {
    const MODE: ModeId;

    fn replay(&self, texts: &Texts) -> Result<Replay, Fault>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub story: Vec<String>,
    pub state: serde_json::Value,
}

#[allow(non_upper_case_globals)]
impl ModeId {
    pub const Arena: Self = Self::new("arena");
    pub const Cave: Self = Self::new("cave");
    pub const Rescue: Self = Self::new("rescue");
    pub const Adventure: Self = Self::new("adventure");
    pub const ALL: [Self; 4] = [Self::Arena, Self::Cave, Self::Rescue, Self::Adventure];
}

impl AnyMode {
    pub const fn unported<G: Game>() -> Self {
        Self {
            id: G::MODE,
            ruleset: 1,
            start: |_, _, _| Err(Fault::at("mode", "not ported")),
            state_of: |file, texts| Ok(file.parse::<G>()?.replay(texts)?.state),
            tell: |file, texts, say| {
                file.parse::<G>()?.replay(texts)?.story.into_iter().for_each(say);
                Ok(())
            },
            board_title: |board, texts| Some(crate::store::titles::board(texts, G::MODE, board)),
        }
    }
}

impl GameFile {
    pub fn new<G: Game>(game: &G) -> Self {
        Self::of(G::MODE, 1, game)
    }

    pub fn parse<G: Game>(&self) -> Result<G, Fault> {
        self.read_as(G::MODE, 1)
    }

    pub fn replay(&self, texts: &Texts) -> Result<Replay, Fault> {
        let (mode, mut story) = (crate::modes::find(self.mode().id())?, Vec::new());
        (mode.tell)(self, texts, &mut |line| story.push(line))?;
        Ok(Replay { story, state: (mode.state_of)(self, texts)? })
    }
}

impl Store {
    pub fn save<G: Game>(&mut self, game: &G) {
        self.save_game(GameFile::new(game));
    }

    pub fn add_records<G: Game>(&mut self, game: &G, records: Vec<Record>) -> Vec<Rank> {
        self.finish_game(GameFile::new(game), records)
    }

    pub fn add_record<G: Game>(&mut self, game: &G, record: Record) -> Rank {
        self.add_records(game, vec![record])[0]
    }

    pub fn resume<G: Game, T, E: Debug>(&mut self, start: impl Fn(G) -> Result<T, E>) -> Option<T> {
        self.resume_game(G::MODE, |file| {
            start(file.parse()?).map_err(|refusal| Fault::at("", format!("{refusal:?}")))
        })
    }
}
