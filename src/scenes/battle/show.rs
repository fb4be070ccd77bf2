//! The duel as far as it has been shown, which trails the game by one exchange at most.

use super::beats::{Beat, script};
use super::{Exchange, Note};
use crate::duel::{Duel, Side, Throws};
use crate::scenes::Context;
use crate::ui::Timeline;

/// How long what a beat leaves behind, such as a number, may stay on screen.
pub const TRACE_SECONDS: f32 = 1.3;
/// A replay waits this much longer than between other moves, as there is a line to read.
const READING_SECONDS: f32 = 0.4;

pub struct Show {
    /// Its HP follows the beats; its history is that of the last rest.
    pub duel: Duel,
    pub history: Vec<Throws>,
    /// The throws of the exchange being played.
    pub throws: Option<Throws>,
    /// Recent beats, each with the seconds since it began.
    pub traces: Vec<(Beat, f32)>,
    /// For each side, the HP before its latest change, and the seconds since.
    pub former_hp: [(u32, f32); 2],
    pub fallen: Option<Side>,
    pub spoils: Vec<Note>,
    /// Seconds since the exchange began, and since it ended.
    pub playing: f32,
    pub resting: f32,
    timeline: Timeline<Beat>,
}

impl Show {
    pub fn new(duel: Duel) -> Self {
        let mut timeline = Timeline::default();
        if duel.history().is_empty() && duel.winner().is_none() {
            timeline.push(Beat::Enter, Beat::Enter.seconds());
        }
        Self {
            history: duel.history().to_vec(),
            throws: None,
            traces: Vec::new(),
            former_hp: [(0, f32::MAX); 2],
            fallen: duel.winner().map(Side::other),
            spoils: Vec::new(),
            playing: 0.0,
            resting: 0.0,
            timeline,
            duel,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.timeline.is_idle()
    }

    pub fn has_been_read(&self) -> bool {
        self.is_idle() && self.resting >= READING_SECONDS
    }

    pub fn beat(&self) -> Option<(&Beat, f32)> {
        self.timeline.current()
    }

    /// The winner, once the last blow has been seen.
    pub fn winner(&self) -> Option<Side> {
        self.duel.winner().filter(|_| self.is_idle())
    }

    pub fn play(&mut self, exchange: Exchange) {
        (self.throws, self.playing) = (Some(exchange.throws), 0.0);
        for beat in script(exchange) {
            let seconds = beat.seconds();
            self.timeline.push(beat, seconds);
        }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        let step = cx.step();
        let ages = self.traces.iter_mut().map(|(_, age)| age);
        let ages = ages.chain(self.former_hp.iter_mut().map(|(_, age)| age));
        ages.chain([&mut self.playing, &mut self.resting]).for_each(|age| *age += step);
        self.traces.retain(|(_, age)| *age < TRACE_SECONDS);
        for beat in self.timeline.advance(step) {
            self.sound(&beat).into_iter().for_each(|sound| cx.play(sound));
            self.begin(beat);
        }
    }

    /// Jumps to the end. The numbers still pop, and the blow is still heard.
    pub fn skip(&mut self, cx: &mut Context) {
        let beats = self.timeline.skip();
        let telling = |beat: &&Beat| matches!(beat, Beat::Hit { .. } | Beat::Fired(..) | Beat::Tie);
        if let Some(sound) = beats.iter().find(telling).and_then(|beat| self.sound(beat)) {
            cx.play(sound);
        }
        beats.into_iter().for_each(|beat| self.begin(beat));
    }

    /// Takes the game's word for how things stand. A finished duel keeps its rewards on the bars.
    pub fn settle(&mut self, mut duel: Duel) {
        if let Some(winner) = duel.winner() {
            *duel.fighter_mut(winner) = *self.duel.fighter(winner);
        }
        (self.history, self.fallen) = (duel.history().to_vec(), duel.winner().map(Side::other));
        (self.duel, self.throws, self.resting) = (duel, None, 0.0);
    }

    fn sound(&self, beat: &Beat) -> Option<&'static str> {
        beat.sound(|side| self.duel.fighter(side).class())
    }

    fn begin(&mut self, beat: Beat) {
        if let Beat::Hit { side, .. } | Beat::Gain { side, .. } = beat {
            self.former_hp[side as usize] = (self.duel.fighter(side).hp(), 0.0);
        }
        match &beat {
            Beat::Verdict(throws) => {
                self.traces.clear();
                self.history.push(*throws);
            }
            Beat::Hit { side, damage, .. } => self.duel.fighter_mut(*side).hurt(*damage),
            Beat::Gain { side, gain, .. } => {
                self.duel.fighter_mut(*side).gain(gain.hp, gain.max_hp);
            }
            Beat::Fall(side) => self.fallen = Some(*side),
            Beat::Spoil(note) => self.spoils.push(note.clone()),
            _ => {}
        }
        self.traces.push((beat, 0.0));
    }
}
