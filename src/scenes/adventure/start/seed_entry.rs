//! Entering a run's seed.

use std::cell::Cell;
use std::rc::Rc;

use crate::i18n::say;
use crate::modes::adventure::rules::Seed;
use crate::scenes::dialogs::{Subject, TextEntry};
use crate::scenes::{Context, Next, Outcome};

/// Changes the seed only when a whole one is confirmed.
pub type SeedEntry = TextEntry<RunSeed>;

pub struct RunSeed(Rc<Cell<Seed>>);

impl SeedEntry {
    pub fn new(seed: Rc<Cell<Seed>>) -> Self {
        let present = seed.get().to_string().replace('-', "");
        Self::of(RunSeed(seed), &present)
    }
}

impl Subject for RunSeed {
    const NAME: &'static str = "AdventureSeed";
    const MOST_LETTERS: usize = Seed::LENGTH;
    const LETTERS: &'static str = Seed::ALPHABET;
    const HAS_SPACES: bool = false;

    fn title(&self, cx: &Context) -> String {
        say!(cx.texts, "journey-seed")
    }

    fn about(&self, cx: &Context) -> String {
        say!(cx.texts, "journey-seed-about")
    }

    fn read(typed: String, cx: &Context) -> Result<String, String> {
        // A seed of six such characters shows how the rules read it: O as 0, say.
        let read = |it: char| Seed::typed(&it.to_string().repeat(Seed::LENGTH))?.to_string().pop();
        let characters = typed.chars().filter(|it| *it != '-' && !it.is_whitespace());
        match characters.map(read).collect::<Option<String>>() {
            Some(text) if text.len() <= Seed::LENGTH => Ok(text),
            Some(_) => Err(say!(cx.texts, "journey-seed-short")),
            None => Err(say!(cx.texts, "journey-seed-foreign")),
        }
    }

    fn written(mut text: String) -> String {
        if text.len() > Seed::LENGTH / 2 {
            text.insert(Seed::LENGTH / 2, '-');
        }
        text
    }

    fn finish(&mut self, text: &str, cx: &mut Context) -> Next {
        let Some(seed) = Seed::typed(text) else {
            cx.refuse(say!(cx.texts, "journey-seed-short"));
            return Next::Stay;
        };
        self.0.set(seed);
        Next::Pop(Outcome::Finished)
    }
}
