//! A card, a foe, a charm and an encounter are added through `--assets` alone, and played through `play`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const PICTURE: &[u8] = include_bytes!("../assets/sprites/charms/thorn.png");

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// A folder of assets, and the ruleset that it adds to.
struct Mod(TempDir, u32);

fn mod_of(ruleset: u32, kind: &str, entry: Value, texts: &str, picture: &str) -> Mod {
    let folder = folder_with(&[
        (&format!("rules/{ruleset}/{kind}/mine.json"), json!([entry]).to_string().as_bytes()),
        ("texts/en/mine.ftl", texts.as_bytes()),
        ("texts/pt-BR/mine.ftl", texts.as_bytes()),
        (&format!("sprites/{picture}.png"), PICTURE),
    ]);
    Mod(folder, ruleset)
}

fn play_command(Mod(folder, ruleset): &Mod, seed: u64) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ptp-rpg"));
    command.args(["play", "adventure", "--advise", "--lang=en", "--set-up"]);
    command.arg(json!({"ruleset": ruleset}).to_string());
    command.arg(format!("--seed={seed}")).arg("--assets").arg(folder.path());
    command
}

/// Follows the advice until a question is `wanted`, gives `answer`, and returns both questions.
fn answer_when(assets: &Mod, wanted: impl Fn(&Value) -> bool, answer: Value) -> [Value; 2] {
    let in_game = |seed| {
        let mut command = play_command(assets, seed);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
        let read = |line: std::io::Result<String>| serde_json::from_str(&line.unwrap()).unwrap();
        let mut questions = BufReader::new(output).lines().map(read);
        let mut found = None;
        while let Some(question) = questions.next().filter(|it: &Value| it["legal"].is_array()) {
            let is_wanted = wanted(&question);
            writeln!(input, "{}", if is_wanted { &answer } else { &question["advice"] }).unwrap();
            if is_wanted {
                found = Some([question, questions.next().unwrap()]);
                break;
            }
        }
        drop(input);
        questions.for_each(drop);
        assert!(game.wait().unwrap().success());
        found
    };
    (0..60).find_map(in_game).expect("it never came up")
}

fn acorn() -> Value {
    json!({"id": "acorn", "price": 9, "bonuses": [{"to": "healing_per_stop", "amount": 70}]})
}

const ACORN_TEXTS: &str =
    "adventure-charm-acorn-name = Lucky Acorn\nadventure-charm-acorn = Heals { $amount }.\n";

/// Chooses this when it first can, and returns the next question.
fn after_choosing(assets: &Mod, command: Value) -> Value {
    let is_offered = |question: &Value| question["legal"].as_array().unwrap().contains(&command);
    let [_, after] = answer_when(assets, is_offered, command.clone());
    after
}

#[test]
fn a_new_charm_is_offered_and_taken() {
    for ruleset in [1, 2] {
        let assets = mod_of(ruleset, "charms", acorn(), ACORN_TEXTS, "charms/acorn");
        let after = after_choosing(&assets, json!({"take": "acorn"}));
        assert!(after["view"]["charms"].as_array().unwrap().contains(&json!("acorn")));
        assert!(after["told"].to_string().contains("Lucky Acorn"), "{after}");
    }
}

fn conker(effect: Value) -> Value {
    json!({"id": "conker", "throw": "rock", "rarity": "common", "worth": 900, "always": [effect]})
}

const CONKER_TEXTS: &str = "card-conker-name = Conker\n";

#[test]
fn a_new_card_is_offered_drawn_and_played() {
    let entry = conker(json!({"do": "gems", "n": [37, 38]}));
    let assets = mod_of(2, "cards", entry, CONKER_TEXTS, "deck/conker");
    let after = after_choosing(&assets, json!({"card": "conker"}));
    assert!(after["view"]["deck"].to_string().contains("conker"));
    let is_first = |question: &Value| {
        let first = &question["view"]["duel"]["hand"][0];
        first["id"] == "conker" && first["playable"] == true
    };
    let [_, after] = answer_when(&assets, is_first, json!({"play": 0}));
    let told = after["told"].to_string();
    assert!(told.contains("Conker") && told.contains("Annalyn gains 3"), "{told}");
}

fn goose(look: &str) -> Value {
    let honk = |throw| json!({"id": "honk", "throw": throw, "always": [{"do": "sting", "n": 37}]});
    let phases = [json!({"cards": [honk("rock"), honk("paper")]})];
    json!({"id": "goose", "look": look, "rank": "duel", "region": 0, "hp": 300, "phases": phases})
}

const GOOSE_TEXTS: &str = "foe-goose-name = Goose\nfoe-goose-greeting = Honk.\n\
                           foe-goose-beaten = Honk?\nfoe-card-honk-name = Honk\n";

#[test]
fn a_new_foe_is_met_and_plays_its_own_card() {
    let assets = mod_of(2, "foes", goose("condor"), GOOSE_TEXTS, "foe-cards/honk");
    let is_met = |question: &Value| question["view"]["duel"]["foe"]["id"] == "goose";
    let [before, after] = answer_when(&assets, is_met, json!({"play": 0}));
    assert!(before["told"].to_string().contains("Goose"), "{before}");
    let told = after["told"].to_string();
    assert!(told.contains("Honk") && told.contains("Annalyn loses 37 HP"), "{told}");
}

#[test]
fn a_new_encounter_is_met_and_pays_what_it_says() {
    let entry = json!({"id": "well", "choices": [{"id": "fish", "lucky": [{"gems": 37}]}]});
    let texts = "adventure-encounter-well-name = A Well\nadventure-encounter-well = It is deep.\n\
                 adventure-well-fish = Fish\nadventure-well-fish-done = Wishes, second-hand.\n";
    for ruleset in [1, 2] {
        let assets = mod_of(ruleset, "encounters", entry.clone(), texts, "wayside/well");
        let is_met = |question: &Value| question["view"]["encounter"]["id"] == "well";
        let [before, after] = answer_when(&assets, is_met, json!({"pick": 0}));
        assert_eq!(after["view"]["gems"], before["view"]["gems"].as_u64().unwrap() + 37);
        assert!(after["told"].to_string().contains("Wishes, second-hand."), "{after}");
    }
}

#[test]
fn bad_content_is_refused_with_its_file_and_place() {
    let trap = json!({"id": "toll", "choices": [{"id": "pay", "lucky": [{"gems": -5}]}]});
    let unknown = json!({"id": "inn", "choices": [{"id": "sip", "lucky": [{"potion": "ale"}]}]});
    let [plain, cursed] =
        [json!("heal"), json!({"curse": "mud"})].map(|it| conker(json!({"do": it})));
    for (kind, entry, texts, picture, cause) in [
        ("charms", acorn(), ACORN_TEXTS, "charms/oak", "sprites/charms/acorn.png"),
        ("encounters", trap, "", "wayside/toll", "cost nothing"),
        ("encounters", unknown, "", "wayside/inn", "choices[0].lucky[0]"),
        ("cards", plain.clone(), CONKER_TEXTS, "deck/nut", "sprites/deck/conker.png"),
        ("cards", plain, "", "deck/conker", "card-conker-name"),
        ("cards", cursed, CONKER_TEXTS, "deck/conker", "mud"),
        ("foes", goose("swan"), GOOSE_TEXTS, "foe-cards/honk", "sprites/fighters/swan"),
    ] {
        let ended = play_command(&mod_of(2, kind, entry, texts, picture), 0).output().unwrap();
        let message = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(1));
        assert!(message.contains("mine.json") && message.contains(cause), "{message}");
    }
}
