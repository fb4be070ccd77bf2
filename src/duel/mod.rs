//! One duel. A single attack function serves both sides.

mod fighter;
pub mod predictor;
pub mod rival;
#[cfg(test)]
mod tests;
mod throw;
mod turn;
pub mod words;

pub use fighter::{Class, Fighter, Gain};
pub use throw::Throw;
pub use turn::Turn;

pub const DAMAGE: u32 = 100;
pub const DOUBLE_PERCENT: u8 = 30;
pub const DODGE_PERCENT: u8 = 50;
pub const COUNTER_PERCENT: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Player,
    Rival,
}

impl Side {
    /// `side as usize` is its place here, and in every pair.
    pub const BOTH: [Self; 2] = [Self::Player, Self::Rival];

    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Rival,
            Self::Rival => Self::Player,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ability {
    Combo,
    Double,
    Dodge,
    Drain,
    Counter,
}

impl Ability {
    pub fn of(class: Class) -> &'static [Self] {
        match class {
            Class::Warrior => &[Self::Combo],
            Class::Archer => &[Self::Double, Self::Dodge],
            Class::Mage => &[Self::Drain, Self::Counter],
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Combo => "combo",
            Self::Double => "double",
            Self::Dodge => "dodge",
            Self::Drain => "drain",
            Self::Counter => "counter",
        }
    }
}

/// What a throw led to, in order. A tie leads to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Attacked { by: Side },
    Fired { by: Side, ability: Ability },
    Hurt { side: Side, damage: u32 },
    Gained { side: Side, gain: Gain },
    Fell { side: Side },
}

/// Both throws of one turn: the player's, then the rival's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throws(pub [Throw; 2]);

impl Throws {
    pub fn of(self, side: Side) -> Throw {
        self.0[side as usize]
    }

    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.of(side).beats(self.of(side.other())))
    }

    /// The same turn from the other side.
    #[cfg(test)]
    pub fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    #[cfg(test)]
    pub fn won_by(side: Side) -> Self {
        Self(Side::BOTH.map(|thrower| if thrower == side { Throw::Paper } else { Throw::Rock }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the duel is already over")]
    Over,
    #[error("a roll is 0 to 99, not {0}")]
    Roll(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    fighters: [Fighter; 2],
    history: Vec<Throws>,
}

impl Duel {
    pub fn new(player: Fighter, rival: Fighter) -> Self {
        Self { fighters: [player, rival], history: Vec::new() }
    }

    pub fn fighter(&self, side: Side) -> &Fighter {
        &self.fighters[side as usize]
    }

    /// For rules that sit on top of the duel's own, such as rewards and charms.
    pub fn fighter_mut(&mut self, side: Side) -> &mut Fighter {
        &mut self.fighters[side as usize]
    }

    pub fn history(&self) -> &[Throws] {
        &self.history
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.fighter(side.other()).is_down())
    }

    /// The abilities that `side` has against this opponent.
    pub fn abilities(&self, side: Side) -> &'static [Ability] {
        let class = self.fighter(side).class();
        if class.outranks(self.fighter(side.other()).class()) { Ability::of(class) } else { &[] }
    }

    /// Whether the next hit of `side` would be a combo. A Mage can't stop a Warrior's attack,
    /// so a throw won is a hit.
    pub fn combo_ready(&self, side: Side) -> bool {
        self.abilities(side).contains(&Ability::Combo)
            && self.history.last().is_some_and(|throws| throws.winner() == Some(side))
    }

    /// Plays one turn. `roll` is 0 to 99, and decides whichever ability has a chance in it.
    pub fn play(&mut self, throws: Throws, roll: u8) -> Result<Vec<Event>, Refusal> {
        if self.winner().is_some() {
            return Err(Refusal::Over);
        }
        if roll > 99 {
            return Err(Refusal::Roll(roll));
        }
        let mut events = throws.winner().map_or_else(Vec::new, |by| self.attack(by, roll));
        events.extend(self.winner().map(|winner| Event::Fell { side: winner.other() }));
        self.history.push(throws);
        Ok(events)
    }

    fn attack(&mut self, by: Side, roll: u8) -> Vec<Event> {
        let target = by.other();
        let has = |side, ability| self.abilities(side).contains(&ability);
        let fired = |by, ability| Event::Fired { by, ability };
        let mut events = vec![Event::Attacked { by }];
        if has(target, Ability::Dodge) && roll < DODGE_PERCENT {
            events.push(fired(target, Ability::Dodge));
        } else if has(target, Ability::Counter) && roll < COUNTER_PERCENT {
            events.extend([fired(target, Ability::Counter), self.hurt(by, DAMAGE)]);
        } else if self.combo_ready(by) {
            events.extend([fired(by, Ability::Combo), self.hurt(target, 2 * DAMAGE)]);
        } else if has(by, Ability::Double) && roll < DOUBLE_PERCENT {
            events.extend([fired(by, Ability::Double), self.hurt(target, 2 * DAMAGE)]);
            events.push(self.gain(by, 2 * DAMAGE, 0));
        } else if has(by, Ability::Drain) {
            events.extend([fired(by, Ability::Drain), self.hurt(target, DAMAGE)]);
            events.push(self.gain(by, DAMAGE, DAMAGE));
        } else {
            events.push(self.hurt(target, DAMAGE));
        }
        events
    }

    pub fn hurt(&mut self, side: Side, damage: u32) -> Event {
        self.fighter_mut(side).hurt(damage);
        Event::Hurt { side, damage }
    }

    pub fn gain(&mut self, side: Side, hp: u32, max_hp: u32) -> Event {
        Event::Gained { side, gain: self.fighter_mut(side).gain(hp, max_hp) }
    }
}
