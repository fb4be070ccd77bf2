//! Content as data: each file `assets/rules/RULESET/KIND/*.json` is a list of entries with ids.
//!
//! A later ruleset holds only what differs: an entry replaces the one of its id, or else joins
//! the end. The files of `--assets` follow the built-in ones of their ruleset in the same way.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use serde::Deserialize;

use crate::assets::Assets;
use crate::i18n::{Language, Texts};
use crate::json;

/// The folder of `--assets`, if it holds rules.
static MOD: OnceLock<Assets> = OnceLock::new();

/// One rival, night, card or the like. Its fields may be `&'static str`.
pub trait Entry: Deserialize<'static> + Clone + Send + Sync {
    /// The name of the folder.
    const KIND: &'static str;

    fn id(&self) -> &str;

    /// States all that the game relies on: ranges, texts, pictures and references.
    fn check(&self, check: &Check) -> Result<(), String>;

    /// States what a ruleset's whole list must hold.
    fn check_list(_entries: &[Self], _check: &Check) -> Result<(), String> {
        Ok(())
    }
}

/// Every entry of a kind, read on first use: `static RIVALS: Content<Rival> = Content::new()`.
pub struct Content<T>(OnceLock<Vec<Ruleset<T>>>);

#[derive(Clone)]
struct Ruleset<T> {
    entries: Vec<T>,
    /// The file and the place of each entry.
    places: Vec<String>,
}

impl<T: Entry> Content<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// In the order of the files' names. Empty in the rulesets before the kind's first.
    pub fn of(&self, ruleset: u32) -> &[T] {
        let built_in = || read(&Assets::default()).expect("a test reads the built-in content");
        let rulesets = self.0.get_or_init(built_in);
        rulesets.iter().take(ruleset as usize).next_back().map_or(&[], |it| &it.entries)
    }

    pub fn find(&self, ruleset: u32, id: &str) -> Option<&T> {
        self.of(ruleset).iter().find(|entry| entry.id() == id)
    }
}

fn read<T: Entry>(assets: &Assets) -> Result<Vec<Ruleset<T>>, String> {
    let (mut rulesets, mut latest) = (Vec::new(), Ruleset { entries: vec![], places: vec![] });
    for ruleset in (1..).take_while(|it| Assets::names(&format!("rules/{it}/")).next().is_some()) {
        for (file, text) in assets.texts_in(&format!("rules/{ruleset}/{}", T::KIND), "json")? {
            let entries: Vec<T> = json::parse_any(text).map_err(|fault| {
                format!("{file}: {}", fault.sentence(&Texts::load(assets, Language::FALLBACK)))
            })?;
            if entries.is_empty() {
                return Err(format!("{file}: the list is empty"));
            }
            for (index, entry) in entries.iter().enumerate() {
                let place = format!("{file}: [{index}] ({})", entry.id());
                if entries[..index].iter().any(|earlier| earlier.id() == entry.id()) {
                    return Err(format!("{place}: this id stands twice"));
                }
                match latest.entries.iter().position(|it: &T| it.id() == entry.id()) {
                    Some(at) => (latest.entries[at], latest.places[at]) = (entry.clone(), place),
                    None => {
                        latest.entries.push(entry.clone());
                        latest.places.push(place);
                    }
                }
            }
        }
        rulesets.push(latest.clone());
    }
    Ok(rulesets)
}

/// What an entry may ask about itself. Each answer is an error that names the field.
pub struct Check<'a> {
    pub ruleset: u32,
    assets: &'a Assets,
    languages: &'a [Texts],
}

impl Check<'_> {
    pub fn that(&self, holds: bool, otherwise: &str) -> Result<(), String> {
        if holds { Ok(()) } else { Err(otherwise.to_owned()) }
    }

    pub fn range<N>(&self, field: &str, value: N, range: RangeInclusive<N>) -> Result<(), String>
    where
        N: PartialOrd + Display,
    {
        let fault = format!("{field} is {} to {}, not {value}", range.start(), range.end());
        self.that(range.contains(&value), &fault)
    }

    pub fn text(&self, id: &str) -> Result<(), String> {
        self.languages.iter().try_for_each(|texts| {
            self.that(texts.has(id), &format!("texts/{} lacks {id}", texts.language().tag()))
        })
    }

    /// A file of the assets, such as `sprites/charms/feather.png`.
    pub fn file(&self, name: &str) -> Result<(), String> {
        self.that(self.assets.has(name), &format!("the file {name} is missing"))
    }

    pub fn reference<T: Entry>(&self, content: &Content<T>, id: &str) -> Result<(), String> {
        let found = content.find(self.ruleset, id).is_some();
        self.that(found, &format!("none of the {} is called {id}", T::KIND))
    }
}

/// A `Content` of any kind, for the list of them all.
pub trait Kind: Sync {
    fn load(&self, assets: &Assets) -> Result<(), String>;
    fn check(&self, assets: &Assets, languages: &[Texts]) -> Result<(), String>;
}

impl<T: Entry> Kind for Content<T> {
    fn load(&self, assets: &Assets) -> Result<(), String> {
        let rulesets = read(assets)?;
        self.0.get_or_init(|| rulesets);
        Ok(())
    }

    fn check(&self, assets: &Assets, languages: &[Texts]) -> Result<(), String> {
        let rulesets = (1..).zip(self.0.get().into_iter().flatten());
        for (ruleset, Ruleset { entries, places }) in rulesets {
            let check = Check { ruleset, assets, languages };
            for (entry, place) in entries.iter().zip(places) {
                entry.check(&check).map_err(|cause| format!("{place}: {cause}"))?;
            }
            if !entries.is_empty() {
                let whole = T::check_list(entries, &check);
                whole.map_err(|cause| format!("rules/{ruleset}/{}: {cause}", T::KIND))?;
            }
        }
        Ok(())
    }
}

/// Reads and checks all content, before any of it is used. The error names file and place.
pub fn load_all(kinds: &[&dyn Kind], assets: &Assets) -> Result<(), String> {
    kinds.iter().try_for_each(|kind| kind.load(assets))?;
    let languages = [Texts::load(assets, Language::FALLBACK)];
    kinds.iter().try_for_each(|kind| kind.check(assets, &languages))?;
    MOD.get_or_init(|| assets.clone());
    Ok(())
}

/// Whether `--assets` changes the rules, in which case no game sets a record.
pub fn is_modded() -> bool {
    MOD.get().is_some_and(|assets| assets.adds_to("rules"))
}
