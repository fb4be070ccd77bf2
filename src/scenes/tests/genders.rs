//! In Portuguese, what is said of a character agrees with her or him.

use serde_json::json;

use crate::duel::Class;
use crate::duel::rival::{Gender, RIVALS};
use crate::duel::words as arena;
use crate::i18n::{Language, Texts};
use crate::modes::adventure::cast::rival_of;
use crate::modes::adventure::rules::{Guardian, Place};
use crate::modes::adventure::tests::first_where;
use crate::modes::adventure::words as adventure;
use crate::store::GameFile;

const WOMEN: [(&str, &str); 7] = [
    ("sisa", "Guerreira"),
    ("chaska", "Guerreira"),
    ("wayra", "Arqueira"),
    ("tuta", "Arqueira"),
    ("nina", "Maga"),
    ("phuyu", "Maga"),
    ("quilla", "Maga"),
];

fn label(id: &str, class: Class) -> &'static str {
    let hers = WOMEN.iter().find(|(woman, _)| *woman == id).map(|(_, label)| *label);
    hers.unwrap_or(["Guerreiro", "Arqueiro", "Mago"][class as usize])
}

#[test]
fn a_told_run_gives_each_rival_s_class_in_the_right_gender() {
    let texts = Texts::embedded(Language::Portuguese);
    for rival in RIVALS.of(1) {
        let duels = json!([{"rival": rival.class.id(), "who": rival.id, "turns": []}]);
        let file = json!({"format": 1, "mode": "arena", "class": "mage", "duels": duels});
        let story = GameFile::from_text(&file.to_string()).unwrap().replay(&texts).unwrap().story;
        let named = format!("{} ({},", arena::name(&texts, rival), label(rival.id, rival.class));
        assert!(story[0].contains(&named), "{}", story[0]);
    }
}

#[test]
fn a_stop_is_worded_for_whoever_waits_there() {
    let texts = Texts::embedded(Language::Portuguese);
    let run = first_where(|_| true);
    let duel = |class| (1..=5).map(move |rank| Place::Duel { class, rank, gems: 1, prize: None });
    for place in Class::ALL
        .into_iter()
        .flat_map(duel)
        .chain(Guardian::all(1).into_iter().map(Place::Guardian))
    {
        let rival = rival_of(run.journey().foe_at(0, place).unwrap().0);
        let (title, stakes) = adventure::stop(&texts, run.journey(), 0, place);
        assert!(stakes.starts_with(label(rival.id, rival.class)), "{title}: {stakes}");
        assert_eq!(title.starts_with("Guardiã:"), rival.id == "quilla", "{title}");
        let wrong = if rival.gender == Gender::Female { "do rival" } else { "da rival" };
        assert!(!stakes.contains(wrong), "{title}: {stakes}");
    }
}
