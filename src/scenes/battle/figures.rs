//! Puts the Battle's two fighters in the ring.

use super::ring::{Figure, Ring};
use super::show::Show;
use super::{Action, Staging};
use crate::duel::Side;
use crate::ui::theme::rgb;
use crate::ui::{Ui, pt};

pub fn view(ui: &mut Ui<Action>, show: &Show, staging: &Staging) {
    let figure = |side: Side| {
        let corner = &staging.corners[side as usize];
        let is_wary = side == Side::Rival && staging.rival_is_wary();
        let aura = is_wary.then(|| rgb(0xff3020).alpha(0.7));
        let pose = match side {
            Side::Rival if staging.taunt && show.is_idle() => "taunt",
            Side::Rival if is_wary => "windup",
            _ => "idle",
        };
        let class = show.duel.fighter(side).class();
        Figure { who: &corner.who, class, pose, taunts: corner.taunts, aura, phase: 0 }
    };
    let ring = Ring {
        backdrop: staging.backdrop,
        feet: pt(270.0, 522.0),
        scale: 1.0,
        figures: Side::BOTH.map(figure),
        in_front: show.throws.and_then(|throws| throws.winner()).unwrap_or(Side::Player),
        fallen: show.fallen,
        beat: show.beat(),
        traces: show.traces.iter().map(|(beat, age)| (beat, *age)).collect(),
    };
    ring.view(ui, |_| {});
}
