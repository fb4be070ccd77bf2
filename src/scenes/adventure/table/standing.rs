//! How the two stand: health, statuses, charms, and whatever else bears on the duel.

use super::show::moved;
use super::sight::{Sight, Thing};
use super::tips::status_picture;
use super::world::DOG_AREA;
use crate::duel::Side;
use crate::duel::words::class_as;
use crate::i18n::say;
use crate::modes::adventure::cards::{Event, FATIGUE_FROM, Source, Trigger, Weapon, When};
use crate::modes::adventure::words::cards as words;
use crate::scenes::adventure::pictures::charm_picture;
use crate::scenes::battle::{Plate, class_icon, on_side};
use crate::ui::ease::{hump, span};
use crate::ui::theme::{DANGER, DIM, GOLD, INK, PANEL, TRIM, WARNING, WELL};
use crate::ui::{Fill, Point, Rect, Shape, Style, Ui, pt};

const STATUSES_IN_A_ROW: usize = 7;
const CHARMS_IN_A_COLUMN: usize = 10;
/// Fatigue is announced this many turns ahead.
const FATIGUE_NOTICE: u32 = 4;

pub fn view_plates(ui: &mut Ui<Thing>, sight: &Sight) {
    let Sight { show, texts, .. } = *sight;
    let foe = sight.duel.foe.id;
    let class = foe.class.map(|class| class_as(texts, class, words::foe_gender(foe)));
    let names = [
        (say!(texts, "adventure-annalyn"), String::new()),
        (words::foe_name(texts, foe), class.unwrap_or_default()),
    ];
    for (side, (name, caption)) in Side::BOTH.into_iter().zip(&names) {
        let (fighter, former) = (show.fighters[side as usize], show.former_hp[side as usize]);
        let (hp, max_hp) = (fighter.hp, fighter.max_hp);
        Plate { who: sight.who(side), name, caption, hp, max_hp, former }.view(ui, side);
    }
    // Where each later phase begins.
    for phase in show.phase + 1..foe.phases.len() {
        let place = Plate::BAR.mirrored().at(phase as f32 / foe.phases.len() as f32, 1.0);
        ui.icon("crown", place, 26.0);
    }
}

pub fn view(ui: &mut Ui<Thing>, sight: &Sight) {
    Side::BOTH.into_iter().for_each(|side| view_statuses(ui, sight, side));
    if sight.duel.dog.is_some() && sight.show.is_idle() {
        sight.mark(ui, Thing::Dog, DOG_AREA);
    }
    let Sight { duel, journey, .. } = *sight;
    let charms = journey.pack().charms.iter();
    let charms = charms.map(|&it| {
        (Thing::Charm(it), Source::Charm(it), charm_picture(it), &it.entry().powers.triggers[..])
    });
    let mut sides = [charms.collect(), Vec::new()];
    if let Some((side, class)) = duel.edge {
        let picture = format!("icons/{}", class_icon(class));
        let triggers = &Weapon::of(class).entry().edge.triggers;
        sides[side as usize].insert(0, (Thing::Edge, Source::Edge(side), picture, triggers));
    }
    if !words::trail_rules(sight.texts, journey.trail()).is_empty() {
        let triggers = &journey.trail().entry().foes.triggers;
        sides[1].push((Thing::Trail, Source::Trail, "icons/map".into(), triggers));
    }
    if duel.turn + FATIGUE_NOTICE >= FATIGUE_FROM {
        sides[1].push((Thing::Fatigue, Source::Fatigue, "icons/zzz".into(), &[]));
    }
    for (side, tokens) in Side::BOTH.into_iter().zip(sides) {
        // Very many close up, rather than hide Annalyn.
        let rows = CHARMS_IN_A_COLUMN.max(tokens.len().div_ceil(3));
        for (index, (thing, source, picture, triggers)) in tokens.into_iter().enumerate() {
            let (column, row) = ((index / rows) as f32, (index % rows) as f32);
            let centre = on_side(side, 26.0 + 37.0 * column, 138.0 + 360.0 / rows as f32 * row);
            view_token(ui, sight, (thing, source, triggers), &picture, centre);
        }
    }
}

fn chip(centre: Point, size: f32, trim: Fill) -> [Shape; 2] {
    let octagon = |size: f32| Shape::octagon(Rect::centred(centre, size, size), size * 0.26);
    [octagon(size).fill(trim).stroke(INK, 4.0), octagon(size - 4.0).fill(WELL)]
}

/// It lights up when it acts, and counts the turns until then.
fn view_token(
    ui: &mut Ui<Thing>,
    sight: &Sight,
    (thing, source, triggers): (Thing, Source, &[Trigger]),
    picture: &str,
    centre: Point,
) {
    let (show, opens) = (sight.show, triggers.iter().any(|it| it.when == When::Start));
    let opened = (opens && sight.duel.turn == 1 && !show.is_entering()).then_some(show.laid);
    let light = show.since_acting(source).or(opened).map_or(0.0, |age| hump(span(age, 0.0, 0.9)));
    if light > 0.01 {
        ui.glow(Rect::centred(centre, 120.0, 120.0), GOLD.alpha(light));
    }
    sight.mark(ui, thing, Rect::centred(centre, 34.0, 34.0));
    ui.shapes(chip(centre, 33.0, DIM.into()));
    let swell = if ui.viewing.reduced_motion { 0.0 } else { 0.5 * light };
    ui.picture(picture, centre, 30.0).scale(1.0 + swell);
    if let Some(turns) = sight.wait(triggers) {
        let (text, colour) =
            if turns == 0 { ("!".into(), WARNING) } else { (turns.to_string(), GOLD) };
        ui.text(
            text,
            Rect::centred(centre + pt(12.0, 10.0), 18.0, 18.0),
            Style::title(18.0).fill(colour).floating(),
        );
    }
}

fn view_statuses(ui: &mut Ui<Thing>, sight: &Sight, side: Side) {
    for (index, (status, amount)) in sight.show.fighters[side as usize].statuses().enumerate() {
        let (column, row) = (index % STATUSES_IN_A_ROW, index / STATUSES_IN_A_ROW);
        let centre = on_side(side, 152.0 + 46.0 * column as f32, 122.0 + 50.0 * row as f32);
        let changed = sight.show.events().rev().find_map(|(event, _, age)| match event {
            Event::Status { side: own, status: it, .. } if (own, it) == (side, status) => Some(age),
            _ => None,
        });
        let swell = changed.map_or(0.0, |age| hump(span(moved(ui, age), 0.0, 0.3)));
        sight.mark(ui, Thing::Status(side, status), Rect::centred(centre, 42.0, 42.0));
        ui.group(centre, |ui| {
            ui.shapes(chip(centre, 40.0, if status.is_harmful() { DANGER } else { TRIM }));
            ui.picture(&status_picture(status), centre - pt(0.0, 1.0), 34.0);
            let number = Rect::centred(centre + pt(0.0, 17.0), 43.0, 18.0);
            ui.text(amount.to_string(), number, Style::title(18.0).right());
        })
        .scale(1.0 + 0.35 * swell);
    }
}

/// When the dog bites next. It keeps above `limit`.
pub fn view_bite(ui: &mut Ui<Thing>, sight: &Sight, limit: f32) {
    let Some(dog) = sight.duel.dog else { return };
    let place = pt(DOG_AREA.centre().x + 8.0, (DOG_AREA.bottom() - 10.0).min(limit - 20.0));
    let label = say!(sight.texts, "table-dog-waits", turns = dog.turns);
    let face = if dog.turns == 0 { DANGER } else { PANEL };
    ui.tag(&label, place, face, Style::title(14.0).floating());
}
