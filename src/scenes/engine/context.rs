//! What every scene may use: texts, the store, and ways to reach the player.

use std::io::ErrorKind;
use std::net::SocketAddr;

use super::phones::Phones;
use super::playback::Playback;
use super::toasts::{Mood, Toast, Toasts};
use crate::assets::Assets;
use crate::game::Evening;
use crate::game::chance::{Chance, Stream};
use crate::i18n::{Language, Texts, say};
use crate::name::printable;
use crate::store::{AnimationSpeed, Settings, Store};
use crate::ui::keymap::Keymap;
use crate::ui::{Device, Viewing};

/// Seconds in one tick.
pub const STEP: f32 = 1.0 / 60.0;
/// A guard lifts once this long has passed without a press.
pub(super) const GUARD_SECONDS: f32 = 0.45;
/// Each takes its turn on screen, so a file full of them tells only its first ones.
const MOST_BAD_KEYS: usize = 5;

/// Something for the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Sound(&'static str),
    /// Put this on the clipboard.
    Copy(String),
    /// Write this line to standard output.
    Print(String),
    /// Send what is on the clipboard as `Input::Text`.
    Paste,
}

pub struct Context {
    pub texts: Texts,
    pub store: Store,
    pub keymap: Keymap,
    pub device: Device,
    /// Whether each pad slot has a pad in it now.
    pub pads: Vec<bool>,
    /// Unlike the setting, this follows `--fullscreen` too.
    pub fullscreen: bool,
    pub phones: Phones,
    pub(super) evening: Evening,
    pub cues: Vec<Cue>,
    pub(super) toasts: Toasts,
    pub(super) playback: Option<Playback>,
    pub(super) guard: f32,
    assets: Assets,
    seeds: Chance,
}

impl Context {
    /// `language` overrides the setting.
    pub fn new(store: Store, assets: Assets, language: Option<Language>, seed: u64) -> Self {
        let settings = store.settings();
        let language = Language::choose(&assets, language.or(settings.language));
        let texts = Texts::load(&assets, language);
        let (mut keymap, mut toasts) = (Keymap::default(), Toasts::default());
        for (name, why) in keymap.load(&settings.keys).into_iter().take(MOST_BAD_KEYS) {
            let name: String = printable(&name).chars().take(30).collect();
            toasts.notify(say!(texts, why, name = name));
        }
        Self {
            texts,
            fullscreen: settings.fullscreen,
            store,
            keymap,
            device: Device::default(),
            pads: Vec::new(),
            phones: Phones::default(),
            evening: Evening::default(),
            cues: Vec::new(),
            toasts,
            playback: None,
            guard: 0.0,
            assets,
            seeds: Chance::at(seed, Stream::Layout, 0),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub(super) fn viewing(&self) -> Viewing<'_> {
        Viewing {
            texts: &self.texts,
            keymap: &self.keymap,
            device: self.device,
            has_keys: true,
            large_text: self.settings().large_text,
            reduced_motion: self.settings().reduced_motion,
        }
    }

    pub fn set_language(&mut self, language: Language) {
        self.texts = Texts::load(&self.assets, language);
        self.store.change_settings(|settings| settings.language = Some(language));
    }

    pub fn change_keys<T>(&mut self, change: impl FnOnce(&mut Keymap) -> T) -> T {
        let result = change(&mut self.keymap);
        self.store.change_settings(|settings| settings.keys = self.keymap.stored());
        result
    }

    pub fn toggle_fullscreen(&mut self) {
        self.fullscreen = !self.fullscreen;
        self.store.change_settings(|settings| settings.fullscreen = self.fullscreen);
    }

    /// Lets phones join, or tells the player why they can't.
    pub fn open_room(&mut self, address: SocketAddr) {
        let error = match self.phones.open(address, &self.assets) {
            Ok(link) => {
                return self.cues.extend(self.phones.fixed_address.map(|_| Cue::Print(link)));
            }
            Err(error) => error,
        };
        let cause = match error.kind() {
            ErrorKind::AddrInUse => say!(self.texts, "room-port-taken"),
            ErrorKind::AddrNotAvailable => say!(self.texts, "room-not-ours"),
            _ => error.to_string(),
        };
        let notice =
            say!(self.texts, "room-cannot-open", address = address.to_string(), cause = cause);
        if self.phones.fixed_address.is_some() {
            eprintln!("ptp-rpg: {notice}");
        }
        self.toasts.notify(notice);
    }

    /// With `--phones`, a table's set-up or its saved game opens the room unasked.
    pub fn open_fixed_room(&mut self) {
        if let Some(address) = self.phones.fixed_address.filter(|_| self.phones.room().is_none()) {
            self.open_room(address);
        }
    }

    /// The seed of a new game.
    pub fn new_seed(&mut self) -> u64 {
        crate::game::new_seed(&mut self.seeds)
    }

    /// Fails, as the terminal does, if something could not be saved.
    pub fn close(&mut self) -> Result<(), String> {
        self.store.why_unsaved().map_or(Ok(()), |unsaved| Err(unsaved.last_words(&self.texts)))
    }

    /// The seconds by which an animation advances in one tick, at the player's speed.
    pub fn step(&self) -> f32 {
        let speed = match self.settings().animation_speed {
            AnimationSpeed::Slow => 0.65,
            AnimationSpeed::Normal => 1.0,
            AnimationSpeed::Fast => 1.8,
        };
        STEP * speed * self.playback.as_ref().map_or(1.0, Playback::speed)
    }

    /// Plays `assets/sounds/NAME.ogg`, or one of its variants.
    pub fn play(&mut self, sound: &'static str) {
        self.cues.push(Cue::Sound(sound));
    }

    /// Says why something can't be done.
    pub fn refuse(&mut self, reason: String) {
        self.play("invalid");
        self.toasts.remark = Some(Toast::new(reason, Mood::Refusal));
    }

    /// Says what has just been done, where the screen doesn't show it.
    pub fn tell(&mut self, news: String) {
        self.toasts.remark = Some(Toast::new(news, Mood::Done));
    }

    /// Ignores presses until they stop for a moment, so that a held or mashed key can't act on
    /// what has only just appeared.
    pub fn guard_input(&mut self) {
        self.guard = GUARD_SECONDS;
    }

    /// True the first time that this player gets here, and never again: a cue for hints.
    pub fn first_time(&mut self, id: &str) -> bool {
        let mut first = false;
        if !self.is_watching() {
            self.store.change_settings(|settings| first = settings.hints_seen.insert(id.into()));
        }
        first
    }

    /// Whether a replay that stands at move `at` of `length` may play it now.
    pub(super) fn replay_allows(&mut self, at: usize, length: usize, at_once: bool) -> bool {
        let step = self.step();
        self.playback.as_mut().is_some_and(|playback| {
            playback.ended = at == length;
            let due = !playback.ended && (at_once || playback.take_move(step));
            playback.at = at + usize::from(due);
            due
        })
    }

    pub(super) fn is_watching(&self) -> bool {
        self.playback.is_some()
    }

    /// Whether a replay's pace lets it move on in this tick.
    pub(super) fn take_move(&mut self) -> bool {
        let step = self.step();
        self.playback.as_mut().is_some_and(|playback| playback.take_move(step))
    }
}
