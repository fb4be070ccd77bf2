//! The Settings screen. Every change is applied and saved at once.

mod keys;
mod preview;
#[cfg(test)]
mod tests;

use super::{Context, Next, Scene, Topic};
use crate::i18n::say;
use crate::store::{AnimationSpeed, Settings};
use crate::ui::{Control, Rect, Style, Ui, pt, rect};

const SPEEDS: [(AnimationSpeed, &str); 3] = [
    (AnimationSpeed::Slow, "slow"),
    (AnimationSpeed::Normal, "normal"),
    (AnimationSpeed::Fast, "fast"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Language,
    Fullscreen,
    Speed,
    ReducedMotion,
    LargeText,
    Music,
    Effects,
    Silence,
    Keys,
    Hints,
}

/// Each row with its icon and the id of its texts.
const ROWS: [(Row, &str, &str); 10] = [
    (Row::Language, "globe", "settings-language"),
    (Row::Fullscreen, "eye", "settings-fullscreen"),
    (Row::Speed, "fast", "settings-speed"),
    (Row::ReducedMotion, "pause", "settings-motion"),
    (Row::LargeText, "book", "settings-text"),
    (Row::Music, "note", "settings-music"),
    (Row::Effects, "speaker", "settings-effects"),
    (Row::Silence, "zzz", "settings-silence"),
    (Row::Keys, "keyboard", "settings-keys"),
    (Row::Hints, "question", "settings-hints"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Less,
    More,
    /// As `More`, but from the last value it goes round to the first.
    Cycle,
}

impl Change {
    fn apply(self, index: usize, count: usize) -> usize {
        match self {
            Self::Less => index.saturating_sub(1),
            Self::More => (index + 1).min(count - 1),
            Self::Cycle => (index + 1) % count,
        }
    }

    fn volume(self, volume: u8) -> u8 {
        self.apply(volume.into(), usize::from(Settings::MAX_VOLUME) + 1) as u8
    }
}

type Action = (Row, Change);

#[derive(Default)]
pub struct SettingsMenu {
    preview: preview::Preview,
}

fn speed_index(settings: &Settings) -> usize {
    SPEEDS.iter().position(|(speed, _)| *speed == settings.animation_speed).unwrap_or(0)
}

/// Returns whether the row has the focus.
fn view_row(ui: &mut Ui<Action>, cx: &Context, index: usize, area: Rect) -> bool {
    let (row, icon, id) = ROWS[index];
    let (settings, label) = (cx.settings(), say!(cx.texts, id));
    ui.icon(icon, area.at(0.0, 0.5) + pt(22.0, 0.0), 38.0);
    let place = area.part(54.0, 0.0, area.w - 54.0, area.h);
    let control = Control::new((row, Change::Cycle), place).numbered(index).silent();
    let stepped = control.clone().adjust((row, Change::Less), (row, Change::More));
    let percent = |volume: u8| format!("{}%", volume * (100 / Settings::MAX_VOLUME));
    let state = match row {
        Row::Language => ui.stepper(stepped, &label, &cx.texts.language_name()),
        Row::Fullscreen => ui.switch(control, &label, cx.fullscreen),
        Row::Speed => {
            let speed = say!(cx.texts, format!("{id}-{}", SPEEDS[speed_index(settings)].1));
            ui.stepper(stepped, &label, &speed)
        }
        Row::ReducedMotion => ui.switch(control, &label, settings.reduced_motion),
        Row::LargeText => ui.switch(control, &label, settings.large_text),
        Row::Music => ui.stepper(stepped, &label, &percent(settings.music_volume)),
        Row::Effects => ui.stepper(stepped, &label, &percent(settings.effects_volume)),
        Row::Silence => ui.switch(control, &label, settings.silent_unfocused),
        Row::Keys => {
            let (room, state) = ui.slot(control);
            ui.text(label, room, Style::body(18.0).left());
            ui.icon("play", room.at(1.0, 0.5) - pt(10.0, 0.0), 24.0);
            state
        }
        Row::Hints => {
            let unseen = settings.hints_seen.is_empty().then(|| say!(cx.texts, "hints-waiting"));
            let (room, state) = ui.slot(control.refused(unseen.clone()));
            ui.text(label, room, Style::body(18.0).left());
            let mark = if unseen.is_some() { "check" } else { "play" };
            ui.icon(mark, room.at(1.0, 0.5) - pt(10.0, 0.0), 24.0);
            state
        }
    };
    state.focused
}

impl Scene for SettingsMenu {
    type Action = Action;
    const NAME: &'static str = "Settings";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "settings"));
        let (list, mut focused) = (rect(34.0, 104.0, 720.0, 552.0), 0);
        ui.arrive(0, |ui| {
            ui.panel(list);
            let grid = list.inset(20.0, 20.0).grid(1, 10, 8.0);
            ui.list("settings", grid, ROWS.len(), |ui, index, cell| {
                if view_row(ui, cx, index, cell) {
                    focused = index;
                }
            });
        });
        let id = ROWS[focused].2;
        let (title, about) = (say!(cx.texts, id), say!(cx.texts, format!("{id}-about")));
        ui.arrive(1, |ui| self.preview.view(ui, rect(778.0, 104.0, 468.0, 552.0), &title, &about));
        ui.footer();
    }

    fn act(&mut self, (row, change): Action, cx: &mut Context) -> Next {
        cx.play("toggle");
        match row {
            Row::Language => {
                let all = cx.texts.languages();
                let present = all.iter().position(|each| *each == cx.texts.language());
                let step = if change == Change::Less { all.len() - 1 } else { 1 };
                cx.set_language(all[(present.unwrap_or(0) + step) % all.len()]);
            }
            Row::Fullscreen => cx.toggle_fullscreen(),
            Row::Keys => return Next::push(keys::KeyList::default()),
            _ => cx.store.change_settings(|settings| change_setting(settings, row, change)),
        }
        if matches!(row, Row::Speed | Row::ReducedMotion | Row::Effects) {
            self.preview.strike();
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.preview.tick(cx);
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        [("gear", "change"), ("pause", "comfort"), ("keyboard", "keys")]
            .map(|(icon, id)| {
                Topic::new(cx, format!("icons/{icon}"), &format!("help-options-{id}"))
            })
            .into()
    }
}

fn change_setting(settings: &mut Settings, row: Row, change: Change) {
    match row {
        Row::Speed => {
            settings.animation_speed = SPEEDS[change.apply(speed_index(settings), SPEEDS.len())].0;
        }
        Row::ReducedMotion => settings.reduced_motion ^= true,
        Row::LargeText => settings.large_text ^= true,
        Row::Music => settings.music_volume = change.volume(settings.music_volume),
        Row::Effects => settings.effects_volume = change.volume(settings.effects_volume),
        Row::Silence => settings.silent_unfocused ^= true,
        Row::Hints => settings.hints_seen.clear(),
        Row::Language | Row::Fullscreen | Row::Keys => {}
    }
}
