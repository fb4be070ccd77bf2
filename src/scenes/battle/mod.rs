//! One duel on screen, for every mode that has duels.

mod banner;
mod beats;
mod call_outs;
mod figures;
mod hand;
mod hints;
mod history;
mod plate;
mod plates;
mod ring;
mod scenery;
mod show;
mod source;
mod stance;
#[cfg(test)]
mod tests;
pub mod two_hands;

pub use banner::view_banner;
pub use beats::{Beat, is_heavy};
use hints::Hint;
pub use plate::Plate;
pub use plates::class_icon;
pub use ring::{Figure, Ring};
pub use scenery::scenery;
use show::Show;
pub use source::{Corner, Exchange, Marks, Note, Source, Staging, Step};

use super::{Context, Next, Outcome, Pause, Scene, Topic};
use crate::duel::{Side, Throw};
use crate::ui::{Input, Point, Ui, pt};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Throw(Side, Throw),
    /// A place in a corner's charms.
    Charm(Side, usize),
    /// A turn in the rival's row of throws.
    Marks(usize),
    Leave,
}

/// Pops with `Outcome::Duel`.
pub struct Battle {
    source: Box<dyn Source>,
    staging: Staging,
    show: Show,
    hint: Option<Hint>,
}

/// 1 for the fighter who faces right, and -1 for the other.
pub fn facing(side: Side) -> f32 {
    if side == Side::Player { 1.0 } else { -1.0 }
}

/// A place on the player's half of the screen, or its mirror image for the rival.
pub fn on_side(side: Side, x: f32, y: f32) -> Point {
    pt(640.0 + (x - 640.0) * facing(side), y)
}

/// Where Esc leads, given the winner on screen before and after it has skipped the blows.
pub fn back_out_of_duel(before: Option<Side>, after: Option<Side>, pause: Pause) -> Next {
    match (before, after) {
        (Some(winner), _) => Next::Pop(Outcome::Duel(winner)),
        (None, Some(_)) => Next::Stay,
        (None, None) => Next::push(pause),
    }
}

impl Battle {
    pub fn new(source: impl Source, cx: &mut Context) -> Self {
        let (staging, show) = (source.staging(cx), Show::new(source.duel()));
        let mut battle = Self { source: Box::new(source), staging, show, hint: None };
        if battle.show.is_idle() {
            battle.come_to_rest(cx);
        }
        battle
    }

    /// Catches up with the game, now that nothing is left to spoil.
    fn come_to_rest(&mut self, cx: &mut Context) {
        self.show.settle(self.source.duel());
        if let Some(fighter) = self.source.rewarded() {
            *self.show.duel.fighter_mut(Side::Player) = fighter;
        }
        let was_wary = self.staging.rival_is_wary();
        self.staging = self.source.staging(cx);
        let two_people = self.source.thrown().is_some();
        if let Some(winner) = self.show.winner() {
            cx.play(if winner == Side::Player || two_people { "victory" } else { "defeat" });
            cx.guard_input();
        } else {
            self.hint = Hint::due(self.source.as_ref(), &self.staging, cx);
            if !self.staging.news.is_empty() {
                cx.play("page");
            } else if self.staging.taunt || hints::is_telling(&self.staging) {
                cx.play("tell");
            } else if self.staging.rival_is_wary() && !was_wary {
                cx.play("wake");
            }
        }
    }

    fn skip(&mut self, cx: &mut Context) {
        self.show.skip(cx);
        self.come_to_rest(cx);
    }

    fn leave(&self) -> Next {
        self.show.winner().map_or(Next::Stay, |winner| Next::Pop(Outcome::Duel(winner)))
    }
}

impl Scene for Battle {
    type Action = Action;
    const NAME: &'static str = "Battle";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let (show, staging, thrown) = (&self.show, &self.staging, self.source.thrown());
        figures::view(ui, show, staging);
        plates::view(ui, show, staging);
        if let Some(winner) = show.winner() {
            banner::view(ui, cx, show, staging, winner, thrown.is_some());
        } else {
            plates::view_notes(ui, cx, show, staging, thrown.is_some());
            match thrown {
                Some(thrown) => hand::view_two(ui, cx, show, thrown),
                None => ui.for_player(|ui| hand::view(ui, show)),
            }
            hand::view_throws(ui, show);
        }
        call_outs::view(ui, show, staging);
        if let Some(hint) = self.hint.filter(|_| show.is_idle()) {
            hint.view(ui);
        }
        if show.winner().is_none() && show.is_idle() {
            ui.for_player(|ui| plates::explain_charms(ui, staging));
            ui.for_player(|ui| history::explain_marks(ui, show, staging));
        }
        if show.winner().is_none() {
            ui.game_prompts(pt(1256.0, 696.0));
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if !self.show.is_idle() && input.is_press() {
            self.skip(cx);
            return Some(Next::Stay);
        }
        let awaits_two = self.source.thrown().is_some() && self.show.winner().is_none();
        let (side, place) = two_hands::pad_choice(input, cx).filter(|_| awaits_two)?;
        Some(self.act(Action::Throw(side, Throw::ALL[place]), cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let (side, throw) = match action {
            Action::Throw(side, throw) => (side, throw),
            Action::Charm(..) | Action::Marks(_) => return Next::Stay,
            Action::Leave => return self.leave(),
        };
        if self.source.thrown().is_some_and(|thrown| !thrown[side as usize]) {
            cx.play("lock-in");
        }
        if let Some(exchange) = self.source.throw(side, throw, cx) {
            self.hint = None;
            self.show.play(exchange);
        }
        Next::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        let seen = self.show.winner();
        if !self.show.is_idle() {
            self.skip(cx);
        }
        let pause = self.source.pause().unwrap_or(Pause::new(self.staging.saved_as));
        back_out_of_duel(seen, self.show.winner(), pause)
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        let was_idle = self.show.is_idle();
        self.show.advance(cx);
        if !was_idle && self.show.is_idle() {
            self.come_to_rest(cx);
        }
        if self.show.has_been_read()
            && self.show.winner().is_none()
            && let Some(exchange) = self.source.next(cx)
        {
            self.show.play(exchange);
        }
        Next::Stay
    }

    fn onward(&self) -> Option<Action> {
        self.show.winner().map(|_| Action::Leave)
    }

    fn resume(&mut self, _outcome: Outcome, cx: &mut Context) -> Next {
        // The language may have changed in the pause menu.
        if self.show.is_idle() {
            self.staging = self.source.staging(cx);
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some(self.staging.music).filter(|name| !name.is_empty())
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let rules = [("cards/rock", "throws"), ("icons/combo", "ranks"), ("icons/star", "history")];
        let rules = rules.map(|(picture, id)| Topic::new(cx, picture, &format!("help-duel-{id}")));
        rules.into_iter().chain(self.source.help(cx)).collect()
    }
}
