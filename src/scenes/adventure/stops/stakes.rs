//! The stakes of a duel or a ruin, while she can still drink a potion or turn back.

use super::odds;

use crate::i18n::{Texts, say};
use crate::modes::adventure::cards::FoeId;
use crate::modes::adventure::cast::rival_of;
use crate::modes::adventure::rules::{Command, Journey, Place};
use crate::modes::adventure::{View, words};
use crate::modes::arena::Journal;
use crate::scenes::adventure::help;
use crate::scenes::adventure::parts::{CHOICES, story};
use crate::scenes::adventure::pictures::figures::{GROUND, Party, figure, rival};
use crate::scenes::adventure::pictures::{corridor, setting};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::battle::scenery;
use crate::scenes::{Context, Topic};
use crate::ui::ease::{cubic_out, span};
use crate::ui::{Button, Control, Tone, Ui, pt};

pub struct Stakes {
    lane: usize,
    place: Place,
    journal: Journal,
}

impl Stakes {
    pub fn before(journey: &Journey, lane: usize, cx: &mut Context) -> Self {
        let place = journey.map().steps[journey.route().len()][lane].place;
        Self { lane, place, journal: cx.store.document() }
    }

    fn view_picture(&self, ui: &mut Ui<Action>, journey: &View) {
        let (step, to_go) = (journey.route().len(), 1.0 - cubic_out(span(ui.age, 0.0, 0.45)));
        if let Place::Ruin { explorers } = self.place {
            return view_ruin(ui, journey, explorers);
        }
        scenery(ui, setting(journey.region(), Some(self.place)));
        ui.group(pt(0.0, 0.0), |ui| match (journey.foe_at(step, self.place), self.place) {
            (Some((foe, _)), _) => rival(ui, rival_of(foe).id, "idle", pt(990.0, GROUND)),
            (_, Place::Foe { foe, .. }) => rival(ui, foe.look(), "idle", pt(1040.0, GROUND)),

            _ => {}
        })
        .shift(pt(320.0 * to_go, 0.0));
        Party::of(journey, "idle").view(ui, pt(280.0, GROUND));
    }

    fn view_buttons(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let (texts, belt) = (&cx.texts, &journey.pack().potions);
        let can_drink = belt.iter().any(|&it| journey.check(Command::Drink(it)).is_ok());
        // With cards she can drink in the duel itself.
        let potions = if can_drink && !journey.has_cards() { "some" } else { "none" };
        let (id, icon) = if self.place.is_ruin() {
            ("journey-enter", "torch")
        } else {
            ("journey-fight", "swords")
        };
        let button = |tone, id: &str| {
            let detail = say!(texts, format!("{id}-detail"), potions = potions);
            Button::new(tone, say!(texts, id)).detail(detail)
        };
        let place = |index| CHOICES.inset(130.0, 4.0).column(index, 2, 20.0);
        let go = offer(Command::Go(self.lane), place(0), journey, cx);
        ui.button(go.numbered(0), button(Tone::Red, id).icon(icon));
        let back = Control::new(Action::Close, place(1));
        ui.button(back.numbered(1), button(Tone::Plum, "journey-turn-back").icon("map"));
    }
}

/// The region's own, whose floor is further off than the road.
fn view_ruin(ui: &mut Ui<Action>, journey: &View, explorers: u8) {
    let feet = pt(300.0, 468.0);
    scenery(ui, corridor(journey.region()));
    ui.group(feet, |ui| Party::of(journey, "idle").view(ui, feet)).scale(0.78);
    for seat in 1..explorers {
        let feet = pt(560.0 + 150.0 * f32::from(seat), feet.y);
        figure(ui, &format!("explorers/{seat}/idle"), feet, 0.95).mirror_if(true);
    }
}

fn introduce(texts: &Texts, foe: FoeId, journey: &Journey) -> String {
    let mut said = words::cards::foe_rules(texts, foe, 0);
    if said.is_empty() {
        said.push(say!(texts, "journey-odds-no-rule"));
    }
    said.extend(journey.map().studied.contains(&foe).then(|| say!(texts, "journey-odds-studied")));
    said.join(" ")
}

impl Screen for Stakes {
    const NAME: &'static str = "AdventureStakes";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let (texts, step) = (&cx.texts, journey.route().len());
        let (title, stakes) = words::stop(texts, journey, step, self.place);
        let spoils = words::spoils(texts, journey, step, self.place);
        self.view_picture(ui, journey);
        self.view_buttons(ui, journey, cx);
        if let Place::Foe { foe, .. } = self.place {
            story(ui, &(title, introduce(texts, foe, journey)));
            ui.arrive(4, |ui| odds::view_foe(ui, journey, foe, &spoils, cx));
        } else if let Some((who, fighter)) = journey.foe_at(step, self.place) {
            let might = Some(journey.might_at(step)).filter(|&might| might > 0);
            let known = [help::habit(texts, who, &self.journal).1]
                .into_iter()
                .chain(might.map(|it| words::might(texts, it)));
            story(ui, &(title, known.collect::<Vec<_>>().join(" ")));
            let fighters = [journey.pack().annalyn, fighter];
            ui.arrive(4, |ui| odds::view_plain(ui, fighters, words::gender(who), spoils, cx));
        } else {
            story(ui, &(title, stakes));
        }
    }

    fn help(&self, journey: &View, cx: &Context) -> Vec<Topic> {
        help::stops(journey.ruleset(), cx)
    }
}
