use super::*;
use crate::duel::Class::{Archer, Mage, Warrior};

fn throw(run: &mut Run, winner: Side) -> Outcome {
    run.play(Throws::won_by(winner), 99).unwrap()
}

fn finish(run: &mut Run, winner: Side) -> Option<Spoils> {
    std::iter::from_fn(|| run.fighting().is_some().then(|| throw(run, winner))).last()?.spoils
}

#[test]
fn hp_carries_over_with_the_reward_and_the_rival_starts_fresh() {
    let mut run = Run::new(Warrior);
    run.challenge(Mage).unwrap();
    for _ in 0..5 {
        throw(&mut run, Side::Rival);
    }
    let reward = Some(Gain { hp: 400, max_hp: 100 });
    assert_eq!(finish(&mut run, Side::Player), Some(Spoils { points: 100, reward }));
    run.challenge(Mage).unwrap();
    let duel = run.fighting().unwrap();
    assert_eq!(*duel.fighter(Side::Player), Fighter::with_hp(Warrior, 600, 800));
    assert_eq!(*duel.fighter(Side::Rival), Fighter::new(Mage));
    assert!(!duel.combo_ready(Side::Player), "a new duel ends a combo");
}

#[test]
fn ten_wins_clear_the_run() {
    let mut run = Run::new(Archer);
    for rival in Class::ALL.into_iter().cycle().take(DUELS) {
        assert!(!run.is_over());
        run.challenge(rival).unwrap();
        finish(&mut run, Side::Player);
    }
    assert_eq!((run.score(), run.wins(), run.is_cleared()), (1_450, 10, true));
    assert_eq!(run.challenge(Mage), Err(Refusal::Over));
}

#[test]
fn a_defeat_ends_the_run_and_rewards_nobody() {
    let mut run = Run::new(Mage);
    run.challenge(Warrior).unwrap();
    assert_eq!(finish(&mut run, Side::Rival), None);
    assert_eq!((run.score(), run.is_over(), run.is_cleared()), (0, true, false));
    assert_eq!(*run.duels()[0].fighter(Side::Rival), Fighter::new(Warrior));
    assert_eq!(run.play(Throws::won_by(Side::Player), 0), Err(Refusal::Over));
}

#[test]
fn a_winning_counter_pays_the_usual_reward() {
    let mut run = Run::new(Mage);
    run.challenge(Archer).unwrap();
    for roll in [99, 99, 99, 99, 0, 0, 0, 0, 0, 0] {
        run.play(Throws::won_by(Side::Rival), roll).unwrap();
    }
    assert_eq!((run.score(), *run.player()), (100, Fighter::with_hp(Mage, 450, 500)));
}

#[test]
fn moves_out_of_turn_are_refused_and_change_nothing() {
    let mut run = Run::new(Mage);
    let throws = Throws::won_by(Side::Player);
    assert_eq!(run.play(throws, 0), Err(Refusal::NoDuel));
    run.challenge(Mage).unwrap();
    assert_eq!(run.challenge(Mage), Err(Refusal::StillFighting));
    finish(&mut run, Side::Player);
    let before = run.clone();
    assert_eq!(run.play(throws, 0), Err(Refusal::Duel(duel::Refusal::Over)));
    assert_eq!(run, before);
}
