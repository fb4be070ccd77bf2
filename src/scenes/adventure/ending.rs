//! How the journey ended, as a picture and a few words.

use std::rc::Rc;

use super::parts::{tale, turn_page};
use super::pictures::figures::{GROUND, caged, figure, heroine, prop, rival};
use super::pictures::{corridor, roadside};
use crate::modes::adventure::View;
use crate::modes::adventure::cast::rival_of;
use crate::modes::adventure::rules::{Ending, Journey};
use crate::modes::adventure::words;
use crate::scenes::battle::scenery;
use crate::scenes::{Context, Next, Outcome, Scene};
use crate::ui::theme::{GOLD, rgb};
use crate::ui::{Rect, Shape, Ui, pt};

pub struct Epilogue {
    pub journey: Rc<View>,
    pub ending: Ending,
}

pub fn backdrop(journey: &Journey, ending: Ending) -> &'static str {
    match ending {
        Ending::Silent => "meadow",
        Ending::Duel | Ending::Dog => "camp-dawn",
        Ending::Dawn => "camp-empty",
        Ending::Captured => "camp",
        Ending::Fallen => roadside(journey.region()),
        Ending::Buried => corridor(journey.region()),
    }
}

fn view_picture(ui: &mut Ui<()>, journey: &Journey, ending: Ending) {
    let at = |x: f32| pt(x, GROUND + 14.0);
    if ending == Ending::Fallen {
        ui.backdrop(backdrop(journey, ending)).tint(rgb(0x9080b8));
    } else {
        scenery(ui, backdrop(journey, ending));
    }
    let has_dog = journey.pack().dog || journey.dog_is_ahead() && journey.night().is_some();
    let dog = |ui: &mut Ui<()>, pose: &str, x: f32| {
        if has_dog {
            figure(ui, &format!("camp/dog-{pose}"), at(x), 0.85).mirror_if(x > 700.0);
        }
    };
    if ending.is_won() {
        ui.glow(Rect::centred(pt(620.0, 380.0), 760.0, 560.0), GOLD.alpha(0.4));
        ui.confetti();
    }
    match ending {
        Ending::Silent => {
            figure(ui, "camp/hug", at(620.0), 1.0);
            dog(ui, "happy", 920.0);
        }
        Ending::Duel => {
            prop(ui, "camp/cage-open", pt(1110.0, 486.0), 1.0);
            figure(ui, "camp/knight-beaten", at(930.0), 1.25).mirror_if(true);
            figure(ui, "camp/hug", at(600.0), 1.0);
            dog(ui, "happy", 290.0);
        }
        Ending::Dog => {
            // A bough of the backdrop's tree.
            let bough = [
                pt(1250.0, 322.0),
                pt(1130.0, 306.0),
                pt(1010.0, 312.0),
                pt(965.0, 296.0),
                pt(1000.0, 326.0),
                pt(1130.0, 332.0),
                pt(1250.0, 372.0),
            ];
            ui.shapes([Shape::polygon(bough).fill(rgb(0x1c1a3c))]);
            ui.sprite("camp/knight-scared", pt(1110.0, 322.0), 0.85);
            figure(ui, "camp/dog-bark", pt(960.0, 540.0), 0.85);
            figure(ui, "camp/hug", at(520.0), 1.0);
        }
        Ending::Dawn => {
            figure(ui, "camp/annalyn-sad", at(660.0), 0.95);
            dog(ui, "asleep", 400.0);
        }
        Ending::Captured => {
            figure(ui, "camp/knight-awake", pt(620.0, 500.0), 1.05);
            caged(ui, "camp/prisoner-awake", pt(1140.0, 494.0));
            ui.flame(pt(832.0, 508.0), 1.1);
            figure(ui, "wayside/annalyn-bound", at(980.0), 0.85);
            dog(ui, "hide", 300.0);
        }
        Ending::Fallen => {
            let plain = journey.fights().last().map(|fight| rival_of(fight.foe).id);
            if let Some(victor) = plain.or(journey.meetings().last().map(|it| it.foe.look())) {
                rival(ui, victor, "win", at(960.0));
            }
            dog(ui, "bark", 690.0);
            ui.shadow(at(420.0), 340.0);
            ui.fighter(heroine(journey.pack().annalyn.class()), "down", at(420.0), 0.86);
        }
        Ending::Buried => {
            let rocks = [
                (1, 830.0, 430.0),
                (1, 970.0, 436.0),
                (2, 900.0, 330.0),
                (2, 900.0, 450.0),
                (3, 730.0, 450.0),
                (3, 1070.0, 456.0),
            ];
            for (rock, x, y) in rocks {
                ui.sprite(&format!("props/rock-{rock}"), pt(x, y), 1.2);
            }
            figure(ui, "explorers/annalyn/dazed", pt(560.0, 470.0), 1.3);
            if journey.pack().dog {
                figure(ui, "camp/dog-bark", pt(290.0, 470.0), 0.8);
            }
        }
    }
}

impl Scene for Epilogue {
    type Action = ();
    const NAME: &'static str = "AdventureEnding";
    const GUARDED: bool = true;

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        view_picture(ui, &self.journey, self.ending);
        let (title, text) = words::ending_of(&cx.texts, &self.journey, self.ending);
        ui.heading(&title);
        tale(ui, &text);
        turn_page(ui, "continue", "arrow");
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Pop(Outcome::Finished)
    }

    fn onward(&self) -> Option<()> {
        Some(())
    }

    fn music(&self) -> Option<&'static str> {
        Some(if self.ending.is_won() { "title" } else { "night" })
    }
}
