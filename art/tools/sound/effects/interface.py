"""Menus and results."""

from sound.dsp import Rng, Wave, mix
from sound.effect import Role, effect
from sound.foley import (
    air,
    gem_shower,
    run,
    rustle,
    stone,
    strum,
)
from sound.instruments import (
    bass,
    bombo,
    charango,
    chime,
    harp,
    shaker,
    siku,
    wankara,
    wood,
)


@effect(Role.FAINT, 3)
def focus(rng: Rng) -> Wave:
    return mix((0, 1, wood(rng, 660, 0.018)), (0, 0.12, shaker(rng)))


@effect(Role.SOFT, 2, 0.35, tuned=True)
def select(rng: Rng) -> Wave:
    return mix((0, 0.6, wood(rng, 587)), (0, 1, run(rng, charango, "D5 G5", 0.055, 0.16)))


@effect(Role.SOFT, 2, 0.3, tuned=True)
def back(rng: Rng) -> Wave:
    return mix((0, 0.6, wood(rng, 392)), (0, 1, run(rng, harp, "G4 D4", 0.06, 0.12)))


@effect(Role.SOFT)
def invalid(rng: Rng) -> Wave:
    sour = strum(rng, bass, "A3 Bb3", 0.06)
    return mix((0, 1, wood(rng, 233, 0.03)), (0.1, 1, wood(rng, 196, 0.04)), (0.1, 0.6, sour))


@effect(Role.SOFT, 2)
def toggle(rng: Rng) -> Wave:
    return mix((0, 0.6, stone(rng, 1300)), (0.04, 1, wood(rng, 880)))


@effect(Role.FAINT, 3)
def type_(rng: Rng) -> Wave:
    return mix((0, 1, stone(rng, 1100)), (0, 0.5, wood(rng, 430, 0.012)))


@effect(Role.SOFT, 2)
def page(rng: Rng) -> Wave:
    return mix(
        (0, 0.7, rustle(rng, 0.22, (0.4, 1, 0.3, 0.7, 0))),
        (0.03, 0.6, air(rng, 0.22, (1400, 600), (0, 1, 0))),
    )


@effect(Role.SOFT, 2)
def whoosh(rng: Rng) -> Wave:
    return air(rng, 0.36, (350, 1200, 800, 380), (0.3, 1, 0.5, 0))


@effect(Role.FAINT, 3)
def tick(rng: Rng) -> Wave:
    return mix((0, 1, wood(rng, 1480, 0.009)), (0, 0.3, chime(rng, 95, 0.04)))


@effect(Role.PLAIN, 2, 0.8, tuned=True)
def star(rng: Rng) -> Wave:
    return mix(
        (0, 1, strum(rng, chime, "G5 D6 G6", 0.5, 0.045)),
        (0, 0.5, wankara(rng)),
        (0.12, 0.2, gem_shower(rng, 0.3, 6)),
    )


@effect(Role.STRONG, space=1)
def record(rng: Rng) -> Wave:
    return mix(
        (0, 1, run(rng, siku, "D5 G5 B5 D6", 0.1, 0.5)),
        (0, 0.5, wankara(rng)),
        (0.3, 0.7, bombo(rng)),
        (0.3, 0.8, strum(rng, charango, "G4 B4 D5 G5 B5", 0.8)),
        (0.35, 0.35, gem_shower(rng, 0.7, 12)),
    )


@effect(Role.SOFT, space=0.7)
def hint(rng: Rng) -> Wave:
    return mix((0, 1, run(rng, siku, "E5 A5", 0.11, 0.17)), (0.11, 0.3, chime(rng, 93, 0.35)))
