//! A journey move by move, in the words of the game that each move belongs to.

use super::Entry;
use crate::duel::words as arena;
use crate::i18n::{Texts, say};
use crate::modes::adventure::rules::{ANNALYN_SEAT, Event, Journey, Map, Phase};
use crate::modes::adventure::words;
use crate::modes::cave::rules::Game;
use crate::modes::cave::words::Narrator;
use crate::modes::rescue::rules::Night;
use crate::modes::rescue::words as rescue;

pub struct Teller<'a> {
    texts: &'a Texts,
    annalyn: String,
    explorers: Narrator<'a>,
    /// As it stood before the move.
    night: Option<Night>,
    fights: usize,
}

impl<'a> Teller<'a> {
    pub fn new(texts: &'a Texts) -> Self {
        let annalyn = say!(texts, "adventure-annalyn");
        let name = |seat: usize| match seat {
            ANNALYN_SEAT => annalyn.clone(),
            _ => say!(texts, "adventure-told-explorer", seat = seat),
        };
        let explorers = Narrator::new(texts, (0..Map::MOST_EXPLORERS.into()).map(name));
        Self { texts, annalyn, explorers, night: None, fights: 0 }
    }

    /// `journey` is as the move left it.
    pub fn tell(&mut self, journey: &Journey, entry: &Entry, events: &[Event]) -> Vec<String> {
        let texts = self.texts;
        let mut lines = match *entry {
            Entry::Throw(_) => self.turn(journey, events).into_iter().collect(),
            Entry::Delve { card, .. } => journey
                .ruins()
                .last()
                .map_or_else(Vec::new, |ruin| self.round(ruin, card.is_some())),
            Entry::Act(action) => {
                self.night.iter().map(|night| rescue::watch(texts, night, action)).collect()
            }
            Entry::Approach { dog, .. } => vec![words::approach(texts, journey, dog).0],
            _ => Vec::new(),
        };
        if let Some(&Event::Chose { encounter, option, lucky }) = events.first() {
            let (label, _) = words::option(texts, encounter, option);
            lines.push(format!("{label}: {}", words::outcome(texts, encounter, option, lucky)));
        }
        let news = words::news(texts, events);
        lines.extend((!news.is_empty()).then(|| news.join("; ")));
        if let Some(fight) = journey.fights().get(self.fights) {
            lines.push(words::fight_begins(texts, fight));
        }
        (self.night, self.fights) = (journey.night().cloned(), journey.fights().len());
        let heading = matches!(entry, Entry::Go(_)).then(|| self.arrival(journey)).flatten();
        let indented = lines.into_iter().map(|line| format!("  {line}"));
        heading.into_iter().chain(indented).map(|line| line.replace('*', "")).collect()
    }

    fn arrival(&self, journey: &Journey) -> Option<String> {
        let texts = self.texts;
        let (place, _) = match journey.phase() {
            Phase::Encounter(encounter) => words::encounter(texts, encounter),
            _ => words::stop(texts, journey, journey.step(), journey.place()?),
        };
        let (step, (region, _)) = (journey.route().len(), words::region(texts, journey.region()));
        Some(say!(texts, "adventure-told-step", step = step, region = region, place = place))
    }

    fn turn(&self, journey: &Journey, events: &[Event]) -> Option<String> {
        // The turn that beats the knight may leave the night going, but begins no other duel.
        let fight = journey.fights().last()?;
        let (throws, foe) = (*fight.duel.history().last()?, words::foe(self.texts, fight.foe));
        let in_duel = |event: &Event| if let Event::Duel(it) = event { Some(*it) } else { None };
        let happened: Vec<_> = events.iter().filter_map(in_duel).collect();
        let told = arena::turn(self.texts, [&self.annalyn, &foe], &fight.duel, throws, &happened);
        let credit = |pair: &[Event]| match pair {
            [Event::Fired(aid), Event::Duel(_)] => Some(words::aid(self.texts, *aid).0),
            [Event::Might, _] => Some(say!(self.texts, "adventure-bout-might")),
            _ => None,
        };
        let aids: Vec<String> = events.windows(2).filter_map(credit).collect();
        Some(if aids.is_empty() { told } else { format!("{told} ({})", aids.join(", ")) })
    }

    /// The choices just revealed, and the card after them if one was drawn.
    fn round(&self, ruin: &Game, drew: bool) -> Vec<String> {
        let mut rounds = ruin.rounds().iter().rev();
        let card = drew.then(|| rounds.next()).flatten().map(|round| self.explorers.card(round));
        let choices = rounds.next().and_then(|round| self.explorers.choices(round));
        choices.into_iter().chain(card).filter(|line| !line.is_empty()).collect()
    }
}
