//! The rescue mode.
