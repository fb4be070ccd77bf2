//! A hundred thousand random inputs through the real scene stack.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, thread};

use serde_json::Value;

use crate::i18n::Language;
use crate::platform::still::Camera;
use crate::scenes::engine::{Screens, Session};
use crate::scenes::{ModeScenes, adventure};
use crate::store::ModeId;
use crate::testing::{Driver, Monkey, audit, fixtures};
use crate::ui::{Key, PadButton};

const SITTINGS: u64 = 100;
const INPUTS_A_SITTING: u32 = 1_000;

/// The `NAME` of every scene in the source.
fn all_scenes() -> BTreeSet<String> {
    let files = fixtures::files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/scenes"));
    let sources = files.iter().filter(|file| !file.to_str().unwrap().contains("tests"));
    let names = sources.flat_map(|file| {
        let text = fs::read_to_string(file).unwrap();
        let starts = text.split("const NAME: &'static str = \"").skip(1);
        let names = starts.map(|rest| rest.split('"').next().unwrap().to_owned());
        // Documents have a `NAME` too, in lower case.
        names.filter(|name| name.starts_with(char::is_uppercase)).collect::<Vec<_>>()
    });
    names.collect()
}

/// Leaves by one device alone, however the monkey has left things.
fn find_the_way_home(driver: &mut Driver, device: u32) {
    for _ in 0..60 {
        let ways_out = ["pause-leave", "abandon-yes", "pause-abandon"].map(|id| driver.say(id));
        let texts = driver.wait(1.0).texts();
        let is_asking = matches!(driver.scene(), "Pause" | "Ask");
        match ways_out.iter().find(|way| is_asking && texts.contains(way)) {
            _ if driver.scene() == "MainMenu" => return,
            Some(way) => driver.click_on(way),
            None if device == 0 => driver.pad(0, PadButton::B),
            None => driver.press(Key::Back),
        };
    }
    panic!("a dead end in {}: {:?}", driver.scene(), driver.texts());
}

/// Continues a recorded game from near its end, or on a second pass from a trader: a monkey
/// seldom gets that far alone.
fn near_an_end(number: usize, language: Language) -> Driver {
    let folder = fixtures::copy("format-1");
    let games = fixtures::files(&folder.path().join("games"));
    let game = fs::read(&games[number % games.len()]).unwrap();
    let mut game: Value = serde_json::from_slice(&game).unwrap();
    let last_duel = game["duels"].as_array().map_or(0, |duels| duels.len() - 1);
    for list in [&format!("/duels/{last_duel}/turns"), "/rounds", "/watches", "/moves"] {
        if let Some(Value::Array(moves)) = game.pointer_mut(list) {
            let at_a_trader = moves.iter().position(|it| it == "move_on");
            let cut = at_a_trader.filter(|_| number >= games.len());
            moves.truncate(cut.unwrap_or(moves.len().saturating_sub(2).max(1)));
        }
    }
    let mode: ModeId = serde_json::from_value(game["mode"].clone()).unwrap();
    fs::write(folder.path().join(format!("saves/{}.json", mode.id())), game.to_string()).unwrap();
    let mut driver = Driver::in_folder(folder, language, number as u64);
    driver.go(ModeScenes::of(mode).resume);
    driver
}

/// Returns the scenes that it met, and any texts that didn't fit.
fn sit(seed: u64) -> BTreeSet<String> {
    let mut monkey = Monkey::new(seed, [4, 25, 90][seed as usize % 3]);
    let language = Language::ALL[monkey.chance.below(2) as usize];
    let mut driver = Driver::new(language, seed);
    let mut seen = BTreeSet::new();
    match seed % 5 {
        4 => driver = near_an_end(seed as usize / 5, language),
        3 if seed % 2 == 1 => {
            let game = adventure::tests::rare_moment(seed as usize / 10);
            driver.go(|cx| Screens::show(Session::begin(game, cx), cx));
        }
        mode => _ = driver.digit(1).digit(1 + mode as u8),
    }
    for input in 0..INPUTS_A_SITTING {
        monkey.poke(&mut driver);
        if !driver.stack.is_running() || monkey.chance.below(700) == 0 {
            driver = driver.restart();
            driver.press(Key::Function(3));
            assert_eq!(driver.cx().store.poll(), [], "seed {seed}");
        }
        seen.insert(driver.scene().to_owned());
        if driver.stack.is_replaying() {
            seen.insert("Transport".into());
        }
        let frame = driver.frame();
        assert_eq!(audit::missing_pictures(&frame).next(), None, "seed {seed}, input {input}");
        let cut = frame.texts.iter().find(|(_, is_cut)| *is_cut);
        seen.extend(cut.map(|(text, _)| format!("{text:?} is cut in {}", driver.scene())));
        if monkey.chance.below(500) == 0 {
            let size = (monkey.chance.between(1, 1400), monkey.chance.between(1, 800));
            Camera::with(|camera| assert_eq!(camera.paint(&frame, size).width, size.0 as usize));
        }
    }
    find_the_way_home(&mut driver, monkey.chance.below(2));
    seen
}

/// `MONKEY_SEED` moves it on to other seeds.
#[test]
fn a_monkey_reaches_every_scene_and_meets_no_panic_or_dead_end() {
    let first: u64 = std::env::var("MONKEY_SEED").map_or(0, |seed| seed.parse().unwrap());
    let seen: BTreeSet<_> = thread::scope(|scope| {
        let halves = [0, 1].map(|half| {
            let seeds = (first + half..first + SITTINGS).step_by(2);
            scope.spawn(|| seeds.flat_map(sit).collect::<Vec<_>>())
        });
        halves.into_iter().flat_map(|half| half.join().unwrap()).collect()
    });
    assert_eq!(all_scenes().difference(&seen).collect::<Vec<_>>(), [""; 0], "never reached");
    assert_eq!(seen.difference(&all_scenes()).collect::<Vec<_>>(), [""; 0]);
}
