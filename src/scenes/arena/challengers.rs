//! Between duels: who steps up next. It holds the run, and sends it to each battle.

use super::journal::JournalScene;
use super::parts::{self, topics};
use super::readings::Readings;
use super::result::RunResult;
use super::{clues, duel};
use crate::duel::rival::{Line, Rival};
use crate::duel::words;
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::arena::{self, Arena, Command, Journal, View};
use crate::scenes::battle::{Note, class_icon, scenery};
use crate::scenes::{Context, Next, Outcome, Pause, Scene, Session, Topic};
use crate::ui::theme::{CREAM, DANGER, GOLD, GOLD_LEAF, MUTED, PANEL, TRIM};
use crate::ui::{Button, Control, Fill, Key, Pointing, Rect, Style, Tone, Ui, pt, rect};

/// At this size the broadest rival, taunting, just fits between the card and the screen's edge.
pub const FIGURE_SCALE: f32 = 0.66;
pub const FIGURE_X: f32 = 156.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// With the duel's index, so that the focus starts afresh for each.
    Challenge(usize, &'static Rival),
    Journal,
}

pub struct Challengers {
    session: Session<Arena>,
    view: View,
    journal: Journal,
    hinting: bool,
}

impl Challengers {
    pub fn new(session: Session<Arena>, cx: &mut Context) -> Self {
        let view = session.view(0);
        let hinting = view.challengers.len() > 1 && cx.first_time("arena-challengers");
        Self { session, view, journal: cx.store.document(), hinting }
    }

    /// Catches up with the run, and leaves this screen if there is nobody to choose.
    fn move_on(&mut self, cx: &mut Context) -> Next {
        (self.view, self.journal) = (self.session.view(0), cx.store.document());
        match self.view.run.is_over() {
            true if self.view.was_read() => Next::replace(Readings::new(self.session.clone())),
            true => Next::replace(RunResult::new(self.session.clone())),
            false if self.view.run.fighting().is_some() => duel::open(&self.session, cx),
            false => Next::Stay,
        }
    }

    fn view_offer(&self, ui: &mut Ui<Action>, rival: &'static Rival, index: usize) {
        let (texts, classic) = (ui.viewing.texts, self.view.set_up.classic);
        let on_left = index == 0 && !classic;
        let place = |area: Rect| if on_left { area } else { area.mirrored() };
        let card = match classic {
            true => rect(464.0, 236.0, 352.0, 290.0),
            false => place(rect(292.0, 122.0, 336.0, 482.0)),
        };
        let feet = place(rect(FIGURE_X, 560.0, 0.0, 0.0)).centre()
            - pt(if classic { 100.0 } else { 0.0 }, 0.0);
        let figure = Rect::centred(feet - pt(0.0, 150.0), 260.0, 320.0);
        let whole = Rect::enclosing(card.corners().into_iter().chain(figure.corners()));
        let action = Action::Challenge(self.view.run.wins(), rival);
        let control = Control::new(action, whole).numbered(index);
        let state = ui.control(control.clone());
        let scale = if classic { 0.82 } else { FIGURE_SCALE };
        ui.shadow(feet, 200.0);
        ui.fighter(rival.id, if state.focused { "taunt" } else { "idle" }, feet, scale)
            .mirror_if(!on_left);
        ui.group(card.centre(), |ui| {
            if state.focused {
                ui.focus_ring(card);
            }
            ui.panel_with(card, if state.focused { Fill(CREAM, GOLD) } else { TRIM }, PANEL);
            let row = |y: f32, h: f32| card.part(12.0, y, card.w - 24.0, h);
            ui.text(words::name(texts, rival), row(14.0, 38.0), Style::title(34.0).fill(GOLD_LEAF));
            ui.text(words::title(texts, rival), row(52.0, 24.0), Style::body(17.0).fill(MUTED));
            view_stakes(ui, &self.view, rival, row(80.0, 196.0));
            if !classic {
                let gossip = match self.view.rivals_notice || rival.wariness.is_none() {
                    true => words::warning(texts, rival),
                    false => words::line(texts, rival, Line::Greeting),
                };
                let gossip = format!("“{gossip}”");
                ui.text(gossip, row(280.0, 62.0).inset(6.0, 0.0), Style::body(16.0));
                parts::view_note(ui, &clues::habits(texts, &self.journal, rival), row(346.0, 96.0));
                parts::view_stars(ui, &self.journal, rival, row(446.0, 28.0).centre(), 24.0);
                if self.view.met.contains(&rival) {
                    let back = say!(texts, "arena-rematch");
                    ui.tag(&back, card.at(0.76, 0.0), DANGER, Style::title(16.0));
                }
            }
            if let Some(key) = ui.control_label(&control, state) {
                ui.prompt_cap(&key, card.at(0.0, 0.0) + pt(18.0, 14.0));
            }
        })
        .shift(pt(0.0, -6.0 * state.lift));
    }
}

fn view_stakes(ui: &mut Ui<Action>, view: &View, rival: &Rival, area: Rect) {
    let (texts, own, class) = (ui.viewing.texts, view.set_up.class, rival.class);
    let prize = area.part(0.0, 0.0, area.w, 48.0);
    ui.well(prize);
    ui.icon(
        if rival.is_champion() { "crown" } else { "star" },
        prize.at(0.0, 0.5) + pt(28.0, 0.0),
        40.0,
    );
    let points = say!(texts, "arena-points", points = own.points_for(class));
    let style = Style::title(30.0).fill(GOLD_LEAF).left();
    ui.text(points, prize.part(54.0, 5.0, prize.w - 62.0, 38.0), style);

    let hp = say!(texts, "arena-hp", hp = class.hp());
    let title = format!("{} · {hp}", words::class_as(texts, class, rival.gender));
    let mut healing = parts::reward(texts, own);
    if view.prey_rest > 0 && !rival.is_champion() {
        healing += &say!(texts, "arena-prey-rests", duels = view.prey_rest);
    }
    let (odds, icon, prize) = match own.outranks(class) {
        true => ("arena-odds-good", "icons/heart", healing),
        false if own == class => ("arena-odds-even", "icons/minus", say!(texts, "arena-no-reward")),
        false => ("arena-odds-bad", "icons/minus", say!(texts, "arena-no-reward")),
    };
    let odds = say!(texts, odds, class = class.id());
    let odds = Note::new(format!("icons/{}", class_icon(class)), title, odds);
    parts::view_note(ui, &odds, area.part(0.0, 52.0, area.w, 68.0));
    let reward = Note::new(icon, say!(texts, "arena-on-a-win"), prize);
    parts::view_note(ui, &reward, area.part(0.0, 124.0, area.w, 72.0));
}

fn view_status(ui: &mut Ui<Action>, view: &View) {
    let (texts, player) = (ui.viewing.texts, view.run.player());
    ui.panel(rect(70.0, 20.0, 284.0, 74.0));
    ui.text(
        arena::words::player(texts, &view.set_up),
        rect(108.0, 28.0, 234.0, 26.0),
        Style::title(22.0).left(),
    );
    let (bar, hp) = (rect(108.0, 59.0, 232.0, 24.0), player.hp() as f32);
    ui.hp_bar(bar, hp, hp, player.max_hp(), false);
    ui.text(words::health(player), bar, Style::title(18.0));
    ui.medallion(&parts::portrait(player.class().id()), pt(56.0, 58.0), 72.0, TRIM);
    parts::view_ladder(ui, view, pt(640.0, 40.0));
    let area = rect(1000.0, 20.0, 256.0, 74.0);
    ui.panel(area);
    let board = parts::board(texts, view);
    ui.text(board, area.part(12.0, 8.0, 232.0, 20.0), Style::title(16.0).fill(MUTED));
    let score = say!(texts, "arena-score", score = texts.number(view.run.score()));
    ui.text(score, area.part(12.0, 30.0, 232.0, 36.0), Style::title(28.0).fill(GOLD_LEAF));
}

impl Scene for Challengers {
    type Action = Action;
    const NAME: &'static str = "Challengers";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let View { run, challengers: offers, prey_away, .. } = &self.view;
        scenery(ui, parts::venue(run.wins()));
        let Some(first) = offers.first() else { return };
        view_status(ui, &self.view);
        let call = match first.is_champion() {
            _ if offers.len() == 1 => "arena-call-classic",
            true => "arena-call-champion",
            false => "arena-call",
        };
        let call = say!(cx.texts, call, duel = run.wins() + 1, gender = first.gender.id());
        ui.text(call, rect(370.0, 74.0, 540.0, 30.0), Style::title(24.0).fill(GOLD_LEAF));
        if offers.len() == 1 {
            ui.shadow(pt(256.0, 560.0), 200.0);
            ui.fighter(run.player().class().id(), "idle", pt(256.0, 560.0), 0.82);
        }
        for (index, rival) in offers.iter().enumerate() {
            ui.arrive(index, |ui| self.view_offer(ui, rival, index));
        }
        if offers.len() > 1 {
            let control = Control::new(Action::Journal, rect(24.0, 656.0, 200.0, 44.0)).numbered(2);
            let button = Button::new(Tone::Plum, say!(cx.texts, "arena-journal")).icon("book");
            ui.for_player(|ui| _ = ui.button(control, button));
        }
        if self.hinting {
            let hint = say!(cx.texts, "arena-hint-challengers");
            ui.hint(&hint, pt(640.0, 606.0), Pointing::Up, 640.0);
        } else {
            if *prey_away > 0 && run.wins() + prey_away < arena::rules::DUELS {
                let class = words::class(&cx.texts, run.player().class().prey());
                let away = say!(
                    cx.texts,
                    "arena-prey-away",
                    class = class,
                    duel = run.wins() + prey_away + 1
                );
                ui.tag(&away, pt(640.0, 634.0), PANEL, Style::body(17.0).accent(GOLD));
            }
            let choose = (Key::Confirm, say!(cx.texts, "arena-fight"));
            ui.prompts(&[choose], pt(640.0, 692.0), 0.5);
        }
        ui.game_prompts(pt(1256.0, 692.0));
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let Action::Challenge(_, rival) = action else {
            let first = self.view.challengers.first().copied();
            return Next::push(JournalScene::new(first, cx));
        };
        self.hinting = false;
        self.session.play(Command::challenge(rival), cx);
        self.move_on(cx)
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::push(Pause::new(Some(Arena::ID)))
    }

    /// A saved game may open in the middle of a duel.
    fn tick(&mut self, cx: &mut Context) -> Next {
        let is_choosing = !self.view.challengers.is_empty() && self.session.next(cx).is_none();
        if is_choosing { Next::Stay } else { self.move_on(cx) }
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Outcome::Duel(_) = outcome {
            cx.guard_input();
            return self.move_on(cx);
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some(parts::music(self.view.run.wins()))
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let list = [
            ("star", "arena-stakes"),
            ("combo", "duel-ranks"),
            ("heart", "arena-prey"),
            ("spyglass", "arena-wary"),
            ("book", "arena-journal"),
            ("crown", "arena-champion"),
        ];
        topics(cx, &list)
    }
}
