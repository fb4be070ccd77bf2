//! A QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::ui::theme::{WHITE, rgb};
use crate::ui::{Point, Rect, Shape, Ui, rect};

/// The blank modules that a reader needs on every side.
const MARGIN: i32 = 4;

/// Made once, as finding the best mask takes a while.
#[derive(Clone)]
pub struct Qr {
    pub text: String,
    modules: i32,
    /// Each row's dark stretches: x, y and length.
    runs: Vec<[i32; 3]>,
}

impl Qr {
    pub fn new(text: String) -> Option<Self> {
        let code = QrCode::encode_text(&text, QrCodeEcc::Low).ok()?;
        let (size, mut runs) = (code.size(), Vec::new());
        for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
            if code.get_module(x, y) && !code.get_module(x - 1, y) {
                let length = (x..size).take_while(|&x| code.get_module(x, y)).count();
                runs.push([x + MARGIN, y + MARGIN, length as i32]);
            }
        }
        Some(Self { text, modules: size + 2 * MARGIN, runs })
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Black on white, with whole pixels to a module, at most `width` across.
    pub fn qr(&mut self, code: &Qr, centre: Point, width: f32) {
        let module = (width / code.modules as f32).floor();
        let side = module * code.modules as f32;
        let area = Rect::centred(centre, side, side);
        let area = rect(area.x.round(), area.y.round(), side, side);
        let dark = code.runs.iter().map(|run| {
            let [x, y, length] = run.map(|count| count as f32 * module);
            Shape::rect(area.part(x, y, length, module)).fill(rgb(0))
        });
        self.shapes([Shape::rect(area).fill(WHITE)].into_iter().chain(dark));
    }
}
