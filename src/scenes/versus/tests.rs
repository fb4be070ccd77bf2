use crate::game::{Game, Mode};
use crate::i18n::Language;
use crate::modes::versus::Versus;
use crate::testing::Driver;
use crate::testing::tour::tour;
use crate::ui::{Key, PadButton, pt};

/// At the first pick of classes, with so many pads plugged in.
fn at_pick(pads: usize) -> Driver {
    let mut driver = Driver::new(Language::English, 1);
    driver.cx().pads = vec![true; pads];
    assert_eq!(driver.digit(1).digit(5).press(Key::Confirm).wait(1.0).scene(), "Versus");
    driver
}

/// In a first duel of two Warriors.
fn in_duel(pads: usize) -> Driver {
    let mut driver = at_pick(pads);
    assert_eq!(driver.digit(1).digit(8).wait(2.0).scene(), "Battle");
    driver
}

fn saved(driver: &mut Driver) -> Game<Versus> {
    let cx = driver.cx();
    Game::resume(&mut cx.store, &cx.texts).unwrap()
}

/// Frames, sounds, pointer and save after one secret choice, through the pause menu and a restart.
fn all_that_shows(mut driver: Driver, throw: impl Fn(&mut Driver)) -> impl PartialEq {
    throw(&mut driver);
    assert!(driver.shows("Ready"));
    let mut frames: Vec<_> = (0..20).map(|_| driver.wait(1.0 / 30.0).frame().items).collect();
    frames.push(driver.press(Key::Back).wait(0.5).frame().items);
    frames.push(driver.press(Key::Back).wait(0.5).frame().items);
    let heard = (driver.sounds.clone(), driver.pointer);
    let save = saved(&mut driver).file();
    frames.push(driver.restart().press(Key::Function(3)).wait(2.0).frame().items);
    (frames, heard, save)
}

#[test]
fn nothing_tells_which_class_or_throw_is_waiting() {
    type Device = (usize, fn(&mut Driver, usize));
    let devices: [Device; 6] = [
        (0, |driver, throw| _ = driver.digit([1, 2, 3][throw])),
        (0, |driver, throw| _ = driver.digit([8, 9, 0][throw])),
        (0, |driver, throw| _ = driver.click(pt(96.0 + 130.0 * throw as f32, 600.0)).seal()),
        (0, |driver, throw| _ = driver.click(pt(924.0 + 130.0 * throw as f32, 600.0)).seal()),
        (1, |driver, throw| {
            _ = driver.pad(0, [PadButton::Left, PadButton::Up, PadButton::Right][throw])
        }),
        (2, |driver, throw| _ = driver.pad(1, [PadButton::X, PadButton::Y, PadButton::A][throw])),
    ];
    for (index, (pads, choose)) in devices.into_iter().enumerate() {
        for moment in [at_pick, in_duel] {
            let [first, second, third] =
                [0, 1, 2].map(|card| all_that_shows(moment(pads), move |it| choose(it, card)));
            assert!(first == second && second == third, "device {index}");
        }
    }
}

#[test]
fn the_first_duel_says_how_to_throw_until_both_have() {
    let (mut driver, hint) = (in_duel(0), "Nothing shows until both are in.");
    assert!(driver.shows(hint) && driver.digit(1).shows(hint));
    assert!(!driver.digit(8).wait(2.0).shows(hint));
}

#[test]
fn a_throw_once_made_stands() {
    let mut driver = in_duel(0);
    assert!(driver.digit(2).digit(3).digit(8).wait(2.0).shows("Paper wraps rock"));
}

#[test]
fn each_pad_keeps_its_side_when_one_is_pulled_and_replugged() {
    let mut driver = in_duel(2);
    driver.cx().pads[0] = false;
    driver.pad(1, PadButton::A).wait(0.5).cx().pads[0] = true;
    assert!(driver.pad(0, PadButton::X).wait(2.0).shows("Rock breaks scissors"));
    assert_eq!(saved(&mut driver).view(0).duel.unwrap().history()[0].0[0].id(), "rock");
}

#[test]
fn the_right_side_gets_other_keys_when_its_own_are_remapped() {
    let mut driver = in_duel(0);
    driver.cx().keymap.load(&[("choice_1".into(), "9".into())].into());
    assert!(driver.digit(9).digit(0).wait(2.0).shows("Paper wraps rock"));
}

fn throw(driver: &mut Driver, [left, right]: [u8; 2], times: usize) {
    (0..times).for_each(|_| _ = driver.digit(left).digit(right).wait(3.0));
}

#[test]
fn a_match_goes_on_through_a_restart_to_its_winner() {
    let mut driver = in_duel(0);
    throw(&mut driver, [2, 8], 7);
    assert!(driver.shows("Player 1 wins!"));
    assert!(driver.press(Key::Confirm).wait(1.0).shows("1 - 0"));
    throw(driver.digit(3).digit(0).wait(2.0), [2, 8], 3);
    let mut driver = driver.restart();
    assert!(driver.press(Key::Function(3)).wait(1.0).shows("200/500"));
    throw(&mut driver, [2, 8], 2);
    assert!(driver.press(Key::Confirm).wait(1.0).shows("Player 1 wins the match!"));
    assert!(driver.shows("2 - 0") && !driver.cx().store.has_save(Versus::ID));
    assert!(driver.digit(1).wait(1.0).shows("0 - 0"));
}

#[test]
fn a_match_leaves_a_saved_arena_run_alone() {
    let mut driver = Driver::new(Language::English, 1);
    driver
        .digit(1)
        .digit(1)
        .digit(1)
        .press(Key::Confirm)
        .wait(1.0)
        .go(|_| crate::scenes::Next::Home);
    driver.digit(1).digit(5).press(Key::Confirm).wait(1.0).digit(1).digit(8);
    let store = &driver.cx().store;
    assert!(store.has_save(Versus::ID) && store.has_save(crate::store::ModeId::new("arena")));
}

fn visit(driver: &mut Driver) {
    driver.digit(1).digit(5);
    for seat in 0..2 {
        let name = driver.name(seat);
        driver.digit(1 + seat as u8).type_text(&name).press(Key::Confirm);
    }
    driver.wait(1.0).shot("versus-set-up").press(Key::HELP).wait(0.5).shot("versus-help");
    let start = driver.press(Key::Back).say("versus-start");
    driver.cx().pads = vec![true];
    driver.click_on(&start).wait(1.0).digit(1).wait(0.5).shot("versus-pick").digit(0).wait(2.0);
    driver.click(pt(96.0, 600.0)).shot("versus-seal");
    driver.digit(2).wait(0.5).shot("versus-duel").digit(8).wait(3.0);
    throw(driver, [2, 8], 2);
    driver.shot("versus-duel-won").press(Key::Confirm).wait(1.0).digit(1).digit(0).wait(2.0);
    driver.go(|_| crate::scenes::Next::Home).wait(1.0).shot("main-menu-with-a-save");
    throw(driver.press(Key::Confirm).wait(2.0), [2, 8], 3);
    driver.press(Key::Confirm).wait(2.0).shot("versus-winner");
}

tour!(visit);
