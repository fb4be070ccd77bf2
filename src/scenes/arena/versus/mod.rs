//! Two people: their names, their classes and the running score.

mod bout;

use std::cell::RefCell;
use std::rc::Rc;

use bout::VersusBout;

use super::{parts, topics};
use crate::duel::rival::Rival;
use crate::duel::words;
use crate::duel::{Class, Side};
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::arena::play::Versus;
use crate::name::Name;
use crate::scenes::battle::{Battle, scenery};
use crate::scenes::{Context, NameEntry, Next, Outcome, Pause, Scene, Topic};
use crate::ui::theme::{GOLD, GOLD_LEAF, MUTED};
use crate::ui::{Button, Control, Rect, Style, Tone, Ui, pt, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Fight,
    /// So many steps on, round the three classes.
    Class(Side, usize),
    Name(Side),
    End,
}

pub struct Lobby {
    names: [Name; 2],
    classes: [Class; 2],
    /// The match, from its first duel on.
    versus: Option<Rc<RefCell<Versus>>>,
    naming: Side,
}

/// Who stands for a side. In a mirror match the right side borrows a rival's look.
fn look(classes: [Class; 2], side: Side) -> &'static str {
    match classes[side as usize] {
        class if side == Side::Rival && class == classes[0] => Rival::of(class, 2).id,
        class => class.id(),
    }
}

/// Each duel of a match moves on to another arena.
fn venue(wins: [u32; 2]) -> &'static str {
    parts::venue((wins[0] + wins[1]) as usize % 4 * 3)
}

impl Lobby {
    pub fn new(cx: &Context) -> Self {
        let numbered = |number: u8| say!(cx.texts, "arena-player-number", number = number);
        let [first, second] = [1, 2].map(|number| Name::from(numbered(number).as_str()));
        let names = [Name::typed(&cx.settings().last_name).unwrap_or(first), second];
        Self { names, classes: [Class::Warrior; 2], versus: None, naming: Side::Player }
    }

    pub fn resumed(versus: Versus) -> Self {
        let (names, classes) = (versus.names().clone(), versus.classes());
        Self { names, classes, versus: Some(Rc::new(RefCell::new(versus))), naming: Side::Player }
    }

    fn wins(&self) -> [u32; 2] {
        self.versus.as_ref().map_or([0; 2], |versus| versus.borrow().wins())
    }

    fn fight(&mut self, cx: &mut Context) -> Next {
        let fresh =
            || Rc::new(RefCell::new(Versus::new(self.names.clone(), self.classes, cx.new_seed())));
        let versus = self.versus.clone().unwrap_or_else(fresh);
        versus.borrow_mut().rematch(self.classes);
        cx.store.save(&versus.borrow().file());
        self.versus = Some(Rc::clone(&versus));
        Next::push(Battle::new(VersusBout::new(versus), cx))
    }

    fn view_corner(&self, ui: &mut Ui<Action>, cx: &Context, side: Side) {
        let (index, class) = (side as usize, self.classes[side as usize]);
        let place = |area: Rect| if side == Side::Rival { area.mirrored() } else { area };
        let feet = place(rect(240.0, 500.0, 0.0, 0.0)).centre();
        let winner = self.versus.as_ref().and_then(|versus| versus.borrow().duel().winner());
        let pose = if winner == Some(side) { "win" } else { "idle" };
        ui.shadow(feet, 230.0);
        ui.fighter(look(self.classes, side), pose, feet, 0.95).mirror_if(side == Side::Rival);
        let panel = place(rect(40.0, 524.0, 400.0, 128.0));
        let row = |index| panel.inset(14.0, 13.0).row(index, 2, 10.0);
        ui.panel(panel);
        let choice = Control::new(Action::Class(side, 1), row(0)).numbered(index);
        let choice = choice.adjust(Action::Class(side, 2), Action::Class(side, 1));
        let hp = say!(cx.texts, "arena-hp", hp = class.hp());
        ui.stepper(choice, "", &format!("{} · {hp}", words::class(&cx.texts, class)));
        let name = Control::new(Action::Name(side), row(1)).numbered(2 + index);
        ui.name_field(name, self.names[index].as_str());
    }

    fn view_score(&self, ui: &mut Ui<Action>, cx: &Context) {
        let card = rect(460.0, 150.0, 360.0, 250.0);
        let row = |y: f32, h: f32| card.part(16.0, y, card.w - 32.0, h);
        ui.panel(card);
        ui.text(
            say!(cx.texts, "arena-figure-duels"),
            row(16.0, 24.0),
            Style::title(18.0).fill(MUTED),
        );
        let [left, right] = self.wins();
        ui.text(format!("{left} - {right}"), row(44.0, 90.0), Style::title(80.0).fill(GOLD_LEAF));
        let above = Side::BOTH.into_iter().find(|&side| {
            self.classes[side as usize].outranks(self.classes[side.other() as usize])
        });
        let odds = above.map_or_else(
            || say!(cx.texts, "arena-odds-even"),
            |side| {
                let class = self.classes[side as usize];
                let [class, prey] = [class, class.prey()].map(|it| words::class(&cx.texts, it));
                say!(cx.texts, "arena-odds-versus", class = class, prey = prey)
            },
        );
        ui.well(row(148.0, 86.0));
        ui.text(odds, row(148.0, 86.0).inset(12.0, 6.0), Style::body(18.0).accent(GOLD));
    }
}

impl Scene for Lobby {
    type Action = Action;
    const NAME: &'static str = "Versus";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        scenery(ui, venue(self.wins()));
        ui.heading(&say!(cx.texts, "arena-versus"));
        ui.arrive(0, |ui| self.view_score(ui, cx));
        let begun = self.versus.is_some();
        let verb = say!(cx.texts, if begun { "arena-rematch" } else { "arena-fight" });
        let fight = Control::new(Action::Fight, rect(480.0, 524.0, 320.0, 60.0));
        ui.button(fight.default_if(true), Button::new(Tone::Gold, verb).icon("sword"));
        if begun {
            let end = Control::new(Action::End, rect(480.0, 604.0, 320.0, 44.0)).numbered(4);
            ui.button(end, Button::new(Tone::Plum, say!(cx.texts, "arena-end-match")).icon("flag"));
        }
        for side in Side::BOTH {
            self.view_corner(ui, cx, side);
        }
        if begun {
            ui.game_prompts(pt(1256.0, 692.0));
        } else {
            ui.footer();
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Fight => return self.fight(cx),
            Action::Class(side, steps) => {
                let class = &mut self.classes[side as usize];
                *class = Class::ALL[(*class as usize + steps) % 3];
            }
            Action::Name(side) => {
                self.naming = side;
                let title = say!(cx.texts, "arena-player-number", number = side as u8 + 1);
                return Next::push(NameEntry::new(title, self.names[side as usize].as_str()));
            }
            Action::End => {
                cx.store.clear_save(Mode::Arena);
                return Next::Home;
            }
        }
        Next::Stay
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        match self.versus {
            Some(_) => Next::push(Pause::new(Some(Mode::Arena))),
            None => Next::Pop(Outcome::Closed),
        }
    }

    /// A saved match may open in the middle of a duel.
    fn tick(&mut self, cx: &mut Context) -> Next {
        let fighting = self.versus.as_ref().is_some_and(|it| it.borrow().duel().winner().is_none());
        if fighting { self.fight(cx) } else { Next::Stay }
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        match outcome {
            Outcome::Named(name) => {
                self.names[self.naming as usize] = name;
                if let Some(versus) = &self.versus {
                    versus.borrow_mut().rename(self.names.clone());
                    cx.store.save(&versus.borrow().file());
                }
            }
            Outcome::Duel(_) => cx.guard_input(),
            _ => {}
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("duel")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let list = [
            ("people", "arena-versus"),
            ("combo", "duel-ranks"),
            ("keyboard", "versus-keys"),
            ("pad", "versus-pads"),
        ];
        topics(cx, &list)
    }
}
