//! What came of a choice, or of a ruin.

use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::rules::{Change, Encounter, Event, Region};
use crate::modes::adventure::words;
use crate::scenes::Context;
use crate::scenes::adventure::parts::{CHOICES, as_label, card, proceed_button, story};
use crate::scenes::adventure::pictures::figures::{GROUND, Party};
use crate::scenes::adventure::pictures::{
    self, change_icon, charm_picture, item_picture, potion_picture,
};
use crate::scenes::adventure::screen::{Action, Screen};
use crate::scenes::adventure::table::{card_area, draw_card};
use crate::scenes::battle::scenery;
use crate::ui::ease::{back_out, span};
use crate::ui::theme::{CREAM, DANGER, PANEL, TRIM, WARNING};
use crate::ui::{Rect, Style, Ui, pt};

pub struct Outcome {
    /// The encounter, the option and whether luck was with her. With none, it was a ruin.
    choice: Option<(Encounter, usize, bool)>,
    news: Vec<Event>,
}

impl Outcome {
    pub fn of(news: &[Event]) -> Self {
        let choice = match news.first() {
            Some(&Event::Chose { encounter, option, lucky }) => Some((encounter, option, lucky)),
            _ => None,
        };
        Self { choice, news: news.to_vec() }
    }

    fn changes(&self) -> impl Iterator<Item = Change> {
        self.news.iter().filter_map(|it| if let Event::Changed(it) = *it { Some(it) } else { None })
    }

    fn pose(&self) -> &'static str {
        match (self.changes().any(Change::is_loss), self.changes().any(|change| !change.is_loss()))
        {
            (true, false) => "hurt",
            (true, true) if self.choice.is_none() => "hurt",
            (false, true) => "win",
            _ => "idle",
        }
    }

    fn view_ruin(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let rich = self.changes().any(|change| matches!(change, Change::Gems(1..)));
        let hurt = self.changes().any(Change::is_loss);
        scenery(ui, pictures::roadside(Region::of(journey.step())));
        if hurt {
            for (rock, x) in [("rock-2", 560.0), ("rock-1", 650.0), ("rock-3", 730.0)] {
                ui.sprite(&format!("props/{rock}"), pt(x, 510.0), 0.9);
            }
        }
        if rich {
            ui.shadow(pt(880.0, GROUND - 8.0), 170.0);
            ui.icon("gem-pile", pt(880.0, GROUND - 72.0), 160.0);
        }
        Party::of(journey, self.pose()).view(ui, pt(370.0, GROUND));
        let id = match (hurt, rich) {
            (true, _) => "journey-ruin-caught",
            (_, true) => "journey-ruin-rich",
            _ => "journey-ruin-empty",
        };
        story(ui, &(say!(cx.texts, format!("{id}-title")), say!(cx.texts, id)));
    }

    /// The charms and cards that came of it rise in the middle.
    fn view_finds(&self, ui: &mut Ui<Action>, cx: &Context) {
        let is_find =
            |it: &Change| matches!(it, Change::Charm(_) | Change::Card(_) | Change::Sharpened(_));
        let (finds, age): (Vec<_>, _) = (self.changes().filter(is_find).collect(), ui.age);
        let Rect { w, h, .. } =
            card_area(pt(0.0, 0.0), if finds.len() > 1 { 186.0 } else { 216.0 });
        let shelf = Rect::centred(pt(640.0, 380.0), 900.0, h).tiles(w, h, 14.0).centred();
        for (&find, area) in finds.iter().zip(shelf.cells(finds.len())) {
            ui.group(area.centre(), |ui| match find {
                Change::Card(it) | Change::Sharpened(it) => _ = draw_card(ui, it, area),
                Change::Charm(it) => {
                    let words = words::charm(&cx.texts, it);
                    card(ui, area, &charm_picture(it), &words, Default::default());
                }
                _ => {}
            })
            .shift(pt(0.0, 60.0 * (1.0 - back_out(span(age, 0.1, 0.5)))))
            .alpha(span(age, 0.1, 0.3));
            ui.sparks(area.centre(), 260.0, CREAM, span(age, 0.3, 1.1));
        }
    }

    /// A chip for each thing gained or lost. One that a charm brought shows that charm.
    fn view_chips(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let mut chips = Vec::new();
        for (index, event) in self.news.iter().enumerate() {
            let cause = index.checked_sub(1).map(|before| self.news[before]);
            chips.push(match (*event, cause) {
                (Event::Drank(potion), _) => {
                    let name = words::potion(&cx.texts, potion).0;
                    (potion_picture(potion), say!(cx.texts, "journey-drunk", potion = name), false)
                }
                (Event::Changed(change), _) => {
                    let picture = match (change, cause) {
                        (_, Some(Event::Fired(item))) => item_picture(item),
                        (Change::Charm(charm), _) => charm_picture(charm),
                        (Change::Potion(potion), _) => potion_picture(potion),
                        _ => format!("icons/{}", change_icon(change)),
                    };
                    (picture, words::change(&cx.texts, change), change.is_loss())
                }
                _ => continue,
            });
        }
        if let Some(least) = journey.cards().iter().map(|card| card.rarity()).min() {
            chips.push((
                "icons/deck".into(),
                words::change(&cx.texts, Change::Offer(least)),
                false,
            ));
        }
        let (room, rows) = match chips.len() {
            ..4 => (CHOICES.part(0.0, 18.0, 930.0, 68.0), 1),
            _ => (CHOICES.part(0.0, -16.0, 930.0, 104.0), 2),
        };
        let columns = chips.len().div_ceil(rows).max(3);
        for (index, (picture, text, is_loss)) in chips.into_iter().enumerate() {
            let area = room.row(index / columns, rows, 12.0).column(index % columns, columns, 14.0);
            ui.arrive(3 + 3 * index, |ui| {
                ui.panel_with(area, if is_loss { DANGER } else { TRIM }, PANEL);
                ui.picture(&picture, area.at(0.0, 0.5) + pt(36.0, 0.0), area.h.min(58.0) - 10.0);
                let style = Style::body(20.0).left().fill(if is_loss { WARNING } else { CREAM });
                ui.text(as_label(&text), area.part(68.0, 6.0, area.w - 78.0, area.h - 12.0), style);
            });
        }
    }
}

impl Screen for Outcome {
    const NAME: &'static str = "AdventureOutcome";

    fn only_tells(&self, _journey: &View) -> bool {
        true
    }

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let texts = &cx.texts;
        if let Some((encounter, option, lucky)) = self.choice {
            pictures::encounter::view(ui, encounter, journey, Some((option, lucky)), self.pose());
            let title = words::encounter(texts, encounter).0;
            story(ui, &(title, words::outcome(texts, encounter, option, lucky)));
        } else {
            self.view_ruin(ui, journey, cx);
        }
        self.view_finds(ui, cx);
        self.view_chips(ui, journey, cx);
        proceed_button(ui, cx, "continue");
    }
}
