//! The duel, the ruin and the night, in the scenes that the other modes lend.

use super::*;
use crate::duel::Throw;
use crate::i18n::Language;
use crate::modes::adventure::bots::Style;
use crate::modes::adventure::play::tests::{first_where, first_with, player};
use crate::modes::adventure::rules::{
    Aid, Charm, Command, Ending, Event, Foe, Guardian, Knack, Perk, Phase,
};
use crate::modes::adventure::words;
use crate::modes::rescue::rules::Action;
use crate::testing::{Driver, tour};
use crate::ui::Key;

fn open(driver: &mut Driver, adventure: Adventure) -> Run {
    let run = Rc::new(RefCell::new(adventure));
    driver.go(|_| Next::Home).go(|cx| shared_scene(&run, cx).unwrap()).wait(3.0);
    run
}

fn driver() -> Driver {
    Driver::new(Language::English, 1)
}

fn foe(adventure: &Adventure) -> Option<Foe> {
    let journey = adventure.journey();
    Some(journey.fights().last().filter(|_| journey.phase() == Phase::Duel)?.foe)
}

/// A throw after which this charm is credited.
fn firing(adventure: &Adventure, charm: Charm) -> Option<Throw> {
    foe(adventure)?;
    let fires = |&throw: &Throw| {
        adventure.after(Command::Throw(throw)).news().contains(&Event::Fired(Aid::Charm(charm)))
    };
    Throw::ALL.into_iter().find(fires)
}

/// Presses the attentive player's keys until the lent scenes have all closed.
fn play_through(driver: &mut Driver, run: &Run) {
    let mut player = player(Style::Attentive, 0);
    for _ in 0..200 {
        let phase = run.borrow().journey().phase();
        let digit = match (driver.scene(), phase) {
            ("MainMenu", _) => return,
            ("Battle", Phase::Duel) | ("CaveExpedition", Phase::Ruin) | ("Camp", Phase::Night) => {
                match run.borrow().ask(&mut player) {
                    Command::Throw(throw) => Some(throw as usize),
                    Command::Delve { leave } => Some(leave.into()),
                    Command::Act(action) => Action::ALL.iter().position(|&it| it == action),
                    other => panic!("{other:?}"),
                }
            }
            _ => None,
        };
        match digit {
            Some(digit) => driver.digit(digit as u8 + 1),
            None => driver.press(Key::Confirm),
        };
        driver.wait(6.0);
    }
    panic!("stuck in {}", driver.scene());
}

#[test]
fn every_charm_that_acts_in_a_duel_is_named_on_screen_as_it_fires() {
    let acts = |charm: &Charm| charm.perks().iter().any(|perk| matches!(perk, Perk::When(..)));
    let mut driver = driver();
    for charm in Charm::ALL.into_iter().filter(acts).chain([Charm::Quipu, Charm::Sandals]) {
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
        (Charm::Flute, true, Some("drawn out")),
        (Charm::Flute, false, None),
        (Charm::Mirror, false, Some("This hint is")),
    ] {
        let wanted = |it: &Adventure| {
            let pack = it.journey().pack();
            let sources =
                [Knack::Chatter, Knack::TrueHints].map(|knack| pack.sources(knack).count());
            sources[0] + sources[1] == 1
                && it.cue().hint().is_some()
                && it.hint_was_coaxed() == coaxed
        };
        open(&mut driver, first_with(&[charm], wanted));
        let shown = ["drawn out", "This hint is"].into_iter().find(|text| driver.shows(text));
        assert_eq!(shown, note);
    }
}

#[test]
fn a_mighty_foe_is_announced_and_called_out_as_it_strikes() {
    let struck = |it: &Adventure| {
        foe(it).is_some() && it.after(Command::Throw(Throw::Rock)).news().contains(&Event::Might)
    };
    let mut driver = driver();
    let run = open(&mut driver, first_where(|it| struck(it) && it.cue().hint().is_none()));
    let call_out = format!("+{} damage", run.borrow().journey().fights().last().unwrap().might);
    assert!(driver.shows("Each blow deals") && !driver.shows(&call_out));
    driver.digit(1).wait_until(|it| it.shows(&call_out));
}

#[test]
fn a_ruin_is_played_by_keys_saved_and_closed() {
    let mut driver = driver();
    let run = open(&mut driver, first_where(|it| it.growl() == Some(true)));
    assert!(driver.scene() == "CaveExpedition" && driver.wait(3.0).shows("Grrr!"));
    play_through(&mut driver, &run);
    assert_ne!(run.borrow().journey().phase(), Phase::Ruin);
    let saved = driver.cx().store.resume(Adventure::resume).unwrap();
    assert_eq!(saved.journey(), run.borrow().journey());
}

#[test]
fn a_fast_attack_resumes_in_its_duel_and_the_night_is_then_played_to_its_end() {
    let mut driver = driver();
    let run = open(&mut driver, first_where(|it| foe(it) == Some(Foe::Knight)));
    assert!(driver.scene() == "Battle");
    play_through(&mut driver, &run);
    let adventure = run.borrow();
    assert!(adventure.journey().ending().is_some() || foe(&adventure) == Some(Foe::Archer));
}

#[test]
fn with_the_dog_the_open_cage_leads_to_the_archer() {
    let frees = |it: &Adventure| {
        let free = Command::Act(Action::FreePrisoner);
        it.journey().check(free).is_ok() && foe(&it.after(free)) == Some(Foe::Archer)
    };
    let mut driver = driver();
    let run = open(&mut driver, first_where(frees));
    play_through(&mut driver, &run);
    assert!(driver.go(|cx| shared_scene(&run, cx).unwrap()).wait(0.6).shows("The archer wakes!"));
    driver.wait(3.0);
    play_through(&mut driver, &run);
    assert!(matches!(run.borrow().journey().ending(), Some(Ending::Dog | Ending::Captured)));
}

#[test]
fn the_camp_s_archer_fights_in_his_own_hood() {
    let mut driver = driver();
    open(&mut driver, first_where(|it| foe(it) == Some(Foe::Archer)));
    let poses = driver.frame().upcoming;
    assert!(poses.iter().any(|pose| pose.file == "sprites/fighters/hooded-archer/taunt.png"));
}

fn visit(driver: &mut Driver) {
    use Charm::*;
    let mut show = |name: &str, charms: &[Charm], wanted: &dyn Fn(&Adventure) -> bool| {
        open(driver, first_with(charms, wanted));
        driver.wait(2.0).shot(&format!("lent-{name}"));
    };
    let in_region = |it: &Adventure, region| it.journey().region() as usize == region;
    for region in 0..3 {
        let is_duel =
            |it: &Adventure| matches!(foe(it), Some(Foe::Rival { .. })) && in_region(it, region);
        show(&format!("duel-{region}"), &[], &is_duel);
    }
    for guardian in Guardian::ALL {
        show(guardian.id(), &[], &|it| foe(it) == Some(Foe::Guardian(guardian)));
    }
    show("hint", &Charm::ALL, &|it| it.hint_was_coaxed());
    show("ruin", &[Bone, Rope, Lamp, Idol], &|it| it.growl() == Some(true));
    show("ruin-risk", &[], &|it| it.journey().phase() == Phase::Ruin && in_region(it, 2));
    show("night", &[Spyglass, Whistle, Quipu], &|it| it.journey().phase() == Phase::Night);
    show("knight", &[], &|it| foe(it) == Some(Foe::Knight));
    show("archer", &[], &|it| foe(it) == Some(Foe::Archer));
    for (charm, with) in [(Stone, [Stone, Collar, Sling]), (Quipu, [Quipu, Sandals, Thorn])] {
        let adventure = first_with(&with, |it| firing(it, charm).is_some());
        let (throw, name) =
            (firing(&adventure, charm).unwrap(), words::charm(&driver.cx().texts, charm).0);
        open(driver, adventure);
        driver.digit(throw as u8 + 1).wait_until(|it| it.shows(&name));
        driver.wait(0.6).shot(&format!("lent-fired-{}", charm.id()));
    }
}

tour!(visit);
