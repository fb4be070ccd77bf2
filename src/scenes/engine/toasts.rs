//! Short messages over whatever scene is showing.

use std::collections::VecDeque;

use super::STEP;
use crate::ui::ease::span;
use crate::ui::theme::{CREAM, DANGER, PANEL, TRIM};
use crate::ui::{Fill, Rect, Style, Ui, pt};

struct Toast {
    text: String,
    seconds_left: f32,
}

impl Toast {
    /// It stays long enough for a slow reader.
    fn new(text: String) -> Self {
        Self { seconds_left: 2.0 + text.chars().count() as f32 / 16.0, text }
    }

    fn view(&self, ui: &mut Ui<()>, top: f32, icon: &str, colours: (Fill, Fill)) {
        let style = Style::body(19.0);
        let width = (ui.sized(style).width(&self.text).ceil() + 1.0).min(900.0);
        let height = ui.sized(style).height(&self.text, width).ceil();
        let area =
            Rect { x: 640.0 - width / 2.0 - 44.0, y: top, w: width + 88.0, h: height + 28.0 };
        ui.group(area.centre(), |ui| {
            ui.panel_with(area, colours.0, colours.1);
            ui.icon(icon, area.at(0.0, 0.5) + pt(34.0, 0.0), 34.0);
            ui.text(&self.text, area.part(62.0, 13.0, width, height), style);
        })
        .alpha(span(self.seconds_left, 0.0, 0.2));
    }
}

#[derive(Default)]
pub struct Toasts {
    /// An answer to the last input; the next one replaces it.
    remark: Option<Toast>,
    /// News of the player's files; each waits its turn, so that none is missed.
    notices: VecDeque<Toast>,
}

impl Toasts {
    pub fn remark(&mut self, text: String) {
        self.remark = Some(Toast::new(text));
    }

    pub fn drop_remark(&mut self) {
        self.remark = None;
    }

    pub fn notify(&mut self, text: String) {
        self.notices.push_back(Toast::new(text));
    }

    pub fn tick(&mut self) {
        for toast in self.remark.iter_mut().chain(self.notices.front_mut()) {
            toast.seconds_left -= STEP;
        }
        self.remark.take_if(|toast| toast.seconds_left <= 0.0);
        self.notices.retain(|toast| toast.seconds_left > 0.0);
    }

    pub fn view(&self, ui: &mut Ui<()>) {
        if let Some(notice) = self.notices.front() {
            notice.view(ui, 16.0, "scroll", (TRIM, PANEL));
        }
        if let Some(remark) = &self.remark {
            let top = if self.notices.is_empty() { 16.0 } else { 170.0 };
            remark.view(ui, top, "question", (CREAM.into(), DANGER));
        }
    }
}
