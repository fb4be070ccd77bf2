//! The edge of the camp, where she decides about the dog.

use crate::i18n::say;
use crate::modes::adventure::rules::{Command, FORESIGHT_PER_SPY, GUARD_PER_WATCH};
use crate::modes::adventure::{View, words};
use crate::scenes::adventure::help;
use crate::scenes::adventure::parts::{CHOICES, story};
use crate::scenes::adventure::pictures::figures;
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::{Context, Topic};
use crate::ui::theme::GOLD;
use crate::ui::{Button, Control, Style, Tone, Ui, pt, rect};

pub struct Approach;

/// Something to weigh before she chooses.
fn view_note(ui: &mut Ui<Action>, place: usize, icon: &str, text: &str) {
    let area = rect(266.0, 216.0, 814.0, 62.0).column(place, 2, 14.0);
    ui.panel(area);
    ui.icon(icon, area.at(0.0, 0.5) + pt(32.0, 0.0), 40.0);
    ui.text(text, area.part(60.0, 6.0, 330.0, 50.0), Style::body(17.0).left().accent(GOLD));
}

impl Screen for Approach {
    const NAME: &'static str = "AdventureApproach";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let texts = &cx.texts;
        figures::camp(ui, journey);
        let text = say!(
            texts,
            help::for_ruleset("journey-approach", journey.ruleset(), texts),
            clues = words::clues(texts, journey),
            guard = GUARD_PER_WATCH,
            turns = FORESIGHT_PER_SPY
        );
        story(ui, &(say!(texts, "journey-approach-title"), text));
        let row = CHOICES.part(0.0, -12.0, CHOICES.w, CHOICES.h + 12.0);
        for (dog, tone, icon) in [(false, Tone::Plum, "moon"), (true, Tone::Teal, "paw")] {
            let ((label, stakes), index) = (words::approach(texts, journey, dog), dog.into());
            let control = offer(Command::Approach { dog }, row.column(index, 2, 18.0), journey, cx);
            let button = Button::new(tone, label).icon(icon).detail(stakes);
            ui.arrive(2 + index, |ui| _ = ui.button(control.numbered(index), button));
        }
        if journey.has_cards() {
            view_note(ui, 0, "clue", &words::clues(texts, journey));
        }
        let dog_cards = journey.pack().deck.iter().filter(|card| card.needs_dog()).count();
        if dog_cards > 0 && journey.pack().dog {
            view_note(ui, 1, "paw", &say!(texts, "journey-approach-dog", cards = dog_cards));
        }
        if !journey.wares().is_empty() {
            let back = Control::new(Action::Close, rect(24.0, 226.0, 220.0, 48.0)).numbered(2);
            let button = Button::new(Tone::Plum, say!(texts, "journey-to-the-stall")).icon("stall");
            ui.for_player(|ui| _ = ui.button(back, button));
        }
    }

    fn help(&self, journey: &View, cx: &Context) -> Vec<Topic> {
        help::stops(journey.ruleset(), cx)
    }
}
