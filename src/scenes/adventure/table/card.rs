//! A card of the deck or of a foe, at any size.

use super::badges::{style_badge, throw_badge, throw_colours};
use crate::duel::Side;
use crate::modes::adventure::cards::{Act, Card, DuelView, Effect, Line, Rarity};
use crate::modes::adventure::words::cards as words;
use crate::ui::theme::{CRIMSON, GOLD_LEAF, INK, PARCHMENT, SHADOW, TRIM, WHITE, fade, rgb};
use crate::ui::{Colour, Drawn, Fill, Point, Rect, Shape, Style, Ui, pt};

/// A card's height, as a share of its width.
const SHAPE: f32 = 1.34;
/// The tint of a card that can't be chosen.
pub const IN_SHADE: Colour = rgb(0xdcd6e6);
const SHARP: Fill = fade(0xe0ffc0, 0x8ef06a);

pub fn card_area(centre: Point, width: f32) -> Rect {
    Rect::centred(centre, width, (width * SHAPE / 2.0).round() * 2.0)
}

/// A card that is too small for its lines leaves them to `explain_card`.
pub fn draw_card<'a, A: Copy + PartialEq>(ui: &'a mut Ui<A>, card: Card, area: Rect) -> Drawn<'a> {
    let lines = words::card_lines(ui.viewing.texts, card);
    draw_card_saying(ui, card, area, &lines)
}

pub fn draw_card_saying<'a, A: Copy + PartialEq>(
    ui: &'a mut Ui<A>,
    card: Card,
    area: Rect,
    lines: &[String],
) -> Drawn<'a> {
    // Out of a duel, the size of a bite is not known.
    let printed = |it: &Effect| (it.act != Act::Bite).then(|| it.n.at(card.sharp));
    draw_face(ui, card, area, lines, damage(card, printed))
}

/// The card at this place in her hand or among the foe's, with the numbers that it has come to.
pub fn draw_card_now<'a, A: Copy + PartialEq>(
    ui: &'a mut Ui<A>,
    duel: &DuelView,
    (side, place, card): (Side, usize, Card),
    area: Rect,
) -> Drawn<'a> {
    let lines = words::card_lines_now(ui.viewing.texts, duel, side, place);
    draw_face(ui, card, area, &lines, damage(card, |it| Some(duel.numbers(side, place, it)?.whole)))
}

fn draw_face<'a, A: Copy + PartialEq>(
    ui: &'a mut Ui<A>,
    card: Card,
    area: Rect,
    lines: &[String],
    damage: Option<String>,
) -> Drawn<'a> {
    let parts = Parts::of(area);
    let (text, fitted) = parts.wording(ui, lines);
    let foot = fitted.map_or(0.0, |(_, height)| height);
    let window = Rect { h: parts.body.h - foot, ..parts.body };
    let page = parts.body.part(0.0, window.h, window.w, foot);
    ui.group(area.centre(), |ui| {
        ui.shapes(frame(card, area, window));
        // Under long lines, its foot goes behind the page rather than shrink to nothing.
        let size = (window.h.max(area.w * 0.46).min(window.w) * 0.98).round();
        let sunk = (size - window.h).max(0.0) / 2.0;
        ui.picture(&card.picture(), window.centre() + pt(0.0, (0.8 * sunk).round()), size);
        if let Some((size, _)) = fitted {
            let rule = Shape::rect(Rect { h: 2.0, ..page }).fill(INK);
            ui.shapes([Shape::rect(page).fill(PARCHMENT), rule]);
            ui.text(&text, page.inset(3.0, 3.0), line_style(size));
        }
        let name = Style::title((area.w * 0.115).round().max(14.0));
        let name = if card.sharp { name.fill(SHARP) } else { name };
        ui.text(words::card_name(ui.viewing.texts, card), parts.name, name);
        let badge = (area.w * 0.27).round();
        throw_badge(ui, card.throw(), window.at(0.0, 0.0) + pt(0.3, 0.5) * badge, badge);
        marks(ui, card, area, window);
        if let Some(damage) = damage {
            let size = (area.w * 0.17).round();
            let is_beside_a_mark = window.h < 60.0 && (card.sharp || card.kind.build.is_some());
            let width = window.w - badge - if is_beside_a_mark { 33.0 } else { 4.0 };
            let style = Style::title(size).fill(GOLD_LEAF).right();
            let place = window.part(badge, window.h - size - 2.0, width, size);
            // A plate keeps the picture's own signs from being read as part of it.
            let long = ui.sized(style).width(&damage).ceil().min(width);
            let plate = place.part(width - long, 0.0, long, size).inset(-4.0, -1.0);
            ui.shapes([Shape::octagon(plate, 5.0).fill(INK.alpha(0.8))]);
            ui.text(damage, place, style);
        }
    })
}

/// What a win deals: "40×2" for one kind of blow, and the sum for several.
fn damage(card: Card, amount: impl Fn(&Effect) -> Option<u32>) -> Option<String> {
    let lines = card.line(Line::Always).iter().chain(card.line(Line::Win));
    let blows = lines.filter(|effect| effect.deals_damage());
    let known =
        |blow: &Effect| Some((amount(blow).filter(|&it| it > 0)?, blow.times.at(card.sharp)));
    match blows.filter_map(known).collect::<Vec<_>>()[..] {
        [] => None,
        [(amount, times @ 2..)] => Some(format!("{amount}×{times}")),
        ref blows => Some(blows.iter().map(|(each, times)| each * times).sum::<u32>().to_string()),
    }
}

/// Its picture and its throw alone.
pub fn draw_small_card<'a, A: Copy + PartialEq>(
    ui: &'a mut Ui<A>,
    card: Card,
    area: Rect,
) -> Drawn<'a> {
    ui.group(area.centre(), |ui| {
        ui.shapes(frame(card, area, area.inset(5.0, 6.0)));
        ui.picture(&card.picture(), area.at(0.54, 0.66), (area.w * 0.84).round());
        let badge = (area.w * 0.6).min(40.0).round();
        throw_badge(ui, card.throw(), area.at(0.16, 0.24), badge);
        if card.is_heavy() {
            ui.icon("skull", area.at(0.92, 0.16), 24.0);
        }
    })
}

/// Whether a card of this size has room for these lines.
pub fn has_room<A: Copy + PartialEq>(ui: &Ui<A>, area: Rect, lines: &[String]) -> bool {
    let (text, fitted) = Parts::of(area).wording(ui, lines);
    fitted.is_some() && !text.ends_with('…')
}

struct Parts {
    name: Rect,
    /// The picture above, and the lines below.
    body: Rect,
}

impl Parts {
    fn of(area: Rect) -> Self {
        // A narrow card needs two lines for a long name.
        let strip = if area.w < 140.0 { 32.0 } else { (area.w * 0.16).round() };
        let inner = area.inset(6.0, 5.0);
        let body = inner.part(0.0, strip, inner.w, inner.h - strip - 2.0);
        Self { name: Rect { h: strip - 1.0, ..inner }.inset(2.0, 0.0), body }
    }

    /// The lines, each by itself if that leaves the picture half. Else they run on, and what
    /// still doesn't fit is left to the tip beside the card.
    fn wording<A: Copy + PartialEq>(
        &self,
        ui: &Ui<A>,
        lines: &[String],
    ) -> (String, Option<(f32, f32)>) {
        let shortened = (1..lines.len()).rev().map(|kept| lines[..kept].join(" ") + " …");
        let long = [lines.join(" ")].into_iter().chain(shortened).map(|text| (text, 0.76));
        let mut ways = [(lines.join("\n"), 0.56)].into_iter().chain(long);
        let way =
            |(text, most): (String, f32)| self.fit(ui, &text, most).map(|it| (text, Some(it)));
        ways.find_map(way).unwrap_or_default()
    }

    /// The size of the lines, and the height that they take from the picture.
    fn fit<A: Copy + PartialEq>(&self, ui: &Ui<A>, text: &str, most: f32) -> Option<(f32, f32)> {
        let Rect { w, h, .. } = self.body;
        let largest = (w * 0.115).clamp(13.0, 20.0) as u8;
        let height = |style: Style| style.height(text, w - 6.0) + 6.0;
        let roomy = (13..=largest).rev().map(f32::from).map(|size| (size, 0.5));
        // In steps, so that many cards share the picture of one frame.
        let rounded = |height: f32| (height.max(0.36 * h) / 8.0).ceil() * 8.0;
        let fitted = roomy.chain([(13.0, most)]).find_map(|(size, share)| {
            let styles = [ui.sized(line_style(size)), line_style(size)];
            let wanted = styles.map(height).into_iter().find(|height| *height <= share * h)?;
            Some((size, rounded(wanted)))
        });
        fitted.filter(|_| w >= 118.0 && !text.is_empty())
    }
}

fn line_style(size: f32) -> Style {
    Style::body(size).dark().accent(CRIMSON)
}

fn trim(card: Card) -> Fill {
    match card.rarity() {
        Rarity::Starter => fade(0xe8dcc4, 0xa8937c),
        Rarity::Common => fade(0xfff3d6, 0xd8b880),
        Rarity::Uncommon => fade(0xe8fbff, 0x7fb4d8),
        Rarity::Rare => fade(0xfff0a0, 0xe8982a),
        Rarity::Curse => fade(0x8a9a48, 0x3c4424),
        Rarity::Foe if card.is_heavy() => fade(0xff8a6c, 0xc01c38),
        Rarity::Foe => fade(0xa888c8, 0x584078),
    }
}

fn frame(card: Card, area: Rect, window: Rect) -> Vec<Shape> {
    let colours = throw_colours(card.throw());
    let ground = if card.rarity() == Rarity::Curse { fade(0x54485c, 0x241c30) } else { colours };
    let light = Rect::centred(window.centre(), window.h * 0.94, window.h * 0.94);
    let light = light.overlap(window.inset(3.0, 3.0));
    vec![
        Shape::octagon(area.shifted(0.0, 5.0).inset(-2.0, -2.0), 11.0).fill(SHADOW.alpha(0.45)),
        Shape::octagon(area, 10.0).fill(trim(card)).stroke(INK, 5.0),
        Shape::octagon(area.inset(4.0, 4.0), 8.0).fill(colours.1.mix(INK, 0.62)),
        Shape::rect(window).fill(ground),
        Shape::star(light.centre(), light.w.min(light.h) * 0.52, light.w.min(light.h) * 0.4, 12)
            .fill(WHITE.alpha(0.2)),
    ]
}

/// One stud for common, two for uncommon and three for rare; its style; a spark if it is sharpened.
fn marks<A: Copy + PartialEq>(ui: &mut Ui<A>, card: Card, area: Rect, window: Rect) {
    let studs = match card.rarity() {
        Rarity::Common => 1,
        Rarity::Uncommon => 2,
        Rarity::Rare => 3,
        _ => 0,
    };
    for stud in 0..studs {
        let centre = area.at(0.5, 1.0) + pt(7.0 * (2 * stud + 1 - studs) as f32, -2.0);
        ui.shapes([Shape::star(centre, 5.5, 5.5, 2).fill(trim(card)).stroke(INK, 4.0)]);
    }
    let mut corner = window.at(1.0, 0.0) + pt(-13.0, 15.0);
    if let Some(build) = card.kind.build {
        style_badge(ui, build, corner + pt(0.0, 2.0), (area.w * 0.2).round());
        // The spark goes on the picture, or else over the badge's edge.
        corner = corner + if window.h < 60.0 { pt(14.0, -14.0) } else { pt(-30.0, 0.0) };
    }
    if card.sharp {
        ui.shapes([Shape::star(corner, 13.0, 4.5, 4).fill(SHARP).stroke(INK, 4.0)]);
    } else if card.is_heavy() || card.rarity() == Rarity::Curse {
        ui.icon("skull", corner, 26.0);
    }
}

pub fn draw_card_back<'a, A: Copy + PartialEq>(ui: &'a mut Ui<A>, area: Rect) -> Drawn<'a> {
    let (centre, unit) = (area.centre(), area.w / 10.0);
    ui.shapes([
        Shape::octagon(area, unit.min(10.0)).fill(TRIM).stroke(INK, 5.0),
        Shape::octagon(area.inset(4.0, 4.0), unit.min(8.0)).fill(fade(0x6a3c98, 0x34205c)),
        Shape::star(centre, 3.4 * unit, 3.4 * unit, 2).stroke(rgb(0xf4b73d), 0.4 * unit),
        Shape::star(centre, 1.9 * unit, 0.8 * unit, 4).fill(TRIM),
    ])
}
