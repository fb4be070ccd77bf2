//! Giving actions keys of the player's own.

use crate::i18n::say;
use crate::scenes::dialogs::dialog;
use crate::scenes::{Context, Next, Outcome, Scene, Topic};
use crate::ui::keymap::{BINDABLE, Keymap};
use crate::ui::theme::{GOLD, MUTED};
use crate::ui::{Button, Control, Input, Key, Rect, SCREEN, Style, Tone, Ui, pt, rect};

/// An icon for each of `BINDABLE`.
const ICONS: [&str; 12] = [
    "rock", "paper", "scissors", "dice", "dice", "question", "check", "back", "play", "play",
    "play", "play",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// The index in `BINDABLE`.
    Bind(usize),
    Reset,
}

pub struct KeyList;

fn title(cx: &Context, index: usize) -> String {
    say!(cx.texts, format!("bind-{}", BINDABLE[index].0.replace('_', "-")))
}

fn view_icon<A: Copy + PartialEq>(ui: &mut Ui<A>, index: usize, area: Rect) {
    let turn = match BINDABLE[index].1 {
        Key::Up => 270.0,
        Key::Down => 90.0,
        Key::Left => 180.0,
        _ => 0.0,
    };
    ui.icon(ICONS[index], area.centre(), area.w).turn(turn);
}

fn view_binding(ui: &mut Ui<Action>, cx: &Context, index: usize, area: Rect) {
    let (room, _) = ui.slot(Control::new(Action::Bind(index), area));
    view_icon(ui, index, Rect::centred(room.at(0.0, 0.5) + pt(22.0, 0.0), 40.0, 40.0));
    ui.text(title(cx, index), room.part(56.0, 0.0, 270.0, room.h), Style::body(19.0).left());
    let standard = BINDABLE[index].1;
    ui.key_cap(&cx.keymap.label(standard, &cx.texts), room.at(1.0, 0.5) - pt(170.0, 0.0));
    let own = room.at(1.0, 0.5) - pt(50.0, 0.0);
    if cx.keymap.preferred(standard) == standard {
        ui.icon("plus", own, 24.0).alpha(0.6);
    } else {
        ui.key_cap(&ui.key_label(standard), own);
    }
}

impl Scene for KeyList {
    type Action = Action;
    const NAME: &'static str = "KeyList";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "settings-keys"));
        let area = rect(34.0, 104.0, 1212.0, 552.0);
        ui.panel(area);
        let rows = BINDABLE.len() / 2;
        for half in 0..2 {
            let column = area.part(24.0, 16.0, 1164.0, 28.0).column(half, 2, 24.0);
            for (id, from_right) in [("keys-standard", 182.0), ("keys-own", 62.0)] {
                let head = Rect::centred(column.at(1.0, 0.5) - pt(from_right, 0.0), 116.0, 26.0);
                ui.text(say!(cx.texts, id), head, Style::title(16.0).fill(MUTED));
            }
            for row in 0..rows {
                let place = column.part(0.0, 34.0, column.w, 400.0).row(row, rows, 10.0);
                view_binding(ui, cx, half * rows + row, place);
            }
        }
        let note = area.part(28.0, 468.0, 780.0, 64.0);
        ui.text(say!(cx.texts, "keys-note"), note, Style::body(18.0).left().accent(GOLD));
        let nothing = cx.settings().keys.is_empty().then(|| say!(cx.texts, "keys-none"));
        let reset = Control::new(Action::Reset, area.part(848.0, 472.0, 340.0, 52.0));
        let button = Button::new(Tone::Red, say!(cx.texts, "keys-reset")).icon("cross");
        ui.button(reset.refused(nothing), button);
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Bind(index) => return Next::push(KeyCapture { index }),
            Action::Reset => cx.change_keys(|keys| keys.clear()),
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        vec![Topic::new(cx, "icons/keyboard", "help-options-keys")]
    }
}

/// Waits for the key that an action is to get.
struct KeyCapture {
    index: usize,
}

impl Scene for KeyCapture {
    type Action = ();
    const NAME: &'static str = "KeyCapture";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        ui.takes_characters = true;
        let area = Rect::centred(SCREEN.centre(), 760.0, 240.0);
        dialog(ui, area, &title(cx, self.index), |ui| {
            view_icon(ui, self.index, area.part(50.0, 66.0, 110.0, 110.0));
            let standard = cx.keymap.label(BINDABLE[self.index].1, &cx.texts);
            let ask = match BINDABLE[self.index].1 {
                // These two never reach a scene, and no text font has the arrows.
                Key::Back | Key::HELP | Key::Up | Key::Down | Key::Left | Key::Right => {
                    say!(cx.texts, "keys-press")
                }
                _ => say!(cx.texts, "keys-press-or-clear", key = standard),
            };
            ui.text(ask, area.part(196.0, 48.0, 530.0, 150.0), Style::body(22.0).left());
        });
        // Not a prompt, which would show the player's own key for Back: here that key is free.
        ui.key_cap(&cx.keymap.label(Key::Back, &cx.texts), pt(584.0, 692.0));
        let back = rect(618.0, 678.0, 160.0, 26.0);
        ui.text(say!(cx.texts, "back"), back, Style::title(17.0).left());
        ui.control(Control::for_key(Key::Back, SCREEN));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let (name, standard) = BINDABLE[self.index];
        match *input {
            Input::Key(Key::Back) | Input::Pad(..) | Input::Click(_) => return None,
            Input::Key(key) if key == standard => cx.change_keys(|keys| drop(keys.remove(name))),
            Input::Key(key) if Keymap::free_keys().any(|free| free == key) => {
                cx.change_keys(|keys| {
                    keys.retain(|_, taken| *taken != Keymap::id(key));
                    keys.insert(name.into(), Keymap::id(key));
                });
            }
            Input::Key(_) => {
                cx.refuse(say!(cx.texts, "keys-taken"));
                return Some(Next::Stay);
            }
            Input::Text(_) | Input::Pointer(_) => return Some(Next::Stay),
        }
        cx.play("lock-in");
        Some(Next::Pop(Outcome::Finished))
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Stay
    }
}
