"""The Adventure's card duel."""

from sound.dsp import Rng, Wave, mix
from sound.effect import Role, effect
from sound.foley import (
    air,
    boulder,
    bubble,
    metal,
    rumble,
    run,
    rustle,
    scatter,
    stone,
    strum,
    thump,
    whistle,
)
from sound.instruments import bombo, chajchas, charango, chime, harp, siku, toyo, wankara, wood

# When the two cards meet on screen, in seconds.
MEETING = 0.3


def cards_meet(rng: Rng, verdict: Wave) -> Wave:
    return mix(
        (0, 0.3, rustle(rng, 0.06, (1, 0))),
        (0, 0.45, air(rng, MEETING, (700, 1300, 2600), (0.5, 0.5, 1))),
        (MEETING, 0.9, wankara(rng)),
        (MEETING, 0.6, stone(rng, 800)),
        (MEETING + 0.02, 0.8, verdict),
    )


@effect(Role.PLAIN, 2, 0.4, tuned=True)
def card_win(rng: Rng) -> Wave:
    return cards_meet(rng, strum(rng, charango, "A4 E5 A5", 0.25, 0.04))


@effect(Role.PLAIN, 2, 0.4, tuned=True)
def card_tie(rng: Rng) -> Wave:
    return cards_meet(rng, mix((0, 0.5, metal(rng, 880, 0.07)), (0.1, 1, wood(rng, 440, 0.04))))


@effect(Role.PLAIN, 2, 0.4, tuned=True)
def card_loss(rng: Rng) -> Wave:
    return cards_meet(rng, run(rng, harp, "C4 A3", 0.09, 0.2))


@effect(Role.SOFT, 2)
def shuffle(rng: Rng) -> Wave:
    riffle = [(0.022 * card, 0.5 + 0.03 * card, rustle(rng, 0.02, (1, 0))) for card in range(14)]
    return mix(*riffle, (0.38, 0.8, wood(rng, 330)))


@effect(Role.PLAIN, 2, 0.3)
def guard(rng: Rng) -> Wave:
    return mix(
        (0, 0.5, air(rng, 0.1, (600, 1800), (0.4, 1))),
        (0.08, 1, wood(rng, 240, 0.04)),
        (0.08, 0.5, metal(rng, 620, 0.1)),
    )


@effect(Role.STRONG, 3, 0.4)
def block(rng: Rng) -> Wave:
    return mix(
        (0, 1, wood(rng, 200, 0.05)),
        (0, 0.8, metal(rng, 470, 0.09)),
        (0, 0.6, thump(rng, 110)),
    )


@effect(Role.PLAIN, 2, 0.2)
def poison(rng: Rng) -> Wave:
    bubbles = scatter(rng, 0.35, 9, lambda: bubble(rng.uniform(260, 620)))
    return mix((0, 1, bubbles), (0, 0.2, air(rng, 0.35, (5200, 3600), (1, 0.6, 0))))


@effect(Role.PLAIN, 3)
def sting(rng: Rng) -> Wave:
    return mix((0, 1, thump(rng, 170)), (0, 0.5, air(rng, 0.09, (4600, 2200), (1, 0))))


@effect(Role.STRONG, 2, 0.2)
def bite(rng: Rng) -> Wave:
    return mix(
        (0, 0.8, wood(rng, 950, 0.012)),
        (0.03, 1, thump(rng, 120)),
        (0.03, 0.8, wood(rng, 620, 0.015)),
        (0.05, 0.4, rustle(rng, 0.16, (1, 0.7, 0))),
    )


@effect(Role.SOFT, 2, 0.5, tuned=True)
def boon(rng: Rng) -> Wave:
    return mix((0, 1, strum(rng, harp, "A4 C5 E5 A5", 0.2, 0.035)), (0.1, 0.3, chajchas(rng)))


@effect(Role.PLAIN, 2, 0.6, tuned=True)
def hex_(rng: Rng) -> Wave:
    return mix(
        (0, 1, run(rng, siku, "E4 A#3", 0.11, 0.22)),
        (0, 0.3, air(rng, 0.35, (1800, 500), (1, 0.6, 0))),
    )


@effect(Role.PLAIN, 1, 0.4)
def stun(rng: Rng) -> Wave:
    birds = whistle(0.45, (1500, 1900, 1400, 1800, 1300, 1700), (1, 0.7, 0))
    return mix((0, 1, wood(rng, 300, 0.05)), (0.06, 0.3, birds))


@effect(Role.STRONG, 1, 0.9, tuned=True)
def rise(rng: Rng) -> Wave:
    return mix(
        (0, 0.9, bombo(rng)),
        (0, 0.4, air(rng, 0.5, (300, 2400), (0.3, 1, 0))),
        (0.1, 0.8, strum(rng, chime, "A4 E5 A5 C6 E6", 0.4, 0.07)),
    )


@effect(Role.HUGE, 1, 1.0, tuned=True)
def phase(rng: Rng) -> Wave:
    return mix(
        (0, 1, boulder(rng, 58)),
        (0, 0.6, rumble(rng, 0.9, (1, 0.8, 0))),
        (0.05, 0.9, run(rng, toyo, "A2 A#2 E3", 0.16, 0.5)),
        (0.37, 0.8, bombo(rng)),
        (0.37, 0.4, metal(rng, 330, 0.25)),
    )
