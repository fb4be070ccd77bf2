//! Feats: a word on the road as each is done, and one page afterwards for what they unlock.

use super::parts::{card, tale, turn_page};
use super::pictures::{charm_picture, feat_icon};
use super::table::{card_area, draw_card};
use crate::i18n::say;
use crate::modes::adventure::rules::Feat;
use crate::modes::adventure::{View, words};
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::ease::span;
use crate::ui::theme::{CREAM, GOLD, GOLD_LEAF, MUTED, PANEL, rgb};
use crate::ui::{Control, Point, Rect, Shape, Style, Ui, pt, rect};

const SECONDS_A_FEAT: f32 = 2.5;

/// Those of this journey that she set out without, and that this `occasion` has not yet told.
fn untold(journey: &View, occasion: &str, cx: &mut Context) -> Vec<Feat> {
    let known = journey.set_up.feats.as_deref().unwrap_or_default();
    let new = journey.feats().iter().copied().filter(|feat| !known.contains(feat));
    new.filter(|feat| cx.first_time(&format!("journey-{occasion}-{}", feat.id()))).collect()
}

pub fn just_done(journey: &View, cx: &mut Context) -> Vec<Feat> {
    let feats = untold(journey, "feat-done", cx);
    if !feats.is_empty() {
        cx.play("star");
    }
    feats
}

/// Each in turn, at the foot of the screen, where it hides nothing.
pub fn view_news<A: Copy + PartialEq>(ui: &mut Ui<A>, feats: &[Feat]) {
    let turn = (ui.age / SECONDS_A_FEAT) as usize % feats.len().max(1);
    let Some(&feat) = feats.get(turn) else { return };
    let (texts, area) = (ui.viewing.texts, rect(500.0, 674.0, 440.0, 38.0));
    let text = say!(texts, "journey-feat", feat = words::feat(texts, feat).0);
    ui.panel(area);
    medal(ui, feat, area.at(0.0, 0.5), 50.0);
    ui.text(text, area.part(32.0, 5.0, area.w - 44.0, 28.0), Style::title(19.0).fill(GOLD_LEAF));
    ui.sparks(area.centre(), 240.0, CREAM, span(ui.age, 0.2, 1.2));
}

pub fn medal<A: Copy + PartialEq>(ui: &mut Ui<A>, feat: Feat, centre: Point, size: f32) {
    let rim = Shape::star(centre, size * 0.5, size * 0.43, 12).fill(GOLD_LEAF).inked();
    ui.shapes([rim, Shape::ellipse(Rect::centred(centre, size * 0.76, size * 0.76)).fill(PANEL)]);
    ui.icon(feat_icon(feat), centre, (size * 0.64).round());
}

pub struct Feats {
    feats: Vec<Feat>,
    /// The one whose unlocks show while none has the focus.
    chosen: Feat,
}

impl Feats {
    /// Nothing if the journey has done none that is new.
    pub fn of(journey: &View, cx: &mut Context) -> Option<Self> {
        let feats = untold(journey, "feat", cx);
        let chosen = *feats.first()?;
        cx.play("unlock");
        Some(Self { feats, chosen })
    }

    /// Gives the feat to show.
    fn view_medals(&self, ui: &mut Ui<Option<Feat>>) -> Feat {
        let row = rect(20.0, 92.0, 1240.0, 132.0).tiles(148.0, 132.0, 6.0).centred();
        let (cells, mut shown): (Vec<_>, _) = (row.cells(self.feats.len()).collect(), self.chosen);
        for (&feat, &cell) in self.feats.iter().zip(&cells) {
            if ui.control(Control::new(Some(feat), cell)).focused {
                ui.focus_ring(cell);
                shown = feat;
            }
        }
        for (index, (&feat, cell)) in self.feats.iter().zip(cells).enumerate() {
            let (centre, name) = (cell.at(0.5, 0.33), words::feat(ui.viewing.texts, feat).0);
            let style = Style::title(17.0).fill(if feat == shown { GOLD } else { MUTED });
            ui.arrive(2 * index, |ui| {
                ui.panel(cell);
                if feat == shown {
                    ui.rays(centre, 240.0, GOLD.alpha(0.6));
                }
                medal(ui, feat, centre, 72.0);
                ui.text(name, cell.part(6.0, 82.0, cell.w - 12.0, 44.0), style);
            });
        }
        shown
    }
}

impl Scene for Feats {
    /// A feat to look at, or none to go on.
    type Action = Option<Feat>;
    const NAME: &'static str = "AdventureFeat";
    const GUARDED: bool = true;

    fn view(&self, ui: &mut Ui<Option<Feat>>, cx: &Context) {
        ui.backdrop("hall").tint(rgb(0x8878a8));
        let (texts, shown) = (&cx.texts, self.view_medals(ui));
        let (cards, charms) = (shown.cards(), shown.charms());
        let count = cards.len() + charms.len();
        ui.heading(&say!(texts, "journey-feats", feats = self.feats.len()));
        let how = words::feat(texts, shown).1;
        ui.text(how, rect(140.0, 238.0, 1000.0, 34.0), Style::body(23.0).inked());
        let Rect { w, h, .. } = card_area(pt(0.0, 0.0), 192.0);
        let shelf = rect(20.0, 286.0, 1240.0, h).tiles(w, h, 16.0).centred();
        ui.list("unlocked", shelf, count, |ui, index, area| {
            let due = 0.3 + 0.15 * index as f32;
            ui.arrive(6 + 3 * index, |ui| match cards.get(index) {
                Some(&kind) => _ = draw_card(ui, kind.into(), area),
                None => {
                    let charm = charms[index - cards.len()];
                    let said = words::charm(texts, charm);
                    card(ui, area, &charm_picture(charm), &said, Default::default());
                }
            });
            ui.sparks(area.centre(), 170.0, CREAM, span(ui.age, due, due + 0.7));
        });
        tale(ui, &say!(texts, "journey-feat-unlocks", count = count, feats = self.feats.len()));
        turn_page(ui, "continue", "arrow");
    }

    fn act(&mut self, feat: Option<Feat>, _cx: &mut Context) -> Next {
        let Some(feat) = feat else { return Next::Pop(Outcome::Finished) };
        self.chosen = feat;
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }
}
