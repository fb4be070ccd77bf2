//! A tour of the road with cards.

use super::super::ending::Epilogue;
use super::super::parts::card;
use super::super::table::card_area;
use super::*;
use crate::modes::adventure::cards::{FoeId, Rank};
use crate::modes::adventure::rules::{
    Charm, Encounter, Ending, Journey, Map, Place, Prize, Refusal,
};
use crate::modes::adventure::words;
use crate::modes::rescue::rules::Action;
use crate::scenes::{Context, Scene};
use crate::testing::tour;
use crate::ui::{Input, Ui, pt};

type Wanted = fn(&Journey) -> bool;

/// The lane of a foe of this rank that she can go to now.
fn way_to(journey: &Journey, rank: Rank) -> Option<usize> {
    let ahead =
        journey.map().steps.get(journey.route().len()).filter(|_| journey.phase() == Phase::Map)?;
    let leads =
        |&lane: &usize| matches!(ahead[lane].place, Place::Foe { foe, .. } if foe.rank == rank);
    journey.open_lanes().iter().position(leads)
}

const MOMENTS: [(&str, Wanted); 18] = [
    ("first-reward", |it| it.phase() == Phase::Reward),
    ("first-charm", |it| it.phase() == Phase::Loot),
    ("map", |it| it.phase() == Phase::Map && it.route() == [0]),
    ("elite", |it| it.route().len() % 6 > 0 && way_to(it, Rank::Elite).is_some()),
    ("guardian", |it| way_to(it, Rank::Guardian).is_some()),
    ("rare-reward", |it| it.phase() == Phase::Reward && it.step() == 11),
    ("guardians-gift", |it| it.phase() == Phase::Loot && it.step() == 11),
    ("trader", |it| it.check(Command::Buy(Ware::Removal)).is_ok() && it.step() > 6),
    ("ruin", |it| it.is_choosing_in_ruin(0) && it.depth() == 4),
    ("late-map", |it| it.phase() == Phase::Map && it.route().len() == 13),
    ("last-stall", |it| it.phase() == Phase::Approach),
    ("full-belt", |it| {
        it.wares().iter().any(|&ware| it.check(Command::Buy(ware)) == Err(Refusal::BeltFull))
    }),
    ("dog-ahead", |it| it.phase() == Phase::Map && it.route().len() == Map::STEPS - 1),
    ("attack", |it| {
        it.check(Command::Act(Action::FastAttack)).is_ok()
            && it.night().is_some_and(|night| !night.dog())
    }),
    ("night", |it| it.phase() == Phase::Night),
    ("last-stand", |it| it.night().is_some_and(|night| night.is_rescued())),
    ("last-blow", |it| it.ending().is_some_and(Ending::is_won)),
    ("campfire", |it| it.phase() == Phase::Map && it.route().len() > 7 && it.pack().gems >= 8),
];

thread_local! {
    static GAMES: [Game; MOMENTS.len()] = MOMENTS.map(|(_, wanted)| with_cards_where(|it| wanted(it.journey())));
}

fn shot(driver: &mut Driver, name: &str) {
    driver.wait(1.6).shot(&format!("cards-{name}"));
}

fn point(driver: &mut Driver, x: f32, y: f32) -> &mut Driver {
    driver.send(Input::Pointer(pt(x, y)))
}

fn visit_set_up(driver: &mut Driver) {
    driver.go(Adventure::set_up).press(Key::Back);
    shot(driver, "set-up");
    shot(point(driver, 1000.0, 546.0), "set-up-unlocks");
    shot(driver.press(Key::HELP), "help");
    shot(driver.press(Key::Right), "help-more");
    driver.press(Key::Back);
    for _ in 0..10 {
        driver.digit(4).shot("cards-set-up-locked");
    }
    driver.click_on(&driver.say("journey-set-out")).wait(1.0).press(Key::Confirm);
    shot(driver, "map-start");
    shot(driver.press(Key::HELP), "help-stops");
    shot(driver.press(Key::Right), "help-stops-more");
}

fn visit_encounters(driver: &mut Driver, game: &Game) {
    for encounter in
        Encounter::all(2).into_iter().filter(|it| it.under(1).is_none() || it.is_campfire())
    {
        let mut game = game.clone();
        game.stage(encounter);
        for option in 0..encounter.options().len() {
            let name = format!("{}-{}", encounter.id(), option + 1);
            open(driver, game.clone());
            if option == 0 {
                shot(driver, encounter.id());
            }
            driver.digit(option as u8 + 1).wait(1.5);
            if driver.scene() == "AdventureWorkbench"
                && ["campfire", "weaver"].contains(&encounter.id())
            {
                shot(driver, &format!("{name}-work"));
            }
            while driver.scene() == "AdventureWorkbench" {
                if driver.press(Key::Confirm).wait(1.5).scene() == "Ask" {
                    driver.digit(2).wait(1.5);
                } else if driver.scene() == "AdventureWorkbench" && encounter.id() == "campfire" {
                    shot(driver, "campfire-second");
                }
            }
            shot(driver, &name);
        }
    }
}

fn visit_the_end(driver: &mut Driver, won: &Game) {
    for ending in [Ending::Silent, Ending::Dog] {
        driver.go(|_| Next::replace(Epilogue { journey: won.view(0).into(), ending }));
        shot(driver, &format!("ending-{}", ending.id()));
    }
    journeys::keep(won, &mut driver.cx().store);
    open(driver, won.clone());
    shot(driver.press(Key::Confirm), "feats");
    shot(driver.press(Key::Confirm), "score");
    shot(point(driver, 230.0, 476.0), "score-charm");
    shot(driver.digit(3), "records");
    shot(driver.press(Key::Confirm), "record");
    open(driver, journeys::play_out(begin_with_cards(0).0, Style::Random, 0));
    shot(driver, "ending-lost");
    shot(driver.press(Key::Confirm), "score-lost");
}

fn visit(driver: &mut Driver) {
    visit_set_up(driver);
    for ((name, _), mut game) in MOMENTS.into_iter().zip(GAMES.with(Clone::clone)) {
        match name {
            "campfire" => visit_encounters(driver, &game),
            "last-blow" => visit_the_end(driver, &game),
            _ => {
                let spare = Charm::all(2).into_iter().filter(|_| name == "late-map").take(14);
                spare.for_each(|charm| game.give(charm));
                open(driver, game.clone());
                shot(driver.wait(1.5), name);
            }
        }
        match name {
            "elite" | "guardian" => {
                let rank = if name == "elite" { Rank::Elite } else { Rank::Guardian };
                let key = way_to(game.journey(), rank).unwrap() as u8 + 1;
                shot(driver.digit(key).wait(1.0), &format!("{name}-stakes"));
            }
            "trader" => {
                shot(point(driver, 120.0, 240.0), "trader-card");
                shot(driver.press(Key::Char('r')), "trader-removal");
                shot(driver.press(Key::Confirm), "trader-question");
                shot(driver.digit(2), "trader-done");
            }
            "late-map" => shot(point(driver, 950.0, 36.0), "charm"),
            "last-stall" => shot(driver.press(Key::Confirm), "approach"),
            "dog-ahead" => {
                game.stage(Encounter::find(2, "scent").unwrap());
                for command in [Command::Pick(0), Command::Go(0)] {
                    game.step(Some(command));
                }
                open(driver, game);
                shot(driver.press(Key::Confirm), "dog-ahead-approach");
                shot(driver.digit(1).wait(2.0), "dog-ahead-night");
            }
            "attack" => shot(driver.digit(1), "attack-question"),
            "night" => shot(point(driver, 100.0, 120.0), "night-head-start"),
            _ => {}
        }
    }
}

tour!(visit);

/// A charm on the smallest card that ever shows one.
struct Smallest(Charm);

impl Scene for Smallest {
    type Action = ();
    const NAME: &'static str = "Smallest";

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        let words = words::charm(&cx.texts, self.0);
        let area = card_area(pt(640.0, 360.0), 186.0);
        card(ui, area, &format!("charms/{}", self.0.id()), &words, Default::default());
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Stay
    }
}

#[test]
fn every_charm_fits_its_card_and_every_foe_its_stakes_and_the_maps_legend() {
    tour::check_layout(|driver| {
        for charm in Charm::all(2) {
            driver.go(|_| Next::replace(Smallest(charm))).wait(0.5).shot(charm.id());
        }
        let before = GAMES.with(|games| games[2].clone());
        for foe in FoeId::all(2).into_iter().filter(|foe| foe.rank != Rank::Kidnapper) {
            let mut game = before.clone();
            game.bar_the_way(Place::Foe { foe, gems: 12, prize: Some(Prize::Clue) });
            open(driver, game);
            driver.shot(foe.id()).digit(1).wait(2.0).shot(foe.id());
        }
    });
}
