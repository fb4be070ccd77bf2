use jiff::civil::date;
use serde_json::json;

use super::bots::{Player, Style};
use super::rules::tests::{charm, with_charm};
use super::rules::{ANNALYN_SEAT, Charm, Command, Ending, Event, Journey, Phase, Seed, Trail};
use super::*;
use crate::duel::{Class, Side, Throw};
use crate::game::chance::{Chance, Stream};
use crate::game::{Game, Mode};
use crate::i18n::{Language, Texts};
use crate::modes::cave::rules::{Card, Choice};
use crate::store::{GameFile, Rank, Store};

pub type Run = Game<Adventure>;

thread_local! {
    pub static TEXTS: Texts = Texts::embedded(Language::English);
}

pub fn set_up(class: Class, seed: u64) -> SetUp {
    let (seed, name) = (Some(Seed::from_chance(seed)), Some("Ana".into()));
    SetUp { class, seed, name, ..SetUp::default() }
}

pub fn begin(ruleset: u32, set_up: SetUp) -> Run {
    TEXTS.with(|texts| Game::start(set_up, ruleset, 0, texts)).unwrap()
}

pub fn player(style: Style, seed: u64) -> Player {
    Player::new(style, Chance::at(seed, Stream::Effects, 0))
}

impl Run {
    pub fn journey(&self) -> &Journey {
        &self.state().journey
    }

    /// What `player` would do, from what the screen shows. Nothing while a ruin goes on by itself.
    pub fn ask(&self, player: &mut Player) -> Option<Command> {
        (!self.journey().legal().is_empty()).then(|| player.choose(&self.view(ANNALYN_SEAT)))
    }

    pub fn step(&mut self, command: Option<Command>) -> Vec<Event> {
        let played = command.map_or(Ok(None), |command| self.play(command).map(Some)).unwrap();
        played.unwrap_or_else(|| self.advance().unwrap().unwrap()).events
    }

    /// The run after a command, and what that did.
    pub fn after_command(&self, command: Command) -> (Self, Vec<Event>) {
        let mut later = self.clone();
        let events = later.step(Some(command));
        (later, events)
    }

    /// Lets `player` play until `stop` holds or the journey is over.
    pub fn play_until(&mut self, player: &mut Player, mut stop: impl FnMut(&Self) -> bool) {
        while !self.is_over() && !stop(self) {
            self.step(self.ask(player));
        }
    }

    pub fn stage_duel(&mut self, foe: &str, change: impl FnOnce(&mut super::rules::Pack)) {
        self.amend(|adventure| adventure.journey.stage_duel(cards::FoeId::named(foe), change));
    }

    pub fn stage(&mut self, encounter: rules::Encounter) {
        self.amend(|adventure| rules::tests::at_encounter(&mut adventure.journey, encounter));
    }

    pub fn bar_the_way(&mut self, place: rules::Place) {
        self.amend(|adventure| rules::tests::with_ahead(&mut adventure.journey, place));
    }

    pub fn give(&mut self, charm: Charm) {
        self.amend(|adventure| with_charm(&mut adventure.journey, charm));
    }
}

pub fn play_out(mut run: Run, style: Style, seed: u64) -> Run {
    run.play_until(&mut player(style, seed), |_| false);
    run
}

fn start(seed: u64) -> Run {
    begin(1, set_up(Class::ALL[seed as usize % 3], seed))
}

/// The first attentive journey that comes to pass, stopped at that moment.
pub fn first_where(wanted: impl Fn(&Run) -> bool) -> Run {
    first_with(&[], wanted)
}

/// The same, for Annalyn with these charms from the start. Its file knows nothing of them.
pub fn first_with(charms: &[Charm], wanted: impl Fn(&Run) -> bool) -> Run {
    let stopped = |seed| {
        let mut run = start(seed);
        charms.iter().for_each(|&charm| run.give(charm));
        run.play_until(&mut player(Style::Attentive, seed), &wanted);
        Some(run).filter(&wanted)
    };
    (0..2000).find_map(stopped).expect("no journey comes to that")
}

pub fn reopen(file: &GameFile) -> Run {
    TEXTS.with(|texts| Game::open(&GameFile::from_text(file.text()).unwrap(), texts)).unwrap()
}

#[test]
fn every_save_resumes_to_the_same_state_and_the_same_future() {
    for seed in 0..8 {
        let style = if seed % 4 == 3 { Style::Random } else { Style::Attentive };
        let (mut run, mut player) = (start(seed), player(style, seed));
        while !run.is_over() {
            let (mut resumed, command) = (reopen(&run.file()), run.ask(&mut player));
            assert_eq!(resumed.state(), run.state());
            assert_eq!(resumed.step(command), run.step(command));
        }
    }
}

#[test]
fn the_released_seeds_and_choices_give_the_released_games() {
    let corpus = include_str!("../../../tests/fixtures/ruleset-1/adventure.jsonl");
    for line in corpus.lines() {
        let game = &serde_json::from_str::<serde_json::Value>(line).unwrap()["game"];
        let file: file::AdventureFile = serde_json::from_value(game.clone()).unwrap();
        let mut run = begin(1, serde_json::from_value(game.clone()).unwrap());
        for played in &file.moves {
            run.step(run.asked().contains(ANNALYN_SEAT).then(|| played.command()));
        }
        assert_eq!(serde_json::from_str::<file::AdventureFile>(run.file().text()).unwrap(), file);
    }
}

#[test]
fn no_state_is_a_dead_end_and_a_refusal_changes_nothing() {
    let wishes = [rules::Move::Go(7), rules::Move::Take(charm("thorn")), rules::Move::Leave];
    for seed in 0..60 {
        let (mut run, mut chance) = (start(seed), Chance::at(seed, Stream::Effects, 1));
        let mut player = player(Style::Attentive, seed);
        while !run.is_over() {
            let (mut tried, legal) = (run.state().clone(), run.legal(ANNALYN_SEAT));
            for wish in wishes.iter().filter(|wish| !legal.contains(&wish.command())) {
                assert!(tried.apply(wish).is_err());
            }
            assert_eq!(&tried, run.state());
            // It fights well, so as to get far, and does all else at random.
            run.step(match run.ask(&mut player) {
                throw @ Some(Command::Throw(_)) => throw,
                _ => chance.pick(&legal).copied(),
            });
        }
    }
}

#[test]
fn a_foe_commits_before_the_player_chooses() {
    for seed in 0..20 {
        let mut run = start(seed);
        let third_turn = |it: &Run| it.journey().fights().iter().any(|it| it.seen.len() == 2);
        run.play_until(&mut player(Style::Attentive, seed), third_turn);
        let answers = Throw::ALL.map(|throw| {
            let (tried, _) = run.after_command(Command::Throw(throw));
            tried.journey().fights()[0].duel.history()[2].of(Side::Rival)
        });
        assert_eq!(answers, [answers[0]; 3]);
    }
}

#[test]
fn a_view_holds_no_deck_or_unknown_nap_and_a_program_gets_no_seed() {
    let run =
        first_where(|it| it.journey().phase() == Phase::Night && it.journey().pack().clues < 2);
    let (view, night) = (run.view(ANNALYN_SEAT), run.journey().night().unwrap());
    assert!(view.night() == Some(night.view().night()) && view.night() != Some(night));
    assert_eq!([&json!(view.map())["charms"], &json!(view.map())["encounters"]], [&json!([]); 2]);
    assert!(!json!(view).to_string().contains(&view.set_up.seed.unwrap().to_string()));
}

#[test]
fn the_dog_growls_exactly_before_a_hazard_and_the_risk_shown_is_the_true_one() {
    // By whether it growls: the times, the collapses, and the sum of the risks shown.
    let mut counts = [(0, 0, 0.0); 2];
    for seed in 0..150 {
        let mut run = start(seed);
        run.give(charm("bone"));
        run.play_until(&mut player(Style::Attentive, seed), |run| {
            let view = run.view(ANNALYN_SEAT);
            if let Some(growl) = view.growl {
                let (ahead, _) = run.after_command(Command::Delve(Choice::GoOn));
                let round = *ahead.journey().ruins().last().unwrap().rounds().last().unwrap();
                assert_eq!(growl, matches!(round.card, Card::Hazard(_)));
                let (times, collapses, risks) = &mut counts[usize::from(growl)];
                *times += 1;
                *collapses += u32::from(round.collapsed());
                *risks += view.collapse_chance();
            }
            view.route().len() > 6
        });
    }
    let [wags, (growls, collapses, risks)] = counts;
    assert!(wags.0 > 100 && (wags.1, wags.2) == (0, 0.0), "{counts:?}");
    assert!(
        growls > 100 && (f64::from(collapses) - risks).abs() < 2.5 * risks.sqrt(),
        "{counts:?}"
    );
    let choosing = |it: &Run| it.journey().is_choosing_in_ruin(ANNALYN_SEAT);
    let plain =
        first_where(|it| choosing(it) && !it.journey().pack().charms.contains(&charm("bone")));
    assert_eq!(plain.view(ANNALYN_SEAT).growl, None);
}

#[test]
fn a_replay_shows_what_the_player_saw_whatever_the_seed_says() {
    let (mut run, mut seen) = (start(4), Vec::new());
    run.play_until(&mut player(Style::Attentive, 4), |it| {
        seen.push((it.journey().clone(), it.view(ANNALYN_SEAT).cue));
        false
    });
    let text = run.file().text().replace(&Seed::from_chance(4).to_string(), "ABC-DEF");
    let file = GameFile::from_text(&text).unwrap();
    let mut replay: Run = TEXTS.with(|texts| Game::watch(&file, texts)).unwrap();
    for sight in seen {
        assert_eq!((replay.journey().clone(), replay.view(ANNALYN_SEAT).cue), sight);
        replay.step(None);
    }
    assert_eq!((replay.journey(), replay.view(ANNALYN_SEAT).upcoming), (run.journey(), None));
}

/// Plays the recorded moves again, through the store.
pub fn keep(recorded: &Run, store: &mut Store) -> Vec<Rank> {
    let file: file::AdventureFile = serde_json::from_str(recorded.file().text()).unwrap();
    let mut run = begin(recorded.journey().ruleset(), recorded.view(ANNALYN_SEAT).set_up);
    let mut ranks = run.begin_saving(store);
    for played in &file.moves {
        if !run.asked().is_empty() {
            run.choose(run.question(), ANNALYN_SEAT, played.command()).unwrap();
        }
        let played = run.advance().unwrap().unwrap();
        ranks = run.save_move(&played, store);
    }
    ranks
}

#[test]
fn a_win_is_recorded_and_opens_the_next_trail_and_a_loss_opens_none() {
    let store = &mut Store::temporary();
    let ending_in = |ending| first_where(|it| it.journey().ending() == Some(ending));
    keep(&ending_in(Ending::Fallen), store);
    assert_eq!(store.document::<Progress>().unlocked.id(), "fresh");
    let won = ending_in(Ending::Silent);
    assert_eq!(keep(&won, store), [Rank { place: 1, of: 2 }]);
    let (progress, class): (Progress, _) = (store.document(), won.journey().pack().annalyn.class());
    assert_eq!((progress.unlocked.id(), progress.class), ("winding", class));
    assert!(progress.has_seen(Ending::Silent) && !progress.has_seen(Ending::Dog));
    assert!(!store.has_save(Adventure::ID));
    let best = store.wait_for_records().board(Adventure::ID, "trail-1")[0].clone();
    assert_eq!((best.score, best.won), (won.journey().score().total(), true));
    assert_eq!((best.figure("regions"), best.figure("ending-silent")), (3, 1));
    assert_eq!(reopen(&store.game_of(&best).unwrap()).state(), won.state());
}

#[test]
fn a_day_has_one_map_for_every_class_and_a_board_of_its_own() {
    let daily = |class, day| SetUp { daily: Some(day), ..set_up(class, class as u64) };
    let map = |class, day| begin(1, daily(class, day)).journey().map().clone();
    let day = date(2026, 3, 14);
    assert_eq!(map(Class::Mage, day), map(Class::Warrior, day));
    assert_ne!(map(Class::Mage, day), map(Class::Mage, date(2026, 3, 15)));
    let title =
        |set_up: SetUp| TEXTS.with(|it| Adventure::board_title(&set_up.board(2), it)).unwrap();
    assert_eq!(title(daily(Class::Mage, day)), "Daily run");
    let titles = Trail::all(1).into_iter().map(|trail| title(SetUp { trail, ..SetUp::default() }));
    assert!(titles.eq(["Fresh Trail", "Winding Trail", "Misty Trail", "Cold Trail"]));
}
