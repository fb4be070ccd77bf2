"""The camp at night."""

from sound.dsp import Rng, Wave, curve, mix, struck
from sound.effect import Role, effect
from sound.foley import (
    air,
    metal,
    run,
    rustle,
    scatter,
    throat,
    whistle,
)
from sound.instruments import (
    bombo,
    charango,
    chime,
    harp,
    wood,
)


@effect(Role.SOFT, 2, 0.8, tuned=True)
def watch(rng: Rng) -> Wave:
    """A watch passes: two knocks and an owl."""
    return mix(
        (0, 1, wood(rng, 370, 0.04)),
        (0.15, 0.7, wood(rng, 370, 0.04)),
        (0.3, 0.4, whistle(0.14, (440, 494, 470))),
        (0.5, 0.45, whistle(0.32, (460, 494, 480, 430))),
    )


@effect(Role.PLAIN, 2, 0.3)
def wake(rng: Rng) -> Wave:
    huh = throat(
        rng, 0.26, (115, 125, 200), ((560, 1100, 2500), (640, 1200, 2500), (400, 1100, 2400)), 0.25
    )
    return mix(
        (0, 0.5, rustle(rng, 0.14, (1, 0.6, 0))),
        (0.06, 1, huh),
        (0.24, 0.4, charango(rng, 83, 0.12)),
    )


@effect(Role.SOFT, 3)
def snore(rng: Rng) -> Wave:
    palate = throat(rng, 0.65, (30, 40, 44, 36), ((260, 700, 1900), (430, 1000, 2200)), 0.5)
    return mix(
        (0, 1, palate * curve(0.65, (0.4, 1, 1))),
        (0.72, 0.2, air(rng, 0.55, (1500, 800), (0, 1, 0.6, 0))),
        (0.76, 0.04, whistle(0.45, (1400, 1250, 900))),
    )


@effect(Role.SOFT, 2, 0.4, tuned=True)
def spy(rng: Rng) -> Wave:
    return mix(
        (0, 0.5, rustle(rng, 0.25, (0.7, 1, 0.2, 0.5, 0))),
        (0.05, 1, run(rng, harp, "B3 D4 F#4", 0.12, 0.08)),
        (0.36, 0.25, chime(rng, 95, 0.25)),
    )


@effect(Role.PLAIN, 3, 0.5)
def bird(rng: Rng) -> Wave:
    trill = [
        (0.36 + 0.06 * index, 0.8 - 0.1 * index, whistle(0.045, (3300, 2700, 2300)))
        for index in range(int(rng.integers(3, 6)))
    ]
    return mix(
        (0, 0.8, whistle(0.11, (1700, 2000, 2900))),
        (0.16, 1, whistle(0.15, (1900, 3000, 3100, 2200))),
        *trill,
    )


@effect(Role.PLAIN, space=0.3)
def unlock(rng: Rng) -> Wave:
    hinge = throat(rng, 0.35, (55, 95, 130, 110), ((750, 1500, 2600), (950, 1900, 2900)), 0.15)
    return mix(
        (0, 0.5, scatter(rng, 0.15, 5, lambda: metal(rng, rng.uniform(1800, 2600), 0.02))),
        (0.23, 1, metal(rng, 720, 0.04)),
        (0.23, 0.8, wood(rng, 240)),
        (0.35, 0.4, hinge),
    )


@effect(Role.STRONG, 3, 0.4)
def bark(rng: Rng) -> Wave:
    def woof(pitch: float) -> Wave:
        vowels = ((450, 1000, 2300), (850, 1550, 2700), (680, 1200, 2500), (400, 850, 2200))
        return struck(
            throat(rng, 0.17, (pitch * 0.7, pitch, pitch * 0.85, pitch * 0.5), vowels, 0.9),
            0.11,
            0.008,
        )

    return mix((0, 1, woof(470)), (rng.uniform(0.21, 0.26), 0.9, woof(430)))


@effect(Role.STRONG, space=0.9)
def alarm(rng: Rng) -> Wave:
    """A conch horn over a beaten pan."""

    def horn(seconds: float) -> Wave:
        return throat(
            rng,
            seconds,
            (262, 294, 296, 294, 295, 294, 280),
            ((480, 900), (680, 1300), (600, 1100)),
            0.12,
        )

    pan = [(0.14 * beat, 0.45, metal(rng, 880, 0.09)) for beat in range(6)]
    return mix((0, 1, horn(0.25)), (0.28, 1, horn(0.75)), (0, 0.7, bombo(rng)), *pan)


@effect(Role.PLAIN, space=0.8)
def rooster(rng: Rng) -> Wave:
    beak = ((900, 1700, 2900), (1300, 2200, 3300), (1200, 2000, 3100), (800, 1500, 2800))
    return mix(
        (0, 0.7, throat(rng, 0.14, (430, 560, 540), beak, 0.45)),
        (0.17, 0.8, throat(rng, 0.13, (560, 680, 640), beak, 0.4)),
        (0.33, 0.8, throat(rng, 0.18, (540, 640, 610), beak, 0.4)),
        (0.54, 1, throat(rng, 0.85, (620, 780, 790, 770, 750, 700, 480), beak, 0.3)),
    )
