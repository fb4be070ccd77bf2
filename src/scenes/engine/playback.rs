//! Pause, step and speed for a replay of any mode.

use super::scene::ShowAfter;
use super::{Context, Next, Scene};
use crate::i18n::say;
use crate::scenes::Topic;
use crate::ui::theme::GOLD;
use crate::ui::{Button, Control, Key, Style, Tone, Ui, pt, rect};

const SPEEDS: [u8; 3] = [1, 2, 4];
/// Time to take in one move before the next.
const REST_SECONDS: f32 = 0.7;

#[derive(Default)]
pub struct Playback {
    pub ended: bool,
    /// The moves played, of `length`.
    pub at: usize,
    length: usize,
    show_after: Option<ShowAfter>,
    paused: bool,
    speed: usize,
    steps_asked: u32,
    rested: f32,
}

impl Playback {
    pub fn new(length: usize, show_after: ShowAfter) -> Self {
        Self { length, show_after: Some(show_after), ..Self::default() }
    }

    pub fn seek(&mut self, moves: usize) -> Option<ShowAfter> {
        (self.at, self.ended, self.rested) = (moves.min(self.length), false, 0.0);
        self.show_after.clone()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed].into()
    }

    pub fn take_move(&mut self, seconds: f32) -> bool {
        self.rested += seconds;
        let due = self.steps_asked > 0 || !self.paused && self.rested >= REST_SECONDS;
        if due {
            (self.steps_asked, self.rested) = (self.steps_asked.saturating_sub(1), 0.0);
        }
        due
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pause,
    Step,
    Speed,
}

/// The bar of controls over a replay.
pub struct Transport;

impl Scene for Transport {
    type Action = Action;
    const NAME: &'static str = "Transport";
    const OVER_REPLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let Some(playback) = &cx.playback else { return };
        let texts = &cx.texts;
        ui.panel(rect(-20.0, 660.0, 1320.0, 90.0));
        let state = say!(texts, if playback.ended { "replay-ended" } else { "replay" });
        ui.text(state, rect(24.0, 676.0, 240.0, 30.0), Style::title(22.0).fill(GOLD).left());
        let (icon, verb) =
            if playback.paused { ("play", "replay-play") } else { ("pause", "pause") };
        let buttons = [
            (Action::Pause, icon, say!(texts, verb)),
            (Action::Step, "step", say!(texts, "replay-step")),
            (Action::Speed, "fast", say!(texts, "replay-speed", times = SPEEDS[playback.speed])),
        ];
        for (index, (action, icon, label)) in buttons.into_iter().enumerate() {
            let area = rect(290.0, 668.0, 700.0, 40.0).column(index, 3, 18.0);
            let button = Button::new(Tone::Plum, label).icon(icon);
            ui.button(Control::new(action, area).numbered(index), button);
        }
        let prompts = [(Key::HELP, say!(texts, "help")), (Key::Back, say!(texts, "back"))];
        ui.prompts(&prompts, pt(1262.0, 692.0), 1.0);
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if let Some(playback) = &mut cx.playback {
            match action {
                Action::Pause => (playback.paused, playback.steps_asked) = (!playback.paused, 0),
                Action::Step => (playback.paused, playback.steps_asked) = (true, 1),
                Action::Speed => playback.speed = (playback.speed + 1) % SPEEDS.len(),
            }
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let topics = [("pause", "pause"), ("step", "step"), ("fast", "speed")];
        let topic =
            |(icon, id)| Topic::new(cx, format!("icons/{icon}"), &format!("help-replay-{id}"));
        topics.map(topic).into()
    }
}
