//! A journey's last night, for the shared Camp scene.

use super::{Run, duel};
use crate::i18n::say;
use crate::modes::Mode;
use crate::modes::adventure::rules::{Command, Foe, Phase};
use crate::modes::adventure::words;
use crate::modes::rescue::rules::{Action, Heroine, Night, View};
use crate::scenes::rescue::{Camp, CampGame};
use crate::scenes::{Context, Next, Outcome, Topic};

struct LastNight {
    run: Run,
    /// As the scene opened.
    first_sight: Night,
}

/// Also in the middle of a fast attack, which returns to the camp.
pub fn open(run: &Run) -> Option<Next> {
    let adventure = run.borrow();
    let journey = adventure.journey();
    let is_on = match journey.phase() {
        Phase::Duel => journey.fights().last()?.foe == Foe::Knight,
        phase => phase == Phase::Night,
    };
    let first_sight = journey.night().filter(|_| is_on)?.clone();
    Some(Next::push(Camp::new(LastNight { run: run.clone(), first_sight })))
}

impl CampGame for LastNight {
    const MODE: Mode = Mode::Adventure;

    fn view(&self) -> View {
        self.run.borrow().journey().night().unwrap_or(&self.first_sight).view()
    }

    fn title(&self, cx: &Context) -> String {
        say!(cx.texts, "adventure-night-title")
    }

    fn play(&mut self, action: Action, cx: &mut Context) {
        let mut adventure = self.run.borrow_mut();
        if cx.is_watching() {
            adventure.replay();
        } else if let Err(refusal) = adventure.command(Command::Act(action), &mut cx.store) {
            cx.refuse(words::refusal(&cx.texts, refusal));
        }
    }

    fn fight(&mut self, cx: &mut Context) -> Next {
        duel::open(&self.run, cx).unwrap_or(Next::Stay)
    }

    fn finish(&mut self, _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Finished)
    }

    fn is_asked(&self) -> bool {
        self.run.borrow().upcoming().is_none()
    }

    fn next(&mut self, cx: &mut Context) -> bool {
        let is_due = !self.is_asked() && cx.take_move();
        if is_due {
            self.run.borrow_mut().replay();
        } else if self.is_asked() {
            cx.end_replay();
        }
        is_due
    }

    fn keepsakes(&self, cx: &Context) -> Vec<Topic> {
        let adventure = self.run.borrow();
        let (journey, pack) = (adventure.journey(), adventure.journey().pack());
        let clues = (pack.clues > 0).then(|| Topic {
            picture: "icons/clue".into(),
            title: say!(cx.texts, "adventure-clues-name"),
            text: words::clues(&cx.texts, journey),
        });
        let aids = pack.aids().filter(|aid| aid.perks().iter().any(|it| it.is_for_the_night()));
        clues.into_iter().chain(aids.map(|aid| duel::topic(&cx.texts, aid))).collect()
    }

    fn health(&self) -> Option<Heroine> {
        Some(self.run.borrow().journey().night_terms().annalyn)
    }
}
