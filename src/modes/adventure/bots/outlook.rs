//! The planner's guess at how a duel will end, from a table that it has not played out.

use crate::duel::Side;
use crate::modes::adventure::cards::{
    Act, Card, DOG_EVERY, DuelView, Effect, FADE, Measure, Rule, Status, Table,
};

pub const FALLEN: f64 = -1500.0;
/// By region: the damage that a fair deck deals in a turn.
const PACE: [f64; 3] = [180.0, 240.0, 300.0];
/// The share of a foe's usual card that a turn costs her.
const TOLL: f64 = 0.21;
/// The share of her cards' damage that lands.
const LANDS: f64 = 0.75;

pub struct Outlook<'a> {
    view: &'a DuelView,
    /// The HP that a turn costs her.
    toll: f64,
    /// What a point of each adds to her damage in a turn, with this deck.
    might: f64,
    fierce: f64,
    combo: f64,
    guard: f64,
    poison: f64,
    /// And what knowing the foe's card adds.
    known: f64,
}

impl<'a> Outlook<'a> {
    pub fn of(view: &'a DuelView) -> Self {
        let blows: Vec<u32> = view.foe.id.cards(view.foe.phase).map(|it| it.damage(0)).collect();
        let held = view.hand.iter().map(|held| &held.card);
        let deck: Vec<Card> = held.chain(&view.draw_pile).chain(&view.discards).copied().collect();
        let slope = |gain: &dyn Fn(&Effect, bool) -> u32| {
            let of_card = |card: &Card| -> u32 {
                card.effects().map(|it| gain(it, card.sharp) * it.times.at(card.sharp)).sum()
            };
            LANDS * f64::from(deck.iter().map(of_card).sum::<u32>()) / deck.len().max(1) as f64
        };
        let per = |by| slope(&|it, sharp| if it.per == Some(by) { it.more.at(sharp) } else { 0 });
        let bites = slope(&|it, _| (it.act == Act::Bite).into()) + 1.0 / f64::from(DOG_EVERY);
        Self {
            view,
            toll: TOLL * f64::from(blows.iter().sum::<u32>()) / blows.len() as f64,
            might: slope(&|it, _| it.is_hit().into()),
            fierce: if view.terms.dog { bites + per(Measure::Bite) / 100.0 } else { 0.0 },
            // These three don't last.
            combo: 0.6 * per(Measure::Combo),
            guard: 0.6 * per(Measure::Guard) / 100.0,
            poison: 0.8 * per(Measure::Poison) / 100.0,
            known: per(Measure::Known),
        }
    }

    /// The HP that she can expect to come out of the duel with.
    pub fn worth(&self, table: &Table) -> f64 {
        let annalyn = table.fighter(Side::Player);
        let hp = f64::from(annalyn.hp + annalyn.max_hp + annalyn.has(Status::Rise));
        let hp = hp + 8.0 * f64::from(table.gems) - f64::from(self.view.annalyn.max_hp);
        match table.winner() {
            Some(Side::Player) => hp,
            Some(Side::Rival) => FALLEN,
            None => hp - self.harm(table, self.turns_left(table)),
        }
    }

    fn turns_left(&self, table: &Table) -> f64 {
        let [annalyn, foe] = &table.fighters;
        let (own, its) = (|it| f64::from(annalyn.has(it)), |it| f64::from(foe.has(it)));
        let left = f64::from(foe.hp) + its(Status::Guard) + its(Status::Rise);
        let pace = PACE[self.view.foe.id.region]
            + self.might * (own(Status::Might) + 2.5 * own(Status::Venom))
            + self.fierce * own(Status::Fierce)
            + self.combo * own(Status::Combo)
            + self.guard * own(Status::Guard)
            + self.poison * its(Status::Poison)
            + 0.3 * own(Status::Counter)
            + 0.6 * own(Status::Thorns)
            - its(Status::Bulwark);
        let pace = pace.max(40.0);
        let rough = left / (pace + its(Status::Poison)) + 0.5;
        let lasting = |turns: f64| turns.min(rough);
        let fade = if self.view.terms.has(Rule::LastingPoison) { 0.1 } else { f64::from(FADE) };
        let bite = if self.view.terms.dog { f64::from(table.bite()) } else { 0.0 };
        let in_store = fading(its(Status::Poison), fade, rough)
            - fading(its(Status::Mending), FADE.into(), rough)
            + pace * 0.4 * (lasting(its(Status::Exposed)) - lasting(own(Status::Weak)))
            + pace * 0.7 * (own(Status::Aim) - its(Status::Dodge))
            + (pace * 0.25 + self.known) * lasting(own(Status::Foresight) + its(Status::Stunned))
            + bite * 0.6 * lasting(own(Status::Frenzy))
            + pace * 0.3 * table.flow.map_or(0.0, |(_, percent)| f64::from(percent) / 100.0)
            + 0.6 * ripeness(table);
        ((left - in_store) / pace).max(0.0) + 0.6
    }

    /// The HP that so many more turns will cost her.
    fn harm(&self, table: &Table, turns: f64) -> f64 {
        let [annalyn, foe] = &table.fighters;
        let (own, its) = (|it| f64::from(annalyn.has(it)), |it| f64::from(foe.has(it)));
        let toll = self.toll + 0.35 * its(Status::Might) + 0.8 * its(Status::Thorns);
        let eased = its(Status::Weak) + own(Status::Foresight) + 1.5 * its(Status::Stunned);
        let harm = toll * (turns + 0.4 * (own(Status::Exposed) + own(Status::Webbed)))
            + toll * 1.5 * (its(Status::Aim) - own(Status::Dodge).min(turns / 2.0))
            - toll * 0.45 * eased.min(turns);
        // Guard beyond the harm that she expects is worth less and less.
        let guard = own(Status::Guard) + own(Status::Bulwark) * turns;
        let spread = 1.3 * harm.max(1.0);
        let shielded = harm * guard / (guard * guard + spread * spread).sqrt() * 1.2;
        let ailing = fading(own(Status::Poison), FADE.into(), turns)
            - fading(own(Status::Mending), FADE.into(), turns);
        harm - shielded.min(0.9 * harm) + ailing - 0.2 * toll * variety(table)
    }
}

/// The sum of an amount that drops by `fade` in each turn.
fn fading(amount: f64, fade: f64, turns: f64) -> f64 {
    let turns = turns.min(amount / fade);
    turns * (amount - fade * (turns - 1.0).max(0.0) / 2.0)
}

/// What the cards in her hand have gained by being held.
fn ripeness(table: &Table) -> f64 {
    let gained = table.hand.iter().flatten().flat_map(|held| {
        let growing = held.card.effects().filter(|effect| effect.per == Some(Measure::Held));
        growing.map(move |effect| effect.more.at(held.card.sharp) * held.turns)
    });
    gained.sum::<u32>().into()
}

/// How many throws her hand lacks, as a loss.
fn variety(table: &Table) -> f64 {
    let throws =
        table.hand.iter().flatten().fold(0_u8, |bits, it| bits | 1 << it.card.throw() as u8);
    f64::from(throws.count_ones()) - 3.0
}
