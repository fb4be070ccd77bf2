//! Waits under a duel, a ruin or the night, and opens whatever follows it.

use super::aftermath::Aftermath;
use super::road::{onward, show};
use super::{Run, help, shared_scene};
use crate::modes::adventure::rules::Phase;
use crate::scenes::{Context, Next, Outcome, Scene, Topic};
use crate::ui::theme::SHADOW;
use crate::ui::{SCREEN, Ui};

pub struct Relay {
    run: Run,
    in_ruin: bool,
}

impl Relay {
    pub fn new(run: Run) -> Self {
        let in_ruin = run.borrow().journey().phase() == Phase::Ruin;
        Self { run, in_ruin }
    }
}

impl Scene for Relay {
    type Action = ();
    const NAME: &'static str = "AdventureRelay";

    fn view(&self, ui: &mut Ui<()>, _cx: &Context) {
        ui.wash(SCREEN, SHADOW);
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if let Some(next) = shared_scene(&self.run, cx) {
            return next;
        }
        if self.in_ruin && self.run.borrow().journey().ending().is_none() {
            let news = self.run.borrow().news().to_vec();
            return show(Aftermath::of_ruin(news.clone()), &self.run, news, cx);
        }
        onward(&self.run, Vec::new(), cx)
    }

    fn resume(&mut self, _outcome: Outcome, cx: &mut Context) -> Next {
        self.tick(cx)
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::journey(cx)
    }

    fn belongings(&self, cx: &Context) -> Vec<Topic> {
        help::belongings(&self.run, cx)
    }
}
