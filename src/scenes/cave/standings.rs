//! Back at camp between two cycles: everyone on a pillar as high as their points.

use super::cast::{Cast, Pose};
use super::host;
use super::log::CaveLog;
use super::scenery::{caption, temple_gate};
use crate::i18n::say;
use crate::modes::cave::rules::History;
use crate::modes::cave::{Cave, View};
use crate::scenes::{Context, Next, Outcome, Pause, Scene, Session};
use crate::ui::ease::{cubic_out, lerp, span};
use crate::ui::theme::{DANGER, GEM, GOLD_LEAF, MUTED, SAFE, SHADOW, WELL, fade, rgb};
use crate::ui::{Button, Control, Fill, Key, Rect, SCREEN, Shape, Style, Tone, Ui, pt, rect};

const GROUND: f32 = 556.0;
const LOWEST: f32 = 94.0;
const HIGHEST: f32 = 210.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Onward,
    Log,
    Host,
}

pub struct CaveStandings {
    session: Session<Cave>,
    cast: Cast,
    game: History,
    /// The one that has just ended.
    cycle: u8,
    /// Seconds of animation so far.
    time: f32,
}

impl CaveStandings {
    pub fn new(session: Session<Cave>, cx: &mut Context) -> Self {
        cx.play("campfire");
        let View { setup, game, .. } = session.view(0);
        Self { session, cycle: game.table().cycle() - 1, cast: Cast::new(setup), game, time: 0.0 }
    }

    fn is_hidden(&self) -> bool {
        self.cast.setup.options.hide_banked
    }

    /// How the cycle went for a seat: a pose, and the words and colour of a tag.
    fn fortune(&self, seat: usize, cx: &Context) -> (Pose, String, Fill) {
        match self.game.banked_in(self.cycle, seat) {
            _ if self.game.caught_in(self.cycle, seat) => {
                (Pose::Dazed, say!(cx.texts, "cave-caught"), DANGER)
            }
            _ if self.game.first_cycle(seat) > self.cycle => {
                (Pose::Idle, say!(cx.texts, "cave-just-arrived"), SAFE)
            }
            _ if self.is_hidden() => (Pose::Idle, say!(cx.texts, "cave-at-camp"), SAFE),
            0 => (Pose::Idle, "+0".to_owned(), WELL.into()),
            gain => (Pose::Cheer, format!("+{gain}"), SAFE),
        }
    }

    fn view_pillar(&self, ui: &mut Ui<Action>, cx: &Context, seat: usize, x: f32) {
        let table = self.game.table();
        let risen = cubic_out(span(self.time, 0.2, 1.1));
        let (total, gain) =
            (table.banked(seat) as f32, self.game.banked_in(self.cycle, seat) as f32);
        let points = total - gain * (1.0 - risen);
        let best = (0..table.seats()).map(|other| table.banked(other)).max().unwrap_or(0).max(1);
        let share = if self.is_hidden() { 0.3 } else { points / best as f32 };
        let top = GROUND - lerp(LOWEST, HIGHEST, share).round();
        let shaft = rect(x - 58.0, top, 116.0, HIGHEST);
        let capital = rect(x - 66.0, top, 132.0, 18.0);
        ui.shapes([
            Shape::rect(shaft).fill(fade(0x5a4a86, 0x2c2148)).inked(),
            Shape::rect(shaft.part(94.0, 0.0, 22.0, HIGHEST)).fill(SHADOW.alpha(0.25)),
            Shape::fret(shaft.part(6.0, 104.0, 104.0, 18.0), rgb(0x8a76b8)),
            Shape::octagon(capital, 4.0).fill(self.cast.colour(seat)).inked(),
        ])
        .clip(Rect { h: GROUND, ..SCREEN });
        let (pose, tag, face) = self.fortune(seat, cx);
        self.cast.figure(ui, seat, pose, pt(x, top + 2.0), 0.7);
        let figure =
            if self.is_hidden() { "?".to_owned() } else { (points.round() as u32).to_string() };
        ui.text(figure, shaft.part(6.0, 22.0, 104.0, 34.0), Style::title(34.0).fill(GOLD_LEAF));
        ui.tag(&tag, pt(x, top + 72.0), face, Style::title(16.0));
        if !self.is_hidden() && table.place(seat) == 1 && total > 0.0 {
            ui.icon("crown", pt(x - 52.0, top - 2.0), 44.0).turn(-18.0).scale(risen);
        }
        let plate = rect(x - 77.0, GROUND, 154.0, 44.0);
        ui.shapes([Shape::octagon(plate, 7.0).fill(WELL).inked()]);
        ui.text(self.cast.name(seat), plate.part(3.0, 2.0, 148.0, 22.0), Style::body(18.0));
        self.cast.badge(ui, seat, plate.at(0.5, 1.0) - pt(20.0, 10.0), 22.0);
        let place = if self.is_hidden() {
            "?".to_owned()
        } else {
            say!(cx.texts, "cave-place", place = table.place(seat))
        };
        let colour = if table.place(seat) == 1 && !self.is_hidden() { GEM } else { MUTED };
        ui.text(place, plate.part(74.0, 25.0, 70.0, 17.0), Style::body(15.0).left().fill(colour));
    }
}

impl Scene for CaveStandings {
    type Action = Action;
    const NAME: &'static str = "CaveStandings";
    const GUARDED: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        temple_gate(ui);
        ui.wash(SCREEN, SHADOW.alpha(0.35));
        let id = if self.is_hidden() { "cave-cycle-over" } else { "cave-standings-after" };
        ui.heading(&say!(cx.texts, id, cycle = self.cycle));
        let order =
            if self.is_hidden() { (0..self.cast.seats()).collect() } else { self.game.ranking() };
        let pitch = (1264.0 / order.len() as f32).min(210.0).floor();
        for (index, &seat) in order.iter().enumerate() {
            self.view_pillar(
                ui,
                cx,
                seat,
                640.0 + pitch * (index as f32 - (order.len() - 1) as f32 / 2.0),
            );
        }
        if let Some(round) = self.game.rounds().last() {
            let narrator = self.cast.narrator(&cx.texts);
            caption(ui, &narrator.choices(round).unwrap_or_else(|| narrator.card(round)), 124.0);
        }
        ui.for_player(|ui| {
            let onward =
                Button::new(Tone::Gold, say!(cx.texts, "cave-next-cycle", cycle = self.cycle + 1));
            ui.button(
                Control::new(Action::Onward, rect(440.0, 620.0, 400.0, 56.0)),
                onward.icon("torch"),
            );
            if self.cast.setup.options.log {
                let log = Button::new(Tone::Plum, say!(cx.texts, "cave-log")).icon("book");
                ui.button(
                    Control::new(Action::Log, rect(220.0, 626.0, 190.0, 46.0)).key(Key::Tab),
                    log,
                );
            }
            let host = Control::new(Action::Host, rect(870.0, 626.0, 220.0, 46.0)).key(Pause::HOST);
            ui.button(host, Button::new(Tone::Plum, say!(cx.texts, "host")).icon("crown"));
            ui.game_prompts(pt(1256.0, 696.0));
        });
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Onward => Next::Pop(Outcome::Closed),
            Action::Host => host::open(&self.session),
            Action::Log => Next::push(CaveLog::new(&self.cast, &self.game, cx)),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.time += cx.step();
        Next::Stay
    }

    fn onward(&self) -> Option<Action> {
        Some(Action::Onward)
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        host::pause(&self.session)
    }

    fn resume(&mut self, _outcome: Outcome, _cx: &mut Context) -> Next {
        let View { setup, game, ending, .. } = self.session.view(0);
        (self.cast, self.game) = (Cast::new(setup), game);
        if ending { Next::Pop(Outcome::Closed) } else { Next::Stay }
    }
}
