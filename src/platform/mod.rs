//! The only importer of SDL: the window, its loop, input, pixels and sound.

mod audio;
mod clipboard;
mod events;
mod launch;
mod main_loop;
#[cfg(old_sdl)]
mod old_sdl;
mod pads;
mod paint;
mod queue;
mod screen;
mod screensaver;
#[cfg(test)]
pub mod still;
mod viewport;
mod window;

use std::path::PathBuf;

pub use launch::run;

use crate::assets::Assets;
use crate::i18n::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Renderer {
    Auto,
    Gpu,
    Software,
}

pub struct Options {
    pub seed: u64,
    pub language: Option<Language>,
    pub data_dir: Option<PathBuf>,
    pub assets: Assets,
    pub fullscreen: bool,
    pub mute: bool,
    pub phones: Option<std::net::SocketAddr>,
    pub renderer: Renderer,
    pub frame_times: Option<PathBuf>,
}
