//! Piles of cards to look through, over any screen.

use super::badges::throw_badge;
use super::card::{IN_SHADE, card_area, draw_card};
use super::tips::{Tip, card_tips, explain_above, height};
use crate::duel::Throw;
use crate::i18n::say;
use crate::modes::adventure::cards::Card;
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::theme::{MUTED, SHADOW, WHITE};
use crate::ui::{Button, Control, Input, Key, PadButton, Rect, SCREEN, Style, Tone, Ui, pt, rect};

const CARD_WIDTH: f32 = 160.0;
const CARDS_IN_A_ROW: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pile(usize),
    Card(usize),
}

pub struct DeckViewer {
    /// Each with the id of its title.
    piles: Vec<(&'static str, Vec<Card>)>,
    open: usize,
}

impl DeckViewer {
    /// What opens it, on every screen, and closes it again.
    pub const KEY: Key = Key::Char('d');
    pub const BUTTON: PadButton = PadButton::Y;

    pub fn new(deck: Vec<Card>) -> Self {
        Self::of_piles(vec![("table-deck", deck)], 0)
    }

    pub(super) fn of_piles(mut piles: Vec<(&'static str, Vec<Card>)>, open: usize) -> Self {
        piles.iter_mut().for_each(|(_, cards)| cards.sort_by_key(Card::order));
        Self { piles, open }
    }

    fn view_tabs(&self, ui: &mut Ui<Action>, cx: &Context) {
        let title = |(id, cards): &(&str, Vec<Card>)| say!(cx.texts, id, n = cards.len());
        if let [only] = &self.piles[..] {
            return ui.heading(&title(only));
        }
        let tabs = rect(40.0, 26.0, 1200.0, 48.0).tiles(284.0, 48.0, 16.0).centred();
        for (index, area) in tabs.cells(self.piles.len()).enumerate() {
            let tone = if index == self.open { Tone::Gold } else { Tone::Plum };
            let control = Control::new(Action::Pile(index), area).numbered(index).silent();
            ui.button(control, Button::new(tone, title(&self.piles[index])));
        }
    }
}

/// Pages of cards, each under its `control`; a refused one is in shade. Gives the index and place
/// of the one with the focus, to be explained after all else is drawn.
pub fn card_grid<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    list: &'static str,
    area: Rect,
    cards: &[Card],
    control: impl Fn(usize, Rect) -> Control<A>,
) -> Option<(usize, Rect)> {
    let Rect { w, h, .. } = card_area(SCREEN.centre(), CARD_WIDTH);
    let mut focused = None;
    ui.list(list, area.tiles(w, h, 16.0).centred(), cards.len(), |ui, index, cell| {
        let control = control(index, cell).silent();
        let shade = if control.refusal.is_some() { IN_SHADE } else { WHITE };
        let is_shown = area.contains(cell.centre());
        if ui.control(control).focused && is_shown {
            ui.focus_ring(cell);
            focused = Some((index, cell));
        }
        if is_shown {
            draw_card(ui, cards[index], cell).tint(shade);
        }
    });
    focused
}

/// How many there are of each throw, which is what she plans by.
fn view_counts(ui: &mut Ui<Action>, cards: &[Card]) {
    for (index, throw) in Throw::ALL.into_iter().enumerate() {
        let centre = pt(520.0 + 100.0 * index as f32, 116.0);
        throw_badge(ui, throw, centre, 36.0);
        let count = cards.iter().filter(|card| card.throw() == throw).count();
        let area = Rect::centred(centre + pt(50.0, 0.0), 48.0, 28.0);
        ui.text(count.to_string(), area, Style::title(24.0).left());
    }
}

/// Under the card if there is only one row, and else in the further corner at the bottom.
fn explain(ui: &mut Ui<Action>, cards: &[Card], index: usize, area: Rect) {
    let tips = card_tips(ui, cards[index], area);
    if cards.len() <= CARDS_IN_A_ROW {
        let x = (area.centre().x - 180.0).clamp(12.0, SCREEN.w - 372.0);
        explain_above(ui, &tips, pt(x, area.bottom() + 20.0 + height(ui, &tips, 360.0)), 360.0);
    } else {
        let tips: Vec<_> = tips.into_iter().map(Tip::compact).collect();
        let x = if area.centre().x > SCREEN.centre().x { 12.0 } else { 728.0 };
        explain_above(ui, &tips, pt(x, 710.0), 540.0);
    }
}

impl Scene for DeckViewer {
    type Action = Action;
    const NAME: &'static str = "DeckViewer";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.wash(SCREEN, SHADOW.alpha(0.97));
        ui.wash(SCREEN.part(0.0, 668.0, SCREEN.w, 52.0), SHADOW);
        let (list, cards) = &self.piles[self.open];
        let look = |index, area| Control::new(Action::Card(index), area);
        let focused = card_grid(ui, list, rect(30.0, 158.0, 1220.0, 490.0), cards, look);
        if cards.is_empty() {
            let area = Rect::centred(SCREEN.centre(), 600.0, 40.0);
            let id = if *list == "table-draw-pile" { "table-no-draws" } else { "table-no-cards" };
            ui.text(say!(cx.texts, id), area, Style::body(22.0).fill(MUTED));
        }
        self.view_tabs(ui, cx);
        view_counts(ui, cards);
        ui.prompts(&[(Key::Back, say!(cx.texts, "close"))], pt(640.0, 692.0), 0.5);
        ui.claimed.push(Self::KEY);
        if let Some((index, area)) = focused {
            explain(ui, cards, index, area);
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        matches!(*input, Input::Key(Self::KEY) | Input::Pad(_, Self::BUTTON)).then(|| {
            cx.play("back");
            Next::Pop(Outcome::Closed)
        })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        if let Action::Pile(index) = action {
            cx.play("page");
            self.open = index;
        }
        Next::Stay
    }
}
