//! An outing as the Camp and the Battle share it, whether it is played or watched.

use std::cell::RefCell;
use std::rc::Rc;

use super::ending::Epilogue;
use super::{Camp, CampGame};
use crate::duel::rival::{Cue, Line};
use crate::duel::words as arena;
use crate::duel::{Duel, Side, Throw};
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::rescue::bots::KNIGHT;
use crate::modes::rescue::play::{Course, LESSONS, Outing, Progress, Script};
use crate::modes::rescue::rules::{Action, View};
use crate::modes::rescue::words;
use crate::scenes::battle::{Battle, Bout, Corner, Exchange, Note, Staging, Step};
use crate::scenes::{Context, Next, Topic};
use crate::store::Rank;

#[derive(Clone)]
pub struct Session {
    shared: Rc<RefCell<Shared>>,
    part: Part,
}

struct Shared {
    outing: Outing,
    /// Its place in the records, once it is over.
    rank: Option<Rank>,
}

#[derive(Clone)]
enum Part {
    Playing { lesson: Option<Action> },
    Replay(Script),
    Solution(Script),
}

impl Session {
    fn new(outing: Outing, part: Part) -> Self {
        Self { shared: Rc::new(RefCell::new(Shared { outing, rank: None })), part }
    }

    /// A teaching night gives its hints until it has been won.
    pub fn playing(outing: Outing, cx: &mut Context) -> Self {
        let is_new = Progress::of(cx.store.wait_for_records()).best(outing.course()).is_none();
        let lesson = match outing.course() {
            Course::Designed(place) if is_new => LESSONS.get(place).copied(),
            _ => None,
        };
        let session = Self::new(outing, Part::Playing { lesson });
        session.keep(cx);
        session
    }

    pub fn replaying((script, start): (Script, Outing)) -> Self {
        Self::new(start, Part::Replay(script))
    }

    pub fn solving((script, start): (Script, Outing)) -> Self {
        Self::new(start, Part::Solution(script))
    }

    fn script(&self) -> Option<&Script> {
        match &self.part {
            Part::Playing { .. } => None,
            Part::Replay(script) | Part::Solution(script) => Some(script),
        }
    }

    fn keep(&self, cx: &mut Context) {
        if self.script().is_none() {
            let mut shared = self.shared.borrow_mut();
            shared.rank = shared.outing.keep(&mut cx.store);
        }
    }

    fn cue(&self) -> Cue {
        let outing = &self.shared.borrow().outing;
        match (outing.duel().winner(), self.script()) {
            (Some(Side::Player), _) => Cue { line: Some(Line::Beaten), taunt: false },
            (Some(Side::Rival), _) => Cue { line: Some(Line::Triumph), taunt: false },
            (None, Some(script)) => script.turn(outing).map(|turn| turn.cue()).unwrap_or_default(),
            (None, None) => outing.plan().cue,
        }
    }

    fn with_spoils(&self, mut exchange: Exchange, cx: &Context) -> Exchange {
        if self.duel().winner() == Some(Side::Player) {
            let Topic { picture, title, text } = Topic::new(cx, "icons/zzz", "rescue-spoil");
            exchange.steps.push(Step::Spoil(Note::new(picture, title, text)));
        }
        exchange
    }
}

impl CampGame for Session {
    const MODE: Mode = Mode::Rescue;

    fn view(&self) -> View {
        self.shared.borrow().outing.night().view()
    }

    fn title(&self, cx: &Context) -> String {
        match self.part {
            Part::Solution(_) => say!(cx.texts, "rescue-solution"),
            _ => super::title(cx, &self.shared.borrow().outing),
        }
    }

    fn play(&mut self, action: Action, cx: &mut Context) {
        if self.shared.borrow_mut().outing.act(action).is_ok() {
            self.keep(cx);
        }
    }

    fn fight(&mut self, cx: &mut Context) -> Next {
        let settle = |script: &Script| script.settle_untold(&mut self.shared.borrow_mut().outing);
        if self.script().is_some_and(settle) {
            return Next::Stay;
        }
        Next::push(Battle::new(self.clone(), cx))
    }

    fn finish(&mut self, cx: &mut Context) -> Next {
        let Shared { outing, rank } = &*self.shared.borrow();
        if let Part::Solution(_) = self.part {
            cx.end_replay();
            return Next::Stay;
        }
        match self.script().and_then(|script| script.onward(outing)) {
            Some(next) => Next::replace(Camp::new(Self::new(next, self.part.clone()))),
            None => Next::replace(Epilogue::new(outing.clone(), *rank)),
        }
    }

    fn is_asked(&self) -> bool {
        self.script().is_none()
    }

    fn next(&mut self, cx: &mut Context) -> bool {
        let action = self.script().and_then(|it| it.action(&self.shared.borrow().outing));
        action.filter(|_| cx.take_move()).map(|action| self.play(action, cx)).is_some()
    }

    fn keepsakes(&self, cx: &Context) -> Vec<Topic> {
        let outing = &self.shared.borrow().outing;
        let hearts = (outing.course() == Course::Endless).then(|| Topic {
            picture: "icons/heart".into(),
            title: say!(cx.texts, "rescue-hearts", hearts = outing.hearts_at_dusk()),
            text: say!(cx.texts, "rescue-help-endless"),
        });
        hearts.into_iter().collect()
    }

    fn lesson(&self) -> Option<Action> {
        match self.part {
            Part::Playing { lesson } => lesson,
            Part::Replay(_) | Part::Solution(_) => None,
        }
    }
}

impl Bout for Session {
    fn duel(&self) -> Duel {
        self.shared.borrow().outing.duel().clone()
    }

    fn staging(&self, cx: &Context) -> Staging {
        let (texts, night, cue) = (&cx.texts, self.view().night().clone(), self.cue());
        let attack = night.deeds().iter().position(|&deed| deed == Action::FastAttack);
        let watch = format!("{}/{}", attack.unwrap_or(0) + 1, night.naps().len());
        let knight = arena::name(texts, &KNIGHT);
        Staging {
            backdrop: "camp-duel",
            music: "duel",
            saved_as: Some(Mode::Rescue),
            corners: [
                Corner::annalyn(
                    super::camp::fighter(night.terms().annalyn.class),
                    say!(texts, "rescue-annalyn"),
                ),
                Corner::rival(&KNIGHT, knight),
            ],
            headline: (say!(texts, "rescue-watch"), watch),
            announcement: words::about(texts, Action::FastAttack, "verb"),
            line: cue.line.map(|line| words::knight_line(texts, line)),
            taunt: cue.taunt,
            notes: vec![Note::new(
                "icons/book",
                arena::title(texts, &KNIGHT),
                arena::rumour(texts, &KNIGHT),
            )],
        }
    }

    fn throw(&mut self, _side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        let (throws, outcome) = self.shared.borrow_mut().outing.throw(throw).ok()?;
        self.keep(cx);
        Some(self.with_spoils(Exchange::new(throws, outcome.duel), cx))
    }

    fn replay(&mut self, cx: &mut Context) -> Option<Exchange> {
        let (throws, outcome) = self.script()?.play_turn(&mut self.shared.borrow_mut().outing)?;
        Some(self.with_spoils(Exchange::new(throws, outcome.duel), cx))
    }

    fn has_habits(&self) -> bool {
        true
    }
}
