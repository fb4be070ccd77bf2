//! After a journey: each new feat, with the cards and charms that it has unlocked.

use super::parts::{card, tale, turn_page};
use super::pictures::charm_picture;
use super::table::{card_area, draw_card};
use crate::i18n::say;
use crate::modes::adventure::rules::Feat;
use crate::modes::adventure::{Progress, words};
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::ease::{back_out, span};
use crate::ui::theme::{CREAM, GOLD, rgb};
use crate::ui::{Rect, Style, Ui, pt, rect};

pub struct Feats(Feat);

impl Feats {
    /// The next that has not been celebrated, even if the journey that did it was abandoned.
    pub fn untold(cx: &mut Context) -> Option<Self> {
        let progress: Progress = cx.store.document();
        let mut done = Feat::ALL.into_iter().filter(|&feat| progress.has_feat(feat));
        let feat = done.find(|feat| cx.first_time(&format!("journey-feat-{}", feat.id())))?;
        cx.play("unlock");
        Some(Self(feat))
    }
}

impl Scene for Feats {
    type Action = ();
    const NAME: &'static str = "AdventureFeat";
    const GUARDED: bool = true;

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        let (texts, cards, charms) = (&cx.texts, self.0.cards(), self.0.charms());
        let ((name, how), count) = (words::feat(texts, self.0), cards.len() + charms.len());
        ui.backdrop("hall").tint(rgb(0x8878a8));
        ui.rays(pt(640.0, 160.0), 420.0, GOLD.alpha(0.5));
        let growth = back_out(span(ui.age, 0.0, 0.4));
        ui.icon("trophy", pt(640.0, 156.0), 112.0).scale(growth.max(0.1));
        ui.heading(&say!(texts, "journey-feat", feat = name));
        ui.text(how, rect(140.0, 216.0, 1000.0, 34.0), Style::body(23.0).inked());
        let Rect { w, h, .. } = card_area(pt(0.0, 0.0), 192.0);
        let shelf = rect(20.0, 276.0, 1240.0, h).tiles(w, h, 16.0).centred();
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
        tale(ui, &say!(texts, "journey-feat-unlocks", count = count));
        turn_page(ui, "continue", "arrow");
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Finished)
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }
}
