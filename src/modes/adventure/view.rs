//! All that the player may know of a journey.

use std::ops::Deref;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::cards::DuelView;
use super::cast::rival_of;
use super::rules::{ANNALYN_SEAT, Command, Fight, Journey, Phase, REROLL_PRICE};
use super::set_up::SetUp;
use crate::duel::rival::Cue;
use crate::duel::{Fighter, Side};
use crate::modes::cave::file::CardForm;
use crate::modes::cave::rules as cave;
use crate::modes::rescue::rules as rescue;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Without its secrets.
    pub(super) journey: Journey,
    /// The screens show its seed, but can draw nothing from it. Programs don't get it.
    pub set_up: SetUp,
    /// What the foe shows of the throw that it has committed to.
    pub cue: Cue,
    /// The foe would have given no hint, but for her charms and potions.
    pub hint_was_coaxed: bool,
    /// Whether the dog smells a hazard ahead, when its nose is at work and she has a choice to make.
    pub growl: Option<bool>,
    /// The card duel at this stop. It stays, once over, until she moves on.
    pub duel: Option<DuelView>,
    pub night: Option<rescue::View>,
    /// In a replay, what she chose next.
    pub upcoming: Option<Command>,
}

impl Deref for View {
    type Target = Journey;

    fn deref(&self) -> &Journey {
        &self.journey
    }
}

impl View {
    /// The chance that the ruin's next card is a collapse, given all that the dog tells her.
    pub fn collapse_chance(&self) -> f64 {
        let Some(table) = self.ruin().map(cave::History::table) else { return 0.0 };
        match self.growl {
            None => table.collapse_chance(),
            Some(false) => 0.0,
            Some(true) => table.hazards_seen().count() as f64 / cave::Hazard::ALL.len() as f64,
        }
    }

    fn duel_json(&self, fight: &Fight) -> Value {
        let turns = fight.duel.history().iter().map(|throws| throws.0);
        json!({
            "foe": rival_of(fight.foe).id,
            "rival": fighter(fight.duel.fighter(Side::Rival)),
            "might": fight.might,
            "turns": turns.collect::<Vec<_>>(),
            "hint": self.cue.hint(),
            "taunt": self.cue.taunt,
        })
    }

    fn ruin_json(&self, ruin: &cave::History) -> Value {
        let table = ruin.table();
        json!({
            "cards": ruin.rounds().iter().map(|round| CardForm(round.card)).collect::<Vec<_>>(),
            "inside": table.inside().iter().collect::<Vec<_>>(),
            "banked": (0..table.seats()).map(|seat| table.banked(seat)).collect::<Vec<_>>(),
            "carried": table.carried(ANNALYN_SEAT),
            "path": table.path(),
            "growl": self.growl,
            "risk": self.collapse_chance(),
            "prize": self.ruin_prize(),
            "damage": self.collapse_damage(self.step()),
        })
    }
}

/// Each card in her hand comes with its preview against each of the foe's.
fn card_duel_json(duel: &DuelView) -> Value {
    let mut json = json!(duel);
    json["foe"]["odds"] = json!(duel.odds());
    for slot in 0..duel.hand.len() {
        let previews = (0..duel.foe.shown.len()).map(|shown| duel.preview(slot, shown));
        let brief =
            previews.map(|it| json!({"outcome": it.outcome, "annalyn": it.annalyn, "foe": it.foe}));
        json["hand"][slot]["against"] = brief.collect();
    }
    json
}

fn fighter(fighter: &Fighter) -> Value {
    json!({"class": fighter.class(), "hp": fighter.hp(), "max_hp": fighter.max_hp()})
}

/// What `replay --json` prints, and the start of every view.
pub(super) fn standing(journey: &Journey) -> Value {
    let (pack, ending) = (journey.pack(), journey.ending());
    json!({
        "score": journey.score().total(),
        "steps": journey.route().len(),
        "over": ending.is_some(),
        "rescued": ending.is_some_and(|ending| ending.is_won()),
        "ending": ending,
        "player": fighter(&pack.annalyn),
        "gems": pack.gems,
        "clues": pack.clues,
        "dog": pack.dog,
        "charms": pack.charms,
        "potions": pack.potions,
    })
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut view = standing(self);
        view["route"] = json!(self.route());
        if self.has_cards() {
            view["deck"] = json!(self.pack().deck);
            view["last_duel"] = json!(self.last_duel());
        }
        let priced = |&ware| json!({"ware": ware, "price": self.price(ware)});
        let wares: Value = self.wares().iter().map(priced).collect();
        let (key, detail) = match self.phase() {
            Phase::CardDuel => ("duel", json!(self.duel.as_ref().map(card_duel_json))),
            Phase::Reward => ("reward", json!({"cards": self.cards(), "reroll": REROLL_PRICE})),
            Phase::Deck(work) => ("work", json!(work)),
            Phase::Map => ("map", json!(self.map().steps)),
            Phase::Loot => ("offer", json!(self.offer())),
            Phase::Duel => ("duel", json!(self.fights().last().map(|it| self.duel_json(it)))),
            Phase::Ruin => ("ruin", json!(self.ruin().map(|ruin| self.ruin_json(ruin)))),
            Phase::Trader => ("trader", wares),
            Phase::Encounter(it) => ("encounter", json!({"id": it, "choices": it.options()})),
            Phase::Approach => {
                ("approach", json!({"scouted": self.night_terms().scouted, "wares": wares}))
            }
            Phase::Night => ("night", json!(self.night)),
            Phase::Over(ending) => ("ending", json!(ending)),
        };
        (view["phase"], view[key]) = (key.into(), detail);
        view.serialize(serializer)
    }
}
