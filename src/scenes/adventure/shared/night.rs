//! A journey's last night, for the shared Camp scene.

use super::duel;
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::adventure::rules::{
    Command, Ending, FORESIGHT_PER_SPY, GUARD_PER_WATCH, LastDuel, Phase,
};
use crate::modes::adventure::{self, Adventure, words};
use crate::modes::rescue::rules::{self, Action, Heroine, View};
use crate::scenes::adventure::help;
use crate::scenes::adventure::run::Run;
use crate::scenes::rescue::{Camp, CampGame};
use crate::scenes::{Ask, Context, Next, Outcome, Topic};
use crate::store::ModeId;
use crate::ui::{Button, Tone};

struct LastNight {
    run: Run,
    /// As the scene opened.
    first_sight: View,
}

/// Also in the middle of a fast attack, which returns to the camp.
pub fn open(run: &Run) -> Option<Next> {
    let journey = run.view();
    let is_on = match journey.phase() {
        Phase::Duel | Phase::CardDuel => journey.night()?.phase() == rules::Phase::Fighting,
        phase => phase == Phase::Night,
    };
    let first_sight = journey.night.clone().filter(|_| is_on)?;
    Some(Next::push(Camp::new(LastNight { run: run.clone(), first_sight })))
}

/// What the night's choices mean for the duel that follows it.
fn last_duel(journey: &adventure::View, cx: &Context) -> Vec<Topic> {
    let (texts, Some(duel), Some(night)) = (&cx.texts, journey.last_duel(), journey.night()) else {
        return Vec::new();
    };
    let against = |duel: LastDuel| {
        let (name, hp) = (words::cards::foe_name(texts, duel.foe), texts.number(duel.hp));
        say!(
            texts,
            "journey-night-foe",
            name = name,
            hp = hp,
            points = texts.number(duel.ending.points())
        )
    };
    let text = say!(
        texts,
        "journey-night-start",
        foe = against(duel),
        guard = duel.guard,
        turns = duel.foresight,
        watch = GUARD_PER_WATCH,
        spy = FORESIGHT_PER_SPY
    );
    let title = say!(texts, "journey-night-start-title", guard = duel.guard);
    let mut notes = vec![Topic { picture: "statuses/guard".into(), title, text }];
    let attack = journey.last_duel_after(night.dog(), true).zip(journey.unarmoured_knight());
    if let Some((after, knight)) = attack.filter(|_| night.times(Action::FastAttack) == 0) {
        let hp = texts.number(journey.foe_hp(knight));
        let text = say!(texts, "journey-night-attack", hp = hp, foe = against(after));
        let title = say!(texts, "journey-night-attack-title");
        notes.push(Topic { picture: "icons/dagger".into(), title, text });
    }
    notes
}

impl CampGame for LastNight {
    const MODE: ModeId = Adventure::ID;
    const MOST_NAMED_NOTES: usize = 2;

    fn view(&self) -> View {
        self.run.view().night.as_ref().unwrap_or(&self.first_sight).clone()
    }

    fn title(&self, cx: &Context) -> String {
        say!(cx.texts, "adventure-night-title")
    }

    fn is_asked(&self) -> bool {
        !self.run.session.asked().is_empty()
    }

    fn doubt(&self, action: Action, cx: &Context) -> Option<Ask> {
        let (texts, journey) = (&cx.texts, self.run.view());
        let dog = journey.night().filter(|_| action == Action::FastAttack)?.dog();
        let fight = match journey.last_duel_after(dog, true).zip(journey.unarmoured_knight()) {
            Some((last, knight)) => {
                let [hp, archer] = [journey.foe_hp(knight), last.hp].map(|it| texts.number(it));
                say!(texts, "journey-attack-cards", hp = hp, archer = archer)
            }
            None => say!(texts, "journey-attack"),
        };
        let [now, before] = [Ending::Duel, Ending::Silent].map(|it| texts.number(it.points()));
        let cost = say!(texts, "journey-attack-cost", now = now, before = before);
        Some(Ask {
            title: say!(texts, "journey-attack-title"),
            picture: "icons/dagger".into(),
            question: if dog { fight } else { format!("{fight} {cost}") },
            answers: vec![
                Button::new(Tone::Teal, say!(texts, "journey-attack-no")),
                Button::new(Tone::Red, say!(texts, "journey-attack-yes")),
            ],
        })
    }

    fn dog_waits(&self) -> bool {
        self.run.view().dog_is_ahead()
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
        last_duel(&journey, cx)
            .into_iter()
            .chain(clues)
            .chain(items.map(|item| help::topic(&cx.texts, item)))
            .collect()
    }

    fn health(&self) -> Option<Heroine> {
        Some(self.run.view().night_terms().annalyn)
    }
}
