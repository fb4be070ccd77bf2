//! The scene alone, on a duel whose rival and rolls are scripted.

use super::*;
use crate::duel::{Class, Duel, Fighter, Throws};
use crate::i18n::Language;
use crate::testing::{Driver, tour};
use crate::ui::Key;

/// The rival always throws rock, and every roll is `roll`.
struct Scripted {
    duel: Duel,
    roll: u8,
    name: String,
    charmed: bool,
}

impl Source for Scripted {
    fn duel(&self) -> Duel {
        self.duel.clone()
    }

    fn staging(&self, _cx: &Context) -> Staging {
        let corner = |side| Corner::new(self.duel.fighter(side).class().id(), &self.name);
        let mut corners = Side::BOTH.map(corner);
        if self.charmed {
            corners[0].charms = ["icons/paw", "icons/potion"]
                .repeat(6)
                .into_iter()
                .map(|it| Note::new(it, "Charm", "It helps."))
                .collect();
        }
        Staging { backdrop: "arena-dusk", music: "duel", corners, ..Staging::default() }
    }

    fn throw(&mut self, _side: Side, throw: Throw, _cx: &mut Context) -> Option<Exchange> {
        let throws = Throws([throw, Throw::Rock]);
        let mut exchange = Exchange::new(throws, self.duel.play(throws, self.roll).ok()?);
        if self.charmed {
            let charm = Step::Charm(Side::Player, Note::new("icons/paw", "Paw", "+30"));
            exchange.steps.extend([charm, Step::Rule(self.duel.hurt(Side::Rival, 30))]);
        }
        Some(exchange)
    }

    fn next(&mut self, _cx: &mut Context) -> Option<Exchange> {
        None
    }
}

fn open(driver: &mut Driver, [player, rival]: [Class; 2], roll: u8, charmed: bool) -> &mut Driver {
    let duel = Duel::new(Fighter::new(player), Fighter::new(rival));
    let source = Scripted { duel, roll, name: driver.name(0), charmed };
    driver.go(|cx| Next::push(Battle::new(source, cx))).wait(1.5)
}

const WARRIOR_AND_MAGE: [Class; 2] = [Class::Warrior, Class::Mage];

#[test]
fn a_throw_takes_asource_a_second_and_the_bar_waits_for_the_blow() {
    let mut driver = Driver::new(Language::English, 1);
    open(&mut driver, WARRIOR_AND_MAGE, 99, false).digit(2).wait(0.6);
    assert!(driver.shows("500/500") && driver.shows("Paper wraps rock"));
    assert!(driver.wait(0.3).shows("400/500") && driver.shows("-100") && driver.shows("Round 1"));
    assert!(driver.wait(0.2).shows("Round 2"));
}

#[test]
fn a_press_skips_the_animation_and_throws_nothing() {
    let mut driver = Driver::new(Language::English, 1);
    open(&mut driver, WARRIOR_AND_MAGE, 99, false).digit(2).digit(2);
    assert!(driver.shows("400/500") && driver.shows("Round 2"));
    assert!(driver.wait(3.0).shows("400/500"));
}

#[test]
fn each_ability_is_named_and_heard_as_it_fires_on_either_side() {
    use Class::*;
    let cases = [
        ([Warrior, Mage], true, "combo"),
        ([Archer, Warrior], true, "double"),
        ([Archer, Warrior], false, "dodge"),
        ([Mage, Archer], true, "drain"),
        ([Mage, Archer], false, "counter"),
    ];
    for ([owner, other], attacks, ability) in cases {
        for (classes, wins) in [([owner, other], attacks), ([other, owner], !attacks)] {
            let mut driver = Driver::new(Language::English, 1);
            let (digit, call) =
                (if wins { 2 } else { 3 }, driver.say(&format!("battle-fired-{ability}")));
            open(&mut driver, classes, 0, false).digit(digit).wait(3.0).digit(digit).wait(0.9);
            assert!(driver.shows(&call) && driver.sounds.contains(&ability), "{ability}");
        }
    }
}

#[test]
fn mashing_enter_through_the_last_blow_leaves_the_result_on_screen() {
    let mut driver = Driver::new(Language::English, 1);
    open(&mut driver, WARRIOR_AND_MAGE, 99, false).press(Key::Right);
    for _ in 0..60 {
        driver.press(Key::Confirm).wait(0.1);
    }
    assert!(driver.scene() == "Battle" && driver.shows("Victory"));
    assert_eq!(driver.wait(1.0).press(Key::Confirm).scene(), "MainMenu");
}

#[test]
fn a_charm_is_called_out_and_its_damage_counts_even_in_a_tie() {
    let mut driver = Driver::new(Language::English, 1);
    open(&mut driver, WARRIOR_AND_MAGE, 99, true).digit(1).wait(1.5);
    assert!(driver.shows("Paw") && driver.shows("-30") && driver.shows("470/500"));
}

fn visit(driver: &mut Driver) {
    open(driver, WARRIOR_AND_MAGE, 99, false).shot("battle-first").digit(2).wait(0.43);
    driver.shot("battle-reveal").wait(2.0).digit(2).wait(0.84).shot("battle-combo").wait(2.0);
    driver.press(Key::HELP).wait(1.0).shot("battle-help").press(Key::Back);
    open(driver, [Class::Archer, Class::Mage], 0, true).digit(2).wait(0.95).shot("battle-counter");
    driver.wait(0.9).shot("battle-charm");
    open(driver, [Class::Warrior, Class::Archer], 0, false).digit(2).wait(0.9).shot("battle-dodge");
    open(driver, [Class::Mage, Class::Archer], 0, false).digit(2).wait(1.33).shot("battle-drain");
}

tour!(visit);
