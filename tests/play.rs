//! `ptp-rpg play` over pipes, and the manual's page on it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const GAME: &str = env!("CARGO_BIN_EXE_ptp-rpg");
const MODES: [&str; 5] = ["arena", "versus", "cave", "rescue", "adventure"];
const MANUAL: &str = include_str!("../docs/manual/bots.md");

fn command(home: &Path) -> Command {
    let mut command = Command::new(GAME);
    command.current_dir(home).env_clear().env("HOME", home);
    command
}

struct Player {
    game: Child,
    output: BufReader<ChildStdout>,
    home: TempDir,
}

impl Player {
    fn start(mode: &str, flags: &[&str]) -> Self {
        Self::at_home(tempdir().unwrap(), mode, flags)
    }

    fn at_home(home: TempDir, mode: &str, flags: &[&str]) -> Self {
        let mut command = command(home.path());
        command.args(["play", mode, "--seed", "3"]).args(flags);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(game.stdout.take().unwrap()), game, home }
    }

    /// It waits with the input still open, so a line that isn't flushed never comes.
    fn hear(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn answer(&mut self, line: impl AsRef<[u8]>) -> Value {
        self.game.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        self.hear()
    }

    /// Gives the last line, after checking that nothing follows it and that `replay` agrees.
    fn play(&mut self, most: usize, mut choose: impl FnMut(&Value) -> Value) -> Value {
        let mut line = self.hear();
        for _ in 0..most {
            if line["legal"].is_array() {
                assert!(line["seat"].is_u64() && line["told"].is_array(), "{line}");
                assert!(!line["view"].to_string().contains("\"seed\""), "{line}");
                line = self.answer(choose(&line).to_string());
            }
        }
        drop(self.game.stdin.take());
        let last = if line["legal"].is_array() { self.hear() } else { line };
        assert!(self.output.fill_buf().unwrap().is_empty() && self.game.wait().unwrap().success());
        assert!(last["won"].is_boolean() && last["score"].is_u64(), "{last}");
        assert_eq!(replay(&last["game"])["over"], last["over"]);
        last
    }
}

fn replay(game: &Value) -> Value {
    let home = tempdir().unwrap();
    fs::write(home.path().join("game.json"), game.to_string()).unwrap();
    let ended = command(home.path()).args(["replay", "game.json", "--json"]).output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    serde_json::from_slice(&ended.stdout).unwrap()
}

fn advice(question: &Value) -> Value {
    assert!(question["legal"].as_array().unwrap().contains(&question["advice"]), "{question}");
    question["advice"].clone()
}

#[test]
fn any_legal_answers_end_each_mode_and_no_file_is_written() {
    for mode in MODES {
        let (mut player, mut chance) = (Player::start(mode, &[]), 1_u32);
        let last = player.play(20_000, |question| {
            assert_eq!(question.get("advice"), None);
            let legal = question["legal"].as_array().unwrap();
            chance = chance.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            legal[(chance >> 16) as usize % legal.len()].clone()
        });
        assert_eq!((&last["over"], &last["game"]["mode"]), (&json!(true), &json!(mode)));
        assert_eq!(player.home.path().read_dir().unwrap().count(), 0, "{mode}");
    }
}

#[test]
fn advice_is_legal_and_asking_for_it_changes_nothing() {
    for mode in MODES {
        let mut answers = Vec::new();
        let advised = Player::start(mode, &["--advise"]).play(25, |question| {
            answers.push(advice(question));
            advice(question)
        });
        let mut answers = answers.into_iter();
        assert_eq!(Player::start(mode, &[]).play(25, |_| answers.next().unwrap()), advised);
    }
}

#[test]
fn a_bad_line_gets_an_error_and_the_same_question() {
    let deep = "[".repeat(100_000);
    let lines: [&[u8]; 7] =
        [b"", b"rock", b"\"lizard\"", b"{\"play\": 99}", b"null", b"\xff\x00\x1b", deep.as_bytes()];
    for mode in MODES {
        let mut player = Player::start(mode, &[]);
        let question = player.hear();
        for line in lines {
            assert!(player.answer(line)["error"].as_str().is_some_and(|it| !it.is_empty()));
            assert_eq!(player.hear(), question);
        }
        let next = player.answer(format!("\u{feff} {} \r", question["legal"][0]));
        assert!(next.get("error").is_none() && next != question, "{mode}: {next}");
    }
}

#[test]
fn the_end_of_input_gives_the_game_so_far() {
    for mode in MODES {
        let last = Player::start(mode, &["--advise"]).play(0, advice);
        assert_eq!((&last["over"], &last["won"]), (&json!(false), &json!(false)), "{mode}");
    }
}

#[test]
fn a_seat_sees_nothing_of_the_choice_before_its_own() {
    for mode in ["versus", "cave"] {
        let [one, other] = [0, 1].map(|choice| {
            let mut player = Player::start(mode, &["--advise"]);
            let first = player.hear();
            player.answer(first["legal"][choice].to_string())
        });
        assert!(one["seat"] == 1 && one == other, "{one}\n{other}");
    }
}

#[test]
fn stored_files_are_neither_read_nor_mended() {
    let files = [("settings.json", r#"{"language": "pt-BR"}"#), ("records.json", "{")];
    for mode in MODES {
        let home = tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
        let mut player = Player::at_home(home, mode, &["--advise", "--data-dir", "."]);
        assert_eq!(player.play(6, advice), Player::start(mode, &["--advise"]).play(6, advice));
        assert_eq!(player.home.path().read_dir().unwrap().count(), files.len());
    }
}

#[test]
fn a_bad_set_up_ends_with_2_and_names_its_key() {
    let general = [("{", "--set-up"), ("[]", "--set-up"), (r#"{"ruleset": 99}"#, "ruleset")];
    let general = MODES.into_iter().flat_map(|mode| general.map(|(text, key)| (mode, text, key)));
    let own = [
        ("arena", r#"{"class": "bard"}"#, "class"),
        ("versus", r#"{"best_of": 4}"#, "best_of"),
        ("cave", r#"{"players": ["Ana"]}"#, "players"),
        ("rescue", r#"{"dog": 1}"#, "dog"),
        ("adventure", r#"{"trail": "warm"}"#, "trail"),
        ("chess", "{}", "adventure"),
    ];
    let home = tempdir().unwrap();
    for (mode, set_up, key) in general.chain(own) {
        let ended = command(home.path()).args(["play", mode, "--set-up", set_up]).output().unwrap();
        let errors = String::from_utf8(ended.stderr).unwrap();
        assert_eq!((ended.status.code(), ended.stdout.len()), (Some(2), 0), "{mode} {set_up}");
        assert!(errors.contains(key), "{mode} {set_up}: {errors}");
    }
}

#[test]
fn the_manuals_set_ups_reach_the_game_file() {
    for mode in MODES {
        let row = MANUAL.lines().find_map(|line| line.strip_prefix(&format!("| `{mode}` | `")));
        let set_up = row.unwrap().trim_end_matches("` |");
        let last = Player::start(mode, &["--advise", "--set-up", set_up]).play(2, advice);
        for (key, value) in serde_json::from_str::<Value>(set_up).unwrap().as_object().unwrap() {
            assert_eq!(last["game"][key], *value, "{mode}: {key}");
        }
    }
}

#[test]
fn the_manuals_example_plays_a_whole_game() {
    let example = MANUAL.split("```python").nth(1).unwrap().split("```").next().unwrap();
    let (home, folder) = (tempdir().unwrap(), Path::new(GAME).parent().unwrap());
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut python = Command::new("python3");
    let ended = python.args(["-c", example]).env("PATH", path).current_dir(&home).output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    let game = fs::read(home.path().join("game.json")).unwrap();
    let state = replay(&serde_json::from_slice(&game).unwrap());
    let words = format!(" with {} points\n", state["players"][0]["banked"]);
    assert!(state["over"] == true && ended.stdout.ends_with(words.as_bytes()));
}
