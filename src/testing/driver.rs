//! A player made of code.

use tempfile::TempDir;

use crate::assets::Assets;
use crate::i18n::{Language, say};
use crate::scenes::{Context, Cue, MainMenu, ModeScenes, Next, STEP, Stack};
use crate::store::GameFile;
use crate::ui::draw::{Content, Frame};
use crate::ui::{Input, Key, PadButton, Point, pt};

pub struct Driver {
    pub stack: Stack,
    /// Every sound so far.
    pub sounds: Vec<&'static str>,
    pub pointer: Point,
    pub clipboard: String,
    /// What the notices of the shots would hide.
    pub(super) hidden: Vec<(String, String)>,
    pub(super) shots: Vec<(String, Frame)>,
    pub(super) long_names: bool,
    folder: TempDir,
}

impl Driver {
    /// At the main menu, with an empty data folder.
    pub fn new(language: Language, seed: u64) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), language, seed)
    }

    pub fn in_folder(folder: TempDir, language: Language, seed: u64) -> Self {
        let mut store = crate::modes::open_store(Some(folder.path()));
        store.wait_for_records();
        let stack =
            Stack::new(Context::new(store, Assets::default(), Some(language), seed), MainMenu);
        let (sounds, shots) = (Vec::new(), Vec::new());
        Self {
            stack,
            sounds,
            pointer: Point::default(),
            clipboard: String::new(),
            hidden: Vec::new(),
            shots,
            long_names: false,
            folder,
        }
    }

    /// Quits, and starts again on the same data folder with another seed.
    pub fn restart(mut self) -> Self {
        let (language, seed) = (self.cx().texts.language(), self.cx().new_seed());
        drop(self.stack);
        Self::in_folder(self.folder, language, seed)
    }

    pub fn folder(&self) -> &std::path::Path {
        self.folder.path()
    }

    pub fn cx(&mut self) -> &mut Context {
        &mut self.stack.cx
    }

    /// Goes straight to a scene: `driver.go(|cx| Next::push(..))`.
    pub fn go(&mut self, next: impl FnOnce(&mut Context) -> Next) -> &mut Self {
        let next = next(self.cx());
        self.stack.follow(next);
        self.hear()
    }

    /// Begins a replay as Records would, by way of the game's summary if it has one.
    pub fn watch(&mut self, file: &GameFile) -> &mut Self {
        self.go(|cx| (ModeScenes::of(file.mode()).watch)(file, cx).unwrap());
        if self.scene() == "AdventureScore" { self.wait(1.0).press(Key::Confirm) } else { self }
    }

    fn hear(&mut self) -> &mut Self {
        for cue in std::mem::take(&mut self.stack.cx.cues) {
            match cue {
                Cue::Sound(name) => {
                    assert!(Assets::embedded(&format!("sounds/{name}.ogg")).is_some(), "no {name}");
                    self.sounds.push(name);
                }
                Cue::Copy(text) => self.clipboard = text,
                Cue::Print(_) => {}
                Cue::Paste => _ = self.send(Input::Text(self.clipboard.clone())),
            }
        }
        self
    }

    /// No time passes.
    pub fn send(&mut self, input: Input) -> &mut Self {
        self.stack.handle(input);
        self.hear()
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Input::Key(key))
    }

    pub fn digit(&mut self, digit: u8) -> &mut Self {
        self.press(Key::Digit(digit))
    }

    pub fn pad(&mut self, slot: usize, button: PadButton) -> &mut Self {
        self.send(Input::Pad(slot, button))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(Input::Text(text.to_owned()))
    }

    pub fn click(&mut self, point: Point) -> &mut Self {
        self.pointer = point;
        self.send(Input::Pointer(point)).send(Input::Click(point))
    }

    /// Clicks the lock that follows a click on a secret choice.
    pub fn seal(&mut self) -> &mut Self {
        let lock = self.stack.lock().expect("no secret choice was clicked");
        self.click(lock.centre())
    }

    /// Clicks the topmost line of text that reads exactly so.
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.frame().items.iter().rev().find_map(|item| match &item.content {
            Content::Text(line) if line.text == text => Some(item.transform.apply(pt(0.0, -4.0))),
            _ => None,
        });
        let place = place.unwrap_or_else(|| panic!("no {text:?} in {:?}", self.texts()));
        self.click(place)
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds / STEP).round() as u32 {
            self.stack.tick();
        }
        self.hear()
    }

    /// Waits, for up to two minutes of the game's time, until something holds.
    pub fn wait_until(&mut self, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..1200 {
            if holds(self) {
                return self;
            }
            self.wait(0.1);
        }
        panic!("still waiting in {}: {:?}", self.scene(), self.texts());
    }

    pub fn scene(&self) -> &'static str {
        self.stack.scene_name()
    }

    pub fn frame(&mut self) -> Frame {
        self.stack.frame()
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.frame().texts.into_iter().map(|(text, _)| text).collect()
    }

    /// Whether any text on screen contains this.
    pub fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    /// A text of the catalogue, in the driver's language.
    pub fn say(&self, id: &str) -> String {
        say!(self.stack.cx.texts, id)
    }

    /// A name for a seat: in a tour that checks the layout, as long as a name can be, and wide.
    pub fn name(&self, seat: usize) -> String {
        const NAMES: [&str; 8] =
            ["Killa", "Bento", "Iara", "Davi", "Conceição", "João", "Luz", "Rui"];
        if self.long_names {
            format!("Mohammed Mamado{}", seat + 1)
        } else {
            NAMES[seat % 8].to_owned()
        }
    }

    /// In a tour, adds the present screen to those that are checked and photographed.
    pub fn shot(&mut self, name: &str) -> &mut Self {
        let frame = self.frame();
        let hidden = super::audit::notices(&mut self.stack).into_iter();
        self.hidden.extend(hidden.map(|fault| (name.to_owned(), fault)));
        self.shots.push((name.to_owned(), frame));
        self
    }
}
