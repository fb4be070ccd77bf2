use serde_json::{Value, json};

use crate::game::AnyMode;
use crate::i18n::{Language, Texts};
use crate::modes::cave::Cave;
use crate::store::GameFile;

const FULL: &str = r#""cycles": 5, "hazards": 5, "lost_treasure": true"#;
const BASIC: &str = r#""cycles": 1, "hazards": 1, "lost_treasure": false"#;

fn replay_in(language: Language, rules: &str, rounds: &str) -> Result<Value, String> {
    let text = format!(
        r#"{{"format": 1, "mode": "cave", "players": ["Ana", "Rui"],
            "rules": {{{rules}}}, "rounds": [{rounds}]}}"#
    );
    let texts = Texts::embedded(language);
    let state =
        GameFile::from_text(&text).and_then(|file| (AnyMode::of::<Cave>().state_of)(&file, &texts));
    state.map_err(|fault| fault.sentence(&texts))
}

fn replay(rules: &str, rounds: &str) -> Result<Value, String> {
    replay_in(Language::English, rules, rounds)
}

fn board_game(scoring: &str) -> String {
    format!(r#"{FULL}, "deck": "board_game", "scoring": "{scoring}""#)
}

#[test]
fn the_documented_file_reaches_the_documented_state() {
    let rounds =
        r#"{"card": 7}, {"card": "snakes", "leave": []}, {"card": "lost_treasure", "leave": [0]}"#;
    let state = json!({"cycle": 1, "over": false, "path": 0, "lost_treasures": 0, "winners": [],
        "players": [{"name": "Ana", "inside": false, "carried": 0, "banked": 9},
                    {"name": "Rui", "inside": true, "carried": 3, "banked": 0}]});
    assert_eq!(replay(FULL, rounds), Ok(state));
}

#[test]
fn after_the_last_cycle_nobody_is_inside_and_the_path_is_empty() {
    let rounds =
        r#"{"card": 7, "leave": [1]}, {"card": "rockslide"}, {"card": "rockslide", "leave": []}"#;
    let state = json!({"cycle": 1, "over": true, "path": 0, "lost_treasures": 0, "winners": [1],
        "players": [{"name": "Ana", "inside": false, "carried": 0, "banked": 0},
                    {"name": "Rui", "inside": false, "carried": 0, "banked": 4}]});
    assert_eq!(replay(BASIC, rounds), Ok(state));
}

#[test]
fn a_printed_lost_treasure_bears_its_value() {
    let rounds = r#"{"card": 17, "leave": [1, 0]}, {"card": "lost_treasure", "value": 7, "leave": [1]},
        {"card": "lost_treasure", "value": 5}"#;
    let state = replay(&board_game("printed"), rounds).unwrap();
    assert_eq!((&state["players"][1]["banked"], &state["lost_treasures"]), (&json!(15), &json!(1)));
}

#[test]
fn forbidden_moves_name_their_place_and_cause() {
    let (printed, lone_scoring) =
        (board_game("printed"), format!(r#"{FULL}, "scoring": "classic""#));
    let short_board_game = printed.replace(r#""cycles": 5"#, r#""cycles": 1"#);
    let cases = [
        (BASIC, r#"{"card": 16}"#, "rounds[0].card: these rules have no such card: 16 gems"),
        (BASIC, r#"{"card": "fire"}"#, "rounds[0].card: these rules have no such card: Fire"),
        (BASIC, r#"{"card": "bats"}"#, r#"rounds[0].card: "bats" is not one of: lost_treasure"#),
        (BASIC, r#"{"card": 1, "leave": [0, 1]}, {"card": 1}"#, "rounds[1].card: the game is"),
        (FULL, r#"{"card": 1, "leave": [256]}"#, "rounds[0].leave: seat 256 is not inside"),
        (FULL, r#"{"card": 1, "leave": [1, 1]}"#, "rounds[0].leave: seat 1 is listed twice"),
        (FULL, r#"{"card": "fire"}, {"card": "fire", "leave": [0]}"#, "rounds[1].leave: this card"),
        (&printed, r#"{"card": 17}, {"card": 17}"#, "rounds[1].card: this card is not left"),
        (&printed, r#"{"card": "lost_treasure"}"#, "rounds[0].card: under printed scoring"),
        (&lone_scoring, "", "rules: the board-game deck"),
        (&short_board_game, "", "rules: the board-game deck"),
        (r#""cycles": 3"#, "", r#"rules.cycles: "3" is not one of: 1, 5"#),
    ];
    for (rules, rounds, expected) in cases {
        let fault = replay(rules, rounds).unwrap_err();
        assert!(fault.contains(expected), "{fault}");
        assert_ne!(replay_in(Language::Portuguese, rules, rounds).unwrap_err(), fault);
    }
}
