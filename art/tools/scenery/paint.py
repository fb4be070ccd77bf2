"""Small marks that every background is made of."""

import math
from collections.abc import Iterable
from random import Random

from svg import define, glow, shape

Point = tuple[float, float]
# Left, top, right, bottom.
Box = tuple[float, float, float, float]


def seeded(*key: object) -> Random:
    """Each thing draws from its own stream, so moving one never reshuffles the others."""
    return Random(repr(key))


def scatter(count: int, box: Box) -> list[Point]:
    """Random points in a box, from back to front."""
    rng = seeded(count, box)
    points = [(rng.uniform(box[0], box[2]), rng.uniform(box[1], box[3])) for _ in range(count)]
    return sorted(points, key=lambda point: point[1])


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def rectangle(box: Box) -> str:
    return f"M{box[0]} {box[1]}H{box[2]}V{box[3]}H{box[0]}Z"


def trapezoid(x: float, top: float, bottom: float, top_width: float, bottom_width: float) -> str:
    """The Inca doorway, centred on x."""
    a, b = top_width / 2, bottom_width / 2
    return polygon([(x - b, bottom), (x - a, top), (x + a, top), (x + b, bottom)])


def chakana(x: float, y: float, r: float) -> str:
    """The stepped Andean cross."""
    quarter = [(-1, -3), (1, -3), (1, -2), (2, -2), (2, -1)]
    corners = [complex(*corner) * 1j**turn * r / 3 for turn in range(4) for corner in quarter]
    return polygon((x + corner.real, y + corner.imag) for corner in corners)


def mix(a: str, b: str, share: float) -> str:
    """Colour a, moved a share of the way to b."""
    pairs = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)
    return "#" + bytes(round(p + (q - p) * share) for p, q in pairs).hex()


def gradient(*colours: str, sideways: bool = False) -> str:
    """Evenly spaced colours, from the top or from the left."""
    stops = "".join(
        f'<stop offset="{i / (len(colours) - 1):.3f}" stop-color="{colour}"/>'
        for i, colour in enumerate(colours)
    )
    direction = "" if sideways else ' x2="0" y2="1"'
    return define(f'<linearGradient id="ID"{direction}>{stops}</linearGradient>')


def band(top: float, bottom: float, *colours: str) -> str:
    """A gradient across the whole picture: sky, fog or falling darkness."""
    return shape(rectangle((0, top, 1280, bottom)), gradient(*colours))


def fog(top: float, bottom: float, colour: str, density: float = 0.8) -> str:
    """Thickens toward the bottom, which the next layer must cover."""
    return veil(band(top, bottom, colour + "00", colour), density)


def veil(body: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{body}</g>'


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return shape(path, "none", colour, width, f'opacity="{opacity}"')


def dashes(path: str, colour: str, width: float, pattern: str) -> str:
    return shape(path, "none", colour, width, f'stroke-dasharray="{pattern}" stroke-linecap="butt"')


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:.1f} {y:.1f}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"


def disc(x: float, y: float, r: float, colour: str) -> str:
    return shape(oval(x, y, r, r), colour)


def mirror(body: str, x: float = 640) -> str:
    return f'<g transform="matrix(-1 0 0 1 {2 * x} 0)">{body}</g>'


def paired(body: str, x: float = 640) -> str:
    return body + mirror(body, x)


def specks(count: int, box: Box, colour: str, size: float, opacity: float = 0.8) -> str:
    path = "".join(f"M{x:.0f} {y:.0f}h.1" for x, y in scatter(count, box))
    return line(path, colour, size, opacity)


def streaks(count: int, box: Box, reach: Point, colour: str, width: float) -> str:
    """Short parallel strokes: ripples, rain, falling water."""
    rng, path = seeded(box), ""
    for x, y in scatter(count, box):
        share = rng.uniform(0.3, 1)
        path += f"M{x:.0f} {y:.0f}l{reach[0] * share:.1f} {reach[1] * share:.1f}"
    return line(path, colour, width)


def motes(count: int, box: Box, colour: str) -> str:
    return "".join(
        glow(x, y, 10, colour, 0.6) + disc(x, y, 1.4, "#fff6cf") for x, y in scatter(count, box)
    )


def beams(origin: Point, angles: Iterable[float], length: float, colour: str) -> str:
    """Shafts of light that fade with distance; angles are degrees clockwise from the right."""
    x, y = origin
    fading = define(
        f'<radialGradient id="ID" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{length}">'
        f'<stop stop-color="{colour}"/><stop offset="1" stop-color="{colour[:7]}00"/>'
        "</radialGradient>"
    )
    rng, path = seeded(origin), ""
    for angle in map(math.radians, angles):
        edges = (angle - rng.uniform(0.02, 0.07), angle + rng.uniform(0.02, 0.07))
        tips = [(x + length * math.cos(a), y + length * math.sin(a)) for a in edges]
        path += polygon([origin, *tips])
    return shape(path, fading)


def wash(x: float, y: float, rx: float, ry: float, *colours: str) -> str:
    """A soft pool of colours from the centre out. Unlike a glow, it keeps its saturation."""
    stops = "".join(
        f'<stop offset="{i / len(colours):.2f}" stop-color="{colour}"/>'
        for i, colour in enumerate([*colours, colours[-1][:7] + "00"])
    )
    return shape(oval(x, y, rx, ry), define(f'<radialGradient id="ID">{stops}</radialGradient>'))
