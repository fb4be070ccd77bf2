//! All of a duel that is out in the open. It is small and `Copy`, so that a turn can be tried out.

use super::fighter::MOST;
use super::{Act, Build, Trigger, When};
use super::{Card, Effect, Fighter, FoeId, Measure, Outcome, Played, Powers, Rule, Source, Status};
use crate::duel::{Side, Throw};

pub const DOG_BITE: u32 = 40;
pub const DOG_EVERY: u32 = 3;
/// What a card gains for each card of its build in the run just before it, and at the most.
pub const FLOW_PERCENT: u32 = 50;
pub const MOST_FLOW: u32 = 150;
const HAND: usize = 4;
/// A web always leaves her this many cards to choose from.
const NEVER_WEBBED: usize = 2;

/// What stays the same all through a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub foe: FoeId,
    pub dog: bool,
    pub(super) triggers: Vec<(Side, Source, &'static Trigger)>,
    /// A bit for each `Rule`.
    rules: u32,
}

impl Terms {
    pub(super) fn new(foe: FoeId, dog: bool) -> Self {
        Self { foe, dog, triggers: Vec::new(), rules: 0 }
    }

    pub(super) fn add(&mut self, side: Side, source: Source, powers: &'static Powers) {
        self.triggers.extend(powers.triggers.iter().map(|trigger| (side, source, trigger)));
        self.rules = powers.rules.iter().fold(self.rules, |bits, &rule| bits | 1 << rule as u32);
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.rules & 1 << rule as u32 != 0
    }

    pub fn potion_percent(&self) -> u32 {
        if self.has(Rule::DoublePotions) { 200 } else { 100 }
    }

    pub fn hand_size(&self) -> usize {
        HAND + usize::from(self.has(Rule::BiggerHand)) - usize::from(self.has(Rule::SmallerHand))
    }

    pub(super) fn foe_powers(&self, phase: usize) -> Option<&'static Powers> {
        self.foe.entry().phases.get(phase).map(|phase| &phase.powers)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub card: Card,
    pub turns: u32,
}

/// How far the foe's phase has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Unplayed,
    Played,
    /// Its share of the HP is gone, even if the foe heals before the turn is out.
    Beaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub fighters: [Fighter; 2],
    pub hand: [Option<Held>; Self::SLOTS],
    /// From 1.
    pub turn: u32,
    pub phase: usize,
    pub(super) stage: Stage,
    /// The turn of this phase's first heavy card. The first phase has it on its usual beat.
    pub(super) first_heavy: Option<u32>,
    pub gems: u32,
    pub last: Option<Played>,
    /// The build of her last card, and what the next of that build would gain, in percent.
    pub flow: Option<(Build, u32)>,
    pub(super) throw_before_last: Option<Throw>,
    pub(super) losses: u32,
}

impl Table {
    /// The biggest hand.
    pub const SLOTS: usize = HAND + 1;

    pub(super) fn new(annalyn: Fighter, foe: Fighter, gems: u32) -> Self {
        Self {
            fighters: [annalyn, foe],
            hand: [None; Self::SLOTS],
            turn: 1,
            phase: 0,
            stage: Stage::Unplayed,
            first_heavy: None,
            gems,
            last: None,
            flow: None,
            throw_before_last: None,
            losses: 0,
        }
    }

    pub fn fighter(&self, side: Side) -> &Fighter {
        &self.fighters[side as usize]
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.fighter(side.other()).is_down())
    }

    /// The foe's HP at which its phase ends.
    pub(super) fn phase_end(&self, terms: &Terms) -> u32 {
        let phases = terms.foe.phases.len() as u32;
        self.fighter(Side::Rival).max_hp * (phases - 1 - self.phase as u32) / phases
    }

    /// The most HP that `side` can lose now. Each of a foe's phases plays at least one turn.
    pub(super) fn at_stake(&self, terms: &Terms, side: Side) -> u32 {
        let hp = self.fighter(side).hp;
        if side == Side::Player || terms.foe.phases.len() == 1 {
            return hp;
        }
        hp.saturating_sub(self.phase_end(terms) + u32::from(self.stage == Stage::Unplayed))
    }

    /// Puts a card into her hand.
    pub fn deal(&mut self, slot: usize, card: Card) {
        self.hand[slot] = Some(Held { card, turns: 0 });
    }

    pub fn can_play(&self, terms: &Terms, slot: usize) -> bool {
        let webbed = self.fighter(Side::Player).has(Status::Webbed) as usize;
        slot >= webbed.min(terms.hand_size() - NEVER_WEBBED)
            && self.hand.get(slot).is_some_and(Option::is_some)
    }

    pub fn has_rule(&self, terms: &Terms, rule: Rule) -> bool {
        terms.has(rule) || terms.foe_powers(self.phase).is_some_and(|it| it.rules.contains(&rule))
    }

    /// How many turns come before the foe's heavy card, counted from `turn`.
    pub fn heavy_in(&self, terms: &Terms, turn: u32) -> u32 {
        let every = if self.has_rule(terms, Rule::Restless) { 2 } else { 3 };
        let first = self.first_heavy.unwrap_or(every);
        first + turn.saturating_sub(first).next_multiple_of(every) - turn
    }

    /// What this card would gain now, in percent.
    pub fn flow_of(&self, card: Card) -> u32 {
        self.flow.filter(|flow| Some(flow.0) == card.kind.build).map_or(0, |flow| flow.1)
    }

    pub fn is_foe_stunned(&self) -> bool {
        self.fighter(Side::Rival).has(Status::Stunned) > 0
    }

    pub fn knows_foes_card(&self) -> bool {
        self.is_foe_stunned() || self.fighter(Side::Player).has(Status::Foresight) > 0
    }

    pub fn bite(&self) -> u32 {
        DOG_BITE + self.fighter(Side::Player).has(Status::Fierce)
    }

    /// A bite is no hit: only exposure changes it.
    pub(super) fn bite_dealt(&self) -> u32 {
        self.fighter(Side::Rival).scale(Status::Exposed, self.bite(), 150)
    }

    /// What `amount` of an effect comes to with the statuses of both sides, short of dodge and guard.
    pub(super) fn strength(&self, effect: &Effect, actor: &Actor, amount: u32) -> u32 {
        let (own, other) = (self.fighter(actor.side), self.fighter(actor.side.other()));
        let share = |amount: u32| {
            let flow = if effect.flows() { actor.flow } else { 0 };
            (amount.min(MOST) * (100 + flow) / 100 * actor.percent).div_ceil(100)
        };
        match effect.act {
            Act::Hit | Act::Drain => {
                let aimed = own.scale(Status::Aim, share(amount + own.has(Status::Might)), 200);
                let dealt = other.scale(Status::Exposed, own.scale(Status::Weak, aimed, 50), 150);
                dealt.saturating_sub(other.has(Status::Shell))
            }
            Act::Bite => share(self.bite_dealt() * amount / 100),
            _ => share(amount),
        }
    }

    pub(super) fn outcome(terms: &Terms, card: Card, foe: Card) -> Outcome {
        let rock_wins = card.throw() == Throw::Rock && terms.has(Rule::RockWinsTies);
        let is_spared = card.throw() == Throw::Scissors && terms.has(Rule::ScissorsNeverLose);
        match foe.throw().steps_to(card.throw()) {
            0 if rock_wins || card.kind.wins_ties => Outcome::Win,
            0 => Outcome::Tie,
            1 => Outcome::Win,
            _ if is_spared => Outcome::Tie,
            _ => Outcome::Loss,
        }
    }

    /// Whether this turn sets off a trigger that `side` owns.
    pub(super) fn is_time(&self, terms: &Terms, when: When, side: Side, now: Played) -> bool {
        let (outcome, throw) = (now.outcome.of(side), now.card.throw());
        let last_throw = self.last.map(|last| last.card.throw());
        let won_last = self.last.is_some_and(|last| last.outcome.of(side) == Outcome::Win);
        match when {
            When::Start => false,
            When::Every(turns) => self.turn.is_multiple_of(turns),
            When::BeforeHeavy => {
                let is_called_off = self.is_foe_stunned() || self.stage == Stage::Beaten;
                self.heavy_in(terms, self.turn + 1) == 0 && !is_called_off
            }
            When::Win => outcome == Outcome::Win,
            When::Tie => outcome == Outcome::Tie,
            When::Loss => outcome == Outcome::Loss,
            When::WinWith(wanted) => {
                outcome == Outcome::Win && [throw, now.foe.throw()][side as usize] == wanted
            }
            When::Streak => outcome == Outcome::Win && won_last,
            When::Plays(wanted) => throw == wanted,
            When::Repeat => last_throw == Some(throw),
            When::AllThree => last_throw
                .zip(self.throw_before_last)
                .is_some_and(|(last, first)| throw != last && throw != first && last != first),
            When::Curse => now.card.rarity() == super::Rarity::Curse,
        }
    }

    /// An effect's number, before might and the like.
    pub(super) fn amount(&self, effect: &Effect, actor: &Actor) -> u32 {
        let base = effect.n.at(actor.sharp);
        let Some(per) = effect.per else { return base };
        let (own, other) = (self.fighter(actor.side), self.fighter(actor.side.other()));
        let is_kin = |held: &&Held| Some(held.card.throw()) == actor.throw;
        let measured = match per {
            Measure::Combo => own.has(Status::Combo),
            Measure::Held => actor.held,
            Measure::Kin => self.hand.iter().flatten().filter(is_kin).count() as u32,
            Measure::Gems => self.gems,
            Measure::Turn => self.turn,
            Measure::Losses => self.losses,
            Measure::Known => actor.knew.into(),
            Measure::Bloodied => (other.hp * 2 <= other.max_hp).into(),
            Measure::Fatal => other.is_down().into(),
            Measure::Guard => own.has(Status::Guard),
            Measure::Poison => other.has(Status::Poison),
            Measure::Wounds => own.max_hp - own.hp,
            Measure::Blow => actor.against.map_or(0, |card| card.damage(other.has(Status::Might))),
            Measure::Bite => self.bite(),
        };
        let more = effect.more.at(actor.sharp).saturating_mul(measured);
        base + (if per.is_share() { more / 100 } else { more }).min(MOST)
    }
}

/// Who makes an effect happen, and with what.
#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub side: Side,
    pub sharp: bool,
    /// Half strength in a tie, and double for a strong potion.
    pub percent: u32,
    pub held: u32,
    pub throw: Option<Throw>,
    /// The other's card.
    pub against: Option<Card>,
    /// Whether she knew the foe's card as she chose.
    pub knew: bool,
    /// In percent.
    pub flow: u32,
}

impl Actor {
    pub fn plain(side: Side) -> Self {
        Self {
            side,
            sharp: false,
            percent: 100,
            held: 0,
            throw: None,
            against: None,
            knew: false,
            flow: 0,
        }
    }

    pub fn with_card(side: Side, Held { card, turns }: Held) -> Self {
        Self { sharp: card.sharp, held: turns, throw: Some(card.throw()), ..Self::plain(side) }
    }

    /// For a card that is played at `table`.
    pub fn playing(side: Side, held: Held, table: &Table) -> Self {
        let (knew, flow) = (table.knows_foes_card(), table.flow_of(held.card));
        Self { knew, flow, ..Self::with_card(side, held) }
    }
}
