"""Shops and rests on the trail."""

from sound.dsp import Rng, Wave, drift, fade, mix, noise
from sound.effect import Role, effect
from sound.foley import (
    bubble,
    crackle,
    metal,
    run,
    scatter,
    strum,
)
from sound.instruments import (
    chajchas,
    charango,
    chime,
    harp,
    wood,
)


@effect(Role.PLAIN, 2, 0.3, tuned=True)
def buy(rng: Rng) -> Wave:
    coins = scatter(rng, 0.22, 7, lambda: metal(rng, rng.uniform(2000, 3000), 0.04))
    return mix(
        (0, 0.8, coins),
        (0, 0.6, wood(rng, 330)),
        (0.2, 0.8, run(rng, charango, "B4 E5", 0.07, 0.25)),
    )


@effect(Role.PLAIN, 2, 0.9, tuned=True)
def charm(rng: Rng) -> Wave:
    return mix(
        (0, 0.35, chajchas(rng)),
        (0.02, 1, strum(rng, chime, "E6 B5 G6 B6", 0.45, 0.075)),
        (0, 0.6, strum(rng, harp, "E4 B4", 0.5)),
    )


@effect(Role.PLAIN, space=0.3)
def potion(rng: Rng) -> Wave:
    gulps = [(0.16 + 0.11 * index, 0.8, bubble(240 + 45 * index)) for index in range(4)]
    fizz = scatter(rng, 0.45, 12, lambda: bubble(rng.uniform(800, 1900)))
    return mix(
        (0, 1, bubble(520)),
        (0, 0.6, wood(rng, 700, 0.008)),
        *gulps,
        (0.25, 0.25, fizz),
        (0.62, 0.3, chime(rng, 91, 0.35)),
    )


@effect(Role.SOFT)
def campfire(rng: Rng) -> Wave:
    embers = fade(noise(rng, 2, 90, 650) * (1 + 0.5 * drift(rng, 2, 12)), 0.1, 1)
    return mix(
        (0, 0.3, embers),
        (0, 1, crackle(rng, 1.9, 45)),
        (0.1, 0.4, strum(rng, harp, "G3 D4 B4", 1.4, 0.13)),
    )
