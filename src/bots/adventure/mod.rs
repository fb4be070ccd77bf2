//! The adventure mode.
