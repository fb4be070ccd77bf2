use super::*;
use crate::modes::Mode;
use crate::ui::{PadButton, pt};

/// In the first duel, with so many pads plugged in.
fn in_duel(pads: usize) -> Driver {
    let mut driver = at_class_select(1);
    driver.cx().pads = vec![true; pads];
    assert_eq!(driver.digit(8).press(Key::Confirm).wait(2.0).scene(), "Battle");
    driver
}

/// Frames, sounds, pointer and save after one secret throw, through the pause menu and a restart.
fn all_that_shows(pads: usize, throw: impl Fn(&mut Driver)) -> impl PartialEq {
    let mut driver = in_duel(pads);
    throw(&mut driver);
    assert!(driver.shows("Ready"));
    let mut frames: Vec<_> = (0..20).map(|_| driver.wait(1.0 / 30.0).frame().items).collect();
    frames.push(driver.press(Key::Back).wait(0.5).frame().items);
    frames.push(driver.press(Key::Back).wait(0.5).frame().items);
    let heard = (driver.sounds.clone(), driver.pointer);
    let save: Option<ArenaFile> = driver.cx().store.resume(Ok::<_, ()>);
    frames.push(driver.restart().press(Key::Function(3)).wait(2.0).frame().items);
    (frames, heard, save)
}

#[test]
fn nothing_tells_which_throw_is_waiting() {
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
        let [rock, paper, scissors] =
            [0, 1, 2].map(|throw| all_that_shows(pads, move |it| choose(it, throw)));
        assert!(rock == paper && paper == scissors, "device {index}");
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
    let file: ArenaFile = driver.cx().store.resume(Ok::<_, ()>).unwrap();
    assert_eq!(file.versus.unwrap().duels[0].turns[0].player, Throw::Rock);
}

#[test]
fn the_right_side_gets_other_keys_when_its_own_are_remapped() {
    let mut driver = in_duel(0);
    driver.cx().keymap.load(&[("choice_1".into(), "9".into())].into());
    assert!(driver.digit(9).digit(0).wait(2.0).shows("Paper wraps rock"));
}

#[test]
fn the_score_runs_on_through_a_rematch_and_a_restart() {
    let win = |driver: &mut Driver, [left, right]: [u8; 2], throws: usize| {
        (0..throws).for_each(|_| _ = driver.digit(left).digit(right).wait(3.0));
    };
    let mut driver = in_duel(0);
    win(&mut driver, [2, 8], 7);
    assert!(driver.shows("Player 1 wins!"));
    assert!(driver.press(Key::Confirm).wait(1.0).shows("1 - 0"));
    win(driver.click_on("Rematch").wait(2.0), [1, 9], 3);
    let mut driver = driver.restart();
    assert!(driver.press(Key::Function(3)).wait(1.0).shows("400/700"));
    win(&mut driver, [1, 9], 4);
    assert!(driver.shows("Player 2 wins!") && driver.press(Key::Confirm).wait(1.0).shows("1 - 1"));

    let file: ArenaFile = driver.cx().store.resume(Ok::<_, ()>).unwrap();
    let replay = GameFile::new(&file).replay(&driver.cx().texts).unwrap();
    assert_eq!(replay.story.last().unwrap(), "Duels won: Player 1, 1; Player 2, 1.");
    assert_eq!(driver.digit(5).scene(), "MainMenu");
    assert!(!driver.cx().store.has_save(Mode::Arena));
}
