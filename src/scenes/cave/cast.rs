//! The explorers at a table, as pictures.

use crate::i18n::Texts;
use crate::modes::cave::rules::MAX_SEATS;
use crate::modes::cave::setup::Setup;
use crate::modes::cave::words::{Narrator, strength_name, temperament_name};
use crate::ui::ease::wave;
use crate::ui::theme::SEATS;
use crate::ui::{Colour, Drawn, Point, Ui, pt};

/// In a second: one for each `MAX_SEATS` frames.
const BREATH_STEPS: f32 = 7.5;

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

    /// A computer explorer's temperament and strength.
    pub fn character(&self, seat: usize, texts: &Texts) -> Option<String> {
        let computer = self.setup.explorers.get(seat)?.computer?;
        let temperament = temperament_name(texts, computer.temperament);
        Some(format!("{temperament} · {}", strength_name(texts, computer.strength)))
    }

    /// It keeps quiet about banked treasure if that is hidden.
    pub fn is_in_ruin(&self) -> bool {
        self.annalyn.is_some()
    }

    pub fn narrator<'a>(&self, texts: &'a Texts) -> Narrator<'a> {
        Narrator::new(texts, self.setup.names())
            .hiding_banked(self.setup.options.hide_banked)
            .in_ruin(self.is_in_ruin())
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
        let face = match pose {
            Pose::Cheer => "portrait-cheer",
            Pose::Scared | Pose::Dazed => "portrait-scared",
            _ => "portrait",
        };
        let face = format!("{}/{face}", self.folder(seat));
        ui.medallion(&face, centre, size, self.colour(seat));
        self.badge(ui, seat, centre + pt(size, size) * 0.38, (size * 0.42).max(24.0).round());
    }

    fn folder(&self, seat: usize) -> String {
        match self.annalyn == Some(seat) {
            true => "explorers/annalyn".to_owned(),
            false => format!("explorers/{}", self.look(seat)),
        }
    }

    fn sprite(&self, seat: usize, pose: Pose) -> String {
        let pose = match pose {
            Pose::Idle => "idle",
            Pose::Walk(steps) => ["walk-a", "walk-b"][steps % 2],
            Pose::Awe => "awe",
            Pose::Cheer => "cheer",
            Pose::Scared => "scared",
            Pose::Dazed => "dazed",
        };
        format!("{}/{pose}", self.folder(seat))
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
        // Figures breathe in steps and take turns at it, so that a frame repaints only one.
        let clock =
            (ui.clock * BREATH_STEPS + seat as f32 / MAX_SEATS as f32).floor() / BREATH_STEPS;
        let breath =
            if ui.viewing.reduced_motion { 0.0 } else { wave(clock + 0.7 * seat as f32, 1.8) };
        let hop = if matches!(pose, Pose::Walk(steps) if steps % 2 == 1) { -4.0 } else { 0.0 };
        ui.sprite(&self.sprite(seat, pose), feet + pt(0.0, 10.0 * scale + hop), scale)
            .about(feet)
            .stretch(1.0, 1.0 + 0.012 * breath)
    }

    pub fn prepare<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, seat: usize, scale: f32) {
        for pose in [Pose::Walk(0), Pose::Walk(1), Pose::Awe, Pose::Cheer, Pose::Scared] {
            ui.prepare_sprite(&self.sprite(seat, pose), scale);
        }
    }
}
