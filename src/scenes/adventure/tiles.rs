//! Cards as small tiles, where a whole deck must fit in a strip.

use super::table::{card_area, draw_card, explain_card, style_badge, throw_badge, throw_colours};
use crate::modes::adventure::cards::Card;
use crate::ui::theme::{CREAM, GEM, INK, WELL};
use crate::ui::{Rect, SCREEN, Shape, Style, Ui, pt};

const CLOSE_UP_WIDTH: f32 = 200.0;

/// Each different card, with how many there are of it.
pub fn stacks(deck: &[Card]) -> Vec<(Card, usize)> {
    let mut cards = deck.to_vec();
    cards.sort_by_key(Card::order);
    cards.chunk_by(Card::eq).map(|alike| (alike[0], alike.len())).collect()
}

pub fn view<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    (card, count): (Card, usize),
    area: Rect,
    lit: bool,
) {
    let (rim, width) = if lit { (CREAM, 5.0) } else { (INK, 3.0) };
    ui.shapes([Shape::octagon(area, 7.0).fill(throw_colours(card.throw())).stroke(rim, width)]);
    ui.picture(&card.picture(), area.centre(), area.h - 4.0);
    throw_badge(ui, card.throw(), area.at(0.0, 0.0) + pt(7.0, 7.0), (area.h * 0.4).round());
    if let Some(build) = card.kind.build {
        style_badge(ui, build, area.at(0.0, 1.0) + pt(7.0, -7.0), (area.h * 0.4).round());
    }
    if card.sharp {
        let corner = area.at(1.0, 0.0) + pt(-7.0, 7.0);
        ui.shapes([Shape::star(corner, 10.0, 3.5, 4).fill(GEM).stroke(INK, 3.0)]);
    }
    if count > 1 {
        let label = Rect::centred(area.at(1.0, 1.0) - pt(12.0, 8.0), 28.0, 20.0);
        ui.shapes([Shape::octagon(label, 5.0).fill(WELL)]);
        ui.text(format!("×{count}"), label, Style::title(15.0));
    }
}

/// The whole card, above the tile that has the focus or else below it. Draw it after all else.
pub fn close_up<A: Copy + PartialEq>(ui: &mut Ui<A>, card: Card, tile: Rect) {
    let reach = (card_area(SCREEN.centre(), CLOSE_UP_WIDTH).h + tile.h) / 2.0 + 10.0;
    let rise = if tile.y > 2.0 * reach { -reach } else { reach };
    let centre = pt(tile.centre().x.max(CLOSE_UP_WIDTH * 0.6), tile.centre().y + rise);
    let area = card_area(centre, CLOSE_UP_WIDTH);
    draw_card(ui, card, area);
    explain_card(ui, card, area);
}
