//! The Adventure through the real scene stack.

mod card_screens;
mod playing;
mod screens;
mod shared_scenes;
mod with_cards;

use super::guide::Guide;
use super::run::Run;
use super::stops::Workbench;
use super::table::DeckViewer;
use crate::duel::Class;
use crate::game::Mode;
use crate::i18n::Language;
use crate::modes::adventure::Adventure;
use crate::modes::adventure::bots::{Player, Style};
use crate::modes::adventure::rules::{Command, Phase, Ware};
use crate::modes::adventure::tests::{self as journeys, Run as Game, player, set_up};
use crate::scenes::Next;
use crate::scenes::engine::{Screens, Session};
use crate::testing::Driver;
use crate::ui::Key;

/// Opens the screen for where a run stands, and waits until it takes keys.
fn open(driver: &mut Driver, game: Game) -> Run {
    let run = Run::new(Session::begin(game, driver.go(|_| Next::Home).cx()));
    driver.go(|cx| Next::push(Guide::of(run.clone(), cx))).wait(1.0);
    run
}

fn begin(class: Class, seed: u64) -> (Game, Player) {
    (journeys::begin(1, set_up(class, seed)), player(Style::Attentive, seed))
}

fn begin_with_cards(seed: u64) -> (Game, Player) {
    let class = Class::ALL[seed as usize % 3];
    (journeys::begin(2, set_up(class, seed)), player(Style::ThisTurn, seed))
}

/// The first journey with cards that comes to pass, stopped at that moment.
fn with_cards_where(wanted: impl Fn(&Game) -> bool) -> Game {
    let stopped = |seed| {
        let (mut game, mut player) = begin_with_cards(seed);
        game.play_until(&mut player, &wanted);
        Some(game).filter(&wanted)
    };
    (0..200).find_map(stopped).expect("no journey comes to that")
}

/// One of the moments with cards that random keys would seldom reach.
pub fn rare_moment(number: usize) -> Game {
    let is_last_blow = |game: &Game| {
        let ends = |command| game.after_command(command).0.is_over();
        game.journey().night().is_some() && game.journey().legal().into_iter().any(ends)
    };
    with_cards_where(|game| match (number % 5, game.journey().phase()) {
        (0, Phase::Deck(_)) | (1, Phase::Reward) | (2, Phase::Approach) => true,
        (3, Phase::CardDuel) => game.journey().night().is_some_and(|night| night.is_rescued()),
        (4, Phase::CardDuel) => is_last_blow(game),
        _ => false,
    })
}

fn saved(driver: &mut Driver) -> Game {
    let cx = driver.cx();
    Game::resume(&mut cx.store, &cx.texts).unwrap()
}

fn driver() -> Driver {
    Driver::new(Language::English, 1)
}

fn at_set_up() -> Driver {
    let mut driver = driver();
    driver.go(Adventure::set_up).wait(1.0).press(Key::Back).wait(1.0);
    driver
}

/// The key on the control for a command, as a player would find it. `stock` is the trader's.
fn key_for(command: Command, run: &Run, stock: &[Ware], scene: &str) -> Key {
    fn place<T: PartialEq>(list: &[T], wanted: T) -> usize {
        list.iter().position(|it| *it == wanted).unwrap()
    }
    let journey = run.view();
    let index = match command {
        Command::Go(lane) => place(&journey.open_lanes(), lane),
        Command::Drink(potion) => 7 + place(&journey.pack().potions, potion),
        Command::Take(charm) => place(journey.offer(), charm),
        Command::Buy(_) if scene == "AdventureApproach" => 2,
        Command::Buy(Ware::Removal) => return Key::Char('r'),
        Command::Buy(ware) => place(stock, ware),
        Command::Leave | Command::Approach { .. } if scene == "AdventureTrader" => {
            return Key::Char('x');
        }
        Command::Leave => journey.cards().len(),
        Command::Card(kind) => journey.cards().iter().position(|it| it.kind == kind).unwrap(),
        Command::Reroll => journey.cards().len() + 1,
        Command::Choose(_) => return Key::Confirm,
        Command::Pick(index) | Command::Play(index) => index,
        Command::Approach { dog } => dog.into(),
        Command::Delve(choice) => choice as usize,
        Command::Throw(throw) => throw as usize,
        Command::Act(action) => place(&crate::modes::rescue::rules::Action::ALL, action),
    };
    Key::Digit(((index + 1) % 10) as u8)
}

/// Lets `player` press keys until `stop` holds, and gives the scenes that it passed through.
fn play(
    driver: &mut Driver,
    run: &Run,
    player: &mut Player,
    stop: impl Fn(&mut Driver) -> bool,
) -> Vec<&'static str> {
    let (mut seen, mut stock, mut belt) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..3000 {
        let (scene, phase) = (driver.scene(), run.view().phase());
        if seen.last() != Some(&scene) {
            if scene != "AdventureWorkbench" && seen.last() != Some(&"AdventureWorkbench") {
                stock = run.view().wares().to_vec();
            }
            belt = run.view().pack().potions.iter().copied().map(Some).collect();
            seen.push(scene);
        }
        if stop(driver) {
            return seen;
        }
        let asks = match scene {
            "Battle" => phase == Phase::Duel,
            "CardDuel" => phase == Phase::CardDuel,
            "CaveExpedition" => phase == Phase::Ruin,
            "Camp" => phase == Phase::Night,
            _ => ["Map", "Loot", "Trader", "Encounter", "Approach", "Reward", "Workbench"]
                .iter()
                .any(|it| scene.ends_with(it)),
        };
        if asks && !run.view().legal().is_empty() {
            let command = player.choose(&run.view());
            if let (Command::Choose(place), Phase::Deck(work)) = (command, phase) {
                let places = Workbench { work, is_second: false }.places(&run.view());
                places
                    .into_iter()
                    .take_while(|&it| it != place)
                    .for_each(|_| _ = driver.press(Key::Tab));
            }
            if let (Command::Drink(potion), "CardDuel") = (command, scene) {
                let place = belt.iter().position(|&it| it == Some(potion)).unwrap();
                belt[place] = None;
                driver.digit((place as u8 + 8) % 10);
            } else {
                driver.press(key_for(command, run, &stock, scene));
            }
            if driver.scene() == "Ask" {
                driver.digit(2);
            }
        } else {
            driver.press(Key::Confirm);
        }
        driver.wait(if scene.starts_with("Adventure") { 1.6 } else { 6.0 });
    }
    panic!("stuck in {}: {:?}", driver.scene(), driver.texts());
}
