//! A question with two or three answers.

use super::{Context, Next, Outcome, Scene, dialog};
use crate::ui::{Button, Control, Rect, SCREEN, Style, Ui};

/// Pops with `Outcome::Chose`, or `Closed` on Esc. Enter takes the first answer, so make that
/// the one that loses nothing.
pub struct Ask {
    pub title: String,
    /// A name under `assets/sprites`.
    pub picture: String,
    pub question: String,
    pub answers: Vec<Button>,
}

impl Scene for Ask {
    type Action = usize;
    const NAME: &'static str = "Ask";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<usize>, _cx: &Context) {
        let area = Rect::centred(SCREEN.centre(), 760.0, 310.0);
        dialog(ui, area, &self.title, |ui| {
            ui.picture(&self.picture, area.part(44.0, 54.0, 120.0, 120.0).centre(), 120.0);
            ui.text(&self.question, area.part(190.0, 48.0, 530.0, 132.0), Style::body(22.0).left());
            let row = area.part(36.0, 204.0, 688.0, 60.0);
            for (index, answer) in self.answers.iter().enumerate() {
                let place = row.column(index, self.answers.len(), 22.0);
                ui.button(Control::new(index, place).numbered(index), answer.clone());
            }
        });
        ui.footer();
    }

    fn act(&mut self, answer: usize, _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Chose(answer))
    }
}
