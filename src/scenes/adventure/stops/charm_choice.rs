//! The choice of one charm: at home, and as a prize.

use crate::i18n::say;
use crate::modes::adventure::rules::{Command, Item};
use crate::modes::adventure::{View, words};
use crate::scenes::Context;
use crate::scenes::adventure::parts::{card_control, keywords, story};
use crate::scenes::adventure::pictures::figures::{GROUND, Party};
use crate::scenes::adventure::pictures::{charm_picture, is_guarded, setting};
use crate::scenes::adventure::screen::{Action, Screen, offer};
use crate::scenes::adventure::table::explain;
use crate::scenes::battle::scenery;
use crate::ui::{Rect, Ui, pt, rect};

pub struct CharmChoice;

impl Screen for CharmChoice {
    const NAME: &'static str = "AdventureLoot";
    const IS_SUDDEN: bool = true;

    fn view(&self, ui: &mut Ui<Action>, journey: &View, cx: &Context) {
        let texts = &cx.texts;
        let (id, pose) = match journey.place() {
            None => ("journey-loot-home", "idle"),
            Some(_) if journey.has_cards() && journey.step() == 0 => ("journey-loot-first", "idle"),
            Some(place) if is_guarded(place) => ("journey-loot-guardian", "win"),
            Some(_) => ("journey-loot-prize", "win"),
        };
        scenery(ui, setting(journey.region(), journey.place()));
        Party::of(journey, pose).view(ui, pt(290.0, GROUND + 50.0));
        story(ui, &(say!(texts, format!("{id}-title")), say!(texts, id)));
        let (middle, mut tips) = ((journey.offer().len() as f32 - 1.0) / 2.0, Vec::new());
        for (index, &charm) in journey.offer().iter().enumerate() {
            let area =
                Rect::centred(pt(858.0 + 268.0 * (index as f32 - middle), 400.0), 248.0, 310.0);
            let control = offer(Command::Take(charm), area, journey, cx).numbered(index);
            let face = (charm_picture(charm), words::charm(texts, charm));
            ui.arrive(2 + 2 * index, |ui| {
                if card_control(ui, control, (&face.0, &face.1), |_| {}).focused {
                    tips = keywords(texts, Item::Charm(charm));
                }
            });
        }
        explain(ui, &tips, rect(130.0, 570.0, 0.0, 0.0));
    }
}
