//! The cave itself: cards, secret choices, the reveal.

mod buttons;
mod cards;
mod choosing;
mod dashboard;
mod explorers;
mod hazards;
mod hints;
mod loot;
mod moment;
mod plates;
mod presses;
mod script;
mod source;
mod view;
mod world;

use choosing::Chooser;
use hints::Hint;
use moment::Moment;
use script::{Beat, Cue, Script};
pub use source::{Omen, Source, Staging};
use view::View;

use super::cast::Cast;
use super::help;
use crate::i18n::say;
use crate::modes::cave::rules::{Choice, History, Phase, Round, Seats};
use crate::scenes::{Context, Next, Outcome, STEP, Scene, Topic};
use crate::ui::{Input, Point, Ui, pt};

/// In the doorway: lost treasures stand on it, and hazards come from behind it.
const PEDESTAL: Point = pt(900.0, 346.0);
/// How much faster the computer explorers play when no person is inside.
const HURRY: f32 = 3.0;
/// Presses are ignored this long after the last choice or a skip: they were meant for that.
const DEAF_SECONDS: f32 = 0.25;
/// How long the end of a cycle stays on screen.
const LINGER_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, PartialEq)]
pub struct Action(usize, Choice);

type Canvas<'a> = Ui<'a, Action>;

pub struct CaveExpedition {
    source: Box<dyn Source>,
    cast: Cast,
    staging: Staging,
    game: History,
    script: Script,
    chooser: Chooser,
    hint: Option<Hint>,
    omen: Option<Omen>,
    deaf: f32,
    /// Seconds left before the source is told that the cycle has ended; none once it has been.
    linger: Option<f32>,
}

impl CaveExpedition {
    pub fn new(source: impl Source) -> Self {
        let (setup, staging, game) = (source.setup(), source.staging(), source.game());
        Self {
            source: Box::new(source),
            script: Script::new(&game),
            chooser: Chooser::default(),
            cast: Cast { setup, annalyn: staging.annalyn },
            staging,
            game,
            hint: None,
            omen: None,
            deaf: 0.0,
            linger: None,
        }
    }

    /// A game that was left between two cycles opens on the results of the first.
    pub(super) fn resumed(source: impl Source) -> Self {
        let scene = Self::new(source);
        let between = scene.game.rounds().last().is_some_and(Round::ends_cycle);
        Self { linger: between.then_some(0.0), ..scene }
    }

    fn moment(&self) -> Option<Moment<'_>> {
        Moment::new(&self.game, self.script.now()?)
    }

    /// Whether the screen shows a cycle that has gone on without its people.
    fn hurries(&self) -> bool {
        let deserted =
            |moment: Moment| (moment.table().inside() & self.cast.setup.people()).is_empty();
        let ended = self.script.is_idle() && self.game.table().depth() == 0;
        !ended && self.moment().is_some_and(deserted)
    }

    fn choices_are_due(&self) -> bool {
        self.game.table().phase() == Phase::ChoicesDue
    }

    /// Plays the next move if it is due, and with a departure the card that follows it.
    fn advance(&mut self, cx: &mut Context) -> bool {
        if !self.source.next(cx) {
            return false;
        }
        self.game = self.source.game();
        (self.hint, self.omen) = (None, None);
        self.chooser.follow(Seats::NONE, Seats::NONE);
        self.script.catch_up(&self.game);
        if self.game.rounds().last().is_some_and(Round::ends_cycle) {
            self.linger = Some(LINGER_SECONDS);
        } else if !self.choices_are_due() {
            self.advance(cx);
        }
        true
    }

    fn sound(&self, (index, beat): Cue, cx: &mut Context) {
        let sounds = self.game.rounds().get(index).map(|round| beat.sounds(round));
        sounds.into_iter().flatten().for_each(|sound| cx.play(sound));
    }

    /// Jumps to the end of the move, or of a cycle with no person in it, and sounds its last beat.
    fn skip(&mut self, cx: &mut Context) {
        while self.hurries() && self.choices_are_due() && self.advance(cx) {}
        let last = self.script.skip().into_iter().rfind(|(_, beat)| *beat >= Beat::Strike);
        last.into_iter().for_each(|cue| self.sound(cue, cx));
        self.deaf = DEAF_SECONDS;
        self.call_for_choices(cx);
        if self.chooser.is_secret() && self.chooser.turn().is_some() {
            cx.guard_input();
        }
    }

    /// Whoever lets the host's timer run out leaves the cave.
    fn keep_time(&mut self, cx: &mut Context) {
        let (silent, left) = (self.chooser.silent(), self.chooser.seconds_left());
        if std::mem::replace(&mut cx.phones.seconds_left, left) != left
            && matches!(left, Some(1..=3))
        {
            cx.play("type");
        }
        if !silent.is_empty() {
            silent.iter().for_each(|seat| _ = self.source.choose(seat, Choice::Leave, cx));
            let names = self.cast.narrator(&cx.texts).names(silent);
            cx.tell(say!(cx.texts, "cave-time-is-up", names = names));
            cx.guard_input();
        }
    }

    fn call_for_choices(&mut self, cx: &mut Context) {
        if self.choices_are_due() && self.omen.is_none() {
            self.omen = self.source.omen(cx);
        }
        self.chooser.seat(&self.cast.setup, self.source.on_phones(cx));
        let was_open = self.chooser.is_open();
        self.chooser.follow(self.source.asked(), self.source.waiting());
        if self.chooser.is_open() && !was_open {
            self.hint = Hint::next(self.game.table(), self.omen.is_some(), cx);
        }
    }
}

impl Scene for CaveExpedition {
    type Action = Action;
    const NAME: &'static str = "CaveExpedition";

    fn view(&self, ui: &mut Canvas, cx: &Context) {
        ui.claimed.extend(self.chooser.keys(&cx.keymap));
        let Some(moment) = self.moment() else {
            ui.backdrop(world::backdrop(&self.staging, 1));
            return;
        };
        let (cast, staging, chooser) = (&self.cast, &self.staging, &self.chooser);
        let view = View {
            cx,
            cast,
            staging,
            chooser,
            moment,
            omen: self.omen.as_ref(),
            hurries: self.hurries(),
        };
        view.draw(ui);
        if let Some(omen) = &self.omen {
            view.omen(ui, &omen.words);
        }
        let has_banner = self.chooser.handed_over().is_some();
        if let Some(hint) = self.hint.filter(|hint| !(has_banner && hint.is_in_doorway())) {
            hint.view(ui, cx);
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        self.hear(input, cx)
    }

    fn act(&mut self, Action(seat, choice): Action, cx: &mut Context) -> Next {
        if !self.chooser.is_asked(seat) || !self.source.choose(seat, choice, cx) {
            return Next::Stay;
        }
        cx.play("lock-in");
        self.chooser.nod(seat);
        self.chooser.follow(self.source.asked(), self.source.waiting());
        if self.advance(cx) {
            self.deaf = DEAF_SECONDS;
        } else if self.chooser.turn().is_some() {
            cx.play("hand-over");
            cx.guard_input();
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.deaf -= STEP;
        self.chooser.seat(&self.cast.setup, self.source.on_phones(cx));
        self.chooser.tick(STEP);
        let hurries = self.hurries();
        for cue in self.script.advance(cx.step() * if hurries { HURRY } else { 1.0 }) {
            if !hurries || matches!(cue.1, Beat::Strike | Beat::Collapse | Beat::Leave) {
                self.sound(cue, cx);
            }
        }
        if !self.script.is_idle() {
            return Next::Stay;
        }
        if let Some(seconds) = self.linger.take() {
            self.linger = (seconds > 0.0).then(|| seconds - cx.step());
            return if seconds > 0.0 { Next::Stay } else { self.source.after_cycle(cx) };
        }
        if self.game.table().is_over() {
            return self.source.after_cycle(cx);
        }
        self.call_for_choices(cx);
        self.keep_time(cx);
        self.advance(cx);
        Next::Stay
    }

    /// The host may have changed the table.
    fn resume(&mut self, _outcome: Outcome, _cx: &mut Context) -> Next {
        (self.cast.setup, self.game) = (self.source.setup(), self.source.game());
        Next::Stay
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        self.source.pause()
    }

    fn music(&self) -> Option<&'static str> {
        Some("cave")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        if self.cast.is_in_ruin() { help::ruin(cx) } else { help::rules(cx, &self.cast.setup) }
    }
}
