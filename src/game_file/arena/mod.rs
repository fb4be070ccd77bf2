//! The arena mode.
