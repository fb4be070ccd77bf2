//! Keys, clicks and pads at the table, and the truth of what it shows.

use super::*;
use crate::duel::Side;
use crate::game::Mode;
use crate::i18n::Language;
use crate::modes::adventure::cards::{Event, FoeId, Status};
use crate::modes::adventure::{Adventure, words};
use crate::scenes::ModeScenes;
use crate::scenes::adventure::table::show::Show;
use crate::ui::{Input, Key, PadButton, pt};

fn driver() -> Driver {
    Driver::new(Language::English, 1)
}

#[test]
fn the_preview_of_the_card_in_focus_is_what_then_happens() {
    let driver = &mut driver();
    for class in Class::ALL {
        let run = meet(driver, class, "inti", laden);
        while is_on(&run) {
            // The focus stays on the first slot, as she plays no other.
            let (before, shown) = (duel(&run), driver.texts());
            driver.digit(1).wait(9.0);
            let (after, now) = (duel(&run), driver.texts());
            let fighters =
                [(before.annalyn, after.annalyn), (before.foe.fighter, after.foe.fighter)];
            for (before, after) in fighters {
                let change = after.hp as i32 - before.hp as i32;
                let told = if change == 0 { "0".into() } else { format!("{change:+}") };
                assert!(shown.contains(&told), "{told} is not in {shown:?}");
                assert!(!is_on(&run) || now.contains(&format!("{}/{}", after.hp, after.max_hp)));
            }
        }
        let annalyn = run.view().pack().annalyn;
        assert!(driver.shows(&format!("{}/{}", annalyn.hp(), annalyn.max_hp())));
    }
}

#[test]
fn the_beats_bring_the_bars_and_statuses_to_where_the_rules_left_them() {
    let driver = &mut driver();
    for (index, foe) in FoeId::all(RULESET).into_iter().enumerate() {
        let class = Class::ALL[index % 3];
        let mut game = at_first_duel(class);
        game.stage_duel(foe.id(), laden);
        let before = game.journey().duel_view().unwrap();
        for slot in 0..before.hand.len() {
            let (mut show, result) = (Show::new(before.clone(), class), before.preview(slot, 1));
            show.play(&result.events, driver.cx());
            show.skip(driver.cx());
            assert_eq!(show.fighters, [result.annalyn, result.foe], "{}", foe.id());
            let has_won = result.events.contains(&Event::Fell { side: Side::Rival });
            assert_eq!(show.winner() == Some(Side::Player), has_won);
        }
        // It checks that each sound exists.
        driver.wait(0.0);
    }
}

#[test]
fn a_card_she_was_holding_plays_during_the_blows_and_a_new_one_does_not() {
    let driver = &mut driver();
    let run = meet(driver, Class::Warrior, "knight", |pack| {
        pack.annalyn = crate::duel::Fighter::with_hp(Class::Warrior, 9000, 9000)
    });
    driver.digit(1).wait(0.1).digit(2);
    assert_eq!(duel(&run).turn, 3);
    driver.wait(0.1).digit(2);
    assert_eq!(duel(&run).turn, 3, "a second tap played a card that she had not seen");
    driver.digit(2).wait(0.1).press(Key::Confirm);
    assert_eq!(duel(&run).turn, 4);
}

#[test]
fn a_duel_is_played_by_mouse_or_pad_alone() {
    let driver = &mut driver();
    let presses: [fn(&mut Driver); 2] =
        [|it| _ = it.click(pt(560.0, 630.0)), |it| _ = it.pad(0, PadButton::A)];
    for press in presses {
        let run = meet(driver, Class::Archer, "rumi", |_| {});
        for _ in 0..100 {
            if driver.scene() == "CardDuel" {
                press(driver);
                driver.wait(6.0);
            }
        }
        assert!(duel(&run).winner.is_some() && driver.scene() != "CardDuel");
    }
}

#[test]
fn a_potion_takes_no_turn_and_the_piles_open_at_any_time() {
    let driver = &mut driver();
    let run = meet(driver, Class::Mage, "knight", laden);
    driver.digit(9).wait(3.0);
    assert_eq!((duel(&run).turn, run.view().pack().potions.len()), (1, 2));
    assert!(driver.sounds.contains(&"potion"));
    driver.digit(1).wait(0.1).pad(0, PadButton::Y);
    assert_eq!(driver.scene(), "DeckViewer");
    assert!(driver.shows(&format!("Draw pile ({})", duel(&run).draw_pile.len())));
    assert_eq!(driver.press(Key::Char('d')).scene(), "CardDuel");
}

#[test]
fn a_potions_key_drinks_no_second_one_and_shortcuts_leave_enter_on_her_card() {
    let driver = &mut driver();
    let run = meet(driver, Class::Mage, "knight", laden);
    driver
        .digit(8)
        .wait(3.0)
        .digit(8)
        .wait(3.0)
        .press(Key::Char('d'))
        .wait(1.0)
        .press(Key::Back)
        .wait(1.0);
    driver.press(Key::Confirm).wait(0.1);
    assert_eq!((duel(&run).turn, run.view().pack().potions.len()), (2, 2));
}

#[test]
fn every_charm_potion_and_status_explains_itself_to_the_keys() {
    let driver = &mut driver();
    let run = meet(driver, Class::Warrior, "knight", laden);
    play_a_turn(driver, &run);
    let seen: Vec<_> = (0..50).flat_map(|_| driver.press(Key::Tab).texts()).collect();
    let (journey, duel, texts) = (run.view(), duel(&run), &driver.cx().texts);
    let items = journey.pack().items().map(|item| words::item(texts, item).1);
    let statuses = duel.annalyn.statuses().chain(duel.foe.fighter.statuses());
    let statuses =
        statuses.map(|(status, amount)| words::cards::status_text(texts, status, amount));
    for text in items.chain(statuses) {
        assert!(seen.iter().any(|it| it.starts_with(&text.replace('*', ""))), "{text}");
    }
}

#[test]
fn a_past_turn_tells_which_card_the_foe_passed_over() {
    let driver = &mut driver();
    let run = meet(driver, Class::Warrior, "knight", |_| {});
    let shown = duel(&run).foe.shown;
    play_a_turn(driver, &run);
    let other = shown.into_iter().find(|card| *card != duel(&run).history[0].foe).unwrap();
    let name = words::cards::card_name(&driver.cx().texts, other);
    assert!(driver.send(Input::Pointer(pt(1040.0, 630.0))).shows(&format!("Not {name}")));
}

#[test]
fn next_turns_cards_count_the_foes_might() {
    let driver = &mut driver();
    let run = meet(driver, Class::Warrior, "sisa", |_| {});
    let might = |run: &Run| duel(run).foe.fighter.has(Status::Might);
    while might(&run) == 0 {
        play_a_turn(driver, &run);
    }
    let damage = duel(&run).foe.next[0].damage(might(&run));
    let before = driver.texts();
    let told = driver.send(Input::Pointer(pt(605.0, 66.0))).texts();
    let count = |texts: &[String]| texts.join(" ").matches(&format!("Deals {damage}")).count();
    assert!(count(&told) > count(&before), "{told:?}");
}

#[test]
fn a_lesson_shows_in_the_first_duel_only() {
    let driver = &mut driver();
    meet_when(driver, "rumi", |duel| duel.foe.tell.is_some());
    assert!(driver.shows("let something slip") && !driver.shows("secretly chosen"));
    meet_when(driver, "rumi", |duel| duel.foe.tell.is_some());
    assert!(!driver.shows("let something slip"));
}

#[test]
fn a_replay_acts_the_duel_out_and_moves_on_by_itself() {
    let (driver, mut game) = (&mut driver(), at_first_duel(Class::Mage));
    game.play_until(&mut player(Style::Attentive, 1), |it| it.journey().route().len() > 1);
    driver.go(|cx| (ModeScenes::of(Adventure::ID).watch)(&game.file(), cx).unwrap()).digit(3);
    driver.wait_until(|it| it.scene() == "CardDuel").wait(2.0);
    assert_eq!(crate::testing::audit::layout(&driver.frame()), [""; 0]);
    driver.wait_until(|it| it.scene() != "CardDuel");
    assert!(driver.sounds.contains(&"card-win") && driver.sounds.contains(&"victory"));
}

#[test]
fn the_edge_of_a_foe_that_outranks_her_is_among_its_rules() {
    let driver = &mut driver();
    let (side, class) = duel(&meet(driver, Class::Mage, "sisa", |_| {})).edge.unwrap();
    let edge = words::cards::edge_text(&driver.cx().texts, side, class);
    assert!(driver.shows(&edge.replace('*', "")), "{edge}");
}

#[test]
fn a_victory_accounts_for_every_point_of_the_first_stop() {
    let driver = &mut driver();
    let run = meet(driver, Class::Warrior, "rumi", laden);
    while is_on(&run) {
        play_a_turn(driver, &run);
    }
    let [(_, road), (_, won)] = [0, 1].map(|part| run.view().score().parts().nth(part).unwrap());
    assert!(driver.shows(&format!("+{won} points, and {road} for")), "{:?}", driver.texts());
}
