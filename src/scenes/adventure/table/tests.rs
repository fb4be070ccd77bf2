use super::DeckViewer;
use crate::modes::adventure::cards::{Card, CardId, RULESET};
use crate::scenes::Next;
use crate::testing::Driver;
use crate::ui::Key;

fn every_card(driver: &mut Driver) {
    let plain = CardId::all(RULESET).into_iter().map(Card::from);
    let cards: Vec<_> = plain
        .enumerate()
        .map(|(n, card)| card.sharpened().filter(|_| n % 3 == 0).unwrap_or(card))
        .collect();
    let pages = cards.len().div_ceil(14);
    driver.go(|_| Next::push(DeckViewer::new(cards))).wait(1.0);
    for page in 0..pages {
        driver.shot(&format!("table-deck-{page}")).press(Key::PageDown);
    }
}

#[test]
#[ignore = "writes target/shots"]
fn shots() {
    crate::testing::tour::photograph(every_card);
}
