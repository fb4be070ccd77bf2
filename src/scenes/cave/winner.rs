//! The end of an expedition: who won, how the points came, and what to do next.

use super::cast::{Cast, Pose};
use super::introduction::set_out;
use super::scenery::caption;
use super::{CaveSetUp, chart, evening, help};
use crate::game::{Evening, Mode};
use crate::i18n::say;
use crate::modes::cave::rules::{History, Statistic};
use crate::modes::cave::words::statistic;
use crate::modes::cave::{Cave, View};
use crate::scenes::{Context, Next, Scene, Session, Topic, records};
use crate::store::Rank;
use crate::ui::ease::{smooth, span};
use crate::ui::theme::{CREAM, GEM, GOLD, GOLD_LEAF, MUTED, PANEL, TRIM, fade};
use crate::ui::{Button, Control, Device, Input, Key, Rect, Shape, Style, Tone, Ui, pt, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Again,
    Table,
    Records,
    Menu,
}

pub struct CaveWinner {
    /// Phones show the result for as long as the game is held.
    _session: Session<Cave>,
    cast: Cast,
    game: History,
    /// For each person: the seat, this game's rank, and their wins of all time.
    honours: Vec<(usize, Rank, u64)>,
    evening: Option<Evening>,
    /// Tonight's score stands in place of this game's statistics.
    shows_evening: bool,
}

impl CaveWinner {
    pub fn new(session: &Session<Cave>, cx: &mut Context) -> Self {
        let View { setup, game, .. } = session.view(0);
        let people = setup.people();
        let champions = game.table().champions();
        let beaten = champions.is_empty() || !people.is_empty() && (people & champions).is_empty();
        cx.play(if beaten { "defeat" } else { "victory" });
        let wins = |seat: usize| {
            let mut players = cx.store.records()?.players(Cave::ID);
            players
                .find(|(name, _)| **name == setup.explorers[seat].name)
                .map(|(_, tally)| tally.wins)
        };
        let honours = people
            .iter()
            .zip(session.ranks())
            .map(|(seat, rank)| (seat, rank, wins(seat).unwrap_or(0)))
            .collect();
        let (cast, evening) = (Cast::new(setup), session.evening(cx));
        Self { _session: session.clone(), cast, game, honours, evening, shows_evening: true }
    }

    fn view_winners(&self, ui: &mut Ui<Action>) {
        let (winners, middle) = (self.game.table().winners(), pt(196.0, 420.0));
        let is_won = !self.game.table().champions().is_empty();
        if is_won {
            ui.rays(middle - pt(0.0, 130.0), 380.0, GOLD.alpha(0.55));
        }
        for (step, width) in [(1.0, 320.0), (0.0, 260.0)] {
            let block = rect(middle.x - width / 2.0, middle.y + 30.0 * step, width, 30.0);
            ui.shapes([
                Shape::rect(block).fill(fade(0x6a5898, 0x3a2c5c)).inked(),
                Shape::fret(block.inset(10.0, 8.0), TRIM.0.alpha(0.8)),
            ]);
        }
        let scale = [1.08, 0.86, 0.7].get(winners.len().saturating_sub(1)).copied().unwrap_or(0.56);
        let pitch = (240.0 / winners.len() as f32).floor();
        for (index, seat) in winners.iter().enumerate() {
            let aside = pitch * (index as f32 - (winners.len() - 1) as f32 / 2.0);
            let pose = if is_won { Pose::Cheer } else { Pose::Dazed };
            self.cast.figure(ui, seat, pose, middle + pt(aside, 2.0), scale);
        }
        if is_won {
            ui.icon("chest", middle + pt(-132.0, 4.0), 72.0);
            ui.icon("trophy", middle + pt(134.0, -2.0), 76.0);
        }
    }

    fn view_ranking(&self, ui: &mut Ui<Action>, cx: &Context, area: Rect) {
        let (table, rows) = (self.game.table(), self.cast.seats());
        ui.panel(area);
        for (index, seat) in self.game.ranking().into_iter().enumerate() {
            let row = area.inset(10.0, 10.0).row(index, rows, 3.0);
            ui.well(row);
            let row = self.view_gains(ui, seat, row);
            let (middle, won) = (row.at(0.0, 0.5), table.champions().contains(seat));
            let line =
                |x: f32, dy: f32, w: f32, h: f32| rect(row.x + x, middle.y + dy - h / 2.0, w, h);
            ui.text(
                table.place(seat).to_string(),
                line(4.0, 0.0, 24.0, 26.0),
                Style::title(22.0).fill(if won { GOLD } else { MUTED }),
            );
            let size = (row.h - 18.0).min(68.0).round();
            if size > 40.0 {
                self.cast.portrait(
                    ui,
                    seat,
                    if won { Pose::Cheer } else { Pose::Idle },
                    middle + pt(36.0 + size / 2.0, 0.0),
                    size,
                );
            } else {
                self.cast.badge(ui, seat, middle + pt(46.0, 0.0), 32.0);
            }
            let (x, gap) = if size > 40.0 { (50.0 + size, 12.0) } else { (70.0, 9.0) };
            let (note, width) = (self.note(seat, cx), row.w - x - 60.0);
            let name = line(x, if note.is_empty() { 0.0 } else { -gap }, width, 2.0 * gap);
            ui.text(
                self.cast.name(seat),
                name,
                Style::body(gap + 8.0).left().fill(if won { GOLD } else { CREAM }),
            );
            ui.text(note, line(x, gap, width, 16.0), Style::body(14.0).left().fill(MUTED));
            let points = Style::title(26.0).right().fill(GOLD_LEAF);
            ui.text(table.banked(seat).to_string(), line(row.w - 60.0, 0.0, 52.0, 30.0), points);
        }
    }

    /// A tall row has each cycle's gain along its foot. Returns what is left of the row.
    fn view_gains(&self, ui: &mut Ui<Action>, seat: usize, row: Rect) -> Rect {
        let cycles = self.game.table().cycle();
        if row.h < 100.0 || cycles == 1 {
            return row;
        }
        let height = (row.h * 0.3).round();
        let foot = row.part(10.0, row.h - height - 6.0, row.w - 20.0, height);
        for cycle in 1..=cycles {
            let cell = foot.column(usize::from(cycle - 1), cycles.into(), 6.0);
            ui.shapes([Shape::octagon(cell, 6.0).fill(PANEL)]);
            if self.game.caught_in(cycle, seat) {
                ui.icon("skull", cell.centre(), 28.0);
            } else {
                let gain = format!("+{}", self.game.banked_in(cycle, seat));
                ui.text(gain, cell.inset(4.0, 3.0), Style::title(20.0).fill(GEM));
            }
        }
        Rect { h: row.h - height - 6.0, ..row }
    }

    fn note(&self, seat: usize, cx: &Context) -> String {
        match self.honours.iter().find(|honour| honour.0 == seat) {
            Some(&(_, Rank { place, of }, wins)) => {
                say!(cx.texts, "cave-honours", place = place, of = of, wins = wins)
            }
            None => self.cast.character(seat, &cx.texts).unwrap_or_default(),
        }
    }

    fn view_statistic(&self, ui: &mut Ui<Action>, cx: &Context, kind: Statistic, area: Rect) {
        let (leaders, figure) = self.game.leaders(kind).unwrap_or_default();
        let (title, figure) = statistic(&cx.texts, kind, figure);
        let icon = match kind {
            Statistic::Deepest => "torch",
            Statistic::BestHaul => "gem-pile",
            Statistic::MostLost => "skull",
            Statistic::LostTreasures => "idol",
        };
        ui.panel(area);
        ui.icon(icon, area.at(0.0, 0.5) + pt(42.0, 0.0), 60.0);
        let words = area.part(82.0, 7.0, area.w - 92.0, 72.0);
        ui.text(title, words.row(0, 3, 0.0), Style::body(16.0).left().fill(MUTED));
        ui.text(figure, words.row(1, 3, 0.0), Style::title(22.0).left().fill(GEM));
        let who = words.row(2, 3, 0.0);
        for (index, seat) in leaders.iter().enumerate() {
            self.cast.badge(ui, seat, who.at(0.0, 0.5) + pt(11.0 + 25.0 * index as f32, 0.0), 24.0);
        }
        match leaders.iter().collect::<Vec<_>>()[..] {
            [] => drop(ui.text(say!(cx.texts, "cave-nobody"), who, Style::body(17.0).left())),
            [seat] => drop(ui.text(
                self.cast.name(seat),
                who.part(28.0, 0.0, who.w - 28.0, who.h),
                Style::body(17.0).left(),
            )),
            _ => {}
        }
    }
}

impl Scene for CaveWinner {
    type Action = Action;
    const NAME: &'static str = "CaveWinner";
    const GUARDED: bool = true;
    const LAST: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("hall");
        self.view_winners(ui);
        ui.heading(&say!(cx.texts, "cave-final-standings"));
        let verdict = self.cast.narrator(&cx.texts).verdict(self.game.table());
        caption(ui, &verdict.unwrap_or_default(), 108.0);
        let drawn = smooth(span(ui.age, 0.3, 1.8));
        let (left, right) = (rect(384.0, 140.0, 456.0, 348.0), rect(856.0, 140.0, 400.0, 348.0));
        ui.arrive(0, |ui| {
            chart::points_by_cycle(ui, &cx.texts, (&self.cast, &self.game), left, drawn)
        });
        ui.arrive(1, |ui| self.view_ranking(ui, cx, right));
        let mut kinds = Statistic::ALL.to_vec();
        kinds.retain(|kind| {
            *kind != Statistic::LostTreasures || self.cast.setup.rules.has_lost_treasure()
        });
        let strip = rect(24.0, 504.0, 1232.0, 86.0);
        if let Some(tonight) = self.evening.as_ref().filter(|_| self.shows_evening) {
            kinds.clear();
            ui.arrive(2, |ui| evening::view(ui, tonight, &self.cast, strip));
        }
        for (index, &kind) in kinds.iter().enumerate() {
            let area = strip.column(index, kinds.len(), 16.0);
            ui.arrive(2 + index, |ui| self.view_statistic(ui, cx, kind, area));
        }
        ui.for_player(|ui| {
            let buttons = [
                (Action::Again, Tone::Gold, "torch", "play-again"),
                (Action::Table, Tone::Plum, "people", "cave-change-table"),
                (Action::Records, Tone::Teal, "trophy", "records"),
                (Action::Menu, Tone::Plum, "door", "main-menu"),
            ];
            for (index, (action, tone, icon, id)) in buttons.into_iter().enumerate() {
                let area = rect(24.0, 608.0, 1232.0, 52.0).column(index, 4, 16.0);
                ui.button(
                    Control::new(action, area).numbered(index),
                    Button::new(tone, say!(cx.texts, id)).icon(icon),
                );
            }
            ui.footer();
            if self.evening.is_some() {
                let other =
                    if self.shows_evening { "cave-help-statistics-title" } else { "evening" };
                let key = if cx.device == Device::Pad { Key::PageUp } else { Key::Tab };
                ui.prompts(&[(key, say!(cx.texts, other))], pt(210.0, 692.0), 0.0);
            }
        });
        if !self.game.table().champions().is_empty() {
            ui.confetti();
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        self.evening.as_ref().filter(|_| matches!(input.key(), Some(Key::Tab | Key::PageUp)))?;
        cx.play("page");
        self.shows_evening ^= true;
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Again => set_out(&self.cast.setup, cx),
            Action::Table => Next::replace(CaveSetUp::with(self.cast.setup.clone(), cx)),
            Action::Records => records::open(cx),
            Action::Menu => Next::Home,
        }
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Home
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::topics(
            cx,
            &[("icons/chart", "chart"), ("icons/skull", "statistics"), ("icons/trophy", "records")],
        )
    }
}
