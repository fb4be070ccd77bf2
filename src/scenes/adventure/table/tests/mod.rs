//! The card duel through the real scene stack.

mod playing;
mod screens;
mod showing;
mod speed;

use crate::duel::Class;
use crate::modes::adventure::bots::Style;
use crate::modes::adventure::cards::{Card, CardId, Charm, DuelView, Potion, RULESET, Rule};
use crate::modes::adventure::rules::{Command, Pack, Phase};
use crate::modes::adventure::tests::{Run as Game, begin, player, set_up};
use crate::scenes::Next;
use crate::scenes::adventure::run::Run;
use crate::scenes::engine::Session;
use crate::testing::Driver;

fn at_first_duel(class: Class) -> Game {
    let mut game = begin(RULESET, set_up(class, 1));
    game.play_until(&mut player(Style::Random, 1), |it| it.journey().phase() == Phase::CardDuel);
    game
}

/// Plays duels against `foe`, with other luck each time, until she is to move and `wanted` holds.
fn meet_when(driver: &mut Driver, foe: &str, wanted: impl Fn(&DuelView) -> bool) -> Run {
    let mut game = at_first_duel(Class::Warrior);
    let fresh = game.journey().pack().annalyn;
    for _ in 0..200 {
        game.stage_duel(foe, |pack| pack.annalyn = fresh);
        for _ in 0..3 {
            let duel = game.journey().duel_view().unwrap();
            if wanted(&duel) {
                return open(driver, game);
            }
            let slot = duel.hand.iter().position(|held| held.playable).unwrap();
            game.step(Some(Command::Play(slot)));
        }
    }
    panic!("it never happened against {foe}");
}

/// Opens a duel against `foe`, and waits until it takes keys.
fn meet(driver: &mut Driver, class: Class, foe: &str, change: impl FnOnce(&mut Pack)) -> Run {
    let mut game = at_first_duel(class);
    game.stage_duel(foe, change);
    open(driver, game)
}

fn open(driver: &mut Driver, game: Game) -> Run {
    let run = Run::new(Session::begin(game, driver.go(|_| Next::Home).cx()));
    driver.go(|cx| super::open(&run, cx)).wait(2.0);
    run
}

/// Twenty charms, one of which gives a hand of five; three potions; every card of her class.
fn laden(pack: &mut Pack) {
    let (mut charms, class) = (Charm::all(RULESET), pack.annalyn.class());
    charms.retain(|charm| !charm.powers.rules.contains(&Rule::SmallerHand));
    charms.sort_by_key(|charm| {
        (!charm.powers.rules.contains(&Rule::BiggerHand), charm.powers.triggers.is_empty())
    });
    pack.charms = charms[..20].to_vec();
    pack.potions = Potion::all(RULESET)[3..6].to_vec();
    let cards = CardId::all(RULESET).into_iter().filter(|card| card.class == Some(class));
    pack.deck.extend(cards.map(Card::from));
}

/// Every card is of one style.
fn flowing(pack: &mut Pack) {
    pack.deck = vec![CardId::named("war-cry").into(); 8];
}

fn duel(run: &Run) -> DuelView {
    run.view().duel.clone().unwrap()
}

fn is_on(run: &Run) -> bool {
    run.view().phase() == Phase::CardDuel
}

/// The digit of the first card that she can play.
fn first_card(run: &Run) -> u8 {
    duel(run).hand.iter().position(|held| held.playable).unwrap() as u8 + 1
}

/// Plays that card, and lets its turn be acted out.
fn play_a_turn(driver: &mut Driver, run: &Run) {
    driver.digit(first_card(run)).wait(9.0);
}
