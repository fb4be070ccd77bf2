//! What a place in the bar says of itself while it has the focus.

use crate::i18n::{Texts, say};
use crate::modes::adventure::cards::DOG_BITE;
use crate::modes::adventure::rules::{Item, Journey};
use crate::modes::adventure::words::{self, Pair};
use crate::scenes::adventure::help::for_ruleset;
use crate::scenes::adventure::parts::keywords;
use crate::scenes::adventure::screen::{Action, Slot};
use crate::ui::theme::GOLD;
use crate::ui::{Point, SCREEN, Shape, Style, Ui, pt, rect};

fn describe(texts: &Texts, slot: Slot, journey: &Journey) -> Option<Pair> {
    let own = |id: &str| {
        let bite = words::cards::dog_text(texts, DOG_BITE);
        let text = say!(texts, for_ruleset(id, journey.ruleset(), texts), bite = bite);
        (say!(texts, format!("{id}-title")), text)
    };
    let item = |item| {
        let (name, sentence) = words::item(texts, item);
        let tips = keywords(texts, item).into_iter();
        (name, tips.fold(sentence, |text, tip| format!("{text}\n*{}:* {}", tip.title, tip.text)))
    };
    Some(match slot {
        Slot::Gems => own("journey-gems"),
        Slot::Deck => own("journey-deck"),
        Slot::Clues => (say!(texts, "journey-clues-title"), words::clues(texts, journey)),
        Slot::Dog => own(if journey.pack().dog { "journey-dog" } else { "journey-no-dog" }),
        Slot::Charm(charm) => item(Item::Charm(charm)),
        Slot::Potion(_, potion) | Slot::Drunk(potion) => {
            let id = match slot {
                Slot::Drunk(_) => "journey-drunk",
                _ if potion.lasts() || potion.healing > 0 => "journey-drink",
                _ => "journey-drink-in-duel",
            };
            let (name, text) = item(Item::Potion(potion));
            (say!(texts, id, potion = name), text)
        }
        Slot::FoeCard(_) => return None,
    })
}

pub fn view(ui: &mut Ui<Action>, slot: Slot, journey: &Journey, below: Point) {
    let Some((name, text)) = describe(ui.viewing.texts, slot, journey) else { return };
    let body = Style::body(17.0).accent(GOLD).floating();
    let height = ui.sized(body).height(&text, 328.0).ceil() + 2.0;
    let left = (below.x - 180.0).clamp(16.0, SCREEN.w - 376.0);
    let area = rect(left, below.y + 34.0, 360.0, height + 54.0);
    let tip = below + pt(0.0, 18.0);
    let corners = [tip, tip + pt(12.0, 18.0), tip + pt(-12.0, 18.0)];
    ui.shapes([Shape::polygon(corners).fill(GOLD).inked()]);
    ui.panel(area);
    ui.text(name, area.part(16.0, 10.0, 328.0, 28.0), Style::title(21.0).fill(GOLD).floating());
    ui.text(text, area.part(16.0, 40.0, 328.0, height), body);
}
