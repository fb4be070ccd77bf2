//! PTP-RPG. `docs/architecture.md` explains how the modules fit together.

mod assets;
mod bots;
mod cli;
mod game_file;
mod i18n;
mod name;
mod platform;
mod play;
mod rules;
mod scenes;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;

fn main() -> std::process::ExitCode {
    cli::main()
}
