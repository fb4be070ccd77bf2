"""The ends of a game."""

from sound.dsp import Rng, Wave, mix
from sound.effect import Role, effect
from sound.foley import (
    gem_shower,
    run,
    strum,
)
from sound.instruments import (
    bass,
    bombo,
    charango,
    harp,
    quena,
    siku,
)


@effect(Role.HUGE, space=1.3)
def victory(rng: Rng) -> Wave:
    tremolo = [
        (
            1.2 + 0.075 * stroke,
            0.45 - 0.02 * stroke,
            strum(rng, charango, "G4 B4 D5 G5", 0.08, 0.005),
        )
        for stroke in range(12)
    ]
    return mix(
        (0, 0.9, run(rng, quena, "D5 G5 A5 B5", 0.15, 0.13)),
        (0.6, 0.9, run(rng, quena, "E6 C6 A5 D6", 0.15, 0.13)),
        (1.2, 1, strum(rng, quena, "G6 B5", 1.1)),
        (1.2, 0.4, siku(rng, 74, 1.1)),
        (0, 0.6, strum(rng, charango, "G4 B4 D5", 0.5)),
        (0.6, 0.6, strum(rng, charango, "G4 C5 E5", 0.28)),
        (0.9, 0.6, strum(rng, charango, "F#4 A4 D5", 0.28)),
        *tremolo,
        (2.1, 0.6, strum(rng, harp, "G2 G3 D4 G4 B4 D5", 1, 0.02)),
        (0, 0.6, run(rng, bass, "G2 C3 G2", 0.6, 0.9)),
        *((start, 0.7, bombo(rng)) for start in (0, 0.6, 0.9, 1.05, 1.2, 2.1)),
        (1.2, 0.25, gem_shower(rng, 1, 12)),
    )


@effect(Role.STRONG, space=1.6)
def defeat(rng: Rng) -> Wave:
    return mix(
        (0, 0.9, run(rng, quena, "E5 D5 C5 B4 A4", 0.32, 1.1)),
        (0, 0.6, strum(rng, harp, "F3 A3 C4", 0.85, 0.04)),
        (0.96, 0.6, strum(rng, harp, "E3 G#3 D4", 0.3, 0.03)),
        (1.28, 0.8, strum(rng, harp, "A2 E3 A3 C4", 1.6, 0.07)),
        (0, 0.6, bombo(rng)),
        (1.28, 0.7, bombo(rng)),
    )
