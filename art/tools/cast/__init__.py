"""Jointed figures: drawn heads, bodies and tools, joined by limbs that bend to any pose."""
