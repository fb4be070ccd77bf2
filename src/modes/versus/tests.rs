use super::*;
use crate::game::{AnyMode, Game};
use crate::i18n::Language;
use crate::store::GameFile;

fn both(game: &mut Game<Versus>, commands: [Command; 2]) {
    for (seat, command) in commands.into_iter().enumerate() {
        game.choose(game.question(), seat, command).unwrap();
    }
    game.advance().unwrap().unwrap();
}

#[test]
fn a_match_ends_once_a_side_has_most_of_its_duels() {
    let texts = Texts::embedded(Language::English);
    for (best_of, winners, wins) in
        [(BestOf::Three, &[1, 0, 1][..], [1, 2]), (BestOf::Five, &[0, 0, 1, 0], [3, 1])]
    {
        let set_up = SetUp { names: Some(["Ana".into(), "Ana".into()]), best_of };
        let mut game = Game::<Versus>::start(set_up, 1, 1, &texts).unwrap();
        for &winner in winners {
            both(&mut game, [Class::Mage; 2].map(Command::Class));
            while game.view(0).fighting().is_some() {
                both(&mut game, Throws::won_by(Side::BOTH[winner]).0.map(Command::Throw));
                game = Game::open(&game.file(), &texts).unwrap();
            }
        }
        assert!(game.is_over() && game.asked().is_empty());
        assert_eq!((game.view(0).wins, game.view(0).names[1].as_str()), (wins, "Ana 2"));
    }
}

#[test]
fn a_forbidden_move_names_its_place_in_either_form_of_file() {
    let texts = Texts::embedded(Language::English);
    let fault = |keys: &str| {
        let file = GameFile::from_text(&format!(r#"{{"format": 1, {keys}}}"#)).unwrap();
        (AnyMode::of::<Versus>().state_of)(&file, &texts).unwrap_err().sentence(&texts)
    };
    let duel = r#"{"classes": ["mage", "mage"]}"#;
    let unfinished = fault(&format!(r#""mode": "versus", "duels": [{duel}, {duel}]"#));
    assert_eq!(unfinished, "duels[1]: the duel before it is not finished");
    let turn = r#"{"player": "rock", "rival": "rock", "roll": 100}"#;
    let nested = format!(r#"{{"duels": [{{"classes": ["mage", "mage"], "turns": [{turn}]}}]}}"#);
    let old = fault(&format!(r#""mode": "arena", "duels": [], "versus": {nested}"#));
    assert!(old.starts_with("versus.duels[0].turns[0]: "), "{old}");
    assert!(fault(r#""mode": "versus", "best_of": 4"#).contains("3, 5"));
}
