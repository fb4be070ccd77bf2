//! The panel between two duellists, which weighs them up.

use crate::duel::rival::Gender;
use crate::duel::{Fighter, Side, words as arena};
use crate::i18n::say;
use crate::modes::adventure::cards::{Card, FoeId};
use crate::modes::adventure::{View, words};
use crate::scenes::Context;
use crate::scenes::adventure::parts::as_label;
use crate::scenes::adventure::screen::{Action, Slot};
use crate::scenes::adventure::table::Tip;
use crate::scenes::adventure::tiles;
use crate::scenes::battle::class_icon;
use crate::ui::theme::{CREAM, GEM, GOLD, MUTED, WARNING};
use crate::ui::{Control, Rect, Style, Ui, pt, rect};

fn view_spoils(ui: &mut Ui<Action>, area: Rect, spoils: &str) {
    ui.well(area);
    ui.icon("trophy", area.at(0.0, 0.5) + pt(32.0, 0.0), 46.0);
    let room = area.part(64.0, 4.0, area.w - 70.0, area.h - 8.0);
    ui.text(as_label(spoils), room, Style::body(18.0).left().fill(GOLD));
}

/// The two fighters' classes and health, who outranks whom, and what a win brings.
pub fn view_plain(
    ui: &mut Ui<Action>,
    fighters: [Fighter; 2],
    foe: Gender,
    spoils: String,
    cx: &Context,
) {
    let area = rect(480.0, 244.0, 320.0, 284.0);
    let [own, other] = fighters.map(|fighter| fighter.class());
    let (id, colour) = match (own.outranks(other), other.outranks(own)) {
        (true, _) => ("journey-odds-above", GEM),
        (_, true) => ("journey-odds-below", WARNING),
        _ => ("journey-odds-even", CREAM),
    };
    ui.panel(area);
    for (side, fighter) in fighters.into_iter().enumerate() {
        let column = area.part(12.0, 14.0, 296.0, 116.0).column(side, 2, 44.0);
        ui.well(column);
        ui.icon(class_icon(fighter.class()), column.at(0.5, 0.0) + pt(0.0, 32.0), 52.0);
        let class = arena::class_as(&cx.texts, fighter.class(), [Gender::Female, foe][side]);
        ui.text(class, column.part(4.0, 60.0, column.w - 8.0, 24.0), Style::title(17.0));
        ui.icon("heart", column.at(0.0, 1.0) + pt(26.0, -17.0), 24.0);
        ui.text(
            fighter.hp().to_string(),
            column.part(42.0, 86.0, 66.0, 26.0),
            Style::title(22.0).fill(GOLD),
        );
    }
    ui.icon("swords", area.at(0.5, 0.0) + pt(0.0, 72.0), 48.0);
    ui.text(
        say!(cx.texts, id, gender = foe.id()),
        area.part(14.0, 136.0, 292.0, 56.0),
        Style::body(17.0).fill(colour),
    );
    view_spoils(ui, area.part(12.0, 198.0, 296.0, 72.0), &spoils);
}

/// A card duel's foe: its health, the cards that it begins with, who has the edge, and the prize.
pub fn view_foe(ui: &mut Ui<Action>, journey: &View, foe: FoeId, spoils: &str, cx: &Context) {
    let (texts, area) = (&cx.texts, rect(440.0, 222.0, 400.0, 320.0));
    ui.panel(area);
    ui.icon("heart", area.at(0.0, 0.0) + pt(36.0, 32.0), 34.0);
    let hp = texts.number(journey.foe_hp(foe));
    ui.text(hp, area.part(58.0, 15.0, 100.0, 34.0), Style::title(28.0).left().fill(GOLD));
    let heading = say!(texts, "journey-odds-cards", phases = foe.phases.len());
    ui.text(heading, area.part(160.0, 20.0, 224.0, 24.0), Style::body(17.0).right().fill(MUTED));

    let own = journey.pack().annalyn.class();
    let edge =
        |id, side, class| say!(texts, id, edge = words::cards::edge_text(texts, side, class));
    let (text, colour) = match foe.class {
        Some(class) if own.outranks(class) => (edge("journey-odds-edge", Side::Player, own), GEM),
        Some(class) if class.outranks(own) => {
            (edge("journey-odds-foes-edge", Side::Rival, class), WARNING)
        }
        _ => {
            let triggers = foe.phases.iter().take(1).flat_map(|phase| &phase.powers.triggers);
            let keyword = Tip::named_by(texts, triggers.flat_map(|it| &it.effects)).pop();
            let told = keyword.map(|tip| format!("{}: {}", tip.title, tip.text));
            (told.unwrap_or_else(|| say!(texts, "journey-odds-no-edge")), MUTED)
        }
    };
    ui.text(
        text,
        area.part(14.0, 150.0, 372.0, 84.0),
        Style::body(17.0).fill(colour).accent(colour),
    );
    view_spoils(ui, area.part(12.0, 238.0, 376.0, 70.0), spoils);

    let (cards, mut focused): (Vec<Card>, _) = (foe.cards(0).collect(), None);
    let size = if cards.len() > 4 { 68.0 } else { 84.0 };
    let shelf = area.part(10.0, 60.0, 380.0, 84.0).tiles(size, size, 10.0).centred();
    ui.list("foe's cards", shelf, cards.len(), |ui, index, tile| {
        let lit =
            ui.control(Control::new(Action::Pack(Slot::FoeCard(index)), tile).silent()).focused;
        tiles::view(ui, (cards[index], 1), tile, lit);
        if cards[index].is_heavy() {
            ui.icon("skull", tile.at(0.86, 0.14), 26.0);
        }
        focused = focused.or(lit.then_some((cards[index], tile)));
    });
    if let Some((card, tile)) = focused {
        tiles::close_up(ui, card, tile);
    }
}
