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
mod records;
mod rescue;
mod room;
mod settings;
#[cfg(test)]
mod tests;
mod versus;

pub use dialogs::{Ask, NameEntry, Pause, Topic};
pub use engine::{
    Context, Cue, Lobby, ModeScenes, Next, Outcome, STEP, Scene, Screens, Session, Stack, watch,
};
pub use main_menu::MainMenu;
