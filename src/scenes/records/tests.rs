use crate::i18n::Language;
use crate::name::Name;
use crate::store::{GameFile, ModeId, Rank, Record};
use crate::testing::{Driver, tour};
use crate::ui::Key;

const TABS: [&str; 4] = ["arena", "cave", "rescue", "adventure"];

/// Its game file has nothing in it.
fn add_game(driver: &mut Driver, mode: &str, records: Vec<Record>) -> Vec<Rank> {
    let file = GameFile::of(ModeId::new(mode), 1, &serde_json::json!({}));
    driver.cx().store.finish_game(file, records)
}

fn add(driver: &mut Driver, mode: &str, record: Record) {
    add_game(driver, mode, vec![record]);
}

/// The first is the winner.
fn add_table(driver: &mut Driver, names: &[&str], best: u32) -> Vec<Rank> {
    let result = |(seat, name): (u32, &&str)| {
        record("full", name, best - seat, seat == 0).with_figure("players", names.len() as u32)
    };
    add_game(driver, "cave", (0..).zip(names).map(result).collect())
}

fn record(board: &str, name: &str, score: u32, won: bool) -> Record {
    Record::new(board, Name::typed(name).unwrap(), score, won)
}

fn follows(driver: &mut Driver, run: &[&str]) -> bool {
    driver.texts().windows(run.len()).any(|window| window == run)
}

#[test]
fn it_opens_on_the_page_of_the_newest_record_and_marks_it() {
    let mut driver = Driver::new(Language::English, 1);
    add(&mut driver, "arena", record("mage-classic", "Rui", 9_000, true));
    for score in (1..=20).map(|place| 2_100 - 100 * place) {
        add(&mut driver, "cave", record("full", "Ana", score, false));
    }
    add(&mut driver, "cave", record("full", "Bia", 1_050, true));
    let mut driver = driver.restart();
    driver.digit(2).wait(1.0);
    assert!(driver.shows("Page 2 of 3") && follows(&mut driver, &["11", "Bia", "New", "1,050"]));
    assert!(follows(driver.press(Key::PageUp), &["1", "Ana", "2,000"]));
    assert!(follows(driver.press(Key::PageUp), &["21", "Ana", "100"]));
    assert!(driver.click_on("Latest game").shows("Page 2 of 3"));
    assert!(follows(driver.digit(1), &["1", "Rui", "New", "9,000"]));
    assert!(driver.digit(3).shows("The first place is free"));
}

#[test]
fn boards_are_ranked_apart_and_charts_sum_them_all() {
    let mut driver = Driver::new(Language::English, 1);
    let first = record("mage-classic", "Ana", 100, false).with_figure("rock", 6);
    add(&mut driver, "arena", first.with_figure("met-archer", 3).with_figure("beat-archer", 1));
    let second = record("warrior-classic", "Rui", 301, true).with_figure("paper", 2);
    add(&mut driver, "arena", second.with_figure("met-mage", 2).with_figure("beat-mage", 2));
    driver.digit(2).wait(1.0);
    assert!(driver.shows("Warrior, Classic") && !driver.shows("Ana"));
    assert!(follows(driver.digit(5), &["1", "Ana", "100"]));
    assert!(follows(&mut driver, &["2", "Games", "1", "Wins", "201", "Mean score"]));
    assert!(follows(&mut driver, &["Rock", "75%", "Paper", "25%", "Scissors", "0%"]));
    assert!(follows(&mut driver, &["–", "–", "100%", "–", "–", "–", "–", "33%", "–"]));
}

#[test]
fn a_table_counts_as_one_game_and_is_ranked_among_those_of_its_size() {
    let mut driver = Driver::new(Language::English, 1);
    add_table(&mut driver, &["Ana", "Rui"], 61);
    let ranks = add_table(&mut driver, &["Bia", "Ana", "Rui", "Zé"], 30);
    assert_eq!(ranks[0], Rank { place: 1, of: 4 });
    let mut driver = driver.restart();
    driver.digit(2).wait(1.0);
    assert!(follows(&mut driver, &["2", "Games", "2", "Wins", "39", "Mean score"]));
    assert!(driver.shows("4 players") && follows(&mut driver, &["1", "Bia", "New", "30"]));
    assert!(driver.digit(8).shows("All tables") && follows(&mut driver, &["3", "Bia", "New"]));
    assert!(driver.digit(8).shows("2 players") && follows(&mut driver, &["1", "Ana", "61"]));
    assert!(!follows(&mut driver, &["Bia", "New"]));
}

#[test]
fn wins_by_name_has_a_page_for_everybody() {
    let mut driver = Driver::new(Language::English, 1);
    add_table(&mut driver, &["A", "B", "C", "D", "E", "F", "G", "H"], 20);
    add_table(&mut driver, &["A", "Zé"], 20);
    driver.digit(2).wait(1.0);
    assert!(follows(&mut driver, &["A", "2/2", "B", "0/1"]) && follows(&mut driver, &["H", "0/1"]));
    assert!(!follows(&mut driver, &["Zé", "0/1"]) && follows(driver.digit(9), &["Zé", "0/1"]));
}

#[test]
fn a_record_whose_game_is_unreadable_says_so() {
    let mut driver = Driver::new(Language::English, 1);
    add(&mut driver, "arena", record("mage-classic", "Ana", 100, false));
    driver.digit(2).wait(1.0).press(Key::Confirm);
    assert!(driver.scene() == "Records" && driver.shows("This game can't be watched"));
}

fn visit(driver: &mut Driver) {
    driver.digit(2).wait(1.0).shot("records-empty");
    driver.press(Key::HELP).wait(1.0).shot("records-help").press(Key::Back).press(Key::Back);
    for game in 0..11 {
        let (name, won) = (driver.name(game as usize % 8), game % 3 == 0);
        let score = 40 + game * 7 % 11 * 13;
        let arena = record("archer-classic", &name, score * 90, won)
            .with_figure(["rock", "paper", "rock", "scissors"][game as usize % 4], 30);
        let met = ["warrior", "archer", "mage"][game as usize % 3];
        let arena = arena.with_figure(format!("met-{met}"), 5);
        add(driver, "arena", arena.with_figure(format!("beat-{met}"), game % 5));
        let cave = record("full", &name, score / 2, won).with_figure("cycles", 5);
        add(
            driver,
            "cave",
            cave.with_figure("caught", game % 3).with_figure("lost-treasures", game % 2),
        );
        let night = record("", &name, score * 9, game % 4 > 0).with_figure("stars", game % 4);
        add(driver, "rescue", night.with_figure("dog", game % 2));
        let class = format!("class-{}", ["warrior", "archer"][game as usize % 2]);
        add(driver, "adventure", record("", &name, score * 70, won).with_figure(class, 1));
    }
    let names: Vec<_> = (0..7).map(|seat| driver.name(seat)).collect();
    let names: Vec<_> = names.iter().map(String::as_str).chain(["Zé"]).collect();
    add_table(driver, &names, 31);
    driver.digit(2);
    for (digit, mode) in (1..).zip(TABS) {
        driver.digit(digit).wait(1.0).shot(&format!("records-{mode}"));
    }
}

tour!(visit);
