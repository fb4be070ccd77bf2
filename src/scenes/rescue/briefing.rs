//! Before a night: its terms and twists, and whether the dog comes.

use super::camp::night_notes;
use super::parts::{title, topics, view_hearts, view_stars};
use super::starting::{OpenMap, begin, pause, show};
use crate::i18n::say;
use crate::modes::rescue::rules::{Night, Terms};
use crate::modes::rescue::{
    Command, Course, HEARTS, Rescue, SetUp, Streak, StreakChoice, nights, words,
};
use crate::scenes::{Context, Next, Scene, Session, Topic};
use crate::ui::theme::{CREAM, GOLD, GOLD_LEAF, INK, PANEL, SHADOW, TRIM, fade, rgb};
use crate::ui::{Control, Fill, Point, Rect, SCREEN, Shape, Style, Ui, pt, rect};

const NOTICE: Rect = rect(24.0, 116.0, 440.0, 534.0);
const CARDS: Rect = rect(496.0, 180.0, 760.0, 470.0);

pub struct Briefing {
    course: Course,
    terms: Terms,
    start: Start,
}

enum Start {
    Game(Box<SetUp>, OpenMap),
    NextNight(Session<Rescue>, Box<Streak>),
}

impl Briefing {
    pub fn of(course: Course, open_map: OpenMap) -> Self {
        let terms = match course {
            Course::Trail(place) => nights()[place].night(false).terms().clone(),
            _ => Terms::default(),
        };
        Self { course, terms, start: Start::Game(SetUp::of(course).into(), open_map) }
    }

    pub fn practising(night: &Night, open_map: OpenMap) -> Self {
        let start = Start::Game(SetUp::practising(night).into(), open_map);
        Self { course: Course::Practice, terms: night.terms().clone(), start }
    }

    /// Of a streak that stands between two nights.
    pub fn next_night(session: &Session<Rescue>) -> Option<Self> {
        let mut streak = session.view(0).streak?;
        let terms = streak.next.take()?;
        Some(Self {
            course: Course::Endless,
            terms,
            start: Start::NextNight(session.clone(), streak.into()),
        })
    }

    fn view_notice(&self, ui: &mut Ui<bool>, cx: &Context) {
        let (texts, terms) = (&cx.texts, &self.terms);
        let notes = night_notes(cx, terms);
        let blurb = match &self.start {
            Start::Game(..) => words::blurb(texts, self.course),
            Start::NextNight(_, streak) => {
                say!(texts, "rescue-streak", nights = streak.rescues, stars = streak.stars)
            }
        };
        ui.panel(NOTICE);
        let line = |y: f32, height: f32| NOTICE.part(20.0, y, NOTICE.w - 40.0, height);
        ui.text(blurb, line(16.0, 88.0), Style::body(19.0));
        let facts = [
            ("moon", say!(texts, "rescue-term-watches", count = terms.watches)),
            (
                "spyglass",
                say!(texts, "rescue-term-spies", count = terms.spies, reach = terms.spy_reach),
            ),
            (
                "bird",
                say!(texts, "rescue-term-signals", count = terms.signals, hold = terms.signal_hold),
            ),
        ];
        for (index, (icon, fact)) in facts.into_iter().enumerate() {
            let row = line(110.0 + 44.0 * index as f32, 38.0);
            ui.well(row);
            ui.icon(icon, row.at(0.0, 0.5) + pt(28.0, 0.0), 34.0);
            ui.text(fact, row.part(58.0, 4.0, row.w - 66.0, 30.0), Style::body(19.0).left());
        }
        let rest = line(250.0, 268.0);
        for (index, note) in notes.iter().enumerate() {
            let row = rest.row(index, notes.len().max(2), 6.0);
            ui.shapes([Shape::octagon(row, 8.0)
                .fill(fade(0x5a2050, 0x3a143c))
                .stroke(TRIM.1, 3.0)]);
            ui.picture(&note.picture, row.at(0.0, 0.5) + pt(40.0, 0.0), 58.0);
            let words = row.part(80.0, (row.h - 80.0).max(6.0) / 3.0, row.w - 90.0, 24.0);
            ui.text(&note.title, words, Style::title(20.0).fill(GOLD).left());
            let below =
                Rect { y: words.bottom() + 2.0, h: row.bottom() - words.bottom() - 6.0, ..words };
            ui.text(&note.text, below, Style::body(17.0).accent(GOLD).left().top());
        }
        if notes.len() < 2 {
            view_camp(ui, if notes.is_empty() { rest } else { rest.row(1, 2, 6.0) });
        }
    }

    fn view_card(&self, ui: &mut Ui<bool>, dog: bool, area: Rect) {
        let control = Control::new(dog, area).numbered(dog.into());
        let (state, texts) = (ui.control(control.clone()), ui.viewing.texts);
        let id = if dog { "rescue-with-dog" } else { "rescue-alone" };
        // The area itself rises, as a shift would leave the picture's clip behind.
        let area = area.shifted(0.0, -(8.0 * state.lift).round());
        if state.focused {
            ui.focus_ring(area);
        }
        ui.panel_with(area, if state.focused { Fill(CREAM, GOLD) } else { TRIM }, PANEL);
        let window = area.part(12.0, 12.0, area.w - 24.0, 276.0);
        view_clearing(ui, window, pt(if dog { 470.0 } else { 330.0 }, 452.0));
        if dog {
            ui.sprite("camp/annalyn-stand", window.at(0.32, 1.0), 0.68).clip(window);
            let pose = if state.focused { "camp/dog-bark" } else { "camp/dog-happy" };
            ui.sprite(pose, window.at(0.7, 1.0), 0.66).clip(window);
        } else {
            let pose = if state.focused { "camp/annalyn-run" } else { "camp/annalyn-stand" };
            ui.sprite("camp/dog-asleep", window.at(0.17, 0.97), 0.4).tint(rgb(0xa8a8d0));
            ui.icon("zzz", window.at(0.2, 0.63), 30.0);
            ui.sprite(pose, window.at(0.64, 1.0), 0.68).clip(window);
        }
        let line = |y: f32, height: f32| area.part(18.0, y, area.w - 36.0, height);
        ui.text(say!(texts, id), line(298.0, 38.0), Style::title(30.0).fill(GOLD_LEAF));
        ui.text(
            say!(texts, format!("{id}-rule")),
            line(340.0, 62.0),
            Style::body(18.0).accent(GOLD),
        );
        view_stars(ui, 3 - u32::from(dog), line(408.0, 50.0).centre(), 48.0);
        if let Some(key) = ui.control_label(&control, state) {
            ui.prompt_cap(&key, area.at(0.0, 0.0) + pt(16.0, 12.0));
        }
    }
}

/// The camp's clearing through `window`, with its point `foot` in the middle of the sill.
fn view_clearing(ui: &mut Ui<bool>, window: Rect, foot: Point) {
    ui.shapes([Shape::rect(window).fill(INK).inked()]);
    ui.backdrop("camp").shift(window.at(0.5, 1.0) - foot).clip(window);
}

/// Fills the room that the twists leave.
fn view_camp(ui: &mut Ui<bool>, window: Rect) {
    let window = window.inset(3.0, 3.0);
    let scale = if window.h > 200.0 { 0.66 } else { 0.46 };
    view_clearing(ui, window, pt(850.0, 496.0));
    let parts = [
        ("knight-awake", 0.17),
        ("archer-awake", 0.52),
        ("cage-back", 0.82),
        ("prisoner-awake", 0.82),
        ("cage-front", 0.82),
    ];
    for (part, across) in parts {
        ui.sprite(&format!("camp/{part}"), window.at(across, 1.0) - pt(0.0, 4.0), scale)
            .clip(window);
    }
    ui.shapes([Shape::rect(window).stroke(INK, 3.0)]);
}

impl Scene for Briefing {
    /// Whether the dog comes.
    type Action = bool;
    const NAME: &'static str = "RescueBriefing";

    fn view(&self, ui: &mut Ui<bool>, cx: &Context) {
        ui.backdrop("camp");
        ui.wash(SCREEN, SHADOW.alpha(0.45));
        let streak = match &self.start {
            Start::NextNight(_, streak) => Some((streak.number + 1, streak.hearts)),
            Start::Game(..) => (self.course == Course::Endless).then_some((1, HEARTS)),
        };
        ui.heading(&title(&cx.texts, self.course, streak.map(|(number, _)| number)));
        if let Some((_, hearts)) = streak {
            view_hearts(ui, hearts, pt(1160.0, 52.0), 52.0);
        }
        self.view_notice(ui, cx);
        let question = rect(CARDS.x, NOTICE.y, CARDS.w, 40.0);
        ui.text(say!(cx.texts, "rescue-dog-question"), question, Style::title(30.0));
        for dog in [false, true] {
            self.view_card(ui, dog, CARDS.column(dog.into(), 2, 24.0));
        }
        ui.footer();
    }

    fn act(&mut self, dog: bool, cx: &mut Context) -> Next {
        cx.play(if dog { "bark" } else { "steps" });
        match &self.start {
            Start::Game(set_up, _) => begin(SetUp::clone(set_up), dog, cx),
            Start::NextNight(session, _) => {
                let choice =
                    if dog { StreakChoice::NextNightWithDog } else { StreakChoice::NextNight };
                session.play(Command::Streak(choice), cx);
                show(session, cx)
            }
        }
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        match &self.start {
            Start::Game(_, open_map) => open_map(self.course, cx),
            Start::NextNight(session, _) => Next::push(pause(session)),
        }
    }

    fn music(&self) -> Option<&'static str> {
        Some("night")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        topics(cx, &[("key", "free"), ("paw", "dog"), ("star", "stars")])
    }
}
