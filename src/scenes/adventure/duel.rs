//! A journey's duel, for the shared Battle scene.

use super::Run;
use crate::duel::rival::Line;
use crate::duel::{self, Class, Duel, Side, Throw};
use crate::i18n::{Texts, say};
use crate::modes::Mode;
use crate::modes::adventure::bots::rival_of;
use crate::modes::adventure::play::Adventure;
use crate::modes::adventure::rules::{
    Aid, Change, Command, Event, Fight, Foe, GROWTH, Knack, Map, Phase, Region,
};
use crate::modes::adventure::words;
use crate::scenes::battle::{Battle, Bout, Corner, Exchange, Note, Staging, Step};
use crate::scenes::{Context, Next, Topic};

const MIGHT: &str = "icons/dagger";

struct TrailBout {
    run: Run,
    fight: Fight,
    /// As she entered the duel: a potion's work ends with it, and a charm may be used up.
    aids: Vec<Aid>,
}

pub fn picture(aid: Aid) -> String {
    match aid {
        Aid::Charm(charm) => format!("charms/{}", charm.id()),
        Aid::Potion(potion) => format!("potions/{}", potion.id()),
    }
}

pub fn topic(texts: &Texts, aid: Aid) -> Topic {
    let (title, text) = words::aid(texts, aid);
    Topic { picture: picture(aid), title, text }
}

pub fn open(run: &Run, cx: &mut Context) -> Option<Next> {
    let adventure = run.borrow();
    let (journey, pack) = (adventure.journey(), adventure.journey().pack());
    let fight = journey.fights().last().filter(|_| journey.phase() == Phase::Duel)?.clone();
    let aids = pack.aids().filter(|aid| aid.perks().iter().any(|perk| perk.is_for_duels()));
    let bout = TrailBout { run: run.clone(), fight, aids: aids.collect() };
    Some(Next::push(Battle::new(bout, cx)))
}

impl TrailBout {
    /// The turn that has just been played.
    fn exchange(&mut self, texts: &Texts) -> Option<Exchange> {
        let adventure = self.run.borrow();
        self.fight = adventure.journey().fights().last()?.clone();
        let news = adventure.news();
        let fall = |event: &Event| matches!(event, Event::Duel(duel::Event::Fell { .. }));
        let (blows, spoils) =
            news.split_at(news.iter().position(fall).map_or(news.len(), |at| at + 1));
        let step = |(place, event): (usize, &Event)| match *event {
            Event::Duel(event) => Some(Step::Rule(event)),
            Event::Fired(aid) => {
                let effect = effect(texts, *blows.get(place + 1)?)?;
                Some(Step::Charm(
                    Side::Player,
                    Note::new(picture(aid), words::aid(texts, aid).0, effect),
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

    /// What is known of the foe, and the credit for a hint that an aid drew out or vouches for.
    fn notes(&self, adventure: &Adventure, texts: &Texts) -> Vec<Note> {
        let word = |id: &str| say!(texts, format!("adventure-bout-{id}"));
        let (foe, pack) = (self.fight.foe, adventure.journey().pack());
        let credit = |knack, id| {
            let (aid, _) = pack.sources(knack).last()?;
            Some(Note::new(picture(aid), words::aid(texts, aid).0, word(id)))
        };
        let known = if matches!(foe, Foe::Guardian(_)) { "habit" } else { "rumour" };
        let known = Note::new("icons/book", word(known), words::habit(texts, foe));
        let might = (self.fight.might > 0)
            .then(|| Note::new(MIGHT, word("might"), words::might(texts, self.fight.might)));
        if !matches!(self.line(adventure), Some(Line::Hint { .. })) {
            return might.into_iter().chain([known]).collect();
        }
        let coaxed = credit(Knack::Chatter, "coaxed").filter(|_| adventure.hint_was_coaxed());
        match (coaxed, credit(Knack::TrueHints, "vouched")) {
            // Beside a hint that is sure, a habit is of no use.
            (Some(coaxed), Some(vouched)) if coaxed.picture != vouched.picture => {
                vec![coaxed, vouched]
            }
            (coaxed, vouched) => vouched.or(coaxed).or(might).into_iter().chain([known]).collect(),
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

/// The banner has three lines: health, things, and points.
fn spoil_notes(texts: &Texts, spoils: &[Event]) -> Vec<Step> {
    let kind = |event: &Event| match event {
        Event::Changed(Change::Hp(_) | Change::MaxHp(_)) => "recovery",
        Event::Changed(Change::Points(_)) => "score",
        _ => "spoils",
    };
    let note = |(wanted, icon): (&str, &str)| {
        let credited = spoils.chunk_by(|event, _| matches!(event, Event::Fired(_)));
        let of_kind = credited.filter(|events| events.last().map(kind) == Some(wanted));
        let tell = |events: &[Event]| match events {
            [Event::Changed(Change::MaxHp(..0))] => {
                vec![say!(texts, "adventure-bout-faded", kept = GROWTH)]
            }
            _ => words::news(texts, events),
        };
        let told: Vec<String> = of_kind.flat_map(tell).collect();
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
        let annalyn = Corner { charms, ..Corner::annalyn(who, say!(texts, "adventure-annalyn")) };
        let might = Vec::from_iter((self.fight.might > 0).then(|| MIGHT.into()));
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
            saved_as: Some(Mode::Adventure),
            corners: [annalyn, rival],
            headline: (word("stop"), place),
            announcement: word(announcement),
            line: self.line(&adventure).map(|line| words::line(texts, foe, line)),
            taunt: adventure.cue().taunt,
            notes: self.notes(&adventure, texts),
        }
    }

    fn has_habits(&self) -> bool {
        true
    }

    fn throw(&mut self, _side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange> {
        self.run.borrow_mut().command(Command::Throw(throw), &mut cx.store).ok()?;
        self.exchange(&cx.texts)
    }

    fn replay(&mut self, cx: &mut Context) -> Option<Exchange> {
        let played = self.run.borrow_mut().replay();
        played.then(|| self.exchange(&cx.texts))?
    }
}
