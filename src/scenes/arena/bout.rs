//! A run's duels, as the Battle scene takes them.

use std::cell::RefCell;
use std::rc::Rc;

use super::{parts, topics};
use crate::duel::rival::{Cue, Line, Rival};
use crate::duel::{Duel, Event, Gain, Side, Throw};
use crate::i18n::{Texts, say};
use crate::modes::Mode;
use crate::modes::arena::play::{Arena, Clue, Journal};
use crate::modes::arena::rules::{DUELS, Outcome, Run};
use crate::modes::arena::words;
use crate::scenes::battle::{Bout, Corner, Exchange, Note, Staging, Step};
use crate::scenes::{Context, Topic};
use crate::store::Rank;

pub struct Game {
    pub arena: Arena,
    /// Its place in the records, once it is over.
    pub rank: Option<Rank>,
}

impl Game {
    /// Saves the run, or records it the moment that it ends, before any of that is shown.
    pub fn keep(&mut self, cx: &mut Context) {
        if !self.arena.run().is_over() {
            cx.store.save(self.arena.file());
        } else if self.rank.is_none() {
            self.rank = Some(cx.store.add_record(self.arena.file(), self.arena.record()));
            cx.store.clear_save(Mode::Arena);
        }
    }
}

/// The latest duel of `run`, which is `arena`'s own or a replay of it.
pub fn latest_duel(run: &Run) -> Duel {
    run.duels().last().cloned().unwrap_or_else(|| Duel::new(*run.player(), *run.player()))
}

fn latest_rival(arena: &Arena, run: &Run) -> &'static Rival {
    let index = run.duels().len().saturating_sub(1);
    arena.rivals().get(index).copied().unwrap_or(Rival::of(run.player().class(), 1))
}

pub fn staging(texts: &Texts, arena: &Arena, run: &Run, cue: Cue) -> Staging {
    let (number, class) = (run.duels().len().max(1), run.player().class());
    let rival = latest_rival(arena, run);
    let line = match latest_duel(run).winner() {
        Some(Side::Player) => Some(Line::Beaten),
        Some(Side::Rival) => Some(Line::Triumph),
        None => cue.line,
    };
    let duel = say!(texts, "arena-duel-of", duel = number, duels = DUELS);
    let stakes = say!(texts, "arena-at-stake", points = class.points_for(rival.class));
    Staging {
        backdrop: parts::venue(number - 1),
        music: parts::music(number - 1),
        saved_as: Some(Mode::Arena),
        corners: [
            Corner::new(class.id(), arena.name().as_str()),
            Corner::rival(rival, words::name(texts, rival)),
        ],
        headline: (say!(texts, "score"), texts.number(run.score())),
        announcement: if number == DUELS { say!(texts, "arena-final") } else { duel.clone() },
        line: line.map(|line| words::line(texts, rival, line)),
        taunt: cue.taunt,
        notes: vec![Note::new("icons/star", duel, stakes)],
    }
}

pub fn exchange(texts: &Texts, outcome: Outcome, run: &Run) -> Exchange {
    let mut exchange = Exchange::new(outcome.throws, outcome.events);
    let Some(spoils) = outcome.spoils else { return exchange };
    let points = say!(texts, "arena-points", points = spoils.points);
    let left = say!(texts, "arena-duels-left", left = DUELS.saturating_sub(run.wins()));
    exchange.steps.push(Step::Spoil(Note::new("icons/star", points, left)));
    if let Some(gain) = spoils.reward.filter(|gain| *gain != Gain::default()) {
        let title = say!(texts, "arena-healed", hp = gain.hp);
        let note = Note::new("icons/heart", title, parts::reward(texts, run.player().class()));
        let healing = Event::Gained { side: Side::Player, gain };
        exchange.steps.extend([Step::Rule(healing), Step::Spoil(note)]);
    }
    exchange
}

pub struct RunBout {
    game: Rc<RefCell<Game>>,
    journal: Journal,
    /// The clues written down during this duel.
    found: usize,
}

impl RunBout {
    pub fn new(game: Rc<RefCell<Game>>, cx: &mut Context) -> Self {
        Self { game, journal: cx.store.document(), found: 0 }
    }

    /// Writes a turn in the journal, and gives what the player has to be told of that.
    fn note(&mut self, before: &Arena, exchange: &Exchange, cx: &mut Context) -> Vec<Step> {
        let (rival, winner) = (latest_rival(before, before.run()), self.duel().winner());
        let earlier = self.journal.clone();
        cx.store.change_document(|journal: &mut Journal| {
            journal.note_turn(rival, &latest_duel(before.run()), before.cue(), exchange.throws);
            winner.into_iter().for_each(|winner| journal.note_result(rival, winner));
            self.journal = journal.clone();
        });
        let title = say!(cx.texts, "arena-journal");
        let mut steps = Vec::new();
        for (clue, id) in Clue::BOTH.into_iter().zip(["arena-found-habit", "arena-found-tell"]) {
            if self.journal.knows(rival, clue) && !earlier.knows(rival, clue) {
                self.found += 1;
                let note = Note::new("icons/book", &title, say!(cx.texts, id));
                steps.push(Step::Charm(Side::Rival, note));
            }
        }
        if winner.is_some() && self.found > 0 {
            let name = words::name(&cx.texts, rival);
            let text = say!(cx.texts, "arena-found", clues = self.found, name = name);
            steps.push(Step::Spoil(Note::new("icons/book", title, text)));
        }
        steps
    }
}

impl Bout for RunBout {
    fn duel(&self) -> Duel {
        latest_duel(self.game.borrow().arena.run())
    }

    fn staging(&self, cx: &Context) -> Staging {
        let arena = &self.game.borrow().arena;
        let mut staging = staging(&cx.texts, arena, arena.run(), arena.cue());
        if self.has_habits() {
            let rival = latest_rival(arena, arena.run());
            let page = self.journal.page(rival).unwrap_or_default();
            staging.notes = Clue::BOTH.map(|clue| parts::clue(&cx.texts, rival, page, clue)).into();
            if !page.knows(Clue::Habit) {
                staging.notes[0].text = words::rumour(&cx.texts, rival);
            }
        }
        staging
    }

    fn throw(&mut self, _side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        let mut game = self.game.borrow_mut();
        let before = game.arena.clone();
        let outcome = game.arena.throw(throw).ok()?;
        game.keep(cx);
        let mut exchange = exchange(&cx.texts, outcome, game.arena.run());
        drop(game);
        if self.has_habits() {
            let news = self.note(&before, &exchange, cx);
            exchange.steps.extend(news);
        }
        Some(exchange)
    }

    fn has_habits(&self) -> bool {
        !self.game.borrow().arena.set_up().classic
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        match self.has_habits() {
            true => topics(
                cx,
                &[("book", "arena-habits"), ("eye", "arena-tells"), ("crown", "arena-run")],
            ),
            false => topics(cx, &[("dice", "arena-classic")]),
        }
    }
}
