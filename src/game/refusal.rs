//! Why a command was not taken.

use super::mode::Mode;
use crate::i18n::{Texts, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal<R> {
    /// It answers a question that is past.
    Late,
    NotAsked,
    NotLegal,
    Rules(R),
}

impl<R> Refusal<R> {
    pub fn sentence<M: Mode<Refusal = R>>(&self, texts: &Texts) -> String {
        match self {
            Self::Late => say!(texts, "refusal-late"),
            Self::NotAsked => say!(texts, "refusal-not-asked"),
            Self::NotLegal => say!(texts, "refusal-not-legal"),
            Self::Rules(refusal) => M::explain(refusal, texts),
        }
    }
}
