//! Between duels: who steps up next. It holds the run, and sends it to each battle.

use std::cell::RefCell;
use std::rc::Rc;

use super::bout::{Game, RunBout};
use super::journal::JournalScene;
use super::readings::Readings;
use super::result::RunResult;
use super::{parts, topics};
use crate::duel::rival::Rival;
use crate::duel::{Class, Fighter};
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::arena::play::{Arena, Clue, Journal};
use crate::modes::arena::words;
use crate::scenes::battle::{Battle, Note, class_icon, scenery};
use crate::scenes::{Context, Next, Outcome, Pause, Scene, Topic};
use crate::store::titles;
use crate::ui::theme::{CREAM, GOLD, GOLD_LEAF, MUTED, PANEL, TRIM};
use crate::ui::{Button, Control, Fill, Key, Pointing, Rect, Style, Tone, Ui, pt, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// With the duel's index, so that the focus starts afresh for each.
    Challenge(usize, &'static Rival),
    Journal,
}

pub struct Challengers {
    game: Rc<RefCell<Game>>,
    journal: Journal,
    hinting: bool,
}

impl Challengers {
    pub fn new(arena: Arena, cx: &mut Context) -> Self {
        let hinting = arena.challengers().len() > 1 && cx.first_time("arena-challengers");
        let mut game = Game { arena, rank: None };
        game.keep(cx);
        Self { game: Rc::new(RefCell::new(game)), journal: cx.store.document(), hinting }
    }

    /// Leaves this screen if there is nobody to choose.
    fn move_on(&self, cx: &mut Context) -> Next {
        let game = self.game.borrow();
        match game.rank {
            Some(rank) if game.arena.was_read() => {
                Next::replace(Readings::new(game.arena.clone(), rank))
            }
            Some(rank) => Next::replace(RunResult::new(game.arena.clone(), rank)),
            None if game.arena.run().fighting().is_some() => {
                Next::push(Battle::new(RunBout::new(Rc::clone(&self.game), cx), cx))
            }
            None => Next::Stay,
        }
    }

    fn view_offer(&self, ui: &mut Ui<Action>, arena: &Arena, rival: &'static Rival, index: usize) {
        let (texts, classic) = (ui.viewing.texts, arena.set_up().classic);
        let on_left = index == 0 && !classic;
        let place = |area: Rect| if on_left { area } else { area.mirrored() };
        let card = match classic {
            true => rect(464.0, 236.0, 352.0, 290.0),
            false => place(rect(292.0, 122.0, 336.0, 482.0)),
        };
        let feet = place(rect(156.0, 560.0, 0.0, 0.0)).centre()
            - pt(if classic { 100.0 } else { 0.0 }, 0.0);
        let figure = Rect::centred(feet - pt(0.0, 150.0), 260.0, 320.0);
        let whole = Rect::enclosing(card.corners().into_iter().chain(figure.corners()));
        let action = Action::Challenge(arena.run().wins(), rival);
        let control = Control::new(action, whole).numbered(index);
        let state = ui.control(control.clone());
        let scale = if classic { 0.82 } else { 0.76 };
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
            view_stakes(ui, arena.set_up().class, rival, row(84.0, 190.0));
            if !classic {
                let rumour = format!("“{}”", words::rumour(texts, rival));
                ui.text(rumour, row(280.0, 50.0).inset(6.0, 0.0), Style::body(16.0));
                let page = self.journal.page(rival).unwrap_or_default();
                for (index, clue) in Clue::BOTH.into_iter().enumerate() {
                    let area = row(334.0, 136.0).row(index, 2, 4.0);
                    parts::view_note(ui, &parts::clue(texts, rival, page, clue), area);
                }
            }
            if let Some(key) = ui.control_label(&control, state) {
                ui.prompt_cap(&key, card.at(0.0, 0.0) + pt(18.0, 14.0));
            }
        })
        .shift(pt(0.0, -6.0 * state.lift));
    }
}

fn view_stakes(ui: &mut Ui<Action>, own: Class, rival: &Rival, area: Rect) {
    let (texts, class) = (ui.viewing.texts, rival.class);
    let prize = area.part(0.0, 0.0, area.w, 54.0);
    ui.well(prize);
    ui.icon(
        if rival.is_champion() { "crown" } else { "star" },
        prize.at(0.0, 0.5) + pt(28.0, 0.0),
        40.0,
    );
    let points = say!(texts, "arena-points", points = own.points_for(class));
    let style = Style::title(30.0).fill(GOLD_LEAF).left();
    ui.text(points, prize.part(54.0, 8.0, prize.w - 62.0, 38.0), style);

    let hp = say!(texts, "arena-hp", hp = class.hp());
    let title = format!("{} · {hp}", words::class_as(texts, class, rival.gender));
    let (odds, icon, prize) = match own.outranks(class) {
        true => ("arena-odds-good", "icons/heart", parts::reward(texts, own)),
        false if own == class => ("arena-odds-even", "icons/minus", say!(texts, "arena-no-reward")),
        false => ("arena-odds-bad", "icons/minus", say!(texts, "arena-no-reward")),
    };
    let odds = Note::new(format!("icons/{}", class_icon(class)), title, say!(texts, odds));
    parts::view_note(ui, &odds, area.part(0.0, 58.0, area.w, 70.0));
    let reward = Note::new(icon, say!(texts, "arena-on-a-win"), prize);
    parts::view_note(ui, &reward, area.part(0.0, 132.0, area.w, 58.0));
}

fn view_status(ui: &mut Ui<Action>, arena: &Arena, player: &Fighter) {
    let texts = ui.viewing.texts;
    ui.panel(rect(70.0, 20.0, 284.0, 74.0));
    ui.text(arena.name().as_str(), rect(108.0, 28.0, 234.0, 26.0), Style::title(22.0).left());
    let (bar, hp) = (rect(108.0, 59.0, 232.0, 24.0), player.hp() as f32);
    ui.hp_bar(bar, hp, hp, player.max_hp(), false);
    ui.text(words::health(player), bar, Style::title(18.0));
    ui.medallion(&parts::portrait(player.class().id()), pt(56.0, 58.0), 72.0, TRIM);
    parts::view_ladder(ui, arena, pt(640.0, 40.0));
    let area = rect(1000.0, 20.0, 256.0, 74.0);
    ui.panel(area);
    let board = titles::board(texts, Mode::Arena, &arena.set_up().board());
    ui.text(board, area.part(12.0, 8.0, 232.0, 20.0), Style::title(16.0).fill(MUTED));
    let score = say!(texts, "arena-score", score = texts.number(arena.run().score()));
    ui.text(score, area.part(12.0, 30.0, 232.0, 36.0), Style::title(28.0).fill(GOLD_LEAF));
}

impl Scene for Challengers {
    type Action = Action;
    const NAME: &'static str = "Challengers";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let arena = &self.game.borrow().arena;
        let (run, offers) = (arena.run(), arena.challengers());
        scenery(ui, parts::venue(run.wins()));
        let Some(first) = offers.first() else { return };
        view_status(ui, arena, run.player());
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
            ui.arrive(index, |ui| self.view_offer(ui, arena, rival, index));
        }
        if offers.len() > 1 {
            let control = Control::new(Action::Journal, rect(24.0, 656.0, 200.0, 44.0)).numbered(2);
            let button = Button::new(Tone::Plum, say!(cx.texts, "arena-journal")).icon("book");
            ui.button(control, button);
        }
        if self.hinting {
            let hint = say!(cx.texts, "arena-hint-challengers");
            ui.hint(&hint, pt(640.0, 606.0), Pointing::Up, 640.0);
        } else {
            let choose = (Key::Confirm, say!(cx.texts, "arena-fight"));
            ui.prompts(&[choose], pt(640.0, 692.0), 0.5);
        }
        ui.game_prompts(pt(1256.0, 692.0));
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let Action::Challenge(_, rival) = action else {
            let first = self.game.borrow().arena.challengers().first().copied();
            return Next::push(JournalScene::new(first, cx));
        };
        self.hinting = false;
        if self.game.borrow_mut().arena.challenge(rival).is_ok() {
            self.game.borrow_mut().keep(cx);
        }
        self.move_on(cx)
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::push(Pause::new(Some(Mode::Arena)))
    }

    /// A saved game may open in the middle of a duel.
    fn tick(&mut self, cx: &mut Context) -> Next {
        self.move_on(cx)
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Outcome::Duel(_) = outcome {
            self.journal = cx.store.document();
            cx.guard_input();
            return self.move_on(cx);
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some(parts::music(self.game.borrow().arena.run().wins()))
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let list = [
            ("star", "arena-stakes"),
            ("combo", "duel-ranks"),
            ("book", "arena-journal"),
            ("crown", "arena-champion"),
        ];
        topics(cx, &list)
    }
}
