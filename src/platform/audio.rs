//! Sound through SDL_mixer, on a thread of its own so that decoding never stalls a frame.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use sdl2::mixer::{self, Channel, Chunk, LoaderRWops, Music};
use sdl2::rwops::RWops;
use sdl2::{AudioSubsystem, Sdl};

use crate::assets::Assets;
use crate::game::chance::{Chance, Stream};
use crate::store::Settings;

const FADE_OUT_MS: i32 = 300;
const FADE_IN_MS: i32 = 400;
/// Decoded effects kept for the next time; each is about a tenth of a megabyte.
const MOST_EFFECTS: usize = 24;

/// What should be heard, apart from single effects.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mix {
    pub track: Option<&'static str>,
    pub music_volume: u8,
    pub effects_volume: u8,
}

enum Order {
    Sound(&'static str),
    Mix(Mix),
    Stop,
}

pub struct Audio {
    orders: Sender<Order>,
    mix: Mix,
    thread: Option<JoinHandle<()>>,
    _subsystem: AudioSubsystem,
}

impl Audio {
    /// With no sound device there is nothing, or nothing to hear, and the game runs silent.
    pub fn start(sdl: &Sdl, assets: Assets, seed: u64) -> Option<Self> {
        let subsystem = sdl.audio().ok()?;
        let (orders, queue) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            if mixer::open_audio(44_100, mixer::DEFAULT_FORMAT, 2, 1024).is_ok() {
                mixer::allocate_channels(32);
                Player::new(assets, seed).serve(&queue);
                mixer::close_audio();
            }
        });
        Some(Self { orders, mix: Mix::default(), thread: thread.ok(), _subsystem: subsystem })
    }

    fn order(&self, order: Order) {
        // Nobody listens when the device didn't open.
        let _ = self.orders.send(order);
    }

    pub fn play(&self, sound: &'static str) {
        self.order(Order::Sound(sound));
    }

    pub fn set_mix(&mut self, mix: Mix) {
        if std::mem::replace(&mut self.mix, mix) != mix {
            self.order(Order::Mix(mix));
        }
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.order(Order::Stop);
        self.thread.take().map(JoinHandle::join);
    }
}

struct Player {
    assets: Assets,
    chance: Chance,
    mix: Mix,
    effects: HashMap<String, Chunk>,
    /// The variant of each effect that was played last.
    variants: HashMap<&'static str, u32>,
    /// What is playing, unless it is fading out.
    track: Option<&'static str>,
    music: Option<Music<'static>>,
    /// SDL_mixer streams from these for as long as the game runs.
    scores: HashMap<&'static str, &'static [u8]>,
}

impl Player {
    fn new(assets: Assets, seed: u64) -> Self {
        Self {
            assets,
            chance: Chance::at(seed, Stream::Effects, 0),
            mix: Mix::default(),
            effects: HashMap::new(),
            variants: HashMap::new(),
            track: None,
            music: None,
            scores: HashMap::new(),
        }
    }

    fn serve(mut self, queue: &Receiver<Order>) {
        loop {
            let changing = self.track != self.mix.track;
            let patience = Duration::from_millis(if changing { 20 } else { 60_000 });
            let played = match queue.recv_timeout(patience) {
                Ok(Order::Sound(name)) => self.play(name),
                Ok(Order::Mix(mix)) => {
                    self.set_mix(mix);
                    Ok(())
                }
                Err(RecvTimeoutError::Timeout) => Ok(()),
                Ok(Order::Stop) | Err(RecvTimeoutError::Disconnected) => return Music::halt(),
            };
            if let Err(cause) = played.and_then(|()| self.change_track()) {
                eprintln!("ptp-rpg: {cause}");
            }
        }
    }

    fn set_mix(&mut self, mix: Mix) {
        // Loudness is heard on a curve, so equal steps of the setting are unequal levels.
        let level = |volume: u8| {
            let share = f32::from(volume) / f32::from(Settings::MAX_VOLUME);
            (share.powf(1.6) * mixer::MAX_VOLUME as f32) as i32
        };
        self.mix = mix;
        Music::set_volume(level(mix.music_volume));
        Channel::all().set_volume(level(mix.effects_volume));
        // A paused track can't finish fading out, so one that is due to change is stopped.
        match (mix.music_volume, self.track == mix.track) {
            (0, true) => Music::pause(),
            (0, false) => Music::halt(),
            _ => Music::resume(),
        }
    }

    /// Starting a track during a fade would block, so the new one waits for silence.
    fn change_track(&mut self) -> Result<(), String> {
        if self.track == self.mix.track {
            return Ok(());
        }
        if Music::is_playing() {
            // A fade can't be taken back, so this track must start again if it is wanted again.
            self.track = None;
            if Music::get_fading() != mixer::Fading::FadingOut {
                // It only fails when the music has just stopped.
                let _ = Music::fade_out(FADE_OUT_MS);
            }
            return Ok(());
        }
        (self.track, self.music) = (self.mix.track, None);
        let Some(track) = self.track else { return Ok(()) };
        let music = self.assets.load(&format!("music/{track}.ogg"), |bytes| {
            let bytes: &'static [u8] = match bytes {
                Cow::Borrowed(embedded) => embedded,
                Cow::Owned(read) => self.scores.entry(track).or_insert_with(|| read.leak()),
            };
            Music::from_static_bytes(bytes)
        })?;
        self.music.insert(music).fade_in(-1, FADE_IN_MS)?;
        self.set_mix(self.mix);
        Ok(())
    }

    /// Never the same variant twice running.
    fn pick_variant(&mut self, name: &'static str) -> String {
        let file = |variant: u32| match variant {
            0 => format!("sounds/{name}.ogg"),
            _ => format!("sounds/{name}-{}.ogg", variant + 1),
        };
        let others =
            (1..).take_while(|&variant| Assets::embedded(&file(variant)).is_some()).count();
        let last = self.variants.entry(name).or_default();
        *last = (*last + 1 + self.chance.below(others as u32)) % (others as u32 + 1);
        file(*last)
    }

    fn play(&mut self, name: &'static str) -> Result<(), String> {
        // Dropping an effect cuts it off, so room is made only in silence.
        if self.effects.len() > MOST_EFFECTS && mixer::get_playing_channels_number() == 0 {
            self.effects.clear();
        }
        let file = self.pick_variant(name);
        if !self.effects.contains_key(&file) {
            let chunk = self.assets.load(&file, |bytes| RWops::from_bytes(&bytes)?.load_wav())?;
            self.effects.insert(file.clone(), chunk);
        }
        // With all 32 channels busy, one more sound would not be missed.
        let _ = Channel::all().play(&self.effects[&file], 0);
        Ok(())
    }
}
