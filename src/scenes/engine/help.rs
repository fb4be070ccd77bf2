//! F1: illustrated help for the scene below.

use super::{Context, Next, Scene, Topic, dialog};
use crate::i18n::say;
use crate::ui::{Control, Input, Key, Rect, SCREEN, Ui, pt};

const TOPICS_A_PAGE: usize = 6;

pub struct Help {
    topics: Vec<Topic>,
    /// On the pages after the topics.
    belongings: Vec<Topic>,
    page: usize,
}

impl Help {
    pub fn new(topics: Vec<Topic>, belongings: Vec<Topic>) -> Self {
        Self { topics, belongings, page: 0 }
    }

    /// Each page's title and topics.
    fn pages(&self, cx: &Context) -> Vec<(String, &[Topic])> {
        let mut pages = Vec::new();
        for (id, topics) in [("help-page", &self.topics), ("help-belongings", &self.belongings)] {
            let count = topics.len().div_ceil(TOPICS_A_PAGE);
            for (index, topics) in topics.chunks(TOPICS_A_PAGE).enumerate() {
                pages.push((say!(cx.texts, id, page = index + 1, pages = count), topics));
            }
        }
        pages
    }
}

impl Scene for Help {
    type Action = ();
    const NAME: &'static str = "Help";
    const OVER_REPLAY: bool = true;
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        let pages = self.pages(cx);
        let Some((title, topics)) = pages.get(self.page) else { return };
        let columns = if topics.len() > 3 { 2 } else { 1 };
        let rows = topics.len().div_ceil(columns);
        let size = ([760.0, 1200.0][columns - 1], 68.0 + rows as f32 * 178.0);
        let area = Rect::centred(SCREEN.centre() - pt(0.0, 8.0), size.0, size.1);
        dialog(ui, area, title, |ui| {
            let body = area.part(24.0, 44.0, area.w - 48.0, area.h - 78.0);
            let cells = body.grid(columns, rows, 12.0).cells(topics.len());
            for (index, (topic, cell)) in topics.iter().zip(cells).enumerate() {
                let alone = index + 1 == topics.len() && index % columns == 0;
                topic.view(ui, if alone { Rect { w: body.w, ..cell } } else { cell });
            }
        });
        ui.control(Control::for_key(Key::Back, SCREEN).key(Key::Confirm));
        let mut prompts = vec![(Key::Back, say!(cx.texts, "close"))];
        if pages.len() > 1 {
            prompts.push((Key::Right, pages[(self.page + 1) % pages.len()].0.clone()));
        }
        ui.prompts(&prompts, pt(640.0, 692.0), 0.5);
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let pages = self.pages(cx).len();
        let onward = match input.key().filter(|_| pages > 1)? {
            Key::Right | Key::Tab | Key::PageDown => 1,
            Key::Left | Key::BackTab | Key::PageUp => pages - 1,
            _ => return None,
        };
        cx.play("page");
        self.page = (self.page + onward) % pages;
        Some(Next::Stay)
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Stay
    }
}
