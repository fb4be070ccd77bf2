//! The Records screen.

use super::{Context, Next};

pub fn open(_cx: &mut Context) -> Next {
    Next::Stay
}
