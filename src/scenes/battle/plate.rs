//! A fighter's face, name and health, along the top of a duel.

use super::on_side;
use crate::duel::Side;
use crate::ui::ease::{cubic_out, lerp, span};
use crate::ui::theme::{MUTED, TRIM};
use crate::ui::{Rect, Style, Ui, rect};

pub struct Plate<'a> {
    pub who: &'a str,
    pub name: &'a str,
    pub caption: &'a str,
    pub hp: u32,
    pub max_hp: u32,
    /// The HP before its latest change, and the seconds since.
    pub former: (u32, f32),
}

impl Plate<'_> {
    /// The player's. The rival's mirrors it.
    pub const BAR: Rect = rect(130.0, 60.0, 390.0, 23.0);

    pub fn view<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, side: Side) {
        let mirrored = side == Side::Rival;
        let place = |area: Rect| if mirrored { area.mirrored() } else { area };
        let outward = |style: Style| if mirrored { style.right() } else { style.left() };
        ui.panel(place(rect(100.0, 20.0, 436.0, 74.0)));

        let name = Style::title(24.0);
        let room = if self.caption.is_empty() { 264.0 } else { 178.0 };
        let width = (ui.sized(name).width(self.name).ceil() + 2.0).min(room);
        ui.text(self.name, place(rect(130.0, 28.0, width, 28.0)), outward(name));
        let caption = outward(Style::body(15.0).fill(MUTED));
        ui.text(self.caption, place(rect(140.0 + width, 33.0, 80.0, 22.0)), caption);
        let style = if mirrored { Style::title(22.0).left() } else { Style::title(22.0).right() };
        let health = format!("{}/{}", self.hp, self.max_hp);
        ui.text(health, place(rect(402.0, 29.0, 118.0, 26.0)), style);

        let (former, hp, age) = (self.former.0 as f32, self.hp as f32, self.former.1);
        let (filled, chunk) = match former > hp {
            true => (hp, lerp(former, hp, span(age, 0.35, 0.65))),
            false => (lerp(former, hp, cubic_out(span(age, 0.1, 0.5))), hp),
        };
        ui.hp_bar(place(Self::BAR), filled, chunk, self.max_hp, mirrored);

        let wincing = self.hp == 0 || former > hp && age < 0.6;
        let face = if wincing { "portrait-hurt" } else { "portrait" };
        let portrait = format!("fighters/{}/{face}", self.who);
        ui.medallion(&portrait, on_side(side, 70.0, 64.0), 88.0, TRIM).mirror_if(mirrored);
    }
}
