//! The player's settings.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::Store;
use super::edit::Edit;
use super::folders::Folders;
use super::notice::{Notice, Notices};
use super::writer::Job;
use crate::i18n::Language;
use crate::json;
use crate::json::Fault;
use crate::name::Name;

const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// With none chosen, the desktop's.
    pub language: Option<Language>,
    pub fullscreen: bool,
    pub maximised: bool,
    /// With none, a size that suits the screen.
    pub window_size: Option<(u32, u32)>,
    #[serde(deserialize_with = "volume")]
    pub music_volume: u8,
    #[serde(deserialize_with = "volume")]
    pub effects_volume: u8,
    pub silent_unfocused: bool,
    pub animation_speed: AnimationSpeed,
    pub reduced_motion: bool,
    pub large_text: bool,
    /// The keys that the player has changed, by action.
    pub keys: BTreeMap<String, String>,
    #[serde(deserialize_with = "typed_name")]
    pub last_name: String,
    pub hints_seen: BTreeSet<String>,
    /// The puzzles whose answers were shown. Showing the hints again leaves these alone.
    pub answers_seen: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            fullscreen: false,
            maximised: false,
            window_size: None,
            music_volume: 6,
            effects_volume: 8,
            silent_unfocused: false,
            animation_speed: AnimationSpeed::Normal,
            reduced_motion: false,
            large_text: false,
            keys: BTreeMap::new(),
            last_name: String::new(),
            hints_seen: BTreeSet::new(),
            answers_seen: BTreeSet::new(),
        }
    }
}

impl Store {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let unchanged = self.settings.clone();
        change(&mut self.settings);
        if self.settings != unchanged {
            let after = stored_form(&self.settings);
            let before = std::mem::replace(&mut self.stored_settings, after.clone());
            self.writer.send(Job::Edit(Edit {
                file: self.folders.settings(),
                read,
                before,
                after,
                has_counts: false,
                unwritten: Default::default(),
            }));
        }
    }
}

/// The language setting, for commands that must leave the player's files alone.
pub fn chosen_language(data_dir: Option<&Path>) -> Option<Language> {
    let entries = Folders::find(data_dir).settings().peek(read)?;
    Language::deserialize(entries.get("language")?).ok()
}

/// The settings, and their stored form less the bad ones, which the next change then mends.
pub fn load(folders: &Folders, notices: &Notices) -> (Settings, Value) {
    let kept = folders.settings();
    let Some(Value::Object(mut entries)) = kept.load(notices, read) else {
        return (Settings::default(), stored_form(&Settings::default()));
    };
    let mut bad_keys = Vec::new();
    entries.retain(|key, value| {
        let alone = json!({key: value}).to_string();
        let Err(fault) = json::parse::<Settings>(&alone) else { return true };
        let fault = Fault { position: None, ..fault };
        notices.post(Notice::BadSetting { file: kept.path.clone(), fault });
        bad_keys.push(key.clone());
        false
    });
    let settings = Settings::deserialize(Value::Object(entries)).unwrap_or_default();
    let mut stored = stored_form(&settings);
    if let Value::Object(entries) = &mut stored {
        entries.retain(|key, _| !bad_keys.contains(key));
    }
    (settings, stored)
}

/// People write this file too, so it may leave out its format.
fn read(text: &str) -> Result<Value, Fault> {
    let entries: Value = json::parse(text)?;
    if entries.get("format").is_some() {
        json::require_format(text, FORMAT)?;
    }
    Ok(entries)
}

fn stored_form(settings: &Settings) -> Value {
    #[derive(Serialize)]
    struct Stamped<'a> {
        format: u64,
        #[serde(flatten)]
        settings: &'a Settings,
    }
    json!(Stamped { format: FORMAT, settings })
}

fn volume<'de, D: Deserializer<'de>>(reader: D) -> Result<u8, D::Error> {
    let volume = i64::deserialize(reader)?;
    let valid = u8::try_from(volume).ok().filter(|volume| *volume <= Settings::MAX_VOLUME);
    valid.ok_or_else(|| D::Error::invalid_value(Unexpected::Signed(volume), &"0–10"))
}

fn typed_name<'de, D: Deserializer<'de>>(reader: D) -> Result<String, D::Error> {
    Ok(Name::while_typing(&String::deserialize(reader)?))
}
