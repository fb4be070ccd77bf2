//! `ptp-rpg cave` on a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};
use serde_json::Value;
use tempfile::tempdir;

const GAME: &str = env!("CARGO_BIN_EXE_ptp-rpg");

struct Terminal {
    keyboard: File,
    device: File,
    modes_before: String,
    game: Child,
    screen: Vec<u8>,
}

impl Terminal {
    fn start(data: &Path, language: &str) -> Self {
        Self::behind(&[], data, language)
    }

    fn behind(shell: &[&str], data: &Path, language: &str) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let keyboard = openpt(flags).unwrap();
        grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
        let device = File::from(ioctl_tiocgptpeer(&keyboard, flags).unwrap());
        let modes_before = format!("{:?}", tcgetattr(&device).unwrap());
        // With a controlling terminal, Ctrl-C is a signal, as it is for a player.
        let game = Command::new("setsid")
            .arg("--ctty")
            .args(shell)
            .args([GAME, "cave", "--seed", "5", "--lang", language, "--data-dir"])
            .arg(data)
            .env_remove("DISPLAY")
            .stdin(device.try_clone().unwrap())
            .stdout(device.try_clone().unwrap())
            .stderr(device.try_clone().unwrap())
            .spawn()
            .unwrap();
        let mut terminal =
            Self { keyboard: keyboard.into(), device, modes_before, game, screen: vec![] };
        terminal.next_question();
        terminal
    }

    /// What is printed up to the next question, which is a line that ends in "): " or "leave: ".
    fn next_question(&mut self) -> String {
        let start = self.screen.len();
        let asks = |text: &[u8]| {
            ["): ", "leave: ", "sair: "].iter().any(|end| text.ends_with(end.as_bytes()))
        };
        while !asks(&self.screen[start..]) {
            let patience = Timespec { tv_sec: 60, tv_nsec: 0 };
            let ready = poll(&mut [PollFd::new(&self.keyboard, PollFlags::IN)], Some(&patience));
            assert_eq!(ready, Ok(1), "no question came after:\n{}", self.text());
            let mut bytes = [0; 4096];
            let length = self.keyboard.read(&mut bytes).unwrap();
            self.screen.extend(&bytes[..length]);
        }
        String::from_utf8_lossy(&self.screen[start..]).into_owned()
    }

    fn answer(&mut self, line: &str) -> String {
        writeln!(self.keyboard, "{line}").unwrap();
        self.next_question()
    }

    fn answers(&mut self, lines: &[&str]) -> String {
        lines.iter().map(|line| self.answer(line)).collect()
    }

    fn play_out(&mut self, choice: &str) {
        while !self.answer(choice).ends_with("): ") {}
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.screen).into_owned()
    }

    fn echoes(&self) -> bool {
        tcgetattr(&self.device).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    /// Types the last keys, and checks that the terminal is left as it was.
    fn end(&mut self, keys: &str) -> ExitStatus {
        write!(self.keyboard, "{keys}").unwrap();
        let status = self.game.wait().unwrap();
        assert_eq!(format!("{:?}", tcgetattr(&self.device).unwrap()), self.modes_before);
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.game.kill();
        let _ = self.game.wait();
    }
}

fn records(data: &Path) -> Vec<Value> {
    let output = Command::new(GAME).args(["records", "--json", "--data-dir"]).arg(data).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

#[test]
fn enter_accepts_the_defaults_and_two_games_are_recorded() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::start(data.path(), "en");
    let opening = terminal.answers(&[""; 4]);
    assert!(opening.contains("Rules: Full") && opening.contains("Cycle 1 of 5"), "{opening}");
    assert!(opening.ends_with("Player 1, type 1 to go on or 2 to leave: "));
    terminal.play_out("2");
    assert!(terminal.echoes() && terminal.text().contains("Player 1 and Player 2 share the win"));
    terminal.answer("y");
    terminal.play_out("1");
    assert!(terminal.end("\n").success());
    assert!(!terminal.text().contains('\u{1b}'));
    let records = records(data.path());
    assert_eq!(records.len(), 4);
    assert!(terminal.text().contains(&format!("1. Player 1: {} points", records[0]["score"])));
}

#[test]
fn the_screen_is_the_same_whatever_was_chosen_or_mistyped() {
    let screens = [["11", "1"], ["two", "2"]].map(|answers| {
        let data = tempdir().unwrap();
        let mut terminal = Terminal::start(data.path(), "en");
        terminal.answers(&["3", "Ana", "Rui", "Bia", ""]);
        assert!(!terminal.echoes());
        terminal.answers(&answers);
        terminal.answer(answers[1]);
        terminal.text()
    });
    assert_eq!(screens[0], screens[1]);
    assert!(screens[0].contains("Invalid option. Type 1 or 2"));
    assert!(screens[0].ends_with("Bia, type 1 to go on or 2 to leave: "));
}

#[test]
fn a_recent_guest_is_seated_by_one_digit_and_only_once() {
    let data = tempdir().unwrap();
    let opening = Terminal::start(data.path(), "en").answers(&["3", "Ana", "*", "Bia", ""]);
    assert!(!opening.contains("recent guest"), "{opening}");
    let mut terminal = Terminal::start(data.path(), "en");
    assert!(terminal.answer("2").contains("type their number: 1 Ana, 2 Bia."));
    assert!(terminal.answers(&["2", "2"]).contains("Bia already has a seat"));
    assert!(terminal.answers(&["1", ""]).ends_with("Bia, type 1 to go on or 2 to leave: "));
    assert!(terminal.answer("1").ends_with("Ana, type 1 to go on or 2 to leave: "));
}

#[test]
fn wrong_answers_are_asked_again_and_the_board_game_plays_in_portuguese() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::start(data.path(), "pt-BR");
    for wrong in ["1", "9", "x", "c", "-2", "99999999999999999999999"] {
        assert!(terminal.answer(wrong).contains("Opção inválida. Digite um número de 2 a 8."));
    }
    let long = "Conceição".repeat(50);
    let opening = terminal.answers(&["4", &long, &long, "*", "***", "5", "s", "s", "4", "2"]);
    for expected in ["ficou ConceiçãoConceiç.", "ConceiçãoC 2", "Mestre", "Tabuleiro", "ciclo: "]
    {
        assert!(opening.contains(expected), "{expected} is not in {opening}");
    }
    terminal.play_out("2");
    assert!(terminal.end("n\n").success());
    assert!(
        !terminal.text().contains("Guardado:") && terminal.text().contains("Classificação final")
    );
    assert_eq!(records(data.path()).len(), 2);
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    let data = tempdir().unwrap();
    let mut terminal = Terminal::start(data.path(), "en");
    let opening = terminal.answers(&["", "Ana", "Rui", ""]);
    let first_round = &opening[opening.find("Cycle 1").unwrap()..];
    terminal.answer("2");
    assert_eq!(terminal.end("\x03").signal(), Some(Signal::INT.as_raw()));
    let resumed = || {
        let mut terminal = Terminal::start(data.path(), "en");
        assert!(terminal.answer("c").ends_with(first_round));
        terminal
    };
    assert!(resumed().end("\x04").success());
    let mut terminal = resumed();
    kill_process(Pid::from_child(&terminal.game), Signal::TERM).unwrap();
    assert_eq!(terminal.end("").signal(), Some(Signal::TERM.as_raw()));
    assert!(Terminal::start(data.path(), "en").end("\x04").success());
    assert_eq!(records(data.path()).len(), 0);
}

#[test]
fn lines_break_between_words_at_the_width_of_the_terminal() {
    let data = tempdir().unwrap();
    let words = [0, 80, 41].map(|columns| {
        let mut terminal = Terminal::start(&data.path().join(columns.to_string()), "pt-BR");
        let size = Winsize { ws_col: columns, ws_row: 24, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&terminal.device, size).unwrap();
        // The words of other languages count too.
        let screen = terminal.answers(&["", "", "", "3", "sim", "YES", "não", "1", "1", "1"]);
        let widest = screen.lines().map(|line| line.chars().count()).max().unwrap();
        assert!(if columns == 0 { widest > 80 } else { widest <= columns.into() }, "{screen}");
        assert!(!screen.contains("inválida"), "{screen}");
        screen.split_whitespace().map(str::to_owned).collect::<Vec<_>>()
    });
    assert!(words[0] == words[1] && words[0] == words[2]);
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_can_be_resumed_or_killed() {
    // The shell stops at each question of its own. `bg` lets the game stop itself again.
    let script = r#"set -m; "$@"
        read -p "(stopped): "; fg > /dev/null
        read -p "(stopped): "; bg > /dev/null; wait %1
        read -p "(stopped): "; kill %1
        while kill -0 %1 2> /dev/null; do sleep 0.05; done; read -p "(gone): ""#;
    let data = tempdir().unwrap();
    let mut terminal = Terminal::behind(&["bash", "-c", script, "bash"], data.path(), "en");
    terminal.answers(&[""; 4]);
    let suspend = |terminal: &mut Terminal| {
        write!(terminal.keyboard, "\x1a").unwrap();
        assert!(terminal.next_question().ends_with("(stopped): ") && terminal.echoes());
    };
    suspend(&mut terminal);
    writeln!(terminal.keyboard).unwrap();
    let mut waits = (0..1200).map(|_| std::thread::sleep(Duration::from_millis(25)));
    assert!(waits.any(|()| !terminal.echoes()));
    assert!(terminal.answer("1").ends_with("leave: "));
    suspend(&mut terminal);
    assert!(terminal.answer("").ends_with("(stopped): "));
    assert!(terminal.answer("").ends_with("(gone): "));
    assert!(terminal.end("\n").success());

    let script = r#"set -m; "$@"; kill %1
        while kill -0 %1 2> /dev/null; do sleep 0.05; done; read -p "(gone): ""#;
    for answers in [0, 4] {
        let mut terminal = Terminal::behind(&["bash", "-c", script, "bash"], data.path(), "en");
        terminal.answers(&vec![""; answers]);
        write!(terminal.keyboard, "\x1a").unwrap();
        assert!(terminal.next_question().ends_with("(gone): ") && terminal.end("\n").success());
    }
}
