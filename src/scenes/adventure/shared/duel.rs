//! A journey's duel, for the shared Battle scene.

use crate::duel::rival::Line;
use crate::duel::{self, Duel, Fighter, Side, Throw};
use crate::game::Mode;
use crate::i18n::{Texts, say};
use crate::modes::adventure::cast::rival_of;
use crate::modes::adventure::rules::{Change, Command, Event, Fight, Foe, Item, Map, Region, Stat};
use crate::modes::adventure::words;
use crate::modes::adventure::{Adventure, View};
use crate::modes::arena::{Clue, Journal};
use crate::scenes::adventure::help;
use crate::scenes::adventure::pictures::figures::heroine;
use crate::scenes::adventure::pictures::{gateway, item_picture as picture, roadside};
use crate::scenes::adventure::run::Run;
use crate::scenes::adventure::spoils::spoil_notes;
use crate::scenes::adventure::table;
use crate::scenes::battle::{Battle, Corner, Exchange, Note, Source, Staging, Step};
use crate::scenes::{Context, Next};

const MIGHT: &str = "icons/dagger";

struct TrailDuel {
    run: Run,
    fight: Fight,
    /// As she entered the duel: a potion's work ends with it, and a charm may be used up.
    items: Vec<Item>,
    journal: Journal,
}

pub fn open(run: &Run, cx: &mut Context) -> Next {
    let journey = run.view();
    if journey.has_cards() {
        return table::open(run, cx);
    }
    let Some(fight) = journey.fights().last().cloned() else { return Next::Stay };
    let items = journey.pack().items().filter(|item| item.is_for_duels()).collect();
    let source = TrailDuel { run: run.clone(), fight, items, journal: cx.store.document() };
    Next::push(Battle::new(source, cx))
}

impl TrailDuel {
    /// The turn that has just been played.
    fn exchange(&mut self, texts: &Texts) -> Option<Exchange> {
        let journey = self.run.view();
        self.fight = journey.fights().last()?.clone();
        let news = self.run.take_news();
        let fall = |event: &Event| matches!(event, Event::Duel(duel::Event::Fell { .. }));
        let (blows, spoils) =
            news.split_at(news.iter().position(fall).map_or(news.len(), |at| at + 1));
        let step = |(place, event): (usize, &Event)| match *event {
            Event::Duel(event) => Some(Step::Rule(event)),
            Event::Fired(item) => {
                let effect = effect(texts, *blows.get(place + 1)?)?;
                Some(Step::Charm(
                    Side::Player,
                    Note::new(picture(item), words::item(texts, item).0, effect),
                ))
            }
            Event::Might => {
                let effect = say!(texts, "adventure-bout-damage", amount = self.fight.might);
                Some(Step::Charm(
                    Side::Rival,
                    Note::new(MIGHT, say!(texts, "adventure-bout-might"), effect),
                ))
            }
            _ => None,
        };
        let steps = blows
            .iter()
            .enumerate()
            .filter_map(step)
            .chain(spoil_notes(texts, spoils).into_iter().map(Step::Spoil));
        Some(Exchange { throws: *self.fight.duel.history().last()?, steps: steps.collect() })
    }

    fn line(&self, journey: &View) -> Option<Line> {
        match self.fight.duel.winner() {
            Some(Side::Player) => Some(Line::Beaten),
            Some(Side::Rival) => Some(Line::Triumph),
            None => journey.cue.line,
        }
    }

    fn might(&self, texts: &Texts) -> Option<Note> {
        let (title, might) = (say!(texts, "adventure-bout-might"), self.fight.might);
        (might > 0).then(|| Note::new(MIGHT, title, words::might(texts, might)))
    }

    /// What is known of the foe, and the credit for a hint that an item drew out or vouches for.
    fn notes(&self, journey: &View, texts: &Texts) -> Vec<Note> {
        let word = |id: &str| say!(texts, format!("adventure-bout-{id}"));
        let (foe, pack) = (self.fight.foe, journey.pack());
        let credit = |stat, id| {
            let (item, _) = pack.sources(stat).last()?;
            Some(Note::new(picture(item), words::item(texts, item).0, word(id)))
        };
        let (title, habit) = help::habit(texts, foe, &self.journal);
        let (known, might) = (Note::new("icons/book", title, habit), self.might(texts));
        if !matches!(self.line(journey), Some(Line::Hint { .. })) {
            return might.into_iter().chain([known]).collect();
        }
        let tell = self.journal.knows(rival_of(foe), Clue::Tell).then(|| {
            let title = say!(texts, "arena-clue-tell");
            Note::new("icons/eye", title, duel::words::tell_note(texts, rival_of(foe)))
        });
        let coaxed = credit(Stat::Chatter, "coaxed").filter(|_| journey.hint_was_coaxed);
        match (coaxed, credit(Stat::TrueHints, "vouched")) {
            // Beside a hint that is sure, a habit is of no use.
            (Some(coaxed), Some(vouched)) if coaxed.picture != vouched.picture => {
                vec![coaxed, vouched]
            }
            (coaxed, vouched) => {
                vouched.or(coaxed).or(tell).or(might).into_iter().chain([known]).collect()
            }
        }
    }
}

/// What a charm's call-out says of the event that it caused.
fn effect(texts: &Texts, caused: Event) -> Option<String> {
    Some(match caused {
        Event::Duel(duel::Event::Hurt { side: Side::Rival, damage }) => {
            say!(texts, "adventure-bout-damage", amount = damage)
        }
        Event::Duel(duel::Event::Hurt { .. }) => say!(texts, "adventure-bout-softened"),
        Event::Duel(duel::Event::Gained { gain, .. }) => {
            words::change(texts, Change::Hp(gain.hp as i32))
        }
        Event::Changed(change) => words::change(texts, change),
        _ => return None,
    })
}

fn scenery(foe: Foe, region: Region) -> (&'static str, &'static str) {
    match (foe, region) {
        (Foe::Knight, _) => ("camp-duel", "duel"),
        (Foe::Archer, _) => ("camp-duel", "champion"),
        (Foe::Guardian(_), _) => (gateway(region), "champion"),
        (Foe::Rival { .. }, _) => (roadside(region), "duel"),
    }
}

impl Source for TrailDuel {
    fn duel(&self) -> Duel {
        self.fight.duel.clone()
    }

    fn rewarded(&self) -> Option<Fighter> {
        (self.fight.duel.winner() == Some(Side::Player)).then(|| self.run.view().pack().annalyn)
    }

    fn staging(&self, cx: &Context) -> Staging {
        let (texts, journey, foe) = (&cx.texts, self.run.view(), self.fight.foe);
        let step = journey.step();
        let (backdrop, music) = scenery(foe, Region::of(step));
        let who = heroine(self.fight.duel.fighter(Side::Player).class());
        let note = |&item: &Item| {
            let (name, sentence) = words::item(texts, item);
            Note::new(picture(item), name, sentence)
        };
        let charms = self.items.iter().map(note).collect();
        let annalyn = Corner { charms, ..Corner::annalyn(who, say!(texts, "adventure-annalyn")) };
        let might = Vec::from_iter(self.might(texts));
        let rival =
            Corner { charms: might, ..Corner::rival(rival_of(foe), words::foe(texts, foe)) };
        let announcement = match foe {
            Foe::Rival { .. } => "duel",
            Foe::Guardian(_) => "guardian",
            Foe::Knight => "knight",
            Foe::Archer => "archer",
        };
        let gender = words::gender(foe).id();
        let word = |id: &str| say!(texts, format!("adventure-bout-{id}"), gender = gender);
        let place = say!(texts, "adventure-bout-stop-of", step = step + 1, steps = Map::STEPS);
        Staging {
            backdrop,
            music,
            saved_as: Some(Adventure::ID),
            corners: [annalyn, rival],
            headline: (word("stop"), place),
            announcement: word(announcement),
            line: self.line(&journey).map(|line| words::line(texts, foe, line)),
            taunt: journey.cue.taunt,
            notes: self.notes(&journey, texts),
            ..Staging::default()
        }
    }

    fn has_habits(&self) -> bool {
        true
    }

    fn throw(&mut self, _side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        self.run.play(Command::Throw(throw), cx)?;
        self.exchange(&cx.texts)
    }

    fn next(&mut self, cx: &mut Context) -> Option<Exchange> {
        self.fight.duel.winner().is_none().then(|| self.run.next(cx))??;
        self.exchange(&cx.texts)
    }
}
