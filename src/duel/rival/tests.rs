use super::*;
use crate::duel::Throw::{Paper, Rock, Scissors};
use crate::duel::{Class, Fighter, Throw, Throws};
use crate::game::chance::{Chance, Stream};

fn duel_after(turns: &[[Throw; 2]]) -> Duel {
    let mut duel = Duel::new(Fighter::new(Class::Mage), Fighter::new(Class::Mage));
    for &turn in turns {
        duel.play(Throws(turn), 99).unwrap();
    }
    duel
}

/// Calls `see` with each plan of some duels against random throws.
fn watch(mind: &Mind, duels: u64, mut see: impl FnMut(&Duel, Plan)) {
    for seed in 0..duels {
        let (mut duel, mut chance) = (duel_after(&[]), Chance::at(seed, Stream::Bots, 0));
        while duel.winner().is_none() {
            let plan = mind.commit(&duel, &mut chance);
            see(&duel, plan);
            duel.play(Throws([Throw::random(&mut chance), plan.throw]), 99).unwrap();
        }
    }
}

#[test]
fn each_class_has_five_rivals_and_a_champion_and_no_habit_is_shared() {
    for rival in RIVALS.of(1) {
        assert_eq!(Rival::of(rival.class, rival.rank), rival);
        assert_eq!(Rival::find(rival.id), Some(rival));
        let alike = RIVALS.of(1).iter().filter(|other| other.habit == rival.habit).count();
        assert_eq!(alike, if rival.is_champion() { 3 } else { 1 }, "{}", rival.id);
        assert!(rival.rank > 3 || !matches!(rival.tell, Tell::Bluffs(_)), "{}", rival.id);
    }
}

#[test]
fn habits_call_for_their_throws() {
    let lost = duel_after(&[[Scissors, Rock], [Paper, Rock]]);
    let won = duel_after(&[[Paper, Rock], [Paper, Scissors]]);
    for (habit, after_loss, after_win) in [
        (Habit::Favours(Paper), Paper, Paper),
        (Habit::CyclesUp, Paper, Rock),
        (Habit::CyclesDown, Scissors, Paper),
        (Habit::Alternates(Scissors, Paper), Scissors, Paper),
        (Habit::Pairs, Paper, Scissors),
        (Habit::Copies, Paper, Paper),
        (Habit::Echoes, Scissors, Paper),
        (Habit::Answers, Scissors, Scissors),
        (Habit::Yields, Rock, Rock),
        (Habit::FillsTheGap, Scissors, Rock),
        (Habit::KeepsWinner, Paper, Scissors),
        (Habit::KeepsLoser, Rock, Rock),
        (Habit::Temper { calm: Scissors, stung: Rock }, Rock, Scissors),
    ] {
        assert_eq!([habit.next(&lost), habit.next(&won)], [after_loss, after_win].map(Some));
    }
    let cornered = Habit::Cornered { healthy: Paper, wounded: Scissors };
    assert_eq!(cornered.next(&duel_after(&[[Paper, Rock]; 2])), Some(Paper));
    assert_eq!(cornered.next(&duel_after(&[[Paper, Rock]; 3])), Some(Scissors));
}

#[test]
fn every_tell_is_true_once_known_and_only_bluffers_mislead() {
    for rival in RIVALS.of(1) {
        let (mut told, mut misled) = (0, 0);
        watch(&Mind::new(rival, Difficulty::Normal), 8, |duel, plan| {
            let read = rival.tell.read(duel, plan.cue);
            assert!(read.is_none_or(|throw| throw == plan.throw), "{}", rival.id);
            told += u32::from(read.is_some());
            misled += u32::from(plan.cue.hint().is_some_and(|hint| hint != plan.throw));
        });
        assert!(told > 15, "{} told {told} times", rival.id);
        assert_eq!(misled > 0, matches!(rival.tell, Tell::Bluffs(_)), "{}", rival.id);
    }
}

#[test]
fn an_honest_mind_never_bluffs() {
    for rival in RIVALS.of(1) {
        watch(&Mind::new(rival, Difficulty::Hard).honest(), 3, |_, plan| {
            assert!(plan.cue.hint().is_none_or(|hint| hint == plan.throw), "{}", rival.id);
        });
    }
}

#[test]
fn harder_rivals_stray_more_and_say_less() {
    let rival = Rival::of(Class::Warrior, 1);
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
        let (mut turns, mut habitual, mut hints) = (0.0, 0.0, 0.0);
        watch(&Mind::new(rival, difficulty), 200, |duel, plan| {
            turns += 1.0;
            habitual += f64::from(rival.habit.next(duel) == Some(plan.throw));
            hints += f64::from(plan.cue.hint().is_some());
        });
        (habitual / turns, hints / turns)
    });
    assert!(easy.0 > normal.0 && normal.0 > hard.0 && hard.0 > 0.6, "{easy:?} {normal:?} {hard:?}");
    assert!(easy.1 > normal.1 && normal.1 > hard.1, "{easy:?} {normal:?} {hard:?}");
}

#[test]
fn a_champion_remembers_the_duels_before_its_own() {
    let past = Throw::ALL.into_iter().cycle().take(40).map(|rival| Throws([Scissors, rival]));
    let mind = Mind::new(Rival::of(Class::Mage, CHAMPION_RANK), Difficulty::Hard);
    let mind = mind.having_watched(past);
    for seed in 0..20 {
        let plan = mind.commit(&duel_after(&[]), &mut Chance::at(seed, Stream::Bots, 0));
        assert_eq!(plan.throw, Rock);
    }
}

#[test]
fn a_champion_hears_a_refrain_that_the_run_gave_no_sign_of() {
    let mind = Mind::new(Rival::of(Class::Mage, CHAMPION_RANK), Difficulty::Hard);
    let mind = mind.having_watched([Throws([Rock, Rock]); 80]);
    let ties = [Paper, Scissors, Rock, Rock, Rock, Paper, Scissors, Rock, Rock, Rock, Paper];
    let duel = duel_after(&ties.map(|throw| [throw; 2]));
    assert_eq!(mind.commit(&duel, &mut Chance::at(0, Stream::Bots, 0)).throw, Rock);
}
