//! The screens, and the stack that runs them. Nothing here knows of SDL.

mod adventure;
mod arena;
mod battle;
mod cave;
mod charts;
mod dialogs;
mod engine;
mod main_menu;
mod modes;
mod new_game;
mod pause;
mod records;
mod rescue;
mod room;
mod settings;
#[cfg(test)]
mod tests;
mod versus;

pub use dialogs::NameEntry;
pub use engine::{
    Ask, Context, Cue, Lobby, ModeScenes, Next, Outcome, STEP, Scene, Screens, Session, Stack,
    Topic, dialog, watch,
};
pub use main_menu::MainMenu;
pub use pause::Pause;
