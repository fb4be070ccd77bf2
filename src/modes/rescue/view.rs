//! What the player knows of a game, and can ask for.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

use super::course::Course;
use super::rules::{Action, Night, Terms, View};
use crate::duel::rival::Cue;
use crate::duel::{Duel, Side, Throw};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Command {
    Act(Action),
    Throw(Throw),
    Streak(StreakChoice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StreakChoice {
    NextNight,
    NextNightWithDog,
    Stop,
}

#[derive(Clone, Serialize)]
pub struct RescueView {
    #[serde(skip)]
    pub course: Course,
    #[serde(flatten)]
    pub known: View,
    /// From the fast attack on, with what the knight lets slip before his next throw.
    #[serde(serialize_with = "duel_as_json", skip_serializing_if = "Option::is_none")]
    pub duel: Option<(Duel, Cue)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub streak: Option<Streak>,
    /// The stars that are won, or can still be.
    pub stars: [bool; 3],
    pub seen_answer: bool,
    /// The night with all its naps, once it has ended.
    #[serde(skip)]
    pub revealed: Option<Night>,
}

#[derive(Clone, Serialize)]
pub struct Streak {
    /// The present night's, from 1.
    pub number: u32,
    pub hearts: u32,
    pub stars: u32,
    pub rescues: u32,
    /// Between two nights, the terms of the next.
    pub next: Option<Terms>,
}

impl RescueView {
    pub fn night(&self) -> &Night {
        self.known.night()
    }
}

fn duel_as_json<S: Serializer>(duel: &Option<(Duel, Cue)>, to: S) -> Result<S::Ok, S::Error> {
    let json = |(duel, cue): &(Duel, Cue)| {
        let [player, rival] = Side::BOTH.map(|side| duel.fighter(side).hp());
        let throws: Vec<_> = duel.history().iter().map(|throws| throws.0).collect();
        json!({"hp": player, "rival_hp": rival, "throws": throws, "line": cue.line})
    };
    duel.as_ref().map(json).serialize(to)
}
