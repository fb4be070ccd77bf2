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
mod view;
mod world;

pub use cards::card_icon;
use choosing::Chooser;
pub use choosing::KEY_PAIRS;
use hints::Hint;
use moment::Moment;
use script::{Beat, Cue, Script};
use view::View;

use super::cast::Cast;
use super::{Staging, Venture, help};
use crate::modes::cave::rules::{Choice, Game, Phase, Round, Seats};
use crate::scenes::{Context, Next, STEP, Scene, Topic};
use crate::ui::{Input, Ui};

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
    venture: Box<dyn Venture>,
    cast: Cast,
    staging: Staging,
    game: Game,
    script: Script,
    chooser: Chooser,
    hint: Option<Hint>,
    omen: Option<String>,
    deaf: f32,
    /// Seconds left before the venture is told that the cycle has ended; none once it has been.
    linger: Option<f32>,
}

impl CaveExpedition {
    pub fn new(venture: impl Venture) -> Self {
        let (setup, staging, game) = (venture.setup(), venture.staging(), venture.game());
        Self {
            venture: Box::new(venture),
            script: Script::new(&game),
            chooser: Chooser::new(&setup),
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
    pub(super) fn resumed(venture: impl Venture) -> Self {
        let scene = Self::new(venture);
        let between = scene.game.rounds().last().is_some_and(Round::ends_cycle);
        Self { linger: between.then_some(0.0), ..scene }
    }

    fn moment(&self) -> Option<Moment<'_>> {
        Moment::new(&self.game, self.script.now()?)
    }

    /// Whether the screen shows a cycle that has gone on without its people.
    fn hurries(&self, cx: &Context) -> bool {
        let deserted =
            |moment: Moment| (moment.table().inside() & self.cast.setup.people()).is_empty();
        let ended = self.script.is_idle() && self.game.table().depth() == 0;
        !cx.is_watching() && !ended && self.moment().is_some_and(deserted)
    }

    fn choices_are_due(&self) -> bool {
        self.game.table().phase() == Phase::ChoicesDue
    }

    fn people_must_choose(&self, cx: &Context) -> bool {
        let people = self.game.table().inside() & self.cast.setup.people();
        self.choices_are_due() && !people.is_empty() && !cx.is_watching()
    }

    /// Returns whether the game moved.
    fn advance(&mut self, leavers: Seats, cx: &mut Context) -> bool {
        self.venture.advance(leavers, cx);
        let before = std::mem::replace(&mut self.game, self.venture.game());
        (self.hint, self.omen) = (None, None);
        self.script.catch_up(&self.game);
        let moved = self.game != before;
        if moved && self.game.rounds().last().is_some_and(Round::ends_cycle) {
            self.linger = Some(LINGER_SECONDS);
        }
        moved
    }

    fn sound(&self, (index, beat): Cue, cx: &mut Context) {
        let sounds = self.game.rounds().get(index).map(|round| beat.sounds(round));
        sounds.into_iter().flatten().for_each(|sound| cx.play(sound));
    }

    /// Jumps to the end of the move, or of a cycle with no person in it, and sounds its last beat.
    fn skip(&mut self, cx: &mut Context) {
        let mut finishing = self.hurries(cx);
        while finishing && self.choices_are_due() && !self.people_must_choose(cx) {
            finishing = self.advance(Seats::NONE, cx);
        }
        let last = self.script.skip().into_iter().rfind(|(_, beat)| *beat >= Beat::Strike);
        last.into_iter().for_each(|cue| self.sound(cue, cx));
        self.deaf = DEAF_SECONDS;
        self.call_for_choices(cx);
        if self.chooser.is_secret() && self.chooser.turn().is_some() {
            cx.guard_input();
        }
    }

    fn call_for_choices(&mut self, cx: &mut Context) {
        if self.choices_are_due() && self.omen.is_none() {
            self.omen = self.venture.omen(cx);
        }
        if self.people_must_choose(cx) && !self.chooser.is_open() {
            self.chooser.open(self.game.table().inside());
            self.hint = Hint::next(self.game.table(), self.omen.is_some(), cx);
        }
    }
}

impl Scene for CaveExpedition {
    type Action = Action;
    const NAME: &'static str = "CaveExpedition";

    fn view(&self, ui: &mut Canvas, cx: &Context) {
        ui.takes_characters = self.chooser.has_pairs();
        let Some(moment) = self.moment() else {
            ui.backdrop(world::backdrop(&self.staging, 1));
            return;
        };
        let (cast, staging, chooser) = (&self.cast, &self.staging, &self.chooser);
        let view = View { cx, cast, staging, chooser, moment, hurries: self.hurries(cx) };
        view.draw(ui);
        if let Some(omen) = &self.omen {
            view.omen(ui, omen);
        }
        if let Some(hint) = self.hint {
            hint.view(ui, cx);
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        self.hear(input, cx)
    }

    fn act(&mut self, Action(seat, choice): Action, cx: &mut Context) -> Next {
        if !self.chooser.cast(seat, choice) {
            return Next::Stay;
        }
        cx.play("lock-in");
        if let Some(leavers) = self.chooser.close() {
            self.advance(leavers, cx);
            self.deaf = DEAF_SECONDS;
        } else if self.chooser.turn().is_some() {
            cx.play("hand-over");
            cx.guard_input();
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.deaf -= STEP;
        self.chooser.tick(STEP);
        let hurries = self.hurries(cx);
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
            return if seconds > 0.0 { Next::Stay } else { self.venture.after_cycle(cx) };
        }
        if self.game.table().is_over() {
            return self.venture.after_cycle(cx);
        }
        self.call_for_choices(cx);
        let opening = self.game.table().depth() == 0;
        let due =
            if cx.is_watching() { opening || cx.take_move() } else { !self.chooser.is_open() };
        if due && !self.advance(Seats::NONE, cx) {
            cx.end_replay();
        }
        Next::Stay
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        self.venture.pause()
    }

    fn music(&self) -> Option<&'static str> {
        Some("cave")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::rules(cx, &self.cast.setup)
    }
}
