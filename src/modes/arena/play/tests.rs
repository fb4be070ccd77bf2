use super::balance::{Style, play_run};
use super::*;
use crate::duel::Throw::{Paper, Rock, Scissors};
use crate::duel::rival::{Line, Tell};
use crate::duel::{Duel, Fighter};
use crate::game::file::GameFile;
use crate::modes::arena::rules::DUELS;

const MAGE: SetUp = SetUp { class: Class::Mage, difficulty: Difficulty::Easy, classic: false };

fn reloaded(arena: &Arena) -> Arena {
    Arena::resume(GameFile::new(arena.file()).parse().unwrap()).unwrap()
}

/// Wins the next duel by looking at the secret plan, which only a test can.
fn win_duel(arena: &mut Arena, rival: &'static Rival) {
    arena.challenge(rival).unwrap();
    while let Some(plan) = arena.plan {
        arena.throw(plan.throw.up()).unwrap();
    }
}

#[test]
fn two_new_challengers_of_different_classes_lead_up_to_the_champions() {
    for seed in 0..150 {
        let mut arena = Arena::new(MAGE, "Ana".into(), seed);
        for duel in 0..DUELS {
            let [first, second] = arena.challengers()[..] else { panic!("seed {seed}") };
            assert_ne!(first.class, second.class);
            for rival in [first, second] {
                assert!(!arena.rivals().contains(&rival));
                assert_eq!(rival.is_champion(), duel == DUELS - 1);
                assert!(duel >= 3 || !matches!(rival.tell, Tell::Bluffs(_)));
            }
            // Always taking one class is what could use its rivals up.
            let rival = if second.class == Class::Archer { second } else { first };
            if duel < DUELS - 1 {
                win_duel(&mut arena, rival);
            }
        }
    }
}

#[test]
fn classic_has_one_challenger_even_throws_and_no_tells() {
    let (mut classes, mut throws) = ([0_u32; 3], [0_u32; 3]);
    for seed in 0..300 {
        let mut arena = Arena::new(SetUp { classic: true, ..MAGE }, "Ana".into(), seed);
        while let [rival] = arena.challengers()[..] {
            classes[rival.class as usize] += 1;
            win_duel(&mut arena, rival);
        }
        assert!(arena.run().is_cleared() && !arena.was_read());
        for turn in arena.file().duels.iter().flat_map(|duel| &duel.turns) {
            assert_eq!(turn.cue(), Cue::default());
            throws[turn.rival as usize] += 1;
        }
    }
    assert!(classes.iter().all(|count| count.abs_diff(1_000) < 90), "{classes:?}");
    assert!(throws.iter().all(|count| count.abs_diff(6_000) < 250), "{throws:?}");
}

#[test]
fn reloading_at_any_move_changes_nothing_that_follows() {
    let whole = play_run(MAGE, Style::Attentive, 1);
    assert!(whole.was_read());
    let mut arena = Arena::new(MAGE, whole.name(), 1);
    for (rival, entry) in whole.rivals().into_iter().zip(&whole.file().duels) {
        arena = reloaded(&arena);
        assert!(arena.challengers().contains(&rival));
        arena.challenge(rival).unwrap();
        for turn in &entry.turns {
            arena = reloaded(&arena);
            arena.throw(turn.player).unwrap();
        }
    }
    assert_eq!(arena.file(), whole.file());
}

#[test]
fn the_rivals_throw_does_not_depend_on_the_players() {
    for seed in 0..30 {
        let mut arena = Arena::new(MAGE, "Ana".into(), seed);
        assert_eq!(arena.throw(Rock), Err(Refusal::NoDuel));
        arena.challenge(Rival::find("quilla").unwrap()).unwrap();
        let met =
            Throw::ALL.map(|throw| arena.clone().throw(throw).unwrap().throws.of(Side::Rival));
        assert_eq!(met, [met[0]; 3]);
    }
}

#[test]
fn a_record_has_its_board_its_throws_and_its_match_ups() {
    let mut arena = Arena::new(MAGE, "Ana".into(), 1);
    win_duel(&mut arena, Rival::of(Class::Warrior, 1));
    let record = arena.record();
    assert_eq!((record.board.as_str(), record.score, record.tie_break), ("mage-easy", 200, 7));
    assert_eq!(
        ["met-warrior", "beat-warrior", "met-mage"].map(|key| record.figure(key)),
        [1, 1, 0]
    );
    assert_eq!(Throw::ALL.map(|throw| record.figure(throw.id())).iter().sum::<u32>(), 7);
    assert_eq!(SetUp { classic: true, ..MAGE }.board(), "mage-classic");
}

#[test]
fn the_journal_spells_out_only_what_the_player_has_beaten() {
    let duel = Duel::new(Fighter::new(Class::Mage), Fighter::new(Class::Warrior));
    let hint = Cue { line: Some(Line::Hint { throw: Rock, wording: 0 }), taunt: false };
    let [rumi, chaska] = ["rumi", "chaska"].map(|id| Rival::find(id).unwrap());
    let mut journal = Journal::default();
    assert_eq!(journal.page(rumi), None);
    for won in 1..=5 {
        journal.note_turn(rumi, &duel, hint, Throws([Scissors, Rock]));
        journal.note_turn(rumi, &duel, hint, Throws([Paper, Rock]));
        journal.note_turn(chaska, &duel, hint, Throws([Paper, Rock]));
        assert_eq!(Clue::BOTH.map(|clue| journal.knows(rumi, clue)), [won >= 5, won >= 3]);
    }
    assert!(!journal.knows(chaska, Clue::Tell), "her true hints don't give the bluff away");
    journal.note_result(rumi, Side::Rival);
    assert_eq!(journal.page(rumi).map(|page| (page.wins, page.losses)), Some((0, 1)));
    assert_eq!(journal.progress(), (2, 36));
}

#[test]
fn a_reading_counts_what_the_player_did() {
    let turns = [[Rock, Paper], [Paper, Paper], [Scissors, Rock], [Paper, Rock]].map(Throws);
    let readings = Reading::all(&turns.repeat(4));
    let situation = Situation::AfterResult(Some(Side::Rival));
    assert_eq!(
        readings[0],
        Reading { situation, response: Response::Threw(Paper), times: 8, of: 8 }
    );
    assert_eq!(Reading::all(&turns), []);
}

#[test]
fn versus_keeps_the_score_through_a_rematch() {
    let mut versus = Versus::new(["Ana".into(), "Ana".into()], [Class::Mage; 2], 1);
    assert_eq!(versus.names()[1].as_str(), "Ana 2");
    for (winner, wins) in [(Side::Rival, [0, 1]), (Side::Player, [1, 1]), (Side::Rival, [1, 2])] {
        while versus.play(Throws::won_by(winner)).is_ok() {}
        assert_eq!(versus.wins(), wins);
        versus = Versus::resume(
            GameFile::new(&versus.file()).parse::<ArenaFile>().unwrap().versus.unwrap(),
            1,
        )
        .unwrap();
        assert_eq!(versus.wins(), wins);
        versus.rematch([Class::Archer, Class::Warrior]);
        assert_eq!(versus.duel().fighter(Side::Rival).hp(), 700);
    }
}
