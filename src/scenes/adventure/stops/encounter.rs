//! A scene with a choice: an encounter, a campfire, or the edge of the camp.

use crate::i18n::{Texts, say};
use crate::modes::adventure::View;
use crate::modes::adventure::rules::{Change, Choice, Command, Encounter, Pack};
use crate::modes::adventure::words;
use crate::scenes::adventure::help;
use crate::scenes::adventure::parts::{CHOICES, as_label, story};
use crate::scenes::adventure::pictures::{self, change_icon, figures};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::{Context, Topic};
use crate::ui::{Button, Pointing, Rect, Tone, Ui, pt};

pub struct EncounterScreen {
    /// With none, she is at the edge of the camp.
    encounter: Option<Encounter>,
}

impl EncounterScreen {
    pub fn at(encounter: Option<Encounter>, cx: &mut Context) -> Self {
        cx.play(if encounter.is_some_and(Encounter::is_campfire) { "campfire" } else { "page" });
        Self { encounter }
    }
}

fn look(choice: &Choice) -> (Tone, &'static str) {
    let gain = choice.lucky.iter().copied().find(|&change| !change.is_loss());
    let costs = choice.lucky.iter().copied().any(Change::is_loss);
    match gain {
        _ if choice.percent < 100 => (Tone::Red, "dice"),
        _ if choice.needs_dog => (Tone::Teal, "paw"),
        Some(gain) => (if costs { Tone::Red } else { Tone::Teal }, change_icon(gain)),
        None => (Tone::Plum, "arrow"),
    }
}

/// What an option may bring, with a warning if she has no room for it.
fn stakes(told: &str, choice: &Choice, pack: &Pack, texts: &Texts) -> String {
    let stakes = as_label(told);
    let is_full = |change: &Change| match change {
        Change::Hp(1..) => pack.annalyn.hp() == pack.annalyn.max_hp(),
        Change::Clues(_) => pack.clues == Pack::MOST_CLUES,
        _ => false,
    };
    match choice.lucky.iter().find(|change| is_full(change)) {
        Some(Change::Hp(_)) => say!(texts, "journey-full-health", stakes = stakes),
        Some(_) => say!(texts, "journey-full-clues", stakes = stakes),
        None => stakes,
    }
}

/// A potion's name says little to somebody who has never bought one.
fn explain_potions(ui: &mut Ui<Action>, choice: &Choice, button: Rect, texts: &Texts) {
    let explain = |change: &Change| {
        let &Change::Potion(potion) = change else { return None };
        let (name, sentence) = words::potion(texts, potion);
        Some(format!("*{name}:* {}", sentence.replace('*', "")))
    };
    let told: Vec<String> = choice.lucky.iter().filter_map(explain).collect();
    if !told.is_empty() {
        ui.hint(&told.join(" "), button.at(0.5, 0.0) - pt(0.0, 6.0), Pointing::Down, 640.0);
    }
}

impl Screen for EncounterScreen {
    const NAME: &'static str = "AdventureEncounter";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let texts = &cx.texts;
        let options: Vec<_> = if let Some(encounter) = self.encounter {
            pictures::encounter::view(ui, encounter, journey, None, "idle");
            story(ui, &words::encounter(texts, encounter));
            let option = |(index, choice)| {
                let (label, told) = words::option(texts, encounter, index);
                (
                    Command::Pick(index),
                    look(choice),
                    (label, stakes(&told, choice, journey.pack(), texts)),
                )
            };
            encounter.options().iter().enumerate().map(option).collect()
        } else {
            figures::camp(ui, journey.pack().dog);
            let text = say!(texts, "journey-approach", clues = words::clues(texts, journey));
            story(ui, &(say!(texts, "journey-approach-title"), text));
            let option = |(dog, look)| {
                (Command::Approach { dog }, look, words::approach(texts, journey, dog))
            };
            [(false, (Tone::Plum, "moon")), (true, (Tone::Teal, "paw"))].map(option).into()
        };
        let count = options.len();
        let row = match (self.encounter, count) {
            (None, _) => CHOICES.part(0.0, -8.0, CHOICES.w, CHOICES.h + 8.0),
            (_, ..3) => CHOICES.inset(76.0, 0.0),
            _ => CHOICES,
        };
        let mut focused = None;
        for (index, (command, (tone, icon), (label, stakes))) in options.into_iter().enumerate() {
            let area = row.column(index, count, 18.0);
            let control = offer(command, area, journey, cx);
            let button = Button::new(tone, label).icon(icon).detail(stakes);
            ui.arrive(2 + index, |ui| {
                if ui.button(control.numbered(index), button).focused {
                    focused = Some((index, area));
                }
            });
        }
        if let Some((encounter, (index, area))) = self.encounter.zip(focused) {
            explain_potions(ui, &encounter.options()[index], area, texts);
        }
    }

    fn help(&self, _journey: &View, cx: &Context) -> Vec<Topic> {
        help::stops(cx)
    }
}
