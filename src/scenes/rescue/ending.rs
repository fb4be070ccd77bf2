//! After a night: how it ended, its stars, and the ways on.

use super::briefing::Briefing;
use super::map::Map;
use super::parts::{title, topics, view_hearts};
use super::pictures::{self, Picture};
use super::starting::{begin, pause, show, show_answer};
use crate::i18n::say;
use crate::modes::rescue::puzzles::Level;
use crate::modes::rescue::rules::{Action as Deed, Ending};
use crate::modes::rescue::{
    Command, Course, Move, Rescue, RescueView, SetUp, StreakChoice, nights, words,
};
use crate::scenes::{Context, Next, Scene, Session, Topic, records};
use crate::store::Rank;
use crate::ui::ease::{pop, span};
use crate::ui::theme::{CREAM, DANGER, GEM, GOLD, GOLD_LEAF, MUTED, SAFE, WARNING};
use crate::ui::{Button, Control, Fill, Rect, Style, Tone, Ui, pt, rect};

/// How long a night's ending stays up before a move that nobody is asked about.
const READING_SECONDS: f32 = 2.0;
const SHEET: Rect = rect(32.0, 76.0, 510.0, 420.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Begin(Course),
    Onward,
    EndStreak,
    Retry,
    Solution,
    Map,
    Records,
}

pub struct Epilogue {
    session: Session<Rescue>,
    view: RescueView,
    rank: Option<Rank>,
    seconds: f32,
}

/// When the star at `index` lands.
fn star_time(index: usize) -> f32 {
    0.6 + 0.4 * index as f32
}

impl Epilogue {
    pub fn new(session: Session<Rescue>) -> Self {
        let (view, rank) = (session.view(0), session.ranks().first().copied());
        Self { session, view, rank, seconds: 0.0 }
    }

    fn streak_goes_on(&self) -> bool {
        self.view.streak.as_ref().is_some_and(|streak| streak.next.is_some())
    }

    fn stars(&self) -> [bool; 3] {
        self.view.stars.map(|met| met && self.view.night().is_rescued())
    }

    /// The picture, and the id of its texts.
    fn ending(&self) -> (Picture, &'static str) {
        let (night, course) = (self.view.night(), self.view.course);
        let dog = night.dog();
        let home = if dog { Picture::Rout } else { Picture::Home };
        match night.ending() {
            Some(Ending::Beaten) => (Picture::Beaten { dog }, "beaten"),
            Some(Ending::Dawn) | None => (Picture::Dawn { dog }, "dawn"),
            _ if Course::book().last() == Some(course) => (Picture::Feast, "book"),
            _ if night.puzzle().is_some() => {
                (home, if self.view.stars[1] { "par" } else { "solved" })
            }
            _ if course == Course::Trail(nights().len() - 1) => (Picture::Feast, "finale"),
            _ if course == Course::Trail(0) => (home, "plan"),
            _ if dog => (home, "dog"),
            _ if night.times(Deed::FastAttack) > 0 => (home, "fought"),
            _ => (home, "alone"),
        }
    }

    fn ways_on(&self) -> Vec<Action> {
        let (course, won) = (self.view.course, self.view.night().is_rescued());
        let mut ways = match course {
            _ if self.streak_goes_on() => return vec![Action::Onward, Action::EndStreak],
            Course::Endless if !won => vec![Action::Begin(course), Action::Retry, Action::Solution],
            _ if !won => vec![Action::Retry, Action::Solution],
            Course::Trail(place) => {
                vec![Action::Begin(Course::trail().nth(place + 1).unwrap_or(course)), Action::Retry]
            }
            Course::Book(place) => {
                vec![
                    Action::Begin(Course::book().nth(place + 1).unwrap_or(Course::today())),
                    Action::Retry,
                ]
            }
            Course::Daily(_) => vec![Action::Begin(Course::Dealt(Level::Medium)), Action::Retry],
            Course::Endless | Course::Dealt(_) => vec![Action::Begin(course)],
            Course::Practice | Course::Solution => vec![Action::Begin(Course::Endless)],
        };
        ways.push(Action::Map);
        ways.extend((self.rank.is_some() && ways.len() < 4).then_some(Action::Records));
        ways
    }

    fn view_ways_on(&self, ui: &mut Ui<Action>) {
        let (ways, course) = (self.ways_on(), self.view.course);
        let row = Rect::centred(pt(640.0, 624.0), 308.0 * ways.len() as f32 - 16.0, 58.0);
        for (index, &way) in ways.iter().enumerate() {
            let (icon, id) = match way {
                Action::Begin(Course::Trail(_)) | Action::Onward => ("moon", "rescue-next-night"),
                Action::Begin(Course::Daily(_)) => ("sun", "rescue-puzzle-daily"),
                Action::Begin(next) if next.is_puzzle() => ("moon", "rescue-next-puzzle"),
                Action::Begin(_) if course == Course::Endless => ("moon", "rescue-new-streak"),
                Action::Begin(_) => ("moon", "rescue-endless"),
                Action::EndStreak => ("flag", "rescue-end-streak"),
                Action::Retry => ("counter", "rescue-retry"),
                Action::Solution => ("eye", "rescue-see-solution"),
                Action::Map if course.is_puzzle() => ("book", "rescue-puzzles"),
                Action::Map => ("map", "rescue-map"),
                Action::Records => ("trophy", "records"),
            };
            let tone = if index == 0 { Tone::Gold } else { Tone::Plum };
            let control = Control::new(way, row.column(index, ways.len(), 16.0)).numbered(index);
            ui.button(control, Button::new(tone, say!(ui.viewing.texts, id)).icon(icon));
        }
        ui.footer();
    }

    fn retry(&self, cx: &mut Context) -> Next {
        match (self.view.course, &self.view.revealed) {
            (Course::Endless | Course::Practice, Some(night)) if night.puzzle().is_some() => {
                begin(SetUp::practising(night), false, cx)
            }
            (Course::Endless | Course::Practice, Some(night)) => {
                Next::replace(Briefing::practising(night, Map::open))
            }
            (course, _) => Map::enter(course, cx),
        }
    }

    fn view_stars(&self, ui: &mut Ui<Action>, row: Rect) {
        let seconds = if ui.viewing.reduced_motion { 1e3 } else { self.seconds };
        let [second, third] = if self.view.night().puzzle().is_some() {
            ["par", "no-help"]
        } else {
            ["no-fight", "no-dog"]
        };
        let earned = self.stars().into_iter().zip(["rescue", second, third]);
        ui.well(row);
        for (index, (lit, id)) in earned.enumerate() {
            let column = row.column(index, 3, 0.0);
            let (centre, since) = (column.at(0.5, 0.0) + pt(0.0, 56.0), seconds - star_time(index));
            ui.icon("star-empty", centre, 84.0);
            if lit && since > 0.0 {
                ui.glow(Rect::centred(centre, 150.0, 130.0), GOLD.alpha(0.45));
                ui.icon("star", centre, 84.0).scale(pop(span(since, 0.0, 0.3)));
                ui.sparks(centre, 90.0, GOLD, since / 0.6);
            }
            let style = Style::title(18.0).fill(if lit { CREAM } else { MUTED });
            let label = say!(ui.viewing.texts, format!("rescue-star-{id}"));
            ui.text(label, column.part(4.0, 106.0, column.w - 8.0, 26.0), style);
        }
    }

    fn view_sheet(&self, ui: &mut Ui<Action>, cx: &Context, id: &str) {
        let (texts, night) = (&cx.texts, self.view.night());
        let line = |y: f32, height: f32| SHEET.part(24.0, y, SHEET.w - 48.0, height);
        ui.panel(SHEET);
        let (face, fill): (_, Fill) =
            if night.is_rescued() { (SAFE, GOLD_LEAF) } else { (DANGER, CREAM.into()) };
        let heading = say!(texts, format!("rescue-end-{id}-title"));
        ui.ribbon(&heading, SHEET.at(0.5, 0.0), face, Style::title(34.0).fill(fill));
        let number = self.view.streak.as_ref().map(|streak| streak.number);
        ui.text(
            title(texts, self.view.course, number),
            line(38.0, 26.0),
            Style::title(19.0).fill(MUTED),
        );
        let note = words::margin_note(texts, self.view.course).filter(|_| id == "par");
        let story = note.unwrap_or_else(|| say!(texts, format!("rescue-end-{id}")));
        ui.text(story, line(68.0, 100.0), Style::body(20.0));
        self.view_stars(ui, line(176.0, 142.0));
        let summary = line(330.0, 36.0);
        if let Some(streak) = &self.view.streak {
            view_hearts(ui, streak.hearts, summary.at(0.0, 0.5) + pt(62.0, 0.0), 36.0);
            let streak =
                say!(texts, "rescue-streak", nights = streak.rescues, stars = streak.stars);
            ui.text(
                streak,
                summary.part(130.0, 0.0, summary.w - 130.0, summary.h),
                Style::title(24.0).fill(GEM),
            );
        } else if night.is_rescued() {
            let (watch, watches) = (night.watch() + 1, night.naps().len());
            let freed = match night.puzzle() {
                Some(puzzle) => say!(texts, "rescue-freed-par", watch = watch, par = puzzle.par),
                None => say!(texts, "rescue-freed-in", watch = watch, watches = watches),
            };
            ui.text(freed, summary, Style::title(24.0).fill(GEM));
        } else {
            ui.text(
                say!(texts, "rescue-winnable"),
                line(326.0, 70.0),
                Style::body(19.0).fill(WARNING),
            );
        }
        let place = line(374.0, 30.0);
        let has_rescue = self.view.streak.as_ref().map_or(night.is_rescued(), |it| it.rescues > 0);
        match self.rank.filter(|_| has_rescue && !matches!(self.view.course, Course::Dealt(_))) {
            _ if self.view.seen_answer && night.is_rescued() => {
                ui.icon("eye", place.at(0.0, 0.5) + pt(16.0, 0.0), 30.0);
                let style = Style::body(18.0).fill(WARNING);
                ui.text(say!(texts, "rescue-seen-answer"), place.inset(36.0, 0.0), style);
            }
            Some(Rank { place: 1, .. }) => {
                ui.tag(&say!(texts, "rescue-new-best"), place.centre(), DANGER, Style::title(18.0));
            }
            Some(Rank { place: rank, of }) => {
                ui.text(
                    say!(texts, "rescue-rank", rank = rank, of = of),
                    place,
                    Style::body(18.0).fill(MUTED),
                );
            }
            None => {}
        }
    }
}

impl Scene for Epilogue {
    type Action = Action;
    const NAME: &'static str = "RescueEnding";
    const GUARDED: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (picture, id) = self.ending();
        pictures::view(ui, picture, ui.age);
        if self.stars() == [true; 3] || picture == Picture::Feast {
            ui.confetti();
        }
        ui.arrive(0, |ui| self.view_sheet(ui, cx, id));
        ui.for_player(|ui| self.view_ways_on(ui));
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Begin(course) => Map::enter(course, cx),
            Action::Onward => Briefing::next_night(&self.session).map_or(Next::Stay, Next::replace),
            Action::Retry => self.retry(cx),
            Action::EndStreak => {
                self.session.play(Command::Streak(StreakChoice::Stop), cx);
                *self = Self { seconds: self.seconds, ..Self::new(self.session.clone()) };
                cx.play("record");
                cx.guard_input();
                Next::Stay
            }
            Action::Solution => match &self.view.revealed {
                Some(night) => show_answer(self.view.course, night, cx),
                None => Next::Stay,
            },
            Action::Map => self.back(cx),
            Action::Records => records::open(cx),
        }
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        if self.streak_goes_on() {
            return Next::push(pause(&self.session));
        }
        Map::open(self.view.course, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        let (night, before) = (self.view.night(), self.seconds);
        if before == 0.0 {
            cx.play(if night.is_rescued() { "victory" } else { "defeat" });
        }
        self.seconds = (before + cx.step()).min(1e3);
        for (index, lit) in self.stars().into_iter().enumerate() {
            if lit && (before..self.seconds).contains(&star_time(index)) {
                cx.play("star");
            }
        }
        let next = (self.seconds > READING_SECONDS).then(|| self.session.next(cx)).flatten();
        match next.map(|played| played.what) {
            Some(Move::NextNight(_)) => show(&self.session, cx),
            _ => Next::Stay,
        }
    }

    fn music(&self) -> Option<&'static str> {
        Some(if self.view.night().is_rescued() { "trail" } else { "night" })
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        if self.view.course.is_puzzle() {
            return topics(cx, &[("flag", "puzzle-stars"), ("book", "book")]);
        }
        topics(cx, &[("star", "stars"), ("eye", "solution"), ("heart", "endless")])
    }
}
