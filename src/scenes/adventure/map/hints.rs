//! A first journey's lessons: one for each visit to the map, and each only once it means something.

use super::markers::{is_elite, spot};
use crate::i18n::say;
use crate::modes::adventure::rules::{Journey, POINTS_PER_STEP, Region};
use crate::scenes::Context;
use crate::scenes::adventure::pack::place_of;
use crate::scenes::adventure::screen::{Action, Slot};
use crate::ui::{Point, Pointing, SCREEN, Ui, pt};

#[derive(Clone, Copy)]
pub struct Hint {
    id: &'static str,
    tip: Point,
    way: Pointing,
}

impl Hint {
    pub fn view(self, ui: &mut Ui<Action>) {
        let width = match self.way {
            Pointing::Up => 480.0,
            Pointing::Down => 1200.0,
            Pointing::Left => SCREEN.w - 40.0 - self.tip.x,
            Pointing::Right => self.tip.x - 40.0,
        };
        let text = say!(ui.viewing.texts, self.id, points = POINTS_PER_STEP);
        ui.hint(&text, self.tip, self.way, width);
    }
}

/// The most pressing one that this player has yet to see.
pub fn next(journey: &Journey, annalyn: Point, cx: &mut Context) -> Option<Hint> {
    let (pack, step, has_cards) = (journey.pack(), journey.route().len(), journey.has_cards());
    let under = |slot, id| Hint {
        id,
        tip: place_of(slot, journey).at(0.5, 1.0) + pt(0.0, 20.0),
        way: Pointing::Up,
    };
    // On the top road her head is where a hint would be: it goes beside her, or waits.
    let is_on_top = annalyn.y < 330.0;
    let above = |x, id| match (is_on_top, annalyn.x < 640.0) {
        (false, _) => Hint { id, tip: pt(x, 166.0), way: Pointing::Down },
        (true, true) => Hint { id, tip: pt(annalyn.x + 64.0, 134.0), way: Pointing::Left },
        (true, false) => Hint { id, tip: pt(annalyn.x - 64.0, 134.0), way: Pointing::Right },
    };
    let is_hurt = pack.annalyn.hp() * 2 <= pack.annalyn.max_hp();
    let tonic = pack.potions.iter().find(|potion| is_hurt && potion.healing > 0);
    let lanes = journey.open_lanes();
    let elite = lanes.into_iter().find(|&lane| is_elite(journey.map().steps[step][lane].place));
    let is_near_camp = has_cards && journey.region() == Region::Forest;
    let hints = [
        (has_cards && step == 0).then(|| above(640.0, "journey-hint-first")),
        tonic.map(|&it| match is_on_top {
            true => above(640.0, "journey-hint-tonic"),
            false => under(Slot::Potion(0, it), "journey-hint-tonic"),
        }),
        elite.map(|lane| above(spot(journey, step, lane).x, "journey-hint-elite")),
        (!has_cards || step > 0).then(|| above(640.0, "journey-hint-road")),
        (has_cards && step > 0).then(|| under(Slot::Deck, "journey-hint-deck")),
        pack.charms
            .first()
            .filter(|_| step > 0)
            .map(|&it| under(Slot::Charm(it), "journey-hint-charms")),
        is_near_camp.then(|| under(Slot::Clues, "journey-hint-clues")),
        (step > 0).then(|| above(640.0, "journey-hint-points")),
    ];
    let has_room = |hint: &Hint| !is_on_top || !matches!(hint.way, Pointing::Up);
    hints.into_iter().flatten().filter(has_room).find(|hint| cx.first_time(hint.id))
}
