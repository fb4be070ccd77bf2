//! The pictures of the opening and of the endings. Those of the endings leave the left free.

use crate::ui::ease::{cubic_out, hump, span, wave};
use crate::ui::theme::{FLAME, GOLD, GOLD_LEAF, rgb};
use crate::ui::{Drawn, Point, Rect, Style, Ui, pt, rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Berries,
    Ambush,
    Tracks,
    Camp,
    /// Rescued, with the dog asleep at home.
    Home,
    /// Rescued, with the dog holding the knight at bay.
    Rout,
    /// The last designed night is won.
    Feast,
    Dawn {
        dog: bool,
    },
    Beaten {
        dog: bool,
    },
}

impl Picture {
    pub fn backdrop(self) -> &'static str {
        match self {
            Self::Berries | Self::Ambush | Self::Home | Self::Feast => "meadow",
            Self::Tracks => "forest-trail",
            Self::Camp => "camp",
            Self::Rout => "camp-dawn",
            Self::Dawn { .. } => "camp-empty",
            Self::Beaten { .. } => "camp-duel",
        }
    }
}

/// A camp sprite on its shadow. Its frame has 10 px below the feet.
fn figure<'a, A: Copy + PartialEq>(
    ui: &'a mut Ui<A>,
    name: &str,
    foot: Point,
    scale: f32,
) -> Drawn<'a> {
    ui.shadow(foot - pt(0.0, 10.0 * scale), 170.0 * scale);
    ui.sprite(&format!("camp/{name}"), foot, scale)
}

/// Two hops for joy, as the picture opens.
fn hops(seconds: f32) -> Point {
    pt(0.0, -22.0 * hump((2.0 * span(seconds, 0.2, 1.1)).fract()))
}

/// `seconds` have passed since it came into view.
pub fn view<A: Copy + PartialEq>(ui: &mut Ui<A>, picture: Picture, seconds: f32) {
    ui.backdrop(picture.backdrop());
    let away = 1.0 - cubic_out(span(seconds, 0.0, 0.7));
    match picture {
        Picture::Berries => {
            figure(ui, "prisoner-berries", pt(800.0, 630.0), 1.5).shift(hops(seconds));
            let bird = pt(1020.0, 400.0 + 5.0 * wave(ui.clock, 1.1));
            ui.icon("bird", bird, 64.0).mirror_if(true);
            ui.motes(rect(940.0, 380.0, 280.0, 160.0), GOLD, 5);
        }
        Picture::Ambush => {
            ui.wash(crate::ui::SCREEN, rgb(0x3a1450).alpha(0.4));
            ui.group(Point::default(), |ui| {
                figure(ui, "knight-awake", pt(330.0, 640.0), 1.5);
            })
            .shift(pt(-520.0 * away, 0.0));
            ui.group(Point::default(), |ui| {
                figure(ui, "archer-awake", pt(950.0, 630.0), 1.5);
            })
            .shift(pt(520.0 * away, 0.0));
            figure(ui, "prisoner-awake", pt(650.0, 620.0), 1.35)
                .shake(7.0, span(seconds, 0.5, 1.2));
            let cry = Style::title(80.0).fill(GOLD_LEAF);
            ui.text("!", Rect::centred(pt(650.0, 290.0), 60.0, 90.0), cry).scale(1.0 - away);
        }
        Picture::Tracks => {
            ui.group(Point::default(), |ui| {
                figure(ui, "dog-run", pt(690.0, 610.0), 0.85);
                figure(ui, "annalyn-stand", pt(440.0, 670.0), 1.0);
            })
            .shift(pt(-300.0, 40.0) * away);
            ui.motes(rect(820.0, 330.0, 300.0, 200.0), GOLD, 6);
        }
        Picture::Camp => {
            view_cage(ui, "cage-back");
            ui.sprite("camp/prisoner-awake", pt(1140.0, 484.0), 1.0);
            ui.sprite("camp/cage-front", pt(1140.0, 500.0), 1.0);
            figure(ui, "knight-drowsy", pt(676.0, 506.0), 1.0);
            figure(ui, "archer-awake", pt(958.0, 514.0), 1.0);
            ui.flame(pt(832.0, 516.0), 1.15);
            ui.sprite("camp/dog-hide", pt(412.0, 622.0 + 90.0 * away), 1.0);
            ui.sprite("camp/annalyn-hide", pt(176.0, 640.0 + 90.0 * away), 1.0);
            ui.sprite("props/camp-foreground", pt(640.0, 720.0), 1.0);
        }
        Picture::Home => {
            ui.glow(Rect::centred(pt(850.0, 380.0), 640.0, 560.0), GOLD.alpha(0.3));
            figure(ui, "hug", pt(850.0, 570.0), 1.0).shift(hops(seconds));
            figure(ui, "dog-asleep", pt(1130.0, 574.0), 0.75).mirror_if(true);
            ui.icon("zzz", pt(1150.0, 410.0 + 4.0 * wave(ui.clock, 2.4)), 52.0);
        }
        Picture::Feast => {
            ui.rays(pt(850.0, 330.0), 620.0, GOLD.alpha(0.35));
            figure(ui, "annalyn-cheer", pt(740.0, 570.0), 0.95).shift(hops(seconds));
            figure(ui, "prisoner-free", pt(960.0, 566.0), 1.45).shift(hops(seconds - 0.2));
            figure(ui, "dog-happy", pt(1160.0, 576.0), 0.8).mirror_if(true);
        }
        Picture::Rout => {
            view_cage(ui, "cage-open");
            figure(ui, "archer-asleep", pt(940.0, 462.0), 0.8);
            let tremble = pt(2.0 * wave((ui.clock * 10.0).floor() / 10.0, 0.4), 0.0);
            figure(ui, "knight-scared", pt(664.0, 490.0), 1.0).shift(tremble);
            figure(ui, "dog-bark", pt(826.0, 580.0), 0.72).mirror_if(true).shift(hops(seconds));
            figure(ui, "hug", pt(1116.0, 584.0), 0.68);
        }
        Picture::Dawn { dog } => {
            figure(ui, "annalyn-sad", pt(760.0, 570.0), 0.95);
            if dog {
                figure(ui, "dog-hide", pt(1010.0, 570.0), 0.8);
            }
            ui.motes(rect(900.0, 300.0, 260.0, 180.0), FLAME, 4);
        }
        Picture::Beaten { dog } => {
            ui.shadow(pt(1096.0, 540.0), 230.0);
            ui.fighter("knight", "win", pt(1096.0, 540.0), 0.95).mirror_if(true);
            ui.shadow(pt(744.0, 552.0), 280.0);
            ui.fighter("annalyn-bow", "down", pt(744.0, 552.0), 0.9);
            if dog {
                figure(ui, "dog-bark", pt(880.0, 450.0), 0.55);
            }
        }
    }
}

fn view_cage<A: Copy + PartialEq>(ui: &mut Ui<A>, state: &str) {
    figure(ui, state, pt(1140.0, 500.0), 1.0);
}
