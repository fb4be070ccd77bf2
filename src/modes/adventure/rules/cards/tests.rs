use std::collections::BTreeSet;

use super::*;
use crate::duel::{Class, Side};
use crate::game::chance::{Chance, Stream};

/// Any cards, any charms and any foe.
fn any_duel(seed: u64) -> (CardDuel, Chance) {
    let mut chance = Chance::at(seed, Stream::Layout, 0);
    let foe = *chance.pick(&FoeId::all(RULESET)).unwrap();
    let mut opening = Opening::sample(Class::ALL[seed as usize % 3], foe.id(), seed);
    let cards = CardId::all(RULESET);
    let size = chance.between(SMALLEST_DECK as u32, 20);
    let mut any_card = |_| Card { kind: *chance.pick(&cards).unwrap(), sharp: chance.percent(30) };
    opening.deck = (0..size).map(&mut any_card).collect();
    opening.charms = Charm::all(RULESET).into_iter().filter(|_| chance.percent(15)).collect();
    (CardDuel::begin(opening).0, chance)
}

/// As a screen follows a turn.
fn follow(fighters: &mut [Fighter; 2], event: Event) {
    match event {
        Event::Hurt { side, damage, blocked } => {
            let fighter = &mut fighters[side as usize];
            fighter.hp -= damage;
            fighter.set(Status::Guard, fighter.has(Status::Guard) - blocked);
        }
        Event::Healed { side, hp } | Event::Rose { side, hp } => fighters[side as usize].hp += hp,
        Event::Grew { side, max_hp } => {
            fighters[side as usize].hp += max_hp;
            fighters[side as usize].max_hp += max_hp;
        }
        Event::Status { side, status, now, .. } => fighters[side as usize].set(status, now),
        _ => {}
    }
}

#[test]
fn every_duel_ends_and_previews_events_and_sure_signs_are_exact() {
    for seed in 0..600 {
        let (mut duel, mut chance) = any_duel(seed);
        let mut met = BTreeSet::new();
        while duel.table.winner().is_none() {
            if chance.percent(10) {
                let potion = *chance.pick(&Potion::all(RULESET)).unwrap();
                let preview = duel.view().preview_potion(potion);
                duel.drink(potion).unwrap();
                assert_eq!([preview.annalyn, preview.foe], duel.table.fighters);
                continue;
            }
            let view = duel.view();
            assert!(view.turn < 60, "seed {seed}");
            assert_eq!(view.hand.len(), view.terms.hand_size(), "seed {seed}");
            let slots: Vec<usize> = (0..5).filter(|&slot| duel.check(slot).is_ok()).collect();
            let slot = *chance.pick(&slots).unwrap();
            met.insert(view.foe.phase);
            let events = duel.play(slot).unwrap();
            let played = duel.table.last.unwrap().foe.throw();
            let place = view.foe.shown.iter().position(|card| card.throw() == played).unwrap();
            assert!(view.odds()[place] > 0, "seed {seed}");
            let preview = view.preview(slot, place);
            assert!(events.starts_with(&preview.events));
            let mut followed = [view.annalyn, view.foe.fighter];
            events.iter().for_each(|&event| follow(&mut followed, event));
            assert_eq!([followed, [preview.annalyn, preview.foe]], [duel.table.fighters; 2]);
        }
        assert_eq!(duel.play(0), Err(Refusal::Over));
        let is_won = duel.table.winner() == Some(Side::Player);
        assert!(!is_won || met.len() == duel.foe().phases.len(), "seed {seed}");
    }
}

/// Her card against one of Rumi's, who has smash (rock), shield (paper) and slash (scissors).
fn turn(card: &str, against: usize, prepare: impl FnOnce(&mut Table)) -> (Table, Table) {
    let mut duel = CardDuel::sample(Class::Warrior, "rumi", 1);
    duel.table.deal(0, CardId::named(card).into());
    prepare(&mut duel.table);
    let (before, foe) = (duel.table, duel.foe().cards(0).nth(against).unwrap());
    duel.table.play(&duel.terms, 0, foe, &mut Vec::new());
    (before, duel.table)
}

fn lost((before, after): (Table, Table)) -> [u32; 2] {
    Side::BOTH.map(|side| before.fighter(side).hp - after.fighter(side).hp)
}

#[test]
fn the_winner_acts_in_full_and_in_a_tie_both_act_at_half() {
    let stone = Card::from(CardId::named("stone")).damage(0);
    let [smash, shield] = [0, 1].map(|it| FoeId::named("rumi").cards(0).nth(it).unwrap().damage(0));
    assert_eq!(lost(turn("stone", 2, |_| {})), [0, stone]);
    assert_eq!(lost(turn("stone", 0, |_| {})), [smash / 2, stone / 2]);
    assert_eq!(lost(turn("stone", 1, |_| {})), [shield, 0]);
}

#[test]
fn might_aim_exposure_shell_and_guard_act_in_that_order() {
    let stone = Card::from(CardId::named("stone")).damage(0);
    let played = turn("stone", 2, |table| {
        let [annalyn, foe] = &mut table.fighters;
        [(Status::Might, 10), (Status::Aim, 1)].into_iter().for_each(|(it, n)| annalyn.set(it, n));
        let defences = [(Status::Exposed, 1), (Status::Shell, 20), (Status::Guard, 50)];
        defences.into_iter().for_each(|(status, amount)| foe.set(status, amount));
    });
    assert_eq!(lost(played), [0, (stone + 10) * 3 - 20 - 50]);
    assert_eq!(played.1.fighters[1].statuses().collect::<Vec<_>>(), [(Status::Shell, 20)]);
}

#[test]
fn only_a_lost_throw_ends_her_combo() {
    let combo_after = |against| {
        let (_, after) = turn("stone", against, |table| table.fighters[0].set(Status::Combo, 2));
        after.fighters[0].has(Status::Combo)
    };
    assert_eq!([2, 0, 1].map(combo_after), [2, 2, 0]);
}

#[test]
fn a_tie_still_gives_a_single_point_and_a_loss_leaves_the_combo_that_is_always_gained() {
    let combo = |(_, after): (Table, Table)| after.fighters[0].has(Status::Combo);
    assert_eq!(combo(turn("follow-up", 2, |_| {})), 1);
    assert_eq!(combo(turn("sword-dance", 2, |table| table.fighters[0].set(Status::Combo, 5))), 1);
}

#[test]
fn one_aim_doubles_every_hit_of_a_card() {
    let aimed = turn("snip", 1, |table| table.fighters[0].set(Status::Aim, 2));
    assert_eq!(lost(aimed)[1], 2 * Card::from(CardId::named("snip")).damage(0));
    assert_eq!(aimed.1.fighters[0].has(Status::Aim), 1);
}

#[test]
fn one_aim_doubles_both_lines_that_act_in_a_tie() {
    let [plain, aimed] = [0, 1].map(|aim| {
        turn("stalemate", 1, |table| {
            table.fighters[0].set(Status::Aim, aim);
            table.fighters[1] = Fighter::new(2000, 2000);
        })
    });
    assert_eq!((lost(aimed)[1], aimed.1.fighters[0].has(Status::Aim)), (2 * lost(plain)[1], 0));
}

#[test]
fn the_dog_bites_harder_in_the_last_turn_of_exposure() {
    let exposed = |table: &mut Table| {
        table.turn = DOG_EVERY;
        table.fighters[1].set(Status::Exposed, 1);
    };
    assert_eq!(lost(turn("berries", 0, exposed))[1], DOG_BITE * 3 / 2);
}

#[test]
fn flow_climbs_along_a_run_of_one_build_whoever_wins_and_any_other_card_ends_it() {
    let mut duel =
        CardDuel::begin(Opening { foe_hp: 9000, ..Opening::sample(Class::Warrior, "rumi", 1) }).0;
    duel.table.fighters[0] = Fighter::new(9000, 9000);
    let ids = ["brace", "parry", "brace", "parry", "brace", "stone", "brace", "war-cry", "cleave"];
    let flows = ids.map(|id| {
        duel.table.deal(0, CardId::named(id).into());
        let flow = duel.view().hand[0].flow;
        duel.play(0).unwrap();
        flow
    });
    assert_eq!(flows, [0, 50, 100, 150, 150, 0, 0, 0, 50]);
}

#[test]
fn flow_makes_a_card_do_more_and_cost_the_same() {
    let [(plain, cost), (flowing, flowing_cost)] = [None, Some((Build::Might, 100))].map(|flow| {
        let played = turn("reckless", 2, |table| table.flow = flow);
        (played.1.fighters[0].has(Status::Might), lost(played)[0])
    });
    assert!(plain > 0 && cost > 0);
    assert_eq!((flowing, flowing_cost), (2 * plain, cost));
}

#[test]
fn flow_adds_no_turns() {
    let [plain, flowing] = [None, Some((Build::Sight, 150))].map(|flow| {
        turn("scry", 0, |table| table.flow = flow).1.fighters[0].has(Status::Foresight)
    });
    assert!(plain > 0 && flowing == plain);
}

#[test]
fn the_mirror_asks_nothing_when_a_stun_calls_the_heavy_card_off() {
    let paid = [0, 2].map(|stun| {
        let opening = Opening::sample(Class::Warrior, "rumi", 1);
        let (mut duel, _) = CardDuel::begin(Opening {
            charms: vec![Charm::find(RULESET, "mirror").unwrap()],
            ..opening
        });
        duel.table.turn = 2;
        duel.table.fighters[1].set(Status::Stunned, stun);
        duel.table.deal(0, CardId::named("leaf").into());
        let (before, rock) = (duel.table, duel.foe().cards(0).next().unwrap());
        duel.table.play(&duel.terms, 0, rock, &mut Vec::new());
        lost((before, duel.table))[0] > 0
    });
    assert_eq!(paid, [true, false]);
}

/// With nothing in its way, a card deals just what its face says.
#[test]
fn the_numbers_on_a_card_are_the_damage_that_it_deals() {
    let cards = CardId::all(RULESET).into_iter().map(Card::from);
    for card in cards.filter(|card| card.line(Line::Win).iter().any(Effect::deals_damage)) {
        let opening = Opening { foe_hp: 90_000, ..Opening::sample(Class::Warrior, "rumi", 1) };
        let mut duel = CardDuel::begin(opening).0;
        duel.table.deal(0, card);
        duel.table.flow = card.kind.build.map(|build| (build, 50));
        let [annalyn, foe] = &mut duel.table.fighters;
        let own = [(Status::Might, 15), (Status::Aim, 1), (Status::Combo, 2), (Status::Guard, 70)];
        own.into_iter().for_each(|(status, amount)| annalyn.set(status, amount));
        [Status::Exposed, Status::Shell].into_iter().for_each(|status| foe.set(status, 5));
        let view = duel.view();
        let blows = card
            .line(Line::Always)
            .iter()
            .chain(card.line(Line::Win))
            .filter(|it| it.deals_damage());
        let said =
            blows.map(|it| view.numbers(Side::Player, 0, it).unwrap().whole * it.times.at(false));
        let beaten = duel.foe().cards(0).find(|it| card.throw().beats(it.throw())).unwrap();
        let (mut events, mut dealt, mut is_hers) = (Vec::new(), 0, false);
        duel.table.play(&duel.terms, 0, beaten, &mut events);
        for event in events {
            match event {
                Event::Acts(by) => is_hers = matches!(by, Source::Card(Side::Player) | Source::Dog),
                Event::Hurt { side: Side::Rival, damage, .. } if is_hers => dealt += damage,
                _ => {}
            }
        }
        assert_eq!(said.sum::<u32>(), dealt, "{}", card.id());
    }
}

#[test]
fn her_hand_holds_two_throws_while_the_pile_allows() {
    for luck in 0..50 {
        let deck = ["stone"; 9].into_iter().chain(["leaf"]).map(|it| CardId::named(it).into());
        let opening =
            Opening { deck: deck.collect(), ..Opening::sample(Class::Mage, "rumi", luck) };
        let hand = CardDuel::begin(opening).0.view().hand;
        assert!(hand.iter().any(|held| held.card.id() == "leaf"));
    }
}

#[test]
fn a_new_phase_opens_with_light_cards_and_warns_of_its_heavy_one() {
    for first_turn in 1..=3 {
        let mut duel = CardDuel::sample(Class::Warrior, "inti", 1);
        duel.table.turn = first_turn;
        for _ in 0..2 {
            overwhelm(&mut duel);
            let foe = duel.view().foe;
            assert!(!foe.shown.iter().any(|card| card.is_heavy()) && foe.next[1].is_heavy());
        }
    }
}

#[test]
fn a_stun_takes_the_heavy_card_away_and_a_web_leaves_two_cards() {
    let mut duel = CardDuel::sample(Class::Warrior, "rumi", 1);
    duel.table.turn = 3;
    assert!(duel.view().foe.shown[1].is_heavy());
    duel.table.fighters[1].set(Status::Stunned, 1);
    duel.table.fighters[0].set(Status::Webbed, 9);
    let view = duel.view();
    assert!(matches!(view.foe.shown[..], [only] if !only.is_heavy()) && view.foe.next.len() == 2);
    assert_eq!(
        view.hand.iter().map(|it| it.playable).collect::<Vec<_>>(),
        [false, false, true, true]
    );
    assert_eq!(
        [0, 7].map(|slot| duel.check(slot)),
        [Refusal::Webbed, Refusal::NoSuchCard].map(Err)
    );
}

/// Her sting acts whatever is thrown, and the poison would fell any foe many times over.
fn overwhelm(duel: &mut CardDuel) -> (usize, u32) {
    duel.table.deal(3, CardId::named("paper-cut").into());
    duel.table.fighters[1].set(Status::Poison, 50_000);
    duel.play(3).unwrap();
    (duel.table.phase, duel.table.fighters[1].hp)
}

#[test]
fn a_turn_takes_a_foe_no_further_than_the_start_of_its_next_phase() {
    let opening = Opening { foe_hp: 900, ..Opening::sample(Class::Warrior, "inti", 1) };
    let mut duel = CardDuel::begin(opening).0;
    assert_eq!([(); 3].map(|()| overwhelm(&mut duel)), [(1, 600), (2, 300), (2, 0)]);
}

#[test]
fn a_foe_that_heals_in_the_same_turn_still_leaves_a_beaten_phase() {
    let opening = Opening { foe_hp: 900, ..Opening::sample(Class::Warrior, "inti", 1) };
    let mut duel = CardDuel::begin(opening).0;
    duel.table.fighters[1].set(Status::Mending, 50);
    assert_eq!(overwhelm(&mut duel), (1, 650));
}

#[test]
fn potions_end_no_phase_before_it_has_played_a_turn() {
    let opening = Opening { foe_hp: 900, ..Opening::sample(Class::Warrior, "inti", 1) };
    let mut duel = CardDuel::begin(opening).0;
    overwhelm(&mut duel);
    for potion in Potion::all(RULESET).repeat(10) {
        duel.drink(potion).unwrap();
    }
    assert_eq!((duel.table.phase, duel.table.fighters[1].hp), (1, 301));
}

#[test]
fn a_view_gives_away_neither_the_habit_nor_the_order_of_her_cards() {
    let with = |habit| Opening { habit, ..Opening::sample(Class::Mage, "tuta", 5) };
    let [one, mut other] = [Habit::Proud, Habit::Humble].map(|it| CardDuel::begin(with(it)).0);
    other.draw_pile.reverse();
    assert_eq!(one.view(), other.view());
}
