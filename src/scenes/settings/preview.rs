//! A small stage beside the settings, where a blow shows the speed, motion and volume chosen.

use crate::scenes::Context;
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{GOLD, GOLD_LEAF, INK};
use crate::ui::{Rect, SCREEN, Shape, Style, Ui, pt};

const HIT: f32 = 0.35;
const END: f32 = 1.0;
const SCALE: f32 = 0.62;

#[derive(Default)]
pub struct Preview {
    /// Seconds into the blow, while there is one.
    blow: Option<f32>,
}

impl Preview {
    pub fn strike(&mut self) {
        self.blow = Some(0.0);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let Some(before) = self.blow else { return };
        let now = before + cx.step();
        if before < HIT && now >= HIT {
            cx.play("hit-sword");
        }
        self.blow = (now < END).then_some(now);
    }

    pub fn view<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, area: Rect, title: &str, about: &str) {
        ui.panel(area);
        let stage = area.part(18.0, 18.0, area.w - 36.0, 320.0);
        ui.shapes([Shape::rect(stage).fill(INK).inked()]);
        let after_hit = self.blow.filter(|time| *time >= HIT).map(|time| span(time, HIT, END));
        ui.group(stage.centre(), |ui| {
            ui.backdrop("arena-day").scale(0.5).shift(stage.centre() - SCREEN.centre());
            self.view_fighters(ui, stage, after_hit);
        })
        .shake(7.0, after_hit.map_or(1.0, |progress| progress * 2.0))
        .clip(stage);
        let words = area.part(24.0, 352.0, area.w - 48.0, 36.0);
        ui.text(title, words, Style::title(26.0).fill(GOLD_LEAF));
        let below = words.part(0.0, 46.0, words.w, 134.0);
        ui.text(about, below, Style::body(19.0).top().accent(GOLD));
    }

    fn view_fighters<A: Copy + PartialEq>(&self, ui: &mut Ui<A>, stage: Rect, hit: Option<f32>) {
        let (left, right) = (stage.at(0.25, 0.93), stage.at(0.76, 0.93));
        let (attacker, victim) = match (self.blow, hit) {
            (None, _) => ("idle", "idle"),
            (Some(_), None) => ("windup", "idle"),
            (_, Some(_)) => ("strike", "hurt"),
        };
        let lunge = pt(hit.map_or(0.0, |progress| 60.0 * (1.0 - progress.powi(4))), 0.0);
        ui.shadow(right, 130.0);
        ui.shadow(left + lunge, 130.0);
        ui.fighter("mage", victim, right, SCALE)
            .mirror_if(true)
            .flash(hit.map_or(0.0, |progress| 1.0 - cubic_out(span(progress, 0.0, 0.4))));
        ui.fighter("warrior", attacker, left, SCALE).shift(lunge);
        ui.sparks(right - pt(30.0, 110.0), 90.0, GOLD, hit.unwrap_or(1.0));
    }
}
