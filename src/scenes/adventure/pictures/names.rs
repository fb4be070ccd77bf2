//! The names of pictures under `assets`.

use crate::modes::adventure::cards::{Card, Rank};
use crate::modes::adventure::rules::{
    Change, Charm, DeckWork, Feat, Item, Place, Potion, Region, Ware,
};

pub fn item_picture(item: Item) -> String {
    match item {
        Item::Charm(charm) => format!("charms/{}", charm.id()),
        Item::Potion(potion) => format!("potions/{}", potion.id()),
    }
}

pub fn charm_picture(charm: Charm) -> String {
    item_picture(Item::Charm(charm))
}

pub fn potion_picture(potion: Potion) -> String {
    item_picture(Item::Potion(potion))
}

pub fn ware_picture(ware: Ware) -> String {
    match ware {
        Ware::Charm(charm) => charm_picture(charm),
        Ware::Potion(potion) => potion_picture(potion),
        Ware::Card(card) => Card::from(card).picture(),
        Ware::Removal => "icons/remove".to_owned(),
        Ware::Clue => "icons/clue".to_owned(),
    }
}

/// A name under `icons`.
pub fn change_icon(change: Change) -> &'static str {
    match change {
        Change::Hp(_) => "heart",
        Change::MaxHp(_) => "shield",
        Change::Gems(_) => "gem",
        Change::Clues(_) => "clue",
        Change::Points(_) => "star",
        Change::Charm(_) | Change::AnyCharm => "chest",
        Change::Potion(_) => "potion",
        Change::DogLeaves => "paw",
        Change::Card(_) | Change::Offer(_) | Change::Work(DeckWork::Copy) => "deck",
        Change::Sharpened(_) | Change::Work(DeckWork::Sharpen) => "sharpen",
        Change::Removed(_) | Change::Work(DeckWork::Remove) => "remove",
    }
}

/// A name under `icons`.
pub fn feat_icon(feat: Feat) -> &'static str {
    match feat {
        Feat::Guardian => "crown",
        Feat::Delver => "ruin",
        Feat::Crusher => "double",
        Feat::Untouched => "shield",
        Feat::Lean => "remove",
        Feat::Rescue => "key",
        Feat::Warrior => "sword",
        Feat::Archer => "bow",
        Feat::Mage => "staff",
        Feat::Silent => "moon",
    }
}

pub fn roadside(region: Region) -> &'static str {
    match region {
        Region::Meadow => "roadside-meadow",
        Region::Jungle => "roadside-jungle",
        Region::Forest => "roadside-forest",
    }
}

pub fn corridor(region: Region) -> &'static str {
    match region {
        Region::Meadow => "corridor-meadow",
        Region::Jungle => "corridor-jungle",
        Region::Forest => "corridor-forest",
    }
}

/// What is seen behind her at a stop.
pub fn setting(region: Region, place: Option<Place>) -> &'static str {
    match place {
        Some(place) if is_guarded(place) => gateway(region),
        _ => roadside(region),
    }
}

pub fn is_guarded(place: Place) -> bool {
    matches!(place, Place::Guardian(_))
        || matches!(place, Place::Foe { foe, .. } if foe.rank == Rank::Guardian)
}

/// Where a region's guardian waits.
pub fn gateway(region: Region) -> &'static str {
    if region == Region::Meadow { "arena-day" } else { "arena-jungle" }
}
