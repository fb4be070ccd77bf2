//! Three pictures that tell why Annalyn takes to the road.

use crate::i18n::say;
use crate::modes::adventure::rules::NEWEST_RULESET;
use crate::scenes::adventure::help;
use crate::scenes::adventure::parts::tale;
use crate::scenes::adventure::pictures::figures::{GROUND, caged, figure};
use crate::scenes::{Context, Next, Scene, Topic};
use crate::ui::ease::{cubic_out, span};
use crate::ui::theme::{DIM, GOLD};
use crate::ui::{Button, Control, Key, Rect, Shape, Tone, Ui, pt, rect};

const PAGES: usize = 3;

pub struct Opening {
    page: usize,
    then: fn(&mut Context) -> Next,
}

impl Opening {
    pub fn before(then: fn(&mut Context) -> Next) -> Self {
        Self { page: 0, then }
    }
}

fn view_picture(ui: &mut Ui<()>, page: usize) {
    let entrance = 1.0 - cubic_out(span(ui.age, 0.0, 0.9));
    let at = |x: f32| pt(x, GROUND);
    match page {
        0 => {
            ui.backdrop("meadow");
            figure(ui, "camp/dog-happy", at(250.0), 0.8);
            figure(ui, "camp/annalyn-cheer", at(480.0), 0.9);
            figure(ui, "camp/prisoner-berries", at(860.0), 1.35).mirror_if(true);
            ui.prepare_backdrop("forest-trail");
        }
        1 => {
            ui.backdrop("forest-trail");
            ui.group(at(640.0), |ui| {
                figure(ui, "camp/knight-awake", at(1010.0), 1.25);
                ui.shadow(at(700.0), 240.0);
                caged(ui, "camp/prisoner-awake", at(700.0) + pt(0.0, 8.0));
                figure(ui, "camp/archer-awake", at(430.0), 1.25);
            })
            .shift(pt(-70.0 * entrance, 0.0));
            ui.prepare_backdrop("gorge");
        }
        _ => {
            ui.backdrop("gorge");
            ui.group(at(640.0), |ui| {
                figure(ui, "camp/annalyn-spy", pt(220.0, 512.0), 0.9);
                figure(ui, "camp/dog-run", pt(640.0, 524.0), 0.75).turn(5.0);
            })
            .shift(pt(-40.0 * entrance, 0.0));
        }
    }
}

impl Scene for Opening {
    type Action = ();
    const NAME: &'static str = "AdventureOpening";

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        view_picture(ui, self.page);
        ui.heading(&say!(cx.texts, format!("journey-opening-{}-title", self.page + 1)));
        tale(ui, &say!(cx.texts, format!("journey-opening-{}", self.page + 1)));
        for page in 0..PAGES {
            let pip = Rect::centred(pt(610.0 + 30.0 * page as f32, 694.0), 16.0, 16.0);
            let colour = if page <= self.page { GOLD } else { DIM };
            ui.shapes([Shape::octagon(pip, 5.0).fill(colour).inked()]);
        }
        let next = Button::new(Tone::Gold, say!(cx.texts, "continue")).icon("arrow");
        ui.button(Control::new((), rect(984.0, 574.0, 240.0, 68.0)).silent(), next);
        ui.prompts(&[(Key::Back, say!(cx.texts, "skip"))], pt(26.0, 692.0), 0.0);
        ui.prompts(&[(Key::HELP, say!(cx.texts, "help"))], pt(1254.0, 692.0), 1.0);
    }

    fn act(&mut self, (): (), cx: &mut Context) -> Next {
        cx.play("page");
        match self.page + 1 {
            PAGES => self.back(cx),
            page => Next::replace(Self { page, ..*self }),
        }
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        (self.then)(cx)
    }

    fn music(&self) -> Option<&'static str> {
        Some("trail")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::journey(NEWEST_RULESET, cx)
    }
}
