//! After the last duel: what the champion had to go on.

use super::parts::{self, topics};
use super::result::RunResult;
use crate::duel::rival::Rival;
use crate::duel::{Side, Throw, Throws, words};
use crate::i18n::{Texts, say};
use crate::modes::arena::rules::DUELS;
use crate::modes::arena::{Arena, Reading, Response, Situation};
use crate::scenes::battle::scenery;
use crate::scenes::{Context, Next, Scene, Session, Topic};
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{CREAM, GOLD, GOLD_LEAF, INK, MUTED, PANEL};
use crate::ui::{Button, Control, Key, Pointing, Rect, Shape, Style, Tone, Ui, pt, rect};

const MOST_SHOWN: usize = 3;

pub struct Readings {
    session: Session<Arena>,
    champion: Option<&'static Rival>,
    turns: Vec<Throws>,
    readings: Vec<Reading>,
}

impl Readings {
    pub fn new(session: Session<Arena>) -> Self {
        let view = session.view(0);
        let turns: Vec<_> = view.run.throws().collect();
        let readings = Reading::all(&turns).into_iter().take(MOST_SHOWN).collect();
        Self { session, champion: view.met.last().copied(), turns, readings }
    }

    fn view_shares(&self, ui: &mut Ui<()>, area: Rect) {
        for (index, throw) in Throw::ALL.into_iter().enumerate() {
            let cell = area.column(index, 3, 8.0);
            let times = self.turns.iter().filter(|turn| turn.of(Side::Player) == throw).count();
            let share = times as f32 / self.turns.len().max(1) as f32;
            ui.well(cell);
            ui.icon(throw.id(), cell.at(0.0, 0.5) + pt(36.0, 0.0), 52.0);
            let label = format!("{} {:.0}%", words::throw(ui.viewing.texts, throw), 100.0 * share);
            ui.text(label, cell.part(70.0, 10.0, cell.w - 80.0, 26.0), Style::title(20.0).left());
            view_bar(ui, share, cell.part(70.0, 44.0, cell.w - 84.0, 14.0));
        }
    }
}

/// "After a loss you switched to paper 7 times in 9."
pub fn sentence(texts: &Texts, reading: &Reading) -> String {
    let thrown = |throw| words::throw(texts, throw).to_lowercase();
    let when = match reading.situation {
        Situation::Always => say!(texts, "arena-when-always"),
        Situation::AfterResult(Some(Side::Player)) => say!(texts, "arena-when-won"),
        Situation::AfterResult(Some(Side::Rival)) => say!(texts, "arena-when-lost"),
        Situation::AfterResult(None) => say!(texts, "arena-when-tied"),
        Situation::AfterOwn(throw) => say!(texts, "arena-when-threw", throw = thrown(throw)),
    };
    let did = match reading.response {
        Response::Threw(throw) => say!(texts, "arena-did-throw", throw = thrown(throw)),
        Response::Stepped(steps) => say!(texts, format!("arena-did-step-{steps}")),
    };
    say!(texts, "arena-reading", when = when, did = did, times = reading.times, of = reading.of)
}

/// A share, with a mark where chance alone would put it.
fn view_bar(ui: &mut Ui<()>, share: f32, area: Rect) {
    let grown = area.w * share * cubic_out(span(ui.age, 0.3, 0.9));
    ui.shapes([Shape::rect(area).fill(PANEL).stroke(INK, 4.0)]);
    ui.shapes([Shape::rect(area).fill(GOLD_LEAF)])
        .clip(Rect { w: grown, ..area.inset(0.0, -40.0) });
    let mark = Rect::centred(area.at(1.0 / 3.0, 0.5), 3.0, area.h + 8.0);
    ui.shapes([Shape::rect(mark).fill(CREAM).stroke(INK, 3.0)]);
}

fn view_reading(ui: &mut Ui<()>, reading: &Reading, area: Rect) {
    let cause = match reading.situation {
        Situation::Always => "eye",
        Situation::AfterResult(Some(Side::Player)) => "star",
        Situation::AfterResult(Some(Side::Rival)) => "skull",
        Situation::AfterResult(None) => "shield",
        Situation::AfterOwn(throw) => throw.id(),
    };
    let effect = match reading.response {
        Response::Threw(throw) => throw.id(),
        Response::Stepped(0) => "lock",
        Response::Stepped(_) => "counter",
    };
    ui.well(area);
    for (icon, x, size) in [(cause, 38.0, 52.0), ("play", 82.0, 22.0), (effect, 126.0, 52.0)] {
        ui.icon(icon, area.at(0.0, 0.5) + pt(x, 0.0), size);
    }
    let style = Style::body(19.0).left().accent(GOLD);
    ui.text(
        sentence(ui.viewing.texts, reading),
        area.part(168.0, 6.0, area.w - 182.0, 58.0),
        style,
    );
    let share = reading.times as f32 / reading.of.max(1) as f32;
    view_bar(ui, share, area.part(168.0, 70.0, area.w - 186.0, 14.0));
}

impl Scene for Readings {
    type Action = ();
    const NAME: &'static str = "Readings";
    const GUARDED: bool = true;

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        let texts = &cx.texts;
        scenery(ui, parts::venue(DUELS));
        let champion = self.champion;
        let gender = champion.map(|champion| champion.gender).unwrap_or_default();
        ui.heading(&say!(texts, "arena-readings", gender = gender.id()));
        if let Some(champion) = champion {
            ui.shadow(pt(1060.0, 590.0), 240.0);
            ui.fighter(champion.id, "taunt", pt(1060.0, 590.0), 0.95).mirror_if(true);
            let id = if self.readings.is_empty() { "arena-read-nothing" } else { "arena-read-you" };
            let words = say!(texts, id, throws = self.turns.len());
            ui.speech(&words, pt(1050.0, 214.0), Pointing::Down, 400.0);
        }
        let rows = if self.readings.is_empty() { MOST_SHOWN } else { self.readings.len() };
        let height = 108.0 * rows as f32 - 8.0;
        let card = Rect::centred(pt(434.0, 347.0), 780.0, height + 154.0);
        let row = |y: f32, h: f32| card.part(16.0, y, card.w - 32.0, h);
        ui.panel(card);
        self.view_shares(ui, row(16.0, 74.0));
        let list = row(104.0, height);
        for (index, reading) in self.readings.iter().enumerate() {
            ui.arrive(2 + 3 * index, |ui| view_reading(ui, reading, list.row(index, rows, 8.0)));
        }
        if self.readings.is_empty() {
            ui.icon("dice", list.at(0.5, 0.36), 140.0);
            let words = say!(texts, "arena-no-readings");
            ui.text(words, list.part(40.0, 210.0, list.w - 80.0, 70.0), Style::body(22.0));
        }
        ui.text(
            say!(texts, "arena-chance-mark"),
            row(height + 114.0, 26.0),
            Style::body(16.0).fill(MUTED),
        );
        let control = Control::new((), rect(490.0, 610.0, 300.0, 62.0)).key(Key::Confirm);
        let button = Button::new(Tone::Gold, say!(texts, "continue")).icon("play");
        ui.for_player(|ui| _ = ui.button(control, button));
        ui.prompts(&[(Key::HELP, say!(texts, "help"))], pt(1254.0, 692.0), 1.0);
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::replace(RunResult::new(self.session.clone()))
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        self.act((), cx)
    }

    fn onward(&self) -> Option<()> {
        Some(())
    }

    fn music(&self) -> Option<&'static str> {
        Some("champion")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        topics(cx, &[("crown", "arena-champion"), ("chart", "arena-readings")])
    }
}
