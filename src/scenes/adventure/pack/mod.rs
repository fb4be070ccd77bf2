//! Annalyn's health and pack, along the top. Whatever has the focus explains itself.

mod changes;

pub use changes::Changes;

use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::rules::{Change, Command, Event, Item, Journey, Pack};
use crate::modes::adventure::words;
use crate::modes::adventure::words::Pair;
use crate::scenes::Context;
use crate::scenes::adventure::pictures::figures::heroine;
use crate::scenes::adventure::pictures::{charm_picture, potion_picture};
use crate::scenes::adventure::screen::{Action, Slot};
use crate::ui::ease::{cubic_out, lerp, span};
use crate::ui::theme::{CREAM, DIM, GEM, GOLD, MUTED, TRIM, WELL, rgb};
use crate::ui::{Control, Point, Rect, SCREEN, Shape, Style, Ui, pt, rect};

const HEALTH: Rect = rect(56.0, 16.0, 312.0, 68.0);
const PURSE: Rect = rect(380.0, 16.0, 248.0, 68.0);
pub const BELT: Rect = rect(640.0, 16.0, 184.0, 68.0);
pub const CHARMS: Rect = rect(836.0, 16.0, 420.0, 68.0);
/// The places for charms that show even while they are empty.
const CHARM_PLACES: usize = 8;
/// The belt's keys are 8, 9 and 0, which no screen's choices reach.
const FIRST_POTION_KEY: usize = 7;

struct Bar<'a> {
    journey: &'a Journey,
    changes: &'a Changes,
    cx: &'a Context,
    focused: Option<(Slot, Point)>,
}

impl Bar<'_> {
    fn cell(&mut self, ui: &mut Ui<Action>, item: Slot, control: Control<Action>) {
        let area = control.area;
        let focused = ui.control(control.silent()).focused;
        let hollow = Shape::octagon(area, 6.0).fill(WELL);
        ui.shapes([if focused { hollow.stroke(CREAM, 4.0) } else { hollow }]);
        if focused {
            self.focused = Some((item, area.at(0.5, 1.0)));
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
        let pack = self.journey.pack();
        ui.panel(PURSE);
        let gems = self.changes.sum(|it| if let Change::Gems(gems) = it { gems } else { 0 });
        let clues = self.changes.sum(|it| if let Change::Clues(n) = it { n as i32 } else { 0 });
        let counts = [
            (Slot::Gems, "gem", pack.gems, gems, PURSE.part(10.0, 10.0, 96.0, 48.0)),
            (Slot::Clues, "clue", pack.clues, clues, PURSE.part(111.0, 10.0, 74.0, 48.0)),
        ];
        for (item, icon, count, gained, area) in counts {
            self.plain_cell(ui, item, area);
            ui.icon(icon, area.at(0.0, 0.5) + pt(22.0, 0.0), 36.0);
            let room = area.part(42.0, 8.0, area.w - 46.0, 32.0);
            ui.text(count.to_string(), room, Style::title(26.0).fill(GEM));
            self.changes.pop_up(ui, gained, area.at(0.5, 1.0) + pt(0.0, 62.0));
        }
        self.changes.credit(ui, Change::Gems(0), PURSE.at(0.0, 1.0) + pt(-8.0, 46.0));
        let kennel = PURSE.part(190.0, 10.0, 48.0, 48.0);
        self.plain_cell(ui, Slot::Dog, kennel);
        let shade = rgb(if pack.dog { 0xffffff } else { 0x585070 });
        ui.picture("camp/portrait-dog", kennel.centre(), 44.0).tint(shade);
        if !pack.dog {
            ui.icon("cross", kennel.at(0.7, 0.7), 26.0);
        }
    }

    fn belt(&mut self, ui: &mut Ui<Action>) {
        ui.panel(BELT);
        for slot in 0..Pack::MOST_POTIONS {
            let area = BELT.inset(10.0, 10.0).column(slot, Pack::MOST_POTIONS, 5.0);
            let Some(&potion) = self.journey.pack().potions.get(slot) else {
                ui.well(area);
                ui.icon("potion", area.centre(), 34.0).tint(DIM.alpha(0.3));
                continue;
            };
            let (item, refusal) =
                (Slot::Potion(slot, potion), self.journey.check(Command::Drink(potion)));
            let control = Control::new(Action::Pack(item), area)
                .numbered(FIRST_POTION_KEY + slot)
                .refused(refusal.err().map(|refusal| words::refusal(&self.cx.texts, refusal)));
            let key = ui.control_label(&control, Default::default());
            self.cell(ui, item, control);
            let swell = self.changes.swell(&[Event::Changed(Change::Potion(potion))]);
            ui.picture(&potion_picture(potion), area.centre(), 42.0).scale(swell);
            if let Some(key) = key {
                ui.prompt_cap(&key, area.at(0.84, 1.0) + pt(0.0, 2.0)).scale(0.8);
            }
        }
    }

    fn charms(&mut self, ui: &mut Ui<Action>) {
        let pack = self.journey.pack();
        let (room, count) = (CHARMS.inset(10.0, 10.0), pack.charms.len());
        ui.panel(CHARMS);
        let grid = match count {
            ..=12 => room.grid(count.max(CHARM_PLACES), 1, 3.0),
            13..=26 => room.inset(0.0, -4.0).grid(count.div_ceil(2).max(11), 2, 2.0),
            _ => room.grid(9, 1, 2.0),
        };
        grid.cells(CHARM_PLACES).skip(count).for_each(|area| _ = ui.well(area));
        ui.list("charms", grid, count, |ui, index, area| {
            let charm = pack.charms[index];
            self.plain_cell(ui, Slot::Charm(charm), area);
            let events = [Event::Changed(Change::Charm(charm)), Event::Fired(Item::Charm(charm))];
            ui.picture(&charm_picture(charm), area.centre(), area.w.min(area.h).round() - 2.0)
                .scale(self.changes.swell(&events))
                .alpha(if charm.needs_dog && !pack.dog { 0.35 } else { 1.0 });
        });
    }

    fn describe(&self, item: Slot) -> Pair {
        let texts = &self.cx.texts;
        let own = |id: &str| (say!(texts, format!("{id}-title")), say!(texts, id));
        match item {
            Slot::Gems => own("journey-gems"),
            Slot::Clues => (say!(texts, "journey-clues-title"), words::clues(texts, self.journey)),
            Slot::Dog => {
                own(if self.journey.pack().dog { "journey-dog" } else { "journey-no-dog" })
            }
            Slot::Charm(charm) => words::charm(texts, charm),
            Slot::Potion(_, potion) | Slot::Drunk(potion) => {
                let (name, sentence) = words::potion(texts, potion);
                let id =
                    if item == Slot::Drunk(potion) { "journey-drunk" } else { "journey-drink" };
                (say!(texts, id, potion = name), sentence)
            }
        }
    }
}

fn view_note(ui: &mut Ui<Action>, (name, sentence): Pair, below: Point) {
    let left = (below.x - 180.0).clamp(16.0, SCREEN.w - 376.0);
    let area = rect(left, below.y + 26.0, 360.0, 116.0);
    let tip = below + pt(0.0, 10.0);
    ui.shapes([Shape::polygon([tip, tip + pt(12.0, 18.0), tip + pt(-12.0, 18.0)])
        .fill(GOLD)
        .inked()]);
    ui.panel(area);
    let title = Style::title(21.0).fill(GOLD).floating();
    ui.text(name, area.part(16.0, 10.0, 328.0, 28.0), title);
    let body = Style::body(17.0).accent(GOLD).floating();
    ui.text(sentence, area.part(16.0, 38.0, 328.0, 70.0), body);
}

pub fn view(ui: &mut Ui<Action>, journey: &View, changes: &Changes, cx: &Context) {
    let mut bar = Bar { journey, changes, cx, focused: None };
    bar.health(ui);
    bar.purse(ui);
    bar.belt(ui);
    bar.charms(ui);
    ui.for_player(|ui| {
        let score = cx.texts.number(journey.score().total());
        let seed = journey.set_up.seed.unwrap_or_default().to_string();
        let status = say!(cx.texts, "journey-status", score = score, seed = seed);
        let style = Style::body(17.0).left().inked().fill(MUTED).accent(GOLD);
        ui.text(status, rect(26.0, 680.0, 520.0, 28.0), style);
        ui.game_prompts(pt(1256.0, 694.0));
    });
    if let Some((item, below)) = bar.focused {
        view_note(ui, bar.describe(item), below);
    }
}
