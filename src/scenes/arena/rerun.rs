//! A recorded run, played again through the rules.

use super::{bout, parts, result};
use crate::duel::Turn;
use crate::duel::{Duel, Side, Throw};
use crate::modes::arena::play::Arena;
use crate::modes::arena::rules::Run;
use crate::scenes::battle::{Battle, Bout, Exchange, Staging, scenery};
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::Ui;

pub struct Rerun {
    recorded: Arena,
    /// How many of its duels have been opened.
    shown: usize,
    ended: bool,
}

impl Rerun {
    pub fn new(recorded: Arena) -> Self {
        Self { recorded, shown: 0, ended: false }
    }

    /// The next duel, with the run as it stood when that began.
    fn next_bout(&self) -> Option<RecordedBout> {
        let mut file = self.recorded.file().clone();
        file.duels.truncate(self.shown + 1);
        let turns = std::mem::take(&mut file.duels.get_mut(self.shown)?.turns);
        Some(RecordedBout { recorded: self.recorded.clone(), run: file.run().ok()?, turns })
    }
}

impl Scene for Rerun {
    type Action = ();
    const NAME: &'static str = "ArenaReplay";

    fn view(&self, ui: &mut Ui<()>, _cx: &Context) {
        if self.ended {
            result::view_summary(ui, &self.recorded, None);
        } else {
            scenery(ui, parts::venue(self.shown));
        }
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if self.ended {
            return Next::Stay;
        }
        let Some(bout) = self.next_bout() else {
            self.ended = true;
            cx.end_replay();
            return Next::Stay;
        };
        self.shown += 1;
        Next::push(Battle::new(bout, cx))
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Outcome::Duel(_) = outcome { self.tick(cx) } else { Next::Stay }
    }
}

struct RecordedBout {
    recorded: Arena,
    run: Run,
    turns: Vec<Turn>,
}

impl RecordedBout {
    fn next_turn(&self) -> Option<Turn> {
        self.turns.get(self.run.fighting()?.history().len()).copied()
    }
}

impl Bout for RecordedBout {
    fn duel(&self) -> Duel {
        bout::latest_duel(&self.run)
    }

    fn staging(&self, cx: &Context) -> Staging {
        let cue = self.next_turn().map(|turn| turn.cue()).unwrap_or_default();
        bout::staging(&cx.texts, &self.recorded, &self.run, cue)
    }

    fn throw(&mut self, _side: Side, _throw: Throw, _cx: &mut Context) -> Option<Exchange> {
        None
    }

    fn replay(&mut self, cx: &mut Context) -> Option<Exchange> {
        let turn = self.next_turn()?;
        let outcome = self.run.play(turn.throws(), turn.roll).ok()?;
        Some(bout::exchange(&cx.texts, outcome, &self.run))
    }
}
