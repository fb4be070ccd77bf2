//! The Adventure through the real scene stack.

mod playing;
mod screens;
mod shared_scenes;

use super::guide::Guide;
use super::run::Run;
use crate::duel::Class;
use crate::game::Mode;
use crate::i18n::Language;
use crate::modes::adventure::Adventure;
use crate::modes::adventure::bots::{Player, Style};
use crate::modes::adventure::rules::{Command, Phase};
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

fn saved(driver: &mut Driver) -> Game {
    let cx = driver.cx();
    Game::resume(&mut cx.store, &cx.texts).unwrap()
}

fn driver() -> Driver {
    Driver::new(Language::English, 1)
}

/// The digit on the control for a command, as a player would find it. `stock` is the trader's.
fn digit_for(command: Command, run: &Run, stock: &[crate::modes::adventure::rules::Ware]) -> u8 {
    fn place<T: PartialEq>(list: &[T], wanted: T) -> usize {
        list.iter().position(|it| *it == wanted).unwrap()
    }
    let journey = run.view();
    let index = match command {
        Command::Go(lane) => place(&journey.open_lanes(), lane),
        Command::Drink(potion) => 7 + place(&journey.pack().potions, potion),
        Command::Take(charm) => place(journey.offer(), charm),
        Command::Buy(ware) => place(stock, ware),
        Command::Leave => stock.len(),
        Command::Pick(index) | Command::Play(index) | Command::Choose(index) => index,
        Command::Card(kind) => journey.cards().iter().position(|it| it.kind == kind).unwrap(),
        Command::Reroll => journey.cards().len() + 1,
        Command::Approach { dog } => dog.into(),
        Command::Delve(choice) => choice as usize,
        Command::Throw(throw) => throw as usize,
        Command::Act(action) => place(&crate::modes::rescue::rules::Action::ALL, action),
    };
    ((index + 1) % 10) as u8
}

/// Lets `player` press keys until `stop` holds, and gives the scenes that it passed through.
fn play(
    driver: &mut Driver,
    run: &Run,
    player: &mut Player,
    stop: impl Fn(&mut Driver) -> bool,
) -> Vec<&'static str> {
    let (mut seen, mut stock) = (Vec::new(), Vec::new());
    for _ in 0..3000 {
        let (scene, phase) = (driver.scene(), run.view().phase());
        if seen.last() != Some(&scene) {
            seen.push(scene);
            stock = run.view().wares().to_vec();
        }
        if stop(driver) {
            return seen;
        }
        let asks = match scene {
            "Battle" => phase == Phase::Duel,
            "CaveExpedition" => phase == Phase::Ruin,
            "Camp" => phase == Phase::Night,
            _ => ["Map", "Loot", "Trader", "Encounter"].iter().any(|it| scene.ends_with(it)),
        };
        if asks && !run.view().legal().is_empty() {
            let command = player.choose(&run.view());
            driver.digit(digit_for(command, run, &stock));
        } else {
            driver.press(Key::Confirm);
        }
        driver.wait(if scene.starts_with("Adventure") { 1.6 } else { 6.0 });
    }
    panic!("stuck in {}: {:?}", driver.scene(), driver.texts());
}
