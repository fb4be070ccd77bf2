//! Input as people give it: double clicks, pasted text, and wrong keys.

use crate::i18n::Language;
use crate::scenes::engine::Help;
use crate::scenes::{NameEntry, Next, Topic};
use crate::testing::{Driver, audit};
use crate::ui::clearing::hidden_by;
use crate::ui::{Input, Key, PadButton, SCREEN};

fn at_the_menu() -> Driver {
    Driver::new(Language::English, 1)
}

fn double_click<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    let place = driver.wait(1.0).click_on(text).pointer;
    driver.wait(0.15).send(Input::ClickAgain(place))
}

fn naming(name: &'static str) -> Driver {
    let mut driver = at_the_menu();
    driver.go(|_| Next::push(NameEntry::new("Name".into(), name))).wait(1.0);
    driver
}

fn entering_a_seed() -> Driver {
    let mut driver = at_the_menu();
    driver.digit(1).digit(4).wait_until(|driver| driver.press(Key::Back).wait(1.0).shows("Seed"));
    assert_eq!(driver.digit(6).scene(), "AdventureSeed");
    driver
}

#[test]
fn a_double_click_acts_once() {
    let mut driver = at_the_menu();
    assert_eq!(double_click(&mut driver, "New game").scene(), "NewGame");
    driver.press(Key::Back).press(Key::SETTINGS);
    assert!(double_click(&mut driver, "Larger text").cx().settings().large_text);
}

#[test]
fn a_letter_takes_both_clicks_and_enter_still_finishes() {
    let mut driver = naming("Jo");
    assert!(double_click(driver.press(Key::End), "n").shows("Jonn"));
    assert_eq!(driver.press(Key::Confirm).scene(), "MainMenu");
}

#[test]
fn the_cursor_moves_by_keys_pad_and_click() {
    let mut driver = naming("Mria");
    assert!(driver.press(Key::Home).press(Key::Right).type_text("a").shows("Maria"));
    assert!(driver.press(Key::End).type_text(" Eduarda").shows("Maria Eduarda"));
    driver.pad(0, PadButton::Left).pad(0, PadButton::LeftShoulder).pad(0, PadButton::X);
    assert!(driver.press(Key::Delete).shows("Maria Eduaa"));
    let middle = driver.click_on("Maria Eduaa").pointer;
    assert!(driver.type_text("-").shows("Maria -Eduaa"));
    assert!(driver.click(middle - crate::ui::pt(280.0, 0.0)).type_text("1").shows("1Maria"));
}

#[test]
fn pasted_text_is_cleaned_and_what_does_not_fit_is_told() {
    let mut driver = naming("Ana");
    assert!(driver.press(Key::Paste).shows("no text to paste") && driver.shows("Ana"));
    driver.clipboard = "Rui\u{202e}\tLuz\n".into();
    assert!(driver.click_on("Paste").texts().contains(&"Rui Luz".into()));
    driver.clipboard = "Maria da Conceição Silva".into();
    assert!(driver.press(Key::Paste).texts().contains(&"Maria da Conceiç".into()));
    assert!(driver.shows("16 characters at most"));
}

#[test]
fn a_seed_is_pasted_in_any_case_and_copied_as_it_is_written() {
    let mut driver = entering_a_seed();
    for (pasted, refusal) in [("hello world", "has six"), ("q4r?8tz", "only the letters")] {
        driver.clipboard = pasted.into();
        assert!(driver.press(Key::Paste).shows(refusal));
    }
    driver.clipboard = " q4r-8tz\n".into();
    driver.type_text("k7").press(Key::Paste).press(Key::Confirm);
    assert!(driver.shows("Seed Q4R-8TZ"));
    assert_eq!(driver.digit(6).press(Key::Copy).clipboard, "Q4R-8TZ");
    assert!(driver.shows("Copied: Q4R-8TZ"));
}

#[test]
fn help_turns_pages_when_there_are_more_topics_than_one_holds() {
    let topic = |number| Topic {
        picture: "icons/key".into(),
        title: format!("Topic {number}."),
        text: String::new(),
    };
    let mut driver = at_the_menu();
    driver.go(|_| Next::push(Help::new((1..=7).map(topic).collect(), vec![topic(8)])));
    for (title, last) in [("Help 1/2", 6), ("Help 2/2", 7), ("Your charms", 8)] {
        assert!(driver.shows(title) && driver.shows(&format!("Topic {last}.")));
        assert!(!driver.shows(&format!("Topic {}.", last + 1)));
        driver.press(Key::PageDown);
    }
}

#[test]
fn text_input_is_wanted_in_a_field_alone() {
    let mut driver = naming("Ana");
    assert!(driver.stack.wants_text());
    assert!(!driver.press(Key::HELP).stack.wants_text());
    assert!(!driver.press(Key::Back).press(Key::Back).stack.wants_text());
}

#[test]
fn a_notice_stays_put_and_the_audit_sees_one_that_has_no_room() {
    let mut driver = at_the_menu();
    let notice = |driver: &mut Driver| driver.frame().items.pop().unwrap().transform;
    let first = notice(driver.wait(1.0).press(Key::Char('x')));
    assert!((0..20).all(|_| notice(driver.wait(0.1)) == first));
    assert!(hidden_by(&driver.frame(), SCREEN).count() > 10);
    assert_eq!(audit::notices(&mut driver.stack), [""; 0]);
    driver.press(Key::HELP).wait(1.0).cx().refuse("WWWWWWWWW ".repeat(60));
    assert_eq!(audit::notices(&mut driver.stack).len(), 1);
}
