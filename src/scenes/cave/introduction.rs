//! The story and the rules in brief, as the party gathers at the gate.

use super::cast::{Cast, Pose};
use super::help;
use super::scenery::temple_gate;
use crate::i18n::say;
use crate::modes::cave::Cave;
use crate::modes::cave::setup::Setup;
use crate::scenes::{Context, Next, Scene, Screens, Session, Topic};
use crate::ui::ease::span;
use crate::ui::theme::{GOLD, PARCHMENT};
use crate::ui::{Button, Control, Style, Tone, Ui, pt, rect};

pub struct CaveIntroduction {
    cast: Cast,
    /// To the set-up that it came from.
    back: fn(Setup, &mut Context) -> Next,
}

/// Replaces the present scene with a new game.
pub fn set_out(setup: &Setup, cx: &mut Context) -> Next {
    let session = Session::<Cave>::start(setup.into(), cx);
    session.map_or(Next::Stay, |session| Cave::show(session, cx).instead())
}

impl CaveIntroduction {
    pub fn new(setup: Setup, back: fn(Setup, &mut Context) -> Next) -> Self {
        Self { cast: Cast::new(setup), back }
    }

    /// They walk in from both sides, and leave the gate clear.
    fn view_party(&self, ui: &mut Ui<()>) {
        let on_left = self.cast.seats().div_ceil(2);
        let way_to_go = 1.0 - span(ui.age, 0.0, 1.1);
        for seat in 0..self.cast.seats() {
            let (side, rank) =
                if seat < on_left { (-1.0, on_left - 1 - seat) } else { (1.0, seat - on_left) };
            let feet = pt(640.0 + side * (130.0 + 128.0 * rank as f32 + 320.0 * way_to_go), 452.0);
            let pose = if way_to_go > 0.0 {
                Pose::Walk((ui.age * 7.0) as usize + seat)
            } else {
                Pose::Idle
            };
            ui.shadow(feet, 100.0);
            self.cast.figure(ui, seat, pose, feet, 0.76).mirror_if(side > 0.0);
        }
    }
}

impl Scene for CaveIntroduction {
    type Action = ();
    const NAME: &'static str = "CaveIntroduction";

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        temple_gate(ui);
        self.view_party(ui);
        let scroll = rect(250.0, 14.0, 780.0, 76.0);
        ui.panel_with(scroll, GOLD, PARCHMENT);
        ui.text(say!(cx.texts, "cave-story"), scroll.inset(24.0, 8.0), Style::body(22.0).dark());
        let mut rules = vec![("gems-3", "treasure"), ("leave", "choice"), ("rockslide", "hazard")];
        rules
            .extend(self.cast.setup.rules.has_lost_treasure().then_some(("lost-treasure", "lost")));
        for (index, (card, id)) in rules.iter().enumerate() {
            let area = rect(24.0, 470.0, 1232.0, 124.0).column(index, rules.len(), 14.0);
            ui.arrive(2 * index, |ui| {
                ui.panel(area);
                ui.card(card, area.part(14.0, 24.0, 62.0, 76.0), "").turn(-5.0);
                let words = area.part(88.0, 8.0, area.w - 98.0, area.h - 16.0);
                ui.text(
                    say!(cx.texts, format!("cave-intro-{id}")),
                    words,
                    Style::body(17.0).left(),
                );
            });
        }
        let button = Button::new(Tone::Gold, say!(cx.texts, "cave-enter")).icon("torch");
        ui.button(Control::new((), rect(440.0, 610.0, 400.0, 52.0)), button);
        ui.footer();
        ui.prepare_backdrop("corridor");
    }

    fn act(&mut self, (): (), cx: &mut Context) -> Next {
        set_out(&self.cast.setup, cx)
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        (self.back)(self.cast.setup.clone(), cx)
    }

    fn music(&self) -> Option<&'static str> {
        Some("cave")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        help::rules(cx, &self.cast.setup)
    }
}
