//! The menus and dialogs that all modes share.

mod fuzz;
mod genders;
mod input;
mod lists;
mod memory;
mod monkey;
mod new_fixtures;
mod phones;
mod releases;
mod replays;
mod saving;

use super::*;
use crate::store::ModeId;
use crate::testing::{Driver, tour};
use crate::ui::Key;

fn visit(driver: &mut Driver) {
    driver.wait(1.0).shot("main-menu");
    driver.press(Key::Char('x')).shot("main-menu-invalid");
    driver.press(Key::HELP).wait(1.0).shot("main-menu-help").press(Key::Back);
    driver.digit(1).wait(1.0).shot("new-game");
    driver.press(Key::HELP).wait(1.0).shot("new-game-help").press(Key::Back);
    let (title, name) = (driver.say("new-game"), driver.name(4));
    driver.go(|_| Next::push(NameEntry::new(title, &name))).wait(1.0).shot("name").press(Key::Back);
    driver.go(|_| Next::push(Pause::new(Some(ModeId::new("arena"))))).wait(1.0).shot("pause");
    driver.digit(5).wait(1.0).shot("abandon");
}

tour!(visit);
