//! The panel of rules, helps and variants.

use crate::i18n::say;
use crate::modes::cave::rules::{Rules, Scoring};
use crate::modes::cave::setup::Setup;
use crate::modes::cave::words::rules_name;
use crate::scenes::Context;
use crate::scenes::cave::setting::Setting;
use crate::ui::theme::{GOLD, MUTED};
use crate::ui::{Control, Rect, Style, Ui};

const PRESETS: [Rules; 3] = [Rules::BASIC, Rules::FULL, Rules::BoardGame(Scoring::Classic)];

/// Its foot explains whatever has the focus, or else the rules that are chosen.
pub fn view<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    cx: &Context,
    setup: &Setup,
    area: Rect,
    change: fn(Setting, bool) -> A,
) {
    let (texts, rules, options) = (&cx.texts, setup.rules, setup.options);
    let row = |index: usize| {
        area.part(
            16.0,
            14.0 + 45.0 * index as f32 + if index > 3 { 6.0 } else { 0.0 },
            area.w - 32.0,
            40.0,
        )
    };
    let mut about = rules.id();
    ui.panel(area);
    for (index, preset) in PRESETS.into_iter().enumerate() {
        let tab = Control::new(change(Setting::Preset(preset), true), row(0).column(index, 3, 8.0));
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
            Setting::Scoring.stepper(ui, setup, row(1), change);
            let id = if scoring == Scoring::Classic {
                "cave-about-classic"
            } else {
                "cave-about-printed"
            };
            let words = row(2).part(76.0, 0.0, row(2).w - 80.0, 84.0);
            ui.icon("idol", row(2).part(4.0, 0.0, 60.0, 84.0).centre(), 60.0);
            ui.text(say!(texts, id), words, Style::body(17.0).left().accent(GOLD));
        }
    }
    for (index, setting, id) in
        [(4, Setting::Choosing, options.choosing.id()), (5, Setting::Timer, "timer")]
    {
        if setting.stepper(ui, setup, row(index), change).focused {
            about = id;
        }
    }
    switches.extend([
        (6, Setting::Odds, "cave-show-odds", "odds", options.show_odds),
        (7, Setting::HideBanked, "cave-hide-banked", "hide", options.hide_banked),
        (8, Setting::Log, "cave-keep-log", "log", options.log),
    ]);
    for (index, setting, label, id, on) in switches {
        if ui
            .switch(Control::new(change(setting, true), row(index)), &say!(texts, label), on)
            .focused
        {
            about = id;
        }
    }
    let foot = area.part(20.0, 426.0, area.w - 40.0, 50.0);
    ui.text(say!(texts, format!("cave-about-{about}")), foot, Style::body(17.0).fill(MUTED));
}
