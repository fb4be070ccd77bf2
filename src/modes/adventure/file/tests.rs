use serde_json::{Value, json};

use super::*;
use crate::game::AnyMode;
use crate::game::chance::{Chance, Stream};
use crate::i18n::Language;
use crate::modes::adventure::Adventure;
use crate::modes::adventure::rules::Ending;
use crate::modes::adventure::tests::{Run, first_where};
use crate::store::GameFile;

fn won() -> (Run, Value) {
    let run = first_where(|it| {
        it.journey().ending() == Some(Ending::Dog) && !it.journey().ruins().is_empty()
    });
    let json = serde_json::from_str(run.file().text()).unwrap();
    (run, json)
}

/// The story, and the state reached.
fn replay(json: &Value, texts: &Texts) -> Result<(Vec<String>, Value), Fault> {
    let (mode, file) = (AnyMode::of::<Adventure>(), GameFile::from_text(&json.to_string())?);
    let mut story = Vec::new();
    (mode.tell)(&file, texts, &mut |line| story.push(line))?;
    Ok((story, (mode.state_of)(&file, texts)?))
}

#[test]
fn a_file_is_told_in_both_languages_and_reaches_the_same_state() {
    let (adventure, json) = won();
    for language in Language::ALL {
        let texts = Texts::embedded(language);
        let (story, state) = replay(&json, &texts).unwrap();
        assert_eq!((&state["ending"], &state["steps"]), (&json!("dog"), &json!(18)));
        assert_eq!(state["score"], adventure.journey().score().total());
        assert_eq!(story.iter().filter(|line| !line.starts_with(' ')).count(), 18 + 2);
        assert!(story.last().unwrap().contains(&words::ending(&texts, Ending::Dog).0));
        assert!(!story.concat().contains(['*', '{']));
    }
}

#[test]
fn what_the_rules_forbid_is_refused_with_its_place() {
    let ((_, json), texts) = (won(), Texts::embedded(Language::English));
    for (pointer, value, path) in [
        ("/map/steps", json!([]), "map.steps"),
        ("/map/steps/3", json!([]), "map.steps[3]"),
        ("/map/steps/0/0/next", json!([3]), "map.steps[0][0].next"),
        ("/map/steps/0/0/place", json!("camp"), "map.steps[0][0].place"),
        ("/map/steps/0/0/place/duel/rank", json!(0), "map.steps[0][0].place"),
        ("/map/charms", json!(["drum", "drum"]), "map.charms[1]"),
        ("/map/charms", json!(["wand"]), "map.charms[0]"),
        ("/moves/0", json!({"go": 0}), "moves[0]"),
        ("/moves/1", json!({"go": 3}), "moves[1]"),
        ("/seed", json!("U"), "seed"),
    ] {
        let mut changed = json.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        assert_eq!(replay(&changed, &texts).err().unwrap().path, path);
    }
}

#[test]
fn no_reshuffling_of_a_file_panics() {
    let ((_, json), texts) = (won(), Texts::embedded(Language::English));
    let mut refused = 0;
    for round in 0..300 {
        let (mut file, mut chance) = (json.clone(), Chance::at(1, Stream::Effects, round));
        let moves = file["moves"].as_array_mut().unwrap();
        let [to, from] = [(); 2].map(|()| chance.below(moves.len() as u32) as usize);
        moves[to] = moves[from].clone();
        refused += usize::from(replay(&file, &texts).is_err());
    }
    assert!((100..300).contains(&refused), "{refused}");
}
