//! A plate for each explorer: who they are, where they are, and what they have.

use super::choosing::{CHOICES, PAD_BUTTONS};
use super::script::Beat;
use super::{Action, Canvas, View};
use crate::i18n::say;
use crate::modes::cave::words::temperament_name;
use crate::ui::ease::{hump, span};
use crate::ui::theme::{CREAM, DANGER, GEM, GOLD, MUTED, PANEL, SAFE, WARNING, fade};
use crate::ui::{Colour, Control, Device, Point, Rect, Shape, Style, pt, rect};

const PITCH: f32 = 312.0;

impl View<'_> {
    /// Over four explorers take two rows of lower plates.
    fn is_compact(&self) -> bool {
        self.cast.seats() > 4
    }

    fn plate_area(&self, seat: usize) -> Rect {
        let seats = self.cast.seats();
        let columns = if self.is_compact() { seats.div_ceil(2) } else { seats };
        let (row, column) = (seat / columns, seat % columns);
        let in_row = columns.min(seats - row * columns);
        let x = 648.0 + PITCH * (column as f32 - in_row as f32 / 2.0);
        if self.is_compact() {
            rect(x, 8.0 + 70.0 * row as f32, 296.0, 62.0)
        } else {
            rect(x, 14.0, 296.0, 86.0)
        }
    }

    /// The wells of the carried and the banked treasure.
    fn wells(&self, seat: usize) -> [Rect; 2] {
        let area = self.plate_area(seat);
        let row = if self.is_compact() {
            area.part(68.0, 31.0, 152.0, 25.0)
        } else {
            area.part(92.0, 38.0, 196.0, 41.0)
        };
        [0, 1].map(|index| row.column(index, 2, 5.0))
    }

    /// Where gems land: in the bag, and in the chest.
    pub(super) fn purses(&self, seat: usize) -> [Point; 2] {
        self.wells(seat).map(|well| well.at(0.0, 0.5) + pt(16.0, 0.0))
    }

    pub(super) fn plates(&self, ui: &mut Canvas) {
        (0..self.cast.seats()).for_each(|seat| self.plate(ui, seat));
    }

    fn plate(&self, ui: &mut Canvas, seat: usize) {
        let (area, compact) = (self.plate_area(seat), self.is_compact());
        let inside = self.moment.inside().contains(seat);
        if self.chooser.turn() == Some(seat) && self.chooser.is_secret() {
            ui.focus_ring(area.inset(2.0, 2.0));
        }
        ui.panel_with(
            area,
            self.cast.colour(seat),
            if inside { PANEL } else { fade(0x1f1533, 0x170e28) },
        );
        let size = if compact { 54.0 } else { 78.0 };
        let face = area.at(0.0, 0.5) + pt(size / 2.0 + 2.0, 0.0);
        self.cast.portrait(ui, seat, self.pose(seat), face, size);
        if self.cast.setup.explorers[seat].computer.is_some() && self.cast.annalyn.is_none() {
            ui.icon("robot", face + pt(-size, size) * 0.36, 24.0);
        }
        let has_keys = inside && self.chooser.has_pairs() && self.chooser.is_open();
        let number = self.chooser.number(seat).filter(|_| has_keys);
        let (icon, word, colour) = self.status(seat);
        let name = if compact {
            area.part(68.0, 6.0, 156.0, 24.0)
        } else {
            area.part(94.0, 8.0, 164.0, 28.0)
        };
        let style = Style::title(if compact { 20.0 } else { 24.0 }).left().fill(if inside {
            CREAM
        } else {
            MUTED
        });
        ui.text(self.cast.name(seat), name, style);
        if compact && number.is_some() {
            if self.chooser.ready_for(seat).is_some() {
                ui.icon("check", face, 46.0);
            }
        } else if compact {
            ui.icon(icon, area.at(1.0, 0.5) - pt(38.0, 0.0), 40.0);
        } else {
            ui.icon(icon, area.at(1.0, 0.0) + pt(-24.0, 21.0), 26.0);
            let (taken, small) =
                (ui.sized(style).width(self.cast.name(seat)) + 8.0, Style::body(15.0));
            if taken + small.width(&word) <= name.w {
                ui.text(
                    word,
                    name.part(taken, 3.0, name.w - taken, 22.0),
                    small.right().fill(colour),
                );
            }
        }
        self.treasure(ui, seat);
        if let Some(number) = number {
            self.own_keys(ui, seat, number);
        }
    }

    fn status(&self, seat: usize) -> (&'static str, String, Colour) {
        let moment = &self.moment;
        let is_out = !moment.inside().contains(seat);
        let (icon, id, colour) = match moment.beat {
            _ if is_out && self.cast.is_in_ruin() => ("door", "journey-ruin-outside", GEM),
            _ if is_out => ("tent", "cave-at-camp", GEM),
            Beat::Collapse => ("skull", "cave-caught", WARNING),
            _ if self.chooser.ready_for(seat).is_some() => ("check", "cave-ready", GEM),
            _ => match self.cast.setup.explorers[seat].computer {
                Some(computer) if self.cast.annalyn.is_none() => {
                    return ("torch", temperament_name(&self.cx.texts, computer.temperament), GOLD);
                }
                _ => ("torch", "cave-exploring", GOLD),
            },
        };
        (icon, say!(self.cx.texts, id), colour)
    }

    fn treasure(&self, ui: &mut Canvas, seat: usize) {
        let (moment, hidden) = (&self.moment, self.cast.setup.options.hide_banked);
        let carried = moment.carried(seat);
        let banked = if hidden { "?".to_owned() } else { moment.banked(seat).to_string() };
        let entries = [
            ("bag", "cave-carried", carried.to_string(), if carried > 0 { GEM } else { MUTED }),
            ("chest", "cave-banked", banked, GOLD),
        ];
        let purses = self.wells(seat).into_iter().zip(self.purses(seat));
        for ((well, purse), (icon, id, amount, colour)) in purses.zip(entries) {
            ui.well(well);
            ui.icon(icon, purse, well.h.min(28.0));
            let words = well.part(33.0, 0.0, well.w - 35.0, well.h);
            let figure = words.part(0.0, well.h - 24.0, words.w, 22.0);
            ui.text(amount, figure, Style::title(21.0).left().fill(colour));
            if !self.is_compact() {
                let label = Style::body(14.0).left().fill(MUTED);
                ui.text(say!(self.cx.texts, id), words.part(0.0, 2.0, words.w, 15.0), label);
            }
        }
    }

    /// Both keys nod at a press of either.
    fn own_keys(&self, ui: &mut Canvas, seat: usize, number: usize) {
        let (area, cx) = (self.plate_area(seat), self.cx);
        let plugged = cx.pads.get(number) == Some(&true);
        let on_pad = plugged && self.chooser.device(seat).unwrap_or(cx.device) == Device::Pad;
        let nod = self.chooser.ready_for(seat).map_or(0.0, |age| hump(span(age, 0.0, 0.18)));
        for (side, (icon, face)) in [("torch", DANGER), ("tent", SAFE)].into_iter().enumerate() {
            let place = match self.is_compact() {
                true => area.part(228.0, 1.0, 66.0, 60.0).row(side, 2, 2.0),
                false => area.part(124.0, 84.0, 144.0, 32.0).column(side, 2, 8.0),
            };
            ui.control(Control::new(Action(seat, CHOICES[side]), place).secret());
            ui.group(place.centre(), |ui| {
                ui.shapes([Shape::octagon(place, 6.0).fill(face).inked()]);
                ui.icon(icon, place.at(0.0, 0.5) + pt(17.0, 0.0), 26.0);
                let centre = place.at(1.0, 0.5) - pt(18.0, 0.0);
                match on_pad {
                    true => ui.pad_cap(PAD_BUTTONS[side], centre),
                    false => ui
                        .key_cap(&cx.keymap.label(cx.keymap.pair(number)[side], &cx.texts), centre),
                }
                .scale(0.86);
            })
            .shift(pt(0.0, 3.0 * nod));
        }
    }
}
