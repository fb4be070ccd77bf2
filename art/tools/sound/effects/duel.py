"""The arena."""

import numpy as np

from sound.dsp import Rng, Wave, curve, fade, mix, phase, struck
from sound.effect import Role, effect
from sound.foley import (
    air,
    bubble,
    crackle,
    footstep,
    gem_shower,
    metal,
    rubble,
    run,
    rustle,
    stone,
    strum,
    thump,
    whistle,
)
from sound.instruments import (
    bombo,
    chajchas,
    charango,
    chime,
    harp,
    modes,
    quena,
    siku,
    skin,
    toyo,
    wankara,
    wood,
)


@effect(Role.SOFT, 3)
def throw(rng: Rng) -> Wave:
    return mix(
        (0, 0.8, air(rng, 0.16, (700, 2100), (0.4, 1, 0))),
        (0, 0.4, rustle(rng, 0.05, (1, 0))),
        (0.1, 0.7, wood(rng, 350)),
    )


@effect(Role.STRONG, 3, 0.4)
def clash(rng: Rng) -> Wave:
    return mix(
        (0, 1, wankara(rng)),
        (0, 0.9, stone(rng, 800)),
        (0, 0.5, wood(rng, 480, 0.04)),
        (0.01, 0.25, chajchas(rng)),
    )


@effect(Role.PLAIN, 2, 0.4)
def tie(rng: Rng) -> Wave:
    return mix(
        (0, 1, wood(rng, 440, 0.04)),
        (0, 0.4, metal(rng, 880, 0.07)),
        (0.12, 0.7, wood(rng, 440, 0.04)),
    )


@effect(Role.PLAIN, 3)
def swing(rng: Rng) -> Wave:
    return mix(
        (0, 1, air(rng, 0.24, (500, 1700, 1100, 400), (0.3, 1, 0.6, 0))),
        (0.03, 0.2, air(rng, 0.16, (4200, 2800), (0, 1, 0))),
    )


@effect(Role.STRONG, 3, 0.4)
def hit_sword(rng: Rng) -> Wave:
    return mix(
        (0, 0.7, thump(rng, 92)),
        (0, 1, metal(rng, 1050, 0.16)),
        (0, 0.45, air(rng, 0.13, (3800, 1500), (1, 0))),
    )


@effect(Role.PLAIN, 3)
def shoot(rng: Rng) -> Wave:
    string = struck(charango(rng, 48, 0.25), 0.06)
    return mix(
        (0, 1, string),
        (0, 0.6, wood(rng, 320)),
        (0.02, 0.5, air(rng, 0.24, (3200, 1500), (0.5, 1, 0.4, 0))),
    )


@effect(Role.STRONG, 3, 0.3)
def hit_arrow(rng: Rng) -> Wave:
    shaft = mix(*((beat * 0.03, 0.78**beat, wood(rng, 290, 0.012)) for beat in range(11)))
    return mix((0, 1, thump(rng, 135)), (0, 0.8, wood(rng, 740)), (0.04, 0.6, shaft))


@effect(Role.PLAIN, 3, 0.6)
def cast(rng: Rng) -> Wave:
    flutter = 1 + 0.5 * np.sin(phase(curve(0.36, (14, 38))))
    return mix(
        (0, 0.8, air(rng, 0.36, (400, 900, 2600), (0.4, 0.8, 1, 0)) * flutter),
        (0, 0.25, whistle(0.36, (330, 520, 1180)) * flutter),
        (0.03, 0.5, strum(rng, chime, "E5 A5 B5 E6 A6", 0.2, 0.05)),
    )


@effect(Role.STRONG, 3, 0.6)
def hit_magic(rng: Rng) -> Wave:
    return mix(
        (0, 1, thump(rng, 72)),
        (0, 0.8, air(rng, 0.35, (2400, 700, 250), (1, 0.6, 0))),
        (0, 0.5, crackle(rng, 0.3, 24)),
        (0.01, 0.45, gem_shower(rng, 0.16, 7)),
    )


@effect(Role.STRONG, 2, 0.5, tuned=True)
def combo(rng: Rng) -> Wave:
    chords = ("E4 B4 E5", "G4 D5 G5", "B4 E5 B5")
    return mix(
        *(
            (0.085 * index, 1, strum(rng, charango, chord, 0.07 + 0.06 * index**2, 0.005))
            for index, chord in enumerate(chords)
        ),
        *((0.085 * index, 0.6, skin(rng, 110 + 28 * index, 0.06)) for index in range(3)),
    )


@effect(Role.STRONG, 2, 0.5, tuned=True)
def double(rng: Rng) -> Wave:
    return mix(
        (0, 0.9, thump(rng, 98)),
        (0, 0.6, metal(rng, 659, 0.07)),
        (0.13, 1, thump(rng, 74)),
        (0.13, 0.8, metal(rng, 988, 0.15)),
    )


@effect(Role.PLAIN, 2)
def dodge(rng: Rng) -> Wave:
    return mix(
        (0, 1, air(rng, 0.2, (800, 3000), (0.4, 1, 0))),
        (0.03, 0.25, whistle(0.14, (700, 900, 1500))),
        (0.19, 0.5, footstep(rng)),
    )


@effect(Role.PLAIN, 2, 0.7, tuned=True)
def drain(rng: Rng) -> Wave:
    suck = air(rng, 0.5, (2400, 900, 300), (0.4, 0.7, 1, 0))
    return mix(
        (0, 1, suck * (1 + 0.6 * np.sin(phase(curve(0.5, (22, 9)))))),
        (0, 0.7, run(rng, toyo, "E5 Bb4 G4 E4", 0.09, 0.2)),
        (0.45, 0.5, bubble(330)),
    )


@effect(Role.STRONG, 2, 0.5)
def counter(rng: Rng) -> Wave:
    return mix(
        (0, 1, metal(rng, 1400, 0.13)),
        (0, 0.6, wood(rng, 520)),
        (0.05, 0.6, air(rng, 0.14, (700, 2400), (0, 1, 0.4))),
        (0.17, 0.9, thump(rng, 105)),
    )


@effect(Role.PLAIN, 2, 0.9, tuned=True)
def heal(rng: Rng) -> Wave:
    return mix(
        (0, 1, strum(rng, harp, "G4 B4 D5 G5 B5", 0.5, 0.06)),
        (0.2, 0.2, siku(rng, 86, 0.3)),
        (0.25, 0.15, gem_shower(rng, 0.3, 4)),
    )


@effect(Role.STRONG, 2, 0.5)
def fall(rng: Rng) -> Wave:
    return mix(
        (0, 1, thump(rng, 62)),
        (0.17, 0.55, thump(rng, 80)),
        (0.03, 0.25, rubble(rng, 0.45, 12)),
        (0.22, 0.2, metal(rng, 760, 0.06)),
        (0.34, 0.1, metal(rng, 790, 0.05)),
    )


@effect(Role.SOFT, 2, 0.4, tuned=True)
def tell(rng: Rng) -> Wave:
    return mix((0, 0.5, chajchas(rng)), (0, 1, run(rng, quena, "B4 E5 D#5", 0.085, 0.14)))


@effect(Role.STRONG, space=1.2)
def gong(rng: Rng) -> Wave:
    partials = ((1, 1), (1.012, 0.5), (1.5, 0.6), (2.02, 0.8), (2.71, 0.7), (3.43, 0.6), (4.2, 0.4))
    shimmer = modes(700, 0.4, tuple((ratio, 1 / ratio) for ratio in rng.uniform(1, 5, 30)))
    return mix(
        (0, 1, modes(164.8, 0.55, partials)),
        (0, 0.35, fade(shimmer, 0.18, 0.5)),
        (0, 0.6, bombo(rng)),
    )
