"""A deterministic synthesiser for every sound and piece of music in the game."""
