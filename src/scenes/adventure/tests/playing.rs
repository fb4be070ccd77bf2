use super::*;
use crate::modes::adventure::rules::{Place, Potion, Trail};
use crate::modes::adventure::tests::first_where;
use crate::scenes::ModeScenes;
use crate::ui::PadButton;

fn start(driver: &mut Driver) -> &mut Driver {
    driver.go(Adventure::set_up).wait(1.0)
}

fn on_map(adventure: &Game) -> bool {
    adventure.journey().phase() == Phase::Map
        && !adventure.journey().route().len().is_multiple_of(6)
}

#[test]
fn a_whole_run_is_won_by_keys_recorded_and_watched_to_the_same_score() {
    let winner = first_where(|it| {
        it.journey().ending().is_some_and(|it| it.is_won()) && !it.journey().ruins().is_empty()
    });
    let (mut driver, wanted) = (driver(), winner.view(0).set_up);
    let seed = (0..).find(|&seed| set_up(wanted.class, seed) == wanted).unwrap();
    let (adventure, mut player) = begin(wanted.class, seed);
    let run = open(&mut driver, adventure);
    let seen = play(&mut driver, &run, &mut player, |it| it.scene() == "AdventureScore");
    for scene in ["AdventureRegion", "AdventureStakes", "Battle", "CaveExpedition", "Camp"] {
        assert!(seen.contains(&scene), "no {scene} in {seen:?}");
    }
    assert!(run.view().ending().unwrap().is_won());
    let score = run.view().score().total();
    let shown = driver.cx().texts.number(score);
    assert!(driver.wait(2.0).shows(&shown) && driver.shows("Now open: Winding Trail"));
    assert!(!driver.cx().store.has_save(Adventure::ID));

    let record = driver.cx().store.wait_for_records().newest(Adventure::ID).unwrap().clone();
    assert_eq!((record.score, record.won), (score, true));
    let file = driver.cx().store.game_of(&record).unwrap();
    driver.watch(&file).digit(3).digit(3);
    for _ in 0..600 {
        if driver.wait(3.0).scene() == "AdventureScore" {
            break;
        }
    }
    assert!(driver.wait(2.0).shows("End of replay") && driver.shows(&shown));
    assert_eq!(driver.cx().store.wait_for_records().tally(Adventure::ID).games, 1);

    driver.press(Key::Back).wait(1.0).press(Key::Back).wait(1.0).digit(2).wait(1.0).digit(4);
    assert!(driver.shows(&wanted.seed.unwrap().to_string()));
    driver.press(Key::Tab).click_on("Set out");
    assert_eq!(saved(&mut driver).view(0).set_up.trail, Trail::named("winding"));
}

#[test]
fn enter_alone_leads_from_the_opening_to_the_map_and_the_story_is_told_once() {
    let mut driver = driver();
    let mut scenes = vec![start(&mut driver).scene()];
    scenes.extend((0..5).map(|_| driver.press(Key::Confirm).wait(1.0).scene()));
    let scenes: Vec<_> = scenes.iter().map(|it| it.trim_start_matches("Adventure")).collect();
    assert_eq!(scenes, ["Opening", "Opening", "Opening", "SetUp", "Region", "Map"]);
    assert!(driver.shows("begins with a duel"));
    assert_eq!(start(driver.go(|_| Next::Home)).scene(), "AdventureSetUp");
}

#[test]
fn a_typed_seed_is_used_and_a_short_or_foreign_one_is_refused() {
    let mut driver = at_set_up();
    driver.digit(3).digit(6).type_text("k7m-2o").press(Key::Confirm);
    assert!(driver.shows("six letters or digits"));
    assert!(driver.type_text("ç").shows("only the letters and digits shown"));
    driver.type_text("xyz").press(Key::Confirm).wait(1.0).click_on("Set out");
    let chosen = saved(&mut driver).view(0).set_up;
    assert_eq!((chosen.class, chosen.seed.unwrap().to_string().as_str()), (Class::Mage, "K7M-20X"));
}

#[test]
fn a_locked_trail_cannot_be_started_and_the_daily_run_sets_its_own() {
    let mut driver = at_set_up();
    driver.digit(4).click_on("Set out");
    assert_eq!(driver.scene(), "AdventureSetUp");
    assert!(driver.shows("win on the Fresh Trail") && !driver.cx().store.has_save(Adventure::ID));
    driver.digit(5).click_on("Set out");
    let chosen = saved(&mut driver).view(0).set_up;
    assert!(chosen.daily.is_some() && chosen.trail == Trail::named("fresh"));
}

#[test]
fn thinking_again_costs_nothing_and_a_far_stop_is_only_looked_at() {
    let mut driver = driver();
    let adventure = first_where(|it| {
        let journey = it.journey();
        on_map(it) && journey.route().len() == 1 && {
            let stop = &journey.map().steps[1][journey.open_lanes()[0]];
            matches!(stop.place, Place::Duel { .. })
        }
    });
    let before = adventure.journey().clone();
    let run = open(&mut driver, adventure);
    assert_eq!(driver.pad(0, PadButton::A).wait(2.0).scene(), "AdventureStakes");
    assert_eq!(driver.digit(2).wait(1.0).scene(), "AdventureMap");
    driver.click(super::super::map::markers::spot(&before, 5, 0));
    assert!(driver.shows("Guardian") && driver.shows("One stop at a time"));
    assert_eq!(**run.view(), before.without_secrets());
}

#[test]
fn a_potion_is_drunk_from_the_belt_and_stays_drunk_after_a_restart() {
    let mut driver = driver();
    let adventure = first_where(|it| {
        let pack = it.journey().pack();
        let hurt = pack.annalyn.hp() < pack.annalyn.max_hp();
        on_map(it) && hurt && pack.potions.first() == Some(&Potion::named("tonic"))
    });
    let before = adventure.journey().pack().annalyn;
    open(&mut driver, adventure);
    let healed = (before.hp() + Potion::named("tonic").healing).min(before.max_hp());
    let figures = format!("{healed}/{}", before.max_hp());
    assert!(driver.digit(8).shows(&figures) && driver.sounds.contains(&"potion"));
    let mut driver = driver.restart();
    driver.go(ModeScenes::of(Adventure::ID).resume).wait(1.0);
    assert!(driver.scene() == "AdventureMap" && driver.shows(&figures));
}

#[test]
fn a_sale_moves_no_other_ware_and_enter_buys_nothing() {
    let mut driver = driver();
    let adventure = first_where(|it| {
        let journey = it.journey();
        journey.wares().first().is_some_and(|&it| journey.check(Command::Buy(it)).is_ok())
    });
    let (stock, gems) = (adventure.journey().wares().to_vec(), adventure.journey().pack().gems);
    let price = adventure.journey().price(stock[0]);
    let run = open(&mut driver, adventure);
    driver.digit(1).digit(1).press(Key::Confirm);
    assert_eq!(run.view().pack().gems, gems - price);
    assert_eq!(run.view().phase(), Phase::Map);
}

#[test]
fn help_lists_every_charm_on_the_road_in_a_duel_in_a_ruin_and_at_the_camp() {
    for (phase, fewest) in [(Phase::Map, 7), (Phase::Duel, 7), (Phase::Ruin, 2), (Phase::Night, 2)]
    {
        let adventure = first_where(|it| {
            it.journey().phase() == phase && it.journey().pack().items().count() >= fewest
        });
        let items: Vec<_> = adventure.journey().pack().items().collect();
        let mut driver = driver();
        open(&mut driver, adventure);
        driver.wait(5.0).press(Key::HELP);
        for page in items.chunks(6) {
            driver.pad(0, PadButton::Right);
            for &item in page {
                let name = crate::modes::adventure::words::item(&driver.cx().texts, item).0;
                assert!(driver.shows(&name), "no {name} in {phase:?}");
            }
        }
        assert!(driver.press(Key::Right).shows("Your charms"));
    }
}

#[test]
fn a_pad_reaches_a_charm_from_the_map_and_reads_it() {
    let adventure = first_where(on_map);
    let (mut driver, charm) = (driver(), adventure.journey().pack().charms[0]);
    let (name, _) = crate::modes::adventure::words::charm(&driver.cx().texts, charm);
    open(&mut driver, adventure);
    let in_pack = |driver: &mut Driver| driver.shows("Which way?");
    assert!([PadButton::Up; 4].into_iter().any(|it| in_pack(driver.pad(0, it))));
    assert!([PadButton::Right; 12].into_iter().any(|it| driver.pad(0, it).shows(&name)));
}

#[test]
fn a_mashed_key_does_not_choose_on_the_next_screen() {
    let mut driver = driver();
    let run = open(&mut driver, begin(Class::Archer, 0).0);
    driver.digit(1);
    for _ in 0..20 {
        driver.press(Key::Confirm).wait(0.15);
    }
    assert_eq!((driver.scene(), run.view().route().len()), ("AdventureRegion", 0));
}
