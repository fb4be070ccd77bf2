use serde_json::{Value, json};

use super::*;
use crate::game::AnyMode;
use crate::json::Fault;

#[derive(Debug)]
struct Replay {
    state: Value,
    story: Vec<String>,
}

fn replay(language: Language, class: &str, duels: Value) -> Result<Replay, Fault> {
    let text = json!({"format": 1, "mode": "arena", "class": class, "duels": duels}).to_string();
    let (file, texts) = (GameFile::from_text(&text)?, Texts::embedded(language));
    let (mode, mut story) = (AnyMode::of::<Arena>(), Vec::new());
    (mode.tell)(&file, &texts, &mut |line| story.push(line))?;
    Ok(Replay { state: (mode.state_of)(&file, &texts)?, story })
}

fn duel(rival: &str, won: bool, turns: usize) -> Value {
    let turn = json!({"player": if won { "paper" } else { "scissors" }, "rival": "rock"});
    json!({"rival": rival, "turns": vec![turn; turns]})
}

#[test]
fn the_documented_file_gives_the_documented_state_and_story() {
    let duels = json!([{"rival": "warrior", "turns": [
        {"player": "rock", "rival": "paper", "roll": 50},
        {"player": "rock", "rival": "scissors", "roll": 29}]}]);
    let told = replay(Language::ALL[0], "archer", duels).unwrap();
    let state = r#"{"score":0,"wins":0,"over":false,"player":{"hp":600,"max_hp":600},"rival":{"hp":500,"max_hp":700}}"#;
    assert_eq!(told.state.to_string(), state);
    let story = [
        "Duel 1: Player (Archer, 600/600 HP) against Rival (Warrior, 700/700 HP).",
        "  1. Rock against Paper. Rival attacks. Player takes 100 damage. HP: 500/600 and 700/700.",
        "  2. Rock against Scissors. Player attacks. Double damage! Rival takes 200 damage. \
         Player recovers 100 HP. HP: 600/600 and 500/700.",
        "The run goes on, with 0 wins and 0 points.",
    ];
    assert_eq!(told.story, story);
}

#[test]
fn the_state_includes_the_reward_and_may_have_no_rival() {
    for language in Language::ALL {
        let state = replay(language, "warrior", json!([duel("mage", true, 3)])).unwrap().state;
        assert_eq!(state["player"], json!({"hp": 800, "max_hp": 800}));
        assert_eq!((&state["score"], &state["rival"]["hp"]), (&json!(100), &json!(0)));
        assert_eq!(replay(language, "mage", json!([])).unwrap().state["rival"], Value::Null);
    }
}

#[test]
fn an_absent_roll_fires_nothing_and_a_winning_rival_takes_no_reward() {
    let state =
        replay(Language::ALL[1], "warrior", json!([duel("archer", false, 7)])).unwrap().state;
    assert_eq!(
        (&state["over"], &state["rival"]),
        (&json!(true), &json!({"hp": 600, "max_hp": 600}))
    );
}

#[test]
fn forbidden_moves_are_named_by_place() {
    let bad_roll =
        json!({"rival": "mage", "turns": [{"player": "rock", "rival": "rock", "roll": 100}]});
    for (duels, expected) in [
        (json!([duel("mage", true, 6)]), "duels[0].turns[5]: this duel is already over"),
        (json!([duel("mage", false, 6)]), "duels[0].turns[5]: the run is already over"),
        (
            json!([duel("mage", false, 5), duel("mage", true, 0)]),
            "duels[1]: the run is already over",
        ),
        (json!(vec![duel("mage", true, 5); 11]), "duels[10]: the run is already over"),
        (
            json!(vec![duel("mage", true, 4); 2]),
            "duels[1]: the duel before this one is not finished",
        ),
        (json!([bad_roll]), "duels[0].turns[0]: a roll is 0 to 99, not 100"),
    ] {
        let [english, portuguese] = Language::ALL.map(|language| {
            replay(language, "mage", duels.clone())
                .unwrap_err()
                .sentence(&Texts::embedded(language))
        });
        assert_eq!(english, expected);
        assert_ne!(portuguese, expected);
    }
}

#[test]
fn an_unknown_rival_is_told_without_a_name() {
    for (who, name) in [("rumi", "Rumi"), ("nina", "Rival"), ("someone-new", "Rival")] {
        let told = replay(Language::ALL[0], "mage", json!([{"rival": "warrior", "who": who}]));
        assert!(told.unwrap().story[0].contains(&format!("against {name} (")));
    }
}
