//! The cage is open: who bars the way, and the head start that her night has earned.

use std::rc::Rc;

use super::parts::{tale, turn_page};
use super::pictures::figures::{GROUND, Party, figure, prop, rival};
use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::cards::Status;
use crate::modes::adventure::rules::{Ending, FORESIGHT_PER_SPY, GUARD_PER_WATCH, LastDuel};
use crate::scenes::battle::scenery;
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{DIM, GEM, GOLD, MUTED, PANEL};
use crate::ui::{Style, Ui, pt, rect};

pub struct LastStand {
    journey: Rc<View>,
    duel: LastDuel,
}

impl LastStand {
    /// Nothing unless the last duel is about to begin.
    pub fn before(journey: &Rc<View>) -> Option<Self> {
        let is_due = journey.night()?.is_rescued() && journey.duel.as_ref()?.turn == 1;
        Some(Self { journey: Rc::clone(journey), duel: journey.last_duel().filter(|_| is_due)? })
    }

    pub fn open(self, cx: &mut Context) -> Next {
        cx.play("alarm");
        Next::push(self)
    }

    fn view_head_start(&self, ui: &mut Ui<()>, cx: &Context) {
        let parts = [
            (Status::Guard, self.duel.guard, GUARD_PER_WATCH),
            (Status::Foresight, self.duel.foresight, FORESIGHT_PER_SPY),
        ];
        for (index, (status, amount, each)) in parts.into_iter().enumerate() {
            let area = rect(270.0, 104.0, 740.0, 72.0).column(index, parts.len(), 20.0);
            let id = format!("journey-stand-{}", status.id());
            ui.arrive(8 + 6 * index, |ui| {
                ui.panel_with(area, if amount > 0 { GEM } else { DIM }, PANEL);
                ui.picture(&format!("statuses/{}", status.id()), area.at(0.11, 0.5), 52.0);
                let style = Style::title(22.0).left().fill(if amount > 0 { GOLD } else { MUTED });
                ui.text(say!(cx.texts, &id, n = amount), area.part(76.0, 9.0, 272.0, 28.0), style);
                let why = say!(cx.texts, format!("{id}-why"), n = amount / each);
                ui.text(why, area.part(76.0, 38.0, 272.0, 24.0), Style::body(17.0).left());
            });
        }
    }
}

impl Scene for LastStand {
    type Action = ();
    const NAME: &'static str = "AdventureLastStand";
    const GUARDED: bool = true;

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        let to_go = 1.0 - cubic_out(span(ui.age, 0.0, 0.6));
        let dog = self.duel.ending == Ending::Dog;
        scenery(ui, "camp-duel");
        prop(ui, "camp/cage-open", pt(110.0, 470.0), 0.85);
        figure(ui, "camp/prisoner-free", pt(if dog { 130.0 } else { 250.0 }, GROUND), 1.1);
        if self.journey.dog_is_ahead() {
            figure(ui, "camp/dog-happy", pt(110.0, GROUND + 10.0), 0.6);
        }
        if self.duel.ending == Ending::Duel {
            prop(ui, "camp/knight-beaten", pt(1160.0, 480.0), 0.8).mirror_if(true);
        }
        Party { dog, ..Party::of(&self.journey, "idle") }.view(ui, pt(480.0, GROUND + 10.0));
        let feet = pt(960.0, GROUND + 10.0);
        ui.group(feet, |ui| rival(ui, self.duel.foe.look(), "idle", feet))
            .shift(pt(420.0 * to_go, 0.0));
        ui.heading(&say!(cx.texts, "journey-stand-title"));
        self.view_head_start(ui, cx);
        tale(ui, &say!(cx.texts, format!("journey-stand-{}", self.duel.ending.id())));
        turn_page(ui, "journey-fight", "swords");
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Finished)
    }

    fn onward(&self) -> Option<()> {
        Some(())
    }

    fn music(&self) -> Option<&'static str> {
        Some("champion")
    }
}
