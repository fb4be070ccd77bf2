//! What can be changed about a table, at its set-up or by the host.

use crate::i18n::say;
use crate::modes::cave::rules::{Rules, Scoring};
use crate::modes::cave::setup::{Choosing, Setup};
use crate::modes::cave::words::scoring_name;
use crate::ui::control::State;
use crate::ui::{Control, Rect, Ui};

const TIMERS: [u8; 5] = [0, 10, 20, 30, 60];

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Preset(Rules),
    Cycles,
    Hazards,
    LostTreasure,
    Scoring,
    Choosing,
    Timer,
    Odds,
    HideBanked,
    Log,
}

impl Setting {
    pub fn apply(self, Setup { rules, options, .. }: &mut Setup, forward: bool) {
        match (self, &mut *rules) {
            (Self::Preset(preset), _) => *rules = preset,
            (Self::Cycles, Rules::Endless(advanced)) => advanced.five_cycles ^= true,
            (Self::Hazards, Rules::Endless(advanced)) => advanced.five_hazards ^= true,
            (Self::LostTreasure, Rules::Endless(advanced)) => advanced.lost_treasure ^= true,
            (Self::Scoring, Rules::BoardGame(scoring @ Scoring::Classic)) => {
                *scoring = Scoring::Printed
            }
            (Self::Scoring, Rules::BoardGame(scoring)) => *scoring = Scoring::Classic,
            (Self::Cycles | Self::Hazards | Self::LostTreasure | Self::Scoring, _) => {}
            (Self::Choosing, _) if options.choosing == Choosing::InTurn => {
                options.choosing = Choosing::AllAtOnce
            }
            (Self::Choosing, _) => options.choosing = Choosing::InTurn,
            (Self::Timer, _) => options.timer = neighbour(&TIMERS, options.timer, forward),
            (Self::Odds, _) => options.show_odds ^= true,
            (Self::HideBanked, _) => options.hide_banked ^= true,
            (Self::Log, _) => options.log ^= true,
        }
    }

    /// The control of `Choosing`, `Timer` or `Scoring`.
    pub fn stepper<A: Copy + PartialEq>(
        self,
        ui: &mut Ui<A>,
        setup: &Setup,
        area: Rect,
        change: fn(Self, bool) -> A,
    ) -> State {
        let (texts, options) = (ui.viewing.texts, setup.options);
        let (label, value) = match (self, setup.rules) {
            (Self::Timer, _) => {
                ("cave-timer", say!(texts, "cave-seconds", seconds = options.timer))
            }
            (Self::Scoring, Rules::BoardGame(it)) => ("cave-scoring", scoring_name(texts, it)),
            _ => {
                ("cave-choosing", say!(texts, format!("cave-help-{}-title", options.choosing.id())))
            }
        };
        let [back, on] = [false, true].map(|forward| change(self, forward));
        ui.stepper(Control::new(on, area).adjust(back, on), &say!(texts, label), &value)
    }
}

pub fn neighbour<T: Copy + PartialEq>(all: &[T], present: T, forward: bool) -> T {
    let index = all.iter().position(|item| *item == present).unwrap_or(0);
    all[(index + if forward { 1 } else { all.len() - 1 }) % all.len()]
}
