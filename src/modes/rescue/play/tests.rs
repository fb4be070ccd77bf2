use super::progress::Best;
use super::*;
use crate::game::file::GameFile;
use crate::modes::Mode;
use crate::modes::rescue::rules::{Phase, solve};

fn outing(course: Course) -> Outing {
    Outing::new(course, Name::from("Ana"), 7)
}

fn solved(mut outing: Outing) -> Outing {
    for action in solve(outing.night()).unwrap() {
        outing.act(action).unwrap();
    }
    outing
}

fn reloaded(outing: &Outing) -> Outing {
    Outing::resume(GameFile::new(&outing.file()).parse().unwrap()).unwrap()
}

#[test]
fn a_save_resumes_at_every_move_and_changes_nothing_that_comes_next() {
    for seed in 0..40 {
        let chance = &mut Chance::at(seed, Stream::Effects, 0);
        let course = Course::all().nth(seed as usize).unwrap_or(Course::Endless);
        let mut outing = Outing::new(course, Name::from("Ana"), seed).with_dog(seed % 5 == 0);
        while !outing.is_over() {
            match outing.night().phase() {
                Phase::Watching => drop(outing.act(*chance.pick(&Action::ALL).unwrap())),
                Phase::Fighting => drop(outing.throw(Throw::random(chance)).unwrap()),
                Phase::Over(_) => outing = outing.onward(),
            }
            assert_eq!(reloaded(&outing), outing);
        }
        let (script, mut replayed) = Script::of(outing.clone());
        while !replayed.is_over() {
            match replayed.night().phase() {
                Phase::Watching => drop(replayed.act(script.action(&replayed).unwrap())),
                Phase::Fighting => drop(script.play_turn(&mut replayed).unwrap()),
                Phase::Over(_) => replayed = script.onward(&replayed).unwrap(),
            }
        }
        assert_eq!(replayed, outing);
    }
}

#[test]
fn a_streak_ends_with_the_third_star_missed_and_is_recorded_once() {
    let (mut store, mut streak) = (Store::temporary(), solved(outing(Course::Endless)));
    for hearts in [3, 2, 1] {
        assert_eq!((streak.hearts(), streak.keep(&mut store)), (hearts, None));
        assert!(store.has_save(Mode::Rescue));
        streak = solved(streak.onward().with_dog(true));
    }
    assert_eq!(streak.keep(&mut store), Some(Rank { place: 1, of: 1 }));
    assert!(!store.has_save(Mode::Rescue));
    let best = Progress::of(store.wait_for_records()).best(Course::Endless).unwrap();
    assert_eq!((best.stars, best.rescues), (9, 4));
    assert_eq!(solved(streak.retry(1)).keep(&mut store), None);
}

#[test]
fn a_rescue_opens_the_next_night_and_the_best_stays() {
    let mut store = Store::temporary();
    let mut lost = outing(Course::Designed(0));
    while lost.act(Action::Wait).is_ok() {}
    lost.keep(&mut store);
    assert_eq!(Progress::of(store.wait_for_records()).lock(Course::Designed(1)), Some(1));
    for dog in [true, false, true] {
        solved(outing(Course::Designed(0)).with_dog(dog)).keep(&mut store);
    }
    let progress = Progress::of(store.wait_for_records());
    assert_eq!(progress.best(Course::Designed(0)), Some(Best { stars: 3, watches: 5, rescues: 1 }));
    let locks =
        [Course::Designed(1), Course::Designed(2), Course::Endless].map(|it| progress.lock(it));
    assert_eq!((locks, progress.next()), ([None, Some(2), Some(4)], Course::Designed(1)));
}
