//! Habits, wariness, and what the player learns of them.

use std::collections::BTreeSet;

use super::*;
use crate::duel::rival::{Difficulty, Mood};
use crate::duel::{Class, Side};
use crate::modes::arena::{Clue, Journal, Motive, PROOFS};

const TIE: usize = 0;
const WIN: usize = 1;
const LOSE: usize = 2;

/// Plays a throw that has this result, and gives the rival's mood after it.
fn throw_to(game: &mut Game<Arena>, result: usize) -> Mood {
    game.play(Command::Throw(secret_throw(game).unwrap().stepped(result))).unwrap();
    game.view(0).duel.unwrap().mood
}

#[test]
fn a_rival_notices_two_wins_running_and_keeps_its_trap_until_it_loses_two_more() {
    use Mood::*;
    let mut game = facing("sisa", "hard", 1);
    let moods = [WIN, LOSE, WIN, TIE, WIN, LOSE, WIN, WIN].map(|it| throw_to(&mut game, it));
    assert_eq!(moods, [Suspicious, Calm, Suspicious, Suspicious, Wary, Wary, Wary, Calm]);
}

#[test]
fn rivals_notice_from_the_third_duel_on_normal_and_never_on_easy_or_under_ruleset_1() {
    let first_wary = |ruleset, difficulty| {
        let set_up = SetUp { class: Class::Mage, difficulty, ..SetUp::default() };
        let mut game = Game::at(Arena::new(set_up, ruleset, 1));
        for _ in 0..4 {
            let rival = game.view(0).challengers[0];
            win_duel(&mut game, rival);
        }
        let mut meetings = game.state().meetings.iter();
        meetings.position(|meeting| meeting.turns.iter().any(|past| past.mood == Mood::Wary))
    };
    assert_eq!(Difficulty::ALL.map(|it| first_wary(2, it)), [None, Some(2), Some(0)]);
    assert_eq!(Difficulty::ALL.map(|it| first_wary(1, it)), [None; 3]);
}

#[test]
fn a_wary_rival_mostly_beats_the_old_answer_and_so_can_be_baited() {
    let trapped = (0..100).filter(|&seed| {
        let mut game = facing("amauta", "hard", seed);
        while throw_to(&mut game, WIN) != Mood::Wary {}
        // He favours paper, so he expects scissors.
        secret_throw(&game) == Some(Throw::Rock)
    });
    assert!(trapped.count() > 70);
}

#[test]
fn runs_draw_every_habit_of_a_rival_and_keep_it_out_of_the_view() {
    let mut drawn = BTreeSet::new();
    for seed in 0..40 {
        let mut game = new_run(SetUp::default(), seed);
        game.play(Command::challenge(rival("rumi"))).unwrap();
        drawn.insert(game.state().meetings[0].habit.id());
        (0..4).for_each(|_| _ = throw_to(&mut game, TIE));
        let duel = game.view(0).duel.unwrap();
        assert!(duel.habit.is_none() && duel.turns.iter().all(|past| past.motive.is_none()));
    }
    assert_eq!(drawn, rival("rumi").habits().iter().map(|habit| habit.id()).collect());
}

#[test]
fn a_defeat_reveals_the_habit_and_tells_it_from_the_slips() {
    let mut motives = Vec::new();
    for seed in 0..10 {
        let (mut game, mut journal) = (facing("rumi", "normal", seed), Journal::default());
        while !game.is_over() {
            throw_to(&mut game, LOSE);
            journal.note(game.state());
        }
        let duel = game.view(0).duel.unwrap();
        assert_eq!(journal.known(duel.rival), [Clue::Habit(duel.habit.unwrap())]);
        assert_eq!(journal.results(duel.rival), Some((0, 1)));
        for past in duel.turns {
            let is_habit = past.turn.throws().of(Side::Rival) == Throw::Rock;
            assert_eq!(past.motive, Some(if is_habit { Motive::Habit } else { Motive::Slip }));
            motives.extend(past.motive);
        }
    }
    assert!(motives.contains(&Motive::Slip));
}

#[test]
fn the_tell_counter_counts_every_win_after_a_hint_or_a_taunt_and_nothing_else() {
    for id in ["rumi", "puma", "chaska"] {
        let (mut game, mut journal, mut wins) = (facing(id, "normal", 1), Journal::default(), 0);
        for result in [TIE, WIN, LOSE, WIN].repeat(3) {
            let cue = game.view(0).duel.unwrap().cue;
            wins += u32::from(result == WIN && (cue.hint().is_some() || cue.taunt));
            throw_to(&mut game, result);
            journal.note(game.state());
            assert_eq!(journal.proofs(rival(id), Clue::Tell), wins.min(PROOFS), "{id}");
        }
        assert!(wins > 0, "{id}");
    }
}

#[test]
fn a_journal_of_the_first_release_keeps_its_clues() {
    let page = serde_json::json!({"rivals": {"rumi": {"wins": 2, "habit": 9, "tell": 3}}});
    let (journal, rumi) = (serde_json::from_value::<Journal>(page).unwrap(), rival("rumi"));
    assert_eq!(journal.known(rumi), [Clue::Habit(rumi.habit), Clue::Tell]);
}
