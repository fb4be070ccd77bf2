//! Files as people might write them.

use serde_json::{Value, json};

use super::Rescue;
use crate::game::AnyMode;
use crate::i18n::{Language, Texts};
use crate::store::GameFile;

#[derive(Debug)]
struct Replay {
    story: Vec<String>,
    state: Value,
}

fn replay(dog: bool, rest: &str, language: Language) -> Result<Replay, String> {
    let text = format!(r#"{{"format": 1, "mode": "rescue", "dog": {dog}, {rest}}}"#);
    let (texts, mode, mut story) = (Texts::embedded(language), AnyMode::of::<Rescue>(), Vec::new());
    let state = GameFile::from_text(&text).and_then(|file| {
        (mode.tell)(&file, &texts, &mut |line| story.push(line))?;
        (mode.state_of)(&file, &texts)
    });
    Ok(Replay { story, state: state.map_err(|fault| fault.sentence(&texts))? })
}

/// `"kp:wait k"` is two watches: each has the initials of who is awake, and perhaps an action.
fn watches(short: &str) -> String {
    let watch = |word: &str| {
        let (initials, action) = word.split_once(':').map_or((word, None), |(a, b)| (a, Some(b)));
        let names = ["knight", "archer", "prisoner"].into_iter();
        let awake: Vec<_> = names.filter(|name| initials.contains(&name[..1])).collect();
        json!({"awake": awake, "action": action})
    };
    format!(r#""watches": {}"#, short.split_whitespace().map(watch).collect::<Value>())
}

fn state(dog: bool, short: &str) -> Value {
    replay(dog, &watches(short), Language::English).unwrap().state
}

fn going(can: &[&str]) -> Value {
    json!({"over": false, "rescued": false, "can": can})
}

#[test]
fn the_shortest_file_is_told_with_can_and_cant() {
    let rest = r#""watches": [{"awake": ["knight"], "action": "wait"},
                              {"awake": ["knight", "prisoner"]}]"#;
    let told = replay(false, rest, Language::English).unwrap();
    assert_eq!(told.state, going(&["spy", "signal_prisoner"]));
    let story = [
        "A night of 12 watches. Annalyn comes alone.",
        "Watch 1. Awake: the knight. Annalyn waits.",
        "Watch 2. Awake: the knight and the prisoner.",
        "  Annalyn can't make a fast attack: the knight is awake.",
        "  Annalyn can spy.",
        "  Annalyn can signal the prisoner.",
        "  Annalyn can't free the prisoner: the knight is awake.",
    ];
    assert_eq!(told.story, story);
    assert_eq!(
        replay(false, rest, Language::Portuguese).unwrap().story[4],
        "  Annalyn pode espionar."
    );
}

#[test]
fn can_follows_the_four_rules_whatever_uses_are_left() {
    assert_eq!(state(false, "-"), going(&["fast_attack"]));
    assert_eq!(state(true, "-"), going(&["fast_attack", "free_prisoner"]));
    assert_eq!(
        state(false, "k:spy k:spy kp:signal_prisoner kp a"),
        going(&["spy", "signal_prisoner"])
    );
}

#[test]
fn a_file_may_stop_anywhere() {
    for short in ["", "k:wait", "-:fast_attack"] {
        assert_eq!(state(false, short), going(&[]), "{short}");
    }
    let in_a_duel =
        r#""watches": [{"awake": [], "action": "fast_attack", "turns": []}, {"awake": []}]"#;
    assert_eq!(replay(false, in_a_duel, Language::English).unwrap().state, going(&[]));
}

#[test]
fn a_night_ends_in_a_rescue_or_at_dawn() {
    let over = |rescued| json!({"over": true, "rescued": rescued, "can": []});
    assert_eq!(state(false, "kp:signal_prisoner -:free_prisoner k"), over(true));
    assert_eq!(state(false, "a:fast_attack kp:free_prisoner"), over(true));
    assert_eq!(state(false, &"k:wait ".repeat(12)), over(false));
    let lost = vec![json!({"player": "rock", "rival": "paper"}); 6];
    let duel = json!([{"awake": [], "action": "fast_attack", "turns": lost}]);
    let told = replay(false, &format!(r#""watches": {duel}"#), Language::Portuguese).unwrap();
    assert_eq!(told.state, over(false));
}

#[test]
fn a_forbidden_move_names_its_place_and_its_cause() {
    let stray = r#""watches": [{"awake": [], "turns": [{"player": "rock", "rival": "rock"}]}]"#;
    let roll = r#""watches": [{"awake": [], "action": "fast_attack",
                               "turns": [{"player": "rock", "rival": "rock", "roll": 100}]}]"#;
    let cases = [
        (watches("k:wait -:spy"), "watches[1].action: Annalyn can't spy: everyone is asleep"),
        (
            watches("k:spy k:spy k:spy"),
            "watches[2].action: Annalyn can't spy: no uses are left tonight",
        ),
        (watches("p:free_prisoner k:wait"), "watches[1].action: the night is already over"),
        (watches(&"k:wait ".repeat(13)), "watches[12].action: the night is already over"),
        (watches("k k:wait"), "watches[1].action: an earlier watch has no action yet"),
        (stray.into(), "watches[0].turns[0]: no duel is under way"),
        (roll.into(), "watches[0].turns[0]: a roll is 0 to 99, not 100"),
        (r#""terms": {"watches": 0}, "watches": []"#.into(), "terms.watches: must be from 4 to 16"),
        (
            r#""earlier": [{"dog": true, "watches": []}], "watches": []"#.into(),
            "earlier[0]: a streak goes on only after a rescue",
        ),
    ];
    for (rest, expected) in cases {
        assert_eq!(replay(false, &rest, Language::English).unwrap_err(), expected);
        assert_ne!(replay(false, &rest, Language::Portuguese).unwrap_err(), expected);
    }
    let unknown = replay(false, &watches("k:dance"), Language::English).unwrap_err();
    assert!(
        unknown.contains("watches[0].action: \"dance\" is not one of: fast_attack"),
        "{unknown}"
    );
}

#[test]
fn a_puzzle_needs_only_its_id_and_is_told_with_its_clocks() {
    let puzzle = |short| format!(r#""ruleset": 2, "night": "puzzle-1", {}"#, watches(short));
    let told = replay(false, &puzzle("a:wait"), Language::English).unwrap();
    assert_eq!(told.state, going(&["spy", "signal_prisoner"]));
    for line in ["  Knight: 3 awake, 2 asleep.", "  Signal prisoner: Knight falls asleep."] {
        assert!(told.story.contains(&line.to_owned()), "{:?}", told.story);
    }
    let won =
        replay(false, &puzzle("a:wait kp:signal_prisoner p:free_prisoner"), Language::English);
    assert_eq!(won.unwrap().state, json!({"over": true, "rescued": true, "can": []}));
}

#[test]
fn a_clock_that_cannot_run_is_refused() {
    for (left, awake, place) in [(0, 1, "left"), (1, 0, "awake"), (1, 200, "awake")] {
        let clock = json!({"awake": awake, "asleep": 0, "is_awake": true, "left": left});
        let terms = json!({"puzzle": {"par": 1, "clocks": [clock, clock, clock], "effects": []}});
        let rest = format!(r#""terms": {terms}, "watches": []"#);
        let expected = format!("terms.puzzle.clocks.{place}: must be from 1 to 6");
        assert_eq!(replay(false, &rest, Language::English).unwrap_err(), expected);
    }
}
