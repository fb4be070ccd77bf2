//! The rules of every mode as plain logic: no SDL, files, clock or text.

pub mod adventure;
pub mod arena;
pub mod cave;
pub mod rescue;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Arena,
    Cave,
    Rescue,
    Adventure,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Arena, Self::Cave, Self::Rescue, Self::Adventure];

    pub fn id(self) -> &'static str {
        match self {
            Self::Arena => "arena",
            Self::Cave => "cave",
            Self::Rescue => "rescue",
            Self::Adventure => "adventure",
        }
    }
}

/// Every kind of content in `assets/rules`.
pub static CONTENT: &[&dyn crate::game::content::Kind] = &[
    &crate::duel::rival::RIVALS, // one a line
];

#[test]
fn all_content_is_whole() {
    assert_eq!(crate::game::content::load_all(CONTENT, &Default::default()), Ok(()));
}
