//! The trail of nights, with the stars and the best of each.

use super::briefing::Briefing;
use super::opening::Opening;
use super::{emblem, view_stars};
use crate::i18n::say;
use crate::modes::rescue::play::{Course, Outing, Progress};
use crate::modes::rescue::rules::CAMPAIGN;
use crate::modes::rescue::words;
use crate::name::Name;
use crate::scenes::{Context, NameEntry, Next, Outcome, Scene, Topic};
use crate::ui::ease::wave;
use crate::ui::theme::{
    CREAM, DIM, GEM, GOLD, GOLD_LEAF, INK, MUTED, SHADOW, TRIM, WARNING, fade, rgb,
};
use crate::ui::{
    Button, Control, Fill, Key, PadButton, Point, Rect, SCREEN, Shape, Style, Tone, Ui, pt, rect,
};

/// The trail winds up from the bottom left to the endless nights.
#[rustfmt::skip]
const STOPS: [(f32, f32); 16] = [
    (96.0, 556.0), (236.0, 574.0), (376.0, 556.0), (516.0, 574.0), (656.0, 556.0), (792.0, 530.0),
    (770.0, 386.0), (620.0, 402.0), (470.0, 384.0), (320.0, 402.0), (170.0, 376.0),
    (120.0, 226.0), (280.0, 206.0), (440.0, 226.0), (600.0, 206.0), (772.0, 212.0),
];
const CARD: Rect = rect(892.0, 112.0, 364.0, 410.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Enter(Course),
    Rename,
    Story,
}

pub struct Map {
    progress: Progress,
    /// Where Annalyn stands as the map opens.
    here: Course,
    name: Name,
}

fn player_name(cx: &Context) -> Name {
    Name::typed(&cx.settings().last_name).unwrap_or_else(|| say!(cx.texts, "rescue-annalyn").into())
}

impl Map {
    pub fn new(here: Option<Course>, cx: &mut Context) -> Self {
        let progress = Progress::of(cx.store.wait_for_records());
        let here = here.filter(|&it| it != Course::Practice).unwrap_or(progress.next());
        Self { progress, here, name: player_name(cx) }
    }

    fn view_trail(&self, ui: &mut Ui<Action>) {
        for (leg, course) in STOPS.windows(2).zip(Course::all()) {
            let (from, to) = (pt(leg[0].0, leg[0].1), pt(leg[1].0, leg[1].1));
            let colour = if self.progress.best(course).is_some() { GOLD } else { DIM };
            // The turns bulge outwards, clear of the stars under each stop.
            let is_turn = (to.y - from.y).abs() > 100.0;
            let bulge =
                if is_turn { pt(66.0 * (from.x - 440.0).signum(), 0.0) } else { pt(0.0, -8.0) };
            let dots = if is_turn { 14 } else { 9 };
            ui.shapes((1..dots).map(|dot| {
                let share = dot as f32 / dots as f32;
                let place = from.towards(to, share) + bulge * (4.0 * share * (1.0 - share));
                Shape::ellipse(Rect::centred(place, 8.0, 8.0)).fill(colour).stroke(INK, 4.0)
            }));
        }
    }

    /// Returns whether it has the focus.
    fn view_stop(&self, ui: &mut Ui<Action>, index: usize, course: Course) -> bool {
        let (texts, centre) = (ui.viewing.texts, pt(STOPS[index].0, STOPS[index].1));
        let (best, lock) = (self.progress.best(course), self.progress.lock(course));
        let refusal = lock.map(|number| say!(texts, "rescue-locked", number = number));
        let control = Control::new(Action::Enter(course), Rect::centred(centre, 104.0, 112.0));
        let state = ui.control(control.default_if(course == self.here).refused(refusal));
        let size = if course == Course::Endless { 92.0 } else { 74.0 };
        let octagon = |size: f32| Shape::octagon(Rect::centred(centre, size, size), size * 0.28);
        let (trim, face): (Fill, _) = match (lock, best) {
            (Some(_), _) => (DIM.into(), fade(0x2c2745, 0x1c1830)),
            (None, None) => (GEM.into(), fade(0x12808a, 0x0c4058)),
            (None, Some(_)) => (TRIM, fade(0x3444a8, 0x1c2060)),
        };
        if lock.is_none() && best.is_none() {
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
            if let Course::Designed(place) = course {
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
        state.focused
    }

    fn view_card(&self, ui: &mut Ui<Action>, course: Course) {
        let (texts, best) = (ui.viewing.texts, self.progress.best(course));
        let (number, name, blurb) = match course {
            Course::Designed(place) => (
                say!(texts, "rescue-night", number = place + 1),
                words::night_name(texts, place),
                format!("rescue-night-{}-blurb", CAMPAIGN[place].id),
            ),
            _ => (String::new(), say!(texts, "rescue-endless"), "rescue-endless-blurb".into()),
        };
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
        ui.text(number, line(156.0, 22.0), Style::title(17.0).fill(MUTED));
        ui.text(name, line(180.0, 34.0), Style::title(28.0).fill(GOLD_LEAF));
        ui.text(say!(texts, blurb), line(220.0, 98.0), Style::body(18.0));
        ui.well(line(324.0, 70.0));
        let (record, colour) = match (self.progress.lock(course), best) {
            (Some(number), _) => (say!(texts, "rescue-locked", number = number), WARNING),
            (None, None) => (say!(texts, "rescue-no-best"), MUTED),
            (None, Some(best)) if course == Course::Endless => {
                (say!(texts, "rescue-best-streak", stars = best.stars, nights = best.rescues), GEM)
            }
            (None, Some(best)) => (say!(texts, "rescue-best", watches = best.watches), GEM),
        };
        match course {
            Course::Endless => super::view_hearts(ui, 3, line(328.0, 36.0).centre(), 32.0),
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
        ui.backdrop("forest-trail");
        ui.wash(SCREEN, SHADOW.alpha(0.42));
        ui.heading(&say!(cx.texts, "rescue-map-title"));
        self.view_trail(ui);
        let stops: Vec<_> = Course::all().enumerate().collect();
        let mut shown = stops.iter().find(|(_, course)| *course == self.here);
        for stop in &stops {
            if self.view_stop(ui, stop.0, stop.1) {
                shown = Some(stop);
            }
        }
        if let Some(&(index, course)) = shown {
            let bob = 3.0 * wave(ui.clock, 1.2);
            let marker = pt(STOPS[index].0 + 40.0, STOPS[index].1 - 50.0 + bob);
            ui.medallion("camp/portrait-annalyn", Point::default(), 42.0, TRIM).shift(marker);
            self.view_card(ui, course);
        }
        let purse = rect(24.0, 24.0, 180.0, 56.0);
        ui.panel(purse);
        ui.icon("star", purse.at(0.0, 0.5) + pt(34.0, 0.0), 42.0);
        let stars = format!("{}/{}", self.progress.stars(), 3 * CAMPAIGN.len());
        ui.text(stars, purse.part(60.0, 10.0, 106.0, 36.0), Style::title(28.0).fill(GOLD_LEAF));
        let label = rect(CARD.x, 536.0, CARD.w, 22.0);
        ui.text(say!(cx.texts, "rescue-name"), label, Style::title(15.0).fill(MUTED).left());
        // These two have keys of their own, so the focus stays on the trail and Enter starts a night.
        let rename = Control::new(Action::Rename, rect(CARD.x, 560.0, CARD.w, 42.0)).unfocusable();
        ui.name_field(rename.key(Key::Char('n')).pad(PadButton::Y), self.name.as_str());
        let story = Control::new(Action::Story, rect(CARD.x, 616.0, CARD.w, 42.0)).unfocusable();
        let button = Button::new(Tone::Plum, say!(cx.texts, "rescue-story")).icon("book");
        ui.button(story.key(Key::Char('h')).pad(PadButton::X), button);
        ui.footer();
        ui.prepare_backdrop("camp");
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Enter(course) => {
                Next::replace(Briefing::new(Outing::new(course, self.name.clone(), cx.new_seed())))
            }
            Action::Rename => {
                Next::push(NameEntry::new(say!(cx.texts, "rescue-name"), self.name.as_str()))
            }
            Action::Story => Next::replace(Opening::default()),
        }
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Outcome::Named(name) = outcome {
            cx.store.change_settings(|settings| settings.last_name = name.to_string());
            self.name = name;
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("night")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        super::topics(cx, &[("map", "map"), ("star", "stars"), ("heart", "endless")])
    }
}
