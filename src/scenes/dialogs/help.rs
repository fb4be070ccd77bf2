//! F1: illustrated help for the scene below.

use super::dialog;
use crate::i18n::say;
use crate::scenes::{Context, Next, Scene};
use crate::ui::theme::{FLAME, GOLD};
use crate::ui::{Control, Input, Key, Rect, SCREEN, Style, Ui, pt};

const TOPICS_A_PAGE: usize = 6;

pub struct Topic {
    /// A name under `assets/sprites`.
    pub picture: String,
    pub title: String,
    /// Up to about 200 characters; `*stars*` stand out.
    pub text: String,
}

impl Topic {
    /// From the texts `ID-title` and `ID`.
    pub fn new(cx: &Context, picture: impl Into<String>, id: &str) -> Self {
        let title = say!(cx.texts, format!("{id}-title"));
        Self { picture: picture.into(), title, text: say!(cx.texts, id) }
    }

    fn view(&self, ui: &mut Ui<()>, area: Rect) {
        ui.well(area);
        let centre = area.at(0.0, 0.5) + pt(70.0, 0.0);
        ui.glow(Rect::centred(centre, 160.0, 160.0), FLAME.alpha(0.45));
        ui.picture(&self.picture, centre, 112.0);
        let words = area.part(140.0, 10.0, area.w - 154.0, area.h - 18.0);
        ui.text(&self.title, Rect { h: 28.0, ..words }, Style::title(23.0).fill(GOLD).left());
        let style = Style::body(19.0).left().top().accent(GOLD);
        ui.text(&self.text, words.part(0.0, 34.0, words.w, words.h - 34.0), style);
    }
}

pub struct Help {
    topics: Vec<Topic>,
    /// On the pages after the first.
    belongings: Vec<Topic>,
    page: usize,
}

impl Help {
    pub fn new(topics: Vec<Topic>, belongings: Vec<Topic>) -> Self {
        Self { topics, belongings, page: 0 }
    }

    fn pages(&self) -> Vec<&[Topic]> {
        [&self.topics[..]].into_iter().chain(self.belongings.chunks(TOPICS_A_PAGE)).collect()
    }

    /// The title of a page.
    fn title(&self, page: usize, cx: &Context) -> String {
        let id = if page == 0 { "help" } else { "help-belongings" };
        say!(cx.texts, id, page = page, pages = self.pages().len() - 1)
    }
}

impl Scene for Help {
    type Action = ();
    const NAME: &'static str = "Help";
    const OVER_REPLAY: bool = true;
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        let pages = self.pages();
        let topics = pages[self.page];
        let columns = if topics.len() > 3 { 2 } else { 1 };
        let rows = topics.len().div_ceil(columns);
        let size = ([760.0, 1200.0][columns - 1], 68.0 + rows as f32 * 178.0);
        let area = Rect::centred(SCREEN.centre() - pt(0.0, 8.0), size.0, size.1);
        dialog(ui, area, &self.title(self.page, cx), |ui| {
            let grid = area.part(24.0, 44.0, area.w - 48.0, area.h - 78.0);
            for (index, topic) in topics.iter().enumerate() {
                let row = grid.row(index / columns, rows, 12.0);
                let alone = index + 1 == topics.len() && index % columns == 0;
                topic
                    .view(ui, if alone { row } else { row.column(index % columns, columns, 12.0) });
            }
        });
        ui.control(Control::for_key(Key::Back, SCREEN).key(Key::Confirm));
        let mut prompts = vec![(Key::Back, say!(cx.texts, "close"))];
        if pages.len() > 1 {
            prompts.push((Key::Right, self.title((self.page + 1) % pages.len(), cx)));
        }
        ui.prompts(&prompts, pt(640.0, 692.0), 0.5);
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let pages = self.pages().len();
        let onward = match input.key().filter(|_| pages > 1)? {
            Key::Right | Key::Tab => 1,
            Key::Left | Key::BackTab => pages - 1,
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
