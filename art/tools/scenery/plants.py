"""Foliage, as flat cut-paper shapes."""

import math

from scenery.paint import Box, disc, line, mix, oval, scatter, seeded
from svg import at, clip, shape

LEAF = "M0 0C-16-12-13-34 0-48C13-34 16-12 0 0Z"
TUFT = (
    "M-14 0Q-15-12-24-20Q-11-16-7-7Q-8-22-3-33Q1-20 2-8Q7-22 17-26Q11-16 10-6Q16-13 25-13"
    "Q17-8 15 0Z"
)
AGAVE = (
    "M-20 0Q-70-14-118-62Q-64-52-32-24Q-72-70-82-126Q-38-88-14-40Q-26-104-6-164"
    "Q18-104 12-42Q36-96 78-128Q68-70 32-24Q70-56 120-58Q74-16 20 0Z"
)
PINE = (
    "M0-200Q8-172 24-154L12-156Q22-130 40-114L22-117Q34-88 54-72L30-75Q44-46 68-30"
    "Q34-24 7-30V20H-7V-30Q-36-24-66-32Q-42-48-30-76L-52-72Q-32-90-21-118L-38-113"
    "Q-20-132-12-157L-23-153Q-8-172 0-200Z"
)
BROAD_LEAF = (
    "M0 0Q-44-20-46-70L-20-62L-45-84Q-42-112-30-130L-12-112L-24-140Q-12-160 4-172"
    "Q26-150 36-122L14-106L41-108Q48-80 44-58L18-50L40-44Q28-14 0 0Z"
)


def leaf(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    return at(x, y, shape(LEAF, colour), turn, scale)


def agave(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    return at(x, y, shape(AGAVE, colour), turn, scale)


def broad_leaves(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    """A fan of jungle leaves."""
    blade = shape(BROAD_LEAF, colour) + line("M0 30Q-3-80 3-150", mix(colour, "#9fe0a0", 0.14), 3)
    fan = "".join(at(0, 0, at(0, -30, blade), a, k) for a, k in ((-44, 0.8), (42, 0.85), (0, 1)))
    return at(x, y, fan, turn, scale)


def fern(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    frond = "M-2 0Q0-90 50-160Q6-90 3 0Z"
    pair = "M0 0q-70 0-100-62q70 2 100 62q50-50 110-10q-50 35-110 10Z"
    leaflets = "".join(
        at(50 * t * t, -160 * t, shape(pair, colour), 0, 0.48 - 0.4 * t)
        for t in (0.16, 0.28, 0.4, 0.51, 0.62, 0.72, 0.81, 0.89, 0.96)
    )
    return at(x, y, shape(frond, colour) + leaflets, turn, scale)


def palm(x: float, y: float, scale: float, lean: float, colour: str) -> str:
    frond = "M0 0Q50-44 116 14L96 4L94 18L78-2L72 14L58-6L50 10L38-6L28 8L20-4Z"
    half = "".join(
        at(0, 0, shape(frond, colour), a, k) for a, k in ((-52, 0.7), (-16, 1), (26, 0.85))
    )
    crown = at(22, -230, f'{half}<g transform="scale(-1 1)">{half}</g>')
    return at(x, y, shape("M-8 0Q-8-130 18-232H26Q4-130 8 0Z", colour) + crown, lean, scale)


def tufts(count: int, box: Box, scale: float, colour: str) -> str:
    return "".join(
        at(x, y, shape(TUFT, colour), 0, scale * seeded(x).uniform(0.6, 1.1))
        for x, y in scatter(count, box)
    )


def flowers(count: int, box: Box, scale: float, colour: str) -> str:
    petals = "".join(at(0, 0, shape(oval(0, -5, 3.2, 4), colour), a) for a in range(0, 360, 72))
    flower = petals + disc(0, 0, 2.6, "#ffb53d")
    return "".join(
        at(x, y, flower, x, scale * seeded(x).uniform(0.6, 1.1)) for x, y in scatter(count, box)
    )


def pine(x: float, y: float, scale: float, colour: str) -> str:
    return at(x, y, shape(PINE, colour), 0, scale)


def pines(y: float, step: int, scale: float, colour: str, gap: float) -> str:
    """A tree line, lower around x = gap to let the light through."""
    rng = seeded(y, step)
    return "".join(
        pine(
            x + rng.uniform(-14, 14),
            y + rng.uniform(-6, 6),
            scale * rng.uniform(0.55, 1) * (0.7 if abs(x - gap) < 140 else 1.1),
            colour,
        )
        for x in range(0, 1320, step)
    )


def clump(x: float, y: float, scale: float, colour: str) -> str:
    rng = seeded(round(scale, 2))
    leaves = "".join(
        leaf(
            44 * math.sin(a),
            -24 * math.cos(a),
            rng.uniform(0.6, 0.85),
            math.degrees(a) + rng.uniform(-22, 22),
            colour,
        )
        for a in (i * math.pi / 9 for i in range(18))
    )
    return at(x, y, shape(oval(0, 0, 58, 36), colour) + leaves, 0, scale)


def hedge(span: range, y: float, scale: float, colour: str) -> str:
    rng = seeded(span, y)
    return "".join(
        clump(x, y + rng.uniform(-16, 16) * scale, scale * rng.uniform(0.75, 1.1), colour)
        for x in span
    )


def bush(x: float, y: float, scale: float, shade: str, light: str) -> str:
    """A mound in three tones, lit from above, whose foot is 44 units below y."""
    rng, body = seeded(x, y), ""
    lobes = (
        (0, -18, 0.62),
        (-40, 6, 0.56),
        (42, 8, 0.54),
        (-4, 22, 0.56),
        (-66, 30, 0.36),
        (68, 32, 0.34),
    )
    for dx, dy, size in lobes:
        k = size * rng.uniform(0.9, 1.1)
        body += clump(dx, dy, k, shade) + clump(
            dx + 3, dy - 14 * k, k * 0.76, mix(shade, light, 0.45)
        )
        body += clump(dx + 14 * k, dy - 32 * k, k * 0.4, light)
    return at(x, y, clip("M-140-100H140V36Q0 56-140 36Z", body), 0, scale)


def trunk(x: float, width: float, colour: str, bark: str) -> str:
    """A buttressed giant that stands at y = 462 and leaves the top of the picture."""
    body = "M-30 0Q-20 200-30 360Q-40 430-96 462H-34L-10 446L4 462H90Q36 424 28 350Q20 200 34 0Z"
    grain = line("M-10 20Q-2 180-12 330M14 120Q8 260 16 390", bark, 3)
    return f'<g transform="translate({x}) scale({width} 1)">{shape(body, colour)}{grain}</g>'


def vine(x: float, y: float, length: float, colour: str) -> str:
    rng = seeded(x, y)
    body = line(f"M{x} {y}q8 {length / 4:.0f} 0 {length / 2:.0f}t0 {length / 2:.0f}", colour, 2.5)
    for i in range(int(length / 13) + 1):
        sway, turn = 3 * math.sin(i * 82 / length), 180 + (-1) ** i * rng.uniform(35, 65)
        body += leaf(x + sway, y + i * 13, rng.uniform(0.3, 0.46), turn, colour)
    return body


def vines(count: int, box: Box, length: float, colour: str) -> str:
    return "".join(
        vine(x, y, length * seeded(x).uniform(0.4, 1), colour) for x, y in scatter(count, box)
    )
