//! Seeded random input of every kind.

use super::Driver;
use crate::game::chance::{Chance, Stream};
use crate::scenes::{ModeScenes, Next};
use crate::store::ModeId;
use crate::ui::{Input, Key, PadButton, pt};

const KEYS: [Key; 15] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Tab,
    Key::BackTab,
    Key::Space,
    Key::Backspace,
    Key::PageUp,
    Key::PageDown,
    Key::Delete,
    Key::Home,
    Key::End,
    Key::Copy,
    Key::Paste,
];
const TEXTS: [&str; 8] = ["a", "João", " ", "🎲", "\u{301}", "{ $name }", "K7M2QX", "\0\u{202e}"];
const PADS: u32 = 3;

pub struct Monkey {
    pub chance: Chance,
    /// The percentage of inputs that may be anything. The rest push a game along.
    pub wildness: u8,
}

impl Monkey {
    pub fn new(seed: u64, wildness: u8) -> Self {
        Self { chance: Chance::at(seed, Stream::Effects, 0), wildness }
    }

    /// One input, and often a pause long enough for a guard to lift.
    pub fn poke(&mut self, driver: &mut Driver) {
        let is_wild = self.chance.percent(self.wildness);
        let input = if is_wild { self.anything(driver) } else { self.push_along() };
        driver.send(input);
        driver.wait([0.0, 0.02, 0.5, 0.5, 0.5, 1.5][self.chance.below(6) as usize]);
    }

    /// Starts games of a mode until one ends in a record. `look` sees the screen after each input.
    pub fn finish_a_game(
        &mut self,
        driver: &mut Driver,
        mode: ModeId,
        mut look: impl FnMut(&mut Driver),
    ) {
        let games = |driver: &mut Driver| driver.cx().store.wait_for_records().tally(mode).games;
        let before = games(driver);
        for input in 0..20_000 {
            // It may have wandered off into a menu.
            if input % 1_000 == 0 || driver.scene() == "MainMenu" {
                driver.go(|_| Next::Home).go(ModeScenes::of(mode).start);
            }
            self.poke(driver);
            look(driver);
            if games(driver) > before {
                return driver.go(|_| Next::Home).sounds.clear();
            }
        }
        panic!("no game of {mode:?} ends");
    }

    fn push_along(&mut self) -> Input {
        Input::Key(match self.chance.below(10) {
            0..3 => Key::Confirm,
            3..9 => Key::Digit(self.chance.between(1, 3) as u8),
            _ => Key::Digit(self.chance.between(4, 5) as u8),
        })
    }

    fn anything(&mut self, driver: &mut Driver) -> Input {
        let chance = &mut self.chance;
        let place = pt(chance.below(1500) as f32 - 110.0, chance.below(1200) as f32 - 240.0);
        if chance.percent(2) {
            driver.cx().pads = (0..chance.below(PADS + 1)).map(|_| chance.percent(70)).collect();
        }
        match chance.below(100) {
            0..30 => {
                let areas = driver.stack.control_areas();
                Input::Click(chance.pick(&areas).map_or(place, |area| area.centre()))
            }
            30..33 => Input::Click(place),
            33 => Input::ClickAgain(place),
            34..38 => Input::Pointer(place),
            38..56 => {
                Input::Pad(chance.below(PADS) as usize, *chance.pick(&PadButton::ALL).unwrap())
            }
            56..70 => Input::Key(*chance.pick(&KEYS).unwrap()),
            70..80 => Input::Key(Key::Digit(chance.below(10) as u8)),
            80..90 => Input::Key(Key::Char(char::from(chance.between(97, 122) as u8))),
            90..93 => Input::Text((*chance.pick(&TEXTS).unwrap()).into()),
            93..97 => Input::Key(Key::Function(*chance.pick(&[1, 1, 2, 3, 4, 5, 11]).unwrap())),
            _ => Input::Key(Key::Back),
        }
    }
}
