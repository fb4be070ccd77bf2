//! A private X display with the real game on it.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

struct Running(Child);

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
    pub window: String,
    pub home: TempDir,
}

/// Polls until something holds. The limit only ends a test that has failed.
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    for _ in 0..2_400 {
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
        let (display, window) = (format!(":{number}"), String::new());
        Self { game: None, manager: None, _server: Running(server), display, window, home }
    }

    /// Fullscreen and minimising need a window manager.
    pub fn managed(size: &str) -> Self {
        let mut desktop = Self::new(size);
        let ready = desktop.home.path().join("managed");
        let mut manager = desktop.command("openbox");
        manager.args(["--sm-disable", "--startup", "touch managed"]);
        manager.stdout(Stdio::null()).stderr(Stdio::null());
        desktop.manager = Some(Running(manager.spawn().unwrap()));
        wait_until("openbox runs", || ready.exists());
        desktop
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.home.path()).env("HOME", self.home.path());
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("DISPLAY", &self.display);
        command.env("LANG", "C.UTF-8");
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
        command.env("SDL_AUDIODRIVER", "dummy");
        command
    }

    pub fn start(&mut self) -> &mut Self {
        self.start_as(&mut self.game())
    }

    /// Returns once the menu shows and has the keyboard.
    pub fn start_as(&mut self, command: &mut Command) -> &mut Self {
        wait_until("the screen is bare", || !self.shows_a_picture());
        self.game = Some(Running(command.spawn().unwrap()));
        wait_until("the menu shows", || self.shows_a_picture());
        let mut window = String::new();
        wait_until("the window has the focus", || {
            window = self.run("xdotool search --onlyvisible --name ^PTP-RPG$");
            self.run(&format!("xdotool windowfocus {window}"));
            !window.is_empty() && self.run("xdotool getwindowfocus") == window
        });
        self.window = window;
        // SDL drops keys for a moment after it gets the focus.
        sleep(Duration::from_millis(300));
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.game.as_ref().unwrap().0)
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
