//! How a foe chooses between its two cards.

use super::{Card, Played};

/// How often a foe keeps to its habit, when that has a say. At two in three, beating its likelier
/// card pays the same as the throw that can't lose. Near that, what the cards say decides.
pub const HABIT_PERCENT: u8 = 70;

crate::modes::adventure::rules::named! {
    Habit with ALL {
        Brutal = "brutal", Sly = "sly", Proud = "proud", Humble = "humble",
        Answers = "answers", Copies = "copies", Stubborn = "stubborn", Fickle = "fickle",
    }
}

impl Habit {
    /// The place in `shown` that it prefers, if it has a preference.
    pub fn pick(self, shown: &[Card], last: Option<Played>) -> Option<usize> {
        let &[first, second] = shown else { return None };
        let liking = |card: Card, other: Card| {
            Some(match self {
                Self::Brutal => card.damage(0) as i32,
                Self::Sly => -(card.damage(0) as i32),
                Self::Proud => card.throw().beats(other.throw()).into(),
                Self::Humble => other.throw().beats(card.throw()).into(),
                Self::Answers => [0, 1, -1][last?.card.throw().steps_to(card.throw())],
                Self::Copies => (card.throw() == last?.card.throw()).into(),
                Self::Stubborn => (card.throw() == last?.foe.throw()).into(),
                Self::Fickle => (card.throw() != last?.foe.throw()).into(),
            })
        };
        let (left, right) = (liking(first, second)?, liking(second, first)?);
        (left != right).then_some(usize::from(right > left))
    }
}
