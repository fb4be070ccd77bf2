//! Every duel rule, with exact values, from both sides.
