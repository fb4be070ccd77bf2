//! A secret click counts only once a lock has been clicked after it.
//!
//! Not every desktop lets a game move the pointer, and one left on a choice would tell the next
//! player. The lock is in the same place for every choice, and too small to show the way there.

use crate::i18n::say;
use crate::ui::clearing::Crowding;
use crate::ui::control::Target;
use crate::ui::draw::Frame;
use crate::ui::ease::wave;
use crate::ui::theme::{GOLD, GOLD_LEAF, PANEL, SHADOW};
use crate::ui::{Control, Point, REST, Rect, SCREEN, Shape, Style, Ui, pt};

const SIZE: Point = pt(330.0, 80.0);

pub struct Seal<A> {
    pub choice: Target<A>,
    area: Rect,
}

impl<A: Copy + PartialEq> Seal<A> {
    /// Near the middle of all the secret controls, and clear of them.
    pub fn new(choice: Target<A>, scene: &Frame, controls: &[Control<A>]) -> Self {
        let secrets: Vec<_> =
            controls.iter().filter(|control| control.secret).map(|control| control.area).collect();
        let middle = Rect::enclosing(secrets.iter().flat_map(|area| area.corners())).centre();
        let (_, area) = Crowding::of(scene, &secrets, None).clearing(&[SIZE], middle);
        Self { choice, area: area.inset(6.0, 6.0) }
    }

    fn parts(&self) -> [Rect; 2] {
        self.area.inset(10.0, 10.0).across([48.0, REST], 12.0)
    }

    pub fn lock(&self) -> Rect {
        self.parts()[0]
    }

    pub fn covers(&self, point: Point) -> bool {
        self.area.contains(point)
    }

    pub fn view(&self, ui: &mut Ui<A>) {
        let [lock, words] = self.parts();
        ui.wash(SCREEN, SHADOW.alpha(0.45));
        ui.panel_with(self.area, GOLD, PANEL);
        ui.glow(lock.inset(-30.0, -30.0), GOLD.alpha(0.7 + 0.3 * wave(ui.clock, 1.0)));
        ui.shapes([Shape::octagon(lock, 12.0).fill(GOLD_LEAF).inked()]);
        ui.icon("lock", lock.centre(), 38.0);
        ui.text(say!(ui.viewing.texts, "seal"), words, Style::body(18.0).left());
    }
}
