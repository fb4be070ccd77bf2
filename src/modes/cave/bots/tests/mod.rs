mod bench;
mod master;
mod players;
mod temperaments;

use super::{Strength, Temperament, choose};
use crate::game::chance::{Chance, Stream};
use crate::modes::cave::rules::{Card, Choice, Hazard, History, Phase, Rules, Seats};

const FIRE: Card = Card::Hazard(Hazard::Fire);
const SNAKES: Card = Card::Hazard(Hazard::Snakes);
const SPIDERS: Card = Card::Hazard(Hazard::Spiders);
const MUMMIES: Card = Card::Hazard(Hazard::Mummies);

/// Draws the cards while everybody goes on. The last one's choices are left pending.
fn deal(game: &mut History, cards: &[Card]) {
    for &card in cards {
        if game.table().phase() == Phase::ChoicesDue {
            game.reveal(Seats::NONE).unwrap();
        }
        game.draw(card).unwrap();
    }
}

fn dealt(rules: Rules, seats: usize, cards: &[Card]) -> History {
    let mut game = History::new(rules, seats).unwrap();
    deal(&mut game, cards);
    game
}

/// How many times in a hundred seat 0 leaves.
fn leaves(game: &History, temperament: Temperament, strength: Strength) -> usize {
    let choice =
        |seed| choose(game, 0, temperament, strength, &mut Chance::at(seed, Stream::Bots, 0));
    (0..100).filter(|&seed| choice(seed) == Choice::Leave).count()
}
