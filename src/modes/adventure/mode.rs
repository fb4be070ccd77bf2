//! A journey in progress, as the one lifecycle plays it.

use super::bots::{Candour, Depth, Traveller, planner};
use super::chance::Fate;
use super::file::{self, AdventureFile};
use super::progress::Progress;
use super::rules::{
    self, ANNALYN_SEAT, Command, Ending, Event, Feat, Journey, Map, Move, Refusal, Seed, Stat,
    Trail,
};
use super::set_up::SetUp;
use super::view::{self, View};
use super::words;
use crate::duel::rival::Cue;
use crate::game::chance::{Chance, Stream};
use crate::game::{Choices, Mode, Played, Score, content};
use crate::i18n::{Texts, say};
use crate::json::Fault;
use crate::modes::cave::rules::{Card, Choice};
use crate::modes::rescue::rules::Night;
use crate::store::{ModeId, Record, Store};

#[derive(Clone, Debug, PartialEq)]
pub struct Adventure {
    set_up: SetUp,
    /// As it was before the first step.
    map: Map,
    pub(super) journey: Journey,
    moves: u32,
    /// As it stood before the latest move, which is told from it.
    night_before: Option<Night>,
    /// In a replay: the move to come, if there is one.
    recorded: Option<Option<Move>>,
}

impl Adventure {
    fn on(map: Map, set_up: SetUp, ruleset: u32, texts: &Texts) -> Result<Self, Fault> {
        let journey = Journey::new(ruleset, set_up.class, set_up.trail, map.clone());
        let journey = journey.map_err(|flaw| file::fault(flaw, texts))?;
        let set_up = SetUp { trail: journey.trail(), ..set_up };
        Ok(Self { set_up, map, journey, moves: 0, night_before: None, recorded: None })
    }

    fn fate(&self) -> Fate<'_> {
        Fate { seed: self.set_up.seed.unwrap_or_default(), journey: &self.journey }
    }

    fn cue(&self, candour: Candour) -> Cue {
        self.fate().plan(candour).map(|plan| plan.cue).unwrap_or_default()
    }

    fn growl(&self) -> Option<bool> {
        let card = match &self.recorded {
            None => self.fate().next_ruin_card()?,
            Some(Some(Move::Delve { card: Some(card), .. })) => card.0,
            Some(_) => return None,
        };
        let sniffs = self.journey.pack().bonus(Stat::Nose) > 0;
        (sniffs && self.journey.is_choosing_in_ruin(ANNALYN_SEAT))
            .then_some(matches!(card, Card::Hazard(_)))
    }
}

impl Mode for Adventure {
    const ID: ModeId = ModeId::new("adventure");
    const RULESET: u32 = rules::NEWEST_RULESET;

    type SetUp = SetUp;
    type File = AdventureFile;
    type Command = Command;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn start(set_up: SetUp, ruleset: u32, seed: u64, texts: &Texts) -> Result<Self, Fault> {
        let mut set_up = set_up.settled();
        let seed = *set_up.seed.get_or_insert(Seed::from_chance(seed));
        let mut map = rules::generate(ruleset, &mut seed.chance(Stream::Layout, 0));
        // The map keeps these two, and a file keeps the map.
        let (feats, studied) = (set_up.feats.take(), std::mem::take(&mut set_up.studied));
        map.keep_unlocked(feats.as_deref().unwrap_or(&Feat::ALL));
        map.studied = studied.iter().filter_map(|foe| foe.under(ruleset)).collect();
        Self::on(map, set_up, ruleset, texts)
    }

    fn open(file: AdventureFile, ruleset: u32, texts: &Texts) -> Result<(Self, Vec<Move>), Fault> {
        let AdventureFile { class, trail, name, seed, daily, practice, map, moves } = file;
        let set_up =
            SetUp { class, trail, seed: Some(seed), daily, practice, name, ..SetUp::default() };
        Ok((Self::on(map, set_up, ruleset, texts)?, moves))
    }

    fn file(&self, log: &[Move]) -> AdventureFile {
        let SetUp { class, trail, daily, practice, name, .. } = self.set_up.clone();
        let (seed, map) = (self.fate().seed, self.map.clone());
        AdventureFile { class, trail, name, seed, daily, practice, map, moves: log.to_vec() }
    }

    fn ruleset(&self) -> u32 {
        self.journey.ruleset()
    }

    fn legal(&self, seat: usize) -> Vec<Command> {
        if seat == ANNALYN_SEAT { self.journey.legal() } else { Vec::new() }
    }

    /// Only a ruin goes on without her choice.
    fn decide(&self, chosen: &Choices<Command>) -> Option<Move> {
        self.fate().complete(*chosen.of(ANNALYN_SEAT).unwrap_or(&Command::Delve(Choice::GoOn)))
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<Event>, Refusal> {
        let night = self.journey.night().cloned();
        let events = self.journey.play(played.clone())?;
        (self.moves, self.night_before) = (self.moves + 1, night);
        Ok(events)
    }

    fn is_over(&self) -> bool {
        self.journey.ending().is_some()
    }

    fn view(&self, _seat: usize) -> View {
        let candour = Candour::before(self.journey.pack());
        let cue = match &self.recorded {
            None => self.cue(candour),
            Some(Some(Move::Throw(turn))) => turn.cue(),
            Some(_) => Cue::default(),
        };
        let unprompted = || self.cue(Candour { chatter: 0, ..candour });
        View {
            journey: self.journey.without_secrets(),
            set_up: self.set_up.clone(),
            cue,
            hint_was_coaxed: cue.hint().is_some() && unprompted().hint().is_none(),
            duel: self.journey.duel_view(),
            growl: self.growl(),
            night: self.journey.night().map(Night::view),
            upcoming: self.recorded.iter().flatten().next().map(Move::command),
        }
    }

    fn replaying(&mut self, next: Option<&Move>) {
        self.recorded = Some(next.cloned());
    }

    fn forget_past(&mut self) {
        self.journey.forget_past_cards();
    }

    fn advise(view: &View, legal: &[Command], chance: &mut Chance) -> Option<Command> {
        let wanted = match view.has_cards() {
            true => planner::choose(view, Depth::Ahead, chance),
            false => Traveller::new(true).choose(view, chance),
        };
        wanted.filter(|command| legal.contains(command)).or(legal.first().copied())
    }

    fn score(&self, _seat: usize) -> Score {
        let won = self.journey.ending().is_some_and(Ending::is_won);
        Score { points: self.journey.score().total(), won }
    }

    fn state(&self) -> serde_json::Value {
        view::standing(&self.journey)
    }

    fn records(&self) -> Vec<Record> {
        let (journey, set_up, score) = (&self.journey, &self.set_up, self.score(ANNALYN_SEAT));
        let record = |ending: Ending| {
            let name = set_up.name.clone().unwrap_or_else(|| "".into());
            Record::new(set_up.board(journey.ruleset()), name, score.points, score.won)
                .with_tie_break(self.moves)
                .with_figure(format!("class-{}", set_up.class.id()), 1)
                .with_figure(format!("ending-{}", ending.id()), 1)
                .with_figure("regions", journey.region() as u32 + 1)
                .with_figure("duels", (journey.fights().len() + journey.meetings().len()) as u32)
                .with_figure("cards", journey.pack().deck.len() as u32)
                .with_figure("ruins", journey.ruins().len() as u32)
                .with_figure("charms", journey.pack().charms.len() as u32)
        };
        journey.ending().filter(|_| !set_up.practice).map(record).into_iter().collect()
    }

    fn remember(&self, _played: &Played<Self>, store: &mut Store) {
        let learn = |progress: &mut Progress| progress.learn(&self.set_up, &self.journey);
        let known: Progress = store.document();
        let mut learnt = known.clone();
        learn(&mut learnt);
        if learnt != known && !content::is_modded() {
            store.change_document(learn);
        }
    }

    fn explain(refusal: &Refusal, texts: &Texts) -> String {
        words::refusal(texts, *refusal)
    }

    fn place_in_file(&self, _next: &Move, count: usize, _refusal: &Refusal) -> String {
        format!("moves[{count}]")
    }

    fn tell_start(&self, texts: &Texts) -> Vec<String> {
        vec![words::sets_out(texts, self.set_up.class, self.set_up.trail, self.fate().seed)]
    }

    fn tell(&self, played: &Played<Self>, texts: &Texts) -> Vec<String> {
        words::tell(texts, &self.journey, self.night_before.as_ref(), &played.what, &played.events)
    }

    fn tell_standing(&self, texts: &Texts) -> Vec<String> {
        vec![words::standing(texts, &self.journey)]
    }

    fn board_title(board: &str, texts: &Texts) -> Option<String> {
        let with_cards = board.strip_prefix("cards-");
        let (list, ruleset) = with_cards.map_or((board, 1), |list| (list, Self::RULESET));
        let is_named = |trail: &Trail| list == format!("trail-{}", trail.number);
        let title = match list {
            "daily" => say!(texts, "adventure-board-daily"),
            _ => words::trail(texts, Trail::all(ruleset).into_iter().find(is_named)?).0,
        };
        Some(match with_cards {
            Some(_) => title,
            None => say!(texts, "adventure-board-plain", title = title),
        })
    }
}
