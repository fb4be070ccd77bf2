//! The duel as far as it has been shown, which trails the game by one move at most.

use super::beats::{Beat, script};
use crate::duel::{Class, Side};
use crate::modes::adventure::cards::{DuelView, Event, Fighter, Played, Source, Status, Table};
use crate::scenes::Context;
use crate::scenes::battle::Beat as Motion;
use crate::ui::{Timeline, Ui};

/// How long what a beat leaves behind, such as a number, may stay on screen.
pub const TRACE_SECONDS: f32 = 1.4;

pub struct Trace {
    pub beat: Beat,
    pub age: f32,
}

pub struct Show {
    /// As it stood at the last rest. The fields below follow the beats.
    pub duel: DuelView,
    pub classes: [Class; 2],
    pub fighters: [Fighter; 2],
    /// For each side, the HP before its latest change, and the seconds since.
    pub former_hp: [(u32, f32); 2],
    pub phase: usize,
    pub fallen: Option<Side>,
    /// Her slot and the two cards, while their turn is acted out.
    pub clash: Option<(usize, Played)>,
    /// For each slot, the seconds since its card was dealt, or nothing once that has left.
    pub dealt: [Option<f32>; Table::SLOTS],
    /// Those of the latest move.
    pub traces: Vec<Trace>,
    /// Seconds since the move began, since it ended, and since the foe's cards were laid.
    pub playing: f32,
    pub resting: f32,
    pub laid: f32,
    timeline: Timeline<Beat>,
}

/// The seconds of an animation, which with reduced motion is over at once.
pub fn moved<A: Copy + PartialEq>(ui: &Ui<A>, seconds: f32) -> f32 {
    if ui.viewing.reduced_motion { 1e3 } else { seconds }
}

impl Show {
    pub fn new(duel: DuelView, class: Class) -> Self {
        let mut timeline = Timeline::default();
        if duel.turn == 1 {
            timeline.push(Beat::Motion(Motion::Enter), Motion::Enter.seconds());
        }
        Self {
            // A creature charges, as a Warrior does.
            classes: [class, duel.foe.id.class.unwrap_or(Class::Warrior)],
            fighters: [duel.annalyn, duel.foe.fighter],
            former_hp: [(0, 1e3); 2],
            phase: duel.foe.phase,
            fallen: duel.winner.map(Side::other),
            clash: None,
            dealt: std::array::from_fn(|slot| Some(-0.3 - 0.1 * slot as f32)),
            traces: Vec::new(),
            playing: 0.0,
            resting: 0.0,
            laid: 0.0,
            timeline,
            duel,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.timeline.is_idle()
    }

    pub fn is_entering(&self) -> bool {
        matches!(self.beat(), Some((Beat::Motion(Motion::Enter), _)))
    }

    pub fn beat(&self) -> Option<(&Beat, f32)> {
        self.timeline.current()
    }

    /// The winner, once the last blow has been seen.
    pub fn winner(&self) -> Option<Side> {
        self.fallen.filter(|_| self.is_idle()).map(Side::other)
    }

    /// The latest move's events, each with its source and the seconds since it was shown.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (Event, Option<Source>, f32)> {
        self.traces.iter().filter_map(|trace| match trace.beat {
            Beat::Event(event, source) => Some((event, source, trace.age)),
            _ => None,
        })
    }

    /// The seconds since this source last acted, if it did in the latest move.
    pub fn since_acting(&self, acting: Source) -> Option<f32> {
        self.events().rfind(|(_, source, _)| *source == Some(acting)).map(|(.., age)| age)
    }

    pub fn play(&mut self, events: &[Event], cx: &mut Context) {
        (self.traces, self.playing) = (Vec::new(), 0.0);
        for beat in script(events) {
            let seconds = beat.seconds();
            self.timeline.push(beat, seconds);
        }
        self.advance(0.0, cx);
    }

    pub fn advance(&mut self, step: f32, cx: &mut Context) {
        let ages = self.traces.iter_mut().map(|trace| &mut trace.age);
        let ages = ages.chain(self.former_hp.iter_mut().map(|(_, age)| age));
        let ages = ages.chain(self.dealt.iter_mut().flatten());
        let clocks = [&mut self.playing, &mut self.resting, &mut self.laid];
        ages.chain(clocks).for_each(|age| *age += step);
        for beat in self.timeline.advance(step) {
            self.sound(&beat).into_iter().for_each(|sound| cx.play(sound));
            self.begin(beat);
        }
    }

    /// Jumps to the end. The numbers still pop, and the first blow is still heard.
    pub fn skip(&mut self, cx: &mut Context) {
        let beats = self.timeline.skip();
        let is_blow = |beat: &&Beat| matches!(beat, Beat::Motion(Motion::Hit { .. }));
        if let Some(sound) = beats.iter().filter(is_blow).find_map(|beat| self.sound(beat)) {
            cx.play(sound);
        }
        beats.into_iter().for_each(|beat| self.begin(beat));
    }

    /// Takes the game's word for how things stand.
    pub fn settle(&mut self, duel: DuelView) {
        if duel.turn == 1 && self.traces.len() == 1 || self.clash.take().is_some() {
            self.laid = 0.0;
        }
        self.dealt = self.dealt.map(|age| age.or(Some(0.0)));
        (self.fighters, self.phase) = ([duel.annalyn, duel.foe.fighter], duel.foe.phase);
        (self.duel, self.resting) = (duel, 0.0);
    }

    /// Moves a health bar.
    pub fn set_health(&mut self, side: Side, hp: u32, max_hp: u32) {
        let fighter = &mut self.fighters[side as usize];
        self.former_hp[side as usize] = (fighter.hp, 0.0);
        (fighter.hp, fighter.max_hp) = (hp, max_hp);
    }

    fn sound(&self, beat: &Beat) -> Option<&'static str> {
        beat.sound(|side| self.classes[side as usize])
    }

    fn begin(&mut self, beat: Beat) {
        if let Beat::Event(event, _) = beat {
            self.follow(event);
        }
        self.traces.push(Trace { beat, age: 0.0 });
    }

    fn follow(&mut self, event: Event) {
        let before = self.fighters;
        let health = |side: Side| (before[side as usize].hp, before[side as usize].max_hp);
        match event {
            Event::Played { slot, card, foe, outcome } => {
                (self.clash, self.dealt[slot]) =
                    (Some((slot, Played { card, foe, outcome })), None);
            }
            Event::Discarded { slot, .. } => self.dealt[slot] = None,
            Event::Hurt { side, damage, blocked } => {
                let guard = before[side as usize].has(Status::Guard).saturating_sub(blocked);
                self.fighters[side as usize].set(Status::Guard, guard);
                self.set_health(side, health(side).0.saturating_sub(damage), health(side).1);
            }
            Event::Healed { side, hp } | Event::Rose { side, hp } => {
                self.set_health(side, health(side).0 + hp, health(side).1);
            }
            Event::Grew { side, max_hp } => {
                self.set_health(side, health(side).0 + max_hp, health(side).1 + max_hp);
            }
            Event::Status { side, status, now, .. } => {
                self.fighters[side as usize].set(status, now)
            }
            Event::Phase(phase) => self.phase = phase,
            Event::Fell { side } => self.fallen = Some(side),
            _ => {}
        }
    }
}
