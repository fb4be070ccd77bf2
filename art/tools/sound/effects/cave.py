"""The expedition: cards, treasure and the five hazards."""

import numpy as np

from sound.dsp import Rng, Wave, clock, curve, drift, fade, mix, noise, phase
from sound.effect import Role, effect
from sound.foley import (
    air,
    boulder,
    crackle,
    footstep,
    gem_shower,
    metal,
    rubble,
    rumble,
    run,
    rustle,
    scatter,
    stone,
    strum,
    throat,
    thump,
    whistle,
)
from sound.instruments import (
    bombo,
    chajchas,
    charango,
    chime,
    harp,
    quena,
    seeds,
    siku,
    skin,
    wankara,
    wood,
)


@effect(Role.SOFT, 3)
def deal(rng: Rng) -> Wave:
    return mix(
        (0, 0.7, rustle(rng, 0.11, (0.5, 1, 0.2))),
        (0, 0.4, air(rng, 0.12, (2000, 900), (0.5, 1, 0))),
        (0.1, 0.7, wood(rng, 270, 0.012)),
    )


@effect(Role.SOFT, 3)
def flip(rng: Rng) -> Wave:
    return mix(
        (0, 0.6, air(rng, 0.08, (900, 2800), (0.5, 1, 0.3))),
        (0.06, 1, rustle(rng, 0.04, (1, 0.3, 0))),
        (0.065, 0.7, wood(rng, 390, 0.012)),
    )


@effect(Role.PLAIN, 3, 0.7, tuned=True)
def gems(rng: Rng) -> Wave:
    return mix((0, 1, gem_shower(rng, 0.5, 16)), (0, 0.25, rubble(rng, 0.3, 7)))


@effect(Role.SOFT, 3)
def gem(rng: Rng) -> Wave:
    return mix(
        (0, 1, chime(rng, 91, 0.16)),
        (0, 0.3, stone(rng, 2200)),
        (0.045, 0.35, chime(rng, 98, 0.12)),
    )


@effect(Role.PLAIN, 2, 0.5, tuned=True)
def bank(rng: Rng) -> Wave:
    return mix(
        (0, 0.7, gem_shower(rng, 0.3, 12)),
        (0.3, 0.7, thump(rng, 120)),
        (0.3, 0.6, wood(rng, 294)),
        (0.33, 0.8, strum(rng, harp, "G4 D5 G5", 0.4)),
    )


@effect(Role.SOFT, 2)
def lock_in(rng: Rng) -> Wave:
    return mix(
        (0, 0.5, stone(rng, 950)), (0.055, 1, stone(rng, 420)), (0.055, 0.8, skin(rng, 170, 0.03))
    )


@effect(Role.SOFT, space=0.5)
def hand_over(rng: Rng) -> Wave:
    return mix(
        (0, 0.4, air(rng, 0.25, (600, 1300), (0.4, 1, 0))),
        (0, 1, strum(rng, harp, "D4 A4 D5", 0.22, 0.09)),
    )


@effect(Role.PLAIN)
def drumroll(rng: Rng) -> Wave:
    roll = mix(
        *(
            (0.044 * beat, (0.3 + 0.04 * beat) * rng.uniform(0.85, 1.1), wankara(rng))
            for beat in range(18)
        )
    )
    return roll[: len(clock(0.8))]


@effect(Role.STRONG, 2, 0.7, tuned=True)
def reveal(rng: Rng) -> Wave:
    return mix(
        (0, 1, bombo(rng)),
        (0, 0.4, chajchas(rng)),
        (0, 0.9, strum(rng, charango, "G4 C5 D5 G5", 0.35)),
    )


@effect(Role.SOFT, 3, 0.5)
def steps(rng: Rng) -> Wave:
    return mix(
        *(
            (0.18 * pace + rng.uniform(0, 0.02), level, footstep(rng))
            for pace, level in enumerate((1, 0.75, 0.9, 0.6))
        )
    )


@effect(Role.STRONG, 2, 0.9)
def rockslide(rng: Rng) -> Wave:
    return mix(
        (0, 0.7, rumble(rng, 1.3, (0.8, 1, 0.5, 0))),
        (0, 0.9, rubble(rng, 1.2, 55)),
        *((start, 0.8, boulder(rng, rng.uniform(75, 130))) for start in (0, 0.19, 0.33, 0.62)),
    )


@effect(Role.PLAIN, 2, 0.5)
def snakes(rng: Rng) -> Wave:
    shake = np.sin(phase(curve(0.9, (17, 24, 22)))) ** 4
    rattle = seeds(rng, 0.9, 2200, 6500) * shake * curve(0.9, (0.8, 1, 1, 0.5, 0))
    hiss = noise(rng, 0.75, 4200, 8000) * curve(0.75, (0, 1, 0.8, 0.6, 0.3, 0))
    return mix(
        (0, 1, rattle), (0.45, 0.8, hiss), (0.42, 0.4, air(rng, 0.16, (900, 3200), (0, 1, 0)))
    )


@effect(Role.STRONG, 2, 1.2)
def mummies(rng: Rng) -> Wave:
    vowels = (
        (300, 700, 2300),
        (520, 900, 2400),
        (680, 1080, 2500),
        (450, 800, 2400),
        (300, 650, 2300),
    )
    return mix(
        (0, 1, throat(rng, 1.2, (82, 104, 110, 92, 66), vowels, 0.55)),
        (0.15, 0.5, throat(rng, 1.1, (60, 74, 70, 52), vowels, 0.8)),
        (0, 0.2, rustle(rng, 1, (1, 0, 0.7, 0, 0.6, 0))),
    )


@effect(Role.PLAIN, 2, 0.5)
def spiders(rng: Rng) -> Wave:
    legs = [
        (
            burst + leg * 0.024 + rng.uniform(0, 0.01),
            rng.uniform(0.4, 1),
            wood(rng, rng.uniform(1500, 3200), 0.004),
        )
        for burst in (0, 0.3, 0.52, 0.8)
        for leg in range(8)
    ]
    chitter = whistle(0.22, (3000, 3900, 3300)) * np.sin(phase(curve(0.22, (30, 45)))) ** 4
    return mix(
        *legs,
        (0.62, 0.2, chitter),
        (0, 0.4, run(rng, charango, "E6 F6 E6 Eb6 D6 Eb6 D6 C#6", 0.075, 0.1)),
    )


@effect(Role.STRONG, 2, 0.6)
def fire(rng: Rng) -> Wave:
    roar = (
        noise(rng, 1.3, 90, 1100)
        * (1 + 0.6 * drift(rng, 1.3, 26))
        * curve(1.3, (0.2, 1, 0.7, 0.5, 0.25, 0))
    )
    return mix(
        (0, 1, air(rng, 0.55, (180, 950, 600, 350), (0.4, 1, 0.6, 0))),
        (0, 0.8, roar),
        (0.12, 0.9, crackle(rng, 1.2, 50)),
    )


@effect(Role.HUGE, space=1.6)
def collapse(rng: Rng) -> Wave:
    """The roof cracks, gives way, lands, and trickles to rest."""
    return mix(
        (0, 0.9, crackle(rng, 0.25, 22)),
        (0, 0.7, boulder(rng, 120)),
        (0, 1.3, rumble(rng, 3, (0.4, 1, 1, 0.7, 0.35, 0.12, 0))),
        (0.3, 1.3, boulder(rng, 48)),
        (0.3, 1, rubble(rng, 1.8, 130)),
        (0.4, 1, scatter(rng, 1.3, 14, lambda: boulder(rng, rng.uniform(55, 130)))),
        (1.15, 1.4, boulder(rng, 42)),
        (1.2, 0.12, rustle(rng, 1.8, (1, 0.5, 0))),
        (2, 0.25, rubble(rng, 1.1, 11)),
    )


@effect(Role.STRONG, space=1.5)
def idol(rng: Rng) -> Wave:
    choir = fade(strum(rng, siku, "G4 D5 A5", 1.1), 0.35, 0.6)
    return mix(
        (0, 0.5, metal(rng, 196, 0.35)),
        (0, 0.8, choir),
        (0, 0.7, strum(rng, chime, "G5 A5 D6 G6 A6", 0.7, 0.11)),
    )


@effect(Role.STRONG, space=1)
def idol_taken(rng: Rng) -> Wave:
    return mix(
        (0, 0.5, rubble(rng, 0.2, 24)),
        (0.1, 0.8, strum(rng, harp, "G3 D4 G4 B4 D5 G5", 0.8, 0.04)),
        (0.34, 0.7, bombo(rng)),
        (0.34, 0.7, strum(rng, quena, "B5 D5", 0.5)),
        (0.34, 0.4, gem_shower(rng, 0.6, 12)),
    )
