use super::*;

#[test]
fn opening_writes_nothing() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    assert!(store.wait_for_records().is_empty());
    assert_eq!(store.document::<Stars>(), Stars::default());
    store.change_settings(|_| {});
    store.clear_save(ARENA);
    assert!(store.flush());
    assert_eq!(store.poll(), []);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn records_rank_by_score_then_tie_break_on_their_own_board() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    let mut add = |board, score, throws| {
        let record = Record::new(board, "Ana".into(), score, score > 300).with_tie_break(throws);
        let rank =
            store.finish_game(game(ARENA, throws), vec![record.with_figure("rock", throws)])[0];
        (rank.place, rank.of)
    };
    assert_eq!(add("mage", 300, 20), (1, 1));
    assert_eq!(add("mage", 450, 50), (1, 2));
    assert_eq!(add("mage-classic", 900, 10), (1, 1));
    assert_eq!(add("mage", 300, 19), (2, 3));
    drop(store);

    let mut store = open(&folder);
    assert_eq!(scores(&mut store), [450, 300, 300]);
    let records = store.records().unwrap();
    let (_, board) = records.boards(ARENA).next().unwrap();
    let tally = records.tally(ARENA);
    assert_eq!((board.total("rock"), tally.wins, tally.games), (89, 2, 4));
    let newest: Vec<_> = board.ranked().iter().map(|record| records.is_newest(record)).collect();
    assert_eq!(newest, [false, true, false]);
    assert_eq!(moves_of(&store.game_of(&board.ranked()[2]).unwrap()), Ok(20));
}

#[test]
fn a_shared_game_is_stored_once_and_a_tie_shares_its_rank() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    let seats = [("Ana", 4), ("Rui", 9), ("Bia", 9)];
    let records = seats.map(|(name, score)| Record::new("full", name.into(), score, score == 9));
    let ranks = store.finish_game(game(CAVE, 1), records.into());
    assert_eq!(ranks.iter().map(|rank| rank.place).collect::<Vec<_>>(), [3, 1, 1]);
    let records = store.records().unwrap();
    let wins: Vec<_> = records.players(CAVE).map(|(_, tally)| tally.wins).collect();
    assert_eq!(wins, [0, 1, 1]);
    assert!(store.game_of(records.newest(CAVE).unwrap()).is_ok());
    store.flush();
    let games = fs::read_dir(folder.path().join("games")).unwrap();
    assert_eq!(games.filter(|game| game.as_ref().unwrap().path().extension().is_some()).count(), 1);
}

#[test]
fn each_mode_keeps_a_save_and_the_latest_is_known_after_a_restart() {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    store.save_game(game(ARENA, 1));
    store.save_game(game(CAVE, 5));
    assert_eq!(store.latest_save(), Some(CAVE));
    store.save_game(game(ARENA, 2));
    drop(store);

    let mut store = open(&folder);
    assert_eq!((store.latest_save(), saved_moves(&mut store)), (Some(ARENA), Some(2)));
    assert_eq!(
        latest_save_file(Some(folder.path()), false),
        Some(folder.path().join("saves/arena.json"))
    );
    store.clear_save(ARENA);
    drop(store);

    let mut store = open(&folder);
    assert_eq!((store.latest_save(), store.has_save(ARENA)), (Some(CAVE), false));
    assert_eq!(store.poll(), []);
}

#[test]
fn two_copies_keep_each_others_changes() {
    let folder = tempdir().unwrap();
    let mut copies = [open(&folder), open(&folder)];
    for copy in &mut copies {
        assert_eq!((scores(copy), copy.document()), (vec![], Stars::default()));
    }
    copies[0].change_settings(|settings| settings.music_volume = 1);
    copies[1].change_settings(|settings| settings.large_text = true);
    for (index, copy) in copies.iter_mut().enumerate() {
        copy.change_document(|stars: &mut Stars| _ = stars.nights.insert(index.to_string(), 3));
        finish(copy, index as u32);
        copy.flush();
    }
    copies[0].refresh_records();
    copies[0].flush();
    assert_eq!(copies[0].poll(), []);
    assert_eq!(scores(&mut copies[0]), [1, 0]);

    let mut store = open(&folder);
    assert_eq!(store.document::<Stars>().nights.len(), 2);
    assert_eq!((store.settings().music_volume, store.settings().large_text), (1, true));
}

#[test]
fn one_bad_setting_falls_back_alone_and_unknown_keys_stay() {
    let folder = tempdir().unwrap();
    let text = "\u{feff}{\"music_volume\": 11,\r\n\"animation_speed\": \"warp\", \"mine\": [1],\r\n\
                \"language\": \"pt-BR\", \"effects_volume\": 2, \"last_name\": \"A\\u001bna\"}";
    put(&folder, "settings.json", text);
    let mut store = open(&folder);
    let expected = Settings {
        language: Some(Language::Portuguese),
        effects_volume: 2,
        last_name: "Ana".to_owned(),
        ..Settings::default()
    };
    assert_eq!(store.settings(), &expected);
    assert_eq!(
        sentences(&mut store),
        [
            "settings.json: music_volume: found 11, but expected 0–10. \
             That setting is back to its default.",
            "settings.json: animation_speed: \"warp\" is not one of: slow, normal, fast. \
             That setting is back to its default."
        ]
    );
    store.change_settings(|settings| settings.fullscreen = true);
    drop(store);

    let mut store = open(&folder);
    assert_eq!(store.settings(), &Settings { fullscreen: true, ..expected });
    assert_eq!(store.poll(), []);
    assert!(text_of(&folder, "settings.json").contains("\"mine\""));
}

#[test]
fn a_record_keeps_the_keys_that_this_version_does_not_know() {
    let folder = tempdir().unwrap();
    let record =
        r#"{"mode": "arena", "board": "mage", "name": "Rui", "score": 5, "medal": "gold"}"#;
    put(&folder, "records.json", format!(r#"{{"records": [{record}], "format": 1}}"#));
    finish(&mut open(&folder), 7);
    assert_eq!(scores(&mut open(&folder)), [7, 5]);
    assert!(text_of(&folder, "records.json").contains(record));
}
