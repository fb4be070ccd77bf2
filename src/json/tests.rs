use serde::Deserialize;
use serde_json::value::RawValue;

use crate::i18n::{Language, Texts};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sample {
    raw: Option<Box<RawValue>>,
    roll: u8,
    seed: u64,
    dog: bool,
    names: [String; 2],
    moves: Vec<Move>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(dead_code)]
enum Move {
    Wait,
    Pick { option: i32 },
}

#[test]
fn every_wrong_value_is_told_in_plain_words_in_both_languages() {
    let cases = [
        (
            r#""raw": [{}], "roll": 256"#,
            "roll: found 256, but expected a whole number from 0 to 255",
        ),
        (r#""seed": -1"#, "seed: found -1, but expected a whole number, 0 or more"),
        (r#""seed": "7""#, r#"seed: found "7", but expected a whole number, 0 or more"#),
        (r#""dog": null"#, "dog: found null, but expected true or false"),
        (r#""dog": true, "dog": true"#, r#""dog" stands twice"#),
        (r#""names": ["a"]"#, "names: found a list of 1, but expected a list of 2"),
        (r#""names": ["a", "b", "c"]"#, "names: found a list of 3, but expected a list of 2"),
        (r#""names": ["\n", {}]"#, "names[1]: found an object, but expected a text in quotes"),
        (r#""moves": 1.5"#, "moves: found 1.5, but expected a list"),
        (r#""moves": ["wait", 7]"#, "moves[1]: this should be a word in quotes"),
        (r#""moves": ["run"]"#, r#"moves[0]: "run" is not one of: wait, pick"#),
        (r#""moves": ["pick"]"#, "moves[0].pick: found a text in quotes, but expected an object"),
        (r#""moves": [{"pick": []}]"#, "moves[0].pick: found a list, but expected an object"),
        (r#""moves": [{"pick": {}}]"#, r#"moves[0].pick: "option" is missing"#),
        (r#""cat": 1"#, r#"cat: "cat" is not one of: raw, roll, seed, dog, names, moves"#),
        (r#""dog": true,"#, "this is not valid JSON (trailing comma)"),
    ];
    let [english, portuguese] = Language::ALL.map(Texts::embedded);
    for (entries, expected) in cases {
        let mut fault = super::parse::<Sample>(&format!("{{\n{entries}}}")).unwrap_err();
        assert_eq!(fault.position.take().map(|(line, _)| line), Some(2), "{entries}");
        assert_eq!(fault.sentence(&english), expected);
        assert!(!fault.sentence(&portuguese).contains("expected"), "{entries}");
    }
}
