//! The end of a run.

use super::parts::{self, topics};
use crate::duel::Side;
use crate::i18n::say;
use crate::modes::arena::rules::DUELS;
use crate::modes::arena::{Arena, View, words};
use crate::scenes::battle::scenery;
use crate::scenes::{Context, ModeScenes, Next, Scene, Screens, Session, Topic, records};
use crate::store::Rank;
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
    session: Session<Arena>,
    view: View,
    /// None for a run that set no record.
    rank: Option<Rank>,
    announced: bool,
}

impl RunResult {
    pub fn new(session: Session<Arena>) -> Self {
        let (view, rank) = (session.view(0), session.ranks().first().copied());
        Self { session, view, rank, announced: false }
    }

    fn watch(&self, cx: &mut Context) -> Next {
        let Some(file) = self.session.finished_file() else { return Next::Stay };
        (ModeScenes::new::<Arena>().watch)(&file, cx).unwrap_or_else(|fault| {
            cx.refuse(fault.sentence(&cx.texts));
            Next::Stay
        })
    }
}

/// Opens a screen in this one's place, rather than over it.
fn instead(next: Next) -> Next {
    if let Next::Push(scene) = next { Next::Replace(scene) } else { next }
}

fn is_best(view: &View, rank: Rank) -> bool {
    rank.place == 1 && view.run.score() > 0
}

/// The fighter and the figures of a run, above y 570.
fn view_summary(ui: &mut Ui<Action>, view: &View, rank: Option<Rank>) {
    let (texts, run) = (ui.viewing.texts, &view.run);
    let (title, pose, face) = match run.is_cleared() {
        true => ("arena-result-victory", "win", SAFE),
        false => ("arena-result-defeat", "down", DANGER),
    };
    scenery(ui, parts::venue(run.duels().len().saturating_sub(1)));
    ui.wash(SCREEN, SHADOW.alpha(0.3));
    if run.is_cleared() {
        ui.rays(pt(300.0, 330.0), 520.0, GOLD.alpha(0.6));
    } else if let Some(rival) = view.met.last() {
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
        let (name, board) = (words::player(texts, &view.set_up), parts::board(texts, view));
        ui.text(format!("{name} · {board}"), row(54.0, 28.0), Style::body(20.0));
        ui.text(say!(texts, "score"), row(94.0, 22.0), Style::title(18.0).fill(MUTED));
        // It counts up in fifties, as every number that it shows is turned into pixels.
        let counted = run.score() as f32 / 50.0 * cubic_out(span(ui.age, 0.2, 1.0));
        let score = texts.number(counted.round() as u32 * 50);
        ui.text(score, row(116.0, 84.0), Style::title(80.0).fill(GOLD_LEAF));
        if let Some(rank) = rank {
            view_rank(ui, rank, is_best(view, rank), row(206.0, 40.0));
        }
        parts::view_ladder(ui, view, row(266.0, 50.0).centre());
        view_figures(ui, view, row(340.0, 100.0));
    });
    let size = back_out(span(ui.age, 0.0, 0.3));
    let style = Style::title(44.0).fill(GOLD_LEAF);
    ui.ribbon(&say!(texts, title), card.at(0.5, 0.0), face, style).scale(size);
}

fn view_rank(ui: &mut Ui<Action>, rank: Rank, best: bool, area: Rect) {
    let id = if best { "arena-rank-best" } else { "arena-rank" };
    let words = say!(ui.viewing.texts, id, place = rank.place, of = rank.of);
    let style = if best { Style::title(24.0).fill(GOLD) } else { Style::title(24.0) };
    let width = (ui.sized(style).width(&words).ceil() + 2.0).min(area.w - 50.0);
    ui.icon("trophy", area.centre() - pt(width / 2.0 + 4.0, 0.0), 38.0);
    ui.text(words, Rect::centred(area.centre() + pt(22.0, 0.0), width, area.h), style);
}

fn view_figures(ui: &mut Ui<Action>, view: &View, area: Rect) {
    let run = &view.run;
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
    const LAST: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        view_summary(ui, &self.view, self.rank);
        let buttons = [
            (Action::Again, Tone::Gold, "sword", "play-again"),
            (Action::ChangeClass, Tone::Teal, "person", "arena-change-class"),
            (Action::Records, Tone::Plum, "trophy", "records"),
            (Action::Watch, Tone::Plum, "play", "arena-watch"),
        ];
        for (index, (action, tone, icon, id)) in buttons.into_iter().enumerate() {
            let area = rect(44.0, 590.0, 1192.0, 58.0).column(index, 4, 26.0);
            let button = Button::new(tone, say!(cx.texts, id)).icon(icon);
            ui.for_player(|ui| _ = ui.button(Control::new(action, area).numbered(index), button));
        }
        ui.prompts(&[(Key::Back, say!(cx.texts, "main-menu"))], pt(26.0, 692.0), 0.0);
        ui.prompts(&[(Key::HELP, say!(cx.texts, "help"))], pt(1254.0, 692.0), 1.0);
        if self.view.run.is_cleared() {
            ui.confetti();
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Again => Session::start(self.view.set_up.clone(), cx)
                .map_or(Next::Stay, |run| instead(Arena::show(run, cx))),
            Action::ChangeClass => instead(Arena::set_up(cx)),
            Action::Records => records::open(cx),
            Action::Watch => self.watch(cx),
        }
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Home
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if !std::mem::replace(&mut self.announced, true)
            && self.rank.is_some_and(|rank| is_best(&self.view, rank))
        {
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
