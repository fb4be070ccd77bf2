//! The cave mode.
