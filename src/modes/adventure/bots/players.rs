//! The simulated players that measure the journey's balance.

use super::attentive::Traveller;
use super::duelist::Depth;
use super::planner::Planner;
use crate::duel::Throw;
use crate::game::chance::Chance;
use crate::modes::adventure::rules::Command;
use crate::modes::adventure::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    Attentive,
    /// Attentive, but one throw in five is made at random.
    Distracted,
    /// Attentive, and never enters a ruin.
    NoRuins,
    // With cards, `Attentive` is the planner, and these are the planner with one part left out.
    ThrowsOnly,
    ThisTurn,
    RandomCards,
}

#[derive(Clone)]
pub struct Player {
    style: Style,
    traveller: Traveller,
    chance: Chance,
}

impl Player {
    pub fn new(style: Style, chance: Chance) -> Self {
        Self { style, traveller: Traveller::new(style != Style::NoRuins), chance }
    }

    pub fn choose(&mut self, view: &View) -> Command {
        if self.style == Style::Random {
            return *self.chance.pick(&view.legal()).expect("a dead end");
        }
        if view.has_cards() {
            let planner = match self.style {
                Style::ThrowsOnly => Planner { depth: Depth::ThrowsOnly, ..Planner::BEST },
                Style::ThisTurn => Planner { depth: Depth::ThisTurn, ..Planner::BEST },
                style => Planner { drafts: style != Style::RandomCards, ..Planner::BEST },
            };
            return planner.choose(view, &mut self.chance).unwrap();
        }
        match self.traveller.choose(view, &mut self.chance).unwrap() {
            Command::Throw(_) if self.style == Style::Distracted && self.chance.percent(20) => {
                Command::Throw(Throw::random(&mut self.chance))
            }
            command => command,
        }
    }
}
