//! Opens the window and runs the scene stack in fixed steps.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::time::{Duration, Instant};

use sdl2::event::{Event, WindowEvent};
use sdl2::image::InitFlag;
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, Sdl, VideoSubsystem};

use super::audio::{Audio, Mix};
use super::clipboard;
use super::events::{self, Translator};
use super::pads::Pads;
use super::paint::{self, Library};
use super::screen::{self, Gpu, Screen, Software};
use super::viewport::Viewport;
use super::{Options, Renderer};
use crate::scenes::{Context, Cue, MainMenu, STEP, Stack};
use crate::store::Store;
use crate::ui::draw::Frame;
use crate::ui::{Input, SCREEN, backdrop};

/// After a stall, the game skips the time that it can't catch up with in this many ticks.
const MOST_TICKS: u32 = 12;
/// Once this many frames in a row are the same, the loop wakes only every `MOST_TICKS` ticks.
const STILL_FRAMES: u32 = 90;

pub fn run(options: Options) -> Result<(), String> {
    let create = |path| File::create(path).map_err(|cause| format!("--frame-times: {cause}"));
    let frame_times = options.frame_times.as_ref().map(create).transpose()?.map(BufWriter::new);
    let sdl = sdl2::init()?;
    let _image = sdl2::image::init(InitFlag::PNG | InitFlag::JPG)?;
    let ttf = sdl2::ttf::init()?;
    let mut library = Library::new(&ttf, &options.assets)?;
    // The menu's pictures load while the display and the window open, usually at this scale.
    library.prepare([&backdrop(MainMenu::BACKDROP)], 1.0);
    let video = open_display(&sdl)?;
    let seed = options.seed;
    let store = Store::open(options.data_dir.as_deref());
    let mut cx = Context::new(store, options.assets.clone(), options.language, seed);
    cx.fullscreen |= options.fullscreen;
    cx.keymap.layout = events::layout();
    let mut stack = Stack::new(cx, MainMenu);
    library.prepare(stack.frame().visible_pictures(), 1.0);

    let wants_gpu = match options.renderer {
        Renderer::Auto => screen::machine_has_gpu(),
        chosen => chosen == Renderer::Gpu,
    };
    let accelerated = |window: Window| window.into_canvas().accelerated().build();
    let canvas = wants_gpu.then(|| accelerated(open_window(&video)?).map_err(|e| e.to_string()));
    let creator;
    let screen: Box<dyn Screen> = match canvas {
        Some(Ok(canvas)) => {
            creator = canvas.texture_creator();
            Box::new(Gpu::new(canvas, &creator))
        }
        Some(Err(cause)) if options.renderer == Renderer::Gpu => {
            return Err(format!("can't use the GPU: {cause}; try --renderer software"));
        }
        _ => Box::new(Software::new(open_window(&video)?)),
    };
    let mut game = Game {
        events: sdl.event_pump()?,
        sdl,
        screen,
        library,
        stack,
        translator: Translator::default(),
        pads: None,
        audio: None,
        shown: None,
        still_frames: 0,
        fullscreen: false,
        visible: true,
        focused: true,
        frame_times,
    };
    game.serve_scenes();
    game.draw()?;
    // These are slow to start, and the first frame doesn't need them.
    if let Ok(icon) = paint::decode(&options.assets, "sprites/window-icon.png") {
        game.screen.window().set_icon(icon);
    }
    game.pads = Pads::start(&game.sdl);
    if !options.mute {
        game.audio = Audio::start(&game.sdl, options.assets, seed);
    }
    game.run()
}

fn open_display(sdl: &Sdl) -> Result<VideoSubsystem, String> {
    let advice = "run it from a desktop, or try `ptp-rpg cave` in this terminal";
    let video = sdl.video().map_err(|cause| format!("no display ({cause}); {advice}"))?;
    // With no display SDL picks a driver that shows nothing, unless that was asked for.
    let unseen = matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev");
    if unseen && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        return Err(format!("no display was found; {advice}"));
    }
    sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    Ok(video)
}

fn open_window(video: &VideoSubsystem) -> Result<Window, String> {
    let mut builder = video.window("PTP-RPG", SCREEN.w as u32, SCREEN.h as u32);
    let window = builder.position_centered().resizable().allow_highdpi().build();
    window.map_err(|cause| format!("can't open a window: {cause}"))
}

struct Game<'a> {
    stack: Stack,
    screen: Box<dyn Screen + 'a>,
    library: Library<'a>,
    translator: Translator,
    pads: Option<Pads>,
    audio: Option<Audio>,
    shown: Option<Frame>,
    still_frames: u32,
    fullscreen: bool,
    visible: bool,
    focused: bool,
    frame_times: Option<BufWriter<File>>,
    events: EventPump,
    sdl: Sdl,
}

impl Game<'_> {
    fn run(&mut self) -> Result<(), String> {
        let step = Duration::from_secs_f32(STEP);
        let mut next_tick = Instant::now();
        while self.stack.is_running() {
            let resting = !self.visible || self.still_frames > STILL_FRAMES;
            let wake = next_tick + step * if resting { MOST_TICKS - 2 } else { 0 };
            // Waiting for events, not for vsync, lets a key be answered at once.
            let patience =
                wake.saturating_duration_since(Instant::now()).as_micros().div_ceil(1000);
            let mut event = self.events.wait_event_timeout(patience as u32);

            let (woken, mut changed) = (Instant::now(), false);
            next_tick = next_tick.max(Instant::now() - step * MOST_TICKS);
            while next_tick <= Instant::now() {
                next_tick += step;
                if self.visible {
                    self.stack.tick();
                    changed = true;
                }
            }
            while let Some(heard) = event {
                if events::asks_to_quit(&heard) {
                    return Ok(());
                }
                changed |= self.hear(&heard);
                event = self.events.poll_event();
            }
            self.serve_scenes();
            if changed && self.visible && self.stack.is_running() {
                self.draw()?;
                self.note_frame_time(woken.elapsed())?;
            }
        }
        Ok(())
    }

    fn note_frame_time(&mut self, time: Duration) -> Result<(), String> {
        let Some(file) = self.frame_times.as_mut().filter(|_| self.still_frames == 0) else {
            return Ok(());
        };
        writeln!(file, "{} {}", time.as_micros(), self.stack.scene_name())
            .map_err(|cause| format!("--frame-times: {cause}"))
    }

    /// Returns whether the event should be answered with a frame at once.
    fn hear(&mut self, event: &Event) -> bool {
        let viewport = Viewport::new(self.screen.window().size());
        let typing = matches!(event, Event::KeyDown { .. }) && self.stack.wants_text();
        let mut input = self.translator.translate(event, viewport, typing);
        match *event {
            Event::Window { win_event, .. } => return self.hear_window(win_event),
            Event::RenderDeviceReset { .. } => self.invalidate(),
            Event::KeyDown { .. } => self.stack.cx.keymap.layout = events::layout(),
            _ => {}
        }
        if let Some(pads) = &mut self.pads {
            input = input.or(pads.translate(event));
            self.stack.cx.pads = pads.connected();
        }
        let Some(input) = input else { return false };
        self.stack.handle(input);
        self.still_frames = 0;
        // A mouse may report a thousand moves a second; the next tick shows them soon enough.
        !matches!(event, Event::MouseMotion { .. })
    }

    fn hear_window(&mut self, event: WindowEvent) -> bool {
        match event {
            WindowEvent::Minimized | WindowEvent::Hidden => self.visible = false,
            WindowEvent::Restored | WindowEvent::Shown | WindowEvent::Maximized => {
                self.visible = true
            }
            WindowEvent::FocusGained => self.focused = true,
            WindowEvent::FocusLost => self.focused = false,
            WindowEvent::Exposed | WindowEvent::SizeChanged(..) => self.invalidate(),
            _ => {}
        }
        self.shown.is_none()
    }

    fn invalidate(&mut self) {
        self.screen.invalidate();
        self.shown = None;
    }

    /// Does what the scenes have asked for since the last time.
    fn serve_scenes(&mut self) {
        let settings = self.stack.cx.settings();
        let audible = u8::from(self.visible && (self.focused || !settings.silent_unfocused));
        let mix = Mix {
            track: self.stack.music(),
            music_volume: settings.music_volume * audible,
            effects_volume: settings.effects_volume * audible,
        };
        self.audio.iter_mut().for_each(|audio| audio.set_mix(mix));
        for cue in std::mem::take(&mut self.stack.cx.cues) {
            match cue {
                Cue::Sound(name) => self.audio.iter().for_each(|audio| audio.play(name)),
                Cue::Copy(text) => clipboard::copy(self.screen.window().subsystem(), &text),
                Cue::Paste => {
                    let text = clipboard::paste(self.screen.window().subsystem());
                    self.stack.handle(Input::Text(text));
                }
            }
        }
        if self.fullscreen != self.stack.cx.fullscreen {
            self.fullscreen = self.stack.cx.fullscreen;
            let kind = if self.fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
            if let Err(cause) = self.screen.window().set_fullscreen(kind) {
                eprintln!("ptp-rpg: can't change to or from fullscreen: {cause}");
            }
        }
    }

    fn draw(&mut self) -> Result<(), String> {
        let frame = self.stack.frame();
        if self.shown.as_ref() == Some(&frame) {
            self.still_frames = self.still_frames.saturating_add(1);
            return Ok(());
        }
        let viewport = Viewport::new(self.screen.size(&self.events)?);
        self.screen.show(&self.library.place(&frame, viewport), &self.events)?;
        (self.shown, self.still_frames) = (Some(frame), 0);
        Ok(())
    }
}
