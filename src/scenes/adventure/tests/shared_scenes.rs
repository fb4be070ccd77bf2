//! The duel, the ruin and the night, in the scenes that other modes have too.

use super::*;
use crate::duel::Throw;
use crate::modes::adventure::rules::tests::charm;
use crate::modes::adventure::rules::{Charm, Ending, Event, Foe, Guardian, Item, Stat};
use crate::modes::adventure::tests::{first_where, first_with};
use crate::modes::adventure::words;
use crate::modes::rescue::rules::Action;
use crate::testing::tour;
use crate::ui::{Input, pt};

fn open(driver: &mut Driver, game: Game) -> Run {
    let run = super::open(driver, game);
    driver.wait(2.0);
    run
}

fn foe(adventure: &Game) -> Option<Foe> {
    let journey = adventure.journey();
    Some(journey.fights().last().filter(|_| journey.phase() == Phase::Duel)?.foe)
}

/// A throw after which this charm is credited.
fn firing(adventure: &Game, charm: Charm) -> Option<Throw> {
    foe(adventure)?;
    let fires = |&throw: &Throw| {
        adventure.after_command(Command::Throw(throw)).1.contains(&Event::Fired(Item::Charm(charm)))
    };
    Throw::ALL.into_iter().find(fires)
}

fn play_until(driver: &mut Driver, run: &Run, scene: &str) {
    play(driver, run, &mut player(Style::Attentive, 0), |it| it.scene() == scene);
}

#[test]
fn every_charm_that_acts_in_a_duel_is_named_on_screen_as_it_fires() {
    let acts = |charm: &Charm| !Item::Charm(*charm).effects().is_empty();
    let mut driver = driver();
    for charm in Charm::all(1)
        .into_iter()
        .filter(acts)
        .chain([Charm::named("quipu"), Charm::named("sandals")])
    {
        let adventure = first_with(&[charm], |it| firing(it, charm).is_some());
        let (throw, name) =
            (firing(&adventure, charm).unwrap(), words::charm(&driver.cx().texts, charm).0);
        open(&mut driver, adventure);
        assert!(!driver.shows(&name), "{name}");
        driver.digit(throw as u8 + 1).wait_until(|it| it.shows(&name));
    }
}

#[test]
fn a_hint_is_credited_to_the_flute_only_when_it_drew_it_out_and_vouched_for_by_the_mirror() {
    let mut driver = driver();
    for (charm, coaxed, note) in [
        (Charm::named("flute"), true, Some("drawn out")),
        (Charm::named("flute"), false, None),
        (Charm::named("mirror"), false, Some("This hint is")),
    ] {
        let wanted = |it: &Game| {
            let pack = it.journey().pack();
            let sources = [Stat::Chatter, Stat::TrueHints].map(|stat| pack.sources(stat).count());
            sources[0] + sources[1] == 1
                && it.view(0).cue.hint().is_some()
                && it.view(0).hint_was_coaxed == coaxed
        };
        open(&mut driver, first_with(&[charm], wanted));
        let shown = ["drawn out", "This hint is"].into_iter().find(|text| driver.shows(text));
        assert_eq!(shown, note);
    }
}

#[test]
fn a_mighty_foe_is_announced_and_called_out_as_it_strikes() {
    let struck = |it: &Game| {
        foe(it).is_some() && it.after_command(Command::Throw(Throw::Rock)).1.contains(&Event::Might)
    };
    let mut driver = driver();
    let run = open(&mut driver, first_where(|it| struck(it) && it.view(0).cue.hint().is_none()));
    let call_out = format!("+{} damage", run.view().fights().last().unwrap().might);
    assert!(driver.shows("Each blow deals") && !driver.shows(&call_out));
    driver.digit(1).wait_until(|it| it.shows(&call_out));
}

#[test]
fn a_ruin_is_played_by_keys_saved_and_closed() {
    let mut driver = driver();
    let run = open(&mut driver, first_where(|it| it.view(0).growl == Some(true)));
    assert!(driver.scene() == "CaveExpedition" && driver.wait(3.0).shows("Grrr!"));
    play_until(&mut driver, &run, "AdventureOutcome");
    assert_ne!(run.view().phase(), Phase::Ruin);
    let saved = saved(&mut driver);
    assert_eq!(saved.view(0), *run.view());
}

#[test]
fn a_fast_attack_resumes_in_its_duel_and_the_night_is_then_played_to_its_end() {
    let mut driver = driver();
    let run = open(&mut driver, first_where(|it| foe(it) == Some(Foe::Knight)));
    assert!(driver.scene() == "Battle");
    play_until(&mut driver, &run, "AdventureEnding");
    assert!(run.view().ending().is_some());
}

#[test]
fn with_the_dog_the_open_cage_leads_to_the_archer() {
    let frees = |it: &Game| {
        let free = Command::Act(Action::FreePrisoner);
        it.journey().check(free).is_ok() && foe(&it.after_command(free).0) == Some(Foe::Archer)
    };
    let mut driver = driver();
    let run = open(&mut driver, first_where(frees));
    driver.wait(3.0).digit(4).wait_until(|it| it.shows("The archer wakes!"));
    play_until(&mut driver, &run, "AdventureEnding");
    assert!(matches!(run.view().ending(), Some(Ending::Dog | Ending::Captured)));
}

#[test]
fn the_camp_s_archer_fights_in_his_own_hood() {
    let mut driver = driver();
    open(&mut driver, first_where(|it| foe(it) == Some(Foe::Archer)));
    let poses = driver.frame().upcoming;
    assert!(poses.iter().any(|pose| pose.file == "sprites/fighters/hooded-archer/taunt.png"));
}

#[test]
fn the_ruin_s_risk_follows_the_dog_and_she_banks_gems() {
    let mut driver = driver();
    for growl in [false, true] {
        let run = open(
            &mut driver,
            first_with(&[charm("bone")], |it| {
                let table = it.journey().ruin().map(|ruin| *ruin.table());
                it.view(0).growl == Some(growl)
                    && table.is_some_and(|it| it.hazards_seen().count() == 2 && it.haul() > 1)
            }),
        );
        assert!(run.view().ruin().unwrap().table().collapse_chance() > 0.1);
        let texts = driver.wait(3.0).texts();
        assert!(texts.contains(&if growl { "40%" } else { "0%" }.into()), "{texts:?}");
        assert!(!driver.shows("point"), "{texts:?}");
    }
}

#[test]
fn every_charm_explains_itself_in_a_duel() {
    let (mut driver, all) = (driver(), Charm::all(1));
    let run = open(&mut driver, first_with(&all, |it| foe(it).is_some()));
    let items: Vec<Item> = run.view().pack().items().filter(|it| it.is_for_duels()).collect();
    assert!(items.len() > 12);
    for (index, item) in items.into_iter().enumerate() {
        let place = pt(36.0 + 44.0 * (index / 8) as f32, 146.0 + 44.0 * (index % 8) as f32);
        let sentence = words::item(&driver.cx().texts, item).1.replace('*', "");
        assert!(driver.send(Input::Pointer(place)).shows(&sentence), "{sentence}");
    }
}

#[test]
fn the_stakes_tell_what_a_win_adds_and_her_bar_shows_it_with_the_banner() {
    let grows = |it: &Game| {
        let max_hp = |it: &Game| it.journey().pack().annalyn.max_hp();
        let wins = foe(it).is_some() && it.journey().pack().annalyn.class() == Class::Warrior;
        wins && max_hp(&it.after_command(Command::Throw(Throw::Rock)).0) > max_hp(it)
    };
    let (mut driver, game) = (driver(), first_where(grows));
    let journey = game.journey();
    let stakes =
        words::spoils(&driver.cx().texts, journey, journey.step(), journey.place().unwrap());
    let healing = (journey.pack().annalyn.max_hp() + 100) / 2;
    assert!(stakes.contains(&format!("+100 max HP, +{healing} HP")), "{stakes}");
    let run = open(&mut driver, game);
    driver.digit(1).wait_until(|it| it.shows("Second wind"));
    assert!(driver.shows(&crate::duel::words::health(&run.view().pack().annalyn)));
}

fn visit(driver: &mut Driver) {
    let mut show = |name: &str, charms: &[Charm], wanted: &dyn Fn(&Game) -> bool| {
        open(driver, first_with(charms, wanted));
        driver.wait(2.0).shot(&format!("adventure-{name}"));
    };
    let in_region = |it: &Game, region| it.journey().region() as usize == region;
    for region in 0..3 {
        let is_duel =
            |it: &Game| matches!(foe(it), Some(Foe::Rival { .. })) && in_region(it, region);
        show(&format!("duel-{region}"), &[], &is_duel);
    }
    for guardian in Guardian::all(1) {
        show(guardian.id(), &[], &|it| foe(it) == Some(Foe::Guardian(guardian)));
    }
    show("hint", &Charm::all(1), &|it| it.view(0).hint_was_coaxed);
    show("ruin", &["bone", "rope", "lamp", "idol"].map(charm), &|it| {
        it.view(0).growl == Some(true)
    });
    show("ruin-risk", &[], &|it| it.journey().phase() == Phase::Ruin && in_region(it, 2));
    show("night", &["spyglass", "whistle", "quipu"].map(charm), &|it| {
        it.journey().phase() == Phase::Night
    });
    show("knight", &[], &|it| foe(it) == Some(Foe::Knight));
    show("archer", &[], &|it| foe(it) == Some(Foe::Archer));
    for with in [["stone", "collar", "sling"], ["quipu", "sandals", "thorn"]] {
        let with = with.map(charm);
        let charm = with[0];
        let adventure = first_with(&with, |it| firing(it, charm).is_some());
        let (throw, name) =
            (firing(&adventure, charm).unwrap(), words::charm(&driver.cx().texts, charm).0);
        open(driver, adventure);
        driver.digit(throw as u8 + 1).wait_until(|it| it.shows(&name));
        driver.wait(0.6).shot(&format!("adventure-fired-{}", charm.id()));
    }
}

tour!(visit);

#[test]
fn a_ruin_speaks_of_neither_points_nor_cycles() {
    let mut driver = driver();
    let run = open(&mut driver, first_where(|it| it.journey().phase() == Phase::Ruin));
    let mut seen = driver.press(crate::ui::Key::HELP).wait(0.5).texts();
    driver.press(crate::ui::Key::Back);
    while driver.scene() == "CaveExpedition" {
        seen.extend(driver.texts());
        driver.digit(if run.view().depth() < 3 { 1 } else { 2 }).wait(0.6);
    }
    seen.retain(|text| text.contains("point") || text.contains("cycle"));
    assert_eq!(seen, [""; 0]);
}
