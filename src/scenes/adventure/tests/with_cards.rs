//! The road with cards.

use super::*;
use crate::duel::Fighter;
use crate::modes::adventure::Progress;
use crate::modes::adventure::cards::{FoeId, Rarity};
use crate::modes::adventure::rules::{DeckWork, Encounter, Feat, Journey, Place, Refusal, Trail};
use crate::modes::adventure::words;
use crate::scenes::ModeScenes;
use crate::testing::audit;

fn at(wanted: impl Fn(&Journey) -> bool) -> (Driver, Run) {
    let mut driver = driver();
    let run = open(&mut driver, with_cards_where(|it| wanted(it.journey())));
    (driver, run)
}

fn at_encounter(id: &str) -> (Driver, Run) {
    let (mut driver, mut game) = (driver(), with_cards_where(|it| it.journey().route().len() == 2));
    game.stage(Encounter::find(2, id).unwrap());
    let run = open(&mut driver, game);
    (driver, run)
}

#[test]
fn a_whole_run_is_won_by_keys_celebrated_and_reopened_from_its_record() {
    let seed =
        with_cards_where(|it| it.journey().ending().is_some_and(|it| it.is_won())).view(0).set_up;
    let (mut driver, number) =
        (driver(), (0..).find(|&it| set_up(seed.class, it).seed == seed.seed).unwrap());
    let (game, mut player) = begin_with_cards(number);
    // The player may want other cards, which a first reward doesn't offer.
    driver.cx().first_time("journey-reward");
    let run = open(&mut driver, game);
    let seen = play(&mut driver, &run, &mut player, |it| it.scene() == "AdventureScore");
    for scene in ["Reward", "Loot", "Stakes", "Trader", "Approach", "LastStand", "Feat"] {
        assert!(seen.contains(&format!("Adventure{scene}").as_str()), "no {scene} in {seen:?}");
    }
    let (score, cards) = (run.view().score().total(), run.view().pack().deck.len());
    let (score, seed) = (driver.cx().texts.number(score), seed.seed.unwrap().to_string());
    assert!(driver.wait(2.0).shows(&score) && driver.shows("Now open: Winding Trail"));
    assert_eq!(driver.press(Key::Copy).clipboard, seed);
    assert_eq!(seen.iter().filter(|&&it| it == "AdventureFeat").count(), 1);

    let charms = format!("{} charms", run.view().pack().charms.len());
    driver.digit(3).wait(1.0);
    assert!(
        driver.shows(&seed) && driver.shows(&format!("{cards} cards")) && driver.shows(&charms)
    );
    driver.press(Key::Confirm).wait(2.0);
    assert_eq!(driver.scene(), "AdventureScore");
    assert!(driver.shows(&score) && driver.shows(&seed) && driver.shows(&format!("{cards} cards")));
    assert_eq!(driver.press(DeckViewer::KEY).scene(), "DeckViewer");
    driver.press(Key::Back).wait(1.0).digit(1).digit(3).digit(3);
    for _ in 0..900 {
        if driver.wait(3.0).scene() == "AdventureScore" {
            break;
        }
    }
    assert!(driver.wait(2.0).shows("End of replay") && driver.shows(&score));
}

#[test]
fn a_new_run_has_cards_and_plain_throws_keep_their_own_trails() {
    let mut driver = at_set_up();
    driver.digit(4).digit(4).digit(4).digit(4);
    assert!(driver.shows("5. Steep Trail") && driver.shows("Starting deck"));
    assert!(driver.digit(9).shows("1. Fresh Trail") && !driver.shows("Starting deck"));
    driver.click_on("Set out");
    assert_eq!(saved(&mut driver).view(0).ruleset(), 1);
    let mut driver = at_set_up();
    driver.click_on("Set out");
    assert_eq!(saved(&mut driver).view(0).ruleset(), 2);
}

#[test]
fn only_a_days_first_run_is_ranked_and_the_set_up_says_so() {
    let mut driver = at_set_up();
    driver.digit(5).click_on("Set out").wait(1.0).press(Key::Confirm).wait(1.0).digit(1).wait(2.0);
    assert!(!saved(&mut driver).view(0).set_up.practice);
    driver.go(|_| Next::Home).go(Adventure::set_up).wait(1.0).digit(5);
    assert!(driver.shows("for practice"));
    driver.click_on("Practise");
    let set_up = saved(&mut driver).view(0).set_up;
    assert!(set_up.practice && set_up.trail == Trail::first(2));
}

#[test]
fn a_foe_met_before_is_studied_unless_the_seed_is_typed() {
    let mut driver = at_set_up();
    driver.click_on("Set out").wait(1.0).press(Key::Confirm).wait(1.0).digit(1).wait(2.0);
    let met: FoeId = saved(&mut driver).view(0).meetings()[0].foe;
    driver.go(|_| Next::Home).go(Adventure::set_up).wait(1.0).click_on("Set out");
    assert_eq!(saved(&mut driver).view(0).map().studied, [met]);
    driver.go(|_| Next::Home).go(Adventure::set_up).wait(1.0);
    driver.digit(6).type_text("K7M20X").press(Key::Confirm).wait(1.0).click_on("Set out");
    assert_eq!(saved(&mut driver).view(0).map().studied, []);
}

#[test]
fn a_reward_is_taken_skipped_or_paid_to_change_and_the_first_is_kept_simple() {
    let (mut driver, run) = at(|it| it.phase() == Phase::Reward);
    let (second, size) = (run.view().cards()[1], run.view().pack().deck.len());
    assert!(!driver.shows("See others"));
    assert_eq!(driver.digit(2).wait(1.0).scene(), "AdventureLoot");
    assert_eq!(run.view().pack().deck[size - 1..], [second]);

    let run = open(&mut driver, with_cards_where(|it| it.journey().phase() == Phase::Reward));
    let before = run.view();
    driver.digit(5).wait(1.0);
    assert!(
        run.view().cards() != before.cards() && run.view().pack().gems + 2 == before.pack().gems
    );
    driver.digit(4).wait(1.0);
    assert_eq!((run.view().phase(), run.view().pack().deck.len()), (Phase::Loot, size));
}

#[test]
fn sharpening_shows_before_and_after_can_be_thought_better_of_and_is_told_once_done() {
    let (mut driver, run) = at_encounter("campfire");
    assert!(driver.shows("Sharpen 2\u{a0}cards"));
    assert_eq!(driver.digit(2).wait(1.0).scene(), "AdventureWorkbench");
    assert_eq!(driver.digit(1).wait(1.0).scene(), "AdventureEncounter");
    let preview = driver.digit(2).wait(1.0).texts();
    assert!(driver.press(Key::Confirm).wait(1.0).shows("Sharpen one more card"));
    let sharp = *run.view().pack().deck.iter().find(|card| card.sharp).unwrap();
    assert!(driver.press(Key::Confirm).wait(1.0).shows("the moves are art"));
    // Backing out has left no work owing.
    assert_eq!(run.view().phase(), Phase::Map);
    assert_eq!(run.view().pack().deck.iter().filter(|card| card.sharp).count(), 2);
    let texts = &driver.cx().texts;
    assert!(preview.contains(&words::cards::card_name(texts, sharp)));
    assert!(preview.contains(&words::cards::card_lines(texts, sharp).join("\n").replace('*', "")));
}

#[test]
fn the_second_sharpening_can_be_skipped() {
    let (mut driver, run) = at_encounter("campfire");
    driver.digit(2).wait(1.0).press(Key::Confirm).wait(1.0).click_on("Skip this one").wait(1.0);
    assert_eq!((driver.scene(), run.view().phase()), ("AdventureOutcome", Phase::Map));
    assert_eq!(run.view().pack().deck.iter().filter(|card| card.sharp).count(), 1);
}

#[test]
fn only_a_dog_that_was_sent_ahead_waits_at_the_camp() {
    for (id, waits) in [("scent", true), ("herder", false)] {
        let (mut driver, run) = at_encounter(id);
        driver.digit(1);
        assert_eq!((run.view().pack().dog, run.view().dog_is_ahead()), (false, waits));
    }
}

#[test]
fn two_pieces_of_work_are_both_done_before_the_outcome_is_told() {
    let (mut driver, run) = at_encounter("smith");
    driver.digit(1).wait(1.5).press(Key::Confirm).wait(1.5);
    assert_eq!(run.view().phase(), Phase::Deck(DeckWork::Sharpen));
    assert!(driver.press(Key::Confirm).wait(1.5).shows("both eyebrows"));
    assert_eq!(driver.texts().iter().filter(|it| it.starts_with("Sharpened:")).count(), 2);
}

#[test]
fn a_choice_tells_how_much_of_it_she_has_room_for_and_what_its_curse_does() {
    let lacks = |it: &Journey| it.pack().annalyn.max_hp() - it.pack().annalyn.hp();
    let mut game = with_cards_where(|it| {
        it.journey().phase() == Phase::Map && (1..200).contains(&lacks(it.journey()))
    });
    game.stage(Encounter::find(2, "campfire").unwrap());
    let (mut driver, note) = (driver(), format!("she lacks only {}", lacks(game.journey())));
    open(&mut driver, game);
    assert!(driver.shows(&note));
    assert!(at_encounter("ekeko").0.shows("Hex: "));
}

#[test]
fn a_removal_is_paid_only_when_done_moves_no_ware_and_no_notice_hides_the_gems() {
    let (mut driver, run) = at(|it| it.check(Command::Buy(Ware::Removal)).is_ok());
    let (before, price) = (run.view(), run.view().price(Ware::Removal));
    assert_eq!(audit::notices(&mut driver.stack), [""; 0]);
    driver.press(Key::Char('r')).wait(1.0).digit(1).wait(1.0);
    assert_eq!((driver.scene(), run.view().pack()), ("AdventureTrader", before.pack()));
    driver.press(Key::Char('r')).wait(1.0).press(Key::Confirm).wait(1.0);
    assert!(driver.shows(&format!("for good, for {price} gems")));
    driver.press(Key::Confirm).wait(1.0);
    assert_eq!((driver.scene(), run.view().pack()), ("AdventureWorkbench", before.pack()));
    driver.press(Key::Confirm).wait(1.0).digit(2).wait(1.5);
    assert_eq!(run.view().pack().gems, before.pack().gems - price);
    assert_eq!(run.view().pack().deck.len() + 1, before.pack().deck.len());
    assert!(driver.scene() == "AdventureTrader" && driver.shows("Sold"));
}

#[test]
fn a_ruins_prizes_count_only_the_cards_that_she_stayed_for() {
    let digs_on_without_her = |it: &Game| {
        let journey = it.journey();
        let is_deep = journey.ruin().is_some_and(|ruin| ruin.table().depth() >= 6);
        is_deep && journey.ruin_prize() != Some(Rarity::Rare)
    };
    let mut driver = driver();
    open(&mut driver, with_cards_where(digs_on_without_her));
    assert!(driver.shows("Left behind"), "{:?}", driver.texts());
}

#[test]
fn a_collapse_takes_back_the_prize_that_was_to_be_hers() {
    let go_on = Command::Delve(crate::modes::cave::rules::Choice::GoOn);
    let is_doomed = |it: &Game| {
        let (journey, hp) = (it.journey(), |it: &Game| it.journey().pack().annalyn.hp());
        journey.is_choosing_in_ruin(0)
            && journey.ruin_prize().is_some()
            && hp(&it.after_command(go_on).0) < hp(it)
    };
    let mut driver = driver();
    open(&mut driver, with_cards_where(is_doomed));
    assert!(driver.wait(3.0).shows("Hers, if she gets out"));
    driver.digit(1).wait_until(|it| it.shows("Lost in the collapse"));
    assert!(!driver.shows("Hers"));
}

#[test]
fn presses_meant_for_the_scene_before_take_no_prize() {
    for phase in [Phase::Reward, Phase::Loot] {
        let (mut driver, run) = at(|it| it.phase() == phase);
        let before = run.view();
        for _ in 0..3 {
            driver.press(Key::Confirm).wait(1.0);
        }
        assert_eq!(run.view().pack(), before.pack());
        driver.press(Key::Right).press(Key::Confirm);
        let (pack, card) = (run.view().pack().clone(), before.cards().first());
        assert!(card.is_none() || pack.deck.last() == card);
        assert_eq!(pack.charms.last(), before.offer().first());
    }
}

#[test]
fn a_ware_says_why_she_cant_have_it_and_x_leaves_every_stall() {
    let (mut driver, _) = at(|it| {
        let has_no_room = |&ware: &Ware| it.check(Command::Buy(ware)) == Err(Refusal::BeltFull);
        it.phase() == Phase::Approach && it.wares().iter().any(has_no_room)
    });
    assert!(driver.shows("Her belt is full"));
    assert_eq!(driver.press(Key::Char('x')).wait(1.0).scene(), "AdventureApproach");
}

#[test]
fn a_fast_attack_is_made_only_once_she_has_been_told_its_price() {
    let attack = Command::Act(crate::modes::rescue::rules::Action::FastAttack);
    let (mut driver, run) = at(|it| it.check(attack).is_ok() && !it.night().unwrap().dog());
    assert!(driver.wait(2.0).digit(1).wait(0.5).shows("1,200 points instead of 2,000"));
    assert_eq!((driver.digit(1).wait(1.0).scene(), run.view().phase()), ("Camp", Phase::Night));
    driver.digit(1).wait(0.5).digit(2).wait_until(|it| it.scene() == "CardDuel");
}

#[test]
fn feats_are_named_on_the_road_and_never_celebrated_after_another_journey() {
    let (mut driver, _) = at(|it| it.feats() == [Feat::Guardian] && it.phase() == Phase::Reward);
    assert!(driver.shows("Feat: Toll Paid"));
    let won = with_cards_where(|it| it.journey().ending().is_some_and(|it| it.is_won()));
    journeys::keep(&won, &mut driver.cx().store);
    let mut losses =
        (0..).map(|seed| journeys::play_out(begin_with_cards(seed).0, Style::Random, 0));
    open(&mut driver, losses.find(|it| it.journey().feats().is_empty()).unwrap());
    assert_eq!(driver.press(Key::Confirm).wait(1.0).scene(), "AdventureScore");
}

#[test]
fn the_head_start_that_the_camp_promises_is_the_one_that_the_last_duel_begins_with() {
    let free = Command::Act(crate::modes::rescue::rules::Action::FreePrisoner);
    let (mut driver, run) = at(|it| it.check(free).is_ok() && it.last_duel().unwrap().guard > 0);
    let guard = run.view().last_duel().unwrap().guard;
    assert!(driver.wait(2.0).shows(&format!("Head start: {guard}")));
    driver.digit(4).wait_until(|it| it.scene() == "AdventureLastStand");
    assert!(driver.wait(1.5).shows(&format!("{guard} guard")));
    assert_eq!(driver.press(Key::Confirm).wait(1.0).scene(), "CardDuel");
}

#[test]
fn a_fast_attack_returns_to_the_night_and_changes_the_last_duel() {
    let attack = Command::Act(crate::modes::rescue::rules::Action::FastAttack);
    let mut game = with_cards_where(|it| it.journey().check(attack).is_ok());
    game.step(Some(attack));
    game.stage_duel("knight-unarmoured", |pack| {
        pack.annalyn = Fighter::with_hp(pack.annalyn.class(), 9000, 9000)
    });
    let mut driver = driver();
    let run = open(&mut driver, game);
    driver.wait_until(|it| it.scene() == "CardDuel");
    play(&mut driver, &run, &mut player(Style::ThisTurn, 0), |it| it.scene() != "CardDuel");
    assert!(driver.scene() == "Camp" && !driver.shows("If she attacks"));
    assert_eq!(run.view().last_duel().unwrap().foe.id(), "hooded-archer");
}

#[test]
fn the_map_teaches_one_thing_at_a_visit_and_clues_wait_for_the_last_region() {
    let mut driver = driver();
    let is_calm = |it: &Journey| {
        let ahead = &it.map().steps[it.route().len()];
        !ahead
            .iter()
            .any(|stop| stop.place.is_a_dare() && !matches!(stop.place, Place::Ruin { .. }))
    };
    let game = with_cards_where(|it| {
        it.journey().phase() == Phase::Map
            && it.journey().route().len() == 1
            && it.journey().route()[0] > 0
            && is_calm(it.journey())
    });
    let lessons = [
        "Look further ahead",
        "Here is her deck",
        "Charms work by themselves",
        "25 points",
        "Clues",
    ];
    for lesson in [Some(0), Some(1), Some(2), Some(3), None] {
        open(&mut driver, game.clone());
        assert_eq!(lessons.iter().position(|it| driver.shows(it)), lesson);
    }
    assert_eq!(driver.pad(0, DeckViewer::BUTTON).scene(), "DeckViewer");
}

#[test]
fn a_feat_is_celebrated_once_even_if_the_run_was_resumed_after_it() {
    let lost = with_cards_where(|it| it.journey().feats().contains(&Feat::Guardian));
    let mut driver = driver();
    let run = open(&mut driver, lost);
    play(&mut driver, &run, &mut player(Style::Random, 0), |it| it.scene() == "AdventureMap");
    let mut driver = driver.restart();
    assert!(driver.cx().store.document::<Progress>().has_feat(Feat::Guardian));
    driver.go(ModeScenes::of(Adventure::ID).resume);
    let end = journeys::play_out(saved(&mut driver), Style::Random, 0);
    for is_told in [true, false] {
        open(&mut driver, end.clone());
        assert_eq!(driver.press(Key::Confirm).wait(1.0).shows("Toll Paid"), is_told);
    }
}
