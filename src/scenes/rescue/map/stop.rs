//! One night on either page, with its stars.

use crate::i18n::say;
use crate::modes::rescue::{Course, Progress, nights, puzzles};
use crate::scenes::rescue::parts::view_stars;
use crate::ui::theme::{CREAM, DIM, GEM, GOLD, MUTED, TRIM, fade, rgb};
use crate::ui::{Control, Fill, Point, Rect, Shape, Style, Ui, pt};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Enter(Course),
    /// To the book, or else to the trail.
    Turn {
        to_book: bool,
    },
    Rename,
    Story,
}

/// The picture that stands for a course.
pub fn emblem(course: Course) -> &'static str {
    match course {
        Course::Trail(place) => nights()[place].emblem,
        Course::Book(place) => puzzles()[place].emblem,
        Course::Daily(_) => "icons/sun",
        Course::Dealt(level) => ["icons/gem", "icons/gem-few", "icons/gem-pile"][level as usize],
        Course::Endless | Course::Practice | Course::Solution => "icons/moon",
    }
}

/// A page as it is being drawn.
pub struct Page<'a> {
    pub progress: &'a Progress,
    /// Where the focus begins.
    pub here: Course,
    pub focused: Option<Course>,
}

impl Page<'_> {
    /// The course that the card tells of.
    pub fn shown(&self) -> Course {
        self.focused.unwrap_or(self.here)
    }

    pub fn view_stop(&mut self, ui: &mut Ui<Action>, course: Course, centre: Point) {
        let texts = ui.viewing.texts;
        let (best, lock) = (self.progress.best(course), self.progress.lock(course));
        let refusal = lock.map(|number| say!(texts, "rescue-locked", number = number));
        let control = Control::new(Action::Enter(course), Rect::centred(centre, 96.0, 112.0));
        let state = ui.control(control.default_if(course == self.here).refused(refusal));
        let size = if course == Course::Endless { 92.0 } else { 74.0 };
        let octagon = |size: f32| Shape::octagon(Rect::centred(centre, size, size), size * 0.28);
        let (trim, face): (Fill, _) = match (lock, best) {
            (Some(_), _) => (DIM.into(), fade(0x2c2745, 0x1c1830)),
            (None, None) => (GEM.into(), fade(0x12808a, 0x0c4058)),
            (None, Some(_)) => (TRIM, fade(0x3444a8, 0x1c2060)),
        };
        let is_due = course == self.here || !course.is_puzzle();
        if lock.is_none() && best.is_none() && is_due {
            ui.glow(Rect::centred(centre, 190.0, 190.0), GEM.alpha(0.5));
        }
        ui.group(centre, |ui| {
            if state.focused {
                ui.shapes([octagon(size + 18.0).fill(CREAM).inked()]);
            }
            ui.shapes([octagon(size).fill(trim).inked(), octagon(size - 9.0).fill(face)]);
            let picture = ui.picture(emblem(course), centre, size * 0.68);
            if lock.is_some() {
                picture.tint(rgb(0x50486c));
                ui.icon("lock", centre + pt(24.0, 22.0), 30.0);
            }
            if let Course::Trail(place) | Course::Book(place) = course {
                let style = Style::title(17.0).fill(if lock.is_some() { MUTED } else { CREAM });
                ui.tag(&(place + 1).to_string(), centre + pt(-30.0, -30.0), face, style);
            }
        })
        .scale(1.0 + 0.08 * state.lift);
        let below = centre + pt(0.0, size / 2.0 + 16.0);
        match (course, best) {
            (Course::Endless, _) => {
                let style = Style::title(17.0).fill(GOLD);
                ui.text(
                    say!(texts, "rescue-endless"),
                    Rect::centred(below + pt(0.0, 8.0), 170.0, 24.0),
                    style,
                );
            }
            _ if lock.is_none() => view_stars(ui, best.map_or(0, |best| best.stars), below, 30.0),
            _ => {}
        }
        if best.is_some_and(|best| best.seen_answer) {
            ui.icon("eye", centre + pt(28.0, 24.0), 30.0);
        }
        if state.focused {
            self.focused = Some(course);
        }
    }
}
