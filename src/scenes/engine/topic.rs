//! One illustrated subject of the help.

use super::Context;
use crate::i18n::say;
use crate::ui::theme::{FLAME, GOLD};
use crate::ui::{Rect, Style, Ui, pt};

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

    pub(super) fn view(&self, ui: &mut Ui<()>, area: Rect) {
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
