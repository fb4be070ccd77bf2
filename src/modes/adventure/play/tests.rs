use jiff::civil::date;

use super::*;
use crate::duel::{Class, Side, Throw};
use crate::game::file::GameFile;
use crate::i18n::{Language, Texts};
use crate::modes::Mode;
use crate::modes::adventure::bots::{Player, Sight, Style, possible_commands};
use crate::modes::adventure::rules::{Charm, Ending, Seed, tests::with_charm};
use crate::store::{Store, titles};

pub fn set_up(class: Class, seed: u64) -> SetUp {
    SetUp { class, trail: Trail::Fresh, seed: Seed::from_chance(seed), daily: None }
}

pub fn player(style: Style, seed: u64) -> Player {
    Player::new(style, Chance::at(seed, Stream::Effects, 0))
}

impl Adventure {
    pub fn file(&self) -> &AdventureFile {
        &self.file
    }

    /// What `player` would do, from what the screen shows.
    pub fn ask(&self, player: &mut Player) -> Command {
        player.choose(&Sight { journey: &self.journey, cue: self.cue(), growl: self.growl() })
    }

    pub fn after(&self, command: Command) -> Self {
        let mut later = self.clone();
        later.play(command).unwrap();
        later
    }

    /// Lets `player` play until `stop` holds or the journey is over.
    pub fn play_until(&mut self, player: &mut Player, mut stop: impl FnMut(&Self) -> bool) {
        while self.journey.ending().is_none() && !stop(self) {
            self.play(self.ask(player)).unwrap();
        }
    }
}

pub fn play_out(mut adventure: Adventure, style: Style, seed: u64) -> Adventure {
    adventure.play_until(&mut player(style, seed), |_| false);
    adventure
}

fn start(seed: u64) -> Adventure {
    Adventure::new(set_up(Class::ALL[seed as usize % 3], seed), "Ana".into())
}

/// The first attentive journey that comes to pass, stopped at that moment.
pub fn first_where(wanted: impl Fn(&Adventure) -> bool) -> Adventure {
    first_with(&[], wanted)
}

/// The same, for Annalyn with these charms from the start. Its file knows nothing of them.
pub fn first_with(charms: &[Charm], wanted: impl Fn(&Adventure) -> bool) -> Adventure {
    let stopped = |seed| {
        let mut adventure = start(seed);
        charms.iter().for_each(|&charm| with_charm(&mut adventure.journey, charm));
        adventure.play_until(&mut player(Style::Attentive, seed), &wanted);
        Some(adventure).filter(&wanted)
    };
    (0..2000).find_map(stopped).expect("no journey comes to that")
}

fn through_text(adventure: &Adventure) -> AdventureFile {
    GameFile::from_text(GameFile::new(&adventure.file).text()).unwrap().parse().unwrap()
}

#[test]
fn every_save_resumes_to_the_same_state_and_the_same_future() {
    for seed in 0..12 {
        let style = if seed % 4 == 3 { Style::Random } else { Style::Attentive };
        let mut player = player(style, seed);
        let mut adventure = start(seed);
        while adventure.journey.ending().is_none() {
            let mut resumed = Adventure::resume(through_text(&adventure)).unwrap();
            assert_eq!((&resumed.journey, &resumed.news), (&adventure.journey, &adventure.news));
            assert_eq!((resumed.cue(), resumed.growl()), (adventure.cue(), adventure.growl()));
            let command = adventure.ask(&mut player);
            adventure.play(command).unwrap();
            resumed.play(command).unwrap();
            assert_eq!(resumed.file, adventure.file);
        }
    }
}

#[test]
fn no_state_is_a_dead_end_and_a_refusal_changes_nothing() {
    let wishes = [Command::Go(7), Command::Pick(3), Command::Take(Charm::Thorn), Command::Leave];
    for seed in 0..60 {
        let (mut adventure, mut chance) = (start(seed), Chance::at(seed, Stream::Effects, 1));
        let mut player = player(Style::Attentive, seed);
        while adventure.journey.ending().is_none() {
            let (before, possible) =
                (adventure.journey.clone(), possible_commands(&adventure.journey));
            for wish in wishes.into_iter().filter(|wish| !possible.contains(wish)) {
                assert!(adventure.play(wish).is_err());
            }
            assert_eq!(adventure.journey, before);
            // It fights well, so as to get far, and does all else at random.
            let command = match adventure.ask(&mut player) {
                throw @ Command::Throw(_) => throw,
                _ => *chance.pick(&possible).unwrap(),
            };
            adventure.play(command).unwrap();
        }
        assert_eq!(adventure.play(Command::Leave), Err(Refusal::Over));
    }
}

#[test]
fn a_foe_commits_before_the_player_chooses() {
    for seed in 0..20 {
        let mut adventure = start(seed);
        adventure.play_until(&mut player(Style::Attentive, seed), |it| it.turn() == Some(2));
        let answers = Throw::ALL.map(|throw| {
            let mut tried = adventure.clone();
            tried.play(Command::Throw(throw)).unwrap();
            tried.journey.fights()[0].duel.history()[2].of(Side::Rival)
        });
        assert_eq!(answers, [answers[0]; 3]);
    }
}

#[test]
fn the_dog_growls_exactly_before_a_hazard_and_only_with_the_bone() {
    let mut growls = [0, 0];
    for seed in 0..20 {
        let (mut adventure, mut player) = (start(seed), player(Style::Attentive, seed));
        with_charm(&mut adventure.journey, Charm::Bone);
        adventure.play_until(&mut player, |adventure| {
            if let Some(growl) = adventure.growl() {
                let mut ahead = adventure.clone();
                ahead.play(Command::Delve { leave: false }).unwrap();
                let card = ahead.journey.ruins().last().unwrap().rounds().last().unwrap().card;
                assert_eq!(growl, matches!(card, Card::Hazard(_)));
                growls[usize::from(growl)] += 1;
            }
            false
        });
    }
    assert!(growls.iter().all(|&count| count > 20), "{growls:?}");
    let choosing = |it: &Adventure| it.ruin().is_some_and(|ruin| is_choosing(ruin, ANNALYN_SEAT));
    let plain = first_where(|it| choosing(it) && !it.journey.pack().charms.contains(&Charm::Bone));
    assert_eq!(plain.growl(), None);
}

#[test]
fn a_replay_shows_what_the_player_saw_whatever_the_seed_says() {
    let (mut adventure, mut seen) = (start(4), Vec::new());
    adventure.play_until(&mut player(Style::Attentive, 4), |it| {
        seen.push((it.journey.clone(), it.cue()));
        false
    });
    let file = AdventureFile { seed: Seed::default(), ..through_text(&adventure) };
    let mut replay = Adventure::watch(file).unwrap();
    for sight in seen {
        assert_eq!((replay.journey.clone(), replay.cue()), sight);
        assert_eq!(replay.play(replay.upcoming().unwrap()), Err(Refusal::NotNow));
        assert!(replay.replay());
    }
    assert_eq!(replay.journey, adventure.journey);
    assert!(!replay.replay() && replay.upcoming().is_none());
}

/// Plays the recorded commands again, through the store.
fn keep(recorded: &Adventure, store: &mut Store) -> Adventure {
    let mut adventure = Adventure::start(recorded.set_up(), "Ana".into(), store);
    for entry in &recorded.file.moves {
        assert_eq!(store.resume(Ok::<AdventureFile, ()>).as_ref(), Some(&adventure.file));
        adventure.command(entry.to_move().command(), store).unwrap();
    }
    adventure
}

#[test]
fn a_win_is_recorded_and_opens_the_next_trail_once_and_a_loss_opens_none() {
    let store = &mut Store::temporary();
    let ending_in = |ending| first_where(|it| it.journey.ending() == Some(ending));
    let lost = keep(&ending_in(Ending::Fallen), store);
    assert_eq!((lost.unlocked(), store.document::<Progress>().unlocked), (None, Trail::Fresh));
    let won = keep(&ending_in(Ending::Silent), store);
    assert_eq!(
        (won.unlocked(), won.rank()),
        (Some(Trail::Winding), Some(Rank { place: 1, of: 2 }))
    );
    assert_eq!(keep(&won, store).unlocked(), None);
    let progress: Progress = store.document();
    assert_eq!((progress.unlocked, progress.class), (Trail::Winding, won.file.class));
    assert!(progress.has_seen(Ending::Silent) && !progress.has_seen(Ending::Dog));
    assert!(!store.has_save(Mode::Adventure));
    let best = store.wait_for_records().board(Mode::Adventure, "trail-1")[0].clone();
    assert_eq!((best.score, best.won), (won.journey.score().total(), true));
    assert_eq!((best.figure("regions"), best.figure("ending-silent")), (3, 1));
    assert_eq!(store.game_of(&best).unwrap().parse::<AdventureFile>().unwrap(), won.file);
}

#[test]
fn a_day_has_one_map_for_every_class_and_a_board_of_its_own() {
    let map = |class, day| Adventure::new(SetUp::of_day(class, day), "Ana".into()).file.map;
    let day = date(2026, 3, 14);
    assert_eq!(map(Class::Mage, day), map(Class::Warrior, day));
    assert_ne!(map(Class::Mage, day), map(Class::Mage, date(2026, 3, 15)));
    let texts = Texts::embedded(Language::ALL[0]);
    let title = |set_up: SetUp| titles::board(&texts, Mode::Adventure, &set_up.board());
    assert_eq!(title(SetUp::daily(Class::Mage)), "Daily run");
    let titles = Trail::ALL.map(|trail| title(SetUp { trail, ..set_up(Class::Mage, 0) }));
    assert_eq!(titles, ["Fresh Trail", "Winding Trail", "Misty Trail", "Cold Trail"]);
}
