//! Two copies of the game, other versions of it, and a clock that is wrong.

use std::time::{Duration, SystemTime};

use super::*;

fn play(store: &mut Store, moves: u32) {
    store.save_game(game(ARENA, moves));
    assert!(store.flush());
}

/// Both have resumed a save of one move.
fn two_copies(folder: &TempDir) -> [Store; 2] {
    play(&mut open(folder), 1);
    [open(folder), open(folder)].map(|mut copy| {
        assert_eq!(saved_moves(&mut copy), Some(1));
        copy
    })
}

#[test]
fn continue_resumes_what_another_copy_has_played_since() {
    let folder = tempdir().unwrap();
    let [mut window, mut terminal] = two_copies(&folder);
    play(&mut terminal, 15);
    assert_eq!(saved_moves(&mut window), Some(15));
    play(&mut window, 16);
    assert_eq!((window.poll(), saved_moves(&mut terminal)), (vec![], Some(16)));
    finish(&mut terminal, 17);
    terminal.flush();
    assert_eq!((saved_moves(&mut window), window.poll()), (None, vec![Notice::SaveGone]));
}

#[test]
fn a_stale_copy_that_moves_on_keeps_both_games_and_says_so_once() {
    let folder = tempdir().unwrap();
    let [mut stale, mut other] = two_copies(&folder);
    for (theirs, ours) in [(15, 2), (16, 3)] {
        play(&mut other, theirs);
        play(&mut stale, ours);
    }
    assert!(matches!(&sentences(&mut stale)[..], [told] if told.contains("Both games are kept")));
    assert_eq!(other.poll(), []);

    let mut store = open(&folder);
    assert_eq!(saved_moves(&mut store), Some(3));
    finish(&mut store, 4);
    // Playing again at once asks nothing, and so must replace nothing.
    play(&mut store, 0);
    store.clear_save(ARENA);
    assert_eq!(saved_moves(&mut store), Some(16));
}

#[test]
fn a_stale_copy_that_ends_its_game_leaves_the_moves_that_it_has_not_seen() {
    let endings: [fn(&mut Store); 2] = [|it| it.clear_save(ARENA), |it| _ = finish(it, 2)];
    for end in endings {
        let folder = tempdir().unwrap();
        let [mut stale, mut other] = two_copies(&folder);
        play(&mut other, 15);
        end(&mut stale);
        assert!(stale.flush() && sentences(&mut stale).len() == 1);
        assert_eq!(saved_moves(&mut open(&folder)), Some(15));
    }
}

#[test]
fn one_save_played_to_the_same_end_in_two_copies_is_recorded_once() {
    let folder = tempdir().unwrap();
    for mut copy in two_copies(&folder) {
        finish(&mut copy, 2);
    }
    let mut store = open(&folder);
    assert_eq!((scores(&mut store), saved_moves(&mut store)), (vec![2], None));
    play(&mut store, 1);
    finish(&mut store, 2);
    store.flush();
    assert_eq!(scores(&mut open(&folder)), [2, 2]);
}

#[test]
fn counts_and_sets_never_go_back() {
    let folder = tempdir().unwrap();
    let mut copies = [open(&folder), open(&folder)];
    let count = |store: &mut Store| {
        store
            .change_document(|stars: &mut Stars| *stars.nights.entry("a".into()).or_default() += 1);
    };
    assert_eq!(copies[1].document::<Stars>(), Stars::default());
    for (index, times) in [(0, 6), (1, 1)] {
        (0..times).for_each(|_| count(&mut copies[index]));
        copies[index].change_settings(|settings| _ = settings.hints_seen.insert(index.to_string()));
        copies[index].flush();
    }
    let mut store = open(&folder);
    assert_eq!((store.document::<Stars>().nights["a"], store.settings().hints_seen.len()), (7, 2));

    // A change that had to wait finds a higher count on disk.
    let lock = fs::File::create(folder.path().join("progress/.lock")).unwrap();
    lock.lock().unwrap();
    count(&mut store);
    put(&folder, "progress/stars.json", r#"{"format": 1, "data": {"nights": {"a": 20}}}"#);
    drop(lock);
    store.flush();
    assert_eq!(store.document::<Stars>().nights["a"], 20);
}

#[test]
fn nothing_rests_on_a_clock_that_was_put_back() {
    let folder = tempdir().unwrap();
    open(&folder).save_game(game(CAVE, 1));
    let cave = fs::File::open(folder.path().join("saves/cave.json")).unwrap();
    cave.set_modified(SystemTime::now() + Duration::from_secs(86_400)).unwrap();
    play(&mut open(&folder), 1);
    let arena = folder.path().join("saves/arena.json");
    assert_eq!(latest_save_file(Some(folder.path()), false), Some(arena));

    let first = r#"{"mode": "arena", "board": "mage", "name": "Rui", "score": 5, "date": "2999-01-01T00:00:00Z"}"#;
    put(&folder, "records.json", format!(r#"{{"format": 1, "records": [{first}]}}"#));
    let mut store = open(&folder);
    assert_eq!(store.latest_save(), Some(ARENA));
    assert_eq!(finish(&mut store, 5), Rank { place: 2, of: 2 });
    drop(store);
    assert_eq!(open(&folder).wait_for_records().board(ARENA, "mage")[0].name.as_str(), "Rui");
}

#[test]
fn an_old_versus_save_and_an_arena_run_leave_each_other_alone() {
    let (folder, versus) = (tempdir().unwrap(), ModeId::new("versus"));
    let old = r#"{"format": 1, "mode": "arena", "moves": 7, "versus": {}}"#;
    ["saves/arena.json", "saves/arena.json.bak"].iter().for_each(|file| put(&folder, file, old));
    let mut store = open(&folder);
    assert_eq!((store.latest_save(), store.has_save(ARENA)), (Some(versus), false));
    play(&mut store, 1);
    assert_eq!(store.resume_game(versus, moves_of), Some(7));
    store.save_game(game(versus, 8));
    assert_eq!((store.flush(), store.poll()), (true, vec![]));
    let moves = |file| moves_of(&GameFile::from_text(&text_of(&folder, file)).unwrap());
    assert_eq!(["saves/arena.json", "saves/versus.json"].map(moves), [Ok(1), Ok(8)]);
}

#[test]
fn a_save_of_an_unknown_ruleset_or_mode_is_left_alone() {
    let folder = tempdir().unwrap();
    let newer = [
        ("saves/arena.json", r#"{"format": 1, "mode": "arena", "ruleset": 99}"#),
        ("saves/chess.json", r#"{"format": 1, "mode": "chess"}"#),
    ];
    newer.iter().for_each(|(file, text)| put(&folder, file, text));
    let mut store = crate::modes::open_store(Some(folder.path()));
    assert_eq!(store.latest_save(), None);
    play(&mut store, 1);
    assert_eq!(saved_moves(&mut store), Some(1));
    finish(&mut store, 2);
    assert!(store.flush());
    let told = sentences(&mut store);
    assert!(told.len() == 2 && told.iter().all(|it| it.contains("newer version")), "{told:?}");
    newer.iter().for_each(|(file, text)| assert_eq!(text_of(&folder, file), *text));
}

#[test]
fn a_modded_save_is_apart_and_another_mod_leaves_it_whole() {
    let folder = tempdir().unwrap();
    let modded = || Store::open_for(Some(folder.path()), |_| true, true);
    play(&mut modded(), 5);
    assert_eq!(open(&folder).latest_save(), None);
    let mut other_mod = modded();
    assert_eq!(
        other_mod.resume_game(ARENA, |_| Err::<(), _>(Fault::at("", "no such rival"))),
        None
    );
    assert!(matches!(other_mod.poll()[..], [Notice::CannotRead { .. }]));
    assert_eq!(saved_moves(&mut modded()), Some(5));
}
