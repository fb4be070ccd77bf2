//! A private X display with the real game on it.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = kill_process(Pid::from_child(&self.0), Signal::CONT);
            let _ = kill_process(Pid::from_child(&self.0), Signal::TERM);
            let _ = self.0.wait();
        }
    }
}

pub struct Desktop {
    game: Option<Running>,
    manager: Option<Running>,
    _server: Running,
    display: String,
    /// What this kind of desktop adds to the game's environment.
    environment: Vec<(&'static str, OsString)>,
    /// The class of the X window in which the game shows.
    class: &'static str,
    pub window: String,
    pub home: TempDir,
}

/// Polls until something holds. The limit only ends a test that has failed.
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(90) {
        if holds() {
            return;
        }
        sleep(Duration::from_millis(25));
    }
    panic!("still waiting until {what}");
}

impl Desktop {
    pub fn new(size: &str) -> Self {
        let home = tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .args([&format!("{size}x24"), "-fbdir"])
            .arg(home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing; `make test` installs it");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            game: None,
            manager: None,
            _server: Running(server),
            display: format!(":{number}"),
            environment: Vec::new(),
            class: "ptp-rpg",
            window: String::new(),
            home,
        }
    }

    /// Fullscreen and minimising need a window manager.
    pub fn managed(size: &str) -> Self {
        Self::managed_with(size, "")
    }

    /// `rules` are elements of openbox's configuration.
    pub fn managed_with(size: &str, rules: &str) -> Self {
        let mut desktop = Self::new(size);
        let ready = desktop.home.path().join("managed");
        let mut manager = desktop.command("openbox");
        manager.args(["--sm-disable", "--startup", "touch managed"]);
        if !rules.is_empty() {
            let rules = format!("<openbox_config>{rules}</openbox_config>");
            fs::write(desktop.home.path().join("rules.xml"), rules).unwrap();
            manager.args(["--config-file", "rules.xml"]);
        }
        manager.stdout(Stdio::null()).stderr(Stdio::null());
        desktop.manager = Some(Running(manager.spawn().unwrap()));
        wait_until("openbox runs", || ready.exists());
        desktop
    }

    /// weston fills the X screen, in plain black, with two pixels to each of its own.
    pub fn wayland_at_scale_2(width: u32, height: u32) -> Self {
        let mut desktop = Self::new(&format!("{}x{}", 2 * width, 2 * height));
        let home = desktop.home.path().to_owned();
        let look = "[shell]\nbackground-color=0xff000000\npanel-position=none\nlocking=false\n\
            startup-animation=none\nclose-animation=none\n";
        fs::write(home.join("weston.ini"), look).unwrap();
        fs::set_permissions(&home, fs::Permissions::from_mode(0o700)).unwrap();
        let mut weston = desktop.command("weston");
        weston.args(["--backend=x11-backend.so", "--use-pixman", "--socket=wayland", "--scale=2"]);
        weston.args([format!("--width={width}"), format!("--height={height}")]);
        weston.arg("--config").arg(home.join("weston.ini")).stderr(Stdio::null());
        let weston = weston.spawn().expect("weston is missing; `make test-desktops` installs it");
        (desktop.manager, desktop.class) = (Some(Running(weston)), "weston");
        wait_until("weston runs", || home.join("wayland").exists());
        (desktop.with("WAYLAND_DISPLAY", "wayland").with("SDL_VIDEODRIVER", "wayland"))
            .with("SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", "0")
    }

    pub fn with_sdl2_compat(self) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sdl2-compat/sdl");
        let advice = "sdl2-compat is missing; `make test-desktops` installs it";
        assert!(folder.join("libSDL3.so.0").exists(), "{advice}");
        self.with("LD_LIBRARY_PATH", folder)
    }

    pub fn with(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((variable, value.into()));
        self
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.home.path()).env("HOME", self.home.path());
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("DISPLAY", &self.display);
        command.env("LANG", "C.UTF-8").env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    /// Runs a command line on this display, and gives what it printed.
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split_whitespace();
        let output = self.command(words.next().unwrap()).args(words).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub fn game(&self) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_ptp-rpg"));
        command.args(["--data-dir", "data", "--seed", "7", "--renderer", "software"]);
        command.env("SDL_AUDIODRIVER", "dummy").envs(self.environment.clone());
        command
    }

    pub fn start(&mut self) -> &mut Self {
        self.start_as(&mut self.game())
    }

    /// Returns once the menu shows and has the keyboard.
    pub fn start_as(&mut self, command: &mut Command) -> &mut Self {
        self.open(command).focus()
    }

    /// Returns once the menu shows.
    pub fn open(&mut self, command: &mut Command) -> &mut Self {
        wait_until("the screen is bare", || !self.shows_a_picture());
        let mut game = Running(command.spawn().unwrap());
        wait_until("the menu shows", || {
            assert_eq!(game.0.try_wait().unwrap(), None, "the game has ended");
            self.shows_a_picture()
        });
        self.game = Some(game);
        self
    }

    pub fn focus(&mut self) -> &mut Self {
        let mut window = String::new();
        wait_until("the window has the focus", || {
            window = self.run(&format!("xdotool search --onlyvisible --class {}", self.class));
            self.run(&format!("xdotool windowfocus {window}"));
            !window.is_empty() && self.run("xdotool getwindowfocus") == window
        });
        self.window = window;
        // SDL drops keys for a moment after it gets the focus.
        self.let_it_run();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.game.as_ref().unwrap().0)
    }

    fn wakings(&self) -> u32 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid().as_raw_nonzero()));
        let status = status.unwrap();
        let count = status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
        count.unwrap().trim().parse().unwrap()
    }

    pub fn wait_until_it_rests(&self) {
        wait_until("it wakes under 15 times in a second", || {
            let before = self.wakings();
            sleep(Duration::from_secs(1));
            (1..15).contains(&(self.wakings() - before))
        });
    }

    /// Lets the game run for a moment, however busy the machine is.
    fn let_it_run(&self) {
        let before = self.wakings();
        sleep(Duration::from_millis(300));
        wait_until("it has drawn some frames", || self.wakings() > before + 20);
    }

    /// Presses keys that open a text field. Typing reaches the game only once it has drawn that.
    pub fn open_field(&self, keys: &str) -> &Self {
        self.keys(keys).let_it_run();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    /// Waits for the game to end, and gives its exit status if it had one.
    pub fn ended(&mut self) -> Option<i32> {
        let mut game = self.game.take().unwrap();
        wait_until("the game ends", || game.0.try_wait().unwrap().is_some());
        game.0.wait().unwrap().code()
    }

    /// By their X names, or by their codes.
    pub fn keys(&self, keys: &str) -> &Self {
        self.run(&format!("xdotool key --delay 40 {keys}"));
        self
    }

    /// In the window's pixels.
    pub fn click(&self, x: f32, y: f32) -> &Self {
        self.run(&format!("xdotool mousemove --window {} {x:.0} {y:.0} click 1", self.window));
        self
    }

    /// The screen's pixels, row by row.
    pub fn pixels(&self) -> Vec<[u8; 4]> {
        let dump = fs::read(self.home.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]) as usize;
        // The header is followed by a table of colours.
        dump[field(0) + 12 * field(19)..].as_chunks().0.to_vec()
    }

    pub fn shows_a_picture(&self) -> bool {
        let mut colours: Vec<_> = self.pixels().into_iter().step_by(997).collect();
        colours.sort();
        colours.dedup();
        colours.len() > 100
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.home.path().join("data").join(file)
    }

    /// Null while there is no such file.
    pub fn stored(&self, file: &str) -> Value {
        fs::read(self.path(file)).map_or(Value::Null, |text| serde_json::from_slice(&text).unwrap())
    }

    pub fn store(&self, file: &str, contents: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    pub fn wait_for_setting(&self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        wait_until(&format!("{key} is {value}"), || self.stored("settings.json")[key] == value);
    }
}
