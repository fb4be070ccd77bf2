//! The choice of one charm: at home, and as a prize.

use crate::i18n::say;
use crate::modes::adventure::View;
use crate::modes::adventure::rules::{Command, Place};
use crate::modes::adventure::words;
use crate::scenes::Context;
use crate::scenes::adventure::parts::{card_control, story};
use crate::scenes::adventure::pictures::figures::{GROUND, Party};
use crate::scenes::adventure::pictures::{charm_picture, gateway, roadside};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::battle::scenery;
use crate::ui::{Rect, Ui, pt};

pub struct CharmChoice;

impl Screen for CharmChoice {
    const NAME: &'static str = "AdventureLoot";

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let texts = &cx.texts;
        let (id, pose) = match journey.place() {
            None => ("journey-loot-home", "idle"),
            Some(Place::Guardian(_)) => ("journey-loot-guardian", "win"),
            Some(_) => ("journey-loot-prize", "win"),
        };
        let at_gate = matches!(journey.place(), Some(Place::Guardian(_)));
        scenery(ui, if at_gate { gateway(journey.region()) } else { roadside(journey.region()) });
        Party::of(journey, pose).view(ui, pt(290.0, GROUND + 50.0));
        story(ui, &(say!(texts, format!("{id}-title")), say!(texts, id)));
        let middle = (journey.offer().len() as f32 - 1.0) / 2.0;
        for (index, &charm) in journey.offer().iter().enumerate() {
            let area =
                Rect::centred(pt(858.0 + 268.0 * (index as f32 - middle), 430.0), 248.0, 310.0);
            let control = offer(Command::Take(charm), area, journey, cx).numbered(index);
            let face = (charm_picture(charm), words::charm(texts, charm));
            ui.arrive(2 + 2 * index, |ui| card_control(ui, control, (&face.0, &face.1), |_| {}));
        }
    }
}
