//! A list that outgrows its place, under every kind of input.

use crate::i18n::Language;
use crate::scenes::{Context, Next, Scene};
use crate::testing::Driver;
use crate::ui::{Control, Input, Key, PadButton, Style, Ui, pt, rect};

/// Ten numbered items, four to a page, over a shelf of nine that can't be chosen, three to a page.
#[derive(Default)]
struct Lists {
    chosen: Option<usize>,
}

impl Scene for Lists {
    type Action = usize;
    const NAME: &'static str = "Lists";

    fn view(&self, ui: &mut Ui<usize>, _cx: &Context) {
        ui.list("items", rect(0.0, 0.0, 400.0, 300.0).grid(1, 4, 8.0), 10, |ui, index, cell| {
            let (room, _) = ui.slot(Control::new(index, cell).numbered(index));
            ui.text(format!("item {index}"), room, Style::body(18.0));
        });
        ui.list(
            "shelf",
            rect(0.0, 400.0, 400.0, 50.0).tiles(100.0, 50.0, 0.0),
            9,
            |ui, index, cell| {
                ui.text(format!("jar {index}"), cell, Style::body(18.0));
            },
        );
        ui.text(format!("{:?}", self.chosen), rect(500.0, 0.0, 200.0, 40.0), Style::body(18.0));
    }

    fn act(&mut self, index: usize, _cx: &mut Context) -> Next {
        self.chosen = Some(index);
        Next::Stay
    }
}

fn open() -> Driver {
    let mut driver = Driver::new(Language::English, 1);
    driver.go(|_| Next::push(Lists::default()));
    driver
}

#[test]
fn arrows_lead_through_every_item_and_the_page_follows() {
    let mut driver = open();
    assert!(driver.shows("item 3") && !driver.shows("item 4") && driver.shows("1/3"));
    for index in 0..10 {
        assert!(driver.shows(&format!("item {index}")));
        assert!(driver.press(Key::Confirm).shows(&format!("Some({index})")));
        driver.pad(0, PadButton::Down);
    }
}

#[test]
fn a_key_reaches_an_item_on_another_page_and_a_click_does_not() {
    let mut driver = open();
    assert!(driver.click(pt(20.0, 330.0)).shows("None"));
    assert!(driver.digit(9).shows("Some(8)") && driver.shows("item 8"));
}

#[test]
fn wheel_shoulders_and_arrows_turn_the_list_that_is_pointed_at() {
    let mut driver = open();
    assert!(driver.pad(0, PadButton::RightShoulder).press(Key::Confirm).shows("Some(4)"));
    assert!(driver.press(Key::PageDown).press(Key::PageDown).shows("3/3"));
    driver.send(Input::Pointer(pt(200.0, 420.0))).press(Key::PageDown);
    assert!(driver.shows("jar 3") && driver.shows("3/3"));
    assert!(driver.click(pt(385.0, 425.0)).shows("jar 8"));
    assert!(driver.click(pt(140.0, 285.0)).shows("2/3"));
}
