//! The four rules on every input, and each effect, twist and ending with exact values.

use super::Action::{FastAttack, FreePrisoner, SignalPrisoner, Spy, Wait};
use super::Sleeper::{Archer, Knight, Prisoner};
use super::*;
use crate::duel::{Class, Fighter, Side};
use crate::game::chance::{Chance, Stream};
use crate::modes::rescue::nights;

fn designed(id: &str) -> Night {
    nights().iter().find(|night| night.id == id).unwrap().night(false)
}

fn stars(night: &Night) -> [bool; 3] {
    night.stars_at_stake().map(|met| met && night.is_rescued())
}

fn night(twists: &[Twist], rows: [&str; 3]) -> Night {
    let naps = Awake::from_rows(rows);
    Night::new(Terms { watches: naps.len(), ..Terms::twisted(twists, 4) }, false, naps)
}

fn after(mut night: Night, actions: &[Action]) -> Night {
    for &action in actions {
        night.act(action).unwrap();
    }
    night
}

/// A sleeper's row of the timeline, with `?` for what Annalyn doesn't know.
fn row(view: &View, sleeper: Sleeper) -> String {
    let sign =
        |watch| view.sight(watch, sleeper).map_or('?', |awake| if awake { '#' } else { '.' });
    (0..view.night().naps().len()).map(sign).collect()
}

#[test]
fn the_four_rules_on_every_input() {
    // Every mix of sleepers is one column.
    let camps = Awake::from_rows(["....####", "..##..##", ".#.#.#.#"]);
    let table = [
        (FastAttack, "yyyy----", "yyyy----"),
        (Spy, "-yyyyyyy", "-yyyyyyy"),
        (SignalPrisoner, "-y---y--", "-y---y--"),
        (FreePrisoner, "-y------", "yy--yy--"),
        (Wait, "yyyyyyyy", "yyyyyyyy"),
    ];
    for (action, alone, with_dog) in table {
        for (dog, expected) in [(false, alone), (true, with_dog)] {
            let answer = |&awake: &Awake| if action.is_allowed(awake, dog) { 'y' } else { '-' };
            assert_eq!(camps.iter().map(answer).collect::<String>(), expected, "{action:?} {dog}");
        }
    }
}

#[test]
fn an_obstacle_is_true_and_a_refusal_changes_nothing() {
    for awake in Awake::from_rows(["....####", "..##..##", ".#.#.#.#"]) {
        for (action, dog) in Action::ALL.into_iter().flat_map(|a| [(a, false), (a, true)]) {
            let Some(obstacle) = action.obstacle(awake, dog) else { continue };
            assert!(match obstacle {
                Obstacle::KnightAwake => awake.has(Knight) && (action == FastAttack || !dog),
                Obstacle::ArcherAwake => awake.has(Archer),
                Obstacle::PrisonerAsleep => !awake.has(Prisoner),
                Obstacle::AllAsleep => awake == Awake::default(),
            });
            let before = Night::new(Terms::default(), dog, vec![awake]);
            let mut tried = before.clone();
            assert_eq!(tried.act(action), Err(Refusal::Blocked(action, obstacle)));
            assert_eq!(tried, before);
        }
    }
}

#[test]
fn a_signal_keeps_the_prisoner_awake_for_three_watches_once() {
    let night = after(night(&[], ["######", "......", "#....."]), &[SignalPrisoner]);
    assert_eq!(row(&night.open_view(), Prisoner), "####..");
    assert_eq!(row(&night.view(), Prisoner), "####??");
    assert_eq!(night.check(SignalPrisoner), Err(Refusal::Spent(SignalPrisoner)));
}

#[test]
fn faces_show_one_watch_and_what_a_spy_shows_stays() {
    let start = night(&[], ["#.#.#.#.#.", "##########", ".........."]);
    assert_eq!(row(&start.view(), Knight), "#.????????");
    assert!(start.view().is_turning(Knight) && !start.view().is_turning(Archer));
    assert_eq!(row(&after(start.clone(), &[Spy]).view(), Knight), "#.#.#?????");
    assert_eq!(row(&after(start.clone(), &[Spy, Wait, Wait]).view(), Knight), "#.#.#?????");
    let twice = after(start, &[Spy, Wait, Wait, Spy]);
    assert_eq!(row(&twice.view(), Knight), "#.#.#.#.??");
    assert_eq!(twice.check(Spy), Err(Refusal::Spent(Spy)));
}

#[test]
fn a_view_holds_nothing_that_annalyn_has_not_seen() {
    let one = night(&[], ["##.#.#", "#.##..", "..#..#"]);
    let other = night(&[], ["###.#.", "#...##", "...##."]);
    assert_eq!(one.view(), other.view());
}

#[test]
fn mist_clouds_a_visor_and_scouting_change_what_shows() {
    let rows = ["#.#.#.#.", "########", "........"];
    assert_eq!(row(&night(&[Twist::Mist], rows).view(), Archer), "#???????");
    let visor = after(night(&[Twist::Clockwork], rows), &[Spy]).view();
    assert_eq!([row(&visor, Knight), row(&visor, Archer)], ["#.??????", "#####???"]);
    let on_terms = |terms| Night::new(Terms { watches: 8, ..terms }, false, Awake::from_rows(rows));
    let cloudy = on_terms(Terms { clouds: vec![3], ..Terms::default() });
    assert_eq!(row(&after(cloudy.clone(), &[Spy]).view(), Knight), "#.#?#???");
    assert_eq!(row(&after(cloudy, &[Spy, Wait]).view(), Knight), "#.#.#???");
    assert_eq!(row(&on_terms(Terms { scouted: 6, ..Terms::default() }).view(), Knight), "#.#.#.??");
}

#[test]
fn each_twist_ripples_through_the_watches_that_it_names() {
    let cases = [
        (Twist::LightSleeper, SignalPrisoner, Knight, "#.....", "###..."),
        (Twist::Lullaby, SignalPrisoner, Knight, "######", "###.##"),
        (Twist::DryLeaves, Spy, Archer, "......", ".#...."),
        (Twist::Whisper, Spy, Prisoner, "......", "##...."),
    ];
    for (twist, action, sleeper, knight, expected) in cases {
        let night = after(night(&[twist], [knight, "......", "#....."]), &[action]);
        assert_eq!(row(&night.open_view(), sleeper), expected, "{twist:?}");
    }
}

#[test]
fn two_locks_take_two_watches() {
    let mut night = night(&[Twist::TwoLocks], ["....", "....", "##.."]);
    for expected in [(1, None), (0, Some(Ending::Rescued))] {
        night.act(FreePrisoner).unwrap();
        assert_eq!((night.locks_left(), night.ending()), expected);
    }
}

#[test]
fn a_beaten_knight_sleeps_until_dawn_and_costs_a_star() {
    let mut night = after(night(&[Twist::LightSleeper], [".###", "#...", ".#.."]), &[FastAttack]);
    assert_eq!(night.act(Wait), Err(Refusal::Fighting));
    let mut lost = night.clone();
    assert_eq!((lost.settle_fight(false), lost.ending()), (Ok(()), Some(Ending::Beaten)));
    night.settle_fight(true).unwrap();
    assert_eq!(night.settle_fight(true), Err(Refusal::NoFight));
    assert_eq!(night.check(FastAttack), Err(Refusal::Spent(FastAttack)));
    let night = after(night, &[SignalPrisoner, FreePrisoner]);
    assert_eq!(row(&night.view(), Knight), "....");
    assert_eq!(stars(&night), [true, false, true]);
}

#[test]
fn the_knight_fights_as_a_warrior_at_half_hp() {
    let duel = Terms::default().duel();
    assert_eq!(*duel.fighter(Side::Player), Fighter::new(Class::Archer));
    assert_eq!(*duel.fighter(Side::Rival), Fighter::with_hp(Class::Warrior, 350, 700));
}

#[test]
fn dawn_comes_after_the_last_watch_and_the_dog_costs_a_star() {
    let start = night(&[], ["####", "###.", "...."]);
    let mut lost = after(start.clone(), &[Wait; 4]);
    assert_eq!((lost.ending(), stars(&lost)), (Some(Ending::Dawn), [false; 3]));
    assert_eq!(lost.act(Wait), Err(Refusal::Over));
    let won = after(start.afresh(true), &[Spy, Wait, Wait, FreePrisoner]);
    assert_eq!(stars(&won), [true, true, false]);
}

#[test]
fn a_designed_twist_changes_the_solution() {
    for id in ["light_sleeper", "lullaby", "whisper", "two_locks", "longest_night"] {
        let night = designed(id);
        let plain = Terms { twists: Vec::new(), ..night.terms().clone() };
        assert_ne!(solve(&Night::new(plain, false, night.naps().to_vec())), solve(&night), "{id}");
    }
}

#[test]
fn the_solver_finds_the_earliest_rescue_or_none() {
    let night = night(&[], ["####.#.", ".#.....", "#.#..#."]);
    assert_eq!(solve(&night), Some(vec![Wait, Wait, SignalPrisoner, Wait, FreePrisoner]));
    assert_eq!(solve(&after(night, &[SignalPrisoner])), None);
}

#[test]
fn generated_nights_can_be_won_with_three_stars_even_on_odd_terms() {
    let tiny = Terms { watches: 4, signal_hold: 1, ..Terms::default() };
    for step in 0..60 {
        let chance = &mut Chance::at(3, Stream::Layout, step);
        let terms = if step == 0 { tiny.clone() } else { endless_terms(step as u32 % 10, chance) };
        assert_eq!(terms.check(), Ok(()));
        let night = generate(terms, false, chance);
        assert_eq!(stars(&after(night.clone(), &solve(&night).unwrap())), [true; 3]);
    }
}

#[test]
fn a_clockwork_knight_repeats_himself() {
    let chance = &mut Chance::at(3, Stream::Layout, 0);
    let generated = generate(Terms::twisted(&[Twist::Clockwork], 4), false, chance);
    for night in [generated, designed("clockwork")] {
        let knight = row(&night.open_view(), Knight);
        assert_eq!(knight[..KNIGHT_ROUND].repeat(3), knight);
    }
}
