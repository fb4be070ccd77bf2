//! The logic of each game: its rules, computer players, file and words.

pub mod adventure;
pub mod arena;
pub mod cave;
pub mod rescue;
pub mod versus;

use crate::game::AnyMode;
use crate::i18n::{Texts, say};
use crate::json::{Cause, Fault};
use crate::name::printable;
use crate::store::ModeId;

/// The one list of them, in the order of the menu.
pub const ALL: &[AnyMode] = &[
    AnyMode::of::<arena::Arena>(),
    AnyMode::of::<cave::Cave>(),
    AnyMode::of::<rescue::Rescue>(),
    AnyMode::of::<adventure::Adventure>(),
    AnyMode::of::<versus::Versus>(),
];

pub fn find(name: &str) -> Result<&'static AnyMode, Fault> {
    ALL.iter().find(|mode| mode.id.id() == name).ok_or_else(|| {
        let valid = ALL.iter().map(|mode| mode.id.id()).collect::<Vec<_>>().join(", ");
        Fault::new("mode", Cause::NotOneOf { found: name.to_owned(), valid })
    })
}

/// The player's files. A save of a mode or a ruleset that isn't here is from a newer version.
pub fn open_store(data_dir: Option<&std::path::Path>) -> crate::store::Store {
    crate::store::Store::open_for(
        data_dir,
        |file| find(file.mode().id()).is_ok_and(|mode| file.ruleset() <= mode.ruleset),
        crate::game::content::is_modded(),
    )
}

/// A mode that this version doesn't know shows its id.
pub fn title(mode: ModeId, texts: &Texts) -> String {
    find(mode.id()).map_or_else(|_| mode.to_string(), |_| say!(texts, format!("mode-{mode}")))
}

/// "Mage, Classic" for `mage-classic`. A board that this version doesn't know shows its id.
pub fn board_title(mode: ModeId, board: &str, texts: &Texts) -> String {
    if board.is_empty() {
        return title(mode, texts);
    }
    let title = find(mode.id()).ok().and_then(|mode| (mode.board_title)(board, texts));
    title.unwrap_or_else(|| printable(board))
}

/// Every kind of content in `assets/rules`.
pub static CONTENT: &[&dyn crate::game::content::Kind] = &[
    &crate::duel::rival::RIVALS,
    &adventure::cards::CARDS,
    &adventure::cards::FOES,
    &adventure::cards::WEAPONS,
    &rescue::NIGHTS,
    &rescue::PUZZLES,
    &arena::LEVELS,
    &adventure::rules::POTIONS,
    &adventure::rules::CHARMS,
    &adventure::rules::ENCOUNTERS,
    &adventure::rules::GUARDIANS,
    &adventure::rules::TRAILS,
];

#[test]
fn all_content_is_whole() {
    assert_eq!(crate::game::content::load_all(CONTENT, &Default::default()), Ok(()));
}
