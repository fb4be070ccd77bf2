//! The cave as a mode of its own: a game being played, and one being watched.

use super::cast::Cast;
use super::standings::CaveStandings;
use super::winner::CaveWinner;
use super::{CaveExpedition, Venture};
use crate::modes::Mode;
use crate::modes::cave::file::Setup;
use crate::modes::cave::play::Expedition;
use crate::modes::cave::rules::{Game, Seats};
use crate::modes::cave::words::refusal;
use crate::scenes::{Context, Next, Outcome, Pause};
use crate::store::Rank;

pub struct Party {
    expedition: Expedition,
    /// The people's ranks, once the game is in the records.
    ranks: Option<Vec<(usize, Rank)>>,
}

impl Party {
    pub fn new(expedition: Expedition) -> Self {
        Self { expedition, ranks: None }
    }

    /// Replaces the present scene with a new game.
    pub fn set_out(setup: Setup, cx: &mut Context) -> Next {
        match Expedition::new(setup, cx.new_seed()) {
            Ok(expedition) => Next::replace(CaveExpedition::new(Self::new(expedition))),
            Err(refused) => {
                cx.refuse(refusal(&cx.texts, refused));
                Next::Stay
            }
        }
    }

    /// A finished game is recorded at once, so that quitting before its last scene loses nothing.
    fn keep(&mut self, cx: &mut Context) {
        if !self.expedition.table().is_over() {
            cx.store.save(&self.expedition.file());
        } else if self.ranks.is_none() {
            self.ranks = Some(self.expedition.record(&mut cx.store));
            cx.store.clear_save(Mode::Cave);
        }
    }
}

fn results(setup: Setup, game: Game, ranks: &[(usize, Rank)], cx: &mut Context) -> Next {
    if game.table().is_over() {
        Next::replace(CaveWinner::new(setup, game, ranks, cx))
    } else {
        Next::push(CaveStandings::new(Cast::new(setup), game, cx))
    }
}

impl Venture for Party {
    fn setup(&self) -> Setup {
        self.expedition.setup().clone()
    }

    fn game(&self) -> Game {
        self.expedition.game().clone()
    }

    fn advance(&mut self, leavers: Seats, cx: &mut Context) {
        self.expedition.advance(leavers);
        self.keep(cx);
    }

    /// The same menu once the game is over, or it would tell the last reveal ahead of its time.
    fn pause(&self) -> Next {
        Next::push(Pause::new(Some(Mode::Cave)))
    }

    fn after_cycle(&mut self, cx: &mut Context) -> Next {
        self.keep(cx);
        results(self.setup(), self.game(), self.ranks.as_deref().unwrap_or_default(), cx)
    }
}

pub struct Rerun {
    setup: Setup,
    whole: Game,
    shown: Game,
}

impl Rerun {
    pub fn new(mut setup: Setup, whole: Game) -> Self {
        setup.options.hide_banked = false;
        Self { setup, shown: whole.rewound(), whole }
    }
}

impl Venture for Rerun {
    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn game(&self) -> Game {
        self.shown.clone()
    }

    fn advance(&mut self, _leavers: Seats, _cx: &mut Context) {
        self.shown.follow(&self.whole);
    }

    fn pause(&self) -> Next {
        Next::Pop(Outcome::Closed)
    }

    fn after_cycle(&mut self, cx: &mut Context) -> Next {
        results(self.setup(), self.game(), &[], cx)
    }
}
