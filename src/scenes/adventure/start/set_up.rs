//! Before a run: how she fights, on which trail, and from which seed.

use std::cell::Cell;
use std::rc::Rc;

use jiff::civil::Date;

use super::opening::Opening;
use super::seed_entry::SeedEntry;
use crate::duel::Class;
use crate::duel::rival::Gender;
use crate::duel::words as arena;
use crate::i18n::say;
use crate::modes::adventure::rules::{Pack, Seed, Trail};
use crate::modes::adventure::words;
use crate::modes::adventure::{self as adventure, Adventure, Progress, View};
use crate::name::Name;
use crate::scenes::adventure::help;
use crate::scenes::adventure::pictures::figures::heroine;
use crate::scenes::battle::class_icon;
use crate::scenes::engine::Session;
use crate::scenes::{Context, NameEntry, Next, Outcome, Scene, Topic};
use crate::ui::theme::{CREAM, DIM, GOLD, GOLD_LEAF, MUTED, PANEL, WARNING, rgb};
use crate::ui::{Button, Control, Fill, Rect, Style, Tone, Ui, pt, rect};

const CLASSES: Rect = rect(40.0, 104.0, 780.0, 548.0);
const OPTIONS: Rect = rect(844.0, 104.0, 396.0, 548.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Class(Class),
    /// These two step forward by so many places, and wrap.
    Weapon(usize),
    Trail(usize),
    Daily,
    Seed,
    Name,
    Story,
    Start,
}

/// Opens the first screen of a new journey.
type Begin = fn(Session<Adventure>, &mut Context) -> Next;

pub struct SetUp {
    begin: Begin,
    ruleset: u32,
    class: Class,
    trail: Trail,
    unlocked: Trail,
    seed: Rc<Cell<Seed>>,
    /// Today, once its run has been chosen.
    daily: Option<Date>,
}

fn name(cx: &Context) -> Name {
    Name::typed(&cx.settings().last_name)
        .unwrap_or_else(|| say!(cx.texts, "journey-annalyn").into())
}

impl SetUp {
    pub fn new(begin: Begin, cx: &mut Context) -> Self {
        let Progress { class, trail, unlocked, .. } = cx.store.document();
        let seed = Rc::new(Cell::new(Seed::from_chance(cx.new_seed())));
        let trail = if trail.number > unlocked.number { unlocked } else { trail };
        Self { begin, ruleset: 1, class, trail, unlocked, seed, daily: None }
    }

    /// For another go at the same map.
    pub fn repeat(&mut self, earlier: &View) {
        let adventure::SetUp { class, trail, seed, daily, .. } = earlier.set_up;
        (self.ruleset, self.class, self.trail) = (earlier.ruleset(), class, trail);
        self.seed.set(seed.unwrap_or_default());
        self.daily = daily.filter(|&day| day == adventure::SetUp::today());
    }

    fn chosen(&self, cx: &Context) -> adventure::SetUp {
        let (class, trail, daily, seed) = (self.class, self.trail, self.daily, self.seed.get());
        let (seed, name) = (Some(seed), Some(name(cx)));
        adventure::SetUp { class, trail, daily, seed, name, ..Default::default() }.settled()
    }

    fn view_class(&self, ui: &mut Ui<Action>, class: Class, cx: &Context) {
        let (area, chosen) = (CLASSES.column(class as usize, 3, 15.0), class == self.class);
        let control =
            Control::new(Action::Class(class), area).numbered(class as usize).unfocusable();
        let state = ui.control(control.clone());
        let (feet, plate) =
            (area.at(0.52, 0.0) + pt(0.0, 316.0), area.part(0.0, 336.0, area.w, 212.0));
        ui.shadow(feet, 170.0);
        if chosen {
            ui.glow(Rect::centred(feet - pt(0.0, 140.0), 380.0, 440.0), GOLD.alpha(0.55));
            ui.fighter(heroine(class), "idle", feet, 0.8);
        } else {
            ui.sprite(&format!("fighters/{}/idle", heroine(class)), feet + pt(0.0, 14.0), 0.7)
                .tint(rgb(0x8878a8));
        }
        ui.panel_with(plate, if chosen { Fill(CREAM, GOLD) } else { DIM.into() }, PANEL);
        let id = format!("journey-{}", class.id());
        ui.icon(class_icon(class), plate.at(0.0, 0.0) + pt(40.0, 42.0), 50.0);
        let title = Style::title(26.0).left().fill(if chosen { GOLD_LEAF } else { MUTED.into() });
        ui.text(say!(cx.texts, format!("{id}-name")), plate.part(74.0, 14.0, 164.0, 32.0), title);
        let class_name = arena::class_as(&cx.texts, class, Gender::Female);
        let health = say!(
            cx.texts,
            "journey-class",
            class = class_name,
            hp = Pack::new(self.ruleset, class).annalyn.hp()
        );
        ui.text(health, plate.part(74.0, 46.0, 168.0, 24.0), Style::body(16.0).left().fill(MUTED));
        ui.text(
            say!(cx.texts, id),
            plate.part(14.0, 78.0, plate.w - 28.0, 124.0),
            Style::body(17.0).accent(GOLD),
        );
        if chosen {
            ui.icon("check", plate.at(1.0, 0.0) + pt(-16.0, 0.0), 44.0);
        }
        if let Some(key) = ui.control_label(&control, state) {
            ui.prompt_cap(&key, plate.at(0.0, 0.0) + pt(14.0, -2.0));
        }
    }

    fn view_options(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (texts, chosen) = (&cx.texts, self.chosen(cx));
        let row = |y: f32| OPTIONS.part(18.0, y, OPTIONS.w - 36.0, 44.0);
        let fixed = self.daily.map(|_| say!(texts, "journey-daily-fixed"));
        ui.panel(OPTIONS);
        let weapon =
            Control::new(Action::Weapon(1), row(20.0)).adjust(Action::Weapon(2), Action::Weapon(1));
        ui.stepper(
            weapon,
            &say!(texts, "journey-weapon"),
            &say!(texts, format!("journey-{}-name", self.class.id())),
        );

        let trails = Trail::all(self.ruleset);
        let (trail, about) = words::trail(texts, chosen.trail);
        let control = Control::new(Action::Trail(1), row(74.0)).numbered(3).refused(fixed.clone());
        let steps = (Action::Trail(trails.len() - 1), Action::Trail(1));
        ui.stepper(
            control.adjust(steps.0, steps.1),
            "",
            &format!("{}. {trail}", chosen.trail.number),
        );
        let locked = (chosen.trail.number > self.unlocked.number).then(|| {
            let before = trails[chosen.trail.number - 2];
            say!(texts, "journey-locked", trail = words::trail(texts, before).0)
        });
        let (note, style) = (OPTIONS.part(22.0, 124.0, OPTIONS.w - 44.0, 98.0), Style::body(17.0));
        if let Some(reason) = &locked {
            ui.icon("lock", note.at(0.0, 0.5) + pt(26.0, 0.0), 50.0);
            ui.text(
                reason,
                note.part(62.0, 0.0, note.w - 62.0, note.h),
                style.left().fill(WARNING),
            );
        } else {
            let about =
                if self.daily.is_some() { say!(texts, "journey-daily-about") } else { about };
            ui.text(about, note, style.accent(GOLD));
        }

        let daily = Control::new(Action::Daily, row(230.0)).numbered(4);
        ui.switch(daily, &say!(texts, "journey-daily"), self.daily.is_some());
        let seed =
            say!(texts, "journey-seed-is", seed = chosen.seed.unwrap_or_default().to_string());
        ui.name_field(Control::new(Action::Seed, row(284.0)).numbered(5).refused(fixed), &seed);
        ui.name_field(Control::new(Action::Name, row(338.0)).numbered(6), name(cx).as_str());
        let (room, _) = ui.slot(Control::new(Action::Story, row(392.0)).numbered(7));
        ui.text(
            say!(texts, "journey-story"),
            Rect { w: room.w - 30.0, ..room },
            Style::body(18.0).left(),
        );
        ui.icon("book", room.at(1.0, 0.5) - pt(10.0, 0.0), 28.0);
        let start = Control::new(Action::Start, Rect { h: 64.0, ..row(456.0) }).default_if(true);
        ui.button(
            start.refused(locked),
            Button::new(Tone::Gold, say!(texts, "journey-set-out")).icon("map"),
        );
    }
}

impl Scene for SetUp {
    type Action = Action;
    const NAME: &'static str = "AdventureSetUp";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("meadow").tint(rgb(0xd0c4e4));
        ui.heading(&say!(cx.texts, "mode-adventure"));
        for class in Class::ALL {
            ui.arrive(class as usize, |ui| self.view_class(ui, class, cx));
        }
        ui.arrive(3, |ui| self.view_options(ui, cx));
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Class(class) => self.class = class,
            Action::Weapon(places) => {
                self.class = Class::ALL[(self.class as usize + places) % Class::ALL.len()]
            }
            Action::Trail(_) if self.daily.is_some() => {
                cx.refuse(say!(cx.texts, "journey-daily-fixed"))
            }
            Action::Trail(places) => {
                let trails = Trail::all(self.ruleset);
                self.trail = trails[(self.trail.number - 1 + places) % trails.len()]
            }
            Action::Daily => self.daily = self.daily.xor(Some(adventure::SetUp::today())),
            Action::Seed => return Next::push(SeedEntry::new(Rc::clone(&self.seed))),
            Action::Name => {
                return Next::push(NameEntry::new(
                    say!(cx.texts, "journey-name"),
                    name(cx).as_str(),
                ));
            }
            Action::Story => return Next::push(Opening::before(|_| Next::Pop(Outcome::Closed))),
            Action::Start => {
                let session = Session::start_under(self.ruleset, self.chosen(cx), cx);
                return session.map_or(Next::Stay, |session| (self.begin)(session, cx));
            }
        }
        Next::Stay
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Outcome::Named(name) = outcome {
            cx.store.change_settings(|settings| settings.last_name = name.to_string());
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("trail")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::journey(self.ruleset, cx)
    }
}
