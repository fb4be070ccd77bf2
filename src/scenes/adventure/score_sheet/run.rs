//! What the run was: its weapon, trail and seed, the road taken, and all that she gathered.

use crate::i18n::say;
use crate::modes::adventure::rules::{Item, Region};
use crate::modes::adventure::{View, words};
use crate::scenes::adventure::map::markers;
use crate::scenes::adventure::pictures::{feat_icon, item_picture};
use crate::scenes::adventure::table::{DeckViewer, Tip, explain};
use crate::scenes::adventure::{feats, tiles};
use crate::scenes::battle::class_icon;
use crate::ui::layout::REST;
use crate::ui::theme::{CREAM, DIM, GOLD, MUTED, WELL};
use crate::ui::{Control, Rect, Shape, Style, Ui, pt};

const LABEL_WIDTH: f32 = 150.0;

/// Each explains itself while it has the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Thing {
    Deck,
    Card(usize),
    Keepsake(usize),
}

pub fn view<A: Copy + PartialEq>(ui: &mut Ui<A>, journey: &View, area: Rect, look: fn(Thing) -> A) {
    let (texts, stacks) = (ui.viewing.texts, tiles::stacks(&journey.pack().deck));
    let deck_height = if stacks.is_empty() { 0.0 } else { 108.0 };
    let [head, route, deck, shelf] =
        area.inset(16.0, 14.0).down([32.0, REST, deck_height, 108.0], 8.0);
    ui.panel(area);
    view_head(ui, journey, head);
    view_route(ui, journey, route);
    let room = |row: Rect| row.part(LABEL_WIDTH, 6.0, row.w - LABEL_WIDTH - 4.0, 96.0);
    let grid = |row: Rect| room(row).tiles(46.0, 46.0, 4.0);

    let mut card = None;
    if !stacks.is_empty() {
        ui.well(deck);
        let whole = Control::new(look(Thing::Deck), deck.part(4.0, 24.0, LABEL_WIDTH - 12.0, 60.0));
        let (words, _) = ui.slot(whole.key(DeckViewer::KEY).pad(DeckViewer::BUTTON).aside());
        let label = say!(texts, "journey-deck-size", cards = journey.pack().deck.len());
        ui.text(label, words, Style::title(17.0).left());
        // A small deck takes one row of larger tiles.
        let size = (room(deck).w / stacks.len() as f32 - 8.0).floor().min(72.0);
        let row = room(deck).inset(0.0, (96.0 - size) / 2.0).tiles(size, size, 8.0);
        ui.list(
            "deck",
            if size < 46.0 { grid(deck) } else { row },
            stacks.len(),
            |ui, index, tile| {
                let lit = ui.control(Control::new(look(Thing::Card(index)), tile)).focused;
                ui.arrive(index, |ui| tiles::view(ui, stacks[index], tile, lit));
                card = card.or(lit.then_some((stacks[index].0, tile)));
            },
        );
    }

    let (keepsakes, mut keepsake) = (keepsakes(ui, journey), None);
    let first_feat = keepsakes.len() - journey.feats().len();
    ui.well(shelf);
    let label = say!(
        texts,
        if journey.feats().is_empty() { "journey-charms" } else { "journey-charms-feats" }
    );
    ui.text(label, shelf.part(14.0, 8.0, LABEL_WIDTH - 22.0, 92.0), Style::title(17.0).left());
    ui.list("keepsakes", grid(shelf), keepsakes.len(), |ui, index, tile| {
        if ui.control(Control::new(look(Thing::Keepsake(index)), tile).silent()).focused {
            ui.shapes([Shape::octagon(tile, 7.0).stroke(CREAM, 4.0)]);
            keepsake = Some((index, tile));
        }
        ui.arrive(2 * index, |ui| {
            if index < first_feat {
                ui.picture(&keepsakes[index].picture, tile.centre(), 44.0);
            } else {
                feats::medal(ui, journey.feats()[index - first_feat], tile.centre(), 46.0);
            }
        });
    });
    if let Some((card, tile)) = card {
        tiles::close_up(ui, card, tile);
    } else if let Some((index, tile)) = keepsake {
        explain(ui, &keepsakes[index..=index], tile.shifted(0.0, -110.0));
    }
}

/// Her charms, the potions left over, and her feats.
fn keepsakes<A>(ui: &Ui<A>, journey: &View) -> Vec<Tip> {
    let (texts, pack) = (ui.viewing.texts, journey.pack());
    let charms = pack.charms.iter().copied().map(Item::Charm);
    let items = charms.chain(pack.potions.iter().copied().map(Item::Potion));
    let feat = |&feat| Tip::new(format!("icons/{}", feat_icon(feat)), words::feat(texts, feat));
    let feats = journey.feats().iter().map(feat);
    items.map(|item| Tip::new(item_picture(item), words::item(texts, item))).chain(feats).collect()
}

fn view_head<A: Copy + PartialEq>(ui: &mut Ui<A>, journey: &View, area: Rect) {
    let (texts, class) = (ui.viewing.texts, journey.pack().annalyn.class());
    let seed = journey.set_up.seed.unwrap_or_default().to_string();
    let trail = match journey.set_up.daily {
        Some(_) => say!(texts, "journey-daily"),
        None => words::trail(texts, journey.trail()).0,
    };
    let weapon = say!(texts, format!("journey-{}-name", class.id()));
    let text = say!(texts, "journey-run", weapon = weapon, trail = trail, seed = seed.as_str());
    let style = Style::body(19.0).left().accent(GOLD);
    let width = (ui.sized(style).width(&text).ceil() + 2.0).min(area.w - 84.0);
    ui.icon(class_icon(class), area.at(0.0, 0.5) + pt(18.0, 0.0), 34.0);
    ui.text(text, area.part(44.0, 1.0, width, 30.0), style);
    ui.copy_button(&seed, area.at(0.0, 0.5) + pt(width + 66.0, 0.0));
}

fn view_route<A: Copy + PartialEq>(ui: &mut Ui<A>, journey: &View, route: Rect) {
    let is_lost = journey.ending().is_some_and(|ending| !ending.is_won());
    for (row, region) in Region::ALL.into_iter().enumerate() {
        let area = route.row(row, Region::ALL.len(), 4.0);
        let reached = journey.route().len() > row * Region::STEPS;
        ui.well(area);
        let style = Style::title(17.0).left().fill(if reached { CREAM } else { MUTED });
        let label = area.part(14.0, 3.0, LABEL_WIDTH + 10.0, area.h - 6.0);
        ui.text(words::region(ui.viewing.texts, region).0, label, style);
        let spot = |column: usize| area.at(0.0, 0.5) + pt(220.0 + 88.0 * column as f32, 0.0);
        ui.shapes([Shape::line([spot(0), spot(Region::STEPS - 1)], DIM, 4.0)]);
        for column in 0..Region::STEPS {
            let (step, centre) = (row * Region::STEPS + column, spot(column));
            let Some(&lane) = journey.route().get(step) else {
                let unseen = Shape::octagon(Rect::centred(centre, 22.0, 22.0), 6.0);
                ui.shapes([unseen.fill(WELL).stroke(DIM, 3.0)]);
                continue;
            };
            let (place, size) =
                (journey.map().steps[step][lane].place, (area.h - 16.0).min(56.0).round());
            ui.arrive(step, |ui| {
                markers::face(ui, journey, (step, place), centre, size);
                if is_lost && step == journey.step() {
                    ui.icon("skull", centre + pt(size / 2.0 + 8.0, 8.0), 32.0);
                }
            });
        }
    }
}
