//! The Map scene: its two pages, and the card that tells of the night in focus.

use super::stop::{Action, Page, emblem};
use super::{book, trail};
use crate::i18n::say;
use crate::modes::rescue::{Course, Progress, SetUp, words};
use crate::scenes::rescue::briefing::Briefing;
use crate::scenes::rescue::opening::Opening;
use crate::scenes::rescue::parts::{topics, view_hearts, view_stars};
use crate::scenes::rescue::starting::{begin, player_name};
use crate::scenes::{Context, NameEntry, Next, Outcome, Scene, Topic};
use crate::ui::theme::{GEM, GOLD, GOLD_LEAF, INK, MUTED, SHADOW, WARNING, fade, rgb};
use crate::ui::{Button, Control, Key, PadButton, Rect, SCREEN, Shape, Style, Tone, Ui, pt, rect};

const CARD: Rect = rect(892.0, 112.0, 364.0, 410.0);

pub struct Map {
    progress: Progress,
    /// Where the focus begins. It also says which page is open.
    here: Course,
    today: Course,
}

impl Map {
    /// At the first night of a page that has no rescue yet.
    pub fn at_next(in_book: bool, cx: &mut Context) -> Self {
        let (progress, today) = (Progress::of(cx.store.wait_for_records()), Course::today());
        let here = if in_book {
            progress.first_unwon(Course::book()).unwrap_or(today)
        } else {
            progress.first_unwon(Course::trail()).unwrap_or(Course::Endless)
        };
        Self { progress, here, today }
    }

    /// In place of the present screen, and at `course` if that is on the map.
    pub fn open(course: Course, cx: &mut Context) -> Next {
        let mut map = Self::at_next(course.is_puzzle(), cx);
        match course {
            Course::Practice | Course::Solution => {}
            Course::Daily(_) => map.here = map.today,
            _ => map.here = course,
        }
        Next::replace(map)
    }

    /// A puzzle hides nothing, so it needs no briefing.
    pub fn enter(course: Course, cx: &mut Context) -> Next {
        if course.is_puzzle() {
            return begin(SetUp::of(course), false, cx);
        }
        Next::replace(Briefing::of(course, Self::open))
    }

    fn view_name_and_story(ui: &mut Ui<Action>, cx: &Context) {
        let label = rect(CARD.x, 536.0, CARD.w, 22.0);
        ui.text(say!(cx.texts, "rescue-name"), label, Style::title(15.0).fill(MUTED).left());
        // These two have keys of their own, so the focus stays on the trail and Enter starts a night.
        let rename = Control::new(Action::Rename, rect(CARD.x, 560.0, CARD.w, 42.0)).unfocusable();
        ui.name_field(rename.key(Key::Char('n')).pad(PadButton::Y), player_name(cx).as_str());
        let story = Control::new(Action::Story, rect(CARD.x, 616.0, CARD.w, 42.0)).unfocusable();
        let button = Button::new(Tone::Plum, say!(cx.texts, "rescue-story")).icon("book");
        ui.button(story.key(Key::Char('h')).pad(PadButton::X), button);
    }

    fn view_card(&self, ui: &mut Ui<Action>, course: Course) {
        let (texts, best) = (ui.viewing.texts, self.progress.best(course));
        ui.panel(CARD);
        let window = CARD.part(16.0, 16.0, CARD.w - 32.0, 132.0);
        ui.shapes([Shape::octagon(window, 8.0).fill(fade(0x141c52, 0x28569a)).stroke(INK, 4.0)]);
        ui.glow(Rect::centred(window.centre(), 240.0, 130.0), rgb(0x5fb4c8).alpha(0.6));
        ui.sprite("camp/annalyn-hide", window.at(0.17, 1.0) + pt(0.0, 46.0), 0.46).clip(window);
        ui.picture(emblem(course), window.centre() + pt(6.0, 0.0), 88.0);
        ui.sprite("camp/knight-asleep", window.at(0.85, 1.0) + pt(0.0, 10.0), 0.55)
            .mirror_if(true)
            .clip(window);
        let line = |y: f32, height: f32| CARD.part(20.0, y, CARD.w - 40.0, height);
        ui.text(
            words::number(texts, course).unwrap_or_default(),
            line(156.0, 22.0),
            Style::title(17.0).fill(MUTED),
        );
        ui.text(words::name(texts, course), line(180.0, 34.0), Style::title(28.0).fill(GOLD_LEAF));
        ui.text(words::blurb(texts, course), line(220.0, 98.0), Style::body(18.0).accent(GOLD));
        ui.well(line(324.0, 70.0));
        let (record, colour) = match (self.progress.lock(course), best) {
            (Some(number), _) => (say!(texts, "rescue-locked", number = number), WARNING),
            (None, None) => (say!(texts, "rescue-no-best"), MUTED),
            (None, Some(best)) if course == Course::Endless => {
                (say!(texts, "rescue-best-streak", stars = best.stars, nights = best.rescues), GEM)
            }
            (None, Some(best)) if matches!(course, Course::Dealt(_)) => {
                (say!(texts, "rescue-solved", count = best.wins), GEM)
            }
            (None, Some(best)) if best.seen_answer => (say!(texts, "rescue-seen-answer"), WARNING),
            (None, Some(best)) => (say!(texts, "rescue-best", watches = best.watches), GEM),
        };
        match course {
            Course::Endless => view_hearts(ui, 3, line(328.0, 36.0).centre(), 32.0),
            _ => {
                view_stars(ui, best.map_or(0, |best| best.stars), line(328.0, 36.0).centre(), 36.0)
            }
        }
        ui.text(record, line(364.0, 26.0).inset(8.0, 0.0), Style::body(17.0).fill(colour));
    }
}

impl Scene for Map {
    type Action = Action;
    const NAME: &'static str = "RescueMap";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let in_book = self.here.is_puzzle();
        let mut page = Page { progress: &self.progress, here: self.here, focused: None };
        ui.backdrop(if in_book { "camp" } else { "forest-trail" });
        ui.wash(SCREEN, SHADOW.alpha(0.42));
        ui.heading(&say!(cx.texts, if in_book { "rescue-book-title" } else { "rescue-map-title" }));
        let ((earned, all), icon, other) = if in_book {
            book::view(ui, &mut page, self.today);
            (self.progress.stars(Course::book()), "map", "rescue-trail")
        } else {
            trail::view(ui, &mut page);
            Self::view_name_and_story(ui, cx);
            (self.progress.stars(Course::trail()), "book", "rescue-puzzles")
        };
        self.view_card(ui, page.shown());
        let purse = rect(24.0, 24.0, 180.0, 56.0);
        ui.panel(purse);
        ui.icon("star", purse.at(0.0, 0.5) + pt(34.0, 0.0), 42.0);
        let stars = format!("{earned}/{all}");
        ui.text(stars, purse.part(60.0, 10.0, 106.0, 36.0), Style::title(28.0).fill(GOLD_LEAF));
        let turn =
            Control::new(Action::Turn { to_book: !in_book }, rect(1016.0, 26.0, 240.0, 52.0));
        ui.button(
            turn.key(Key::Char('b')),
            Button::new(Tone::Teal, say!(cx.texts, other)).icon(icon),
        );
        ui.footer();
        ui.prepare_backdrop(if in_book { "forest-trail" } else { "camp" });
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Enter(Course::Daily(_)) => Self::enter(Course::today(), cx),
            Action::Enter(course) => Self::enter(course, cx),
            Action::Turn { to_book } => Next::replace(Self::at_next(to_book, cx)),
            Action::Rename => {
                Next::push(NameEntry::new(say!(cx.texts, "rescue-name"), player_name(cx).as_str()))
            }
            Action::Story => Next::replace(Opening::new(Self::open)),
        }
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Outcome::Named(name) = outcome {
            cx.store.change_settings(|settings| settings.last_name = name.to_string());
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("night")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        if self.here.is_puzzle() {
            topics(cx, &[("book", "book"), ("gear", "clocks"), ("flag", "puzzle-stars")])
        } else {
            topics(cx, &[("map", "map"), ("star", "stars"), ("heart", "endless"), ("book", "book")])
        }
    }
}
