//! Short scenes with a choice, as a table. A campfire is one of them.

use super::Change::{self, AnyCharm, Clues, DogLeaves, Gems, Hp, MaxHp};
use super::Potion::{Clarity, Fury, Tonic};
use super::named;

named! {
    Encounter {
        Basket = "basket", Llama = "llama", Shrine = "shrine", Dig = "dig", Herder = "herder",
        Shells = "shells", Spring = "spring", Mummy = "mummy", Web = "web", Cook = "cook",
        Scent = "scent", Bridge = "bridge", Drill = "drill", Campfire = "campfire",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub id: &'static str,
    pub needs_dog: bool,
    /// The chance of `lucky`, in percent. A choice without risk has 100.
    pub percent: u8,
    pub lucky: &'static [Change],
    pub unlucky: &'static [Change],
}

const fn sure(id: &'static str, changes: &'static [Change]) -> Choice {
    gamble(id, 100, changes, &[])
}

const fn gamble(
    id: &'static str,
    percent: u8,
    lucky: &'static [Change],
    unlucky: &'static [Change],
) -> Choice {
    Choice { id, needs_dog: false, percent, lucky, unlucky }
}

const fn with_dog(choice: Choice) -> Choice {
    Choice { needs_dog: true, ..choice }
}

/// In the order of `Encounter::ALL`. Each has a choice that costs nothing.
static OPTIONS: [&[Choice]; Encounter::ALL.len()] = [
    &[sure("eat", &[Hp(200)]), sure("study", &[Clues(1)])],
    &[
        gamble("shove", 60, &[Gems(12)], &[Hp(-150)]),
        with_dog(sure("bark", &[Change::Potion(Fury)])),
        sure("nap", &[Hp(100)]),
    ],
    &[
        sure("kneel", &[MaxHp(-100), AnyCharm]),
        sure("rob", &[Hp(-150), Gems(14)]),
        sure("dust", &[Hp(50)]),
    ],
    &[gamble("dig", 60, &[AnyCharm], &[Hp(-150)]), sure("fetch", &[Hp(100)])],
    &[
        sure("lend", &[DogLeaves, AnyCharm, Gems(8)]),
        sure("chase", &[Hp(-100), Gems(9)]),
        sure("wave", &[]),
    ],
    &[
        gamble("bet", 50, &[Gems(12)], &[Gems(-6)]),
        with_dog(sure("sniff", &[Gems(4)])),
        sure("watch", &[Change::Potion(Clarity)]),
    ],
    &[sure("bathe", &[Hp(400)]), sure("bottle", &[Change::Potion(Tonic)])],
    &[
        gamble("wrap", 70, &[AnyCharm], &[MaxHp(-100)]),
        sure("pull", &[Hp(-100), Gems(10)]),
        sure("ask", &[Clues(1)]),
    ],
    &[
        sure("cut", &[Hp(-100), Clues(2)]),
        gamble("purse", 70, &[Gems(10)], &[Hp(-150)]),
        sure("shout", &[]),
    ],
    &[
        sure("pay", &[Gems(-6), Clues(3)]),
        with_dog(sure("growl", &[Clues(1), Gems(2)])),
        sure("stew", &[Hp(200)]),
    ],
    &[sure("send", &[DogLeaves, Clues(4)]), sure("keep", &[MaxHp(50)])],
    &[
        gamble("climb", 60, &[Change::Potion(Tonic), Gems(8)], &[Hp(-200)]),
        sure("look", &[Clues(1)]),
    ],
    &[
        sure("join", &[Hp(-200), MaxHp(150)]),
        sure("bribe", &[Gems(-3), Change::Potion(Fury), Change::Potion(Clarity)]),
        sure("salute", &[]),
    ],
    &[sure("rest", &[Hp(350)]), sure("train", &[MaxHp(100)]), sure("scout", &[Clues(2)])],
];

impl Encounter {
    pub fn options(self) -> &'static [Choice] {
        OPTIONS[self as usize]
    }

    pub fn needs_dog(self) -> bool {
        matches!(self, Self::Dig | Self::Herder | Self::Scent)
    }
}
