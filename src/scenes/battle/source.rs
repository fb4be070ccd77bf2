//! What a mode gives the Battle scene. The mode keeps the game; the scene only shows it.

use crate::duel::rival::{Cue, Gender, Mood, Rival};
use crate::duel::{Duel, Event, Fighter, Side, Throw, Throws};
use crate::scenes::{Context, Pause, Topic};
use crate::store::ModeId;

pub trait Source: 'static {
    /// The duel as it stands, and after the last blow the finished one.
    fn duel(&self) -> Duel;

    /// The player as a win has left her, where its steps can't tell it: her max HP may fall.
    fn rewarded(&self) -> Option<Fighter> {
        None
    }

    /// Asked as the scene opens and once each exchange has been shown, so it spoils nothing.
    fn staging(&self, cx: &Context) -> Staging;

    /// Plays a person's throw and saves. `side` is `Player` unless two people play; then the
    /// first of their throws answers with nothing.
    fn throw(&mut self, side: Side, throw: Throw, cx: &mut Context) -> Option<Exchange>;

    /// Asked while the scene is at rest: the turn that `Session::next` gives, if any.
    fn next(&mut self, cx: &mut Context) -> Option<Exchange>;

    /// When two people play, who has thrown. What they threw stays in the game.
    fn thrown(&self) -> Option<[bool; 2]> {
        None
    }

    /// A pause menu of the mode's own.
    fn pause(&self) -> Option<Pause> {
        None
    }

    /// Whether the rival's past throws say something of its next, which is worth a hint.
    fn has_habits(&self) -> bool {
        false
    }

    /// Up to three topics of the mode's own, after those on the duel's rules.
    fn help(&self, _cx: &Context) -> Vec<Topic> {
        Vec::new()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Staging {
    /// A name in `assets/backgrounds`.
    pub backdrop: &'static str,
    /// A name in `assets/music`.
    pub music: &'static str,
    /// The save that the pause menu leaves or abandons.
    pub saved_as: Option<ModeId>,
    pub corners: [Corner; 2],
    /// The plate between the fighters: a small label over a large value.
    pub headline: (String, String),
    /// Called out as a fresh duel begins.
    pub announcement: String,
    /// What the rival says before its next throw, or as the duel ends. `*Stars*` stand out.
    pub line: Option<String>,
    /// Whether the rival makes its gesture before the next throw.
    pub taunt: bool,
    /// Up to two, at the rival's feet: the stakes, or what is known of the rival.
    pub notes: Vec<Note>,
    /// Up to two discoveries, which stand between the fighters until the next throw.
    pub news: Vec<Note>,
}

impl Staging {
    pub fn rival_is_wary(&self) -> bool {
        self.corners[Side::Rival as usize].mood == Mood::Wary
    }
}

/// What is known of one of the rival's past throws.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub cue: Cue,
    pub was_wary: bool,
    /// False for a slip, and nothing until the habit is found out.
    pub kept_habit: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct Corner {
    /// A folder in `assets/sprites/fighters`.
    pub who: String,
    pub name: String,
    pub gender: Gender,
    /// Only rivals have a `taunt` pose.
    pub taunts: bool,
    /// Each explains itself when it has the focus.
    pub charms: Vec<Note>,
    pub mood: Mood,
    /// One for each turn, or none.
    pub marks: Vec<Marks>,
}

impl Corner {
    pub fn new(who: impl Into<String>, name: impl Into<String>) -> Self {
        Self { who: who.into(), name: name.into(), ..Self::default() }
    }

    pub fn annalyn(who: impl Into<String>, name: String) -> Self {
        Self { gender: Gender::Female, ..Self::new(who, name) }
    }

    pub fn rival(rival: &Rival, name: String) -> Self {
        Self { gender: rival.gender, taunts: true, ..Self::new(rival.id, name) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// A name under `assets/sprites`.
    pub picture: String,
    pub title: String,
    /// Up to about 70 characters; `*stars*` stand out.
    pub text: String,
}

impl Note {
    pub fn new(
        picture: impl Into<String>,
        title: impl Into<String>,
        text: impl Into<String>,
    ) -> Self {
        Self { picture: picture.into(), title: title.into(), text: text.into() }
    }
}

/// One turn, as it is to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Exchange {
    pub throws: Throws,
    pub steps: Vec<Step>,
}

impl Exchange {
    pub fn new(throws: Throws, events: impl IntoIterator<Item = Event>) -> Self {
        Self { throws, steps: events.into_iter().map(Step::Rule).collect() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// `Hurt` and `Gained` move the bars wherever they stand, also after `Fell` or in a tie.
    Rule(Event),
    /// A call-out beside a fighter, which also lights the charm that has the note's picture.
    /// Put it before the `Hurt` or `Gained` that it causes.
    Charm(Side, Note),
    /// Up to six lines on the closing banner: what the duel has won or cost.
    Spoil(Note),
}
