//! Runs the scene stack in a window, in fixed steps.

use std::fs::File;
use std::io::Write;
use std::time::{Duration, Instant};

use sdl2::event::{Event, WindowEvent};
use sdl2::video::Window;
use sdl2::{EventPump, Sdl};

use super::audio::{Audio, Mix};
use super::events::{self, Translator};
use super::pads::Pads;
use super::paint::{self, Library, Pace};
use super::screen::Screen;
use super::screensaver::Screensaver;
use super::viewport::Viewport;
use super::window::GameWindow;
use super::{Options, clipboard, queue};
use crate::scenes::{Cue, STEP, Stack};
use crate::ui::Input;
use crate::ui::draw::Frame;

const ICON: &str = "sprites/window-icon.png";
/// After a stall, the game skips the time that it can't catch up with in this many ticks.
const MOST_TICKS: u32 = 12;
/// Once this many frames in a row are the same, the loop wakes only every `MOST_TICKS` ticks.
const STILL_FRAMES: u32 = 90;
/// A window that may be minimised animates for only this long after something has happened.
const UNWATCHED: Duration = Duration::from_secs(3);

/// All that outlasts a window.
pub struct Game<'a> {
    pub stack: Stack,
    pub library: Library<'a>,
    pub options: Options,
    pub frame_times: Option<File>,
    pub sdl: Sdl,
}

struct MainLoop<'a, 'ttf> {
    stack: &'a mut Stack,
    library: &'a mut Library<'ttf>,
    screen: &'a mut dyn Screen,
    window: GameWindow,
    translator: Translator,
    pads: Option<Pads>,
    audio: Option<Audio>,
    screensaver: Screensaver,
    shown: Option<Frame>,
    still_frames: u32,
    /// When a sound, or a change of words, last showed that the game was moving on.
    last_news: Instant,
    frame_times: Option<&'a File>,
    events: EventPump,
}

pub fn run(game: &mut Game, window: Window, screen: &mut dyn Screen) -> Result<(), String> {
    let Game { stack, library, options, frame_times, sdl } = game;
    let mut events = sdl.event_pump()?;
    let mut main_loop = MainLoop {
        window: GameWindow::show(window, stack.cx.settings(), &mut events),
        events,
        screen,
        library,
        stack,
        translator: Translator::default(),
        pads: None,
        audio: None,
        screensaver: Screensaver::new(Instant::now()),
        shown: None,
        still_frames: 0,
        last_news: Instant::now(),
        frame_times: frame_times.as_ref(),
    };
    main_loop.serve_scenes();
    main_loop.draw()?;
    // These are slow to start, and the first frame doesn't need them.
    if let Ok((icon, _)) = options.assets.load(ICON, |bytes| paint::decode(&bytes)) {
        main_loop.window.set_icon(icon);
    }
    main_loop.pads = Pads::start(sdl);
    if !options.mute {
        main_loop.audio = Audio::start(sdl, options.assets.clone(), options.seed);
    }
    main_loop.run()?;
    main_loop.window.remember_shape(&mut main_loop.stack.cx);
    Ok(())
}

impl MainLoop<'_, '_> {
    fn run(&mut self) -> Result<(), String> {
        let step = Duration::from_secs_f32(STEP);
        let mut next_tick = Instant::now();
        while self.stack.is_running() {
            let resting = !self.window.is_visible() || self.still_frames > STILL_FRAMES;
            let wake = next_tick + step * if resting { MOST_TICKS - 2 } else { 0 };
            // Waiting for events, not for vsync, lets a key be answered at once.
            let patience = wake.saturating_duration_since(Instant::now());
            let mut event = queue::next(&mut self.events, patience);

            let (woken, mut changed) = (Instant::now(), false);
            next_tick = next_tick.max(Instant::now() - step * MOST_TICKS);
            while next_tick <= Instant::now() {
                next_tick += step;
                // Guests with phones play on, whether or not the window shows.
                if self.window.is_visible() || self.stack.cx.phones.room().is_some() {
                    self.stack.tick();
                    changed = true;
                }
            }
            let mut is_closing = false;
            while let Some(heard) = event {
                if events::asks_to_quit(&heard) {
                    self.stack.quit();
                    (is_closing, changed) = (true, true);
                } else if matches!(heard, Event::Quit { .. }) && !is_closing {
                    // SDL sends this after the close button too. Alone, it is a signal.
                    return Ok(());
                }
                changed |= self.hear(&heard);
                event = queue::next(&mut self.events, Duration::ZERO);
            }
            self.serve_scenes();
            if changed && self.window.is_visible() && self.stack.is_running() {
                self.draw()?;
                self.note_frame_time(woken.elapsed());
            }
        }
        Ok(())
    }

    fn note_frame_time(&mut self, time: Duration) {
        let Some(mut file) = self.frame_times.filter(|_| self.still_frames == 0) else { return };
        let line = format!("{} {}\n", time.as_micros(), self.stack.scene_name());
        if let Err(cause) = file.write_all(line.as_bytes()) {
            eprintln!("ptp-rpg: --frame-times: {cause}");
            self.frame_times = None;
        }
    }

    /// Returns whether the event should be answered with a frame at once.
    fn hear(&mut self, event: &Event) -> bool {
        let viewport = Viewport::new(self.window.sdl.size());
        let typing = matches!(event, Event::KeyDown { .. }) && self.stack.wants_text();
        let mut input = self.translator.translate(event, viewport, typing);
        match *event {
            Event::Window { win_event, .. } => return self.hear_window(win_event),
            Event::User { .. } => {
                self.stack.hear_phones();
                self.still_frames = 0;
            }
            Event::RenderDeviceReset { .. } => self.invalidate(),
            Event::KeyDown { .. } => self.stack.cx.keymap.layout = events::layout(),
            _ => {}
        }
        if let Some(pads) = &mut self.pads {
            input = input.or(pads.translate(event));
            self.stack.cx.pads = pads.connected();
        }
        let Some(input) = input else { return false };
        match input {
            Input::Pad(..) => self.screensaver.note_pad(Instant::now()),
            _ => self.screensaver.note_key_or_mouse(Instant::now()),
        }
        self.stack.handle(input);
        self.still_frames = 0;
        // A mouse may report a thousand moves a second; the next tick shows them soon enough.
        !matches!(event, Event::MouseMotion { .. })
    }

    fn hear_window(&mut self, event: WindowEvent) -> bool {
        use WindowEvent::{Exposed, Maximized, Restored, SizeChanged};
        if matches!(event, SizeChanged(..) | Maximized | Restored) {
            self.window.note_change();
        }
        if matches!(event, SizeChanged(..) | Exposed) {
            self.invalidate();
        }
        self.shown.is_none()
    }

    fn invalidate(&mut self) {
        self.screen.invalidate();
        self.shown = None;
    }

    /// Does what the scenes have asked for since the last time.
    fn serve_scenes(&mut self) {
        let (settings, now) = (self.stack.cx.settings(), Instant::now());
        let is_wanted = self.window.sdl.has_input_focus() || !settings.silent_unfocused;
        let audible = u8::from(self.window.is_visible() && is_wanted);
        let mix = Mix {
            track: self.stack.music(),
            music_volume: settings.music_volume * audible,
            effects_volume: settings.effects_volume * audible,
        };
        self.audio.iter_mut().for_each(|audio| audio.set_mix(mix));
        for cue in std::mem::take(&mut self.stack.cx.cues) {
            self.last_news = now;
            self.screensaver.note_move(now);
            match cue {
                Cue::Sound(name) => self.audio.iter().for_each(|audio| audio.play(name)),
                Cue::Copy(text) => clipboard::copy(self.window.sdl.subsystem(), &text),
                // With nobody reading, the screen still has the same words.
                Cue::Print(line) => _ = writeln!(std::io::stdout(), "{line}"),
                Cue::Paste => {
                    let text = clipboard::paste(self.window.sdl.subsystem());
                    self.stack.handle(Input::Text(text));
                }
            }
        }
        self.window.agree_with(&mut self.stack.cx);
        self.window.allow_screensaver(self.screensaver.may_run(now));
    }

    fn draw(&mut self) -> Result<(), String> {
        let frame = self.stack.frame();
        self.window.allow_text(self.stack.wants_text());
        if self.shown.as_ref().is_none_or(|shown| shown.texts != frame.texts) {
            self.last_news = Instant::now();
        }
        let is_unwatched = self.last_news.elapsed() > UNWATCHED && self.window.may_be_minimised();
        let is_shown = self.shown.as_ref() == Some(&frame) && self.library.is_up_to_date();
        if is_unwatched || is_shown {
            self.still_frames = self.still_frames.saturating_add(1);
            return Ok(());
        }
        let viewport = Viewport::new(self.screen.size(&self.events)?);
        let pace = if self.shown.is_some() { Pace::Timely } else { Pace::Thorough };
        self.screen.show(&self.library.place(&frame, viewport, pace), &self.events)?;
        (self.shown, self.still_frames) = (Some(frame), 0);
        Ok(())
    }
}
