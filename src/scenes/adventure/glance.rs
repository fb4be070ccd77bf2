//! A stored journey in two lines, for Records: its weapon, seed, deck and charms.

use super::pictures::charm_picture;
use super::tiles;
use crate::game::Game;
use crate::i18n::{Texts, say};
use crate::modes::adventure::Adventure;
use crate::modes::adventure::rules::ANNALYN_SEAT;
use crate::scenes::engine::{Glance, GlanceLine};
use crate::store::GameFile;

pub fn of(file: &GameFile, texts: &Texts) -> Option<Glance> {
    let game = Game::<Adventure>::watch(file, texts).ok()?;
    let journey = game.after(game.length()?)?.view(ANNALYN_SEAT);
    let (pack, seed) = (journey.pack(), journey.set_up.seed.unwrap_or_default().to_string());
    let deck = GlanceLine {
        heading: say!(texts, format!("journey-{}-name", pack.annalyn.class().id())),
        label: match pack.deck.len() {
            0 => say!(texts, "journey-no-deck"),
            cards => say!(texts, "journey-deck-size", cards = cards),
        },
        pictures: tiles::stacks(&pack.deck).iter().map(|(card, _)| card.picture()).collect(),
    };
    let charms = GlanceLine {
        heading: say!(texts, "journey-seed-is", seed = seed),
        label: say!(texts, "journey-charm-count", charms = pack.charms.len()),
        pictures: pack.charms.iter().copied().map(charm_picture).collect(),
    };
    Some([deck, charms])
}
