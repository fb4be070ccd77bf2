//! Curves for animation. Each takes a progress of 0 to 1 unless it says otherwise.

use std::f32::consts::{PI, TAU};

/// How far `time` is between `from` and `to`, as 0 to 1.
pub fn span(time: f32, from: f32, to: f32) -> f32 {
    ((time - from) / (to - from).max(f32::EPSILON)).clamp(0.0, 1.0)
}

pub fn lerp(from: f32, to: f32, progress: f32) -> f32 {
    from + (to - from) * progress
}

pub fn cubic_in(progress: f32) -> f32 {
    progress.powi(3)
}

pub fn cubic_out(progress: f32) -> f32 {
    1.0 - cubic_in(1.0 - progress)
}

pub fn smooth(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// Overshoots a little, then settles.
pub fn back_out(progress: f32) -> f32 {
    let rest = progress - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// 0, up to 1.3, and back to 1.
pub fn pop(progress: f32) -> f32 {
    1.3 * cubic_out(span(progress, 0.0, 0.6)) - 0.3 * smooth(span(progress, 0.6, 1.0))
}

/// 0, up to 1, and back to 0.
pub fn hump(progress: f32) -> f32 {
    (progress * PI).sin().max(0.0)
}

/// Swings between -1 and 1 once every `period` seconds.
pub fn wave(seconds: f32, period: f32) -> f32 {
    (seconds / period * TAU).sin()
}

/// A fixed, scattered value of 0 to 1 for particle `index`, so that effects need no state.
pub fn scatter(index: usize, salt: u32) -> f32 {
    let mut bits = (index as u32).wrapping_mul(0x9e37_79b9) ^ salt.wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_add(0x68e3_1da4).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
