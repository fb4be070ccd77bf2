"""The recipes of the effects. Importing a module adds its recipes to `EFFECTS`."""

from sound.effect import EFFECTS
from sound.effects import cave, duel, interface, night, stingers, trail

__all__ = ["EFFECTS", "cave", "duel", "interface", "night", "stingers", "trail"]
