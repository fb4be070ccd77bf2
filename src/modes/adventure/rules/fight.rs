//! A duel on the journey: the duel's own rules first, and then the foe's might and her effects.

use super::{Change, Effect, EffectKind, Event, Guardian, Item, Pack, Refusal, Trigger};
use crate::duel::rival::Cue;
use crate::duel::{self, Class, Duel, Fighter, Side, Throws};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foe {
    Rival {
        class: Class,
        rank: u8,
    },
    Guardian(Guardian),
    /// The kidnappers.
    Knight,
    Archer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub foe: Foe,
    pub duel: Duel,
    /// The damage that follows each blow of the foe's.
    pub might: u32,
    /// Before each turn so far: both fighters, and what the foe let slip.
    pub seen: Vec<([Fighter; 2], Cue)>,
    pub(super) max_hp_at_start: u32,
    has_hit: bool,
    hit_last_turn: bool,
    was_struck: bool,
}

/// A turn as the duel's own rules left it.
struct Turn {
    throws: Throws,
    hit: bool,
    blow: Option<u32>,
}

impl Fight {
    pub fn new(foe: Foe, duel: Duel, might: u32) -> Self {
        let max_hp_at_start = duel.fighter(Side::Player).max_hp();
        Self {
            foe,
            duel,
            might,
            seen: Vec::new(),
            max_hp_at_start,
            has_hit: false,
            hit_last_turn: false,
            was_struck: false,
        }
    }

    pub(super) fn play(
        &mut self,
        turn: duel::Turn,
        pack: &mut Pack,
    ) -> Result<Vec<Event>, Refusal> {
        let (throws, roll) = (turn.throws(), turn.roll);
        let fighters = Side::BOTH.map(|side| *self.duel.fighter(side));
        let before = *self.duel.fighter(Side::Player);
        let plain = self.duel.play(throws, roll).map_err(|_| Refusal::Roll(roll))?;
        self.seen.push((fighters, turn.cue()));
        let damage_to = |target| {
            plain.iter().find_map(|event| match *event {
                duel::Event::Hurt { side, damage } if side == target => Some(damage),
                _ => None,
            })
        };
        let hit = throws.winner() == Some(Side::Player) && damage_to(Side::Rival).is_some();
        let turn = Turn { throws, hit, blow: damage_to(Side::Player) };
        // Who falls is known only once the effects have acted.
        let standing = plain.iter().filter(|event| !matches!(event, duel::Event::Fell { .. }));
        let mut events: Vec<Event> = standing.copied().map(Event::Duel).collect();
        let (shields, others): (Vec<_>, Vec<_>) =
            effects_in_order(pack).into_iter().partition(|(_, it)| it.does == EffectKind::Soften);
        for (item, Effect { when, amount, .. }) in shields {
            if self.is_triggered(when, &turn) {
                self.soften(item, amount, before, &mut events);
            }
        }
        if turn.blow.is_some() && self.might > 0 && self.duel.winner().is_none() {
            events.extend([Event::Might, Event::Duel(self.duel.hurt(Side::Player, self.might))]);
        }
        for (item, Effect { when, does, amount }) in others {
            if self.is_triggered(when, &turn)
                && let Some(event) = self.grant(item, does, amount, pack)
            {
                events.extend([Event::Fired(item), event]);
            }
        }
        (self.has_hit, self.hit_last_turn) = (self.has_hit || hit, hit);
        self.was_struck |= turn.blow.is_some();
        let fallen = self.duel.winner().map(Side::other);
        events.extend(fallen.map(|side| Event::Duel(duel::Event::Fell { side })));
        pack.annalyn = *self.duel.fighter(Side::Player);
        Ok(events)
    }

    fn is_triggered(&self, trigger: Trigger, turn: &Turn) -> bool {
        let [annalyn, foe] = Side::BOTH.map(|side| self.duel.fighter(side));
        match trigger {
            Trigger::FirstTurn => self.duel.history().len() == 1,
            Trigger::Tie => turn.throws.winner().is_none(),
            Trigger::Hit => turn.hit,
            Trigger::FirstHit => turn.hit && !self.has_hit,
            Trigger::HitWith(throw) => turn.hit && turn.throws.of(Side::Player) == throw,
            Trigger::HitAfterHit => turn.hit && self.hit_last_turn,
            Trigger::HitUpwards => turn.hit && foe.class().outranks(annalyn.class()),
            Trigger::FirstBlow => turn.blow.is_some() && !self.was_struck,
            Trigger::Fall => annalyn.is_down(),
        }
    }

    /// Deals the turn's blow afresh, to Annalyn as she stood `before` it.
    fn soften(&mut self, item: Item, amount: u32, mut before: Fighter, events: &mut Vec<Event>) {
        let blow = events.iter_mut().enumerate().find_map(|(place, event)| match event {
            Event::Duel(duel::Event::Hurt { side: Side::Player, damage }) => Some((place, damage)),
            _ => None,
        });
        if let Some((place, damage)) = blow {
            *damage = damage.saturating_sub(amount);
            before.hurt(*damage);
            *self.duel.fighter_mut(Side::Player) = before;
            events.insert(place, Event::Fired(item));
        }
    }

    /// Nothing, if the effect would come to nothing.
    fn grant(
        &mut self,
        item: Item,
        does: EffectKind,
        amount: u32,
        pack: &mut Pack,
    ) -> Option<Event> {
        let annalyn = *self.duel.fighter(Side::Player);
        match does {
            EffectKind::Damage => self.strike(amount),
            EffectKind::DamagePerGem { most } => {
                self.strike(amount.saturating_mul(pack.gems).min(most))
            }
            EffectKind::Heal if annalyn.hp() == annalyn.max_hp() => None,
            EffectKind::Heal => Some(Event::Duel(self.duel.gain(Side::Player, amount, 0))),
            EffectKind::Gems => pack.apply(Change::Gems(amount as i32)).pop(),
            EffectKind::Rise => {
                pack.charms.retain(|&charm| Item::Charm(charm) != item);
                Some(Event::Duel(self.duel.gain(Side::Player, amount, 0)))
            }
            EffectKind::Soften => None,
        }
    }

    fn strike(&mut self, damage: u32) -> Option<Event> {
        let counts = damage > 0 && self.duel.winner().is_none();
        counts.then(|| Event::Duel(self.duel.hurt(Side::Rival, damage)))
    }
}

/// She rises before the rest act.
fn effects_in_order(pack: &Pack) -> Vec<(Item, Effect)> {
    let of_item = |item: Item| item.effects().iter().map(move |&effect| (item, effect));
    let mut effects: Vec<_> = pack.items().flat_map(of_item).collect();
    effects.sort_by_key(|(_, effect)| effect.does != EffectKind::Rise);
    effects
}
