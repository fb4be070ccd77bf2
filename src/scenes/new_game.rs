//! The choice of a mode.

use super::{Ask, Context, ModeScenes, Next, Outcome, Scene, Topic, modes};
use crate::i18n::say;
use crate::store::ModeId;
use crate::ui::theme::{CREAM, GOLD, GOLD_LEAF, INK, MUTED, PANEL, SAFE, TRIM};
use crate::ui::{Button, Control, Fill, Rect, Shape, Style, Tone, Ui, pt, rect};

const RESUME: usize = 0;

#[derive(Default)]
pub struct NewGame {
    /// The mode whose saved game the player is being asked about.
    asked: Option<ModeId>,
}

fn view_card(ui: &mut Ui<ModeId>, cx: &Context, mode: ModeId, index: usize, area: Rect) {
    let control = Control::new(mode, area).numbered(index);
    let state = ui.control(control.clone());
    let text = |part: &str| say!(cx.texts, format!("mode-{}{part}", mode.id()));
    ui.group(area.centre(), |ui| {
        if state.focused {
            ui.focus_ring(area);
        }
        ui.panel_with(area, if state.focused { Fill(CREAM, GOLD) } else { TRIM }, PANEL);
        let poster = area.part(12.0, 12.0, area.w - 24.0, 300.0);
        ui.shapes([Shape::rect(poster).fill(INK).inked()]);
        ui.picture(&format!("posters/{}", mode.id()), poster.centre(), poster.h).clip(poster);
        ui.text(
            text(""),
            area.part(12.0, 322.0, area.w - 24.0, 40.0),
            Style::title(26.0).fill(GOLD_LEAF),
        );
        ui.text(
            text("-pitch"),
            area.part(14.0, 364.0, area.w - 28.0, 112.0),
            Style::body(16.0).top(),
        );
        let players = area.part(16.0, area.h - 44.0, area.w - 32.0, 30.0);
        ui.well(players);
        ui.text(text("-players"), players.inset(8.0, 2.0), Style::body(15.0).fill(MUTED));
        if cx.store.has_save(mode) {
            let place = poster.at(0.5, 1.0) - pt(0.0, 22.0);
            ui.tag(&say!(cx.texts, "saved-game"), place, SAFE, Style::title(16.0));
        }
        if let Some(key) = ui.control_label(&control, state) {
            ui.prompt_cap(&key, area.at(0.0, 0.0) + pt(16.0, 12.0));
        }
    })
    .shift(pt(0.0, -10.0 * state.lift));
}

impl Scene for NewGame {
    type Action = ModeId;
    const NAME: &'static str = "NewGame";

    fn view(&self, ui: &mut Ui<ModeId>, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "new-game"));
        let cards = rect(24.0, 122.0, 1232.0, 524.0).grid(modes::ALL.len(), 1, 14.0);
        for (index, (mode, area)) in
            modes::ALL.iter().zip(cards.cells(modes::ALL.len())).enumerate()
        {
            ui.arrive(index, |ui| view_card(ui, cx, mode.id, index, area));
        }
        ui.footer();
    }

    fn act(&mut self, mode: ModeId, cx: &mut Context) -> Next {
        cx.store.refresh_saves();
        if !cx.store.has_save(mode) {
            return (ModeScenes::of(mode).start)(cx);
        }
        self.asked = Some(mode);
        Next::push(Ask {
            title: say!(cx.texts, format!("mode-{}", mode.id())),
            picture: "icons/scroll".into(),
            question: say!(cx.texts, "saved-question"),
            answers: vec![
                Button::new(Tone::Teal, say!(cx.texts, "continue")),
                Button::new(Tone::Red, say!(cx.texts, "new-game")),
            ],
        })
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        match (self.asked.take().map(ModeScenes::of), outcome) {
            (Some(scenes), Outcome::Chose(RESUME)) => (scenes.resume)(cx),
            (Some(scenes), Outcome::Chose(_)) => (scenes.start)(cx),
            _ => Next::Stay,
        }
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let topic = |mode: &ModeScenes| Topic {
            picture: format!("icons/{}", mode.icon),
            title: say!(cx.texts, format!("mode-{}", mode.id)),
            text: say!(cx.texts, format!("help-mode-{}", mode.id)),
        };
        modes::ALL.iter().map(topic).collect()
    }
}
