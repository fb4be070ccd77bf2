"""Turns the recipe of an effect into finished takes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from sound import dsp, levels
from sound.dsp import Rng, Wave

Recipe = Callable[[Rng], Wave]
# The speed of each take, on top of its own random choices.
SPEEDS = (1.0, 0.945, 1.06)


class Role(IntEnum):
    """How loud an effect is, as measured by `levels.punch`."""

    FAINT = -31
    SOFT = -25
    PLAIN = -20
    STRONG = -16
    HUGE = -13


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    role: Role
    takes: int
    # The reverberation time, or 0 for a dry sound.
    space: float
    # Tuned takes keep their pitch.
    tuned: bool

    def names(self) -> Iterator[str]:
        name = self.recipe.__name__.rstrip("_").replace("_", "-")
        yield name
        yield from (f"{name}-{number}" for number in range(2, self.takes + 1))

    def render(self, name: str) -> Wave:
        rng = dsp.seeded(name)
        wave = self.recipe(rng)
        if not self.tuned:
            wave = dsp.repitch(wave, SPEEDS[list(self.names()).index(name)])
        if self.space:
            wave = dsp.mix((0, 1, wave), (0, 0.4, dsp.reverberate(wave, dsp.room(rng, self.space))))
        wave = trim(dsp.filtered(wave, "highpass", 35))
        # Limiting takes away some level, which the second pass gives back.
        for _ in range(2):
            wave = levels.limit(wave * dsp.gain(self.role - levels.punch(wave)), looped=False)
        return wave


def trim(wave: Wave) -> Wave:
    level = np.abs(dsp.unit(wave))
    start = max(0, int(np.flatnonzero(level > dsp.gain(-30))[0]) - dsp.samples(0.001))
    kept = wave[start : np.flatnonzero(level > dsp.gain(-48))[-1]]
    return dsp.fade(kept, 0.0005, len(kept) / dsp.RATE / 8)


EFFECTS: list[Effect] = []


def effect(
    role: Role, takes: int = 1, space: float = 0, *, tuned: bool = False
) -> Callable[[Recipe], Recipe]:
    """Lists a recipe for baking, under the name of its function."""

    def register(recipe: Recipe) -> Recipe:
        EFFECTS.append(Effect(recipe, role, takes, space, tuned))
        return recipe

    return register
