//! Which cards can come next, and how likely each is. It holds no order, so it is no secret.

use super::{Card, Hazard, Refusal, Rules, Scoring};
use crate::game::chance::Chance;

const LARGEST_TREASURE: u32 = 15;
const LOST_TREASURE_ONE_IN: u32 = 10;
const BOARD_TREASURES: [u32; 15] = [1, 2, 3, 4, 5, 5, 7, 7, 9, 11, 11, 13, 14, 15, 17];
const BOARD_COPIES_OF_A_HAZARD: u8 = 3;
const PRINTED_VALUES: [u32; 5] = [5, 7, 8, 10, 12];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Deck {
    rules: Rules,
    /// A bit for each of `BOARD_TREASURES` that is still to be drawn.
    treasures: u16,
    /// Copies of each hazard that are still in the board game, drawn or not.
    hazards: [u8; 5],
    /// A bit for each hazard drawn in this cycle.
    seen: u8,
    /// A bit for each lost treasure that is still to be drawn, by the cycle in which it joined.
    lost: u8,
}

impl Deck {
    pub fn new(rules: Rules) -> Self {
        let hazards = [BOARD_COPIES_OF_A_HAZARD; 5];
        let mut deck = Self { rules, treasures: 0, hazards, seen: 0, lost: 0 };
        deck.reshuffle(1);
        deck
    }

    pub fn reshuffle(&mut self, cycle: u8) {
        self.treasures = (1 << BOARD_TREASURES.len()) - 1;
        self.seen = 0;
        match self.rules {
            Rules::Endless(advanced) => self.lost = u8::from(advanced.lost_treasure),
            Rules::BoardGame(_) => self.lost |= 1 << (cycle - 1),
        }
    }

    pub fn has_seen(&self, hazard: Hazard) -> bool {
        self.seen & 1 << hazard as u8 != 0
    }

    pub fn copies(&self, hazard: Hazard) -> u8 {
        self.hazards[hazard as usize] - u8::from(self.has_seen(hazard))
    }

    pub fn can_bring(&self, hazard: Hazard) -> bool {
        self.rules.hazards().contains(&hazard) && self.copies(hazard) > 0
    }

    fn treasure_places(&self) -> impl Iterator<Item = usize> + Clone {
        (0..BOARD_TREASURES.len()).filter(|place| self.treasures & 1 << place != 0)
    }

    fn lost_places(&self) -> impl Iterator<Item = usize> + Clone {
        (0..PRINTED_VALUES.len()).filter(|place| self.lost & 1 << place != 0)
    }

    fn lost_card(&self, place: usize) -> Card {
        let printed = self.rules.scoring() == Some(Scoring::Printed);
        Card::LostTreasure(printed.then_some(PRINTED_VALUES[place]))
    }

    /// The board-game cards still face down. A pair of some hazard always ends a cycle before
    /// they run out, as at most four of the fifteen hazards have left.
    fn pile(&self) -> impl Iterator<Item = Card> + Clone {
        let treasures = self.treasure_places().map(|place| Card::Treasure(BOARD_TREASURES[place]));
        let hazards = Hazard::ALL.into_iter().flat_map(|hazard| {
            std::iter::repeat_n(Card::Hazard(hazard), usize::from(self.copies(hazard)))
        });
        treasures.chain(hazards).chain(self.lost_places().map(|place| self.lost_card(place)))
    }

    pub fn pile_size(&self) -> u32 {
        let hazards: u8 = Hazard::ALL.into_iter().map(|hazard| self.copies(hazard)).sum();
        self.treasures.count_ones() + u32::from(hazards) + self.lost.count_ones()
    }

    pub fn pick(&self, chance: &mut Chance) -> Card {
        if self.rules.scoring().is_some() {
            let card = self.pile().nth(chance.below(self.pile_size()) as usize);
            return card.unwrap_or(Card::Hazard(Hazard::Rockslide));
        }
        if self.lost != 0 && chance.below(LOST_TREASURE_ONE_IN) == 0 {
            Card::LostTreasure(None)
        } else if chance.below(2) == 0 {
            Card::Treasure(chance.between(1, LARGEST_TREASURE))
        } else {
            let hazards = self.rules.hazards();
            Card::Hazard(hazards[chance.below(hazards.len() as u32) as usize])
        }
    }

    /// The chance, 0 to 1, that the next card is a hazard already seen.
    pub fn collapse_chance(&self) -> f64 {
        let seen = Hazard::ALL.into_iter().filter(|&hazard| self.has_seen(hazard));
        if self.rules.scoring().is_some() {
            let deadly: u8 = seen.map(|hazard| self.copies(hazard)).sum();
            return f64::from(deadly) / f64::from(self.pile_size());
        }
        let lost = if self.lost == 0 { 0.0 } else { 1.0 / f64::from(LOST_TREASURE_ONE_IN) };
        (1.0 - lost) / 2.0 * seen.count() as f64 / self.rules.hazards().len() as f64
    }

    pub fn take(&mut self, card: Card) -> Result<(), Refusal> {
        let board_game = self.rules.scoring().is_some();
        let printed = self.rules.scoring() == Some(Scoring::Printed);
        match card {
            Card::Treasure(gems) if board_game && BOARD_TREASURES.contains(&gems) => {
                let place = self.treasure_places().find(|&place| BOARD_TREASURES[place] == gems);
                self.treasures ^= 1 << place.ok_or(Refusal::NotInDeck(card))?;
            }
            Card::Treasure(1..=LARGEST_TREASURE) if !board_game => {}
            Card::Hazard(hazard) if self.rules.hazards().contains(&hazard) => {
                if !self.can_bring(hazard) {
                    return Err(Refusal::NotInDeck(card));
                }
                if board_game && self.has_seen(hazard) {
                    self.hazards[hazard as usize] -= 1;
                }
                self.seen |= 1 << hazard as u8;
            }
            Card::LostTreasure(None) if printed => return Err(Refusal::ValueDue),
            Card::LostTreasure(value)
                if self.rules.has_lost_treasure()
                    && value.is_none_or(|value| printed && PRINTED_VALUES.contains(&value)) =>
            {
                let place = self.lost_places().find(|&place| self.lost_card(place) == card);
                self.lost ^= 1 << place.ok_or(Refusal::NotInDeck(card))?;
            }
            _ => return Err(Refusal::NotInRules(card)),
        }
        Ok(())
    }
}
