use super::*;
use crate::duel::Fighter;
use crate::modes::cave::file::CardForm;
use crate::modes::cave::rules::{Card, Hazard};

const FIRE: Card = Card::Hazard(Hazard::Fire);

fn wounded(mut journey: Journey, hp: u32) -> Journey {
    (journey.pack.annalyn, journey.pack.gems) = (Fighter::with_hp(Class::Warrior, hp, 2000), 0);
    journey
}

/// Two explorers go on past each card. If the ruin still stands, she leaves and then the other.
fn delve(charms: &[Charm], hp: u32, cards: &[Card]) -> (Journey, Vec<Event>) {
    let mut journey = wounded(at(Class::Warrior, charms, Place::Ruin { explorers: 2 }), hp);
    let draws = cards.iter().map(|&card| (None, Some(card)));
    let mut events = Vec::new();
    for (leaver, card) in draws.chain([(Some(0), Some(Card::Treasure(1))), (Some(1), None)]) {
        if journey.phase == Phase::Ruin {
            let (leave, card) = (leaver.into_iter().collect(), card.map(CardForm));
            events = journey.play(Move::Delve { leave, card }).unwrap();
        }
    }
    (journey, events)
}

#[test]
fn banked_treasure_is_her_money_and_the_best_haul_or_the_lost_treasure_wins_a_charm() {
    let charms = |cards: &[Card]| delve(&[], 300, cards).0.pack.charms.len();
    // The other explorer finds one gem more after she has left.
    assert_eq!(charms(&[Card::Treasure(4)]), 0);
    assert_eq!(charms(&[Card::Treasure(5), Card::Treasure(5)]), 1);
    let cards = [Card::Treasure(10), FIRE, Card::LostTreasure(None)];
    let (plain, _) = delve(&[], 300, &cards);
    assert_eq!((plain.pack.gems, plain.pack.charms.len(), hp(&plain)), (10, 1, 400));
    assert_eq!(plain.pack.annalyn.max_hp(), 2000 + 10 * GROWTH_PER_GEM);
    assert_eq!(plain.score.total(), 25 + 10 * 15);
    let (charmed, _) = delve(&[charm("lamp"), charm("idol")], 300, &cards);
    let gems = 10 + amount(charm("lamp")) / 10;
    assert_eq!(charmed.pack.gems, gems);
    assert_eq!(hp(&charmed), 300 + gems * (GROWTH_PER_GEM + amount(charm("idol"))));
}

#[test]
fn a_collapse_hurts_and_can_bury_her_unless_she_has_the_rope() {
    let cards = [Card::Treasure(8), FIRE, FIRE];
    let (hurt, _) = delve(&[], 300, &cards);
    assert_eq!((hurt.phase, hp(&hurt), hurt.pack.gems), (Phase::Map, 200, 0));
    assert_eq!(delve(&[charm("sandals")], 100, &cards).0.ending(), Some(Ending::Buried));
    let (roped, events) = delve(&[charm("rope")], 100, &cards);
    let saved = 4 * amount(charm("rope")) / 100;
    assert_eq!((hp(&roped), roped.pack.gems), (100 + saved * GROWTH_PER_GEM, saved));
    let [lost, spared] = [-100, 100].map(|hp| Event::Changed(Change::Hp(hp)));
    assert_eq!(events[..3], [lost, Event::Fired(Item::Charm(charm("rope"))), spared]);
}

#[test]
fn a_trader_sells_each_ware_once_at_the_price_shown() {
    let ware = Ware::Potion(Potion::named("fury"));
    let full = Potion::named("fury").price;
    for (charms, price) in
        [(&[][..], full), (&[charm("scales")], full - full * amount(charm("scales")) / 100)]
    {
        let mut journey = at(Class::Mage, charms, Place::Trader);
        journey.pack.gems = price - 1;
        assert_eq!(
            (journey.price(ware), journey.play(Move::Buy(ware))),
            (price, Err(Refusal::TooDear(1)))
        );
        (journey.pack.gems, journey.pack.potions) = (price, vec![Potion::named("tonic"); 3]);
        assert_eq!(journey.play(Move::Buy(ware)), Err(Refusal::BeltFull));
        journey.pack.potions.clear();
        let events = journey.play(Move::Buy(ware)).unwrap();
        assert_eq!(
            events.contains(&Event::Fired(Item::Charm(charm("scales")))),
            !charms.is_empty()
        );
        assert_eq!((journey.pack.gems, journey.pack.potions.len()), (0, 1));
        assert_eq!(journey.play(Move::Buy(ware)), Err(Refusal::NotOffered));
    }
}

#[test]
fn the_kettle_acts_as_she_comes_to_a_fire_and_the_sandals_as_she_leaves() {
    let charms = [charm("kettle"), charm("sandals")];
    let mut journey = wounded(before(Class::Warrior, &charms, Place::Campfire), 100);
    journey.play(Move::Go(0)).unwrap();
    assert_eq!(hp(&journey), 100 + amount(charm("kettle")));
    journey.play(Move::Pick { option: 2, roll: 0 }).unwrap();
    assert_eq!(hp(&journey), 100 + amount(charm("kettle")) + amount(charm("sandals")));
}

#[test]
fn no_encounter_can_kill_or_trap_her_when_she_has_nothing_left() {
    for encounter in Encounter::all(1) {
        let mut journey = wounded(at(Class::Warrior, &[], Place::Campfire), 1);
        (journey.phase, journey.pack.dog) = (Phase::Encounter(encounter), encounter.needs_dog);
        let picks = (0..3).flat_map(|option| [0, 99].map(|roll| Move::Pick { option, roll }));
        let survive = |pick| {
            let mut tried = journey.clone();
            tried.play(pick).ok().map(|_| hp(&tried))
        };
        let left: Vec<u32> = picks.filter_map(survive).collect();
        assert!(!left.is_empty() && !left.contains(&0), "{encounter:?}");
    }
}

#[test]
fn the_whistle_takes_from_the_might_of_every_foe_that_has_any() {
    let duel = Place::Duel { class: Class::Mage, rank: 1, gems: 1, prize: None };
    let [plain, mut whistling] =
        [&[][..], &[charm("whistle")]].map(|charms| before(Class::Warrior, charms, duel));
    let taken = |step| plain.might_at(step) - whistling.might_at(step);
    assert_eq!([0, 5, Map::STEPS - 1].map(taken), [0, 25, 25]);
    whistling.trail = Trail::named("misty");
    whistling.play(Move::Go(0)).unwrap();
    assert_eq!(whistling.fights[0].might, Trail::named("misty").might - 25);
}

#[test]
fn her_health_clues_and_charms_bear_on_the_night() {
    let mut journey =
        wounded(before(Class::Warrior, &[charm("spyglass"), charm("whistle")], Place::Trader), 450);
    journey.pack.clues = 2;
    let (bare, terms) = (journey.bare_night_terms(), journey.night_terms());
    assert_eq!((terms.annalyn.hp, terms.scouted), (450, 4));
    assert_eq!((terms.spies, terms.signals), (bare.spies + 1, bare.signals + 2));
    (journey.phase, journey.pack.dog) = (Phase::Approach, false);
    assert_eq!(journey.check(Command::Approach { dog: true }), Err(Refusal::NoDog));
}
