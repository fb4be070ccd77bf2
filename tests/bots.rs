//! `ptp-rpg bot duel` and `ptp-rpg bot cave`, over pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const THROWS: [&str; 3] = ["rock", "paper", "scissors"];

struct Bot {
    process: Child,
    output: BufReader<ChildStdout>,
    data: TempDir,
}

impl Bot {
    fn start(game: &str, flags: &[&str]) -> Self {
        let data = tempdir().unwrap();
        let mut process = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"))
            .args(["bot", game, "--lang", "en", "--seed", "1", "--data-dir"])
            .arg(data.path())
            .args(flags)
            .env_remove("DISPLAY")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self { process, output, data }
    }

    fn tell(&mut self, line: impl AsRef<[u8]>) {
        self.process.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    /// It waits with the input still open, so an answer that isn't flushed never comes.
    fn hear(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.strip_suffix('\n').unwrap().to_owned()
    }

    fn ask(&mut self, seat: usize, game: &Value) -> String {
        self.tell(json!({"seat": seat, "game": game}).to_string());
        self.hear()
    }

    /// Ends the input, and gives the exit status and standard error.
    fn finish(self) -> (Option<i32>, String) {
        let end = self.process.wait_with_output().unwrap();
        assert_eq!(self.data.path().read_dir().unwrap().count(), 0, "a bot writes no file");
        (end.status.code(), String::from_utf8(end.stderr).unwrap())
    }
}

fn complaint(game: &str, flags: &[&str], lines: impl AsRef<[u8]>) -> String {
    let mut bot = Bot::start(game, flags);
    bot.tell(lines);
    let (status, message) = bot.finish();
    assert_eq!(status, Some(1), "{message}");
    message.trim_start_matches("ptp-rpg: ").trim_end().to_owned()
}

fn cave(rounds: Value) -> Value {
    json!({"format": 1, "mode": "cave", "players": ["Ana", "Rui"],
           "rules": {"cycles": 1, "hazards": 5, "lost_treasure": true}, "rounds": rounds})
}

#[test]
fn the_duellist_throws_first_and_learns_a_cycle() {
    let mut bot = Bot::start("duel", &[]);
    for turn in 0..60 {
        let throw = bot.hear();
        assert!(THROWS.contains(&throw.as_str()));
        assert!(turn < 10 || throw == THROWS[(turn + 1) % 3], "turn {turn}");
        bot.tell(THROWS[turn % 3]);
    }
    assert_eq!(bot.finish(), (Some(0), String::new()));
}

#[test]
fn the_seed_fixes_the_duellists_throws() {
    let throws = |seed: u32| {
        let mut bot = Bot::start("duel", &["--seed", &seed.to_string()]);
        bot.tell("rock\n\n  Paper \r\nscissors\nrock");
        let throws = [(); 5].map(|()| bot.hear());
        assert_eq!(bot.finish().0, Some(0));
        throws
    };
    assert_eq!(throws(1), throws(1));
    assert!((2..8).any(|seed| throws(seed) != throws(1)));
}

#[test]
fn a_bad_throw_is_named_with_its_line() {
    assert_eq!(
        complaint("duel", &[], "rock\nlizard"),
        r#"line 2 of the input: "lizard" is not one of: rock, paper, scissors"#
    );
    assert!(complaint("duel", &["--lang", "pt-BR"], "pedra").starts_with("linha 1 da entrada: "));
    let garbage = complaint("duel", &[], [b"\xff\x1b[2J".as_slice(), &[b'x'; 5000]].concat());
    assert!(garbage.len() < 400 && !garbage.contains('\x1b'), "{garbage}");
}

#[test]
fn the_explorer_answers_each_line_by_itself() {
    let mut bot = Bot::start("cave", &[]);
    let rich = json!([{"card": 15}, {"card": 14, "leave": [0]}, {"card": 15}, {"card": "fire"}]);
    for _ in 0..2 {
        assert_eq!(bot.ask(1, &cave(json!([{"card": "snakes"}]))), "stay");
        assert_eq!(bot.ask(1, &cave(rich.clone())), "leave");
    }
    assert_eq!(bot.finish(), (Some(0), String::new()));
    assert_eq!(Bot::start("cave", &[]).finish(), (Some(0), String::new()));
}

#[test]
fn the_explorer_takes_eight_seats_and_the_board_game_deck() {
    let game = json!({"format": 1, "mode": "cave",
        "players": ["A", "B", "C", "D", "E", "F", "G", "H"],
        "rules": {"cycles": 5, "hazards": 5, "lost_treasure": true,
                  "deck": "board_game", "scoring": "printed"},
        "rounds": [{"card": 17}, {"card": "lost_treasure", "value": 5, "leave": []}]});
    let mut bot = Bot::start("cave", &[]);
    for seat in 0..8 {
        assert!(["stay", "leave"].contains(&bot.ask(seat, &game).as_str()));
    }
    assert_eq!(bot.finish().0, Some(0));
}

#[test]
fn a_bad_question_is_refused_with_its_place() {
    let question = |seat: Value, game: Value| json!({"seat": seat, "game": game}).to_string();
    let about = |seat: u64, rounds| question(seat.into(), cave(rounds));
    let no_choice = "game.rounds: no round awaits the choices";
    for (line, expected) in [
        ("stay".to_owned(), "this is not a JSON object"),
        (r#"{"seat": 0, "game": {"#.to_owned(), "cut short"),
        (r#"{"seat": 0}"#.to_owned(), r#""game" is missing"#),
        (question((-1).into(), cave(json!([]))), "seat: found -1"),
        (question(0.into(), json!([])), "game: this is not a JSON object"),
        (question(0.into(), json!({"format": 2})), "game.format: a newer version"),
        (question(0.into(), json!({"format": 1, "mode": "arena"})), "game.mode: "),
        (about(0, json!([{"card": 3}, {"card": 99}])), "game.rounds[1].card: "),
        (about(0, json!([])), no_choice),
        (about(0, json!([{"card": "fire"}, {"card": "fire"}])), no_choice),
        (about(0, json!([{"card": 3, "leave": [1]}])), no_choice),
        (about(0, json!([{"card": 3, "leave": [0]}, {"card": 4}])), "seat: "),
        (about(u64::MAX, json!([{"card": 3}])), "seat: "),
    ] {
        let message = complaint("cave", &[], format!("{}\n{line}", about(0, json!([{"card": 1}]))));
        assert!(message.starts_with("line 2 of the input: "), "{message}");
        assert!(message.contains(expected), "{message}");
    }
}
