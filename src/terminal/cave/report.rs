//! What the terminal says about a game as it goes.

use crate::i18n::{Texts, say};
use crate::modes::cave::View;
use crate::modes::cave::rules::{History, Round, Rules, Seats, Statistic, Table};
use crate::modes::cave::setup::Options;
use crate::modes::cave::words::{
    Narrator, collapse_percent, cycle_name, hazard_name, rules_name, statistic,
};
use crate::store::Rank;

pub struct Reporter<'a> {
    texts: &'a Texts,
    narrator: Narrator<'a>,
    rules: Rules,
    options: Options,
    /// The first round that has more to tell, and whether its card is told.
    round: usize,
    card_told: bool,
}

impl<'a> Reporter<'a> {
    /// A resumed game is told from the start of its present cycle.
    pub fn new(texts: &'a Texts, View { setup, game, .. }: &View) -> Self {
        Self {
            texts,
            narrator: Narrator::new(texts, setup.names()),
            rules: setup.rules,
            options: setup.options,
            round: game.rounds().len() - game.table().depth() as usize,
            card_told: false,
        }
    }

    pub fn introduction(&self) -> Vec<String> {
        let texts = self.texts;
        let mut lines = vec![
            String::new(),
            say!(texts, "cave-story"),
            say!(texts, "cave-intro-treasure"),
            say!(texts, "cave-intro-choice"),
            say!(texts, "cave-intro-hazard"),
        ];
        lines.extend(self.rules.has_lost_treasure().then(|| say!(texts, "cave-intro-lost")));
        let (rules, cycles) = (rules_name(texts, self.rules), self.rules.cycles());
        lines.push(say!(texts, "cave-terminal-goal", rules = rules, cycles = cycles));
        lines
    }

    /// All that has happened since the last call.
    pub fn news(&mut self, game: &History) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(round) = game.rounds().get(self.round) {
            if !std::mem::replace(&mut self.card_told, true) {
                lines.extend(self.card(round));
            }
            lines.extend(self.narrator.choices(round));
            if round.departure.is_none() && !round.collapsed() {
                lines.extend(self.situation(&round.table));
                break;
            }
            if round.ends_cycle() {
                lines.extend(self.standings(game, round));
            }
            (self.round, self.card_told) = (self.round + 1, false);
        }
        lines
    }

    fn card(&self, round: &Round) -> Vec<String> {
        let mut lines = vec![String::new()];
        lines.extend((round.number() == 1).then(|| cycle_name(self.texts, &round.table)));
        let what = self.narrator.card(round);
        lines.push(say!(self.texts, "cave-terminal-card", number = round.number(), what = what));
        lines
    }

    fn situation(&self, table: &Table) -> Vec<String> {
        let (texts, inside) = (self.texts, table.inside());
        let (names, count) = (self.narrator.names(inside), inside.len());
        let hazards: Vec<_> = table.hazards_seen().map(|kind| hazard_name(texts, kind)).collect();
        let mut lines = vec![
            say!(texts, "cave-terminal-inside", names = names, count = count, gems = table.haul()),
            say!(texts, "cave-terminal-path", gems = table.path(), lost = table.lost_worth()),
            say!(
                texts,
                "cave-terminal-hazards",
                count = hazards.len(),
                hazards = texts.list(&hazards)
            ),
        ];
        if !self.options.hide_banked && (0..table.seats()).any(|seat| table.banked(seat) > 0) {
            let entry =
                |seat| format!("{} {}", self.narrator.names(Seats::only(seat)), table.banked(seat));
            let banked: Vec<_> = (0..table.seats()).map(entry).collect();
            lines.push(say!(texts, "cave-terminal-banked", banked = banked.join(", ")));
        }
        if self.options.show_odds {
            lines.push(say!(texts, "cave-odds", percent = collapse_percent(table)));
        }
        lines
    }

    fn standings(&self, game: &History, last: &Round) -> Vec<String> {
        let over = last.table.cycle() == self.rules.cycles();
        let hidden = self.options.hide_banked && !over;
        let id = match (over, hidden) {
            (true, _) => "cave-final-standings",
            (_, true) => "cave-terminal-standings-hidden",
            _ => "cave-standings-after",
        };
        let mut lines = vec![String::new(), say!(self.texts, id, cycle = last.table.cycle())];
        if !hidden {
            lines.extend(self.narrator.standings(game));
        }
        lines
    }

    pub fn ending(&self, game: &History, ranks: &[(usize, Rank)]) -> Vec<String> {
        let mut lines = Vec::from_iter(self.narrator.verdict(game.table()));
        for kind in Statistic::ALL {
            if let Some((leaders, figure)) = game.leaders(kind) {
                let (title, figure) = statistic(self.texts, kind, figure);
                lines.push(format!("{title}: {} ({figure})", self.narrator.names(leaders)));
            }
        }
        for &(seat, Rank { place, of }) in ranks {
            let name = self.narrator.names(Seats::only(seat));
            lines.push(say!(self.texts, "cave-terminal-rank", name = name, place = place, of = of));
        }
        lines
    }
}
