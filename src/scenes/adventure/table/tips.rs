//! What a thing means, beside it while it has the focus.

use std::collections::BTreeSet;

use super::badges::style_picture;
use super::card::has_room;
use crate::i18n::{Texts, say};
use crate::modes::adventure::cards::{Act, Card, CardId, Effect, RULESET, Status};
use crate::modes::adventure::words::cards as words;
use crate::ui::theme::{GOLD, MUTED, PANEL};
use crate::ui::{Point, Rect, SCREEN, Style, Ui, pt, rect};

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

    /// From the texts `ID-title` and `ID`.
    pub fn told(texts: &Texts, picture: &str, id: &str) -> Self {
        Self::new(picture, (say!(texts, format!("{id}-title")), say!(texts, id)))
    }

    pub fn keywords(texts: &Texts, card: Card) -> impl Iterator<Item = Self> {
        let marks = [
            (card.kind.once, "icons/remove", "table-once"),
            (card.is_heavy(), "icons/skull", "table-heavy"),
        ];
        let marks = marks.into_iter().filter(|mark| mark.0);
        let marks = marks.map(|(_, picture, id)| Self::told(texts, picture, id));
        let style = card.kind.build.map(|it| Self::new(style_picture(it), words::build(texts, it)));
        Self::named_by(texts, card.effects()).into_iter().chain(marks).chain(style)
    }

    /// One for each status and each curse that these effects name.
    pub fn named_by<'a>(texts: &Texts, effects: impl IntoIterator<Item = &'a Effect>) -> Vec<Self> {
        let (mut statuses, mut curses) = (BTreeSet::new(), BTreeSet::new());
        for effect in effects {
            statuses.extend(effect.statuses());
            if let Act::Curse(id) = &effect.act {
                curses.insert(id);
            }
        }
        let statuses = statuses.into_iter().map(|status| Self::status(texts, status, 0));
        let curses = curses.into_iter().filter_map(|id| CardId::find(RULESET, id));
        statuses.chain(curses.map(|curse| Self::card(texts, curse.into()))).collect()
    }

    /// With its title run into its text, where room is short.
    pub fn compact(self) -> Self {
        Self::new(self.picture, (String::new(), format!("*{}.* {}", self.title, self.text)))
    }

    pub fn height<A: Copy + PartialEq>(&self, ui: &Ui<A>, width: f32) -> f32 {
        if self.title.is_empty() {
            let text = ui.sized(text_style(14.0)).height(&self.text, width - 48.0);
            return text.ceil().max(24.0) + 8.0;
        }
        ui.sized(text_style(15.0)).height(&self.text, width - INDENT - 10.0).ceil() + 36.0
    }

    /// It may cover other texts, as it goes when the focus does.
    pub fn draw<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, area: Rect) {
        if self.title.is_empty() {
            ui.picture(&self.picture, area.at(0.0, 0.0) + pt(22.0, 20.0), 26.0);
            ui.text(
                &self.text,
                area.part(40.0, 9.0, area.w - 48.0, area.h - 8.0),
                text_style(14.0),
            );
            return;
        }
        ui.picture(&self.picture, area.at(0.0, 0.0) + pt(28.0, 28.0), 36.0);
        let words = area.part(INDENT, 7.0, area.w - INDENT - 10.0, area.h - 10.0);
        let title = Style::title(17.0).fill(GOLD).left().floating();
        ui.text(&self.title, Rect { h: 20.0, ..words }, title);
        ui.text(&self.text, words.part(0.0, 22.0, words.w, words.h - 22.0), text_style(15.0));
    }
}

fn text_style(size: f32) -> Style {
    Style::body(size).left().top().accent(GOLD).floating()
}

/// One panel beside `subject`, on the side with more room. Draw it after all else.
pub fn explain<A: Copy + PartialEq>(ui: &mut Ui<A>, tips: &[Tip], subject: Rect) {
    let is_left = subject.centre().x <= SCREEN.centre().x;
    let x = if is_left { subject.right() + 14.0 } else { subject.x - 14.0 - WIDTH };
    let bottom = (subject.y + height(ui, tips, WIDTH)).min(ui.floor() - 52.0);
    explain_above(ui, tips, pt(x, bottom), WIDTH);
}

/// One panel, with its bottom left corner at `foot`.
pub fn explain_above<A: Copy + PartialEq>(ui: &mut Ui<A>, tips: &[Tip], foot: Point, width: f32) {
    if tips.is_empty() {
        return;
    }
    let whole = height(ui, tips, width);
    let mut y = (foot.y - whole).max(10.0);
    ui.panel_with(rect(foot.x, y, width, whole), MUTED, PANEL);
    for tip in tips {
        let height = tip.height(ui, width);
        tip.draw(ui, rect(foot.x, y, width, height));
        y += height;
    }
}

pub fn height<A: Copy + PartialEq>(ui: &Ui<A>, tips: &[Tip], width: f32) -> f32 {
    tips.iter().map(|tip| tip.height(ui, width)).sum::<f32>() + 4.0
}

/// The keywords of the card drawn at `area`, after its lines if it had no room for them.
pub fn card_tips<A: Copy + PartialEq>(ui: &Ui<A>, card: Card, area: Rect) -> Vec<Tip> {
    let texts = ui.viewing.texts;
    let lines = !has_room(ui, area, &words::card_lines(texts, card));
    lines.then(|| Tip::card(texts, card)).into_iter().chain(Tip::keywords(texts, card)).collect()
}

pub fn explain_card<A: Copy + PartialEq>(ui: &mut Ui<A>, card: Card, area: Rect) {
    explain(ui, &card_tips(ui, card, area), area);
}
