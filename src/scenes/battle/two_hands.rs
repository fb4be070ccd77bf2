//! The cards of two people at one screen. Nothing here is ever told what either has thrown.

use super::show::Show;
use super::{Action, hand, on_side};
use crate::duel::words;
use crate::duel::{Side, Throw};
use crate::i18n::say;
use crate::scenes::Context;
use crate::ui::keymap::Keymap;
use crate::ui::theme::SAFE;
use crate::ui::{Control, Input, Key, PadButton, Rect, Style, Ui, pt};

const FACE_BUTTONS: [PadButton; 3] = [PadButton::X, PadButton::Y, PadButton::A];
const DIRECTIONS: [PadButton; 3] = [PadButton::Left, PadButton::Up, PadButton::Right];

/// 1, 2 and 3 on the left; on the right 8, 9 and 0, or others if those have been remapped.
fn keys(side: Side, keymap: &Keymap) -> Vec<Key> {
    if side == Side::Player {
        return [1, 2, 3].map(Key::Digit).into();
    }
    let liked = [8, 9, 0].map(Key::Digit).into_iter();
    liked.chain(Keymap::free_keys()).filter(|&key| keymap.meaning(key) == key).take(3).collect()
}

/// With two pads each person has one. A single pad is shared: its d-pad is the left side's.
fn buttons(side: Side, cx: &Context) -> [PadButton; 3] {
    if side == Side::Player && cx.pads.len() < 2 { DIRECTIONS } else { FACE_BUTTONS }
}

pub fn pad_throw(input: &Input, cx: &Context) -> Option<(Side, Throw)> {
    let Input::Pad(slot, pressed) = *input else { return None };
    let holds = |side: &Side| cx.pads.len() < 2 || slot.min(1) == *side as usize;
    Side::BOTH.into_iter().filter(holds).find_map(|side| {
        let place = buttons(side, cx).iter().position(|button| *button == pressed)?;
        Some((side, Throw::ALL[place]))
    })
}

pub fn view(ui: &mut Ui<Action>, cx: &Context, show: &Show, thrown: [bool; 2]) {
    let sunk = hand::sunk(ui, show);
    for side in Side::BOTH {
        let (middle, ready) = (on_side(side, 226.0, 602.0), thrown[side as usize]);
        let choices = Throw::ALL.into_iter().zip(keys(side, &cx.keymap)).zip(buttons(side, cx));
        for (index, ((throw, key), button)) in choices.enumerate() {
            let area = Rect::centred(middle + pt(130.0 * (index as f32 - 1.0), 0.0), 115.0, 126.0);
            ui.control(Control::new(Action::Throw(side, throw), area).key(key).secret());
            if ready {
                continue;
            }
            ui.group(area.centre(), |ui| {
                ui.card(throw.id(), area, &words::throw(&cx.texts, throw));
                ui.key_cap(&ui.key_label(key), area.at(0.0, 0.0) + pt(12.0, 10.0));
                if !cx.pads.is_empty() {
                    ui.pad_cap(button, area.at(1.0, 0.0) + pt(-12.0, 10.0));
                }
            })
            .alpha(1.0 - sunk);
        }
        if ready {
            let area = Rect::centred(middle, 115.0, 126.0);
            ui.card_halo(area);
            ui.card("throw-back", area, "");
            ui.tag(&say!(cx.texts, "battle-ready"), area.at(0.5, 0.92), SAFE, Style::title(18.0));
        }
    }
}
