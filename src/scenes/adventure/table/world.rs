//! The place of the duel, and those who stand in it.

use super::beats::{Beat, LEAP_SECONDS};
use super::sight::{Sight, Thing};
use crate::duel::Side;
use crate::modes::adventure::View;
use crate::modes::adventure::cards::{Event, FoeId, Outcome, Rank, Source};
use crate::scenes::adventure::pictures::{figures, gateway, roadside};
use crate::scenes::battle::{Figure, Ring};
use crate::ui::ease::{cubic_in, hump, smooth, span};
use crate::ui::theme::{WHITE, rgb};
use crate::ui::{Point, Rect, Ui, pt};

const FEET: Point = pt(270.0, 492.0);
const DOG: Point = pt(142.0, 496.0);
pub const DOG_AREA: Rect = Rect::centred(pt(DOG.x, DOG.y - 52.0), 96.0, 104.0);
/// The dog runs back in this time.
const RETURN_SECONDS: f32 = 0.5;

fn backdrop(foe: FoeId, journey: &View) -> &'static str {
    match foe.rank {
        Rank::Kidnapper => "camp-duel",
        Rank::Guardian => gateway(journey.region()),
        Rank::Common | Rank::Elite => roadside(journey.region()),
    }
}

pub fn view(ui: &mut Ui<Thing>, sight: &Sight) {
    let Sight { show, duel, .. } = *sight;
    let foe = duel.foe.id;
    let figure = |side: Side| Figure {
        who: sight.who(side),
        class: show.classes[side as usize],
        pose: "idle",
        taunts: side == Side::Rival,
        aura: None,
        phase: 0,
    };
    let heat = [0xffb040, 0xff3020][show.phase.saturating_sub(1).min(1)];
    let rival = Figure {
        pose: if show.is_idle() && duel.foe.tell.is_some() { "taunt" } else { "idle" },
        aura: (show.phase > 0).then(|| rgb(heat).alpha(0.6)),
        phase: if foe.rank == Rank::Guardian { show.phase } else { 0 },
        ..figure(Side::Rival)
    };
    let has_lost = show.clash.is_some_and(|(_, played)| played.outcome == Outcome::Loss);
    let traces = show.traces.iter().filter_map(|trace| Some((motion(&trace.beat)?, trace.age)));
    let ring = Ring {
        backdrop: backdrop(foe, sight.journey),
        feet: FEET,
        scale: 0.84,
        figures: [figure(Side::Player), rival],
        in_front: if has_lost { Side::Rival } else { Side::Player },
        fallen: show.fallen,
        beat: show.beat().and_then(|(beat, progress)| Some((motion(beat)?, progress))),
        traces: traces.collect(),
    };
    if foe.rank == Rank::Guardian && show.phase + 1 < foe.phases.len() {
        for layer in ["back", "front"] {
            let trappings = format!("fighters/{}/phase-{}-{layer}", foe.look(), show.phase + 1);
            ui.prepare_sprite(&trappings, ring.scale);
        }
    }
    ring.view(ui, |ui| {
        view_dog(ui, sight, ring.place(Side::Rival, 130.0, 0.0));
        view_change_of_phase(ui, sight, ring.place(Side::Rival, 0.0, 170.0));
    });
}

fn motion(beat: &Beat) -> Option<&crate::scenes::battle::Beat> {
    if let Beat::Motion(motion) = beat { Some(motion) } else { None }
}

fn view_dog(ui: &mut Ui<Thing>, sight: &Sight, target: Point) {
    let (show, Some(dog)) = (sight.show, sight.duel.dog) else { return };
    let leap = show.traces.iter().rfind(|trace| trace.beat == Beat::Leap).map(|trace| trace.age);
    let winces = show.events().any(|(event, source, age)| {
        let is_hurt = matches!(event, Event::Hurt { side: Side::Player, damage: 1.., .. });
        is_hurt && source == Some(Source::Card(Side::Rival)) && age < 0.7
    });
    let (pose, way, is_back) = match leap {
        Some(age) if age < LEAP_SECONDS + 0.1 => ("bite", span(age, 0.0, LEAP_SECONDS), false),
        Some(age) if age < LEAP_SECONDS + RETURN_SECONDS => {
            ("run", 1.0 - smooth(span(age - LEAP_SECONDS, 0.1, RETURN_SECONDS)), true)
        }
        _ if winces || show.fallen == Some(Side::Player) => ("hurt", 0.0, false),
        _ if dog.turns == 0 && show.fallen.is_none() => ("bark", 0.0, false),
        _ => ("happy", 0.0, false),
    };
    let way = if ui.viewing.reduced_motion { 0.0 } else { way };
    let height = if is_back { 0.0 } else { 70.0 * hump(0.7 * way) };
    figures::figure(ui, &format!("camp/dog-{pose}"), DOG.towards(target, way), 0.52)
        .mirror_if(is_back && way > 0.0)
        .shift(pt(0.0, -height));
    for pose in ["bite", "run", "hurt", "bark"] {
        ui.prepare_sprite(&format!("camp/dog-{pose}"), 0.52);
    }
}

fn view_change_of_phase(ui: &mut Ui<Thing>, sight: &Sight, centre: Point) {
    for (event, _, age) in sight.show.events() {
        if matches!(event, Event::Phase(_) | Event::Rose { side: Side::Rival, .. }) && age < 1.0 {
            ui.glow(Rect::centred(centre, 640.0, 640.0), WHITE.alpha(cubic_in(1.0 - age)));
            ui.sparks(centre, 320.0, rgb(0xffb040), age);
        }
    }
}
