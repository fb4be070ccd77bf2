//! The panel of rules, helps and variants.

use super::Action;
use crate::i18n::say;
use crate::modes::cave::rules::{Rules, Scoring};
use crate::modes::cave::setup::{Choosing, Setup};
use crate::modes::cave::words::{rules_name, scoring_name};
use crate::scenes::Context;
use crate::ui::theme::{GOLD, MUTED};
use crate::ui::{Control, Rect, Style, Ui};

const PRESETS: [Rules; 3] = [Rules::BASIC, Rules::FULL, Rules::BoardGame(Scoring::Classic)];

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Preset(Rules),
    Cycles,
    Hazards,
    LostTreasure,
    Scoring,
    Choosing,
    Odds,
    HideBanked,
    Log,
}

impl Setting {
    pub fn apply(self, Setup { rules, options, .. }: &mut Setup) {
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
            (Self::Odds, _) => options.show_odds ^= true,
            (Self::HideBanked, _) => options.hide_banked ^= true,
            (Self::Log, _) => options.log ^= true,
        }
    }
}

/// Its foot explains whatever has the focus, or else the rules that are chosen.
pub fn view(ui: &mut Ui<Action>, cx: &Context, setup: &Setup, area: Rect) {
    let (texts, rules, options) = (&cx.texts, setup.rules, setup.options);
    let row = |index: usize| {
        area.part(
            16.0,
            16.0 + 48.0 * index as f32 + if index > 3 { 12.0 } else { 0.0 },
            area.w - 32.0,
            40.0,
        )
    };
    let control = |setting, index| Control::new(Action::Change(setting), row(index));
    let two_way = |setting, index| {
        control(setting, index).adjust(Action::Change(setting), Action::Change(setting))
    };
    let mut about = rules.id();
    ui.panel(area);
    for (index, preset) in PRESETS.into_iter().enumerate() {
        let tab =
            Control::new(Action::Change(Setting::Preset(preset)), row(0).column(index, 3, 8.0));
        if ui.tab(tab, &rules_name(texts, preset), preset.id() == rules.id()).focused {
            about = preset.id();
        }
    }
    let mut switches = Vec::new();
    match rules {
        Rules::Endless(advanced) => switches.extend([
            (1, Setting::Cycles, "cave-rule-cycles", "cycles", advanced.five_cycles),
            (2, Setting::Hazards, "cave-rule-hazards", "hazards", advanced.five_hazards),
            (3, Setting::LostTreasure, "cave-lost-treasure", "lost", advanced.lost_treasure),
        ]),
        Rules::BoardGame(scoring) => {
            ui.stepper(
                two_way(Setting::Scoring, 1),
                &say!(texts, "cave-scoring"),
                &scoring_name(texts, scoring),
            );
            let id = if scoring == Scoring::Classic {
                "cave-about-classic"
            } else {
                "cave-about-printed"
            };
            let words = row(2).part(76.0, 0.0, row(2).w - 80.0, 88.0);
            ui.icon("idol", row(2).part(4.0, 0.0, 60.0, 88.0).centre(), 60.0);
            ui.text(say!(texts, id), words, Style::body(17.0).left().accent(GOLD));
        }
    }
    let way = if options.choosing == Choosing::InTurn { "in-turn" } else { "all-at-once" };
    let value = say!(texts, format!("cave-help-{way}-title"));
    if ui.stepper(two_way(Setting::Choosing, 4), &say!(texts, "cave-choosing"), &value).focused {
        about = way;
    }
    switches.extend([
        (5, Setting::Odds, "cave-show-odds", "odds", options.show_odds),
        (6, Setting::HideBanked, "cave-hide-banked", "hide", options.hide_banked),
        (7, Setting::Log, "cave-keep-log", "log", options.log),
    ]);
    for (index, setting, label, id, on) in switches {
        if ui.switch(control(setting, index), &say!(texts, label), on).focused {
            about = id;
        }
    }
    let foot = area.part(20.0, 410.0, area.w - 40.0, 64.0);
    ui.text(say!(texts, format!("cave-about-{about}")), foot, Style::body(17.0).fill(MUTED));
}
