//! What several of the cave's screens draw alike.

use crate::modes::cave::rules::{Card, Hazard};
use crate::ui::theme::{DIM, WELL};
use crate::ui::{Rect, Shape, Style, Ui, pt};

/// The camp before the temple, with its braziers lit.
pub fn temple_gate<A: Copy + PartialEq>(ui: &mut Ui<A>) {
    ui.backdrop("temple-gate");
    ui.flame(pt(469.0, 342.0), 0.5);
    ui.flame(pt(811.0, 342.0), 0.5);
}

/// A sentence on a dark strip that is as wide as it needs, centred on `y`. One that needs two
/// lines grows upward.
pub fn caption<A: Copy + PartialEq>(ui: &mut Ui<A>, sentence: &str, y: f32) {
    let style = Style::body(20.0);
    let width = (ui.sized(style).width(sentence).ceil() + 2.0).min(1200.0);
    let extra = if width < 1200.0 { 0.0 } else { 20.0 };
    let words = Rect::centred(pt(640.0, y - extra / 2.0), width, 36.0 + extra);
    ui.shapes([Shape::octagon(words.inset(-16.0, 0.0), 9.0).fill(WELL).stroke(DIM, 3.0)]);
    ui.text(sentence, words, style);
}

pub fn hazard_icon(hazard: Hazard) -> &'static str {
    ["rockslide", "snake", "mummy", "spider", "fire"][hazard as usize]
}

pub fn card_icon(card: Card) -> &'static str {
    match card {
        Card::Treasure(..=5) => "gem",
        Card::Treasure(..=10) => "gem-few",
        Card::Treasure(_) => "gem-pile",
        Card::Hazard(hazard) => hazard_icon(hazard),
        Card::LostTreasure(_) => "idol",
    }
}
