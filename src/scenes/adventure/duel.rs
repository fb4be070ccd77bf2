//! A journey's duel, for the shared Battle scene.

use super::Run;
use crate::bots::arena::Line;
use crate::i18n::{Texts, adventure as words, say};
use crate::play::adventure::{Adventure, look};
use crate::rules::Mode;
use crate::rules::adventure::{Aid, Change, Command, Event, Fight, Foe, Map, Potion, Region};
use crate::rules::duel::{self, Class, Duel, Side, Throw};
use crate::scenes::battle::{Bout, Corner, Exchange, Note, Staging, Step};
use crate::scenes::{Context, Topic};

pub struct TrailBout {
    run: Run,
    fight: Fight,
    /// As she entered the duel: a potion's work ends with it, and a charm may be used up.
    aids: Vec<Aid>,
}

pub fn picture(aid: Aid) -> String {
    match aid {
        Aid::Charm(charm) => format!("icons/charm-{}", charm.id()),
        Aid::Potion(Potion::Tonic) => "icons/potion".into(),
        Aid::Potion(potion) => format!("icons/{}", potion.id()),
    }
}

pub fn topic(texts: &Texts, aid: Aid) -> Topic {
    let (title, text) = words::aid(texts, aid);
    Topic { picture: picture(aid), title, text }
}

impl TrailBout {
    /// For the latest duel.
    pub fn new(run: &Run) -> Option<Self> {
        let adventure = run.borrow();
        let (fight, pack) = (adventure.journey().fights().last()?, adventure.journey().pack());
        let aids = pack.aids().filter(|aid| aid.perks().iter().any(|perk| perk.is_for_duels()));
        Some(Self { run: run.clone(), fight: fight.clone(), aids: aids.collect() })
    }

    /// The turn that has just been played.
    fn exchange(&mut self, texts: &Texts) -> Option<Exchange> {
        let adventure = self.run.borrow();
        self.fight = adventure.journey().fights().last()?.clone();
        let news = adventure.news();
        let fall = |event: &Event| matches!(event, Event::Duel(duel::Event::Fell { .. }));
        let (blows, spoils) = news.split_at(news.iter().position(fall).map_or(news.len(), |at| at + 1));
        let step = |(place, event): (usize, &Event)| match *event {
            Event::Duel(event) => Some(Step::Rule(event)),
            Event::Fired(aid) => {
                let effect = effect(texts, *blows.get(place + 1)?)?;
                Some(Step::Charm(Side::Player, Note::new(picture(aid), words::aid(texts, aid).0, effect)))
            }
            _ => None,
        };
        let steps = blows.iter().enumerate().filter_map(step).chain(spoil_notes(texts, spoils));
        Some(Exchange { throws: *self.fight.duel.history().last()?, steps: steps.collect() })
    }

    fn line(&self, adventure: &Adventure) -> Option<Line> {
        match self.fight.duel.winner() {
            Some(Side::Player) => Some(Line::Beaten),
            Some(Side::Rival) => Some(Line::Triumph),
            None => adventure.cue().line,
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
        Event::Duel(duel::Event::Gained { gain, .. }) => words::change(texts, Change::Hp(gain.hp as i32)),
        Event::Changed(change) => words::change(texts, change),
        _ => return None,
    })
}

/// The banner has three lines: health, things, and points.
fn spoil_notes(texts: &Texts, spoils: &[Event]) -> Vec<Step> {
    let kind = |event: &Event| match event {
        Event::Changed(Change::Hp(_) | Change::MaxHp(_)) => "recovery",
        Event::Changed(Change::Points(_)) => "score",
        _ => "spoils",
    };
    let note = |(wanted, icon): (&str, &str)| {
        let is_wanted = |event: &&Event| kind(event) == wanted && !matches!(event, Event::Fired(_));
        let told = words::news(texts, &spoils.iter().filter(is_wanted).copied().collect::<Vec<_>>());
        let title = say!(texts, format!("adventure-bout-{wanted}"));
        (!told.is_empty()).then(|| Note::new(format!("icons/{icon}"), title, told.join(", ")))
    };
    let kinds = [("spoils", "gem"), ("recovery", "heart"), ("score", "star")];
    kinds.into_iter().filter_map(note).map(Step::Spoil).collect()
}

fn scenery(foe: Foe, region: Region) -> (&'static str, &'static str) {
    match (foe, region) {
        (Foe::Knight, _) => ("camp-duel", "duel"),
        (Foe::Archer, _) => ("camp-duel", "champion"),
        (Foe::Guardian(_), Region::Meadow) => ("arena-day", "champion"),
        (Foe::Guardian(_), _) => ("arena-jungle", "champion"),
        (Foe::Rival { .. }, Region::Meadow) => ("meadow", "duel"),
        (Foe::Rival { .. }, Region::Jungle) => ("temple-gate", "duel"),
        (Foe::Rival { .. }, Region::Forest) => ("forest-trail", "duel"),
    }
}

impl Bout for TrailBout {
    fn duel(&self) -> Duel {
        self.fight.duel.clone()
    }

    fn staging(&self, cx: &Context) -> Staging {
        let (texts, adventure, foe) = (&cx.texts, self.run.borrow(), self.fight.foe);
        let step = adventure.journey().step();
        let (backdrop, music) = scenery(foe, Region::of(step));
        let who = match self.fight.duel.fighter(Side::Player).class() {
            Class::Warrior => "annalyn-sword",
            Class::Archer => "annalyn-bow",
            Class::Mage => "annalyn-staff",
        };
        let charms = self.aids.iter().rev().take(12).rev().copied().map(picture).collect();
        let annalyn = Corner { charms, ..Corner::new(who, say!(texts, "adventure-annalyn")) };
        let (announcement, known) = match foe {
            Foe::Rival { .. } => ("duel", "rumour"),
            Foe::Guardian(_) => ("guardian", "habit"),
            Foe::Knight => ("knight", "rumour"),
            Foe::Archer => ("archer", "rumour"),
        };
        let word = |id: &str| say!(texts, format!("adventure-bout-{id}"));
        let place = say!(texts, "adventure-bout-stop-of", step = step + 1, steps = Map::STEPS);
        Staging {
            backdrop,
            music,
            saved_as: Some(Mode::Adventure),
            corners: [annalyn, Corner::new(look(foe), words::foe(texts, foe))],
            headline: (word("stop"), place),
            announcement: word(announcement),
            line: self.line(&adventure).map(|line| words::line(texts, foe, line)),
            taunt: adventure.cue().taunt,
            notes: vec![Note::new("icons/book", word(known), words::habit(texts, foe))],
        }
    }

    fn throw(&mut self, _side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        self.run.borrow_mut().command(Command::Throw(throw), &mut cx.store).ok()?;
        self.exchange(&cx.texts)
    }

    fn replay(&mut self, cx: &mut Context) -> Option<Exchange> {
        let played = self.run.borrow_mut().replay();
        played.then(|| self.exchange(&cx.texts))?
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        self.aids.iter().rev().take(3).map(|&aid| topic(&cx.texts, aid)).collect()
    }
}
