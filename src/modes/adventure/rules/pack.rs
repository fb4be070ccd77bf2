//! Annalyn and all that she carries.

use super::cards::{self, Build, Card, Rarity, Weapon};
use super::{Change, Charm, Event, Item, Potion, Refusal, Stat};
use crate::duel::{Class, Fighter};

/// No choice may leave her max HP under this.
const LEAST_MAX_HP: u32 = 200;
const FIRST_GEMS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub annalyn: Fighter,
    pub gems: u32,
    pub clues: u32,
    pub dog: bool,
    /// In the order found.
    pub charms: Vec<Charm>,
    pub potions: Vec<Potion>,
    /// The potions that will work in her next duel.
    pub drunk: Vec<Potion>,
    /// Empty in a ruleset without cards.
    pub deck: Vec<Card>,
}

impl Pack {
    pub const MOST_POTIONS: usize = 3;
    pub const MOST_CLUES: u32 = 6;

    /// What she sets out with evens out the classes.
    pub fn new(ruleset: u32, class: Class) -> Self {
        let weapon = (ruleset >= cards::RULESET).then(|| Weapon::of(class));
        let deck = weapon.iter().flat_map(|it| &it.deck).map(|&card| card.into()).collect();
        let plain_hp = match class {
            Class::Warrior => 700,
            Class::Archer => 1000,
            Class::Mage => 300,
        };
        let hp = weapon.map_or(plain_hp, |weapon| weapon.hp);
        let packed = |potion: Potion| {
            potion.entry().packed_by.iter().filter(move |&&by| by == class).map(move |_| potion)
        };
        let potions = Potion::all(ruleset).into_iter().flat_map(packed).take(Self::MOST_POTIONS);
        let (annalyn, potions) = (Fighter::with_hp(class, hp, hp), potions.collect());
        let gems = FIRST_GEMS;
        Self { annalyn, gems, clues: 0, dog: true, charms: vec![], potions, drunk: vec![], deck }
    }

    /// The charms and potions that are at work.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let charms = self.charms.iter().filter(|charm| self.dog || !charm.needs_dog);
        charms.copied().map(Item::Charm).chain(self.drunk.iter().copied().map(Item::Potion))
    }

    /// Each item that adds to `stat`, and by how much.
    pub fn sources(&self, stat: Stat) -> impl Iterator<Item = (Item, u32)> {
        self.items().flat_map(move |item| {
            item.bonuses().iter().filter(move |it| it.to == stat).map(move |it| (item, it.amount))
        })
    }

    pub fn bonus(&self, stat: Stat) -> u32 {
        self.sources(stat).map(|(_, amount)| amount).sum()
    }

    /// The plain card whose place this one would take. A lean deck lets her choices show.
    pub fn displaced_by(&self, card: Card) -> Option<Card> {
        let is_found = (Rarity::Common..=Rarity::Rare).contains(&card.rarity());
        self.deck.iter().copied().find(|it| is_found && it.is_plain() && it.throw() == card.throw())
    }

    /// The style that she has more cards of than of any other.
    pub fn leading_build(&self) -> Option<Build> {
        let builds = || self.deck.iter().filter_map(|card| card.kind.build);
        let count = |build: Build| builds().filter(|&it| it == build).count();
        builds().find(|&most| builds().all(|other| other == most || count(other) < count(most)))
    }

    /// Whether she can pay for these changes, and live.
    pub(super) fn can_bear(&self, changes: &[Change]) -> Result<(), Refusal> {
        changes.iter().try_for_each(|change| match *change {
            Change::Gems(gems) if gems < 0 => self.can_pay(gems.unsigned_abs()),
            Change::Hp(hp) if self.annalyn.hp().saturating_add_signed(hp) == 0 => {
                Err(Refusal::TooWeak)
            }
            Change::MaxHp(hp) if self.annalyn.max_hp().saturating_add_signed(hp) < LEAST_MAX_HP => {
                Err(Refusal::TooWeak)
            }
            _ => Ok(()),
        })
    }

    pub(super) fn can_pay(&self, price: u32) -> Result<(), Refusal> {
        if self.gems < price { Err(Refusal::TooDear(price - self.gems)) } else { Ok(()) }
    }

    pub(super) fn can_drink(&self, potion: Potion) -> Result<(), Refusal> {
        if !self.potions.contains(&potion) {
            Err(Refusal::NoPotion)
        } else if self.drunk.contains(&potion) {
            Err(Refusal::AlreadyDrunk)
        } else if !potion.lasts() && potion.healing == 0 {
            Err(Refusal::OnlyInDuel)
        } else if !potion.lasts() && self.annalyn.hp() == self.annalyn.max_hp() {
            Err(Refusal::Unhurt)
        } else {
            Ok(())
        }
    }

    pub(super) fn take_from_belt(&mut self, potion: Potion) {
        if let Some(place) = self.potions.iter().position(|&held| held == potion) {
            self.potions.remove(place);
        }
    }

    pub(super) fn drink(&mut self, potion: Potion) -> Vec<Event> {
        self.take_from_belt(potion);
        self.swallow(potion)
    }

    fn swallow(&mut self, potion: Potion) -> Vec<Event> {
        if potion.lasts() && !self.drunk.contains(&potion) {
            self.drunk.push(potion);
        }
        [vec![Event::Drank(potion)], self.apply(Change::Hp(potion.healing as i32))].concat()
    }

    /// Tells nothing of a change that came to nothing.
    pub(super) fn apply(&mut self, change: Change) -> Vec<Event> {
        let Self { annalyn, gems, .. } = *self;
        let (hp, max_hp) = (annalyn.hp(), annalyn.max_hp());
        let difference = |after: u32, before: u32| after.wrapping_sub(before) as i32;
        let real = match change {
            Change::Hp(more) => {
                self.set_health(hp.saturating_add_signed(more), max_hp);
                Change::Hp(difference(self.annalyn.hp(), hp))
            }
            Change::MaxHp(more) => {
                let healed = hp.saturating_add_signed(more.max(0));
                self.set_health(healed, max_hp.saturating_add_signed(more));
                change
            }
            Change::Gems(more) => {
                self.gems = gems.saturating_add_signed(more);
                Change::Gems(difference(self.gems, gems))
            }
            Change::Clues(more) => {
                let more = more.min(Self::MOST_CLUES - self.clues);
                self.clues += more;
                Change::Clues(more)
            }
            Change::Charm(charm) => {
                self.charms.push(charm);
                change
            }
            // With no room on her belt, she drinks it there and then.
            Change::Potion(potion) if self.potions.len() == Self::MOST_POTIONS => {
                return self.swallow(potion);
            }
            Change::Potion(potion) => {
                self.potions.push(potion);
                change
            }
            Change::DogLeaves => {
                self.dog = false;
                change
            }
            Change::Card(card) => {
                self.deck.push(card);
                change
            }
            Change::Sharpened(card) => {
                let plain = Card { sharp: false, ..card };
                self.deck.iter_mut().filter(|it| **it == plain).take(1).for_each(|it| *it = card);
                change
            }
            Change::Removed(card) => {
                if let Some(place) = self.deck.iter().position(|&held| held == card) {
                    self.deck.remove(place);
                }
                change
            }
            Change::Points(_) | Change::AnyCharm | Change::Offer(_) | Change::Work(_) => {
                return Vec::new();
            }
        };
        match real {
            Change::Hp(0) | Change::MaxHp(0) | Change::Gems(0) | Change::Clues(0) => Vec::new(),
            _ => vec![Event::Changed(real)],
        }
    }

    /// Applies what each source of `stat` makes of its amount, and gives it the credit.
    pub(super) fn use_bonus(&mut self, stat: Stat, change: impl Fn(u32) -> Change) -> Vec<Event> {
        let mut events = Vec::new();
        for (item, amount) in self.sources(stat).collect::<Vec<_>>() {
            for event in self.apply(change(amount)) {
                events.extend([Event::Fired(item), event]);
            }
        }
        events
    }

    /// Takes `real` off her. If `stat` has brought it down, tells the `full` loss and then the part
    /// spared, so that its source gets the credit.
    pub(super) fn pay(
        &mut self,
        of: fn(i32) -> Change,
        full: u32,
        real: u32,
        stat: Stat,
    ) -> Vec<Event> {
        let events = self.apply(of(-(real as i32)));
        match self.sources(stat).next().filter(|_| real < full) {
            Some((item, _)) => {
                let [lost, spared] = [-(full as i32), (full - real) as i32].map(of);
                vec![Event::Changed(lost), Event::Fired(item), Event::Changed(spared)]
            }
            None => events,
        }
    }

    pub(super) fn set_health(&mut self, hp: u32, max_hp: u32) {
        self.annalyn = Fighter::with_hp(self.annalyn.class(), hp, max_hp);
    }
}
