use super::*;
use crate::duel::Throw::{self, Paper, Rock, Scissors};
use crate::duel::{Fighter, Side, Throws, Turn};

const HIT: [Throw; 2] = [Rock, Scissors];
const TIE: [Throw; 2] = [Rock, Rock];
const BLOW: [Throw; 2] = [Rock, Paper];

fn facing(own: Class, charms: &[Charm], class: Class) -> Journey {
    at(own, charms, Place::Duel { class, rank: 1, gems: 3, prize: None })
}

/// With a roll that fires no ability.
fn throw(journey: &mut Journey, throws: [Throw; 2]) -> Vec<Event> {
    journey.play(Move::Throw(Turn::new(Throws(throws), 99, Default::default()))).unwrap()
}

fn win(journey: &mut Journey) {
    while journey.phase == Phase::Duel {
        throw(journey, HIT);
    }
}

/// What a Warrior's turns do to the foe's HP, her HP and her gems.
fn outcome(charms: &[Charm], class: Class, turns: &[[Throw; 2]]) -> [i64; 3] {
    let mut journey = facing(Class::Warrior, charms, class);
    journey.pack.gems = 7;
    *journey.fights[0].duel.fighter_mut(Side::Rival) = Fighter::with_hp(class, 900, 900);
    let figures = |it: &Journey| {
        [it.fights[0].duel.fighter(Side::Rival).hp(), hp(it), it.pack.gems].map(i64::from)
    };
    let before = figures(&journey);
    for &throws in turns {
        throw(&mut journey, throws);
    }
    std::array::from_fn(|index| figures(&journey)[index] - before[index])
}

#[test]
fn each_duel_charm_acts_when_its_sentence_says_and_at_no_other_time() {
    let (paper, scissors) = ([Paper, Rock], [Scissors, Paper]);
    let turns = [BLOW, TIE, HIT, paper, BLOW, scissors, TIE];
    let plain = outcome(&[], Class::Archer, &turns);
    assert_eq!(plain, [-300, -200, 0]);
    let times = [
        ("thorn", [-2, 0, 0]),
        ("sling", [-7, 0, 0]),
        ("poncho", [0, 1, 0]),
        ("stone", [-1, 0, 0]),
        ("shears", [0, 0, 1]),
        ("bandage", [0, 1, 0]),
        ("drum", [-1, 0, 0]),
        ("collar", [-1, 0, 0]),
        ("claw", [-3, 0, 0]),
        ("feather", [0, 0, 0]),
    ];
    for (id, times) in times {
        let charm = charm(id);
        let amount = i64::from(amount(charm));
        let wanted: [i64; 3] = std::array::from_fn(|index| plain[index] + times[index] * amount);
        assert_eq!(outcome(&[charm], Class::Archer, &turns), wanted, "{charm:?}");
    }
    assert_eq!(outcome(&[charm("claw")], Class::Warrior, &turns), plain);
}

#[test]
fn might_follows_each_blow_and_the_feather_lifts_her_from_it_once() {
    let mut journey = facing(Class::Warrior, &[charm("feather")], Class::Warrior);
    journey.fights[0].might = 50;
    *journey.fights[0].duel.fighter_mut(Side::Player) = Fighter::with_hp(Class::Warrior, 300, 700);
    assert!(!throw(&mut journey, TIE).contains(&Event::Might));
    assert!(throw(&mut journey, BLOW).contains(&Event::Might));
    assert_eq!(hp(&journey), 150);
    throw(&mut journey, BLOW);
    assert_eq!((hp(&journey), journey.pack.charms.len()), (amount(charm("feather")), 0));
    while journey.phase == Phase::Duel {
        throw(&mut journey, BLOW);
    }
    assert_eq!(journey.ending(), Some(Ending::Fallen));
}

#[test]
fn a_charm_can_win_a_duel_on_a_tie_and_the_stakes_are_paid() {
    let mut journey = facing(Class::Mage, &[charm("thorn"), charm("quipu")], Class::Mage);
    let gems = journey.pack.gems;
    while journey.phase == Phase::Duel {
        throw(&mut journey, TIE);
    }
    assert_eq!((journey.phase, journey.pack.gems, journey.pack.clues), (Phase::Map, gems + 3, 1));
    assert_eq!(journey.score.total(), 25 + 150);
}

#[test]
fn every_class_grows_alike_by_beating_its_prey_and_by_nothing_else() {
    for (own, other) in Class::ALL.into_iter().flat_map(|own| Class::ALL.map(|it| (own, it))) {
        let mut journey = facing(own, &[], other);
        let before = journey.pack.annalyn.max_hp();
        throw(&mut journey, BLOW);
        win(&mut journey);
        let wanted = if own.outranks(other) { [before + 100; 2] } else { [before - 100, before] };
        assert_eq!([hp(&journey), journey.pack.annalyn.max_hp()], wanted, "{own:?} {other:?}");
    }
}

#[test]
fn a_potion_lasts_one_duel_and_none_is_drunk_inside_one() {
    let duel = Place::Duel { class: Class::Mage, rank: 1, gems: 0, prize: Some(Prize::Charm) };
    let mut journey = before(Class::Mage, &[], duel);
    journey.pack.potions =
        vec![Potion::named("fury"), Potion::named("fury"), Potion::named("tonic")];
    journey.play(Move::Drink(Potion::named("fury"))).unwrap();
    assert_eq!(journey.play(Move::Drink(Potion::named("fury"))), Err(Refusal::AlreadyDrunk));
    assert_eq!(journey.play(Move::Drink(Potion::named("tonic"))), Err(Refusal::Unhurt));
    journey.play(Move::Go(0)).unwrap();
    assert!(throw(&mut journey, HIT).contains(&Event::Fired(Item::Potion(Potion::named("fury")))));
    assert_eq!(journey.play(Move::Drink(Potion::named("tonic"))), Err(Refusal::NotNow));
    win(&mut journey);
    assert_eq!((journey.pack.drunk.len(), journey.phase, journey.offer.len()), (0, Phase::Loot, 2));
}
