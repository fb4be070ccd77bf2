use super::*;
use crate::duel::Class;
use crate::duel::rival::{Mood, RIVALS};
use crate::modes::arena::{Clue, Command, Journal, SetUp};
use crate::testing::tour;

fn help(driver: &mut Driver, name: &str) {
    driver.press(Key::HELP).wait(1.0).shot(&format!("{name}-help")).press(Key::Back);
}

fn visit_a_run(driver: &mut Driver) {
    driver.digit(1).digit(1).wait(1.0).shot("arena-classes-first");
    let name = driver.name(0);
    driver.digit(6).type_text(&name).press(Key::Confirm).press(Key::Up).wait(1.0);
    help(driver.shot("arena-classes"), "arena-classes");
    help(driver.digit(1).wait(1.0).shot("arena-challengers-first"), "arena-challengers");
    driver.digit(1).wait(0.7).shot("arena-duel-opening").wait(1.0).shot("arena-duel-first");
    help(driver, "arena-duel");
    for turn in 0..5 {
        let throw = peek(driver).stepped([1, 2, 0, 1, 2][turn]);
        press_throw(driver, throw);
        driver.wait(3.5);
    }
    fight(driver.shot("arena-duel"), Throw::up, press_throw);
    driver.shot("arena-duel-won").press(Key::Confirm);
    win_duels(driver, 4);
    win_duels(driver.shot("arena-challengers"), 4);
    driver.shot("arena-champions").digit(1).wait(2.0).shot("arena-duel-champion");
    fight(driver, Throw::up, press_throw);
    help(driver.press(Key::Confirm).wait(2.0).shot("arena-readings"), "arena-readings");
    help(driver.press(Key::Confirm).wait(2.0).shot("arena-victory"), "arena-victory");
    driver.digit(4).wait(4.2).shot("arena-replay").press(Key::Back).digit(2).wait(1.0);
    help(driver.digit(7).wait(1.0).shot("arena-journal"), "arena-journal");
    driver.press(Key::Back).digit(5).wait(1.0).shot("arena-classes-classic");
    driver.digit(2).wait(1.0).shot("arena-challengers-classic");
    fight(driver.digit(1), Throw::down, press_throw);
    driver.shot("arena-duel-lost").press(Key::Confirm).wait(2.0).shot("arena-defeat");
}

/// With nothing to tell, and with the longest sentences.
fn visit_readings(driver: &mut Driver) {
    let mut game = facing("inti", "normal", 1);
    let mut show = |game: &Game<Arena>, name| {
        let scene = readings::Readings::new(Session::begin(game.clone(), driver.cx()));
        driver.go(|_| Next::push(scene)).wait(2.0).shot(name);
    };
    show(&game, "arena-readings-none");
    for throw in Throw::ALL.into_iter().cycle() {
        if game.play(Command::Throw(throw)).is_err() {
            break;
        }
    }
    show(&game, "arena-readings-cycle");
}

/// Marks of every kind, a wary rival, a discovery and a defeat.
fn visit_a_wary_rival(driver: &mut Driver) {
    go_on(driver, facing("chaska", "hard", 3));
    for (turn, steps) in [0, 0, 1, 1, 2, 1, 1, 1].into_iter().enumerate() {
        let throw = peek(driver).stepped(steps);
        press_throw(driver, throw);
        driver.wait(3.5).shot(&format!("arena-wary-{turn}"));
    }
    driver.press(Key::Up).wait(0.5).shot("arena-marks");
    fight(driver, Throw::down, press_throw);
    driver.wait(1.0).shot("arena-lost-to-a-habit");
}

fn visit(driver: &mut Driver) {
    visit_a_run(driver);
    visit_a_wary_rival(driver);
    visit_readings(driver);
}

tour!(visit);

/// Rumours and clues differ in length, so each is shown in every place that has it.
#[test]
fn what_is_said_of_every_rival_fits() {
    crate::testing::tour::check_layout(|driver| {
        for proofs in [0, 9] {
            for rival in RIVALS.of(Arena::RULESET) {
                driver.cx().store.change_document(|journal: &mut Journal| {
                    Clue::all(rival).into_iter().for_each(|it| journal.prove(rival, it, proofs));
                });
                let mut game = facing(rival.id, "hard", 1);
                go_on(driver, game.clone()).shot(rival.id);
                while game.view(0).duel.unwrap().mood != Mood::Wary {
                    game.play(Command::Throw(secret_throw(&game).unwrap().up())).unwrap();
                }
                go_on(driver, game).shot(rival.id);
                driver.go(|cx| Next::push(journal::JournalScene::new(Some(rival), cx)));
                driver.wait(0.5).shot(rival.id);
            }
            for (seed, class) in (0..6).zip(Class::ALL.into_iter().cycle()) {
                let mut game = new_run(SetUp { class, ..SetUp::default() }, seed);
                while let Some(&rival) = game.view(0).challengers.first() {
                    go_on(driver, game.clone()).shot(rival.id);
                    win_duel(&mut game, rival);
                }
            }
        }
    });
}

#[test]
fn a_rival_s_plate_and_page_give_the_class_in_the_rival_s_gender() {
    let mut driver = Driver::new(crate::i18n::Language::Portuguese, 1);
    for (id, label) in [("sisa", "Guerreira"), ("tuta", "Arqueira"), ("quilla", "Maga")] {
        fight(meet(&mut driver, id), Throw::up, press_throw);
        assert!(driver.texts().contains(&label.into()), "{:?}", driver.texts());
        driver.go(|cx| Next::push(journal::JournalScene::new(Some(rival(id)), cx))).wait(0.5);
        assert!(driver.texts().contains(&label.into()), "{:?}", driver.texts());
    }
}
