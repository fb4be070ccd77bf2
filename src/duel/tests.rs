//! Every duel rule, with exact values, from both sides.

use super::Class::{Archer, Mage, Warrior};
use super::Throw::{Paper, Rock, Scissors};
use super::*;
use crate::game::chance::{Chance, Stream};

const TIE: Throws = Throws([Paper, Paper]);

/// Runs `check` twice: with `mine` as the player, then as the rival.
fn from_both_sides(mine: Fighter, theirs: Fighter, check: impl Fn(&mut Duel, Side, Side)) {
    check(&mut Duel::new(mine, theirs), Side::Player, Side::Rival);
    check(&mut Duel::new(theirs, mine), Side::Rival, Side::Player);
}

fn win(duel: &mut Duel, side: Side, roll: u8) -> Vec<Event> {
    duel.play(Throws::won_by(side), roll).unwrap()
}

fn health(duel: &Duel, side: Side) -> (u32, u32) {
    (duel.fighter(side).hp(), duel.fighter(side).max_hp())
}

fn random_turn(chance: &mut Chance) -> (Throws, u8) {
    (Throws([Throw::random(chance), Throw::random(chance)]), chance.roll())
}

#[test]
fn rock_beats_scissors_beats_paper_beats_rock() {
    for (winner, loser) in [(Rock, Scissors), (Scissors, Paper), (Paper, Rock)] {
        assert_eq!(Throws([winner, loser]).winner(), Some(Side::Player));
        assert_eq!(Throws([loser, winner]).winner(), Some(Side::Rival));
        assert_eq!(Throws([winner, winner]).winner(), None);
    }
}

#[test]
fn classes_have_their_hp_and_points() {
    assert_eq!(Class::ALL.map(|class| Fighter::new(class).hp()), [700, 600, 500]);
    let points = Class::ALL.map(|class| Class::ALL.map(|rival| class.points_for(rival)));
    assert_eq!(points, [[150, 200, 100], [100, 150, 200], [200, 100, 150]]);
}

#[test]
fn a_tie_does_nothing() {
    from_both_sides(Fighter::new(Mage), Fighter::new(Archer), |duel, me, foe| {
        assert_eq!(duel.play(TIE, 0), Ok(vec![]));
        assert_eq!([health(duel, me), health(duel, foe)], [(500, 500), (600, 600)]);
    });
}

#[test]
fn without_an_ability_every_hit_deals_100() {
    for (mine, theirs) in [(Warrior, Warrior), (Archer, Archer), (Mage, Mage), (Mage, Warrior)] {
        from_both_sides(Fighter::new(mine), Fighter::new(theirs), |duel, me, foe| {
            let hit = [Event::Attacked { by: me }, Event::Hurt { side: foe, damage: 100 }];
            assert_eq!([win(duel, me, 0), win(duel, me, 0)], [hit, hit]);
            assert_eq!(health(duel, foe), (theirs.hp() - 200, theirs.hp()));
            assert_eq!(health(duel, me), (mine.hp(), mine.hp()));
        });
    }
}

#[test]
fn a_combo_deals_200_and_does_not_climb() {
    from_both_sides(Fighter::new(Warrior), Fighter::with_hp(Mage, 900, 900), |duel, me, foe| {
        for hp in [800, 600, 400] {
            let events = win(duel, me, 99);
            assert_eq!(health(duel, foe).0, hp);
            assert_eq!(
                events.contains(&Event::Fired { by: me, ability: Ability::Combo }),
                hp < 800
            );
        }
    });
}

#[test]
fn a_tie_or_a_lost_throw_ends_a_combo() {
    from_both_sides(Fighter::new(Warrior), Fighter::new(Mage), |duel, me, foe| {
        for (interruption, hp) in [(TIE, 400), (Throws::won_by(foe), 300), (TIE, 200)] {
            win(duel, me, 0);
            assert_eq!(health(duel, foe).0, hp);
            duel.play(interruption, 0).unwrap();
        }
    });
}

#[test]
fn a_warrior_has_no_combo_against_an_archer() {
    from_both_sides(Fighter::new(Warrior), Fighter::new(Archer), |duel, me, foe| {
        win(duel, me, 99);
        win(duel, me, 99);
        assert_eq!(health(duel, foe).0, 400);
    });
}

#[test]
fn double_damage_fires_below_30_and_heals_up_to_the_maximum() {
    from_both_sides(Fighter::with_hp(Archer, 300, 600), Fighter::new(Warrior), |duel, me, foe| {
        for (roll, mine, theirs) in [(30, 300, 600), (29, 500, 400), (0, 600, 200)] {
            win(duel, me, roll);
            assert_eq!([health(duel, me), health(duel, foe)], [(mine, 600), (theirs, 700)]);
        }
    });
}

#[test]
fn double_damage_heals_200_from_a_warrior_with_100_left() {
    let (archer, warrior) =
        (Fighter::with_hp(Archer, 100, 600), Fighter::with_hp(Warrior, 100, 700));
    from_both_sides(archer, warrior, |duel, me, foe| {
        let expected = [
            Event::Attacked { by: me },
            Event::Fired { by: me, ability: Ability::Double },
            Event::Hurt { side: foe, damage: 200 },
            Event::Gained { side: me, gain: Gain { hp: 200, max_hp: 0 } },
            Event::Fell { side: foe },
        ];
        assert_eq!(win(duel, me, 0), expected);
        assert_eq!([health(duel, me).0, health(duel, foe).0], [300, 0]);
    });
}

#[test]
fn a_dodge_fires_below_50() {
    from_both_sides(Fighter::new(Archer), Fighter::new(Warrior), |duel, me, foe| {
        let dodge = [Event::Attacked { by: foe }, Event::Fired { by: me, ability: Ability::Dodge }];
        assert_eq!(win(duel, foe, 49), dodge);
        assert_eq!(health(duel, me).0, 600);
        win(duel, foe, 50);
        assert_eq!(health(duel, me).0, 500);
    });
}

#[test]
fn each_hit_drains_100_into_hp_and_max_hp() {
    from_both_sides(Fighter::with_hp(Mage, 200, 500), Fighter::new(Archer), |duel, me, foe| {
        win(duel, me, 0);
        win(duel, me, 99);
        assert_eq!([health(duel, me), health(duel, foe)], [(400, 700), (400, 600)]);
    });
}

#[test]
fn a_counter_fires_below_40_and_drains_nothing() {
    from_both_sides(Fighter::new(Mage), Fighter::new(Archer), |duel, me, foe| {
        win(duel, foe, 39);
        assert_eq!([health(duel, me), health(duel, foe)], [(500, 500), (500, 600)]);
        win(duel, foe, 40);
        assert_eq!([health(duel, me), health(duel, foe)], [(400, 500), (500, 600)]);
    });
}

#[test]
fn a_counter_can_win_the_duel() {
    from_both_sides(Fighter::new(Mage), Fighter::with_hp(Archer, 100, 600), |duel, me, foe| {
        assert_eq!(win(duel, foe, 0).last(), Some(&Event::Fell { side: foe }));
        assert_eq!(duel.winner(), Some(me));
    });
}

#[test]
fn a_reward_follows_a_win_over_the_outranked_class_only() {
    for (class, before, after) in [
        (Warrior, (100, 700), (500, 800)),
        (Warrior, (700, 700), (800, 800)),
        (Archer, (100, 600), (280, 600)),
        (Archer, (500, 600), (600, 600)),
        (Mage, (100, 1100), (870, 1100)),
        (Mage, (1, 505), (354, 505)),
    ] {
        for beaten in Class::ALL {
            let mut fighter = Fighter::with_hp(class, before.0, before.1);
            let rewarded = fighter.take_reward(beaten).is_some();
            assert_eq!(rewarded, beaten == class.prey());
            assert_eq!((fighter.hp(), fighter.max_hp()), if rewarded { after } else { before });
        }
    }
}

#[test]
fn a_refusal_changes_nothing() {
    from_both_sides(Fighter::new(Mage), Fighter::with_hp(Mage, 30, 500), |duel, me, _| {
        let before = duel.clone();
        assert_eq!(duel.play(Throws::won_by(me), 100), Err(Refusal::Roll(100)));
        assert_eq!(*duel, before);
        win(duel, me, 0);
        let before = duel.clone();
        assert_eq!(duel.play(TIE, 0), Err(Refusal::Over));
        assert_eq!(*duel, before);
    });
}

#[test]
fn hp_stays_in_range_and_swapping_sides_changes_nothing() {
    for seed in 0..2_000 {
        let mut chance = Chance::at(seed, Stream::Rules, 0);
        let [first, second] = [(); 2].map(|()| {
            let max_hp = chance.between(1, 1_500);
            Fighter::with_hp(
                Class::ALL[chance.below(3) as usize],
                chance.between(1, max_hp),
                max_hp,
            )
        });
        let (mut duel, mut mirror) = (Duel::new(first, second), Duel::new(second, first));
        while duel.winner().is_none() {
            let (throws, roll) = random_turn(&mut chance);
            duel.play(throws, roll).unwrap();
            mirror.play(throws.swapped(), roll).unwrap();
            for side in Side::BOTH {
                assert!(duel.fighter(side).hp() <= duel.fighter(side).max_hp(), "seed {seed}");
                assert_eq!(duel.fighter(side), mirror.fighter(side.other()), "seed {seed}");
            }
        }
        assert_eq!(Side::BOTH.iter().filter(|&&side| duel.fighter(side).is_down()).count(), 1);
    }
}

#[test]
fn abilities_fire_as_often_as_they_say() {
    for (ability, attacker, target, percent) in [
        (Ability::Double, Archer, Warrior, 30),
        (Ability::Dodge, Warrior, Archer, 50),
        (Ability::Counter, Archer, Mage, 40),
        (Ability::Drain, Mage, Archer, 100),
    ] {
        from_both_sides(Fighter::new(attacker), Fighter::new(target), |duel, me, _| {
            let mut chance = Chance::at(1, Stream::Rules, me as u64);
            let fired = (0..20_000)
                .flat_map(|_| win(&mut duel.clone(), me, chance.roll()))
                .filter(|event| matches!(event, Event::Fired { ability: it, .. } if *it == ability))
                .count();
            assert!(fired.abs_diff(percent * 200) < 250, "{ability:?} fired {fired} times");
        });
    }
}

#[test]
fn with_random_throws_the_outranking_class_wins_as_often_as_designed() {
    for (class, percent) in [(Warrior, 79), (Archer, 94), (Mage, 97)] {
        let mut chance = Chance::at(2, Stream::Rules, 0);
        let mut wins = 0_u32;
        for _ in 0..5_000 {
            let mut duel = Duel::new(Fighter::new(class), Fighter::new(class.prey()));
            while duel.winner().is_none() {
                let (throws, roll) = random_turn(&mut chance);
                duel.play(throws, roll).unwrap();
            }
            wins += u32::from(duel.winner() == Some(Side::Player));
        }
        assert!(wins.abs_diff(percent * 50) < 100, "{class:?} won {wins} of 5,000");
    }
}
