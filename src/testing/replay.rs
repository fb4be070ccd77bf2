//! A game file as `ptp-rpg replay` tells it.

use crate::i18n::Texts;
use crate::json::Fault;
use crate::store::GameFile;

pub struct Replay {
    pub story: Vec<String>,
    pub state: serde_json::Value,
}

impl GameFile {
    pub fn replay(&self, texts: &Texts) -> Result<Replay, Fault> {
        let (mode, mut story) = (crate::modes::find(self.mode().id())?, Vec::new());
        (mode.tell)(self, texts, &mut |line| story.push(line))?;
        Ok(Replay { story, state: (mode.state_of)(self, texts)? })
    }
}
