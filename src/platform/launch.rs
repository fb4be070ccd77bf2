//! Starts SDL, and shows the game in the best way that works.

use std::fs::File;

use sdl2::hint::{self, Hint};
use sdl2::{Sdl, VideoSubsystem};

use super::main_loop::{self, Game};
use super::paint::Library;
use super::screen::{self, Gpu, Software};
use super::viewport::Viewport;
use super::window::{self, GameWindow};
use super::{Options, Renderer, events};
use crate::scenes::{Context, MainMenu, Stack};
use crate::ui::backdrop;

/// The player's environment overrides any of them.
const HINTS: [(&str, &str); 9] = [
    // What volume mixers and the desktop call us.
    ("SDL_APP_NAME", "PTP-RPG"),
    ("SDL_AUDIO_DEVICE_APP_NAME", "PTP-RPG"),
    ("SDL_AUDIO_DEVICE_APP_ICON_NAME", "ptp-rpg"),
    ("SDL_AUDIO_DEVICE_STREAM_NAME", "PTP-RPG"),
    ("SDL_AUDIO_DEVICE_STREAM_ROLE", "Game"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    // Else sdl2-compat counts a window's size in pixels, and halves it at scale 2.
    ("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0"),
    // We tell for ourselves which clicks only gave the window the focus.
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
];

pub fn run(options: Options) -> Result<(), String> {
    let create = |path| File::create(path).map_err(|cause| format!("--frame-times: {cause}"));
    let frame_times = options.frame_times.as_ref().map(create).transpose()?;
    let sdl = sdl2::init()?;
    let ttf = sdl2::ttf::init()?;
    let mut library = Library::new(&ttf, &options.assets)?;
    // The menu's pictures load while the display and the window open, usually at this scale.
    library.prepare([&backdrop(MainMenu::BACKDROP)], 1.0);
    let video = open_display(&sdl)?;
    let store = crate::modes::open_store(options.data_dir.as_deref());
    let mut cx = Context::new(store, options.assets.clone(), options.language, options.seed);
    (cx.phones.fixed_address, cx.phones.waker) = (options.phones, super::queue::waker(&sdl)?);
    cx.fullscreen |= options.fullscreen;
    cx.keymap.layout = events::layout();
    let scale = Viewport::new(window::opening_size(&video, cx.settings())).scale;
    let mut stack = Stack::new(cx, MainMenu);
    library.prepare(stack.frame().visible_pictures(), scale);
    let mut game = Game { stack, library, sdl, options, frame_times };
    show(&mut game, video)?;
    game.stack.cx.close()
}

/// The game lives outside its window, so it loses nothing when one way fails, however late.
fn show(game: &mut Game, video: VideoSubsystem) -> Result<(), String> {
    let wants_gpu = match game.options.renderer {
        Renderer::Auto => screen::machine_has_gpu(),
        chosen => chosen == Renderer::Gpu,
    };
    if wants_gpu {
        let Err(cause) = show_on_gpu(game, &video) else { return Ok(()) };
        eprintln!("ptp-rpg: can't use the GPU ({cause}); drawing in software");
    }
    match show_in_software(game, &video) {
        // On Wayland, SDL needs OpenGL even to show our own pixels. Through X11 it doesn't.
        Err(cause) if video.current_video_driver() == "wayland" => {
            drop(video);
            hint::set_with_priority("SDL_VIDEODRIVER", "x11", &Hint::Override);
            let failure = format!("can't draw on Wayland without OpenGL ({cause})");
            let video = game.sdl.video().map_err(|_| format!("{failure}, and there is no X11"))?;
            eprintln!("ptp-rpg: {failure}; using X11");
            show_in_software(game, &video)
        }
        ended => ended,
    }
}

fn show_on_gpu(game: &mut Game, video: &VideoSubsystem) -> Result<(), String> {
    let window = GameWindow::create(video, game.stack.cx.settings())?;
    let canvas = Gpu::canvas(window.clone())?;
    let creator = canvas.texture_creator();
    main_loop::run(game, window, &mut Gpu::new(canvas, &creator))
}

fn show_in_software(game: &mut Game, video: &VideoSubsystem) -> Result<(), String> {
    let window = GameWindow::create(video, game.stack.cx.settings())?;
    main_loop::run(game, window.clone(), &mut Software::new(window))
}

fn open_display(sdl: &Sdl) -> Result<VideoSubsystem, String> {
    HINTS.into_iter().for_each(|(name, value)| _ = hint::set(name, value));
    let advice = "run it from a desktop, or try `ptp-rpg cave` in this terminal";
    let video = sdl.video().map_err(|cause| format!("no display ({cause}); {advice}"))?;
    // With no display SDL picks a driver that shows nothing, unless that was asked for.
    let unseen = matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev");
    if unseen && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        return Err(format!("no display was found; {advice}"));
    }
    Ok(video)
}
