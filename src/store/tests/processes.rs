//! Each test starts the test binary again, to play the part of a copy of the game.

use std::env;
use std::io::{BufRead, BufReader, Lines, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, getuid, setrlimit};

use super::*;
use crate::game::chance::{Chance, Stream};

const FOLDER: &str = "PTP_RPG_TEST_FOLDER";
const NOBODY: u32 = 65534;

/// The folder to play in, if this process is a copy.
fn folder_of_this_copy() -> Option<PathBuf> {
    env::var_os(FOLDER).map(PathBuf::from)
}

fn announce(message: impl std::fmt::Display) {
    writeln!(std::io::stdout(), "\n> {message}").unwrap();
}

struct Copy {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Copy {
    fn command(folder: &TempDir) -> Command {
        // This path works for a user who can't enter the build folder too.
        let mut command = Command::new("/proc/self/exe");
        command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
        command.env(FOLDER, folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    fn start(command: &mut Command) -> Self {
        let mut process = command.spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, lines }
    }

    fn hear(&mut self) -> Option<String> {
        self.lines.find_map(|line| Some(line.unwrap().strip_prefix("> ")?.to_owned()))
    }

    fn succeeds(mut self) {
        assert_eq!(self.hear().as_deref(), Some("done"));
        assert!(self.process.wait().unwrap().success());
    }
}

#[test]
fn two_hundred_kills_lose_no_record_and_leave_no_recorded_game_to_continue() {
    if let Some(folder) = folder_of_this_copy() {
        let mut store = Store::open(Some(&folder));
        let best = scores(&mut store).first().copied().unwrap_or(0);
        announce(best);
        for score in best + 1..u32::MAX {
            store.save_game(game(ARENA, score));
            store.change_settings(|settings| settings.last_name = score.to_string());
            assert!(store.flush());
            finish(&mut store, score);
            assert!(store.flush());
            announce(score);
        }
    }
    let folder = tempdir().unwrap();
    let mut chance = Chance::at(1, Stream::Effects, 0);
    let mut confirmed = 0;
    for kill in 0..200 {
        let mut copy = Copy::start(&mut Copy::command(&folder));
        // Every tenth copy finishes a game first, so that a slow disk gets records too.
        for _ in 0..if kill % 10 == 0 { 2 } else { 1 } {
            confirmed = copy.hear().unwrap().parse().unwrap();
        }
        thread::sleep(Duration::from_micros(chance.below(20_000).into()));
        copy.process.kill().unwrap();
        copy.process.wait().unwrap();
        while let Some(score) = copy.hear() {
            confirmed = score.parse().unwrap();
        }

        let mut store = open(&folder);
        let found = scores(&mut store);
        assert!(found[0] >= confirmed && found.iter().copied().eq((1..=found[0]).rev()));
        assert!(saved_moves(&mut store).is_none_or(|moves| moves == found[0] + 1));
        assert_eq!(store.poll(), []);
        for copy in ["records.json.bak", "settings.json.bak", "saves/arena.json.bak"] {
            let text = fs::read_to_string(folder.path().join(copy));
            assert!(text.iter().all(|text| json::require_format(text, 1).is_ok()), "{copy}");
        }
    }
    let mut store = open(&folder);
    for record in store.wait_for_records().board(ARENA, "mage").to_vec() {
        assert_eq!(moves_of(&store.game_of(&record).unwrap()), Ok(record.score));
    }
}

#[test]
fn copies_that_finish_games_at_once_keep_every_record() {
    if let Some(folder) = folder_of_this_copy() {
        let mut store = Store::open(Some(&folder));
        announce("ready");
        let first: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        for score in first..first + 25 {
            store.save_game(game(ARENA, score));
            finish(&mut store, score);
            assert!(store.flush());
        }
        assert!(store.poll().iter().all(|notice| matches!(notice, Notice::BothKept { .. })));
        return announce("done");
    }
    let folder = tempdir().unwrap();
    let mut copies = [0, 25, 50].map(|first| (first, Copy::start(&mut Copy::command(&folder))));
    copies.iter_mut().for_each(|(_, copy)| assert!(copy.hear().is_some()));
    for (first, copy) in &mut copies {
        writeln!(copy.process.stdin.take().unwrap(), "{first}").unwrap();
    }
    copies.into_iter().for_each(|(_, copy)| copy.succeeds());
    assert_eq!(scores(&mut open(&folder)), Vec::from_iter((0..75).rev()));
}

/// Plays while `obstruct(true)` holds, and expects the store to catch up unasked afterwards.
fn play_through_trouble(folder: &Path, obstruct: impl Fn(bool)) {
    let mut store = Store::open(Some(folder));
    finish(&mut store, 1);
    store.save_game(game(ARENA, 1));
    assert!(store.flush());

    obstruct(true);
    assert_eq!(finish(&mut store, 2), Rank { place: 1, of: 2 });
    store.save_game(game(ARENA, 2));
    store.change_settings(|settings| settings.large_text = true);
    assert!(!store.flush() && !store.flush());
    assert!(matches!(store.poll()[..], [Notice::CannotWrite { .. }]));
    assert!(store.game_of(store.records().unwrap().newest(ARENA).unwrap()).is_ok());
    let on_disk = || {
        let mut other = Store::open(Some(folder));
        (scores(&mut other), saved_moves(&mut other), other.settings().large_text, other.poll())
    };
    assert_eq!(on_disk(), (vec![1], Some(1), false, vec![]));

    obstruct(false);
    let mut polls = (0..1200).map(|_| {
        thread::sleep(Duration::from_millis(50));
        store.poll()
    });
    assert_eq!(polls.find(|notices| !notices.is_empty()), Some(vec![Notice::WritingAgain]));
    assert_eq!(on_disk(), (vec![2, 1], Some(2), true, vec![]));
    announce("done");
}

/// A limit on file size fails a write half way, as a full disk does, and needs no root.
#[test]
fn a_full_disk_loses_nothing() {
    let Some(folder) = folder_of_this_copy() else {
        let folder = tempdir().unwrap();
        return Copy::start(&mut Copy::command(&folder)).succeeds();
    };
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).unwrap();
    let free = getrlimit(Resource::Fsize);
    play_through_trouble(&folder, |is_full| {
        let limit = if is_full { Rlimit { current: Some(20), ..free } } else { free };
        setrlimit(Resource::Fsize, limit).unwrap();
    });
}

#[test]
fn a_read_only_folder_loses_nothing() {
    let Some(folder) = folder_of_this_copy() else {
        let folder = tempdir().unwrap();
        let mut command = Copy::command(&folder);
        // Permissions don't bind root.
        if getuid().is_root() {
            std::os::unix::fs::chown(folder.path(), Some(NOBODY), None).unwrap();
            command.uid(NOBODY);
        }
        return Copy::start(&mut command).succeeds();
    };
    play_through_trouble(&folder, |is_read_only| {
        for part in ["", "games", "saves"] {
            let mode = if is_read_only { 0o555 } else { 0o755 };
            fs::set_permissions(folder.join(part), fs::Permissions::from_mode(mode)).unwrap();
        }
    });
}
