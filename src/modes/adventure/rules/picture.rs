//! An encounter's picture: who stands where, before her choice and after each outcome.

use serde::Deserialize;

use crate::game::content::Check;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Picture {
    /// With none, the region's roadside.
    pub backdrop: Option<&'static str>,
    /// Where her feet stand, if not in the usual place.
    pub annalyn: Option<[f32; 2]>,
    /// The dog is among the figures, and so not at her heel.
    pub dog_is_busy: bool,
    /// From back to front.
    pub figures: Vec<Figure>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Figure {
    pub sprite: &'static str,
    pub look: Look,
    /// Its feet, on a screen of 1280×720.
    pub at: [f32; 2],
    pub scale: Option<f32>,
    pub mirror: bool,
    pub turn: f32,
    pub motion: Motion,
    /// Moments: `before`, a choice's id, or that id and `-failed`. With none, it is in all.
    when: Vec<&'static str>,
    unless: Vec<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    #[default]
    Flat,
    /// With a shadow.
    Prop,
    /// With a shadow, and breathing.
    Alive,
    /// The sprite is a fighter and its pose, such as `atoq/idle`.
    Fighter,
    // These need no sprite.
    Fire,
    Steam,
    Glow,
    Web,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    #[default]
    Still,
    Sways,
    Scrabbles,
    Bobs,
    Dangles,
    /// Off the right of the screen.
    Flees,
}

impl Figure {
    pub fn is_in(&self, moment: &str) -> bool {
        (self.when.is_empty() || self.when.contains(&moment)) && !self.unless.contains(&moment)
    }
}

impl Picture {
    pub(super) fn check(&self, check: &Check) -> Result<(), String> {
        if let Some(backdrop) = self.backdrop {
            check.file(&format!("backgrounds/{backdrop}.jpg"))?;
        }
        for [x, y] in self.figures.iter().map(|figure| figure.at).chain(self.annalyn) {
            check.range("x", x, 0.0..=1280.0).and(check.range("y", y, 0.0..=720.0))?;
        }
        self.figures.iter().try_for_each(|figure| {
            check.range("scale", figure.scale.unwrap_or(1.0), 0.1..=3.0)?;
            check.range("turn", figure.turn, -360.0..=360.0)?;
            match figure.look {
                Look::Flat | Look::Prop | Look::Alive => {
                    check.file(&format!("sprites/{}.png", figure.sprite))
                }
                Look::Fighter => check.file(&format!("sprites/fighters/{}.png", figure.sprite)),
                Look::Fire | Look::Steam | Look::Glow | Look::Web => Ok(()),
            }
        })
    }
}
