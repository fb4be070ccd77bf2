//! The stakes of a duel or a ruin, while she can still drink a potion or turn back.

use crate::duel::Fighter;
use crate::duel::rival::Gender;
use crate::duel::words as arena;
use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::bots::rival_of;
use crate::modes::adventure::rules::{Command, Journey, Place, Region};
use crate::modes::adventure::words;
use crate::modes::arena::Journal;
use crate::scenes::adventure::help;
use crate::scenes::adventure::parts::{CHOICES, as_label, story};
use crate::scenes::adventure::pictures::figures::{GROUND, Party, figure, rival};
use crate::scenes::adventure::pictures::{gateway, roadside};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::battle::{class_icon, scenery};
use crate::scenes::{Context, Topic};
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{CREAM, GEM, GOLD, WARNING};
use crate::ui::{Button, Control, Style, Tone, Ui, pt, rect};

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

    fn backdrop(&self, region: Region) -> &'static str {
        match self.place {
            Place::Ruin { .. } => "temple-gate",
            Place::Guardian(_) => gateway(region),
            _ => roadside(region),
        }
    }
}

/// The two fighters' classes and health, who outranks whom, and what a win brings.
fn view_odds(
    ui: &mut Ui<Action>,
    fighters: [Fighter; 2],
    foe: Gender,
    spoils: String,
    cx: &Context,
) {
    let area = rect(480.0, 244.0, 320.0, 284.0);
    let [own, other] = fighters.map(|fighter| fighter.class());
    let (id, colour) = match (own.outranks(other), other.outranks(own)) {
        (true, _) => ("journey-odds-above", GEM),
        (_, true) => ("journey-odds-below", WARNING),
        _ => ("journey-odds-even", CREAM),
    };
    ui.panel(area);
    for (side, fighter) in fighters.into_iter().enumerate() {
        let column = area.part(12.0, 14.0, 296.0, 116.0).column(side, 2, 44.0);
        ui.well(column);
        ui.icon(class_icon(fighter.class()), column.at(0.5, 0.0) + pt(0.0, 32.0), 52.0);
        let class = arena::class_as(&cx.texts, fighter.class(), [Gender::Female, foe][side]);
        ui.text(class, column.part(4.0, 60.0, column.w - 8.0, 24.0), Style::title(17.0));
        ui.icon("heart", column.at(0.0, 1.0) + pt(26.0, -17.0), 24.0);
        ui.text(
            fighter.hp().to_string(),
            column.part(42.0, 86.0, 66.0, 26.0),
            Style::title(22.0).fill(GOLD),
        );
    }
    ui.icon("swords", area.at(0.5, 0.0) + pt(0.0, 72.0), 48.0);
    ui.text(
        say!(cx.texts, id, gender = foe.id()),
        area.part(14.0, 136.0, 292.0, 56.0),
        Style::body(17.0).fill(colour),
    );
    let prize = area.part(12.0, 198.0, 296.0, 72.0);
    ui.well(prize);
    ui.icon("trophy", prize.at(0.0, 0.5) + pt(32.0, 0.0), 46.0);
    ui.text(
        as_label(&spoils),
        prize.part(64.0, 4.0, 226.0, 64.0),
        Style::body(18.0).left().fill(GOLD),
    );
}

impl Screen for Stakes {
    const NAME: &'static str = "AdventureStakes";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let texts = &cx.texts;
        let (step, to_go) = (journey.route().len(), 1.0 - cubic_out(span(ui.age, 0.0, 0.45)));
        scenery(ui, self.backdrop(journey.region()));
        let foe = journey.foe_at(step, self.place);
        ui.group(pt(0.0, 0.0), |ui| match (foe, self.place) {
            (Some((foe, _)), _) => rival(ui, rival_of(foe).id, "idle", pt(990.0, GROUND)),
            (None, Place::Ruin { explorers }) => {
                for seat in 1..explorers {
                    let feet = pt(690.0 + 160.0 * f32::from(seat), GROUND);
                    figure(ui, &format!("explorers/{seat}/idle"), feet, 1.05).mirror_if(true);
                }
            }
            _ => {}
        })
        .shift(pt(320.0 * to_go, 0.0));
        Party::of(journey, "idle").view(ui, pt(300.0, GROUND));
        let (title, stakes) = words::stop(texts, journey, step, self.place);
        if let Some((who, fighter)) = foe {
            let spoils = words::spoils(texts, journey, step, self.place);
            let might = Some(journey.might_at(step)).filter(|&might| might > 0);
            let known = [help::habit(texts, who, &self.journal).1]
                .into_iter()
                .chain(might.map(|it| words::might(texts, it)));
            story(ui, &(title, known.collect::<Vec<_>>().join(" ")));
            let fighters = [journey.pack().annalyn, fighter];
            ui.arrive(4, |ui| view_odds(ui, fighters, words::gender(who), spoils, cx));
        } else {
            story(ui, &(title, stakes));
        }
        let pack = journey.pack();
        let can_drink = pack.potions.iter().any(|&it| journey.check(Command::Drink(it)).is_ok());
        let potions = if can_drink { "some" } else { "none" };
        let (id, icon) =
            if foe.is_some() { ("journey-fight", "swords") } else { ("journey-enter", "torch") };
        let button = |tone, id: &str| {
            Button::new(tone, say!(texts, id)).detail(say!(
                texts,
                format!("{id}-detail"),
                potions = potions
            ))
        };
        let place = |index| CHOICES.inset(130.0, 4.0).column(index, 2, 20.0);
        let go = offer(Command::Go(self.lane), place(0), journey, cx);
        ui.button(go.numbered(0), button(Tone::Red, id).icon(icon));
        let back = Control::new(Action::Close, place(1));
        ui.button(back.numbered(1), button(Tone::Plum, "journey-turn-back").icon("map"));
    }

    fn help(&self, _journey: &View, cx: &Context) -> Vec<Topic> {
        help::stops(cx)
    }
}
