//! All that a frame of the expedition is drawn from. It has no way to a pending choice.

use super::Canvas;
use super::choosing::Chooser;
use super::moment::Moment;
use super::script::Beat;
use super::source::Staging;
use crate::i18n::say;
use crate::modes::cave::words::cycle_name;
use crate::scenes::cave::cast::Cast;
use crate::scenes::cave::scenery::caption;
use crate::scenes::{Context, Pause};
use crate::ui::ease::{back_out, span};
use crate::ui::theme::{DANGER, GOLD, GOLD_LEAF};
use crate::ui::{Device, Key, PadButton, Rect, Style, pt};

pub const PROMPTS_TOP: f32 = 686.0;

pub struct View<'a> {
    pub cx: &'a Context,
    pub cast: &'a Cast,
    pub staging: &'a Staging,
    pub chooser: &'a Chooser,
    pub moment: Moment<'a>,
    pub omen: Option<&'a super::source::Omen>,
    pub hurries: bool,
}

impl View<'_> {
    pub fn draw(&self, ui: &mut Canvas) {
        self.world(ui);
        self.plates(ui);
        self.choice_cards(ui);
        caption(ui, &self.sentence(), 445.0);
        self.dashboard(ui);
        self.cards(ui);
        self.loot(ui);
        self.cycle_banner(ui);
        ui.for_player(|ui| {
            self.buttons(ui);
            self.prompts(ui);
        });
    }

    pub fn title(&self) -> String {
        self.staging
            .title
            .clone()
            .unwrap_or_else(|| cycle_name(&self.cx.texts, self.moment.table()))
    }

    /// Who left is told again with the next card, for whoever skipped the reveal.
    fn sentence(&self) -> String {
        let (moment, texts) = (&self.moment, &self.cx.texts);
        let narrator = self.cast.narrator(texts);
        let previous = moment.earlier.last();
        let told = match moment.beat {
            Beat::Enter | Beat::Deeper | Beat::Turn => {
                previous.and_then(|round| narrator.choices(round))
            }
            Beat::Collapse if moment.progress < 1.0 => Some(narrator.card(moment.round)),
            Beat::Strike | Beat::Collapse => {
                let left = previous.filter(|round| round.table.inside() != moment.table().inside());
                let mut sentences = Vec::from_iter(left.and_then(|round| narrator.choices(round)));
                sentences.push(narrator.card(moment.round));
                Some(sentences.join(" "))
            }
            Beat::Hush => Some(say!(texts, "cave-hush")),
            Beat::Flip | Beat::Leave => narrator.choices(moment.round),
        };
        told.unwrap_or_else(|| say!(texts, "cave-entering"))
    }

    fn cycle_banner(&self, ui: &mut Canvas) {
        let Some(progress) = self.moment.during(Beat::Enter) else { return };
        let style = Style::title(44.0).fill(GOLD_LEAF).floating();
        ui.ribbon(&self.title(), pt(640.0, 200.0), DANGER, style)
            .scale(back_out(span(progress, 0.0, 0.2)))
            .alpha(1.0 - span(progress, 0.7, 0.85));
    }

    fn prompts(&self, ui: &mut Canvas) {
        let texts = &self.cx.texts;
        ui.game_prompts(pt(1256.0, 703.0));
        if !self.chooser.is_open() {
            let skip = match self.cx.device {
                _ if self.hurries && self.cast.is_in_ruin() => say!(texts, "journey-ruin-hurrying"),
                _ if self.hurries => say!(texts, "cave-hurrying"),
                _ if !self.chooser.has_pairs() => say!(texts, "cave-any-key"),
                Device::Keyboard => say!(texts, "cave-key-skips", key = ui.key_label(Key::Confirm)),
                Device::Pad => say!(texts, "cave-key-skips", key = PadButton::A.label()),
            };
            let area = Rect::centred(pt(640.0, 703.0), 600.0, 24.0);
            ui.text(skip, area, Style::body(15.0).fill(GOLD));
        } else {
            let log = if self.cx.device == Device::Pad { Key::PageUp } else { Key::Tab };
            let prompts = [
                (self.cast.setup.options.log, log, "cave-log"),
                (self.staging.has_host, Pause::HOST, "host"),
            ];
            let offered = prompts.into_iter().filter(|prompt| prompt.0);
            let prompts: Vec<_> = offered.map(|(_, key, id)| (key, say!(texts, id))).collect();
            ui.prompts(&prompts, pt(24.0, 703.0), 0.0);
        }
    }
}
