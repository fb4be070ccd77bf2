//! The simulated players that measure the journey's balance.

use super::attentive::Traveller;
use super::duelist::Depth;
use super::planner;
use crate::duel::Throw;
use crate::game::chance::Chance;
use crate::modes::adventure::rules::{Command, Ending, Phase, Ware};
use crate::modes::adventure::view::View;
use crate::modes::rescue::rules::Action;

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
    /// It takes its charms at random too.
    RandomPicks,
    /// The planner, set on one of the three rescues.
    Seeking(Ending),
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
            return self.choose_with_cards(view);
        }
        match self.traveller.choose(view, &mut self.chance).unwrap() {
            Command::Throw(_) if self.style == Style::Distracted && self.chance.percent(20) => {
                Command::Throw(Throw::random(&mut self.chance))
            }
            command => command,
        }
    }

    fn choose_with_cards(&mut self, view: &View) -> Command {
        let depth = match self.style {
            Style::ThrowsOnly => Depth::ThrowsOnly,
            Style::ThisTurn => Depth::ThisTurn,
            _ => Depth::Ahead,
        };
        let planned = planner::choose(view, depth, &mut self.chance).unwrap();
        if let Style::Seeking(ending) = self.style {
            let wish = match planned {
                Command::Approach { .. } => Command::Approach { dog: ending == Ending::Dog },
                Command::Act(_) if ending == Ending::Duel => Command::Act(Action::FastAttack),
                _ => planned,
            };
            return if view.legal().contains(&wish) { wish } else { planned };
        }
        let is_alike: fn(&Command) -> bool = match (self.style, view.phase(), planned) {
            (Style::RandomPicks, _, Command::Take(_)) => |it| matches!(it, Command::Take(_)),
            (Style::RandomCards | Style::RandomPicks, Phase::Reward, _) => {
                |it| matches!(it, Command::Card(_))
            }
            (Style::RandomCards | Style::RandomPicks, _, Command::Buy(Ware::Card(_))) => {
                |it| matches!(it, Command::Buy(Ware::Card(_)))
            }
            _ => return planned,
        };
        let alike: Vec<Command> = view.legal().into_iter().filter(is_alike).collect();
        *self.chance.pick(&alike).unwrap()
    }
}
