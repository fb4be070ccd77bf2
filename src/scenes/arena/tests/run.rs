use serde_json::json;

use super::*;
use crate::duel::rival::Difficulty;
use crate::duel::{Class, Side};
use crate::modes::arena::{Clue, Command, Journal, Reading, Response, SetUp, Situation};
use crate::store::Record;
use crate::ui::{PadButton, pt};

fn records(driver: &mut Driver, board: &str) -> Vec<Record> {
    driver.cx().store.wait_for_records().board(Arena::ID, board).to_vec()
}

#[test]
fn a_run_is_cleared_by_keys_and_its_record_outlives_a_restart() {
    let mut driver = at_class_select(1);
    driver.digit(6).type_text("Conceição").press(Key::Confirm).digit(3);
    win_duels(&mut driver, 9);
    assert_eq!(driver.stack.music(), Some("champion"));
    let before = saved(&mut driver).view(0);
    let score = before.run.score() + Class::Mage.points_for(before.challengers[0].class);
    win_duels(&mut driver, 1);
    assert_eq!(driver.scene(), "Readings");
    assert_eq!(driver.press(Key::Confirm).wait(2.0).scene(), "ArenaResult");
    let written = driver.cx().texts.number(score);
    assert!(driver.shows("Victory") && driver.shows(&written) && driver.shows("New best"));

    let mut driver = driver.restart();
    let [record] = &records(&mut driver, "mage-normal")[..] else { panic!() };
    assert_eq!((record.name.as_str(), record.score, record.won), ("Conceição", score, true));
    assert!(!driver.cx().store.has_save(Arena::ID));
    assert!(driver.digit(1).digit(1).shows("Conceição") && driver.shows(&written));
}

#[test]
fn a_run_is_won_then_lost_by_clicks_and_played_again() {
    let click = |driver: &mut Driver, throw: Throw| {
        driver.click(pt(480.0 + 160.0 * throw as usize as f32, 620.0));
    };
    let mut driver = at_class_select(2);
    driver.wait(1.0).click_on("Classic").click_on("700 HP").wait(1.0);
    let points = Class::Warrior.points_for(saved(&mut driver).view(0).challengers[0].class);
    assert!(driver.shows(&format!("+{points} points")));
    for answer in [Throw::up, Throw::down] {
        fight(driver.click(pt(640.0, 400.0)), answer, click);
        driver.wait(1.0).click_on("Continue").wait(2.0);
    }
    assert!(driver.scene() == "ArenaResult" && driver.shows("Defeat") && driver.shows("1/10"));
    assert_eq!(records(&mut driver, "warrior-classic")[0].score, points);
    assert_eq!(driver.cx().store.document::<Journal>(), Journal::default());
    assert_eq!(driver.click_on("Play again").scene(), "Challengers");
    let again = saved(&mut driver).view(0);
    assert!(again.set_up.classic && again.run.duels().is_empty());
}

#[test]
fn a_pad_alone_plays_a_run_to_its_end() {
    let mut driver = Driver::new(Language::English, 3);
    while driver.pad(0, PadButton::A).wait(3.5).scene() != "ArenaResult" {}
    assert_eq!(driver.wait(1.0).pad(0, PadButton::B).scene(), "MainMenu");
    assert_eq!(records(&mut driver, "warrior-normal").len(), 1);
}

#[test]
fn the_set_up_is_remembered_and_enter_accepts_it() {
    let mut driver = at_class_select(1);
    driver.digit(4).digit(2).press(Key::Back).digit(5).digit(2);
    let mut driver = driver.restart();
    assert!(!driver.cx().store.has_save(Arena::ID));
    driver.digit(1).digit(1).press(Key::Confirm);
    let SetUp { class, difficulty, classic, .. } = saved(&mut driver).view(0).set_up;
    assert_eq!((class, difficulty, classic), (Class::Archer, Difficulty::Hard, false));
}

#[test]
fn continue_resumes_at_the_move_even_if_it_was_still_being_shown() {
    let mut driver = at_class_select(4);
    driver.digit(1).digit(2).wait(2.0).digit(1).wait(3.0).digit(2);
    let (file, next) = (saved(&mut driver).file(), peek(&mut driver));
    let mut driver = driver.restart();
    assert_eq!(driver.press(Key::Function(3)).wait(1.0).scene(), "Battle");
    assert!(driver.shows("Round 3"));
    assert_eq!((saved(&mut driver).file(), peek(&mut driver)), (file, next));
}

#[test]
fn quitting_during_the_last_blow_keeps_the_record() {
    let mut driver = at_class_select(5);
    driver.digit(3).digit(1);
    while driver.cx().store.has_save(Arena::ID) {
        let throw = peek(driver.wait(3.5)).down();
        press_throw(&mut driver, throw);
    }
    assert_eq!(records(&mut driver.restart(), "mage-normal").len(), 1);
}

#[test]
fn enter_mashed_from_the_last_blow_on_never_leaves_a_result() {
    let mash = |driver: &mut Driver| {
        (0..40).for_each(|_| _ = driver.press(Key::Confirm).wait(0.1));
        driver.scene()
    };
    let mut driver = at_class_select(6);
    for (answer, after) in [(Throw::up as fn(_) -> _, "Challengers"), (Throw::down, "ArenaResult")]
    {
        if driver.scene() == "ClassSelect" {
            driver.digit(1);
        }
        fight(driver.wait(1.0).digit(1), answer, press_throw);
        assert_eq!(mash(driver.wait(1.0)), after);
    }
}

#[test]
fn the_same_seed_and_choices_give_the_same_run_and_another_seed_another() {
    let play = |seed| {
        let mut driver = at_class_select(seed);
        driver.digit(1).digit(1);
        (0..4).for_each(|_| _ = driver.wait(3.5).digit(1));
        json!(saved(&mut driver).view(0))
    };
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn another_digit_is_called_invalid_and_throws_nothing() {
    let mut driver = at_class_select(1);
    assert!(driver.digit(1).digit(1).wait(2.0).digit(4).shows("Invalid option. Press 1, 2 or 3."));
    assert_eq!(saved(&mut driver).view(0).run.throws().count(), 0);
}

#[test]
fn beating_a_habit_writes_it_in_the_journal() {
    let (mut driver, rumi) = (Driver::new(Language::English, 1), rival("rumi"));
    let habit = "Favours rock.";
    for _ in 0..2 {
        meet(&mut driver, "rumi");
        fight(&mut driver, Throw::up, press_throw);
    }
    assert!(driver.cx().store.document::<Journal>().knows(rumi, Clue::Habit(rumi.habit)));
    let mut driver = driver.restart();
    assert!(meet(&mut driver, "rumi").shows(habit));
    driver.go(|_| Next::Home).go(Arena::set_up).digit(7);
    assert!(driver.shows(habit) && driver.shows("2 won, 0 lost"));
}

#[test]
fn a_replay_reaches_the_same_score_and_changes_nothing() {
    let mut driver = at_class_select(9);
    win_duels(driver.digit(2), 1);
    fight(driver.digit(1), Throw::down, press_throw);
    driver.wait(1.0).press(Key::Confirm).wait(2.0);
    let journal = driver.cx().store.document::<Journal>();
    let kept = records(&mut driver, "archer-normal");
    let file = driver.cx().store.game_of(&kept[0]).unwrap();
    driver.press(Key::Back).go(|cx| (ModeScenes::new::<Arena>().watch)(&file, cx).unwrap());
    assert!(driver.digit(1).wait(9.0).shows("Round 1"), "paused");
    assert!(driver.digit(2).wait(9.0).shows("Round 2"), "one step");
    driver.digit(1).digit(3).wait_until(|driver| driver.shows("End of replay")).wait(2.0);
    assert!(driver.shows("Defeat") && driver.shows(&kept[0].score.to_string()));
    assert_eq!(driver.press(Key::Back).scene(), "MainMenu");
    assert_eq!(records(&mut driver, "archer-normal"), kept);
    assert_eq!(driver.cx().store.document::<Journal>(), journal);
    assert!(!driver.cx().store.has_save(Arena::ID));
}

#[test]
fn a_reading_is_told_as_a_sentence() {
    let situation = Situation::AfterResult(Some(Side::Rival));
    let reading = Reading { situation, response: Response::Threw(Throw::Paper), times: 7, of: 9 };
    let told =
        Language::ALL.map(|it| readings::sentence(&crate::i18n::Texts::embedded(it), &reading));
    assert_eq!(told[0], "After a loss you threw *paper* 7 times in 9.");
    assert_eq!(told[1], "Depois de perder, você jogou *papel* 7 vezes em 9.");
}

#[test]
fn a_discovery_shows_until_the_next_throw_and_a_defeat_names_the_habit() {
    let mut driver = Driver::new(Language::English, 1);
    meet(&mut driver, "rumi");
    while !driver.shows("Habit found out!") {
        let throw = peek(&mut driver).up();
        press_throw(&mut driver, throw);
        driver.wait(5.0);
    }
    let throw = peek(&mut driver);
    press_throw(&mut driver, throw);
    assert!(!driver.wait(3.5).shows("found out!") && driver.shows("Favours rock."));

    fight(meet(&mut driver, "yaku"), Throw::down, press_throw);
    assert!(
        driver.wait(1.0).shows("The winner's habit") && driver.shows("what neither just threw")
    );
}

#[test]
fn a_discovery_made_with_the_last_blow_is_on_the_banner() {
    let mut game = facing("amauta", "easy", 1);
    let is_last = |game: &Game<Arena>| game.view(0).run.duels()[0].fighter(Side::Rival).hp() == 100;
    while !is_last(&game) || game.view(0).duel.unwrap().cue.hint().is_none() {
        let steps = usize::from(!is_last(&game));
        game.play(Command::Throw(secret_throw(&game).unwrap().stepped(steps))).unwrap();
    }
    let mut driver = Driver::new(Language::English, 1);
    let nearly = |journal: &mut Journal| journal.prove(rival("amauta"), Clue::Tell, 2);
    driver.cx().store.change_document(nearly);
    fight(go_on(&mut driver, game), Throw::up, press_throw);
    assert!(driver.shows("Victory") && driver.shows("Tell found out!"));
}
