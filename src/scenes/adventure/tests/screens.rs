use std::collections::BTreeMap;

use super::super::ending::Epilogue;
use super::super::road::Road;
use super::super::stops::Outcome;
use super::*;
use crate::modes::adventure::rules::{
    Change, Charm, Encounter, Ending, Event, Item, Place, Region,
};
use crate::modes::adventure::tests::play_out;
use crate::testing::{audit, tour};

fn moment_of(adventure: &Game, next: Command) -> Option<String> {
    let journey = adventure.journey();
    let (region, column) = (journey.region().id(), journey.route().len() % Region::STEPS);
    Some(match (journey.phase(), next) {
        (Phase::Map, Command::Go(lane)) => {
            match journey.map().steps[journey.route().len()][lane].place {
                _ if column == 0 => format!("region-{region}"),
                _ if column == 2 => format!("map-{region}"),
                place @ (Place::Duel { .. } | Place::Guardian(_) | Place::Ruin { .. }) => {
                    format!("stakes-{}", place.id())
                }
                _ => return None,
            }
        }
        (Phase::Loot, _) => format!("loot-{}", journey.place().map_or("home", Place::id)),
        (Phase::Trader, Command::Buy(_)) => "trader".into(),
        (Phase::Encounter(encounter), Command::Pick(_)) => format!("encounter-{}", encounter.id()),
        (Phase::Approach, _) => "approach".into(),
        (Phase::Night, _) => "night".into(),
        _ => return None,
    })
}

/// Regions, maps, stakes and kinds of loot; the trader, the camp's edge and its night.
const MOMENTS_BESIDE_ENCOUNTERS: usize = 4 * 3 + 3;

type Moments = BTreeMap<String, (Game, Command)>;

/// One moment of every kind from attentive runs, each with the command that came next.
fn find_moments() -> Moments {
    let mut moments = BTreeMap::new();
    for seed in 0..200 {
        let (mut adventure, mut player) = begin(Class::ALL[seed as usize % 3], seed);
        while adventure.journey().ending().is_none() {
            let (before, next) = (adventure.clone(), adventure.ask(&mut player));
            if let Some((name, next)) = next.and_then(|it| Some((moment_of(&before, it)?, it))) {
                moments.entry(name).or_insert((before, next));
            }
            adventure.step(next);
        }
        if moments.len() == MOMENTS_BESIDE_ENCOUNTERS + Encounter::all(1).len() {
            return moments;
        }
    }
    panic!("only {:?}", moments.keys());
}

thread_local! {
    static MOMENTS: Moments = find_moments();
}

fn shot(driver: &mut Driver, name: &str) {
    driver.wait(1.6).shot(&format!("adventure-{name}"));
}

fn visit_set_up(driver: &mut Driver) {
    let name = driver.name(4);
    driver.cx().store.change_settings(|settings| settings.last_name = name);
    driver.go(Adventure::set_up);
    for page in 1..=3 {
        shot(driver, &format!("opening-{page}"));
        driver.press(Key::Confirm);
    }
    shot(driver.digit(9), "set-up");
    shot(driver.press(Key::HELP), "help");
    shot(driver.press(Key::Back).digit(1).digit(4), "set-up-locked");
    shot(driver.digit(6).type_text("WM2W"), "seed");
    shot(driver.press(Key::Back).digit(5), "set-up-daily");
}

fn visit_endings(driver: &mut Driver, moments: &Moments) {
    let won = play_out(moments["night"].0.clone(), Style::Attentive, 0);
    for ending in Ending::ALL {
        driver.go(|_| Next::replace(Epilogue { journey: won.view(0).into(), ending }));
        shot(driver, &format!("ending-{}", ending.id()));
    }
    let mut last_move = moments["night"].0.clone();
    last_move
        .play_until(&mut player(Style::Attentive, 0), |it| it.question() + 1 == won.question());
    let run = open(driver, last_move);
    play(driver, &run, &mut player(Style::Attentive, 0), |it| it.scene() == "AdventureEnding");
    shot(driver.press(Key::Confirm), "score");
    let lost = play_out(begin(Class::Archer, 0).0, Style::Random, 0);
    open(driver, lost.clone());
    shot(driver.press(Key::Confirm), "score-lost");
    let replay = Game::watch(&lost.file(), &driver.cx().texts).unwrap();
    driver.go(|_| crate::scenes::engine::watch(replay));
    for scene in ["Loot", "Map"] {
        driver.wait_until(|it| it.scene().ends_with(scene)).wait(1.0);
        driver.shot(&format!("adventure-replay-{}", scene.to_lowercase()));
    }
}

fn visit(driver: &mut Driver) {
    let moments = MOMENTS.with(Clone::clone);
    visit_set_up(driver);
    for (name, (adventure, next)) in moments.iter().filter(|(name, _)| *name != "night") {
        let run = open(driver, adventure.clone());
        let key = key_for(*next, &run, adventure.journey().wares(), driver.scene());
        if name.starts_with("stakes") {
            driver.press(key).wait(1.0);
        }
        shot(driver, name);
        match name.as_str() {
            "region-meadow" => shot(driver.press(Key::Confirm), "map-start"),
            "map-forest" => {
                shot(driver.send(crate::ui::Input::Pointer(crate::ui::pt(866.0, 50.0))), "charm");
                shot(driver.press(Key::HELP), "help-stops");
                shot(driver.press(Key::Right), "help-charms");
            }
            "encounter-drill" => shot(driver.press(Key::Right), "encounter-drill-potions"),
            "encounter-campfire" => {
                for option in 1..=3 {
                    open(driver, adventure.clone());
                    shot(driver.digit(option), &format!("{name}-{option}"));
                }
            }
            "encounter-herder" | "encounter-web" => shot(driver.digit(1), &format!("{name}-done")),
            "trader" => shot(driver.press(key), &format!("{name}-done")),
            "encounter-shrine" => shot(driver.digit(1), "encounter-shrine-done"),
            "stakes-ruin" => {
                let fired = |charm| Event::Fired(Item::Charm(charm));
                let news = vec![
                    Event::Changed(Change::Gems(12)),
                    fired(Charm::named("lamp")),
                    Event::Changed(Change::Gems(12)),
                    fired(Charm::named("idol")),
                    Event::Changed(Change::Hp(240)),
                    Event::Changed(Change::Charm(Charm::named("mirror"))),
                    Event::Changed(Change::Points(120)),
                    fired(Charm::named("sandals")),
                    Event::Changed(Change::Hp(20)),
                ];
                shot(driver.go(|cx| Road::open(Outcome::of(&news), &run, news, cx)), "ruin-rich");
                let news = vec![Event::Changed(Change::Hp(-150))];
                shot(driver.go(|cx| Road::open(Outcome::of(&news), &run, news, cx)), "ruin-done");
            }
            _ => {}
        }
    }
    visit_endings(driver, &moments);
}

tour!(visit);

#[test]
fn every_outcome_and_every_charm_fits() {
    let outcomes = Encounter::all(1).into_iter().flat_map(|encounter| {
        encounter.options().iter().enumerate().flat_map(move |(option, choice)| {
            let lucks = if choice.percent < 100 { &[true, false][..] } else { &[true] };
            lucks.iter().map(move |&lucky| Event::Chose { encounter, option, lucky })
        })
    });
    assert!(outcomes.clone().count() >= Charm::all(1).len());
    for language in Language::ALL {
        let mut driver = Driver::new(language, 1);
        driver.cx().store.change_settings(|settings| settings.large_text = true);
        let run = open(&mut driver, begin(Class::Mage, 0).0);
        for (chose, charm) in outcomes.clone().zip(Charm::all(1).into_iter().cycle()) {
            let news = vec![chose, Event::Changed(Change::Charm(charm))];
            driver.go(|cx| Road::open(Outcome::of(&news), &run, Vec::new(), cx));
            assert_eq!(audit::layout(&driver.wait(1.0).frame()), [""; 0], "{chose:?}");
        }
    }
}
