//! Before a run: how she fights, on which trail, and from which seed.

use std::cell::Cell;
use std::rc::Rc;

use jiff::civil::Date;

use super::opening::Opening;
use super::seed_entry::SeedEntry;
use super::weapons;
use crate::duel::Class;
use crate::duel::rival::Rival;
use crate::i18n::say;
use crate::modes::adventure::cards::{self, FoeId};
use crate::modes::adventure::rules::{Feat, NEWEST_RULESET, Pack, Seed, Trail};
use crate::modes::adventure::{self as adventure, Adventure, Progress, View, words};
use crate::modes::arena::{Clue, Journal};
use crate::name::Name;
use crate::scenes::adventure::help;
use crate::scenes::adventure::table::{Compendium, DeckViewer};
use crate::scenes::engine::Session;
use crate::scenes::{Context, NameEntry, Next, Outcome, Scene, Topic};
use crate::ui::control::State;
use crate::ui::theme::{DIM, GOLD, WARNING, rgb};
use crate::ui::{Button, Control, Rect, Shape, Style, Tone, Ui, pt, rect};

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
    Plain,
    Compendium,
    /// One card of the starting deck, or with none all of it.
    Deck(Option<usize>),
    Start,
}

/// Opens the first screen of a new journey.
type Begin = fn(Session<Adventure>, &mut Context) -> Next;

pub struct SetUp {
    begin: Begin,
    progress: Progress,
    /// Met on earlier journeys, or read in the Arena.
    studied: Vec<FoeId>,
    ruleset: u32,
    class: Class,
    trail: Trail,

    seed: Rc<Cell<Seed>>,
    /// Any other seed has been typed.
    drawn: Seed,
    /// Today, once its run has been chosen.
    daily: Option<Date>,
}

fn name(cx: &Context) -> Name {
    Name::typed(&cx.settings().last_name)
        .unwrap_or_else(|| say!(cx.texts, "journey-annalyn").into())
}

fn usual_trail(progress: &Progress, ruleset: u32) -> Trail {
    let (last, hardest) = (progress.last_trail(ruleset), progress.hardest_trail(ruleset));
    if last.number > hardest.number { hardest } else { last }
}

impl SetUp {
    pub fn new(begin: Begin, cx: &mut Context) -> Self {
        let (progress, journal): (Progress, Journal) = (cx.store.document(), cx.store.document());
        let is_studied = |foe: &FoeId| {
            let knows = |rival: &Rival| journal.knows(rival, Clue::Habit(rival.habit));
            progress.has_met_foe(*foe) || Rival::find(foe.look()).is_some_and(knows)
        };
        let studied = FoeId::all(cards::RULESET).into_iter().filter(is_studied).collect();
        let (class, drawn) = (progress.class, Seed::from_chance(cx.new_seed()));
        let ruleset = progress.ruleset.clamp(1, NEWEST_RULESET);
        let (trail, seed) = (usual_trail(&progress, ruleset), Rc::new(Cell::new(drawn)));
        Self { begin, progress, studied, ruleset, class, trail, seed, drawn, daily: None }
    }

    /// For another go at the same map.
    pub fn repeat(&mut self, earlier: &View) {
        let adventure::SetUp { class, trail, seed, daily, .. } = earlier.set_up;
        (self.ruleset, self.class, self.trail) = (earlier.ruleset(), class, trail);
        self.seed.set(seed.unwrap_or_default());
        self.daily = daily.filter(|&day| day == adventure::SetUp::today());
    }

    fn chosen(&self, cx: &Context) -> adventure::SetUp {
        let (class, trail, daily) = (self.class, self.trail, self.daily);
        let (seed, name) = (Some(self.seed.get()), Some(name(cx)));
        // A typed seed gives the same journey to everybody.
        let is_typed = seed != Some(self.drawn);
        let studied = if is_typed { Vec::new() } else { self.studied.clone() };
        let set_up =
            adventure::SetUp { class, trail, daily, seed, name, studied, ..Default::default() };
        let mut set_up = self.progress.shape(set_up, self.ruleset, is_typed);
        set_up.trail = set_up.trail.under(self.ruleset).unwrap_or(trail);
        set_up
    }

    fn view_options(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (texts, chosen) = (&cx.texts, self.chosen(cx));
        let row = |y: f32| OPTIONS.part(18.0, y, OPTIONS.w - 36.0, 40.0);
        let fixed = self.daily.map(|_| say!(texts, "journey-daily-fixed"));
        ui.panel(OPTIONS);
        let weapon =
            Control::new(Action::Weapon(1), row(16.0)).adjust(Action::Weapon(2), Action::Weapon(1));
        let weapon_name = say!(texts, format!("journey-{}-name", self.class.id()));
        ui.stepper(weapon, &say!(texts, "journey-weapon"), &weapon_name);

        let (trails, trail) = (Trail::all(self.ruleset), chosen.trail);
        let open = self.progress.hardest_trail(self.ruleset).number;
        let control = Control::new(Action::Trail(1), row(62.0)).numbered(3).refused(fixed.clone());
        let control = control.adjust(Action::Trail(trails.len() - 1), Action::Trail(1));
        ui.stepper(control, "", &format!("{}. {}", trail.number, words::trail(texts, trail).0));
        view_trails(ui, trails.len(), open, trail.number);
        let locked = (trail.number > open).then(|| {
            say!(texts, "journey-locked", trail = words::trail(texts, trails[trail.number - 2]).0)
        });

        let daily = Control::new(Action::Daily, row(202.0)).numbered(4);
        ui.switch(daily, &say!(texts, "journey-daily"), self.daily.is_some());
        let seed = chosen.seed.unwrap_or_default().to_string();
        let field = Control::new(Action::Seed, Rect { w: 320.0, ..row(246.0) }).numbered(5);
        ui.name_field(field.refused(fixed), &say!(texts, "journey-seed-is", seed = seed.as_str()));
        ui.copy_button(&seed, row(246.0).at(1.0, 0.5) - pt(18.0, 0.0));
        ui.name_field(Control::new(Action::Name, row(290.0)).numbered(6), name(cx).as_str());
        link(ui, Control::new(Action::Story, row(334.0)).numbered(7), "journey-story", "scroll");
        let plain = Control::new(Action::Plain, row(378.0)).numbered(8);
        let plain = ui.switch(plain, &say!(texts, "journey-plain"), self.ruleset < cards::RULESET);
        let book = Control::new(Action::Compendium, row(422.0)).numbered(9);
        let book = link(ui, book, "journey-compendium", "book");

        let (note, style) = (OPTIONS.part(18.0, 124.0, OPTIONS.w - 36.0, 76.0), Style::body(17.0));
        let about = match (&locked, self.daily) {
            _ if plain.focused => say!(texts, "journey-plain-about"),
            _ if book.focused => unlocks(&self.progress, cx),
            (Some(reason), _) => format!("*{reason}*"),
            (_, Some(_)) if chosen.practice => say!(texts, "journey-daily-practice"),
            (_, Some(_)) => say!(texts, "journey-daily-about"),
            _ => words::trail(texts, trail).1,
        };
        ui.text(about, note, style.accent(if locked.is_some() { WARNING } else { GOLD }));
        let start = Control::new(Action::Start, Rect { h: 48.0, ..row(482.0) }).default_if(true);
        let label = if chosen.practice { "journey-practise" } else { "journey-set-out" };
        ui.button(start.refused(locked), Button::new(Tone::Gold, say!(texts, label)).icon("map"));
    }
}

/// A row that leads to another screen.
fn link(ui: &mut Ui<Action>, control: Control<Action>, id: &str, icon: &str) -> State {
    let (room, state) = ui.slot(control);
    ui.text(
        say!(ui.viewing.texts, id),
        Rect { w: room.w - 30.0, ..room },
        Style::body(18.0).left(),
    );
    ui.icon(icon, room.at(1.0, 0.5) - pt(10.0, 0.0), 28.0);
    state
}

/// A pip for each, lit if it is open.
fn view_trails(ui: &mut Ui<Action>, count: usize, open: usize, chosen: usize) {
    let strip = OPTIONS.part(18.0, 107.0, OPTIONS.w - 36.0, 16.0).tiles(16.0, 16.0, 8.0).centred();
    for (number, cell) in (1..).zip(strip.cells(count)) {
        let radius = if number == chosen { 9.0 } else { 5.5 };
        let colour = if number <= open { GOLD } else { DIM };
        ui.shapes([Shape::star(cell.centre(), radius, radius, 2).fill(colour).inked()]);
    }
}

/// How much is left to unlock, and a way to begin.
fn unlocks(progress: &Progress, cx: &Context) -> String {
    let left: Vec<Feat> = Feat::ALL.into_iter().filter(|&feat| !progress.has_feat(feat)).collect();
    let locked: usize = left.iter().map(|feat| feat.cards().len() + feat.charms().len()).sum();
    let next = left.first().map(|&feat| words::feat(&cx.texts, feat).1).unwrap_or_default();
    say!(cx.texts, "journey-unlocks", locked = locked, next = next)
}

impl Scene for SetUp {
    type Action = Action;
    const NAME: &'static str = "AdventureSetUp";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("meadow").tint(rgb(0xd0c4e4));
        ui.heading(&say!(cx.texts, "mode-adventure"));
        for class in Class::ALL {
            let (action, is_chosen) = (Action::Class(class), class == self.class);
            ui.arrive(class as usize, |ui| {
                weapons::view(ui, action, class, self.ruleset, is_chosen)
            });
        }
        ui.arrive(3, |ui| self.view_options(ui, cx));
        ui.arrive(3, |ui| weapons::view_deck(ui, Action::Deck, self.class, self.ruleset));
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
            Action::Plain => {
                self.ruleset = if self.ruleset < cards::RULESET { NEWEST_RULESET } else { 1 };
                self.trail = usual_trail(&self.progress, self.ruleset);
            }
            Action::Compendium => return Next::push(Compendium::new(cx)),
            Action::Deck(_) => {
                return Next::push(DeckViewer::new(Pack::new(self.ruleset, self.class).deck));
            }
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
