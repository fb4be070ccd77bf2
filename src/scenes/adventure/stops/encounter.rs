//! A scene with a choice: an encounter or a campfire.

use crate::i18n::{Texts, say};
use crate::modes::adventure::rules::{Change, Choice, Command, Encounter, Item, Journey, Pack};
use crate::modes::adventure::{View, words};
use crate::scenes::adventure::help;
use crate::scenes::adventure::parts::{CHOICES, as_label, story};
use crate::scenes::adventure::pictures::{self, change_icon};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::{Context, Topic};
use crate::ui::{Button, Pointing, Tone, Ui, pt};

pub struct EncounterScreen(Encounter);

impl EncounterScreen {
    pub fn at(encounter: Encounter, cx: &mut Context) -> Self {
        cx.play(if encounter.is_campfire() { "campfire" } else { "page" });
        Self(encounter)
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

/// What an option may bring, with a warning if she has no room for all of it.
fn stakes(told: &str, choice: &Choice, pack: &Pack, texts: &Texts) -> String {
    let stakes = as_label(told);
    let potions = choice.lucky.iter().filter(|it| matches!(it, Change::Potion(_))).count() as u32;
    let shortage = |change: &Change| {
        let (id, room, amount) = match *change {
            Change::Hp(hp @ 1..) => {
                ("health", pack.annalyn.max_hp() - pack.annalyn.hp(), hp as u32)
            }
            Change::Clues(clues) => ("clues", Pack::MOST_CLUES - pack.clues, clues),
            Change::Potion(_) => {
                ("belt", (Pack::MOST_POTIONS - pack.potions.len()) as u32, potions)
            }
            _ => return None,
        };
        let id = format!("journey-full-{id}");
        (room < amount).then(|| say!(texts, id, stakes = stakes.as_str(), room = room))
    };
    choice.lucky.iter().find_map(shortage).unwrap_or(stakes)
}

/// The name of a potion or a curse says little to somebody who has never had one.
fn explain(choice: &Choice, journey: &Journey, texts: &Texts) -> Option<String> {
    let explain = |change: &Change| {
        let (name, sentence) = match *change {
            Change::Potion(it) => words::item(texts, Item::Potion(it.under(journey.ruleset())?)),
            Change::Card(card) => (
                words::cards::card_name(texts, card),
                words::cards::card_lines(texts, card).join(" "),
            ),
            _ => return None,
        };
        Some(format!("*{name}:* {}", sentence.replace('*', "")))
    };
    let told: Vec<String> =
        choice.lucky.iter().chain(&choice.unlucky).filter_map(explain).collect();
    (!told.is_empty()).then(|| told.join(" "))
}

impl Screen for EncounterScreen {
    const NAME: &'static str = "AdventureEncounter";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let (texts, options) = (&cx.texts, self.0.options());
        pictures::encounter::view(ui, self.0, journey, None, "idle");
        story(ui, &words::encounter(texts, self.0));
        let row = CHOICES.inset(if options.len() < 3 { 76.0 } else { 0.0 }, 0.0);
        let mut note = None;
        for (index, choice) in options.iter().enumerate() {
            let area = row.column(index, options.len(), 18.0);
            let ((label, told), (tone, icon)) = (words::option(texts, self.0, index), look(choice));
            let stakes = stakes(&told, choice, journey.pack(), texts);
            let control = offer(Command::Pick(index), area, journey, cx).numbered(index);
            ui.arrive(2 + index, |ui| {
                if ui.button(control, Button::new(tone, label).icon(icon).detail(stakes)).focused {
                    note = explain(choice, journey, texts).zip(Some(area.at(0.5, 0.0)));
                }
            });
        }
        if let Some((text, tip)) = note {
            ui.hint(&text, tip - pt(0.0, 6.0), Pointing::Down, 640.0);
        }
    }

    fn help(&self, journey: &View, cx: &Context) -> Vec<Topic> {
        help::stops(journey.ruleset(), cx)
    }
}
