//! Two games that differ only in a secret choice must look and sound the same until the reveal.

use super::*;
use crate::ui::{Input, Point, pt};

/// Something that a player does, given whether they leave.
type Move = fn(&mut Driver, bool);

/// The first goes on, the second leaves.
struct Twins([Driver; 2]);

impl Twins {
    fn new(seats: usize, extra: Value) -> Self {
        Self([(); 2].map(|()| table(seats, json!([9, "snakes"]), extra.clone(), None)))
    }

    fn differ(&mut self) -> bool {
        let [stayer, leaver] = &mut self.0;
        stayer.frame() != leaver.frame()
            || stayer.sounds != leaver.sounds
            || stayer.pointer != leaver.pointer
    }

    /// Compares every tick of the `seconds` that follow.
    #[track_caller]
    fn play(&mut self, seconds: f32, step: impl Fn(&mut Driver, bool)) -> &mut Self {
        self.0.iter_mut().zip([false, true]).for_each(|(driver, leaves)| step(driver, leaves));
        for tick in 0..(seconds / STEP) as u32 {
            assert!(!self.differ(), "a leak after {tick} ticks");
            self.0.iter_mut().for_each(|driver| _ = driver.wait(STEP));
        }
        self
    }

    #[track_caller]
    fn look_into(&mut self, key: Key, scene: &str) -> &mut Self {
        self.play(0.3, |driver, _| assert_eq!(driver.press(key).scene(), scene))
            .play(0.1, |driver, _| _ = driver.press(Key::Back))
    }

    fn look_everywhere(&mut self) -> &mut Self {
        self.look_into(Key::Tab, "CaveLog")
            .look_into(Key::HELP, "Help")
            .look_into(Key::Back, "Pause");
        let [stayer, leaver] = &mut self.0;
        assert_eq!(saved(stayer), saved(leaver));
        self
    }

    /// The last choice is in: nothing differs until the cards flip, and then something does.
    fn reveal(&mut self) {
        self.play(0.3, |_, _| ()).look_into(Key::Back, "Pause");
        while !self.differ() {
            assert!(!self.0[0].sounds.contains(&"reveal"), "the choice was never taken");
            self.0.iter_mut().for_each(|driver| _ = driver.wait(STEP));
        }
        assert!(self.0.iter().all(|driver| driver.sounds.last() == Some(&"reveal")));
    }
}

fn click(driver: &mut Driver, leaves: bool, places: [Point; 2]) {
    driver.click(places[usize::from(leaves)]).seal();
}

fn pad_button(leaves: bool) -> PadButton {
    if leaves { PadButton::Y } else { PadButton::X }
}

const IN_TURN: [Move; 3] = [
    |driver, leaves| _ = driver.digit(1 + u8::from(leaves)),
    |driver, leaves| _ = driver.click_on(if leaves { "Leave" } else { "Go on" }).seal(),
    |driver, leaves| _ = driver.pad(0, pad_button(leaves)),
];

#[test]
fn in_turn_nothing_leaks_by_key_click_or_pad() {
    for choose in IN_TURN {
        let mut twins = Twins::new(2, json!({}));
        twins.play(2.0, choose).look_everywhere();
        assert!(twins.0[0].shows("Bento chooses in secret"));
        twins.play(0.0, |driver, _| choose(driver, false)).reveal();
    }
}

#[test]
fn the_last_choice_keeps_its_secret_through_the_hush_even_if_it_ends_the_game() {
    let basic = json!({"rules": {"cycles": 1, "hazards": 5, "lost_treasure": false}});
    for choose in IN_TURN {
        let mut twins = Twins::new(2, basic.clone());
        twins.play(HAND_OVER + STEP, |driver, _| choose(driver, true)).play(0.0, choose).reveal();
    }
}

#[test]
fn all_at_once_nothing_leaks_by_key_click_pad_or_a_change_of_mind() {
    let ways: [Move; 3] = [
        |driver, leaves| _ = tap(driver, if leaves { "w" } else { "q" }),
        |driver, leaves| click(driver, leaves, [pt(330.0, 114.0), pt(420.0, 114.0)]),
        |driver, leaves| _ = driver.pad(0, pad_button(leaves)),
    ];
    for choose in ways {
        let mut twins = Twins::new(3, at_once());
        twins.0.iter_mut().for_each(|driver| driver.cx().pads = vec![true]);
        twins.play(0.5, |driver, _| choose(driver, false)).play(0.5, choose).look_everywhere();
        assert!(twins.0[0].shows("Waiting for 2"));
        twins.play(0.0, |driver, _| _ = tap(driver, "oz")).reveal();
    }
}

#[test]
fn nothing_leaks_at_a_table_of_eight() {
    let mut twins = Twins::new(8, at_once());
    twins.play(0.5, |driver, leaves| _ = tap(driver, if leaves { "wpxmtl8" } else { "qoznrk7" }));
    twins.play(0.0, |driver, _| _ = tap(driver, "d")).reveal();
}

#[test]
fn hovering_over_a_secret_choice_shows_and_sounds_nothing() {
    let hover = |driver: &mut Driver, leaves| {
        driver.send(Input::Pointer(pt(if leaves { 780.0 } else { 430.0 }, 640.0)));
    };
    Twins::new(2, json!({})).play(0.5, hover);
}

#[test]
fn a_click_chooses_nothing_until_the_pointer_has_left_for_the_lock() {
    let mut twins = Twins::new(2, json!({}));
    for (driver, choice) in twins.0.iter_mut().zip(["Go on", "Leave"]) {
        assert!(driver.click_on(choice).wait(1.0).shows("Killa chooses in secret"));
        driver.send(Input::ClickAgain(driver.pointer));
    }
    assert!(twins.0[0].frame() == twins.0[1].frame() && twins.0[0].shows("click the lock"));
    twins.play(1.0, |driver, _| _ = driver.seal());
    let [driver, _] = &mut twins.0;
    assert!(driver.click(driver.pointer).wait(1.0).shows("Bento chooses in secret"));
    assert!(!driver.shows("click the lock"));
}

#[test]
fn continue_shows_no_pending_choice_and_asks_everyone_again() {
    let mut twins = Twins::new(2, json!({}));
    twins.play(0.1, IN_TURN[0]);
    let mut twins = Twins(twins.0.map(Driver::restart));
    twins.play(1.0, |driver, _| _ = driver.press(Key::Function(3)));
    assert!(twins.0[1].shows("Killa chooses in secret") && !twins.0[1].shows("Ready"));
}
