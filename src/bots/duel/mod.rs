//! Duel opponents.
