//! The row of actions, each saying whether Annalyn can take it now, and why.

use super::moment::Moment;
use crate::i18n::say;
use crate::modes::rescue::rules::{Action, Night, Refusal};
use crate::modes::rescue::words;
use crate::ui::theme::{GOLD, SAFE, WELL, fade};
use crate::ui::{Button, Control, Key, PadButton, Rect, Style, Tone, Ui, pt, rect};

/// How far the row rises when it is only for show, to clear a replay's controls.
pub const RISE: f32 = 56.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// With the count of Annalyn's deeds so far. Each deed thus renews the buttons, and the focus
    /// goes back to Wait instead of resting on a second spy.
    Do(Action, usize),
    /// A twist or a keepsake, which explains itself while it has the focus.
    Note(usize),
    SkipAhead,
    Restart,
    Undo,
    Hint,
    Answer,
    Dog,
}

pub fn area(action: Action) -> Rect {
    match action {
        Action::Wait => rect(1142.0, 624.0, 120.0, 74.0),
        _ => rect(18.0, 624.0, 1110.0, 74.0).column(action as usize, 4, 14.0),
    }
}

pub fn icon(action: Action) -> &'static str {
    ["dagger", "spyglass", "bird", "key", "hourglass"][action as usize]
}

/// Returns the action that has the focus.
pub fn view(ui: &mut Ui<Choice>, moment: &Moment, is_asked: bool) -> Option<Action> {
    if moment.night().ending().is_some() {
        return None;
    }
    let deeds = moment.night().deeds().iter().filter(|&&deed| deed != Action::Wait).count();
    let mut considered = None;
    for action in Action::ALL {
        let place = area(action).shifted(0.0, if is_asked { 0.0 } else { -RISE });
        let mut control = Control::new(Choice::Do(action, deeds), place).silent();
        control = if !is_asked {
            control.unfocusable()
        } else {
            control.numbered(action as usize).default_if(action == Action::Wait)
        };
        let is_taken =
            moment.beat.is_some() && moment.after.night().deeds().last() == Some(&action);
        if !is_asked && is_taken {
            ui.focus_ring(Rect { h: place.h + 7.0, ..place });
        }
        if view_button(ui, control, action, moment.night()) {
            considered = Some(action);
        }
    }
    considered
}

/// They have keys of their own, so that the arrows stay among the actions. They move
/// up out of the way of a hint.
pub fn view_shortcuts(ui: &mut Ui<Choice>, can_restart: bool, is_covered: bool) {
    let shortcuts = [
        (Choice::SkipAhead, Key::Digit(6), PadButton::X, "rescue-skip-ahead"),
        (Choice::Restart, Key::Char('r'), PadButton::Y, "rescue-restart"),
    ];
    for (index, (choice, key, button, id)) in shortcuts.into_iter().enumerate() {
        if choice != Choice::Restart || can_restart {
            let top = if is_covered { 182.0 } else { 558.0 };
            let area = rect(1086.0 - 184.0 * index as f32, top, 176.0, 38.0);
            let control = Control::new(choice, area).key(key).pad(button).unfocusable();

            let (room, _) = ui.slot(control);
            ui.text(say!(ui.viewing.texts, id), room.inset(0.0, 3.0), Style::title(17.0));
        }
    }
}

/// Returns whether it has the focus.
fn view_button(
    ui: &mut Ui<Choice>,
    control: Control<Choice>,
    action: Action,
    night: &Night,
) -> bool {
    let (texts, place) = (ui.viewing.texts, control.area);
    let verb = words::about(texts, action, "verb");
    if action == Action::Wait {
        let state = ui.button(control, Button::new(Tone::Plum, ""));
        let face = place.shifted(0.0, if state.pressed { 5.0 } else { 0.0 });
        ui.icon(icon(action), face.at(0.5, 0.3), 36.0).turn(-10.0 * state.lift);
        ui.text(verb, face.part(8.0, 41.0, face.w - 16.0, 26.0), Style::title(22.0));
        return state.focused;
    }
    let blocked = match night.check(action) {
        Err(Refusal::Blocked(_, obstacle)) => Some(words::obstacle_id(obstacle)),
        Err(Refusal::Spent(_)) if night.times(action) == 0 => Some("absent"),
        Err(Refusal::Spent(_)) => Some("spent"),
        Ok(()) | Err(_) => None,
    };
    let (tone, reason) = match action {
        Action::FreePrisoner if night.dog() => (Tone::Gold, "dog"),
        Action::FreePrisoner => (Tone::Gold, action.id()),
        Action::FastAttack => (Tone::Red, action.id()),
        _ => (Tone::Teal, action.id()),
    };
    let reason = say!(texts, format!("rescue-because-{reason}"));
    let refusal = blocked.map(|why| say!(texts, format!("rescue-blocked-{why}")));
    let button = Button::new(tone, verb).icon(icon(action)).detail(reason);
    let state = ui.button(control.refused(refusal), button);
    // Annalyn explains a refusal herself: the usual message would cover the timeline.
    if let Some(control) = ui.controls.last_mut() {
        control.refusal = None;
    }
    let (verdict, face) = match blocked {
        None => ("can", SAFE),
        Some(_) => ("cannot", fade(0x7c1c38, 0x5c142e)),
    };
    let verdict = words::about(texts, action, verdict);
    // Left of centre, so that the longest one clears the key cap.
    ui.tag(&verdict, place.at(0.43, 0.0) - pt(0.0, 9.0), face, Style::title(16.0));
    let locks = (night.terms().locks() > 1).then(|| night.locks_left());
    if let Some(left) = night.uses_left(action).or(locks) {
        let corner = place.at(0.0, 1.0) + pt(24.0, -2.0);
        ui.tag(&format!("×{left}"), corner, WELL, Style::title(16.0).fill(GOLD));
    }
    state.focused
}
