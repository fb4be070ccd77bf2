//! What the screens of Versus share.

use crate::duel::rival::Rival;
use crate::duel::{Class, Duel, Side};
use crate::scenes::{Context, Topic};
use crate::ui::{Rect, Ui, rect};

const ARENAS: [&str; 4] = ["arena-dusk", "arena-day", "arena-jungle", "arena-summit"];

/// Each duel of a match moves on to another arena.
pub fn arena(number: u32) -> &'static str {
    ARENAS[(number as usize - 1) % ARENAS.len()]
}

/// Who stands for a side. In a mirror match the right side borrows a rival's look.
pub fn look(duel: &Duel, side: Side) -> &'static str {
    match duel.fighter(side).class() {
        class if side == Side::Rival && class == duel.fighter(Side::Player).class() => {
            Rival::of(class, 2).id
        }
        class => class.id(),
    }
}

/// A place on the left half of the screen, or its mirror image for the right side.
pub fn on_side(side: Side, area: Rect) -> Rect {
    if side == Side::Rival { area.mirrored() } else { area }
}

pub fn view_fighter<A: Copy + PartialEq>(ui: &mut Ui<A>, side: Side, who: &str, pose: &str) {
    let feet = on_side(side, rect(240.0, 500.0, 0.0, 0.0)).centre();
    ui.shadow(feet, 230.0);
    ui.fighter(who, pose, feet, 0.95).mirror_if(side == Side::Rival);
}

/// All three classes, while a side has yet to show which it is.
pub fn view_line_up<A: Copy + PartialEq>(ui: &mut Ui<A>, side: Side) {
    let places = [
        (Class::Archer, 104.0, 478.0),
        (Class::Mage, 356.0, 478.0),
        (Class::Warrior, 226.0, 506.0),
    ];
    for (class, x, y) in places {
        let feet = on_side(side, rect(x, y, 0.0, 0.0)).centre();
        ui.shadow(feet, 150.0);
        ui.fighter(class.id(), "idle", feet, 0.62).mirror_if(side == Side::Rival);
    }
}

pub fn help(cx: &Context, first: &[(&str, &str)]) -> Vec<Topic> {
    let own = [("people", "versus"), ("keyboard", "versus-keys"), ("pad", "versus-pads")];
    let topic =
        |(icon, id): &(&str, &str)| Topic::new(cx, format!("icons/{icon}"), &format!("help-{id}"));
    first.iter().chain(&own).map(topic).collect()
}
