//! The set-up's three weapons, and the deck that she would set out with.

use crate::duel::rival::Gender;
use crate::duel::{Class, Throw, words as arena};
use crate::i18n::say;
use crate::modes::adventure::rules::Pack;
use crate::scenes::adventure::help::for_ruleset;
use crate::scenes::adventure::pictures::figures::heroine;
use crate::scenes::adventure::table::{DeckViewer, throw_badge};
use crate::scenes::adventure::tiles;
use crate::scenes::battle::class_icon;
use crate::ui::theme::{CREAM, DIM, GOLD, GOLD_LEAF, MUTED, PANEL, rgb};
use crate::ui::{Control, Fill, Rect, Style, Ui, pt, rect};

const WEAPONS: Rect = rect(40.0, 104.0, 780.0, 444.0);
const DECK: Rect = rect(40.0, 564.0, 780.0, 88.0);

pub fn view<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    action: A,
    class: Class,
    ruleset: u32,
    chosen: bool,
) {
    let (texts, area) = (ui.viewing.texts, WEAPONS.column(class as usize, 3, 15.0));
    let control = Control::new(action, area).numbered(class as usize).unfocusable();
    let state = ui.control(control.clone());
    let (feet, plate) = (area.at(0.52, 0.0) + pt(0.0, 244.0), area.part(0.0, 256.0, area.w, 188.0));
    ui.shadow(feet, 150.0);
    if chosen {
        ui.glow(Rect::centred(feet - pt(0.0, 120.0), 340.0, 380.0), GOLD.alpha(0.55));
        ui.fighter(heroine(class), "idle", feet, 0.7);
    } else {
        ui.sprite(&format!("fighters/{}/idle", heroine(class)), feet + pt(0.0, 12.0), 0.6)
            .tint(rgb(0x8878a8));
    }
    ui.panel_with(plate, if chosen { Fill(CREAM, GOLD) } else { DIM.into() }, PANEL);
    let id = format!("journey-{}", class.id());
    ui.icon(class_icon(class), plate.at(0.0, 0.0) + pt(40.0, 42.0), 50.0);
    let title = Style::title(26.0).left().fill(if chosen { GOLD_LEAF } else { MUTED.into() });
    ui.text(say!(texts, format!("{id}-name")), plate.part(74.0, 12.0, 164.0, 32.0), title);
    let (name, hp) =
        (arena::class_as(texts, class, Gender::Female), Pack::new(ruleset, class).annalyn.hp());
    let health = say!(texts, "journey-class", class = name, hp = hp);
    ui.text(health, plate.part(74.0, 44.0, 168.0, 24.0), Style::body(16.0).left().fill(MUTED));
    let about = say!(texts, for_ruleset(&id, ruleset, texts));
    ui.text(about, plate.part(12.0, 72.0, plate.w - 24.0, 108.0), Style::body(17.0).accent(GOLD));
    if chosen {
        ui.icon("check", plate.at(1.0, 0.0) + pt(-16.0, 0.0), 44.0);
    }
    if let Some(key) = ui.control_label(&control, state) {
        ui.prompt_cap(&key, plate.at(0.0, 0.0) + pt(14.0, -2.0));
    }
}

/// `action` is given the place of one card, or nothing for the whole deck.
pub fn view_deck<A: Copy + PartialEq>(
    ui: &mut Ui<A>,
    action: fn(Option<usize>) -> A,
    class: Class,
    ruleset: u32,
) {
    let (texts, stacks) = (ui.viewing.texts, tiles::stacks(&Pack::new(ruleset, class).deck));
    ui.panel(DECK);
    if stacks.is_empty() {
        for throw in Throw::ALL {
            throw_badge(
                ui,
                throw,
                DECK.at(0.0, 0.5) + pt(52.0 + 66.0 * throw as usize as f32, 0.0),
                56.0,
            );
        }
        let style = Style::body(18.0).left().accent(GOLD);
        ui.text(say!(texts, "journey-plain-throws"), DECK.part(236.0, 10.0, 528.0, 68.0), style);
        return;
    }
    let whole = Control::new(action(None), DECK.part(14.0, 14.0, 232.0, 60.0));
    let (room, _) = ui.slot(whole.key(DeckViewer::KEY).pad(DeckViewer::BUTTON).aside());
    ui.text(say!(texts, "journey-first-deck"), room.inset(0.0, 4.0), Style::title(19.0).left());
    let (shelf, mut focused) = (DECK.part(262.0, 12.0, 506.0, 64.0).tiles(64.0, 64.0, 16.0), None);
    ui.list("deck", shelf.centred(), stacks.len(), |ui, index, tile| {
        let lit = ui.control(Control::new(action(Some(index)), tile)).focused;
        tiles::view(ui, stacks[index], tile, lit);
        focused = focused.or(lit.then_some((stacks[index].0, tile)));
    });
    if let Some((card, tile)) = focused {
        tiles::close_up(ui, card, tile);
    }
}
