//! After a night: how it ended, its stars, and the ways on.

use super::briefing::Briefing;
use super::map::Map;
use super::tableau::{self, Tableau};
use super::{Camp, Session, view_hearts};
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::rescue::play::{Course, Outing, Script};
use crate::modes::rescue::rules::{Action as Deed, CAMPAIGN, Ending};
use crate::scenes::{Context, Next, Pause, Scene, Topic, records};
use crate::store::Rank;
use crate::ui::ease::{pop, span};
use crate::ui::theme::{CREAM, DANGER, GEM, GOLD, GOLD_LEAF, MUTED, SAFE, WARNING};
use crate::ui::{Button, Control, Fill, Rect, Style, Tone, Ui, pt, rect};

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
    outing: Outing,
    rank: Option<Rank>,
    /// Whether a streak goes on after this night.
    goes_on: bool,
    seconds: f32,
}

/// When the star at `index` lands.
fn star_time(index: usize) -> f32 {
    0.6 + 0.4 * index as f32
}

impl Epilogue {
    pub fn new(outing: Outing, rank: Option<Rank>) -> Self {
        Self { goes_on: !outing.is_over(), outing, rank, seconds: 0.0 }
    }

    /// The picture, and the id of its texts.
    fn ending(&self) -> (Tableau, &'static str) {
        let (night, last) = (self.outing.night(), Course::Designed(CAMPAIGN.len() - 1));
        let dog = night.dog();
        match night.ending() {
            Some(Ending::Rescued) if self.outing.course() == last => (Tableau::Feast, "finale"),
            Some(Ending::Rescued) if dog => (Tableau::Rout, "dog"),
            Some(Ending::Rescued) if night.times(Deed::FastAttack) > 0 => (Tableau::Home, "fought"),
            Some(Ending::Rescued) => (Tableau::Home, "alone"),
            Some(Ending::Beaten) => (Tableau::Beaten { dog }, "beaten"),
            Some(Ending::Dawn) | None => (Tableau::Dawn { dog }, "dawn"),
        }
    }

    fn ways_on(&self) -> Vec<Action> {
        let (course, won) = (self.outing.course(), self.outing.night().is_rescued());
        let mut ways = match course {
            _ if self.goes_on => return vec![Action::Onward, Action::EndStreak],
            _ if !won => vec![Action::Retry, Action::Solution],
            Course::Designed(place) => {
                let next = Course::all().nth(place + 1).unwrap_or(Course::Endless);
                vec![Action::Begin(next), Action::Retry]
            }
            Course::Endless | Course::Practice => Vec::new(),
        };
        if !matches!(course, Course::Designed(_)) {
            ways.insert(
                if course == Course::Endless { 0 } else { ways.len() },
                Action::Begin(Course::Endless),
            );
        }
        ways.push(Action::Map);
        ways.extend((self.rank.is_some() && ways.len() < 4).then_some(Action::Records));
        ways
    }

    fn view_stars(&self, ui: &mut Ui<Action>, row: Rect) {
        let seconds = if ui.viewing.reduced_motion { 1e3 } else { self.seconds };
        let earned = self.outing.night().stars().into_iter().zip(["rescue", "no-fight", "no-dog"]);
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
        let (texts, night) = (&cx.texts, self.outing.night());
        let line = |y: f32, height: f32| SHEET.part(24.0, y, SHEET.w - 48.0, height);
        ui.panel(SHEET);
        let (face, fill): (_, Fill) =
            if night.is_rescued() { (SAFE, GOLD_LEAF) } else { (DANGER, CREAM.into()) };
        let title = say!(texts, format!("rescue-end-{id}-title"));
        ui.ribbon(&title, SHEET.at(0.5, 0.0), face, Style::title(34.0).fill(fill));
        ui.text(super::title(cx, &self.outing), line(38.0, 26.0), Style::title(19.0).fill(MUTED));
        ui.text(say!(texts, format!("rescue-end-{id}")), line(68.0, 100.0), Style::body(20.0));
        self.view_stars(ui, line(176.0, 142.0));
        let (outing, summary) = (&self.outing, line(330.0, 36.0));
        if outing.course() == Course::Endless {
            view_hearts(ui, outing.hearts(), summary.at(0.0, 0.5) + pt(62.0, 0.0), 36.0);
            let streak =
                say!(texts, "rescue-streak", nights = outing.rescues(), stars = outing.stars());
            ui.text(
                streak,
                summary.part(130.0, 0.0, summary.w - 130.0, summary.h),
                Style::title(24.0).fill(GEM),
            );
        } else if night.is_rescued() {
            let (watch, watches) = (night.watch() + 1, night.naps().len());
            let freed = say!(texts, "rescue-freed-in", watch = watch, watches = watches);
            ui.text(freed, summary, Style::title(24.0).fill(GEM));
        } else {
            ui.text(
                say!(texts, "rescue-winnable"),
                line(326.0, 70.0),
                Style::body(19.0).fill(WARNING),
            );
        }
        let place = line(374.0, 30.0);
        match self.rank.filter(|_| outing.rescues() > 0) {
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
        tableau::view(ui, picture, ui.age);
        if self.outing.night().star_count() == 3 || picture == Tableau::Feast {
            ui.confetti();
        }
        ui.arrive(0, |ui| self.view_sheet(ui, cx, id));
        if cx.is_watching() {
            return;
        }
        let ways = self.ways_on();
        let width = 308.0 * ways.len() as f32 - 16.0;
        let row = Rect::centred(pt(640.0, 624.0), width, 58.0);
        for (index, &way) in ways.iter().enumerate() {
            let (icon, id) = match way {
                Action::Begin(Course::Designed(_)) | Action::Onward => {
                    ("moon", "rescue-next-night")
                }
                Action::Begin(_) if self.outing.course() == Course::Endless => {
                    ("moon", "rescue-new-streak")
                }
                Action::Begin(_) => ("moon", "rescue-endless"),
                Action::EndStreak => ("flag", "rescue-end-streak"),
                Action::Retry => ("counter", "rescue-retry"),
                Action::Solution => ("eye", "rescue-see-solution"),
                Action::Map => ("map", "rescue-map"),
                Action::Records => ("trophy", "records"),
            };
            let tone = if index == 0 { Tone::Gold } else { Tone::Plum };
            let control = Control::new(way, row.column(index, ways.len(), 16.0)).numbered(index);
            ui.button(control, Button::new(tone, say!(cx.texts, id)).icon(icon));
        }
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let outing = match action {
            Action::Begin(course) => Outing::new(course, self.outing.name().clone(), cx.new_seed()),
            Action::Onward => self.outing.onward(),
            Action::Retry => self.outing.retry(cx.new_seed()),
            Action::EndStreak => {
                (self.rank, self.goes_on) = (self.outing.close(&mut cx.store), false);
                cx.play("record");
                cx.guard_input();
                return Next::Stay;
            }
            Action::Solution => {
                let Some(script) = Script::solving(&self.outing) else {
                    cx.refuse(say!(cx.texts, "rescue-unwinnable"));
                    return Next::Stay;
                };
                return Next::watch(Camp::new(Session::solving(script)));
            }
            Action::Map => return self.back(cx),
            Action::Records => return records::open(cx),
        };
        Next::replace(Briefing::new(outing))
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        if self.goes_on {
            return Next::push(Pause::new(Some(Mode::Rescue)));
        }
        Next::replace(Map::new(Some(self.outing.course()), cx))
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        let (night, before) = (self.outing.night(), self.seconds);
        if before == 0.0 {
            cx.play(if night.is_rescued() { "victory" } else { "defeat" });
            cx.end_replay();
        }
        self.seconds = (before + cx.step()).min(1e3);
        for (index, lit) in night.stars().into_iter().enumerate() {
            if lit && (before..self.seconds).contains(&star_time(index)) {
                cx.play("star");
            }
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some(if self.outing.night().is_rescued() { "trail" } else { "night" })
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        super::topics(cx, &[("star", "stars"), ("eye", "solution"), ("heart", "endless")])
    }
}
