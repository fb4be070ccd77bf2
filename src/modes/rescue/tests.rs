//! Whole games, through the lifecycle.

use serde_json::json;

use super::progress::Best;
use super::rules::{Action, Phase};
use super::*;
use crate::game::chance::{Chance, Stream};
use crate::game::{Game, Mode};
use crate::i18n::{Language, Texts};
use crate::store::{Rank, Store};

fn english() -> Texts {
    Texts::embedded(Language::English)
}

fn start(set_up: SetUp, seed: u64) -> Game<Rescue> {
    Game::start(set_up, Rescue::RULESET, seed, &english()).unwrap()
}

fn of(course: Course, dog: bool) -> Game<Rescue> {
    start(SetUp { dog: Some(dog), ..SetUp::of(course) }, 7)
}

fn solved(mut game: Game<Rescue>) -> Game<Rescue> {
    for action in rules::solve(game.state().night()).unwrap() {
        game.play(Command::Act(action)).unwrap();
    }
    game
}

fn advised(mut game: Game<Rescue>) -> Game<Rescue> {
    while let Some(command) = game.advice(0, &mut Chance::at(0, Stream::Bots, 0)) {
        game.play(command).unwrap();
    }
    game
}

#[test]
fn a_save_resumes_at_every_move_and_its_replay_reaches_the_same_end() {
    let texts = english();
    for (course, seed) in Course::all().chain([Course::Endless; 10]).zip(0..) {
        let chance = &mut Chance::at(seed, Stream::Effects, 0);
        let mut game = start(SetUp { dog: Some(seed % 5 < 2), ..SetUp::of(course) }, seed);
        while let Some(&command) = chance.pick(&game.legal(0)) {
            let mut resumed = Game::<Rescue>::open(&game.file(), &texts).unwrap();
            assert_eq!(json!(resumed.view(0)), json!(game.view(0)));
            assert_eq!(resumed.play(command).unwrap().what, game.play(command).unwrap().what);
        }
        let replayed =
            Game::<Rescue>::watch(&game.file(), &texts).unwrap().after(usize::MAX).unwrap();
        assert!(game.is_over() && replayed.is_over());
        assert_eq!(replayed.state().records(), game.state().records());
    }
}

#[test]
fn advice_wins_every_designed_night_with_three_stars_and_every_puzzle_in_par() {
    for course in Course::all().filter(|&course| course != Course::Endless) {
        let game = advised(start(SetUp::of(course), 3));
        assert_eq!(game.score(0).points, 3, "{course:?}");
        assert_eq!(game.file().ruleset(), 1 + u32::from(course.is_puzzle()));
    }
}

#[test]
fn advice_wins_most_duels_with_the_knight() {
    let won = (0..40).filter(|&seed| {
        let mut game = start(SetUp::of(Course::Trail(3)), seed);
        game.play(Command::Act(Action::FastAttack)).unwrap();
        assert_eq!(game.view(0).night().phase(), Phase::Fighting);
        advised(game).score(0).won
    });
    assert!(won.count() >= 36);
}

#[test]
fn a_set_up_that_names_no_night_of_its_ruleset_is_refused() {
    let texts = english();
    for (night, ruleset) in
        [("nope", 2), ("solution", 2), ("puzzle-daily-2027-13-01", 2), ("puzzle-1", 1)]
    {
        let set_up = SetUp { night: Some(night.into()), ..SetUp::default() };
        let fault = Rescue::start(set_up, ruleset, 0, &texts).unwrap_err();
        assert!(fault.sentence(&texts).starts_with("night: these rules have no such night"));
    }
}

#[test]
fn a_daily_puzzle_follows_from_its_date_alone() {
    let terms = |day: &str, seed| {
        let set_up = SetUp { night: Some(format!("puzzle-daily-{day}")), ..SetUp::default() };
        start(set_up, seed).view(0).night().terms().clone()
    };
    assert_eq!(terms("2027-01-31", 1), terms("2027-01-31", 2));
    assert_ne!(terms("2027-01-31", 1), terms("2027-02-01", 1));
}

#[test]
fn a_streak_ends_with_the_third_star_missed_and_is_recorded_once() {
    let (mut store, mut streak) = (Store::temporary(), solved(of(Course::Endless, false)));
    for hearts in [3, 2, 1] {
        assert_eq!(
            (streak.view(0).streak.unwrap().hearts, streak.save(&mut store)),
            (hearts, vec![])
        );
        assert!(store.has_save(Rescue::ID));
        streak.play(Command::Streak(StreakChoice::NextNightWithDog)).unwrap();
        streak = solved(streak);
    }
    assert_eq!(streak.save(&mut store), [Rank { place: 1, of: 1 }]);
    assert!(!store.has_save(Rescue::ID));
    let best = Progress::of(store.wait_for_records()).best(Course::Endless).unwrap();
    assert_eq!((best.stars, best.rescues), (9, 4));
}

#[test]
fn a_rescue_opens_the_next_night_and_one_after_the_answer_ranks_below_its_equals() {
    let (mut store, first) = (Store::temporary(), Course::Trail(0));
    let mut lost = of(first, false);
    while lost.play(Command::Act(Action::Wait)).is_ok() {}
    lost.begin_saving(&mut store);
    assert_eq!(Progress::of(store.wait_for_records()).lock(Course::Trail(1)), Some(1));
    solved(start(SetUp { seen_answer: true, ..SetUp::of(first) }, 1)).begin_saving(&mut store);
    let copied = Best { stars: 3, watches: 5, rescues: 1, seen_answer: true, wins: 1 };
    assert_eq!(Progress::of(store.wait_for_records()).best(first), Some(copied));
    for dog in [true, false, true] {
        solved(of(first, dog)).begin_saving(&mut store);
    }
    let progress = Progress::of(store.wait_for_records());
    assert_eq!(progress.best(first), Some(Best { seen_answer: false, wins: 4, ..copied }));
    let locks = [Course::Trail(1), Course::Trail(2), Course::Endless].map(|it| progress.lock(it));
    assert_eq!(locks, [None, Some(2), Some(4)]);
}
