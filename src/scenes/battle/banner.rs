//! The end of a duel: who won, and what it brought.

use super::show::Show;
use super::{Action, Note, Staging};
use crate::duel::Side;
use crate::i18n::say;
use crate::scenes::Context;
use crate::ui::ease::{back_out, cubic_out, span};
use crate::ui::theme::{DANGER, GOLD, GOLD_LEAF, SAFE};
use crate::ui::{Button, Control, Fill, Key, Style, Tone, Ui, pt, rect};

pub fn view(
    ui: &mut Ui<Action>,
    cx: &Context,
    show: &Show,
    staging: &Staging,
    winner: Side,
    two_people: bool,
) {
    let name = staging.corners[winner as usize].name.as_str();
    let (words, size, face) = match winner {
        _ if two_people => (say!(cx.texts, "battle-wins", name = name), 32.0, SAFE),
        Side::Player => (say!(cx.texts, "battle-victory"), 50.0, SAFE),
        Side::Rival => (say!(cx.texts, "battle-defeat"), 50.0, DANGER),
    };
    view_banner(ui, (&words, size, face), &show.spoils, show.resting, Action::Leave);
}

/// Words of this size and colour, over the spoils and the button that leaves.
pub fn view_banner<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    (words, size, face): (&str, f32, Fill),
    spoils: &[Note],
    seconds: f32,
    leave: A,
) {
    let age = if ui.viewing.reduced_motion { f32::MAX } else { seconds };
    let (title, texts) = (pt(640.0, 300.0), ui.viewing.texts);
    ui.sparks(title, 300.0, GOLD, age / 0.7);
    ui.ribbon(words, title, face, Style::title(size).fill(GOLD_LEAF))
        .scale(back_out(span(age, 0.0, 0.25)));
    for (index, note) in spoils.iter().enumerate() {
        let area = match index {
            0..3 => rect(450.0, 362.0 + 78.0 * index as f32, 380.0, 68.0),
            _ => rect(870.0, 580.0 - 78.0 * (index - 3) as f32, 380.0, 68.0),
        };
        let start = 0.15 + 0.12 * index as f32;
        let shown = cubic_out(span(age, start, start + 0.2));
        ui.group(area.centre(), |ui| {
            ui.panel(area);
            ui.picture(&note.picture, area.at(0.0, 0.5) + pt(38.0, 0.0), 50.0);
            let heading = Style::title(21.0).fill(GOLD).left();
            ui.text(&note.title, area.part(72.0, 6.0, 296.0, 23.0), heading);
            let style = Style::body(16.0).left().accent(GOLD);
            ui.text(&note.text, area.part(72.0, 27.0, 296.0, 36.0), style);
        })
        .shift(pt(0.0, 20.0 * (1.0 - shown)))
        .alpha(shown);
    }
    ui.for_player(|ui| {
        let control = Control::new(leave, rect(490.0, 616.0, 300.0, 62.0));
        let button = Button::new(Tone::Gold, say!(texts, "continue")).icon("play");
        ui.button(control.key(Key::Confirm), button);
        ui.prompts(&[(Key::HELP, say!(texts, "help"))], pt(1256.0, 696.0), 1.0);
    });
}
