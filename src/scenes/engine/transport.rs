//! The bar of controls over a replay of any mode.

use super::Topic;
use super::playback::{Playback, SPEEDS};
use super::{Context, Next, Scene};
use crate::i18n::say;
use crate::ui::theme::{CREAM, GOLD, GOLD_LEAF, WELL};
use crate::ui::{Control, Input, Key, REST, Rect, Shape, Style, Ui, pt, rect};

const TRACK: Rect = rect(24.0, 657.0, 1232.0, 10.0);
/// Back and Forward each cover this part of the game.
const LEAPS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pause,
    Step,
    Speed,
    Back,
    Forward,
    /// The progress bar.
    Track,
    OneBack,
    OneOn,
}

pub struct Transport;

/// The bar is thin, so clicks near it count.
fn reach() -> Rect {
    TRACK.inset(-8.0, -6.0)
}

fn view_track(ui: &mut Ui<Action>, playback: &Playback) {
    let track = Control::new(Action::Track, reach()).adjust(Action::OneBack, Action::OneOn);
    let state = ui.control(track.silent().default_if(true));
    let done = (TRACK.w * playback.at as f32 / playback.length.max(1) as f32).round();
    ui.shapes([Shape::octagon(TRACK, 3.0).fill(WELL).inked()]);
    ui.shapes([Shape::octagon(TRACK, 3.0).fill(GOLD_LEAF)]).clip(Rect { w: done, ..TRACK });
    let knob = Shape::octagon(Rect::centred(TRACK.at(0.0, 0.5), 18.0, 18.0), 5.0);
    ui.shapes([knob.fill(if state.focused { CREAM } else { GOLD }).inked()]).shift(pt(done, 0.0));
}

impl Scene for Transport {
    type Action = Action;
    const NAME: &'static str = "Transport";
    const OVER_REPLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let Some(playback) = &cx.playback else { return };
        let texts = &cx.texts;
        ui.panel(rect(-20.0, 660.0, 1320.0, 90.0));
        let [place, row, _] = rect(24.0, 676.0, 1232.0, 38.0).across([170.0, REST, 210.0], 10.0);
        let state = match playback.ended {
            true => say!(texts, "replay-ended"),
            false => say!(texts, "replay-place", at = playback.at, length = playback.length),
        };
        ui.text(state, place.inset(0.0, 4.0), Style::title(19.0).fill(GOLD).left());
        let buttons = [
            (Action::Pause, say!(texts, if playback.paused { "replay-play" } else { "pause" })),
            (Action::Step, say!(texts, "replay-step")),
            (Action::Speed, say!(texts, "replay-speed", times = SPEEDS[playback.speed])),
            (Action::Back, say!(texts, "replay-back")),
            (Action::Forward, say!(texts, "replay-forward")),
        ];
        for (index, (action, label)) in buttons.into_iter().enumerate() {
            let control = Control::new(action, row.column(index, 5, 10.0)).numbered(index);
            let (room, _) = ui.slot(control);
            ui.text(label, room, Style::title(17.0));
        }
        view_track(ui, playback);
        let prompts = [(Key::HELP, say!(texts, "help")), (Key::Back, say!(texts, "back"))];
        ui.prompts(&prompts, pt(1266.0, 695.0), 1.0);
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        match (input, input.key()) {
            (Input::Click(point), _) if reach().contains(*point) => {
                let share = ((point.x - TRACK.x) / TRACK.w).clamp(0.0, 1.0);
                Some(Next::Seek((share * cx.playback.as_ref()?.length as f32).round() as usize))
            }
            (_, Some(Key::PageUp)) => Some(self.act(Action::Back, cx)),
            (_, Some(Key::PageDown)) => Some(self.act(Action::Forward, cx)),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let Some(playback) = &mut cx.playback else { return Next::Stay };
        let (at, leap) = (playback.at, playback.length.div_ceil(LEAPS));
        match action {
            Action::Pause | Action::Track => {
                (playback.paused, playback.steps_asked) = (!playback.paused, 0);
            }
            Action::Step => (playback.paused, playback.steps_asked) = (true, 1),
            Action::Speed => playback.speed = (playback.speed + 1) % SPEEDS.len(),
            Action::Back => return Next::Seek(at.saturating_sub(leap)),
            Action::Forward => return Next::Seek(at + leap),
            Action::OneBack => return Next::Seek(at.saturating_sub(1)),
            Action::OneOn => return Next::Seek(at + 1),
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let topics = [("pause", "pause"), ("step", "step"), ("fast", "speed"), ("back", "seek")];
        let topic =
            |(icon, id)| Topic::new(cx, format!("icons/{icon}"), &format!("help-replay-{id}"));
        topics.map(topic).into()
    }
}
