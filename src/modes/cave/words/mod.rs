//! An expedition in sentences.

#[cfg(test)]
mod tests;

use crate::i18n::{Texts, say};
use crate::modes::cave::bots::{Strength, Temperament};
use crate::modes::cave::rules::{
    Card, Departure, Effect, Hazard, History, Refusal, Round, Rules, Scoring, Seats, Statistic,
    Table,
};

pub struct Narrator<'a> {
    texts: &'a Texts,
    names: Vec<String>,
    tells_amounts: bool,
    in_ruin: bool,
}

impl<'a> Narrator<'a> {
    pub fn new(texts: &'a Texts, names: impl IntoIterator<Item = impl ToString>) -> Self {
        let names = names.into_iter().map(|name| name.to_string()).collect();
        Self { texts, names, tells_amounts: true, in_ruin: false }
    }

    /// When banked treasure is hidden, a text that stays in view must not add it up.
    pub fn hiding_banked(self, hidden: bool) -> Self {
        Self { tells_amounts: !hidden, ..self }
    }

    /// A journey's ruin has no cycles, and pays in gems.
    pub fn in_ruin(self, in_ruin: bool) -> Self {
        Self { in_ruin, ..self }
    }

    pub fn names(&self, seats: Seats) -> String {
        self.texts.list(&seats.iter().filter_map(|seat| self.names.get(seat)).collect::<Vec<_>>())
    }

    /// What the round's card did.
    pub fn card(&self, round: &Round) -> String {
        let (texts, inside) = (self.texts, round.table.inside());
        match round.effect {
            Effect::Shared { each, remainder } => {
                let gems = each * inside.len() as u32 + remainder;
                let id = match (inside.len(), each, remainder) {
                    (1, ..) => "cave-found-alone",
                    (_, 0, _) => "cave-found-too-few",
                    (_, _, 0) => "cave-found-even",
                    _ => "cave-found-remainder",
                };
                let name = self.names(inside);
                say!(texts, id, name = name, gems = gems, each = each, remainder = remainder)
            }
            Effect::Found { worth } if self.in_ruin => {
                say!(texts, "journey-ruin-lost", gems = worth)
            }
            Effect::Found { worth } => say!(texts, "cave-found-lost", worth = worth),
            Effect::Warned(hazard) if !round.table.can_bring(hazard) => {
                say!(texts, "cave-warned-last", hazard = hazard_name(texts, hazard))
            }
            Effect::Warned(hazard) if self.in_ruin => {
                say!(texts, "journey-ruin-warned", hazard = hazard_name(texts, hazard))
            }
            Effect::Warned(hazard) => say!(texts, format!("cave-warned-{}", hazard.id())),
            Effect::Collapsed { hazard, lost_each } => {
                let id = if lost_each == 0 { "cave-fled-empty" } else { "cave-fled" };
                let (names, count) = (self.names(inside), inside.len());
                let mut sentences = vec![
                    say!(texts, format!("cave-collapsed-{}", hazard.id())),
                    say!(texts, id, names = names, count = count, gems = lost_each),
                ];
                sentences.extend(
                    round.table.rules().scoring().map(|_| say!(texts, "cave-card-removed")),
                );
                sentences.join(" ")
            }
        }
    }

    /// What the round's choices did, once they are revealed.
    pub fn choices(&self, round: &Round) -> Option<String> {
        let (texts, departure) = (self.texts, round.departure?);
        let Departure { leavers, stayers, .. } = departure;
        let mut sentences = Vec::new();
        if !leavers.is_empty() {
            sentences.push(self.leaving(departure));
        }
        if leavers.len() > 1 && round.table.lost_on_path() > 0 {
            sentences.push(say!(texts, "cave-lost-unclaimed"));
        }
        match stayers.len() {
            0 => sentences.push(say!(texts, "cave-cave-empty")),
            1 => sentences.push(say!(texts, "cave-one-goes-on", name = self.names(stayers))),
            _ if leavers.is_empty() => sentences.push(say!(texts, "cave-all-go-on")),
            _ => {}
        }
        Some(sentences.join(" "))
    }

    fn leaving(&self, departure: Departure) -> String {
        let (texts, names) = (self.texts, self.names(departure.leavers));
        let (points, lost) = (departure.banked_each(), departure.lost_treasures);
        let id = match (self.tells_amounts, lost, departure.from_path) {
            (true, 0, 0) if points == 0 => "cave-left-empty-handed",
            (true, 0, _) if self.in_ruin => "journey-ruin-left",
            (true, ..) if self.in_ruin => "journey-ruin-left-with-lost",
            (true, 0, 0) => "cave-left",
            (true, 0, _) => "cave-left-with-path",
            (true, ..) => "cave-left-with-lost",
            (false, 0, _) => "cave-left-quietly",
            (false, ..) => "cave-left-quietly-with-lost",
        };
        let (count, path) = (departure.leavers.len(), departure.from_path);
        say!(
            texts,
            id,
            names = names,
            count = count,
            points = points,
            gems = points,
            path = path,
            lost = lost
        )
    }

    pub fn standings(&self, game: &History) -> Vec<String> {
        let line = |seat| {
            let (place, points) = (game.table().place(seat), game.table().banked(seat));
            let name = self.names(Seats::only(seat));
            say!(self.texts, "cave-standing", place = place, name = name, points = points)
        };
        game.ranking().into_iter().map(line).collect()
    }

    /// Who won, once the game is over.
    pub fn verdict(&self, table: &Table) -> Option<String> {
        let winners = table.winners();
        let points = table.banked(winners.iter().next()?);
        if points == 0 {
            return Some(say!(self.texts, "cave-nobody-wins"));
        }
        let (names, count) = (self.names(winners), winners.len());
        let mut verdict =
            say!(self.texts, "cave-wins", names = names, count = count, points = points);
        if (0..table.seats()).filter(|&seat| table.banked(seat) == points).count() > count {
            verdict = format!("{verdict} {}", say!(self.texts, "cave-wins-tie-break"));
        }
        Some(verdict)
    }
}

pub fn cycle_name(texts: &Texts, table: &Table) -> String {
    say!(texts, "cave-cycle", cycle = table.cycle(), cycles = table.rules().cycles())
}

pub fn hazard_name(texts: &Texts, hazard: Hazard) -> String {
    say!(texts, format!("cave-hazard-{}", hazard.id()))
}

pub fn rules_name(texts: &Texts, rules: Rules) -> String {
    say!(texts, format!("cave-rules-{}", rules.id()))
}

pub fn scoring_name(texts: &Texts, scoring: Scoring) -> String {
    match scoring {
        Scoring::Classic => say!(texts, "cave-scoring-classic"),
        Scoring::Printed => say!(texts, "cave-scoring-printed"),
    }
}

pub fn collapse_percent(table: &Table) -> u32 {
    (table.collapse_chance() * 100.0).round() as u32
}

/// A statistic's title, and its figure with the unit.
pub fn statistic(texts: &Texts, statistic: Statistic, figure: u32) -> (String, String) {
    let figure = match statistic {
        Statistic::Deepest => say!(texts, "cave-cards", cards = figure),
        Statistic::BestHaul => say!(texts, "cave-points", points = figure),
        Statistic::MostLost => say!(texts, "cave-gems", gems = figure),
        Statistic::LostTreasures => figure.to_string(),
    };
    (say!(texts, format!("cave-statistic-{}", statistic.id())), figure)
}

fn card_name(texts: &Texts, card: Card) -> String {
    match card {
        Card::Treasure(gems) => say!(texts, "cave-gems", gems = gems),
        Card::Hazard(hazard) => hazard_name(texts, hazard),
        Card::LostTreasure(None) => say!(texts, "cave-lost-treasure"),
        Card::LostTreasure(Some(value)) => format!("{} {value}", say!(texts, "cave-lost-treasure")),
    }
}

pub fn refusal(texts: &Texts, refusal: Refusal) -> String {
    let about = |id, card| say!(texts, id, card = card_name(texts, card));
    match refusal {
        Refusal::Explorers(count) => say!(texts, "cave-fault-explorers", count = count),
        Refusal::Over => say!(texts, "cave-fault-over"),
        Refusal::ChoicesDue => say!(texts, "cave-fault-choices-due"),
        Refusal::CardDue => say!(texts, "cave-fault-card-due"),
        Refusal::LeavesAfterCollapse => say!(texts, "cave-fault-leaves-after-collapse"),
        Refusal::NotInside(seat) => say!(texts, "cave-fault-not-inside", seat = seat.to_string()),
        Refusal::NotInRules(card) => about("cave-fault-not-in-rules", card),
        Refusal::NotInDeck(card) => about("cave-fault-not-in-deck", card),
        Refusal::NoEntry(cycle) => say!(texts, "cave-fault-no-entry", cycle = cycle),
        Refusal::ValueDue => say!(texts, "cave-fault-value-due"),
    }
}

pub fn temperament_name(texts: &Texts, temperament: Temperament) -> String {
    say!(texts, format!("cave-temperament-{}", temperament.id()))
}

pub fn strength_name(texts: &Texts, strength: Strength) -> String {
    say!(texts, format!("cave-strength-{}", strength.id()))
}
