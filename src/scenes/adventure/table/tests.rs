//! The card duel through the real scene stack.

use super::DeckViewer;
use crate::duel::Class;
use crate::modes::adventure::bots::Style;
use crate::modes::adventure::cards::{Card, CardId, Charm, Potion, RULESET};
use crate::modes::adventure::rules::{Pack, Phase};
use crate::modes::adventure::tests::{begin, player, set_up};
use crate::scenes::Next;
use crate::scenes::adventure::run::Run;
use crate::scenes::engine::Session;
use crate::testing::Driver;
use crate::testing::tour::tour;
use crate::ui::{Input, Key, pt};

/// Opens a duel against `foe`, and waits until it takes keys.
fn meet(driver: &mut Driver, class: Class, foe: &str, change: impl FnOnce(&mut Pack)) -> Run {
    let mut game = begin(RULESET, set_up(class, 1));
    game.play_until(&mut player(Style::Random, 1), |it| it.journey().phase() == Phase::CardDuel);
    game.stage_duel(foe, change);
    let run = Run::new(Session::begin(game, driver.go(|_| Next::Home).cx()));
    driver.go(|cx| super::open(&run, cx)).wait(2.0);
    run
}

/// Twenty charms, with a hand of five among them, three potions, and every card of her class.
fn laden(pack: &mut Pack) {
    let (mut charms, class) = (Charm::all(RULESET), pack.annalyn.class());
    charms.sort_by_key(|charm| (charm.powers.rules.is_empty(), charm.powers.triggers.is_empty()));
    pack.charms = charms[..20].to_vec();
    pack.potions = Potion::all(RULESET)[3..6].to_vec();
    let cards = CardId::all(RULESET).into_iter().filter(|card| card.class == Some(class));
    pack.deck.extend(cards.map(Card::from));
}

/// Plays the first card that she can, and lets its turn be acted out.
fn play_a_turn(driver: &mut Driver, run: &Run) {
    let slot = run.view().duel.iter().flat_map(|duel| &duel.hand).position(|held| held.playable);
    driver.digit(slot.unwrap() as u8 + 1).wait(9.0);
}

fn is_on(run: &Run) -> bool {
    run.view().phase() == Phase::CardDuel
}

fn screens(driver: &mut Driver) {
    let run = meet(driver, Class::Warrior, "rumi", |_| {});
    driver.shot("table-first").digit(1).wait(0.5).shot("table-clash");
    driver.wait(0.5).shot("table-blow").wait(4.0).shot("table-second");
    for turn in 3.. {
        play_a_turn(driver, &run);
        if !is_on(&run) {
            break;
        }
        driver.shot(&format!("table-turn-{turn}"));
    }
    driver.shot("table-over");

    for (class, foe) in
        [(Class::Archer, "inti"), (Class::Mage, "spider"), (Class::Warrior, "supay")]
    {
        let run = meet(driver, class, foe, laden);
        for turn in 1..=7 {
            if is_on(&run) {
                play_a_turn(driver, &run);
                driver.shot(&format!("table-{foe}-{turn}"));
            }
        }
    }
    let run = meet(driver, Class::Mage, "knight", laden);
    (0..3).for_each(|_| play_a_turn(driver, &run));
    let things = [("charm", 26.0, 175.0), ("next", 670.0, 66.0), ("potion", 40.0, 620.0)];
    for (name, x, y) in things.into_iter().chain([("past", 1100.0, 640.0), ("foe", 740.0, 240.0)]) {
        driver.send(Input::Pointer(pt(x, y))).wait(0.3).shot(&format!("table-tip-{name}"));
    }
    driver.press(DeckViewer::KEY).wait(0.5).shot("table-piles");
}

tour!(screens);
