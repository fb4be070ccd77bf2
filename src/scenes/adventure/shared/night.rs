//! A journey's last night, for the shared Camp scene.

use super::duel;
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::adventure::rules::{Command, Foe, Phase};
use crate::modes::adventure::{Adventure, words};
use crate::modes::rescue::rules::{Action, Heroine, View};
use crate::scenes::adventure::help;
use crate::scenes::adventure::run::Run;
use crate::scenes::rescue::{Camp, CampGame};
use crate::scenes::{Context, Next, Outcome, Topic};
use crate::store::ModeId;

struct LastNight {
    run: Run,
    /// As the scene opened.
    first_sight: View,
}

/// Also in the middle of a fast attack, which returns to the camp.
pub fn open(run: &Run) -> Option<Next> {
    let journey = run.view();
    let is_on = match journey.phase() {
        Phase::Duel => journey.fights().last()?.foe == Foe::Knight,
        phase => phase == Phase::Night,
    };
    let first_sight = journey.night.clone().filter(|_| is_on)?;
    Some(Next::push(Camp::new(LastNight { run: run.clone(), first_sight })))
}

impl CampGame for LastNight {
    const MODE: ModeId = Adventure::ID;

    fn view(&self) -> View {
        self.run.view().night.as_ref().unwrap_or(&self.first_sight).clone()
    }

    fn title(&self, cx: &Context) -> String {
        say!(cx.texts, "adventure-night-title")
    }

    fn is_asked(&self) -> bool {
        !self.run.session.asked().is_empty()
    }

    fn play(&mut self, action: Action, cx: &mut Context) {
        self.run.play(Command::Act(action), cx);
    }

    fn next(&mut self, cx: &mut Context) -> bool {
        self.run.next(cx).is_some()
    }

    fn fight(&mut self, cx: &mut Context) -> Next {
        duel::open(&self.run, cx)
    }

    fn finish(&mut self, _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Finished)
    }

    fn keepsakes(&self, cx: &Context) -> Vec<Topic> {
        let journey = self.run.view();
        let clues = (journey.pack().clues > 0).then(|| Topic {
            picture: "icons/clue".into(),
            title: say!(cx.texts, "adventure-clues-name"),
            text: words::clues(&cx.texts, &journey),
        });
        let items = journey.pack().items().filter(|item| item.is_for_the_night());
        clues.into_iter().chain(items.map(|item| help::topic(&cx.texts, item))).collect()
    }

    fn health(&self) -> Option<Heroine> {
        Some(self.run.view().night_terms().annalyn)
    }
}
