//! Annalyn's health and pack, along the top. Whatever has the focus explains itself.

mod changes;
mod notes;
mod places;

pub use changes::Changes;
pub use places::place_of;
use places::{pockets, purse_slots};

use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::rules::{Change, Command, Event, Item, Journey, Pack};
use crate::modes::adventure::words;
use crate::scenes::Context;
use crate::scenes::adventure::pictures::figures::heroine;
use crate::scenes::adventure::pictures::{charm_picture, potion_picture};
use crate::scenes::adventure::screen::{Action, Slot};
use crate::scenes::adventure::table::DeckViewer;
use crate::ui::ease::{cubic_out, lerp, span};
use crate::ui::theme::{CREAM, DIM, GEM, GOLD, MUTED, TRIM, WELL, rgb};
use crate::ui::{Control, Point, Rect, Shape, Style, Ui, pt, rect};

const HEALTH: Rect = rect(56.0, 16.0, 312.0, 68.0);

/// The belt's keys are 8, 9 and 0, which no screen's choices reach.
const FIRST_POTION_KEY: usize = 7;

struct Bar<'a> {
    journey: &'a Journey,
    changes: &'a Changes,
    cx: &'a Context,
    focused: Option<(Slot, Point)>,
    /// Their caps go over the pictures.
    keys: Vec<(String, Point)>,
}

impl Bar<'_> {
    fn cell(&mut self, ui: &mut Ui<Action>, item: Slot, control: Control<Action>) {
        let area = control.area;
        let key = ui.control_label(&control, Default::default());
        let focused = ui.control(control.silent()).focused;
        self.keys.extend(key.zip(Some(area.at(0.84, 1.0) + pt(0.0, 4.0))));
        let hollow = Shape::octagon(area, 6.0).fill(WELL);
        ui.shapes([if focused { hollow.stroke(CREAM, 4.0) } else { hollow }]);
        if focused {
            self.focused =
                Some((item, pt(area.centre().x, area.bottom().max(HEALTH.bottom() - 10.0))));
        }
    }

    fn plain_cell(&mut self, ui: &mut Ui<Action>, item: Slot, area: Rect) {
        self.cell(ui, item, Control::new(Action::Pack(item), area));
    }

    fn health(&mut self, ui: &mut Ui<Action>) {
        let (pack, annalyn) = (self.journey.pack(), self.journey.pack().annalyn);
        let gained = self.changes.sum(|change| match change {
            Change::Hp(hp) => hp,
            Change::MaxHp(hp) => hp.max(0),
            _ => 0,
        });
        let (hp, progress) = (annalyn.hp() as f32, cubic_out(span(self.changes.age, 0.35, 0.7)));
        let moving = lerp(hp - gained as f32, hp, progress);
        ui.panel(HEALTH);
        let name = say!(self.cx.texts, "journey-annalyn");
        ui.text(name, HEALTH.part(52.0, 7.0, 116.0, 28.0), Style::title(22.0).left());
        let figures = format!("{}/{}", annalyn.hp(), annalyn.max_hp());
        ui.text(figures, HEALTH.part(174.0, 7.0, 124.0, 28.0), Style::title(22.0).right());
        let bar = HEALTH.part(54.0, 40.0, 242.0, 16.0);
        ui.hp_bar(bar, hp.min(moving), hp.max(moving), annalyn.max_hp(), false);
        let face = if annalyn.hp() * 5 > annalyn.max_hp() * 2 { "" } else { "-hurt" };
        let portrait = format!("fighters/{}/portrait{face}", heroine(annalyn.class()));
        ui.medallion(&portrait, pt(60.0, 50.0), 72.0, TRIM);
        for (index, &potion) in pack.drunk.iter().enumerate() {
            let area = rect(28.0 + 52.0 * index as f32, 104.0, 40.0, 40.0);
            ui.shapes([Shape::octagon(area.inset(-3.0, -3.0), 8.0).fill(TRIM).inked()]);
            self.plain_cell(ui, Slot::Drunk(potion), area);
            let swell = self.changes.swell(&[Event::Drank(potion)]);
            ui.picture(&potion_picture(potion), area.centre(), 34.0).scale(swell);
        }
        self.changes.pop_up(ui, gained, pt(200.0, 136.0));
        self.changes.credit(ui, Change::Hp(0), pt(284.0, 130.0));
    }

    fn purse(&mut self, ui: &mut Ui<Action>) {
        let (pack, [purse, ..]) = (self.journey.pack(), pockets(self.journey));
        ui.panel(purse);
        for (slot, _) in purse_slots(self.journey) {
            let area = place_of(slot, self.journey);
            let (icon, count) = match slot {
                Slot::Gems => ("gem", pack.gems),
                Slot::Deck => ("deck", pack.deck.len() as u32),
                Slot::Clues => ("clue", pack.clues),
                _ => return self.kennel(ui, area),
            };
            let mut control = Control::new(Action::Pack(slot), area);
            if slot == Slot::Deck {
                control = control.key(DeckViewer::KEY).pad(DeckViewer::BUTTON).aside();
            }
            self.cell(ui, slot, control);
            ui.icon(icon, area.at(0.0, 0.5) + pt(22.0, 0.0), 36.0);
            let room = area.part(42.0, 6.0, area.w - 46.0, 32.0);
            ui.text(count.to_string(), room, Style::title(26.0).fill(GEM));
            let gained = self.changes.sum(|change| match (slot, change) {
                (Slot::Gems, Change::Gems(gems)) => gems,
                (Slot::Clues, Change::Clues(clues)) => clues as i32,
                _ => 0,
            });
            self.changes.pop_up(ui, gained, area.at(0.5, 1.0) + pt(0.0, 62.0));
        }
    }

    fn kennel(&mut self, ui: &mut Ui<Action>, area: Rect) {
        let has_dog = self.journey.pack().dog;
        self.plain_cell(ui, Slot::Dog, area);
        let shade = rgb(if has_dog { 0xffffff } else { 0x585070 });
        ui.picture("camp/portrait-dog", area.centre(), 44.0).tint(shade);
        if !has_dog {
            ui.icon("cross", area.at(0.7, 0.7), 26.0);
        }
    }

    fn belt(&mut self, ui: &mut Ui<Action>) {
        let [_, belt, _] = pockets(self.journey);
        ui.panel(belt);
        for slot in 0..Pack::MOST_POTIONS {
            let area = belt.inset(10.0, 10.0).column(slot, Pack::MOST_POTIONS, 5.0);
            let Some(&potion) = self.journey.pack().potions.get(slot) else {
                ui.well(area);
                ui.icon("potion", area.centre(), 34.0).tint(DIM.alpha(0.3));
                continue;
            };
            let (item, refusal) =
                (Slot::Potion(slot, potion), self.journey.check(Command::Drink(potion)));
            let control = Control::new(Action::Pack(item), area)
                .numbered(FIRST_POTION_KEY + slot)
                .aside()
                .refused(refusal.err().map(|refusal| words::refusal(&self.cx.texts, refusal)));
            self.cell(ui, item, control);
            let swell = self.changes.swell(&[Event::Changed(Change::Potion(potion))]);
            ui.picture(&potion_picture(potion), area.centre(), 42.0).scale(swell);
        }
    }

    fn charms(&mut self, ui: &mut Ui<Action>) {
        let pack = self.journey.pack();
        let [.., shelf] = pockets(self.journey);
        let (room, count) = (shelf.inset(10.0, 10.0), pack.charms.len());
        // Some places show even while they are empty. More charms shrink, and then take two rows.
        let [places, in_a_row, in_two] = [50.0, 33.0, 28.0].map(|width| (room.w / width) as usize);
        ui.panel(shelf);
        let grid = match count {
            _ if count <= in_a_row => room.grid(count.max(places), 1, 3.0),
            _ if count <= 2 * in_two => room.inset(0.0, -4.0).grid(in_two, 2, 2.0),
            _ => room.grid(places, 1, 2.0),
        };
        grid.cells(places).skip(count).for_each(|area| _ = ui.well(area));
        ui.list("charms", grid, count, |ui, index, area| {
            let charm = pack.charms[index];
            self.plain_cell(ui, Slot::Charm(charm), area);
            let events = [Event::Changed(Change::Charm(charm)), Event::Fired(Item::Charm(charm))];
            ui.picture(&charm_picture(charm), area.centre(), area.w.min(area.h).round() - 2.0)
                .scale(self.changes.swell(&events))
                .alpha(if charm.needs_dog && !pack.dog { 0.35 } else { 1.0 });
        });
    }
}

pub fn view(ui: &mut Ui<Action>, journey: &View, changes: &Changes, cx: &Context) {
    let mut bar = Bar { journey, changes, cx, focused: None, keys: Vec::new() };
    bar.health(ui);
    bar.purse(ui);
    bar.belt(ui);
    bar.charms(ui);
    for (key, centre) in &bar.keys {
        ui.prompt_cap(key, *centre).scale(0.8);
    }
    changes.credit(
        ui,
        Change::Gems(0),
        place_of(Slot::Gems, journey).at(0.0, 1.0) + pt(-18.0, 56.0),
    );
    ui.for_player(|ui| {
        let score = cx.texts.number(journey.score().total());
        let seed = journey.set_up.seed.unwrap_or_default().to_string();
        let status = say!(cx.texts, "journey-status", score = score, seed = seed.as_str());
        let style = Style::body(17.0).left().inked().fill(MUTED).accent(GOLD);
        let width = ui.sized(style).width(&status).ceil() + 2.0;
        ui.text(status, rect(26.0, 680.0, width, 28.0), style);
        ui.copy_button(&seed, pt(width + 50.0, 694.0));
        ui.game_prompts(pt(1256.0, 694.0));
    });
    if let Some((item, below)) = bar.focused {
        notes::view(ui, item, journey, below);
    }
}
