//! What the table points out, and what it leaves to the player.

use super::*;
use crate::duel::Side;
use crate::i18n::Language;
use crate::modes::adventure::cards::{Event, HABIT_PERCENT, Source, Status, When};
use crate::modes::adventure::words::cards as words;
use crate::scenes::adventure::table;
use crate::scenes::adventure::table::beats::{Beat, script};
use crate::ui::draw::Content;
use crate::ui::{Input, Key, pt};

fn driver() -> Driver {
    Driver::new(Language::English, 1)
}

/// Where the text is across the screen.
fn places_of(driver: &mut Driver, text: &str) -> Vec<f32> {
    let items = driver.frame().items.into_iter();
    let found = items.filter(|it| matches!(&it.content, Content::Text(line) if line.text == text));
    found.map(|item| item.transform.origin.x).collect()
}

#[test]
fn a_liar_has_only_the_card_that_it_names_marked() {
    let driver = &mut driver();
    let lies = |duel: &DuelView| duel.foe.tell.is_some() && duel.foe.likely.is_some();
    let duel = duel(&meet_when(driver, "atoq", lies));
    let named = duel.odds().iter().position(|&chance| chance == 0).unwrap();
    let [tag] = places_of(driver, "So it says")[..] else { panic!("{:?}", driver.texts()) };
    assert_eq!(usize::from(tag > 640.0), named);
    assert!(
        !driver.shows("Chosen!")
            && !driver.shows(&format!(": {HABIT_PERCENT}%"))
            && driver.shows("read its rule")
    );
    let previews = ["You win", "Tie", "You lose"].map(|title| places_of(driver, title).len());
    assert_eq!(previews.iter().sum::<usize>(), 2);

    meet_when(driver, "rumi", |duel| duel.foe.tell.is_some());
    assert!(driver.shows("Chosen!") && !driver.shows("So it says"));
}

#[test]
fn a_familiar_keyword_is_explained_only_when_she_points_at_its_card() {
    let driver = &mut driver();
    let guards = |pack: &mut Pack| pack.deck = vec![CardId::named("leaf").into(); 8];
    let run = meet(driver, Class::Warrior, "knight", guards);
    let guard = words::status_text(&driver.cx().texts, Status::Guard, 0);
    // Until the lessons are over, they stand in its place.
    for _ in 0..9 {
        meet(driver, Class::Warrior, "knight", guards);
    }
    assert!(driver.shows(&guard));
    play_a_turn(driver, &run);
    for _ in 0..9 {
        meet(driver, Class::Warrior, "knight", guards);
    }
    assert!(!driver.shows(&guard));
    assert!(!driver.send(Input::Pointer(pt(300.0, 300.0))).shows(&guard));
    assert!(driver.send(Input::Pointer(pt(400.0, 600.0))).shows(&guard));
    assert!(driver.press(Key::Right).shows(&guard));
}

#[test]
fn a_rule_that_comes_every_few_turns_counts_down_to_its_turn() {
    let driver = &mut driver();
    let run = meet(driver, Class::Warrior, "sisa", |_| {});
    for told in ["(In 2)", "(In 1)", "(This turn!)"] {
        let acts = duel(&run).preview(0, 0).events.contains(&Event::Acts(Source::FoeRule));
        assert!(driver.shows(told) && acts == told.contains('!'), "{told}");
        play_a_turn(driver, &run);
    }
}

#[test]
fn a_charm_that_acts_at_the_start_lights_up_then() {
    let driver = &mut driver();
    let opens = |charm: &Charm| charm.powers.triggers.iter().any(|it| it.when == When::Start);
    let mut game = at_first_duel(Class::Warrior);
    game.stage_duel("knight", |pack| {
        pack.charms = Vec::from_iter(Charm::all(RULESET).into_iter().find(opens));
    });
    let run = Run::new(Session::begin(game, driver.cx()));
    let is_lit = |driver: &mut Driver| {
        let mut items = driver.frame().items.into_iter();
        items.any(|it| matches!(it.content, Content::Glow(_)) && it.transform.origin.x < 40.0)
    };
    driver.go(|cx| table::open(&run, cx)).wait_until(is_lit);
    assert!(!is_lit(driver.wait(2.0)));
}

#[test]
fn hits_left_over_from_a_phase_are_not_acted_out() {
    let hurt = |damage| Event::Hurt { side: Side::Rival, damage, blocked: 0 };
    let zeros = |events: &[Event]| {
        script(events).iter().filter(|beat| **beat == Beat::Event(hurt(0), None)).count()
    };
    assert_eq!(zeros(&[hurt(0), hurt(40), hurt(0), hurt(0), Event::Phase(1)]), 1);
    assert_eq!(zeros(&[hurt(40), hurt(0)]), 1, "a shell may stop a hit");
}

#[test]
fn a_webbed_card_says_so_and_keeps_clear_of_the_bars() {
    let driver = &mut driver();
    meet_when(driver, "spider", |duel| !duel.hand[0].playable);
    let is_remark = |content: &Content| matches!(content, Content::Text(line) if line.text.contains("is webbed"));
    let remark = driver.digit(1).frame().items.into_iter().find(|it| is_remark(&it.content));
    assert!(remark.unwrap().transform.origin.y > 110.0);
}

#[test]
fn a_card_in_flow_is_marked_and_shows_the_damage_that_it_has_come_to() {
    let driver = &mut driver();
    let run = meet(driver, Class::Warrior, "knight", flowing);
    assert!(!driver.shows("+50%"));
    play_a_turn(driver, &run);
    assert!(driver.shows("+50%") && driver.shows("Flow!"));
    let (duel, texts) = (duel(&run), driver.texts());
    let hit = duel.hand[0].card.effects().find(|effect| effect.is_hit()).unwrap();
    let now = duel.numbers(Side::Player, 0, hit).unwrap().whole;
    assert!(now > hit.n.at(false) && texts.contains(&now.to_string()), "{now} in {texts:?}");
    assert!(driver.digit(1).wait(0.4).shows("Flow +50%"));
}
