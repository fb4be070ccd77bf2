//! The end of a run.

use super::class_select::start_run;
use super::{ClassSelect, Rerun, parts, topics};
use crate::duel::Side;
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::arena::play::Arena;
use crate::modes::arena::rules::DUELS;
use crate::scenes::battle::scenery;
use crate::scenes::{Context, Next, Scene, Topic, records};
use crate::store::{Rank, titles};
use crate::ui::ease::{back_out, cubic_out, span};
use crate::ui::theme::{DANGER, GOLD, GOLD_LEAF, MUTED, SAFE, SHADOW};
use crate::ui::{Button, Control, Key, Rect, SCREEN, Style, Tone, Ui, pt, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Again,
    ChangeClass,
    Records,
    Watch,
}

pub struct RunResult {
    arena: Arena,
    rank: Rank,
    announced: bool,
}

impl RunResult {
    pub fn new(arena: Arena, rank: Rank) -> Self {
        Self { arena, rank, announced: false }
    }
}

fn is_best(arena: &Arena, rank: Rank) -> bool {
    rank.place == 1 && arena.run().score() > 0
}

/// The fighter and the figures of a run, above y 570.
pub fn view_summary<A: Copy + PartialEq>(ui: &mut Ui<A>, arena: &Arena, rank: Option<Rank>) {
    let (texts, run) = (ui.viewing.texts, arena.run());
    let (title, pose, face) = match (run.is_cleared(), run.is_over()) {
        (true, _) => ("arena-result-victory", "win", SAFE),
        (_, true) => ("arena-result-defeat", "down", DANGER),
        _ => ("arena-result-unfinished", "idle", DANGER),
    };
    scenery(ui, parts::venue(run.duels().len().saturating_sub(1)));
    ui.wash(SCREEN, SHADOW.alpha(0.3));
    if run.is_cleared() {
        ui.rays(pt(300.0, 330.0), 520.0, GOLD.alpha(0.6));
    } else if let Some(rival) = arena.rivals().last().filter(|_| run.is_over()) {
        ui.shadow(pt(505.0, 470.0), 170.0);
        ui.fighter(rival.id, "win", pt(505.0, 470.0), 0.8).mirror_if(true);
    }
    let feet = if pose == "down" { pt(240.0, 550.0) } else { pt(290.0, 530.0) };
    ui.shadow(feet, 280.0);
    ui.fighter(run.player().class().id(), pose, feet, 1.0);

    let card = rect(636.0, 84.0, 600.0, 466.0);
    let row = |y: f32, h: f32| card.part(24.0, y, card.w - 48.0, h);
    ui.arrive(0, |ui| {
        ui.panel(card);
        let board = titles::board(texts, Mode::Arena, &arena.set_up().board());
        ui.text(format!("{} · {board}", arena.name()), row(54.0, 28.0), Style::body(20.0));
        ui.text(say!(texts, "score"), row(94.0, 22.0), Style::title(18.0).fill(MUTED));
        // It counts up in fifties, as every number that it shows is turned into pixels.
        let counted = run.score() as f32 / 50.0 * cubic_out(span(ui.age, 0.2, 1.0));
        let score = texts.number(counted.round() as u32 * 50);
        ui.text(score, row(116.0, 84.0), Style::title(80.0).fill(GOLD_LEAF));
        if let Some(rank) = rank {
            view_rank(ui, rank, is_best(arena, rank), row(206.0, 40.0));
        }
        parts::view_ladder(ui, arena, row(266.0, 50.0).centre());
        view_figures(ui, arena, row(340.0, 100.0));
    });
    let size = back_out(span(ui.age, 0.0, 0.3));
    let style = Style::title(44.0).fill(GOLD_LEAF);
    ui.ribbon(&say!(texts, title), card.at(0.5, 0.0), face, style).scale(size);
}

fn view_rank<A: Copy + PartialEq>(ui: &mut Ui<A>, rank: Rank, best: bool, area: Rect) {
    let id = if best { "arena-rank-best" } else { "arena-rank" };
    let words = say!(ui.viewing.texts, id, place = rank.place, of = rank.of);
    let style = if best { Style::title(24.0).fill(GOLD) } else { Style::title(24.0) };
    let width = (ui.sized(style).width(&words).ceil() + 2.0).min(area.w - 50.0);
    ui.icon("trophy", area.centre() - pt(width / 2.0 + 4.0, 0.0), 38.0);
    ui.text(words, Rect::centred(area.centre() + pt(22.0, 0.0), width, area.h), style);
}

fn view_figures<A: Copy + PartialEq>(ui: &mut Ui<A>, arena: &Arena, area: Rect) {
    let run = arena.run();
    let won_by = |side| run.throws().filter(|throws| throws.winner() == Some(side)).count();
    let (won, lost) = (won_by(Side::Player), won_by(Side::Rival));
    let figures = [
        ("sword", format!("{}/{DUELS}", run.wins()), "arena-figure-duels"),
        ("hourglass", run.throws().count().to_string(), "arena-figure-throws"),
        ("eye", format!("{won}-{lost}"), "arena-figure-won-lost"),
    ];
    for (index, (icon, value, label)) in figures.into_iter().enumerate() {
        let cell = area.column(index, 3, 10.0);
        ui.well(cell);
        ui.icon(icon, cell.at(0.0, 0.0) + pt(32.0, 34.0), 40.0);
        ui.text(value, cell.part(58.0, 14.0, cell.w - 66.0, 40.0), Style::title(30.0));
        let label = say!(ui.viewing.texts, label);
        ui.text(label, cell.part(6.0, 58.0, cell.w - 12.0, 38.0), Style::body(16.0).fill(MUTED));
    }
}

impl Scene for RunResult {
    type Action = Action;
    const NAME: &'static str = "ArenaResult";
    const GUARDED: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        view_summary(ui, &self.arena, Some(self.rank));
        let buttons = [
            (Action::Again, Tone::Gold, "sword", "play-again"),
            (Action::ChangeClass, Tone::Teal, "person", "arena-change-class"),
            (Action::Records, Tone::Plum, "trophy", "records"),
            (Action::Watch, Tone::Plum, "play", "arena-watch"),
        ];
        for (index, (action, tone, icon, id)) in buttons.into_iter().enumerate() {
            let area = rect(44.0, 590.0, 1192.0, 58.0).column(index, 4, 26.0);
            let button = Button::new(tone, say!(cx.texts, id)).icon(icon);
            ui.button(Control::new(action, area).numbered(index), button);
        }
        ui.prompts(&[(Key::Back, say!(cx.texts, "main-menu"))], pt(26.0, 692.0), 0.0);
        ui.prompts(&[(Key::HELP, say!(cx.texts, "help"))], pt(1254.0, 692.0), 1.0);
        if self.arena.run().is_cleared() {
            ui.confetti();
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Again => start_run(self.arena.set_up(), cx),
            Action::ChangeClass => Next::replace(ClassSelect::new(cx)),
            Action::Records => records::open(cx),
            Action::Watch => Next::watch(Rerun::new(self.arena.clone())),
        }
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Home
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if !std::mem::replace(&mut self.announced, true) && is_best(&self.arena, self.rank) {
            cx.play("record");
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        topics(cx, &[("star", "arena-stakes"), ("trophy", "arena-rank"), ("eye", "arena-tells")])
    }
}
