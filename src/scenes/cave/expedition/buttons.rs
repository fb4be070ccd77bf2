//! Go on or leave, and who is being asked.

use super::choosing::{CHOICES, HAND_OVER_SECONDS, PAD_BUTTONS};
use super::{Action, Canvas, View};
use crate::i18n::say;
use crate::scenes::cave::cast::Pose;
use crate::ui::ease::{back_out, span};
use crate::ui::theme::{GOLD, PANEL, WARNING, WELL};
use crate::ui::{Button, Control, Key, REST, Rect, Shape, Style, Tone, pt, rect};

const ROW: Rect = rect(280.0, 610.0, 654.0, 66.0);

impl View<'_> {
    pub(super) fn buttons(&self, ui: &mut Canvas) {
        let (moment, texts, chooser) = (&self.moment, &self.cx.texts, self.chooser);
        let (haul, path) = (moment.haul(), moment.path());
        let least = haul + path / moment.table().inside().len().max(1) as u32;
        let most = haul + path + moment.lost().1;
        let banks = match moment.table().inside().len() {
            2.. if most > least => {
                let id =
                    if self.cast.is_in_ruin() { "journey-ruin-range" } else { "cave-leave-range" };
                say!(texts, id, least = least, most = most)
            }
            _ if self.cast.is_in_ruin() => say!(texts, "journey-ruin-bank", gems = most),
            _ => say!(texts, "cave-leave-detail", points = most),
        };
        let risks = match self.staging.collapse_damage {
            0 => say!(texts, "cave-go-on-detail", gems = haul),
            hp if self.staging.curses => say!(texts, "journey-ruin-risk", gems = haul, hp = hp),
            hp => say!(texts, "adventure-ruin-risk", gems = haul, hp = hp),
        };
        let [risks, banks] = match chooser.is_open() {
            true => [risks, banks],
            false if self.cast.is_in_ruin() => {
                [say!(texts, "journey-ruin-on-idle"), say!(texts, "journey-ruin-out-idle")]
            }
            false => [say!(texts, "cave-go-on-idle"), say!(texts, "cave-leave-idle")],
        };
        let buttons = [
            Button::new(Tone::Red, say!(texts, "cave-go-on")).icon("torch").detail(risks),
            Button::new(Tone::Teal, say!(texts, "cave-leave")).icon("tent").detail(banks),
        ];
        let registered = ui.controls.len();
        ui.group(ROW.centre(), |ui| {
            for (side, button) in buttons.into_iter().enumerate() {
                let action = Action(chooser.first_waiting().unwrap_or(0), CHOICES[side]);
                let mut control =
                    Control::new(action, ROW.column(side, 2, 16.0)).silent().unfocusable();
                if chooser.turn().is_some() {
                    control = control.numbered(side).pad(PAD_BUTTONS[side]);
                }
                let open = chooser.turn().is_some() && !chooser.is_secret();
                ui.button(if open { control } else { control.secret() }, button);
            }
        })
        .alpha(if chooser.first_waiting().is_some() { 1.0 } else { 0.3 });
        if chooser.first_waiting().is_none() {
            ui.controls.truncate(registered);
        }
        if chooser.is_open() {
            self.call(ui);
            self.countdown(ui);
        }
        self.hand_over(ui);
    }

    fn call(&self, ui: &mut Canvas) {
        let (texts, chooser) = (&self.cx.texts, self.chooser);
        let text = match chooser.turn() {
            Some(seat) if chooser.is_secret() => {
                say!(texts, "cave-turn-secret", name = self.cast.name(seat))
            }
            Some(seat) => say!(texts, "cave-turn", name = self.cast.name(seat)),
            None => {
                let (count, first) = (chooser.waiting().len(), chooser.first_waiting());
                let id = if first.is_some() { "cave-turn-all" } else { "cave-turn-phones" };
                say!(texts, id, count = count, name = self.cast.name(first.unwrap_or(0)))
            }
        };
        let style = Style::body(18.0);
        let words = Rect::centred(
            pt(ROW.centre().x + 54.0, 701.0),
            (ui.sized(style).width(&text).ceil() + 2.0).min(560.0),
            26.0,
        );
        let trim = chooser.turn().map_or(GOLD, |seat| self.cast.colour(seat));
        ui.shapes([Shape::octagon(words.part(-40.0, -1.0, words.w + 54.0, 28.0), 8.0)
            .fill(WELL)
            .stroke(trim, 4.0)]);
        let mark = words.at(0.0, 0.5) - pt(20.0, 0.0);
        match chooser.turn() {
            Some(seat) => self.cast.badge(ui, seat, mark, 28.0),
            None => ui.icon("people", mark, 28.0),
        };
        ui.text(text, words, style);
    }

    fn countdown(&self, ui: &mut Canvas) {
        let Some(seconds) = self.chooser.seconds_left() else { return };
        let (area, colour) =
            (rect(1110.0, 356.0, 130.0, 60.0), if seconds > 3 { GOLD } else { WARNING });
        let [glass, figure] = area.inset(12.0, 6.0).across([44.0, REST], 0.0);
        ui.panel_with(area, colour, PANEL);
        ui.icon("hourglass", glass.centre(), 44.0);
        ui.text(seconds.to_string(), figure, Style::title(38.0).fill(colour));
    }

    fn hand_over(&self, ui: &mut Canvas) {
        if self.chooser.last_chooser().is_some() {
            let take_back = (Key::Backspace, say!(self.cx.texts, "host-take-back"));
            ui.prompts(&[take_back], pt(1240.0, 204.0), 1.0);
        }
        let (Some(age), Some(seat)) = (self.chooser.handed_over(), self.chooser.turn()) else {
            return;
        };
        let area = rect(790.0, 226.0, 440.0, 110.0);
        let slide =
            if ui.viewing.reduced_motion { 0.0 } else { 1.0 - back_out(span(age, 0.0, 0.22)) };
        ui.group(area.centre(), |ui| {
            ui.panel_with(area, self.cast.colour(seat), PANEL);
            self.cast.portrait(ui, seat, Pose::Idle, area.at(0.0, 0.5) + pt(62.0, 0.0), 78.0);
            let line = Style::body(20.0).left().floating();
            ui.text(say!(self.cx.texts, "cave-pass-to"), area.part(124.0, 16.0, 300.0, 28.0), line);
            let name = Style::title(38.0).left().fill(GOLD).floating();
            ui.text(self.cast.name(seat), area.part(124.0, 48.0, 300.0, 44.0), name);
        })
        .shift(pt(120.0 * slide, 0.0))
        .alpha(1.0 - span(age, HAND_OVER_SECONDS - 0.2, HAND_OVER_SECONDS));
    }
}
