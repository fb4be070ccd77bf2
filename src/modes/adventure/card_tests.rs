//! Whole journeys with cards.

use jiff::civil::date;
use serde_json::{Value, json};

use super::bots::Style;
use super::cards::{Card, CardId, FoeId, RULESET, Rank, Rarity, Status};
use super::rules::{
    ANNALYN_SEAT, Charm, Command, Encounter, Ending, Feat, GUARD_PER_WATCH, Move, Part, Phase,
    Potion, Region, Trail, Ware,
};
use super::tests::{Run, TEXTS, begin, keep, play_out, player, reopen, set_up};
use super::{Adventure, Progress, SetUp, words};
use crate::duel::Class;
use crate::game::chance::{Chance, Stream};
use crate::game::{AnyMode, Mode};
use crate::modes::rescue::bots::careful;
use crate::modes::rescue::rules as rescue;
use crate::store::{GameFile, Store};

fn start(seed: u64) -> Run {
    begin(RULESET, set_up(Class::ALL[seed as usize % 3], seed))
}

/// The first of the planner's journeys that comes to pass, stopped at that moment.
fn first_where(wanted: impl Fn(&Run) -> bool) -> Run {
    let stopped = |seed| {
        let mut run = start(seed);
        run.play_until(&mut player(Style::Attentive, seed), &wanted);
        Some(run).filter(&wanted)
    };
    (0..100).find_map(stopped).expect("no journey comes to that")
}

fn is_won(run: &Run) -> bool {
    run.score(ANNALYN_SEAT).won
}

/// Fights as the planner does, so as to get far, and makes half its other choices at random.
fn wander(seed: u64, mut see: impl FnMut(&Run, Option<Command>)) -> Run {
    let trail = Trail::all(RULESET)[if seed % 4 == 3 { 9 } else { 0 }];
    let mut run = begin(RULESET, SetUp { trail, ..set_up(Class::ALL[seed as usize % 3], seed) });
    let (mut planner, mut chance) =
        (player(Style::Attentive, seed), Chance::at(seed, Stream::Effects, 1));
    while !run.is_over() {
        assert!(run.question() < 1000, "seed {seed}");
        let command = match run.journey().phase() == Phase::CardDuel || chance.percent(50) {
            true => run.ask(&mut planner),
            false => chance.pick(&run.legal(ANNALYN_SEAT)).copied(),
        };
        see(&run, command);
        run.step(command);
    }
    run
}

#[test]
fn there_is_enough_to_find_and_to_meet() {
    let found = CardId::all(RULESET).into_iter().filter(|card| card.rarity < Rarity::Curse);
    for class in Class::ALL.map(Some).into_iter().chain([None]) {
        assert!(found.clone().filter(|card| card.class == class).count() >= 23, "{class:?}");
    }
    let foes = |rank| FoeId::all(RULESET).iter().filter(|foe| foe.rank == rank).count();
    assert!(foes(Rank::Common) >= 18 && foes(Rank::Elite) >= 6 && foes(Rank::Guardian) >= 6);
    assert!(Encounter::all(RULESET).iter().filter(|it| !it.is_campfire()).count() >= 20);
    assert!(Charm::all(RULESET).len() >= 40 && Potion::all(RULESET).len() >= 8);
    assert!(Feat::ALL.iter().all(|feat| feat.cards().len() + feat.charms().len() > 0));
}

#[test]
fn a_foes_card_has_one_throw_and_each_phase_a_heavy_card_of_its_own() {
    let mut met = std::collections::BTreeMap::new();
    for foe in FoeId::all(RULESET) {
        for card in (0..foe.phases.len()).flat_map(|phase| foe.cards(phase)) {
            let before = met.insert(card.id(), card.throw());
            assert!(
                before.is_none_or(|it| it == card.throw() && !card.is_heavy()),
                "{}",
                card.id()
            );
        }
    }
}

#[test]
fn every_save_resumes_to_the_same_state_and_the_same_future() {
    for seed in 0..4 {
        wander(seed, |run, command| {
            let mut resumed = reopen(&run.file());
            assert_eq!(resumed.state(), run.state());
            assert_eq!(resumed.step(command), run.clone().step(command));
        });
    }
}

#[test]
fn every_journey_ends_a_refusal_changes_nothing_and_clues_wait_for_the_last_region() {
    let wishes = [Move::Go(7), Move::Play(4), Move::Choose(3), Move::Reroll, Move::Leave];
    let ends = (0..30).map(|seed| {
        wander(seed, |run, _| {
            let (mut tried, legal) = (run.state().clone(), run.legal(ANNALYN_SEAT));
            for wish in wishes.iter().filter(|wish| !legal.contains(&wish.command())) {
                assert!(tried.apply(wish).is_err());
            }
            assert_eq!(&tried, run.state());
            let (journey, pack) = (run.journey(), run.journey().pack());
            assert!(pack.clues == 0 || journey.region() == Region::Forest);
            assert!(pack.charms.is_empty() || !journey.meetings().is_empty());
        })
    });
    assert!(ends.filter(|run| run.journey().night().is_some()).count() >= 3);
}

#[test]
fn no_reshuffling_of_a_file_panics_and_a_whole_one_is_told() {
    let json: Value = serde_json::from_str(first_where(is_won).file().text()).unwrap();
    let tell = |json: &Value| {
        let (file, mut story) = (GameFile::from_text(&json.to_string()).unwrap(), String::new());
        let told = TEXTS.with(|texts| {
            (AnyMode::of::<Adventure>().tell)(&file, texts, &mut |line| story += &line)
        });
        told.map(|_| story)
    };
    assert!(!tell(&json).unwrap().contains(['*', '{']));
    let is_refused = |&round: &u64| {
        let (mut file, mut chance) = (json.clone(), Chance::at(1, Stream::Effects, round));
        let moves = file["moves"].as_array_mut().unwrap();
        let [to, from] = [(); 2].map(|()| chance.below(moves.len() as u32) as usize);
        moves[to] = moves[from].clone();
        tell(&file).is_err()
    };
    assert!((0..40).filter(is_refused).count() > 20);
}

#[test]
fn a_program_sees_her_hand_and_the_foes_cards_but_no_secret() {
    let run = first_where(|it| it.journey().phase() == Phase::CardDuel);
    let (view, json) = (run.view(ANNALYN_SEAT), json!(run.view(ANNALYN_SEAT)));
    for card in [&json["duel"]["hand"][3], &json["duel"]["foe"]["shown"][1]] {
        assert!(card["id"].is_string() && card["throw"].is_string());
    }
    assert_eq!(json!(run.legal(ANNALYN_SEAT)[0]), json!({"play": 0}));
    assert!(json["duel"]["foe"]["habit"].is_null() && json!(view.map())["luck"].is_null());
}

#[test]
fn a_new_card_replaces_a_plain_one_of_its_throw_while_one_is_left() {
    let mut sizes = Vec::new();
    let mut see = |run: &Run, command| {
        let Some(command @ Command::Card(kind)) = command else { return };
        let (before, after) = (run.journey().pack(), run.after_command(command).0);
        let is_like = |card: &&Card| card.is_plain() && card.throw() == kind.throw;
        let [had, has] =
            [before, after.journey().pack()].map(|it| it.deck.iter().filter(is_like).count());
        assert_eq!(has, had.saturating_sub(1));
        assert_eq!(after.journey().pack().deck.len(), before.deck.len() + usize::from(had == 0));
        sizes.push(had);
    };
    (0..3).for_each(|seed| drop(wander(seed, &mut see)));
    assert!(sizes.contains(&2) && sizes.contains(&0), "{sizes:?}");
}

#[test]
fn no_reward_is_all_of_one_throw() {
    for seed in 0..6 {
        wander(seed, |run, _| {
            let cards = run.journey().cards();
            let is_first = run.journey().step() == 0;
            assert!(
                cards.len() < 3
                    || is_first
                    || cards.iter().any(|it| it.throw() != cards[0].throw())
            );
        });
    }
}

#[test]
fn a_guardian_and_a_trader_offer_her_leading_style_and_other_cards_are_others() {
    let is_led = |run: &Run| run.journey().pack().leading_build().is_some();
    let run = first_where(|it| {
        it.journey().phase() == Phase::Reward
            && it.journey().step() + 1 == Region::STEPS
            && is_led(it)
    });
    let (offered, style) = (run.journey().cards(), run.journey().pack().leading_build());
    assert!(offered.iter().any(|card| card.kind.build == style));
    let (others, _) = run.after_command(Command::Reroll);
    assert!(
        others.journey().cards().iter().all(|it| offered.iter().all(|old| old.kind != it.kind))
    );

    let run = first_where(|it| it.journey().phase() == Phase::Trader && is_led(it));
    let style = run.journey().pack().leading_build();
    assert!(
        run.journey().wares().iter().any(|it| matches!(it, Ware::Card(it) if it.build == style))
    );
}

#[test]
fn a_foe_has_another_habit_on_another_map() {
    let habits = (0..12).filter_map(|seed| {
        let mut run = start(seed);
        run.step(Some(Command::Go(0)));
        run.stage_duel("rumi", |pack| pack.charms.push(Charm::named("mask")));
        run.journey().duel_view()?.foe.habit.map(|habit| habit.id())
    });
    assert!(habits.collect::<std::collections::BTreeSet<_>>().len() >= 4);
}

#[test]
fn every_clue_shows_half_the_night_and_careful_play_then_opens_the_cage_alone() {
    for seed in 0..16 {
        let (mut run, mut planner) = (start(seed), player(Style::Attentive, seed));
        run.play_until(&mut planner, |it| it.journey().phase() == Phase::Approach);
        if run.is_over() {
            continue;
        }
        run.step(Some(Command::Approach { dog: false }));
        let terms = rescue::Terms { scouted: 6, ..run.journey().bare_night_terms() };
        assert!(run.journey().night_terms().scouted <= terms.watches / 2);
        let naps = run.journey().night().unwrap().naps().to_vec();
        let mut night = rescue::Night::new(terms, false, naps);
        while night.ending().is_none() {
            night.act(careful(&night.view())).unwrap();
        }
        assert!(night.is_rescued(), "seed {seed}");
    }
}

#[test]
fn a_rescue_ends_in_a_last_duel_with_guard_for_each_watch_to_spare() {
    for ending in [Ending::Silent, Ending::Dog] {
        let run = first_where(|it| {
            let is_open = it.journey().night().is_some_and(|night| night.is_rescued());
            is_open && it.journey().last_duel().is_some_and(|last| last.ending == ending)
        });
        let (night, duel) = (run.journey().night().unwrap(), run.journey().duel_view().unwrap());
        let to_spare = (night.naps().len() - night.deeds().len()) as u32;
        assert!(!run.is_over() && duel.foe.id.rank == Rank::Kidnapper);
        assert_eq!(run.journey().last_duel().unwrap().guard, to_spare * GUARD_PER_WATCH);
        assert!(duel.annalyn.has(Status::Guard) >= to_spare * GUARD_PER_WATCH);
        assert_eq!(duel.dog.is_some(), ending == Ending::Dog);
    }
}

#[test]
fn a_win_scores_its_leftovers_and_opens_a_trail_cards_and_the_compendium() {
    let (store, won) =
        (&mut Store::temporary(), first_where(|it| is_won(it) && it.journey().pack().gems > 0));
    let pool = |store: &mut Store, typed| {
        let set_up = store.document::<Progress>().shape(set_up(Class::Mage, 1), RULESET, typed);
        json!(begin(RULESET, set_up).journey().map())["cards"].as_array().unwrap().len()
    };
    let (first, whole) = (pool(store, false), pool(store, true));
    keep(&won, store);
    assert!(first < pool(store, false) && pool(store, false) < whole);
    assert!(won.journey().score().parts().any(|(part, _)| part == Part::Leftovers));
    let (progress, journey): (Progress, _) = (store.document(), won.journey());
    assert_eq!([RULESET, 1].map(|it| progress.hardest_trail(it).number), [2, 1]);
    assert!(journey.pack().deck.iter().all(|&Card { kind, .. }| progress.has_met_card(kind)));
    assert!(journey.meetings().iter().all(|meeting| progress.has_met_foe(meeting.foe)));
    let best = store.wait_for_records().board(Adventure::ID, "cards-trail-1")[0].clone();
    assert_eq!(reopen(&store.game_of(&best).unwrap()).state(), won.state());
}

#[test]
fn only_a_days_first_run_is_ranked_even_if_the_calendar_is_turned_back() {
    let store = &mut Store::temporary();
    let ranked = [14, 14, 15, 14, 13].map(|day| {
        let daily = SetUp { daily: Some(date(2026, 3, day)), ..set_up(Class::Mage, 0) };
        let run = begin(RULESET, store.document::<Progress>().shape(daily, RULESET, false));
        keep(&play_out(run, Style::Random, 0), store).len()
    });
    assert_eq!(ranked, [1, 0, 1, 0, 1]);
}

#[test]
fn only_a_journey_with_cards_has_the_other_story_of_the_silent_ending() {
    let told =
        |run: Run| TEXTS.with(|texts| words::ending_of(texts, run.journey(), Ending::Silent));
    let plain = TEXTS.with(|texts| words::ending(texts, Ending::Silent));
    assert_eq!(told(begin(1, set_up(Class::Mage, 0))), plain);
    assert_ne!(told(start(0)), plain);
}
