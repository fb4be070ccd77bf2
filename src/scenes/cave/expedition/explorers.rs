//! The party in the corridor, and the cards over their heads.

use super::script::Beat;
use super::{Canvas, View};
use crate::i18n::say;
use crate::modes::cave::rules::{Effect, Seats};
use crate::scenes::cave::cast::Pose;
use crate::ui::ease::{back_out, cubic_out, hump, pop, smooth, span, wave};
use crate::ui::theme::GOLD;
use crate::ui::{Point, Pointing, Rect, Shape, Style, pt};

const DOG: Point = pt(770.0, 418.0);
/// The size of a choice that is still face down, as a share of a revealed one's.
const FACE_DOWN: f32 = 0.6;

impl View<'_> {
    fn figure_scale(&self) -> f32 {
        if self.cast.seats() > 4 { 0.76 } else { 0.92 }
    }

    /// The party stands in the order of its plates, closed up towards the doorway.
    fn place_among(&self, party: Seats, seat: usize) -> Point {
        let front = if self.staging.dog { 620.0 } else { 690.0 };
        let pitch = ((front - 80.0) / (party.len().max(2) - 1) as f32).min(170.0);
        let ahead = party.iter().filter(|&other| other > seat).count();
        let back_row = self.cast.seats() > 4 && seat.is_multiple_of(2);
        pt(front - pitch * ahead as f32, if back_row { 404.0 } else { 418.0 })
    }

    pub(super) fn place(&self, seat: usize) -> Point {
        self.place_among(self.moment.table().inside(), seat)
    }

    fn leaves(&self, seat: usize) -> bool {
        self.moment.departure().leavers.contains(seat)
    }

    pub(super) fn pose(&self, seat: usize) -> Pose {
        let moment = &self.moment;
        let progress = moment.progress;
        match (moment.beat, moment.round.effect) {
            _ if !moment.table().inside().contains(seat) => Pose::Idle,
            (Beat::Collapse, _) if progress > 0.45 => Pose::Dazed,
            (Beat::Collapse, _) | (Beat::Strike, Effect::Collapsed { .. }) => Pose::Scared,
            _ if progress >= 1.0 => Pose::Idle,
            (Beat::Enter, _) if progress < 0.8 => Pose::Walk((progress * 11.0) as usize + seat),
            (Beat::Deeper, _) => Pose::Walk((progress * 6.0) as usize + seat),
            (Beat::Strike, Effect::Warned(_)) => Pose::Scared,
            (Beat::Strike, Effect::Shared { each: 1.., .. }) if progress > 0.4 => Pose::Cheer,
            (Beat::Strike, _) => Pose::Awe,
            (Beat::Leave, _) if self.leaves(seat) && progress < 0.3 => Pose::Cheer,
            (Beat::Leave, _) if self.leaves(seat) => Pose::Walk((progress * 12.0) as usize),
            _ => Pose::Idle,
        }
    }

    /// How far a figure is from its place.
    fn stride(&self, seat: usize) -> Point {
        let (moment, place) = (&self.moment, self.place(seat));
        let progress = moment.progress;
        match moment.beat {
            Beat::Enter => pt(-800.0 * (1.0 - span(progress, 0.0, 0.8)).powf(1.4), 0.0),
            Beat::Deeper => {
                let party = moment.earlier.last().map_or(Seats::NONE, |round| round.table.inside());
                (self.place_among(party, seat) - place) * (1.0 - smooth(progress))
                    + pt(36.0 * hump(progress), 0.0)
            }
            Beat::Strike if moment.striking().is_some() => {
                pt(-24.0 * hump(progress), -20.0 * hump(span(progress, 0.0, 0.25)))
            }
            Beat::Strike => pt(0.0, -16.0 * hump(span(progress, 0.4, 0.9))),
            Beat::Leave if self.leaves(seat) => {
                let hop = -22.0 * hump(span(progress, 0.0, 0.3));
                pt(-(place.x + 130.0) * span(progress, 0.3, 1.0).powf(1.3), hop)
            }
            _ => Point::default(),
        }
    }

    pub(super) fn explorers(&self, ui: &mut Canvas) {
        let scale = self.figure_scale();
        let mut seats: Vec<_> = self.moment.table().inside().iter().collect();
        seats.sort_by_key(|&seat| {
            (self.moment.beat == Beat::Leave && self.leaves(seat), self.place(seat).y as u32)
        });
        for seat in seats {
            let (place, stride, pose) = (self.place(seat), self.stride(seat), self.pose(seat));
            if self.chooser.turn() == Some(seat) && self.chooser.is_secret() {
                ui.glow(
                    Rect::centred(place - pt(0.0, 110.0 * scale), 260.0, 340.0),
                    GOLD.alpha(0.45),
                );
            }
            ui.shadow(place + pt(stride.x, -2.0), 130.0 * scale);
            let turned = self.moment.beat == Beat::Leave && matches!(pose, Pose::Walk(_));
            self.cast.figure(ui, seat, pose, place + stride, scale).mirror_if(turned);
            self.cast.prepare(ui, seat, scale);
            if self.staging.dog && self.cast.annalyn.unwrap_or(0) == seat {
                dog(
                    ui,
                    pose,
                    pt(
                        stride.x
                            * if turned {
                                1.0 + (DOG.x - place.x) / (place.x + 130.0)
                            } else {
                                1.0
                            },
                        0.0,
                    ),
                    turned,
                );
            }
        }
    }

    pub(super) fn omen(&self, ui: &mut Canvas, omen: &str) {
        ui.speech(omen, pt(DOG.x + 24.0, 290.0), Pointing::Down, 230.0);
    }

    /// Face down for whoever is ready; all turn together.
    pub(super) fn choice_cards(&self, ui: &mut Canvas) {
        let y = if self.cast.seats() > 4 { 196.0 } else { 166.0 };
        for seat in self.moment.table().inside().iter() {
            let area = Rect::centred(pt(self.place(seat).x, y), 78.0, 96.0);
            if self.moment.beat >= Beat::Hush {
                self.revealed_card(ui, seat, area);
            } else if self.chooser.waiting().contains(seat) {
                self.thinking(ui, seat, area.centre());
            } else if self.chooser.is_open() {
                let age = self.chooser.ready_for(seat).unwrap_or(1.0);
                ui.card("back", area, "").scale(FACE_DOWN * pop(span(age, 0.0, 0.2)));
            }
        }
    }

    fn thinking(&self, ui: &mut Canvas, seat: usize, centre: Point) {
        let is_asked = self.chooser.turn().is_none_or(|turn| turn == seat);
        if is_asked {
            let bob = pt(0.0, (4.0 * wave(ui.clock, 1.1)).round());
            let pin = Shape::polygon(
                [(-19.0, -22.0), (19.0, -22.0), (19.0, 12.0), (0.0, 28.0), (-19.0, 12.0)]
                    .map(|(x, y)| centre + pt(x, y)),
            );
            ui.group(centre, |ui| {
                ui.shapes([pin.fill(self.cast.colour(seat)).inked()]);
                ui.text("?", Rect::centred(centre - pt(0.0, 2.0), 30.0, 30.0), Style::title(28.0));
            })
            .shift(bob);
        }
    }

    fn revealed_card(&self, ui: &mut Canvas, seat: usize, area: Rect) {
        let moment = &self.moment;
        let (hush, flip) = (moment.through(Beat::Hush), moment.through(Beat::Flip));
        let (sprite, id) =
            if self.leaves(seat) { ("leave", "cave-leave") } else { ("go-on", "cave-go-on") };
        let tremble = if ui.viewing.reduced_motion || hush >= 1.0 {
            0.0
        } else {
            7.0 * hush * wave(hush + 0.03 * seat as f32, 0.11)
        };
        let fading = match moment.beat {
            Beat::Leave => span(moment.progress, 0.2, 0.4),
            _ if moment.departure().leavers.is_empty() => span(flip, 0.88, 1.0),
            _ => 0.0,
        };
        let label = say!(self.cx.texts, id);
        let lift = if self.leaves(seat) { 0.12 * back_out(span(flip, 0.3, 0.5)) } else { 0.0 };
        ui.flip(area.centre(), span(flip, 0.0, 0.3), |ui, up| {
            if up {
                ui.card(sprite, area, &label)
            } else {
                ui.card("back", area, "")
            };
        })
        .scale(FACE_DOWN + (1.0 - FACE_DOWN) * cubic_out(hush) + lift)
        .turn(tremble)
        .alpha(1.0 - fading);
    }
}

fn dog(ui: &mut Canvas, pose: Pose, stride: Point, turned: bool) {
    let sprite = match pose {
        Pose::Walk(_) => "run",
        Pose::Scared => "bark",
        Pose::Dazed => "hide",
        Pose::Idle | Pose::Awe | Pose::Cheer => "happy",
    };
    ui.shadow(DOG + stride, 100.0);
    ui.sprite(&format!("camp/dog-{sprite}"), DOG + stride + pt(0.0, 6.0), 0.55).mirror_if(turned);
}
