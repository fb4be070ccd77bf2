//! A journey in progress: it adds chance and the other side's moves to the player's commands.

#[cfg(test)]
mod balance;
mod keeping;
#[cfg(test)]
pub mod tests;

use std::collections::VecDeque;

pub use keeping::{Progress, SetUp};

use crate::duel::Throws;
use crate::duel::Turn;
use crate::duel::rival::{Cue, Plan};
use crate::game::chance::{Chance, Stream};
use crate::modes::adventure::bots::{Candour, rival_of};
use crate::modes::adventure::file::{AdventureFile, Entry, Forbidden};
use crate::modes::adventure::rules::{
    self as rules, ANNALYN_SEAT, Command, Event, Foe, Journey, Knack, Phase, Refusal, Trail,
};
use crate::modes::cave::bots::Strength;
use crate::modes::cave::file::{CardForm, Explorer};
use crate::modes::cave::play::computer_explorer;
use crate::modes::cave::rules::{self as cave, Card, Choice, Game, MAX_SEATS};
use crate::modes::rescue::rules as rescue;
use crate::name::Name;
use crate::store::Rank;

#[derive(Clone, Debug)]
pub struct Adventure {
    file: AdventureFile,
    journey: Journey,
    news: Vec<Event>,
    /// In a replay, the moves still to come.
    script: Option<VecDeque<Entry>>,
    rank: Option<Rank>,
    unlocked: Option<Trail>,
}

/// A foe's folder in `assets/sprites/fighters`.
pub fn look(foe: Foe) -> &'static str {
    rival_of(foe).id
}

/// Who sits at this seat of every ruin, beside Annalyn.
pub fn explorer(seat: usize) -> Explorer {
    computer_explorer(seat, Strength::Novice)
}

impl Adventure {
    pub fn new(set_up: SetUp, name: Name) -> Self {
        let SetUp { class, trail, seed, daily } = set_up;
        let map = rules::generate(&mut seed.chance(Stream::Layout, 0));
        let journey = Journey::on_sound_map(class, trail, map.clone());
        let name = Some(name);
        Self::at(AdventureFile { class, trail, name, seed, daily, map, moves: vec![] }, journey)
    }

    fn at(file: AdventureFile, journey: Journey) -> Self {
        Self { file, journey, news: Vec::new(), script: None, rank: None, unlocked: None }
    }

    pub fn resume(file: AdventureFile) -> Result<Self, Forbidden> {
        let mut news = Vec::new();
        let journey = file.walk(|_, _, events| news = events)?;
        Ok(Self { news, ..Self::at(file, journey) })
    }

    /// At the start of a recorded journey, which `replay` plays.
    pub fn watch(mut file: AdventureFile) -> Result<Self, Forbidden> {
        file.walk(|_, _, _| {})?;
        let (journey, script) = (file.outset()?, std::mem::take(&mut file.moves));
        Ok(Self { script: Some(script.into()), ..Self::at(file, journey) })
    }

    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    /// What the latest move did.
    pub fn news(&self) -> &[Event] {
        &self.news
    }

    /// In a replay, what the next move will be.
    pub fn upcoming(&self) -> Option<Command> {
        Some(self.script.as_ref()?.front()?.to_move().command())
    }

    /// Plays the next recorded move, if there is one.
    pub fn replay(&mut self) -> bool {
        let next = self.script.as_mut().and_then(VecDeque::pop_front);
        next.is_some_and(|entry| self.enter(entry).is_ok())
    }

    /// What the foe shows of the throw that it has committed to.
    pub fn cue(&self) -> Cue {
        match self.script.as_ref().map(VecDeque::front) {
            None => self.plan().map(|plan| plan.cue).unwrap_or_default(),
            Some(Some(Entry::Throw(turn))) => turn.cue(),
            Some(_) => Cue::default(),
        }
    }

    /// Whether the foe would have given no hint, but for her charms and potions.
    pub fn hint_was_coaxed(&self) -> bool {
        let candour = Candour { chatter: 0, ..Candour::before(self.journey.pack()) };
        let unprompted = self.plan_with(candour).and_then(|plan| plan.cue.hint());
        self.cue().hint().is_some() && unprompted.is_none()
    }

    /// Whether the dog smells a hazard ahead, when its nose is at work and she has a choice to make.
    pub fn growl(&self) -> Option<bool> {
        let ruin = self.ruin().filter(|_| self.journey.pack().knack(Knack::Nose) > 0)?;
        let card = match self.script.as_ref().map(VecDeque::front) {
            None => self.next_card(ruin),
            Some(Some(Entry::Delve { card: Some(card), .. })) => card.0,
            Some(_) => return None,
        };
        is_choosing(ruin, ANNALYN_SEAT).then_some(matches!(card, Card::Hazard(_)))
    }

    fn play(&mut self, command: Command) -> Result<(), Refusal> {
        self.journey.check(command)?;
        let entry = self.complete(command).filter(|_| self.script.is_none());
        self.enter(entry.ok_or(Refusal::NotNow)?)
    }

    fn enter(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.news = entry.play(&mut self.journey)?;
        self.file.moves.push(entry);
        Ok(())
    }

    fn complete(&self, command: Command) -> Option<Entry> {
        Some(match command {
            Command::Go(lane) => Entry::Go(lane),
            Command::Drink(potion) => Entry::Drink(potion),
            Command::Take(charm) => Entry::Take(charm),
            Command::Buy(ware) => Entry::Buy(ware),
            Command::Leave => Entry::MoveOn,
            Command::Act(action) => Entry::Act(action),
            Command::Pick(option) => {
                Entry::Pick { option, roll: self.chance(Stream::Rules, 0).roll() }
            }
            Command::Approach { dog } => {
                let chance = &mut self.chance(Stream::Layout, 0);
                let night = rescue::generate(self.journey.bare_night_terms(), dog, chance);
                Entry::Approach { dog, naps: night.naps().to_vec() }
            }
            Command::Throw(throw) => {
                let (plan, roll) = (self.plan()?, self.chance(Stream::Rules, self.turn()?).roll());
                Entry::Throw(Turn::new(Throws([throw, plan.throw]), roll, plan.cue))
            }
            Command::Delve { leave } => self.delve(self.ruin()?, leave),
        })
    }

    /// It follows from the seed and the turn, so it is fixed before the player chooses.
    fn plan(&self) -> Option<Plan> {
        self.plan_with(Candour::before(self.journey.pack()))
    }

    fn plan_with(&self, candour: Candour) -> Option<Plan> {
        let (journey, chance) = (&self.journey, &mut self.chance(Stream::Bots, self.turn()?));
        let wary = journey.trail().hardships().wary_rivals;
        Some(super::bots::commit(journey.fights().last()?, wary, candour, chance))
    }

    /// How many turns have been played at this stop, if a duel is on. The camp can hold two duels.
    fn turn(&self) -> Option<usize> {
        let fights = self.journey.fights().iter().rev().enumerate();
        let here = fights.take_while(|(age, fight)| *age == 0 || fight.foe == Foe::Knight);
        let turns = here.map(|(_, fight)| fight.duel.history().len()).sum();
        (self.journey.phase() == Phase::Duel).then_some(turns)
    }

    fn ruin(&self) -> Option<&Game> {
        self.journey.ruins().last().filter(|_| self.journey.phase() == Phase::Ruin)
    }

    fn next_card(&self, ruin: &Game) -> Card {
        ruin.table().pick_card(&mut self.chance(Stream::Rules, ruin.rounds().len()))
    }

    fn delve(&self, ruin: &Game, annalyn_leaves: bool) -> Entry {
        let leaves = |&seat: &usize| match explorer(seat).computer {
            Some(bot) if seat != ANNALYN_SEAT => {
                let chance = &mut self.chance(Stream::Bots, ruin.rounds().len() * MAX_SEATS + seat);
                crate::modes::cave::bots::choose(ruin, seat, bot.temperament, bot.strength, chance)
                    == Choice::Leave
            }
            _ => annalyn_leaves,
        };
        let choosers = (0..ruin.table().seats()).filter(|&seat| is_choosing(ruin, seat));
        let leave: Vec<usize> = choosers.filter(leaves).collect();
        let goes_on = leave.len() < ruin.table().inside().len();
        Entry::Delve { leave, card: goes_on.then(|| CardForm(self.next_card(ruin))) }
    }

    /// Counted within the stop, so that all who play one seed find the same cards in one ruin.
    fn chance(&self, stream: Stream, count: usize) -> Chance {
        let route = self.journey.route();
        let stop = route.len() * rules::Map::LANES + route.last().unwrap_or(&0);
        self.file.seed.chance(stream, (stop as u64) << 32 | count as u64)
    }
}

fn is_choosing(ruin: &Game, seat: usize) -> bool {
    ruin.table().phase() == cave::Phase::ChoicesDue && ruin.table().inside().contains(seat)
}
