//! The interface kit. A scene describes its screen to a [`Ui`], which collects plain data:
//! items to draw and controls to activate. Lengths are logical pixels on a 1280×720 screen.

pub mod clearing;
pub mod control;
pub mod draw;
pub mod ease;
mod fixed;
pub mod focus;
pub mod geometry;
pub mod input;
pub mod keymap;
pub mod layout;
pub mod metrics;
mod painter;
pub mod shape;
pub mod text;
pub mod text_field;
pub mod theme;
pub mod timeline;
pub mod widgets;

pub use control::Control;
pub use geometry::{Point, Rect, SCREEN, pt, rect};
pub use input::{Device, Input, Key, PadButton};
pub use layout::REST;
pub use painter::{Drawn, Ui, Viewing, backdrop};
pub use shape::Shape;
pub use text::Style;
pub use theme::{Colour, Fill};
pub use timeline::Timeline;
pub use widgets::{Button, Pointing, Qr, Tone};
