//! What Annalyn knows of a night. Screens and simulated players get nothing more.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::actions::{Action, Awake, Sleeper};
use super::night::Night;
use super::terms::Twist;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The night with every unknown nap at its worst: guards awake, prisoner asleep.
    worst: Night,
    known: Vec<[bool; 3]>,
}

impl View {
    /// The night as far as Annalyn can count on it. Its past and present are the true ones.
    pub fn night(&self) -> &Night {
        &self.worst
    }

    /// Whether `sleeper` is awake in `watch`, if Annalyn knows.
    pub fn sight(&self, watch: usize, sleeper: Sleeper) -> Option<bool> {
        let known = self.known.get(watch)?[sleeper as usize];
        known.then(|| self.worst.awake_in(watch).has(sleeper))
    }

    /// Whether `sleeper` is seen to wake or nod off in the next watch.
    pub fn is_turning(&self, sleeper: Sleeper) -> bool {
        let watch = self.worst.watch();
        self.sight(watch + 1, sleeper).is_some_and(|next| Some(next) != self.sight(watch, sleeper))
    }

    /// Whether only waiting is worth a thought: she can't signal or free, and no chance to
    /// signal, which would call for a spy, is seen to come next.
    pub fn is_uneventful(&self) -> bool {
        let (night, signal) = (&self.worst, Action::SignalPrisoner);
        let has = |action| night.uses_left(action) != Some(0);
        let is_coming = signal.is_allowed(night.awake_in(night.watch() + 1), night.dog());
        night.ending().is_none()
            && [signal, Action::FreePrisoner].iter().all(|&it| night.check(it).is_err())
            && !(is_coming && has(signal) && has(Action::Spy))
    }

    /// The night as it would be if `guess` told who is awake wherever Annalyn doesn't know.
    pub fn suppose(&self, guess: impl Fn(usize, Sleeper) -> bool) -> Night {
        fill_in(&self.worst, &self.known, guess)
    }
}

/// For programs. In `watches`, each sleeper is awake (true), asleep (false) or unknown (null).
impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let night = &self.worst;
        let watch = |watch| {
            let [knight, archer, prisoner] = Sleeper::ALL.map(|who| self.sight(watch, who));
            json!({"knight": knight, "archer": archer, "prisoner": prisoner})
        };
        let view = json!({
            "watch": night.watch(),
            "watches": (0..self.known.len()).map(watch).collect::<Vec<_>>(),
            "actions": night.deeds(),
            "dog": night.dog(),
            "locks_left": night.locks_left(),
            "terms": night.terms(),
            "clocks": night.clocks(),
        });
        view.serialize(serializer)
    }
}

fn fill_in(night: &Night, known: &[[bool; 3]], guess: impl Fn(usize, Sleeper) -> bool) -> Night {
    let naps = known.iter().enumerate().map(|(watch, known)| {
        let awake = night.awake_in(watch);
        Awake::when(|who| if known[who as usize] { awake.has(who) } else { guess(watch, who) })
    });
    night.with_naps(naps.collect())
}

impl Night {
    pub fn view(&self) -> View {
        self.view_of(|watch, sleeper| self.is_known(watch, sleeper))
    }

    /// With nothing hidden, to show how the night could have been won.
    pub fn open_view(&self) -> View {
        self.view_of(|_, _| true)
    }

    fn view_of(&self, is_known: impl Fn(usize, Sleeper) -> bool) -> View {
        let known: Vec<_> = (0..self.naps().len())
            .map(|watch| Sleeper::ALL.map(|sleeper| is_known(watch, sleeper)))
            .collect();
        View { worst: fill_in(self, &known, |_, sleeper| sleeper != Sleeper::Prisoner), known }
    }

    fn is_known(&self, watch: usize, sleeper: Sleeper) -> bool {
        let terms = self.terms();
        let is_scouted = watch < terms.scouted || terms.puzzle.is_some();
        if watch <= self.watch() || is_scouted || self.forced(watch, sleeper).is_some() {
            return true;
        }
        if sleeper == Sleeper::Knight && terms.has(Twist::Clockwork) {
            return false;
        }
        let told_by_face = watch == self.watch() + 1 && !terms.has(Twist::Mist);
        let last_spy = self.deeds().iter().rposition(|&deed| deed == Action::Spy);
        let spied = last_spy.is_some_and(|when| watch - when <= terms.spy_reach);
        told_by_face || (spied && !terms.clouds.contains(&watch))
    }
}
