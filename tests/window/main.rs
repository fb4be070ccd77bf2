//! The real binary in a real window, under Xvfb, started from a folder of its own.

mod desktop;
mod display;
mod games;
mod keyboard;
mod other_desktops;
mod sound;
