//! What an explorer knows.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::bots::{Strength, Temperament, choose_beside};
use super::file::RoundForm;
use super::rules::{Choice, Hazard, History, Table};
use super::setup::Setup;
use crate::game::chance::Chance;
use crate::name::Name;

#[derive(Clone)]
pub struct View {
    pub seat: usize,
    pub setup: Setup,
    pub game: History,
    /// The host has asked to end it.
    pub ending: bool,
}

impl View {
    /// What the strongest computer explorer would do in this seat.
    pub fn masters_choice(&self, chance: &mut Chance) -> Choice {
        let (temperament, strength) = (Temperament::Calculating, Strength::Master);
        choose_beside(self.setup.masters(), &self.game, self.seat, temperament, strength, chance)
    }
}

/// The table, as `replay --json` has it. A bank that `shown` hides is null.
pub fn table_as_json<'a>(
    names: impl Iterator<Item = &'a Name>,
    table: &Table,
    shown: impl Fn(usize) -> bool,
) -> Value {
    let player = |(seat, name)| {
        json!({
            "name": name,
            "inside": table.inside().contains(seat),
            "carried": table.carried(seat),
            "banked": shown(seat).then(|| table.banked(seat)),
        })
    };
    json!({
        "cycle": table.cycle(),
        "over": table.is_over(),
        "path": table.path(),
        "lost_treasures": table.lost_on_path(),
        "winners": table.winners().iter().collect::<Vec<_>>(),
        "players": names.enumerate().map(player).collect::<Vec<_>>(),
    })
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        let table = self.game.table();
        let shown = |seat| seat == self.seat || !self.setup.options.hide_banked || table.is_over();
        let mut view = table_as_json(self.setup.names(), table, shown);
        let rounds = self.game.rounds_of(table.cycle()).map(RoundForm::new);
        view["cycles"] = json!(table.rules().cycles());
        view["lost_worth"] = json!(table.lost_worth());
        view["hazards"] = json!(table.hazards_seen().map(Hazard::id).collect::<Vec<_>>());
        view["hazard_kinds"] = table.rules().hazards().iter().map(|kind| kind.id()).collect();
        view["looks"] = (0..table.seats()).map(|seat| self.setup.options.looks.of(seat)).collect();
        view["rounds"] = json!(rounds.collect::<Vec<_>>());
        view.serialize(writer)
    }
}
