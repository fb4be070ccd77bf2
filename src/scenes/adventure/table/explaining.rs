//! What each thing on the table says of itself while it has the focus.

use std::collections::BTreeSet;

use super::card::has_room;
use super::foe_cards::NEXT;
use super::hand::{corner, corner_width};
use super::sight::{Sight, Thing};
use super::standing::view_bite;
use super::tips::{Tip, explain, explain_above, height};
use crate::duel::Side;
use crate::i18n::say;
use crate::modes::adventure::cards::{Card, HABIT_PERCENT, Status};
use crate::modes::adventure::words::{self, cards};
use crate::scenes::adventure::pictures::{charm_picture, potion_picture};
use crate::scenes::battle::class_icon;
use crate::ui::{Rect, Ui, pt};

/// A card that she hasn't asked about leaves out the `familiar` keywords, which go by their titles.
pub fn view(
    ui: &mut Ui<Thing>,
    sight: &Sight,
    notes_top: f32,
    familiar: Option<&BTreeSet<String>>,
) {
    let Some((thing, area)) = sight.focused.get() else { return view_bite(ui, sight, ui.floor()) };
    let mut tips = tips(ui, sight, thing, area);
    let foot = corner(ui).at(0.0, 0.0) - pt(0.0, 14.0);
    let width = corner_width(sight.duel.hand.len());
    // These have a preview, which must stay in sight.
    let in_corner = matches!(thing, Thing::Card(_) | Thing::Potion(_));
    if matches!(thing, Thing::Card(_)) {
        tips.retain(|tip| familiar.is_none_or(|familiar| !familiar.contains(&tip.title)));
        tips = tips.into_iter().map(Tip::compact).collect();
    }
    view_bite(ui, sight, foot.y - if in_corner { height(ui, &tips, width) } else { 0.0 });
    match thing {
        _ if in_corner => explain_above(ui, &tips, foot, width),
        Thing::Foe | Thing::Turn(_) => explain_above(ui, &tips, pt(948.0, notes_top - 14.0), 320.0),
        // Where the previews were, so that both cards stay in sight.
        Thing::Shown(_) => {
            let tips: Vec<_> = tips.into_iter().map(Tip::compact).collect();
            explain_above(ui, &tips, pt(410.0, 366.0 + height(ui, &tips, 460.0)), 460.0);
        }
        Thing::Next(_) => explain(ui, &tips, NEXT),
        _ => explain(ui, &tips, area),
    }
}

fn tips(ui: &Ui<Thing>, sight: &Sight, thing: Thing, area: Rect) -> Vec<Tip> {
    let Sight { duel, texts, journey, .. } = *sight;
    let told = |picture: &str, id: &str| Tip::told(texts, picture, id);
    let of_card = |card: Card, lines: Vec<String>| {
        let name = cards::card_name(texts, card);
        let whole = Tip::new(card.picture(), (name, lines.join("\n")));
        let whole = (!has_room(ui, area, &lines)).then_some(whole);
        whole.into_iter().chain(Tip::keywords(texts, card)).collect::<Vec<_>>()
    };
    match thing {
        Thing::Card(slot) if !duel.hand[slot].playable => {
            vec![Tip::status(texts, Status::Webbed, duel.annalyn.has(Status::Webbed))]
        }
        Thing::Card(slot) => {
            of_card(duel.hand[slot].card, cards::card_lines_now(texts, duel, Side::Player, slot))
        }
        Thing::Shown(place) => {
            let lines = cards::card_lines_now(texts, duel, Side::Rival, place);
            let why = duel.foe.habit.filter(|_| duel.foe.likely == Some(place)).map(|habit| {
                Tip::new(
                    "icons/book",
                    (say!(texts, "table-habit"), cards::habit_text(texts, habit)),
                )
            });
            why.into_iter().chain(of_card(duel.foe.shown[place], lines)).collect()
        }
        Thing::Next(place) => match duel.foe.next.get(place) {
            Some(&card) => {
                // Its numbers count the foe's might and weakness, as they will once it is laid.
                let mut later = duel.clone();
                later.foe.shown = duel.foe.next.clone();
                let weak = duel.foe.fighter.has(Status::Weak).saturating_sub(1);
                later.table.fighters[Side::Rival as usize].set(Status::Weak, weak);
                of_card(card, cards::card_lines_now(texts, &later, Side::Rival, place))
            }
            None => vec![told("icons/question", "table-hidden")],
        },
        Thing::Potion(place) => {
            let Some(potion) = sight.belt[place] else { return Vec::new() };
            let said = (words::potion(texts, potion).0, cards::potion_now(texts, duel, potion));
            let tip = Tip::new(potion_picture(potion), said);
            [tip].into_iter().chain(Tip::named_by(texts, &potion.in_duel)).collect()
        }
        Thing::Charm(charm) => {
            let mut tip = Tip::new(charm_picture(charm), words::charm(texts, charm));
            tip.text += &sight.countdown(&charm.powers.triggers);
            [tip].into_iter().chain(Tip::named_by(texts, charm.powers.effects())).collect()
        }
        Thing::Status(side, status) => {
            vec![Tip::status(texts, status, sight.show.fighters[side as usize].has(status))]
        }
        Thing::Dog => {
            let said = |bite| (say!(texts, "cards-dog"), cards::dog_text(texts, bite));
            Vec::from_iter(duel.dog.map(|dog| Tip::new("camp/portrait-dog", said(dog.bite))))
        }
        Thing::Edge => Vec::from_iter(duel.edge.map(|(side, outranking)| {
            let who = if side == Side::Player { "own" } else { "foe" };
            let title = say!(texts, "table-edge", who = who);
            let text = cards::edge_text(texts, side, outranking);
            Tip::new(format!("icons/{}", class_icon(outranking)), (title, text))
        })),
        Thing::Trail => {
            let rules = cards::trail_rules(texts, journey.trail()).join("\n")
                + &sight.countdown(&journey.trail().foes.triggers);
            vec![Tip::new("icons/map", (words::trail(texts, journey.trail()).0, rules))]
        }
        Thing::Fatigue => {
            let title = say!(texts, "table-fatigue", turn = duel.turn);
            vec![Tip::new("icons/zzz", (title, cards::fatigue_text(texts)))]
        }
        Thing::Foe => {
            let text = say!(texts, "table-habit-tip", percent = HABIT_PERCENT);
            let habit = Tip::new("icons/book", (say!(texts, "table-habit"), text));
            let rules = duel.foe.id.phases[duel.foe.phase].powers.effects();
            Tip::named_by(texts, rules).into_iter().chain([habit]).collect()
        }
        Thing::Turn(turn) => past_turn(sight, turn),
        Thing::Pile(_) | Thing::Leave => Vec::new(),
    }
}

/// With the card that the foe passed over, as a habit shows only in the choice.
fn past_turn(sight: &Sight, turn: usize) -> Vec<Tip> {
    let (texts, played) = (sight.texts, sight.duel.history[turn]);
    let tip = |id: &str, card: Card| {
        let title = say!(texts, id, card = cards::card_name(texts, card));
        Tip { title, ..Tip::card(texts, card) }
    };
    let passed = sight.duel.passed_over[turn].map(|card| tip("table-passed-over", card));
    let hers = tip(&format!("table-played-{}", played.outcome.id()), played.card);
    [tip("table-it-played", played.foe)].into_iter().chain(passed).chain([hers]).collect()
}
