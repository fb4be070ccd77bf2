use std::time::Instant;

use super::*;

/// Records as large as the arena's, over three boards and fifty names.
pub fn folder_with(count: u32) -> TempDir {
    let line = |index: u32| {
        let board = ["warrior", "archer", "mage"][index as usize % 3];
        let name = format!("Player {}", index % 50).into();
        let mut record = Record::new(board, name, index * 7 % 41 * 50, index.is_multiple_of(9));
        for key in ["rock", "paper", "scissors", "duels-mage", "wins-mage", "duels-archer"] {
            record = record.with_figure(key, 1 + index % 30);
        }
        (record.mode, record.game) = (ARENA, Some(GameId::random()));
        record.date = jiff::Timestamp::from_second(i64::from(index) * 60).unwrap();
        json::write(&record)
    };
    let lines: Vec<String> = (0..count).map(line).collect();
    let folder = tempdir().unwrap();
    put(
        &folder,
        "records.json",
        format!("{{\"format\": 1, \"records\": [\n{}\n]}}", lines.join(",\n")),
    );
    folder
}

#[test]
fn no_change_waits_for_the_disk() {
    let folder = folder_with(1000);
    let mut store = open(&folder);
    store.wait_for_records();
    // While another copy holds the lock, the writer can't get on.
    let lock = fs::File::create(folder.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(finish(&mut store, 9999), Rank { place: 1, of: 334 });
    store.change_settings(|settings| settings.large_text = true);
    store.save_game(game(ARENA, 1));
    assert_eq!(store.poll(), []);
    assert!(!text_of(&folder, "records.json").contains("\"score\":9999"));
    lock.unlock().unwrap();
    assert!(store.flush());
    assert_eq!(scores(&mut open(&folder))[0], 9999);
}

#[test]
#[ignore = "a benchmark"]
fn bench_a_hundred_thousand_records() {
    fn time<T>(action: impl FnOnce() -> T) -> (T, f64) {
        let start = Instant::now();
        (action(), start.elapsed().as_secs_f64() * 1000.0)
    }
    println!("\nrecords, then median ms: open, add (frame's thread); read, write (store's thread)");
    for count in [0, 100_000] {
        let folder = folder_with(count);
        let rounds = [(); 5].map(|()| {
            let (mut store, opening) = time(|| open(&folder));
            let ((), reading) = time(|| _ = store.wait_for_records());
            let (rank, adding) = time(|| finish(&mut store, 9999));
            let (is_safe, writing) = time(|| store.flush());
            assert!(is_safe && rank.of > count as usize / 3);
            [opening, adding, reading, writing]
        });
        let medians = [0, 1, 2, 3].map(|column| {
            let mut times = rounds.map(|round| round[column]);
            times.sort_by(f64::total_cmp);
            times[2]
        });
        println!("{count:>7} {medians:.2?}");
    }
}
