//! Between duels: the score, and the secret pick of classes. After the last: the winner.

use super::duel::{VersusDuel, ready};
use super::parts::{self, on_side};
use crate::duel::{Class, Side, words};
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::versus::{Command, SetUp, Versus, View};
use crate::scenes::battle::{Battle, class_icon, scenery, two_hands};
use crate::scenes::{Context, Next, Outcome, Pause, Scene, Session, Topic};
use crate::ui::REST;
use crate::ui::theme::{GOLD, GOLD_LEAF, MUTED, PANEL};
use crate::ui::{Button, Control, Input, Rect, Style, Tone, Ui, pt, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pick(Side, Class),
    Rematch,
    Leave,
}

pub struct Scoreboard {
    session: Session<Versus>,
    view: View,
}

impl Scoreboard {
    pub fn new(session: Session<Versus>) -> Self {
        Self { view: session.view(0), session }
    }

    /// Opens the duel, once both classes are in.
    fn fight(&mut self, cx: &mut Context) -> Next {
        if self.view.fighting().is_none() && self.session.next(cx).is_none() {
            return Next::Stay;
        }
        let (session, view) = (self.session.clone(), self.session.view(0));
        let Some(duel) = view.fighting().cloned() else { return Next::Stay };
        Next::push(Battle::new(VersusDuel { session, duel, number: view.number() }, cx))
    }

    fn view_score(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (card, [left, right]) = (rect(460.0, 130.0, 360.0, 340.0), self.view.wins);
        let [label, score, foot] = card.inset(16.0, 14.0).down([26.0, 90.0, REST], 6.0);
        ui.panel(card);
        let length = match self.view.best_of {
            Some(best_of) => say!(cx.texts, "versus-best-of", duels = u32::from(best_of)),
            None => say!(cx.texts, "versus-duels-won"),
        };
        ui.text(length, label, Style::title(19.0).fill(MUTED));
        ui.text(format!("{left} - {right}"), score, Style::title(80.0).fill(GOLD_LEAF));
        if let Some(winner) = self.view.winner() {
            let [cup, words, tonight] = foot.down([92.0, REST, 26.0], 4.0);
            let name = self.view.names[winner as usize].as_str();
            ui.icon("trophy", cup.centre(), cup.h);
            ui.text(
                say!(cx.texts, "versus-winner", name = name),
                words,
                Style::body(24.0).fill(GOLD),
            );
            if let Some(evening) = self.session.evening(cx) {
                let wins = |name| evening.of(name).map_or(0, |standing| standing.wins);
                let [left, right] = self.view.names.each_ref().map(wins);
                let score = say!(cx.texts, "evening-matches", left = left, right = right);
                ui.text(score, tonight, Style::body(19.0).accent(GOLD));
            }
            return;
        }
        for (class, row) in Class::ALL.into_iter().zip(foot.grid(1, 3, 6.0).cells(3)) {
            let [above, words, below] = row.inset(6.0, 3.0).across([44.0, REST, 44.0], 4.0);
            let [name, prey] = [class, class.prey()].map(|it| words::class(&cx.texts, it));
            ui.well(row);
            ui.icon(class_icon(class), above.centre(), 42.0);
            ui.icon(class_icon(class.prey()), below.centre(), 32.0).alpha(0.7);
            let line = say!(cx.texts, "versus-outranks", class = name, prey = prey);
            ui.text(line, words, Style::body(17.0).accent(GOLD));
        }
    }

    fn view_pick(&self, ui: &mut Ui<Action>, cx: &Context) {
        let call = rect(460.0, 540.0, 360.0, 110.0);
        ui.panel(call);
        ui.text(
            say!(cx.texts, "versus-pick"),
            call.inset(16.0, 10.0),
            Style::body(19.0).accent(GOLD),
        );
        let pick = |side, place: usize| Action::Pick(side, Class::ALL[place]);
        two_hands::view(ui, cx, ready(&self.session), 1.0, pick, |ui, place, area| {
            view_class(ui, Class::ALL[place], area);
        });
        ui.game_prompts(pt(1256.0, 696.0));
    }
}

fn view_class(ui: &mut Ui<Action>, class: Class, area: Rect) {
    let texts = ui.viewing.texts;
    let [face, name, hp] = area.inset(7.0, 8.0).down([REST, 22.0, 20.0], 0.0);
    ui.panel(area);
    ui.picture(&format!("fighters/{}/portrait", class.id()), face.centre(), face.h);
    ui.text(words::class(texts, class), name, Style::title(17.0).fill(GOLD));
    ui.text(say!(texts, "versus-hp", hp = class.hp()), hp, Style::body(15.0));
}

impl Scene for Scoreboard {
    type Action = Action;
    const NAME: &'static str = "Versus";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (view, winner) = (&self.view, self.view.winner());
        scenery(ui, parts::arena(view.number() - u32::from(winner.is_some())));
        let duel = say!(cx.texts, "versus-duel", duel = view.number());
        ui.heading(&if winner.is_some() { say!(cx.texts, "mode-versus") } else { duel });
        for side in Side::BOTH {
            match view.duel.as_ref().zip(winner) {
                Some((duel, winner)) => {
                    let pose = if side == winner { "win" } else { "down" };
                    parts::view_fighter(ui, side, parts::look(duel, side), pose);
                }
                None => parts::view_line_up(ui, side),
            }
            let plate = on_side(side, rect(56.0, 112.0, 340.0, 48.0));
            ui.panel_with(plate, GOLD, PANEL);
            ui.text(view.names[side as usize].as_str(), plate.inset(12.0, 6.0), Style::body(24.0));
        }
        ui.arrive(0, |ui| self.view_score(ui, cx));
        ui.for_player(|ui| {
            if winner.is_none() {
                return self.view_pick(ui, cx);
            }
            let [again, leave] = rect(320.0, 570.0, 640.0, 62.0).across([REST, REST], 20.0);
            let rematch = Button::new(Tone::Gold, say!(cx.texts, "versus-rematch")).icon("sword");
            ui.button(Control::new(Action::Rematch, again).numbered(0), rematch);
            let menu = Button::new(Tone::Plum, say!(cx.texts, "main-menu")).icon("door");
            ui.button(Control::new(Action::Leave, leave).numbered(1), menu);
            ui.footer();
        });
        if winner.is_some() {
            ui.confetti();
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let (side, place) = two_hands::pad_choice(input, cx).filter(|_| !self.session.is_over())?;
        Some(self.act(Action::Pick(side, Class::ALL[place]), cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Pick(side, class) => {
                if (self.session.waiting() - cx.phones.taken()).contains(side as usize)
                    && self.session.choose(side as usize, Command::Class(class), cx)
                {
                    cx.play("lock-in");
                }
                self.fight(cx)
            }
            Action::Rematch => {
                let (names, best_of) = (self.view.names.clone(), self.view.best_of);
                let set_up = SetUp { names: Some(names), best_of: best_of.unwrap_or_default() };
                Session::start(set_up, cx).map_or(Next::Stay, |it| Next::replace(Self::new(it)))
            }
            Action::Leave => Next::Home,
        }
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        if self.session.is_over() { Next::Home } else { Next::push(Pause::new(Some(Versus::ID))) }
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.fight(cx)
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        self.view = self.session.view(0);
        if let Outcome::Duel(_) = outcome {
            cx.guard_input();
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("duel")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        parts::help(cx, &[("combo", "duel-ranks")])
    }
}
