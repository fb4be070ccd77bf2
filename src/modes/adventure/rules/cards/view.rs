//! What a player sees of a duel, and what each card would do.

use serde::Serialize;

use super::acts::Acting;
use super::table::{Actor, Held};
use super::{Act, Card, CardDuel, DOG_EVERY, Effect, Event, Fighter, FoeId, HABIT_PERCENT, Habit};
use super::{Line, Outcome, Played, Potion, Rule, Status, Table, Terms};
use crate::duel::{Class, Side, Throw};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DuelView {
    /// From 1.
    pub turn: u32,
    pub annalyn: Fighter,
    /// By slot. Once the duel is over, the last card played is missing.
    pub hand: Vec<HandCard>,
    /// Sorted, as its order is a secret.
    pub draw_pile: Vec<Card>,
    pub discards: Vec<Card>,
    pub spent: Vec<Card>,
    pub dog: Option<Dog>,
    pub foe: FoeView,
    /// Who outranks the other, and with what class.
    #[serde(skip)]
    pub edge: Option<(Side, Class)>,
    pub history: Vec<Played>,
    /// For each turn of `history`, the card that the foe showed and didn't play.
    pub passed_over: Vec<Option<Card>>,
    #[serde(skip)]
    pub winner: Option<Side>,
    #[serde(skip)]
    pub table: Table,
    #[serde(skip)]
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HandCard {
    #[serde(flatten)]
    pub card: Card,
    /// In turns.
    pub held: u32,
    pub playable: bool,
    /// What it gains by following cards of its own build, in percent.
    pub flow: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Dog {
    pub bite: u32,
    /// At 0, it bites at the end of this turn.
    pub turns: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FoeView {
    pub id: FoeId,
    #[serde(flatten)]
    pub fighter: Fighter,
    pub phase: usize,
    pub shown: Vec<Card>,
    /// Next turn's, unless a stun or a new phase changes them. Empty while the foe hides them.
    pub next: Vec<Card>,
    /// At 0, its heavy card is due in this turn.
    pub heavy_in: u32,
    pub habit: Option<Habit>,
    /// How many more times it must keep to its habit before she has read it.
    pub to_read: u32,
    /// The place in `shown` that its habit prefers.
    pub likely: Option<usize>,
    /// The place in `shown` that it will play for certain.
    pub seen: Option<usize>,
    /// The throw that it says it will play.
    pub tell: Option<Throw>,
}

/// Both fighters as they would stand at the end of the whole turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// Nothing for a potion.
    pub outcome: Option<Outcome>,
    pub annalyn: Fighter,
    pub foe: Fighter,
    pub events: Vec<Event>,
}

/// An effect without its bonus, that bonus for each point of its measure, and the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub plain: u32,
    pub more: u32,
    pub whole: u32,
}

impl CardDuel {
    pub fn view(&self) -> DuelView {
        let (table, terms, shown) = (self.table, self.terms.clone(), self.shown());
        let hand_card = |slot: usize| {
            let (held, playable) = (table.hand[slot]?, self.check(slot).is_ok());
            Some(HandCard {
                card: held.card,
                held: held.turns,
                playable,
                flow: table.flow_of(held.card),
            })
        };
        let mut draw_pile = self.draw_pile.clone();
        draw_pile.sort_by_key(Card::order);
        let is_frenzied = table.fighter(Side::Player).has(Status::Frenzy) > 0;
        let wait = table.turn.next_multiple_of(DOG_EVERY) - table.turn;
        let dog = Dog { bite: table.bite(), turns: if is_frenzied { 0 } else { wait } };
        let hides_next = table.has_rule(&terms, Rule::HidesNext);
        let foe = FoeView {
            id: terms.foe,
            fighter: *table.fighter(Side::Rival),
            phase: table.phase,
            next: if hides_next { Vec::new() } else { self.shown_in(table.turn + 1) },
            heavy_in: table.heavy_in(&terms, table.turn),
            habit: self.read_habit(),
            to_read: self.to_read(),
            likely: self.read_habit().and_then(|habit| habit.pick(&shown, table.last)),
            seen: table.knows_foes_card().then(|| self.chosen(&shown)),
            tell: self.tell(&shown).filter(|_| table.winner().is_none()),
            shown,
        };
        DuelView {
            turn: table.turn,
            annalyn: *table.fighter(Side::Player),
            hand: (0..table.hand.len()).filter_map(hand_card).collect(),
            draw_pile,
            discards: self.discards.clone(),
            spent: self.spent.clone(),
            dog: terms.dog.then_some(dog),
            foe,
            edge: self.edge,
            history: self.history.clone(),
            passed_over: self.passed_over.clone(),
            winner: table.winner(),
            table,
            terms,
        }
    }
}

impl DuelView {
    /// Her card in `slot` against the foe's at this place in `shown`.
    pub fn preview(&self, slot: usize, shown: usize) -> Preview {
        self.try_out(|table, events| {
            if let Some(&foe) = self.foe.shown.get(shown) {
                table.play(&self.terms, slot, foe, events);
            }
        })
    }

    pub fn preview_potion(&self, potion: Potion) -> Preview {
        self.try_out(|table, events| table.drink(&self.terms, potion, events))
    }

    fn try_out(&self, act: impl FnOnce(&mut Table, &mut Vec<Event>)) -> Preview {
        let (mut table, mut events) = (self.table, Vec::new());
        act(&mut table, &mut events);
        let outcome = table.last.filter(|_| table.turn > self.turn).map(|last| last.outcome);
        let [annalyn, foe] = table.fighters;
        Preview { outcome, annalyn, foe, events }
    }

    /// The chance in percent of each card shown, from all that she can know.
    pub fn odds(&self) -> Vec<u8> {
        self.odds_after(self.foe.tell)
    }

    fn odds_after(&self, tell: Option<Throw>) -> Vec<u8> {
        let (foe, lies) = (&self.foe, self.table.has_rule(&self.terms, Rule::Lies));
        let is_told = |card: &Card| tell.is_some_and(|tell| (card.throw() == tell) != lies);
        let odds = |place| match (foe.seen.or(foe.shown.iter().position(is_told)), foe.likely) {
            (Some(sure), _) => 100 * u8::from(place == sure),
            (None, Some(likely)) if place == likely => HABIT_PERCENT,
            (None, Some(_)) => 100 - HABIT_PERCENT,
            (None, None) => 100 / foe.shown.len() as u8,
        };
        (0..foe.shown.len()).map(odds).collect()
    }

    /// As `odds`, but a lie is left for the player to see through.
    pub fn apparent_odds(&self) -> Vec<u8> {
        let tell = self.foe.tell.filter(|_| !self.table.has_rule(&self.terms, Rule::Lies));
        self.odds_after(tell)
    }

    /// What `effect` would come to now, after all that its card does before it. The card is
    /// `side`'s, at this place in the hand or in `shown`.
    pub fn numbers(&self, side: Side, place: usize, effect: &Effect) -> Option<Numbers> {
        let mut table = self.table;
        let held = match side {
            Side::Player => table.hand.get_mut(place)?.take()?,
            Side::Rival => Held { card: *self.foe.shown.get(place)?, turns: 0 },
        };
        if effect.act == Act::Bite && self.dog.is_none() {
            return Some(Numbers { plain: 0, more: 0, whole: 0 });
        }
        let is_it = |other: &Effect| std::ptr::eq(other, effect);
        let line = Line::ALL.into_iter().find(|&it| held.card.line(it).iter().any(is_it))?;
        let actor = Actor::playing(side, held, &table);
        let actor = if line == Line::Held { Actor::with_card(side, held) } else { actor };
        if line == Line::Loss && !self.terms.has(Rule::LastingCombo) {
            table.fighters[Side::Player as usize].set(Status::Combo, 0);
        }
        if line != Line::Held {
            let (mut events, card) = (Vec::new(), held.card);
            let mut acting = Acting::new(&mut table, &self.terms, &mut events);
            let earlier = card.line(Line::Always).iter().chain(card.line(line));
            // Blows are left out, as one that ended the duel would stop all else.
            let earlier = earlier.take_while(|it| !is_it(it)).filter(|it| !it.deals_damage());
            earlier.for_each(|it| acting.apply(it, &actor));
        }
        let [n, more] = [effect.n, effect.more].map(|it| it.at(actor.sharp));
        let [plain, with_more, whole] = [n, n + more, table.amount(effect, &actor)]
            .map(|amount| table.strength(effect, &actor, amount));
        Some(Numbers { plain, more: with_more - plain, whole })
    }
}
