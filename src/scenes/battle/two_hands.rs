//! The cards of two people at one screen. Nothing here is ever told what either has chosen.

use super::on_side;
use crate::duel::Side;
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

/// Whose button this is, and the place of its card.
pub fn pad_choice(input: &Input, cx: &Context) -> Option<(Side, usize)> {
    let Input::Pad(slot, pressed) = *input else { return None };
    let holds = |side: &Side| cx.pads.len() < 2 || slot.min(1) == *side as usize;
    Side::BOTH.into_iter().filter(holds).find_map(|side| {
        let place = buttons(side, cx).iter().position(|button| *button == pressed)?;
        Some((side, place))
    })
}

/// Three cards a side, each with its `action` and drawn by `card`; face down for a side that is `ready`.
pub fn view<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    cx: &Context,
    ready: [bool; 2],
    alpha: f32,
    action: impl Fn(Side, usize) -> A,
    card: impl Fn(&mut Ui<A>, usize, Rect),
) {
    for side in Side::BOTH {
        let (middle, ready) = (on_side(side, 226.0, 602.0), ready[side as usize]);
        let on_phone = cx.phones.taken().contains(side as usize);
        if on_phone && !ready {
            ui.icon("phone", middle, 110.0).alpha(alpha);
            continue;
        }
        let choices = keys(side, &cx.keymap).into_iter().zip(buttons(side, cx));
        for (index, (key, button)) in choices.enumerate() {
            let area = Rect::centred(middle + pt(130.0 * (index as f32 - 1.0), 0.0), 115.0, 126.0);
            ui.control(Control::new(action(side, index), area).key(key).secret());
            if ready {
                continue;
            }
            ui.group(area.centre(), |ui| {
                card(ui, index, area);
                ui.key_cap(&ui.key_label(key), area.at(0.0, 0.0) + pt(12.0, 10.0));
                if !cx.pads.is_empty() {
                    ui.pad_cap(button, area.at(1.0, 0.0) + pt(-12.0, 10.0));
                }
            })
            .alpha(alpha);
        }
        if ready {
            let area = Rect::centred(middle, 115.0, 126.0);
            ui.card_halo(area);
            ui.card("throw-back", area, "");
            ui.tag(&say!(cx.texts, "battle-ready"), area.at(0.5, 0.92), SAFE, Style::title(18.0));
        }
    }
}
