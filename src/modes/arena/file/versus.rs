//! A match between two people as a file.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Forbidden, Turn, health};
use crate::duel::rival::Gender;
use crate::duel::{Class, Duel, Event, Fighter, Side, Throws};
use crate::game::file::Replay;
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::modes::arena::words;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersusFile {
    pub names: [Name; 2],
    pub duels: Vec<VersusDuel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VersusDuel {
    pub classes: [Class; 2],
    #[serde(default)]
    pub turns: Vec<Turn>,
}

impl VersusDuel {
    /// Both fighters at full health.
    pub fn opening(&self) -> Duel {
        Duel::new(Fighter::new(self.classes[0]), Fighter::new(self.classes[1]))
    }
}

impl VersusFile {
    /// The last duel as it stands, and the duels that each side has won.
    pub fn standing(&self) -> Result<(Option<Duel>, [u32; 2]), Forbidden> {
        self.walk(|_, _, _| {})
    }

    /// Shows `see` each duel with its number as it begins, and after each turn.
    fn walk(
        &self,
        mut see: impl FnMut(usize, &Duel, Option<(Throws, Vec<Event>)>),
    ) -> Result<(Option<Duel>, [u32; 2]), Forbidden> {
        let (mut last, mut wins) = (None::<Duel>, [0; 2]);
        for (index, entry) in self.duels.iter().enumerate() {
            let path = format!("versus.duels[{index}]");
            if last.is_some_and(|duel| duel.winner().is_none()) {
                let refusal = crate::modes::arena::rules::Refusal::StillFighting;
                return Err(Forbidden { path, refusal });
            }
            let mut duel = entry.opening();
            see(index + 1, &duel, None);
            for (place, turn) in entry.turns.iter().enumerate() {
                let events = duel.play(turn.throws(), turn.roll).map_err(|refusal| Forbidden {
                    path: format!("{path}.turns[{place}]"),
                    refusal: refusal.into(),
                })?;
                see(index + 1, &duel, Some((turn.throws(), events)));
            }
            duel.winner().into_iter().for_each(|winner| wins[winner as usize] += 1);
            last = Some(duel);
        }
        Ok((last, wins))
    }

    pub(super) fn replay(&self, texts: &Texts) -> Result<Replay, Fault> {
        let names = self.names.each_ref().map(Name::as_str);
        let mut story = Vec::new();
        let walked = self.walk(|number, duel, turn| {
            story.push(match turn {
                None => words::match_up(texts, names, Gender::default(), duel, number),
                Some((throws, events)) => {
                    format!("  {}", words::turn(texts, names, duel, throws, &events))
                }
            });
        });
        let (last, wins) = walked.map_err(|forbidden| forbidden.fault(texts))?;
        let [left, right] = [0, 1].map(|side| format!("{}, {}", names[side], wins[side]));
        story.push(say!(texts, "arena-standing-versus", left = left, right = right));
        let [player, rival] =
            Side::BOTH.map(|side| last.as_ref().map(|duel| health(duel.fighter(side))));
        Ok(Replay { story, state: json!({"wins": wins, "player": player, "rival": rival}) })
    }
}
