//! What a thing means, beside it while it has the focus.

use super::card::has_room;
use crate::i18n::Texts;
use crate::modes::adventure::cards::{Card, Status};
use crate::modes::adventure::words::cards as words;
use crate::ui::theme::{GOLD, MUTED, PANEL};
use crate::ui::{Rect, SCREEN, Style, Ui, pt, rect};

const WIDTH: f32 = 300.0;
const INDENT: f32 = 52.0;

pub struct Tip {
    /// A name under `assets/sprites`.
    pub picture: String,
    pub title: String,
    pub text: String,
}

pub fn status_picture(status: Status) -> String {
    format!("statuses/{}", status.id())
}

impl Tip {
    pub fn new(picture: impl Into<String>, (title, text): (String, String)) -> Self {
        Self { picture: picture.into(), title, text }
    }

    /// With an amount of 0, it tells what any amount does.
    pub fn status(texts: &Texts, status: Status, amount: u32) -> Self {
        let said = (words::status_name(texts, status), words::status_text(texts, status, amount));
        Self::new(status_picture(status), said)
    }

    pub fn card(texts: &Texts, card: Card) -> Self {
        let said = (words::card_name(texts, card), words::card_lines(texts, card).join("\n"));
        Self::new(format!("icons/{}", card.throw().id()), said)
    }

    pub fn keywords(texts: &Texts, card: Card) -> impl Iterator<Item = Self> {
        card.statuses().into_iter().map(|status| Self::status(texts, status, 0))
    }

    pub fn height<A: Copy + PartialEq>(&self, ui: &Ui<A>, width: f32) -> f32 {
        ui.sized(text_style()).height(&self.text, width - INDENT - 10.0).ceil() + 36.0
    }

    /// It may cover other texts, as it goes when the focus does.
    pub fn draw<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, area: Rect) {
        ui.picture(&self.picture, area.at(0.0, 0.0) + pt(28.0, 28.0), 36.0);
        let words = area.part(INDENT, 7.0, area.w - INDENT - 10.0, area.h - 10.0);
        let title = Style::title(17.0).fill(GOLD).left().floating();
        ui.text(&self.title, Rect { h: 20.0, ..words }, title);
        ui.text(&self.text, words.part(0.0, 22.0, words.w, words.h - 22.0), text_style());
    }
}

fn text_style() -> Style {
    Style::body(15.0).left().top().accent(GOLD).floating()
}

/// One panel beside `subject`, on the side with more room. Draw it after all else.
pub fn explain<A: Copy + PartialEq>(ui: &mut Ui<A>, tips: &[Tip], subject: Rect) {
    if tips.is_empty() {
        return;
    }
    let heights: Vec<f32> = tips.iter().map(|tip| tip.height(ui, WIDTH)).collect();
    let height = heights.iter().sum::<f32>() + 4.0;
    let is_left = subject.centre().x <= SCREEN.centre().x;
    let x = if is_left { subject.right() + 14.0 } else { subject.x - 14.0 - WIDTH };
    let mut y = subject.y.min(ui.floor() - 52.0 - height).max(10.0);
    ui.panel_with(rect(x, y, WIDTH, height), MUTED, PANEL);
    for (tip, height) in tips.iter().zip(heights) {
        tip.draw(ui, rect(x, y, WIDTH, height));
        y += height;
    }
}

/// The keywords of the card drawn at `area`, after its lines if it had no room for them.
pub fn explain_card<A: Copy + PartialEq>(ui: &mut Ui<A>, card: Card, area: Rect) {
    let texts = ui.viewing.texts;
    let lines = !has_room(ui, area, &words::card_lines(texts, card));
    let lines = lines.then(|| Tip::card(texts, card));
    let tips: Vec<_> = lines.into_iter().chain(Tip::keywords(texts, card)).collect();
    explain(ui, &tips, area);
}
