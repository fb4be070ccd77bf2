//! What chance and the other side add to a command. It all follows from the seed and the stop,
//! so it is fixed before the player chooses, and all who play one seed meet the same.

use super::bots::{self, Candour, explorer};
use super::rules::{ANNALYN_SEAT, Command, Foe, Journey, Map, Move, Pack, Phase, Seed};
use crate::duel::rival::Plan;
use crate::duel::{Throws, Turn};
use crate::game::MAX_SEATS;
use crate::game::chance::{Chance, Stream};
use crate::modes::cave;
use crate::modes::cave::file::CardForm;
use crate::modes::cave::rules::{Card, Choice};
use crate::modes::rescue::bots::careful;
use crate::modes::rescue::rules as rescue;

const NIGHT_ATTEMPTS: usize = 20;

pub struct Fate<'a> {
    pub seed: Seed,
    pub journey: &'a Journey,
}

impl Fate<'_> {
    pub fn complete(&self, command: Command) -> Option<Move> {
        Some(match command {
            Command::Go(lane) => Move::Go(lane),
            Command::Drink(potion) => Move::Drink(potion),
            Command::Take(charm) => Move::Take(charm),
            Command::Buy(ware) => Move::Buy(ware),
            Command::Play(slot) => Move::Play(slot),
            Command::Card(card) => Move::Card(card),
            Command::Reroll => Move::Reroll,
            Command::Choose(place) => Move::Choose(place),
            Command::Leave => Move::Leave,
            Command::Act(action) => Move::Act(action),
            Command::Pick(option) => {
                Move::Pick { option, roll: self.chance(Stream::Rules, 0).roll() }
            }
            Command::Approach { dog } => Move::Approach { dog, naps: self.naps() },
            Command::Throw(throw) => {
                let plan = self.plan(Candour::before(self.journey.pack()))?;
                let roll = self.chance(Stream::Rules, self.turn()?).roll();
                Move::Throw(Turn::new(Throws([throw, plan.throw]), roll, plan.cue))
            }
            Command::Delve(choice) => self.delve(choice)?,
        })
    }

    /// With cards a night is never all in sight, so it is one that careful play wins with every clue.
    fn naps(&self) -> Vec<rescue::Awake> {
        let (terms, mut chance) = (self.journey.bare_night_terms(), self.chance(Stream::Layout, 0));
        let is_fair = |naps: &[rescue::Awake]| {
            let scouted = Pack::MOST_CLUES as usize * self.journey.watches_per_clue();
            let terms = rescue::Terms { scouted, ..terms.clone() };
            let mut night = rescue::Night::new(terms, false, naps.to_vec());
            while night.ending().is_none() && night.act(careful(&night.view())).is_ok() {}
            night.is_rescued()
        };
        let mut naps = Vec::new();
        for _ in 0..NIGHT_ATTEMPTS {
            naps = rescue::generate(terms.clone(), false, &mut chance).naps().to_vec();
            if !self.journey.has_cards() || is_fair(&naps) {
                break;
            }
        }
        naps
    }

    /// The foe's next throw, and what it lets slip.
    pub fn plan(&self, candour: Candour) -> Option<Plan> {
        let (journey, chance) = (self.journey, &mut self.chance(Stream::Bots, self.turn()?));
        Some(bots::commit(journey.fights().last()?, journey.trail().wary_rivals, candour, chance))
    }

    /// How many turns have been played at this stop, if a duel is on. The camp can hold two duels.
    fn turn(&self) -> Option<usize> {
        let fights = self.journey.fights().iter().rev().enumerate();
        let here = fights.take_while(|(age, fight)| *age == 0 || fight.foe == Foe::Knight);
        let turns = here.map(|(_, fight)| fight.duel.history().len()).sum();
        (self.journey.phase() == Phase::Duel).then_some(turns)
    }

    pub fn next_ruin_card(&self) -> Option<Card> {
        let ruin = self.journey.ruin()?;
        Some(ruin.table().pick_card(&mut self.chance(Stream::Rules, ruin.rounds().len())))
    }

    fn delve(&self, annalyn: Choice) -> Option<Move> {
        let ruin = self.journey.ruin()?;
        let choice = |seat: usize| match explorer(seat).computer {
            Some(bot) if seat != ANNALYN_SEAT => {
                let chance = &mut self.chance(Stream::Bots, ruin.rounds().len() * MAX_SEATS + seat);
                cave::bots::choose(ruin, seat, bot.temperament, bot.strength, chance)
            }
            _ => annalyn,
        };
        let choosers = (0..MAX_SEATS).filter(|&seat| self.journey.is_choosing_in_ruin(seat));
        let leave: Vec<usize> = choosers.filter(|&seat| choice(seat) == Choice::Leave).collect();
        let goes_on = leave.len() < ruin.table().inside().len();
        Some(Move::Delve { leave, card: self.next_ruin_card().filter(|_| goes_on).map(CardForm) })
    }

    fn chance(&self, stream: Stream, count: usize) -> Chance {
        let route = self.journey.route();
        let stop = route.len() * Map::LANES + route.last().unwrap_or(&0);
        self.seed.chance(stream, (stop as u64) << 32 | count as u64)
    }
}
