use super::*;

fn folder_with_everything() -> TempDir {
    let folder = tempdir().unwrap();
    let mut store = open(&folder);
    finish(&mut store, 100);
    finish(&mut store, 200);
    store.save_game(game(ARENA, 3));
    store.change_settings(|settings| settings.music_volume = 1);
    store.change_document(|stars: &mut Stars| _ = stars.nights.insert("first".to_owned(), 2));
    assert!(store.flush());
    folder
}

fn contents(store: &mut Store) -> (Vec<u32>, Option<u32>, u8, usize) {
    let nights = store.document::<Stars>().nights.len();
    (scores(store), saved_moves(store), store.settings().music_volume, nights)
}

const FILES: [&str; 4] =
    ["records.json", "saves/arena.json", "settings.json", "progress/stars.json"];

#[test]
fn a_damaged_file_is_set_aside_and_its_last_good_copy_restored() {
    for file in FILES {
        let folder = folder_with_everything();
        let good = text_of(&folder, file);
        let damages: [&[u8]; 4] =
            [b"", &good.as_bytes()[..good.len() / 2], b"\xff\0garbage", b"[]"];
        for (damage, number) in damages.into_iter().zip(1..) {
            put(&folder, file, damage);
            let mut store = open(&folder);
            assert_eq!(contents(&mut store), (vec![200, 100], Some(3), 1, 1), "{file}");
            let name = file.rsplit('/').next().unwrap();
            let expected = format!(
                "{name} was damaged, so its last good copy was restored. \
                 The damaged file is kept as {name}.damaged-{number}."
            );
            assert_eq!(sentences(&mut store), [expected]);
            let aside = folder.path().join(format!("{file}.damaged-{number}"));
            assert_eq!(fs::read(aside).unwrap(), damage);
            assert_eq!(text_of(&folder, file), good);
        }
    }
}

#[test]
fn damage_while_the_game_runs_is_not_written_over() {
    let folder = folder_with_everything();
    let mut store = open(&folder);
    store.wait_for_records();
    put(&folder, "records.json", "oops");
    finish(&mut store, 300);
    assert!(store.flush());
    assert!(matches!(store.poll()[..], [Notice::Damaged { restored: true, .. }]));
    assert_eq!(text_of(&folder, "records.json.damaged-1"), "oops");
    assert_eq!(scores(&mut open(&folder)), [300, 200, 100]);
}

#[test]
fn with_no_good_copy_both_files_are_kept_and_the_game_starts_afresh() {
    let folder = folder_with_everything();
    put(&folder, "records.json", "one");
    put(&folder, "records.json.bak", "two");
    let mut store = open(&folder);
    assert_eq!(finish(&mut store, 5), Rank { place: 1, of: 1 });
    assert!(store.flush());
    assert!(matches!(store.poll()[..], [Notice::Damaged { restored: false, .. }]));
    assert_eq!(text_of(&folder, "records.json.damaged-1"), "one");
    assert_eq!(text_of(&folder, "records.json.bak.damaged-1"), "two");
}

#[test]
fn a_missing_file_comes_back_from_its_copy() {
    let folder = folder_with_everything();
    fs::remove_file(folder.path().join("records.json")).unwrap();
    let mut store = open(&folder);
    assert_eq!(scores(&mut store), [200, 100]);
    let expected = "records.json was missing, so its last good copy was restored.";
    assert_eq!(sentences(&mut store), [expected]);
}

#[test]
fn a_save_that_the_rules_refuse_gives_way_to_its_copy() {
    let folder = folder_with_everything();
    put(&folder, "saves/arena.json", r#"{"format": 1, "mode": "arena", "moves": 99}"#);
    let mut store = open(&folder);
    let up_to = |limit| {
        move |file: &GameFile| {
            moves_of(file).ok().filter(|it| *it <= limit).ok_or(Fault::at("", ""))
        }
    };
    assert_eq!(store.resume_game(ARENA, up_to(10)), Some(3));
    assert!(matches!(store.poll()[..], [Notice::Damaged { restored: true, .. }]));
    assert_eq!((store.resume_game(ARENA, up_to(2)), store.latest_save()), (None, None));
    assert!(matches!(store.poll()[..], [Notice::Damaged { restored: false, .. }]));
}

#[test]
fn files_from_a_newer_version_stay_untouched() {
    let folder = folder_with_everything();
    let newer = r#"{"format": 2, "records": "in a new form"}"#;
    FILES.iter().for_each(|file| put(&folder, file, newer));
    let copies = FILES.map(|file| text_of(&folder, &format!("{file}.bak")));
    let mut store = open(&folder);
    assert_eq!(contents(&mut store), (vec![], None, Settings::default().music_volume, 0));

    finish(&mut store, 5);
    store.save_game(game(ARENA, 1));
    store.flush();
    store.clear_save(ARENA);
    store.change_settings(|settings| settings.large_text = true);
    store.change_document(|stars: &mut Stars| _ = stars.nights.insert("second".to_owned(), 1));
    assert!(!store.flush());
    assert_eq!(scores(&mut store), [5]);
    let told = sentences(&mut store);
    assert_eq!(told.iter().filter(|told| told.contains("newer version")).count(), 4, "{told:?}");
    assert_eq!(FILES.map(|file| text_of(&folder, file)), [newer; 4]);
    assert_eq!(FILES.map(|file| text_of(&folder, &format!("{file}.bak"))), copies);
}

#[test]
fn a_save_outlives_its_game_until_the_record_is_safe() {
    let folder = tempdir().unwrap();
    put(&folder, "games", "a file where the folder should be");
    let mut store = open(&folder);
    store.save_game(game(ARENA, 9));
    assert!(store.flush());
    finish(&mut store, 10);
    assert!(!store.flush());
    assert_eq!((saved_moves(&mut store), saved_moves(&mut open(&folder))), (None, None));
    assert!(text_of(&folder, "saves/arena.json").contains("\"score\":10"));

    fs::remove_file(folder.path().join("games")).unwrap();
    assert!(store.flush());
    assert!(matches!(store.poll()[..], [Notice::CannotWrite { .. }, Notice::WritingAgain]));
    let mut store = open(&folder);
    assert_eq!((scores(&mut store), saved_moves(&mut store)), (vec![10], None));
}

#[test]
fn a_record_cannot_point_outside_the_games_folder() {
    let folder = tempdir().unwrap();
    let record = r#"{"mode": "arena", "name": "Ana", "score": 1, "game": "/../../secret"}"#;
    put(&folder, "records.json", format!(r#"{{"format": 1, "records": [{record}]}}"#));
    let mut store = open(&folder);
    assert!(store.wait_for_records().is_empty());
    let notices = store.poll();
    assert!(
        matches!(&notices[..], [Notice::Damaged { fault, .. }] if fault.path == "records[0].game")
    );
}
