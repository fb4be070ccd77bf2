"""Suns, moons, clouds and birds."""

from scenery.paint import Box, disc, gradient, line, mix, oval, scatter, seeded, specks, veil
from svg import at, glow, shape

CLOUD = (
    "M-170 0Q-150-12-112-11Q-104-32-74-28Q-58-56-22-44Q4-62 30-36Q62-42 72-20Q104-26 116-10"
    "Q160-10 190 0Q120 8 60 5Q20 14-40 7Q-110 9-170 0Z"
)
CONDOR = (
    "M0-4Q-20-20-52-20L-78-30L-66-19L-84-21L-68-12L-82-9L-64-5L-72 1Q-36-2-10 10L-14 26"
    "L0 22L12 27L9 10Q36 2 68 10L62 2L80 1L66-5L84-11L66-12L80-21L54-14Q24-18 7-5L6-15"
    "Q1-19-1-13Z"
)


def stars(count: int, bottom: float) -> str:
    box = (0, 0, 1280, bottom)
    return specks(count, box, "#eef0ff", 1.5, 0.7) + specks(count // 4, box, "#eef0ff", 2.7)


def sun(x: float, y: float, r: float, colour: str = "#ffe3a0") -> str:
    halos = "".join(veil(disc(x, y, r * k, colour), 0.1) for k in (1.25, 1.9, 2.8, 4))
    return halos + glow(x, y, r * 3, colour, 0.5) + disc(x, y, r, "#fffbe0")


def moon(x: float, y: float, r: float) -> str:
    craters = ((24, -28, 14), (-12, 12, 9), (42, 14, 7), (-10, -44, 5))
    face = (
        glow(0, 0, 280, "#8fd8ff", 0.65)
        + disc(0, 0, 104, "#cfefff1a")
        + disc(0, 0, 76, "#f2fbea")
        + shape("M-48-59A76 76 0 0 0 54 54A84 84 0 0 1-48-59Z", "#cde6e0")
        + "".join(disc(*crater, "#cde6e0") for crater in craters)
    )
    return at(x, y, face, 0, r / 76)


def cloud(x: float, y: float, scale: float, colour: str, underside: str) -> str:
    return at(x, y, at(0, 5, shape(CLOUD, underside)) + shape(CLOUD, colour), 0, scale)


def cloud_bank(y: float, size: float, crest: str, body: str, depth: str) -> str:
    """A sea of billows right across the picture, lit along its top."""
    rng, path, x = seeded(y, size), "", -2 * size
    while x < 1280 + size:
        r = size * rng.uniform(0.45, 1.15)
        path += oval(x, y + rng.uniform(-0.2, 0.35) * size, r * 1.35, r * 0.8)
        x += r * 1.3
    path += f"M-99 {y}v{size * 3}H1380V{y}Z"
    inner = at(size * 0.5, size * 0.62, shape(path, gradient(mix(body, crest, 0.3), depth, depth)))
    return (
        shape(path, crest) + at(-5, size * 0.16, shape(path, gradient(body, depth, depth))) + inner
    )


def overcast(y: float, size: float, crest: str, body: str, depth: str) -> str:
    """A bank that hangs from the top of the picture, lit from below."""
    return f'<g transform="scale(1 -1)">{cloud_bank(-y, size, crest, body, depth)}</g>'


def condor(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    return at(x, y, shape(CONDOR, colour) + line("M-1-6l7 1", "#fff3d6", 3), turn, scale)


def flock(count: int, box: Box, colour: str) -> str:
    bird = line("M-16-2q9-8 16 2q8-11 18-6", colour, 2.8)
    return "".join(at(x, y, bird, 0, seeded(x).uniform(0.45, 0.9)) for x, y in scatter(count, box))
