//! One night at the camp, for Rescue and for the Adventure's last stop.

mod advice;
mod chart;
mod choices;
mod margins;
mod moment;
mod sleepers;
mod stage;
mod vigil;
mod weather;

pub use margins::{fighter, night_notes, star_icon};
use moment::{Beat, Moment};
pub use vigil::Vigil;

use crate::i18n::say;
use crate::modes::rescue::rules::{Action, Phase, Refusal, View, solve};
use crate::scenes::{Context, Next, Outcome, Pause, Scene, Topic};
use crate::ui::{Input, Key, Timeline, Ui, pt};

/// The share of a watch's passing after which a press counts for the new watch. Any sooner, it is
/// a double click.
const READ_ENOUGH: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// With the count of Annalyn's deeds so far. Each deed thus renews the buttons, and the focus
    /// goes back to Wait instead of resting on a second spy.
    Do(Action, usize),
    /// A twist or a keepsake, which explains itself while it has the focus.
    Note(usize),
}

pub struct Camp<V> {
    vigil: V,
    before: View,
    after: View,
    beats: Timeline<Beat>,
    /// Each watch's action, when the scene shows how the night could have been won.
    plan: Vec<Action>,
    /// What Annalyn has just said that she can't do.
    refused: Option<Refusal>,
    /// Whether this is the player's first camp; unknown until the first tick.
    is_first: Option<bool>,
    finished: bool,
}

impl<V: Vigil> Camp<V> {
    pub fn new(vigil: V) -> Self {
        let after = sight(&vigil);
        let (before, beats) = (after.clone(), Timeline::default());
        let plan = vigil.is_open().then(|| solve(after.night())).flatten().unwrap_or_default();
        Self { vigil, before, after, beats, plan, refused: None, is_first: None, finished: false }
    }

    fn moment(&self) -> Moment<'_> {
        let beat = self.beats.current().map(|(beat, progress)| (*beat, progress));
        Moment { before: &self.before, after: &self.after, beat }
    }

    fn is_at_rest(&self) -> bool {
        self.beats.is_idle() && self.after.night().phase() == Phase::Watching
    }

    fn take(&mut self, action: Action, cx: &mut Context) {
        self.refused = self.after.night().check(action).err();
        if self.refused.is_some() {
            return cx.play("invalid");
        }
        self.vigil.act(action, cx);
        self.act_out(Some(action));
    }

    fn act_out(&mut self, action: Option<Action>) {
        self.before = std::mem::replace(&mut self.after, sight(&self.vigil));
        for beat in Beat::showing(action, self.after.night()) {
            self.beats.push(beat, beat.seconds());
        }
    }

    /// Shows the result of the duel, once there is one.
    fn catch_up(&mut self, cx: &mut Context) {
        if self.vigil.night().phase() != self.after.night().phase() {
            self.act_out(None);
            cx.guard_input();
        }
    }

    fn sound(&self, beat: Beat, cx: &mut Context) {
        self.moment().sounds(beat).into_iter().for_each(|sound| cx.play(sound));
    }

    fn gives_hints(&self, cx: &Context) -> bool {
        !cx.is_watching() && (self.vigil.lesson().is_some() || self.is_first == Some(true))
    }
}

fn sight<V: Vigil>(vigil: &V) -> View {
    if vigil.is_open() { vigil.night().open_view() } else { vigil.night().view() }
}

impl<V: Vigil> Scene for Camp<V> {
    type Action = Choice;
    const NAME: &'static str = "Camp";

    fn view(&self, ui: &mut Ui<Choice>, cx: &Context) {
        let moment = self.moment();
        stage::view(ui, &moment);
        let considered = choices::view(ui, cx, &moment).filter(|_| self.is_at_rest());
        chart::view(ui, &moment, considered, &self.plan);
        margins::view_watch(ui, &self.vigil.title(cx), moment.night());
        margins::view_stakes(ui, moment.night(), self.vigil.health());
        if !cx.is_watching() {
            let prompt = |key, id| [(key, say!(cx.texts, id))];
            ui.prompts(&prompt(Key::HELP, "help"), pt(1262.0, 110.0), 1.0);
            ui.prompts(&prompt(Key::Back, "pause"), pt(1262.0, 148.0), 1.0);
        }
        let mut notes = night_notes(cx, moment.night().terms());
        notes.extend(self.vigil.keepsakes(cx));
        let is_explaining = margins::view_notes(ui, &notes);
        advice::view_plan(ui, &self.plan, moment.night());
        if is_explaining || !self.is_at_rest() {
            return;
        }
        if let Some(refusal) = self.refused {
            advice::view_refusal(ui, refusal);
        } else if self.gives_hints(cx) {
            advice::view_hint(ui, self.vigil.lesson(), &self.after);
        }
    }

    fn act(&mut self, choice: Choice, cx: &mut Context) -> Next {
        match choice {
            Choice::Do(action, _) if self.is_at_rest() => self.take(action, cx),
            Choice::Do(..) | Choice::Note(_) => {}
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let steers = matches!(input.key(), Some(Key::Left | Key::Right | Key::Up | Key::Down));
        // A night that has ended is in the records already, so there is nothing left to pause.
        let too_late = input.key() == Some(Key::Back) && self.after.night().ending().is_some();
        if steers || matches!(input, Input::Click(_)) {
            self.refused = None;
        }
        if self.is_at_rest() || !(input.is_press() || too_late) {
            return None;
        }
        let counts = steers || self.moment().during(Beat::Pass) >= Some(READ_ENOUGH);
        if let Some(last) = self.beats.skip().pop() {
            self.sound(last, cx);
        }
        (!counts).then_some(Next::Stay)
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::push(Pause::new(Some(V::MODE)))
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.is_first.get_or_insert_with(|| cx.first_time("rescue-camp"));
        for beat in self.beats.advance(cx.step()) {
            self.sound(beat, cx);
        }
        match self.after.night().phase() {
            _ if !self.beats.is_idle() => {}
            Phase::Fighting => {
                let next = self.vigil.fight(cx);
                self.catch_up(cx);
                return next;
            }
            Phase::Over(_) if !self.finished => {
                self.finished = true;
                return self.vigil.finish(cx);
            }
            Phase::Watching if cx.is_watching() => match self.vigil.recorded() {
                Some(action) if cx.take_move() => self.take(action, cx),
                Some(_) => {}
                None => cx.end_replay(),
            },
            Phase::Watching | Phase::Over(_) => {}
        }
        Next::Stay
    }

    fn resume(&mut self, _outcome: Outcome, cx: &mut Context) -> Next {
        self.catch_up(cx);
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("night")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let terms = self.after.night().terms();
        let topic = |(icon, id): (&str, &str)| Topic {
            picture: format!("icons/{icon}"),
            title: say!(cx.texts, format!("rescue-help-{id}-title")),
            text: say!(
                cx.texts,
                format!("rescue-help-{id}"),
                hold = terms.signal_hold,
                reach = terms.spy_reach
            ),
        };
        let rules =
            [("dagger", "attack"), ("spyglass", "spy"), ("bird", "signal"), ("key", "free")];
        let stars = self.vigil.health().is_none().then_some(("star", "stars"));
        rules.into_iter().chain([("eye", "timeline")]).chain(stars).map(topic).collect()
    }
}
