"""The recipes of the effects. Importing a module adds its recipes to `EFFECTS`."""

from sound.effect import EFFECTS
from sound.effects import cards, cave, duel, interface, night, stingers, trail

__all__ = ["EFFECTS", "cards", "cave", "duel", "interface", "night", "stingers", "trail"]
