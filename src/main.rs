//! PTP-RPG. `docs/contributing/architecture.md` explains how the modules fit together.

mod assets;
mod cli;
mod duel;
mod game;
mod i18n;
mod json;
mod modes;
mod name;
mod phones;
mod platform;
mod scenes;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;

fn main() -> std::process::ExitCode {
    cli::main()
}
