//! Under each of the foe's cards: all that the turn would change, if she played the card in focus.

use super::sight::{Sight, Thing};
use super::tips::status_picture;
use crate::duel::Side;
use crate::i18n::say;
use crate::modes::adventure::cards::{DuelView, Event, FADE, Outcome, Preview, Status};
use crate::ui::theme::{CREAM, DANGER, GOLD, INK, MUTED, PANEL, SAFE, WARNING, fade, rgb};
use crate::ui::{Fill, Point, Rect, Shape, Style, Ui, pt, rect};

const WIDTH: f32 = 240.0;
/// A line has this many places, of which a portrait and the HP take the first two.
const PLACES: usize = 5;
const LINE: f32 = 32.0;

/// The middle of the column for one of the foe's `count` cards.
pub fn column(place: usize, count: usize) -> f32 {
    640.0 + 196.0 * (place as f32 - (count - 1) as f32 / 2.0)
}

pub fn outcome_face(outcome: Outcome) -> Fill {
    match outcome {
        Outcome::Win => SAFE,
        Outcome::Tie => fade(0x6a48a8, 0x50348c),
        Outcome::Loss => DANGER,
    }
}

/// A tick, two bars or a cross.
pub fn outcome_mark(ui: &mut Ui<Thing>, outcome: Outcome, centre: Point) {
    let line = |points: &[(f32, f32)]| {
        Shape::line(points.iter().map(|&(x, y)| centre + pt(x, y)), CREAM, 3.5)
    };
    let sign = match outcome {
        Outcome::Win => vec![line(&[(-6.0, 0.0), (-2.0, 5.0), (6.0, -5.0)])],
        Outcome::Tie => vec![line(&[(-5.0, -3.0), (5.0, -3.0)]), line(&[(-5.0, 3.0), (5.0, 3.0)])],
        Outcome::Loss => vec![line(&[(-5.0, -5.0), (5.0, 5.0)]), line(&[(5.0, -5.0), (-5.0, 5.0)])],
    };
    let chip = Shape::octagon(Rect::centred(centre, 23.0, 23.0), 6.0).fill(outcome_face(outcome));
    ui.shapes([chip.stroke(INK, 4.0)].into_iter().chain(sign));
}

/// What happens to one fighter.
pub struct Change {
    pub hp: i32,
    pub falls: bool,
    /// Each a picture and a difference. What merely wears off is left out.
    pub others: Vec<(String, i32)>,
}

impl Change {
    pub fn of(duel: &DuelView, preview: &Preview, side: Side) -> Self {
        let (before, after) = match side {
            Side::Player => (duel.annalyn, preview.annalyn),
            Side::Rival => (duel.foe.fighter, preview.foe),
        };
        let of_status = |status: Status| {
            let change = after.has(status) as i32 - before.has(status) as i32;
            let wear = match status {
                Status::Poison | Status::Mending => FADE,
                _ => Status::TIMED.contains(&status).into(),
            };
            (!(-(wear as i32)..=0).contains(&change)).then(|| (status_picture(status), change))
        };
        let of_event = |event: &Event| match *event {
            Event::Grew { side: grower, max_hp } if grower == side => {
                Some(("icons/heart".into(), max_hp as i32))
            }
            Event::Gems(gems) if side == Side::Player => Some(("icons/gem".into(), gems)),
            Event::Cursed(card) if side == Side::Player => Some((card.picture(), 1)),
            Event::Phase(_) if side == Side::Rival => Some(("icons/crown".into(), 0)),
            _ => None,
        };
        let is_over = preview.annalyn.is_down() || preview.foe.is_down();
        let statuses = Status::ALL.into_iter().filter(|_| !is_over).filter_map(of_status);
        let mut others: Vec<(String, i32)> = Vec::new();
        for (picture, change) in statuses.chain(preview.events.iter().filter_map(of_event)) {
            match others.iter_mut().find(|other| other.0 == picture) {
                Some(other) => other.1 += change,
                None => others.push((picture, change)),
            }
        }
        Self { hp: after.hp as i32 - before.hp as i32, falls: after.is_down(), others }
    }

    fn lines(&self) -> usize {
        (2 + self.others.len()).div_ceil(PLACES)
    }
}

pub fn view(ui: &mut Ui<Thing>, sight: &Sight) {
    let (duel, odds) = (sight.duel, sight.duel.apparent_odds());
    match sight.focused.get() {
        Some((Thing::Card(slot), _)) if duel.hand.get(slot).is_some_and(|held| held.playable) => {
            for place in (0..odds.len()).filter(|place| odds[*place] > 0) {
                let aside = (WIDTH + 10.0) * (place as f32 - (odds.len() - 1) as f32 / 2.0);
                let middle =
                    if odds[place] == 100 { column(place, odds.len()) } else { 640.0 + aside };
                view_result(ui, sight, &duel.preview(slot, place), middle);
            }
        }
        Some((Thing::Potion(place), _)) => {
            let Some(potion) = sight.belt[place] else { return };
            view_result(ui, sight, &duel.preview_potion(potion), 640.0);
        }
        _ => {}
    }
}

fn view_result(ui: &mut Ui<Thing>, sight: &Sight, preview: &Preview, middle: f32) {
    let changes = [Side::Rival, Side::Player].map(|it| (it, Change::of(sight.duel, preview, it)));
    let lines: usize = changes.iter().map(|(_, change)| change.lines()).sum();
    // A long result closes up, to keep clear of her hand.
    let pitch = (84.0 / lines as f32).clamp(21.0, LINE);
    let top = if sight.claimed().is_some() { 382.0 } else { 368.0 };
    let area = rect(middle - WIDTH / 2.0, top, WIDTH, 20.0 + pitch * lines as f32);
    let (title, face) = match preview.outcome {
        _ if preview.annalyn.is_down() => ("falls", DANGER),
        _ if preview.foe.is_down() => ("fells", SAFE),
        Some(outcome) => (outcome.id(), outcome_face(outcome)),
        None => ("potion", PANEL),
    };
    ui.panel_with(area, face, PANEL);
    let title = format!("table-preview-{title}");
    ui.tag(&say!(sight.texts, title), area.at(0.5, 0.0), face, Style::title(17.0));
    let mut y = area.y + 15.0;
    for (side, change) in &changes {
        view_change(ui, sight, *side, change, rect(area.x + 8.0, y, WIDTH - 14.0, pitch));
        y += pitch * change.lines() as f32;
    }
}

fn view_change(ui: &mut Ui<Thing>, sight: &Sight, side: Side, change: &Change, line: Rect) {
    let face = if change.falls { "icons/skull".into() } else { sight.portrait(side) };
    ui.picture(&face, line.at(0.0, 0.5) + pt(14.0, 0.0), 28.0);
    let (hp, colour) = match (change.hp, side) {
        (0, _) => ("0".into(), MUTED),
        (hp @ 1.., _) => (format!("+{hp}"), rgb(0x9cf06a)),
        (hp, Side::Player) => (hp.to_string(), WARNING),
        (hp, Side::Rival) => (hp.to_string(), GOLD),
    };
    ui.text(hp, line.part(32.0, 0.0, 54.0, line.h), Style::title(22.0).fill(colour).left());
    for (index, (picture, amount)) in change.others.iter().enumerate() {
        let (column, row) = ((index + 2) % PLACES, (index + 2) / PLACES);
        let cell = line.column(column, PLACES, 0.0).shifted(0.0, line.h * row as f32);
        let number = if *amount == 0 { String::new() } else { format!("{amount:+}") };
        let style = Style::title(15.0).fill(if *amount < 0 { WARNING } else { CREAM }).right();
        let width = style.width(&number).ceil().min(cell.w);
        // A long number covers more of its picture.
        let centre = cell.at(1.0, 0.44) - pt((width + 12.0).min(cell.w - 14.0), 0.0);
        ui.picture(picture, centre, 26.0);
        let area = Rect::centred(cell.at(1.0, 0.68) - pt(width / 2.0, 0.0), width, 16.0);
        if *amount != 0 {
            ui.shapes([Shape::octagon(area.inset(-1.0, 1.0), 4.0).fill(INK.alpha(0.8))]);
        }
        ui.text(number, area, style);
    }
}
