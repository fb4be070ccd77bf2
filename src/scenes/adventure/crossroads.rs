//! A scene with a choice: an encounter, a campfire, or the edge of the camp.

use super::parts::{CHOICES, change_icon, is_loss, story_on_road};
use super::road::{Action, Screen, offer};
use super::{help, tableau};
use crate::i18n::{adventure as words, say};
use crate::play::adventure::Adventure;
use crate::rules::adventure::{Choice, Command, Encounter};
use crate::scenes::{Context, Topic};
use crate::ui::{Button, Rect, Tone, Ui};

pub struct Crossroads {
    /// With none, she is at the edge of the camp.
    encounter: Option<Encounter>,
}

impl Crossroads {
    pub fn at(encounter: Option<Encounter>, cx: &mut Context) -> Self {
        cx.play(if encounter == Some(Encounter::Campfire) { "campfire" } else { "page" });
        Self { encounter }
    }
}

fn look(choice: &Choice) -> (Tone, &'static str) {
    let gain = choice.lucky.iter().copied().find(|&change| !is_loss(change));
    let costs = choice.lucky.iter().copied().any(is_loss);
    match gain {
        _ if choice.percent < 100 => (Tone::Red, "dice"),
        _ if choice.needs_dog => (Tone::Teal, "paw"),
        Some(gain) => (if costs { Tone::Red } else { Tone::Teal }, change_icon(gain)),
        None => (Tone::Plum, "arrow"),
    }
}

impl Screen for Crossroads {
    const NAME: &'static str = "AdventureEncounter";

    fn view(&self, ui: &mut Ui<Action>, adventure: &Adventure, cx: &Context) {
        let (journey, texts) = (adventure.journey(), &cx.texts);
        let options: Vec<_> = if let Some(encounter) = self.encounter {
            tableau::encounter(ui, encounter, journey, "idle");
            story_on_road(ui, &words::encounter(texts, encounter));
            let option = |(index, choice)| {
                (Command::Pick(index), look(choice), words::option(texts, encounter, index))
            };
            encounter.options().iter().enumerate().map(option).collect()
        } else {
            tableau::camp(ui, journey.pack().dog);
            let text = say!(texts, "journey-approach", clues = words::clues(texts, journey));
            story_on_road(ui, &(say!(texts, "journey-approach-title"), text));
            let option = |(dog, look)| {
                (Command::Approach { dog }, look, words::approach(texts, journey, dog))
            };
            [(false, (Tone::Plum, "moon")), (true, (Tone::Red, "paw"))].map(option).into()
        };
        let count = options.len();
        let row =
            Rect::centred(CHOICES.centre(), if count < 3 { 1080.0 } else { CHOICES.w }, CHOICES.h);
        for (index, (command, (tone, icon), (label, stakes))) in options.into_iter().enumerate() {
            let control = offer(command, row.column(index, count, 18.0), adventure, cx);
            let button = Button::new(tone, label).icon(icon).detail(stakes);
            ui.arrive(2 + index, |ui| {
                ui.button(control.numbered(index), button);
            });
        }
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::stops(cx)
    }
}
