use serde::{Deserialize, Serialize};

use crate::game::file::{Game, Replay};
use crate::i18n::{Language, Texts};
use crate::json::Fault;
use crate::modes::Mode;
use crate::name::Name;
use crate::store::Record;
use crate::testing::{Driver, tour};
use crate::ui::Key;

/// A game file of the mode at this index, with nothing in it.
#[derive(Serialize, Deserialize)]
struct Blank<const MODE: usize> {}

impl<const MODE: usize> Game for Blank<MODE> {
    const MODE: Mode = Mode::ALL[MODE];

    fn replay(&self, _texts: &Texts) -> Result<Replay, Fault> {
        Err(Fault::at("mode", "blank"))
    }
}

fn add<const MODE: usize>(driver: &mut Driver, record: Record) {
    driver.cx().store.add_record(&Blank::<MODE> {}, record);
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
    add::<0>(&mut driver, record("mage-classic", "Rui", 9_000, true));
    for score in (1..=20).map(|place| 2_100 - 100 * place) {
        add::<1>(&mut driver, record("full", "Ana", score, false));
    }
    add::<1>(&mut driver, record("full", "Bia", 1_050, true));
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
    add::<0>(&mut driver, first.with_figure("met-archer", 3).with_figure("beat-archer", 1));
    let second = record("warrior-classic", "Rui", 301, true).with_figure("paper", 2);
    add::<0>(&mut driver, second.with_figure("met-mage", 2).with_figure("beat-mage", 2));
    driver.digit(2).wait(1.0);
    assert!(driver.shows("Warrior, Classic") && !driver.shows("Ana"));
    assert!(follows(driver.digit(5), &["1", "Ana", "100"]));
    assert!(follows(&mut driver, &["2", "Games", "1", "Wins", "201", "Mean score"]));
    assert!(follows(&mut driver, &["Rock", "75%", "Paper", "25%", "Scissors", "0%"]));
    assert!(follows(&mut driver, &["–", "–", "100%", "–", "–", "–", "–", "33%", "–"]));
}

#[test]
fn a_record_whose_game_is_unreadable_says_so() {
    let mut driver = Driver::new(Language::English, 1);
    add::<0>(&mut driver, record("mage-classic", "Ana", 100, false));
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
        add::<0>(driver, arena.with_figure(format!("beat-{met}"), game % 5));
        let cave = record("full", &name, score / 2, won).with_figure("cycles", 5);
        add::<1>(
            driver,
            cave.with_figure("caught", game % 3).with_figure("lost-treasures", game % 2),
        );
        let night = record("", &name, score * 9, game % 4 > 0).with_figure("stars", game % 4);
        add::<2>(driver, night.with_figure("dog", game % 2));
        let class = format!("class-{}", ["warrior", "archer"][game as usize % 2]);
        add::<3>(driver, record("", &name, score * 70, won).with_figure(class, 1));
    }
    driver.digit(2);
    for (digit, mode) in (1..).zip(Mode::ALL) {
        driver.digit(digit).wait(1.0).shot(&format!("records-{}", mode.id()));
    }
}

tour!(visit);
