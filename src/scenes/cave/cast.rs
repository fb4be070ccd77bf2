//! The explorers at a table, as pictures.

use crate::game_file::cave::Setup;
use crate::i18n::Texts;
use crate::i18n::cave::Narrator;
use crate::ui::ease::wave;
use crate::ui::theme::SEATS;
use crate::ui::{Colour, Drawn, Point, Ui, pt};

/// Her sprites are drawn larger than the explorers'.
const ANNALYN_SCALE: f32 = 0.64;

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Idle,
    /// With the number of steps taken.
    Walk(usize),
    Awe,
    Cheer,
    Scared,
    Dazed,
}

#[derive(Clone)]
pub struct Cast {
    pub setup: Setup,
    pub annalyn: Option<usize>,
}

impl Cast {
    pub fn new(setup: Setup) -> Self {
        Self { setup, annalyn: None }
    }

    pub fn seats(&self) -> usize {
        self.setup.explorers.len()
    }

    pub fn name(&self, seat: usize) -> &str {
        self.setup.explorers.get(seat).map_or("", |explorer| explorer.name.as_str())
    }

    pub fn look(&self, seat: usize) -> usize {
        self.setup.options.looks.of(seat)
    }

    pub fn colour(&self, seat: usize) -> Colour {
        SEATS[self.look(seat)]
    }

    /// It keeps quiet about banked treasure if that is hidden.
    pub fn narrator<'a>(&self, texts: &'a Texts) -> Narrator<'a> {
        Narrator::new(texts, self.setup.names()).hiding_banked(self.setup.options.hide_banked)
    }

    pub fn badge<'u, A: Copy + PartialEq>(
        &self,
        ui: &'u mut Ui<A>,
        seat: usize,
        centre: Point,
        size: f32,
    ) -> Drawn<'u> {
        ui.picture(&format!("badges/{}", self.look(seat)), centre, size)
    }

    /// A framed face with the seat's badge.
    pub fn portrait<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<A>,
        seat: usize,
        pose: Pose,
        centre: Point,
        size: f32,
    ) {
        let look = self.look(seat);
        let face = match pose {
            _ if self.annalyn == Some(seat) => "camp/portrait-annalyn".to_owned(),
            Pose::Cheer => format!("explorers/{look}/portrait-cheer"),
            Pose::Scared | Pose::Dazed => format!("explorers/{look}/portrait-scared"),
            _ => format!("explorers/{look}/portrait"),
        };
        ui.medallion(&face, centre, size, self.colour(seat));
        self.badge(ui, seat, centre + pt(size, size) * 0.38, (size * 0.42).max(24.0).round());
    }

    fn sprite(&self, seat: usize, pose: Pose) -> (String, f32) {
        let (explorer, annalyn) = match pose {
            Pose::Idle => ("idle", "stand"),
            Pose::Walk(steps) => (["walk-a", "walk-b"][steps % 2], "stand"),
            Pose::Awe => ("awe", "cheer"),
            Pose::Cheer => ("cheer", "cheer"),
            Pose::Scared => ("scared", "hide"),
            Pose::Dazed => ("dazed", "sad"),
        };
        match self.annalyn == Some(seat) {
            true => (format!("camp/annalyn-{annalyn}"), ANNALYN_SCALE),
            false => (format!("explorers/{}/{explorer}", self.look(seat)), 1.0),
        }
    }

    /// The whole figure, facing right, without its shadow.
    pub fn figure<'u, A: Copy + PartialEq>(
        &self,
        ui: &'u mut Ui<A>,
        seat: usize,
        pose: Pose,
        feet: Point,
        scale: f32,
    ) -> Drawn<'u> {
        let (sprite, own_scale) = self.sprite(seat, pose);
        // Eight figures that breathed on every frame would repaint half the screen each time.
        let clock = (ui.clock * 8.0).floor() / 8.0;
        let breath = if clock > 0.0 { wave(clock + 0.7 * seat as f32, 1.8) } else { 0.0 };
        let hop = if matches!(pose, Pose::Walk(steps) if steps % 2 == 1) { -4.0 } else { 0.0 };
        ui.sprite(&sprite, feet + pt(0.0, 10.0 * scale + hop), scale * own_scale)
            .about(feet)
            .stretch(1.0, 1.0 + 0.012 * breath)
    }

    pub fn prepare<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, seat: usize, scale: f32) {
        for pose in [Pose::Walk(0), Pose::Walk(1), Pose::Awe, Pose::Cheer, Pose::Scared] {
            let (sprite, own_scale) = self.sprite(seat, pose);
            ui.prepare_sprite(&sprite, scale * own_scale);
        }
    }
}
