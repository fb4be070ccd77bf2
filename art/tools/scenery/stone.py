"""Inca stonework: walls, floors, carvings and the temple."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from shapely import Polygon, get_coordinates
from shapely.affinity import translate

from scenery.paint import (
    Box,
    Point,
    chakana,
    dashes,
    disc,
    gradient,
    line,
    mix,
    oval,
    paired,
    polygon,
    polyline,
    rectangle,
    seeded,
    trapezoid,
)
from svg import INK, Look, at, clip, fret, glow, put, shape, star

Projection = Callable[[float, float], Point]


@dataclass(frozen=True)
class Stone:
    face: str
    light: str
    joint: str

    @property
    def shade(self) -> str:
        return mix(self.face, self.joint, 0.45)

    @property
    def tones(self) -> tuple[str, str, str]:
        return self.face, mix(self.face, self.light, 0.18), mix(self.face, self.joint, 0.16)

    def toward(self, colour: str, share: float) -> "Stone":
        """The same stone through haze, or in shadow."""
        return Stone(*(mix(own, colour, share) for own in (self.face, self.light, self.joint)))


def flat(x: float, y: float) -> Point:
    return x, y


def blocks(box: Box, w: float, h: float) -> Iterator[Polygon]:
    """Leaning joints and uneven courses that fill a box."""
    left, top, right, bottom = box
    rng, rows = seeded(box), max(1, round((bottom - top) / h))
    h = (bottom - top) / rows
    phases = [rng.uniform(0, 6) for _ in range(rows + 1)]

    def level(row: int, x: float) -> float:
        wave = math.sin(x / w * 2.1 + phases[row]) if 0 < row < rows else 0
        return top + (row + 0.17 * wave) * h

    for row in range(rows):
        x, lean = left, 0.0
        while x < right:
            end, end_lean = x + w * rng.uniform(0.6, 1.45), rng.uniform(-0.13, 0.13) * h
            if end > right - w * 0.45:
                end, end_lean = right, 0
            posts = ((x, lean), ((x + end) / 2, 0), (end, end_lean))
            upper = [(px + d, level(row, px)) for px, d in posts]
            lower = [(px - d, level(row + 1, px)) for px, d in posts]
            yield Polygon(upper + lower[::-1])
            x, lean = end, end_lean


def masonry(box: Box, w: float, h: float, stone: Stone, project: Projection = flat) -> str:
    """Pillow-faced blocks, each with a lit top and a dark belly."""
    left, top, right, bottom = box
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    rng, body = seeded(box, w), shape(polygon(project(*corner) for corner in corners), stone.joint)
    for block in blocks(box, w, h):
        whole = block.buffer(-h * 0.17).buffer(h * 0.15 - 0.3, quad_segs=3)
        upper = whole & translate(whole, 0, -h * 0.1)
        face = upper & translate(whole, 0, h * 0.05)
        for part, colour in (
            (whole, stone.shade),
            (upper, stone.light),
            (face, rng.choice(stone.tones)),
        ):
            if not part.is_empty:
                body += shape(polygon(project(x, y) for x, y in get_coordinates(part)), colour)
        if rng.random() < 0.45:
            x, y = block.centroid.x + rng.uniform(-0.2, 0.1) * w, block.centroid.y
            body += line(polyline([project(x, y), project(x + w * 0.07, y)]), stone.shade, h / 24)
    return body


def wall(outline: str, box: Box, course: float, stone: Stone, rim: str = "none") -> str:
    """Masonry cut to an outline, with light spilling round its edge."""
    return line(outline, rim, 4) + clip(outline, masonry(box, course * 1.7, course, stone))


def paving(vanish: Point, rows: list[float], width: float, stone: Stone) -> str:
    """Flagstones in one-point perspective."""

    def point(across: float, y: float) -> Point:
        return vanish[0] + across * (y - vanish[1]) / (rows[0] - vanish[1]), y

    rng, body = seeded(rows), shape(rectangle((0, rows[0], 1280, 720)), stone.joint)
    for far, near in pairwise(rows):
        u = rng.uniform(0, width) - 1200
        while u < 1000:
            v, tone = u + width * rng.uniform(0.7, 1.4), rng.choice(stone.tones)
            edge = [
                point(u + 2, far + rng.uniform(2, 3.5)),
                point(v - 2, far + rng.uniform(2, 3.5)),
            ]
            slab = polygon([*edge, point(v - 2, near - 2), point(u + 2, near - 2)])
            body += shape(slab, tone, tone, 2) + line(polyline(edge), stone.light, 1.6, 0.7)
            u = v
    return body


def carved_fret(x: float, y: float, w: float, colour: str, groove: str, k: float = 1) -> str:
    return fret(x, y + 2, w, groove, 1, k) + fret(x, y, w, colour, 1, k)


def stairs(x: float, top: float, bottom: float, widths: Point, count: int, stone: Stone) -> str:
    body, rise = "", (bottom - top) / count
    for i in range(count):
        half, y = (widths[0] + (widths[1] - widths[0]) * i / count) / 2, top + i * rise
        body += shape(
            rectangle((x - half, y, x + half, y + rise + 1)), gradient(stone.face, stone.shade)
        )
        body += shape(rectangle((x - half, y, x + half, y + rise * 0.34)), stone.light)
    return body


def rubble(x: float, y: float, scale: float, stone: Stone) -> str:
    rock = shape("M-26 0L-20-20L2-28L22-16L26 0Z", stone.face, stone.joint, 2)
    return at(x, y, rock + shape("M-18-19L2-26L20-15L-2-13Z", stone.light), 0, scale)


def sun_disc(x: float, y: float, r: float, gold: Stone, gem: str = "#5fe0cc") -> str:
    body = (
        shape(star(0, 0, 100, 62, 12), gold.face, gold.light, 3)
        + shape(oval(0, 0, 58, 58), gold.light, gold.joint, 5)
        + dashes(oval(0, 0, 49, 49), gold.shade, 5, "7 7")
        + shape(chakana(0, 0, 37), gold.joint)
        + disc(0, 0, 12, gem)
    )
    return at(x, y, body, 0, r / 100)


def totem(x: float, y: float, scale: float, stone: Stone, banner: str) -> str:
    """The puma pillar; its brazier's lip is 346 × scale above y."""
    swap = {
        INK: stone.joint,
        "#3a1c3c": stone.joint,
        "#c92f4e": banner,
        "#7b4a72": stone.shade,
        "#8d5677": stone.face,
        "#b3708a": stone.light,
    }
    return put("props/totem", x, y, scale, x > 640, look=Look(swap=swap))


def carved_face(x: float, y: float, scale: float, stone: Stone, eyes: str) -> str:
    """A guardian's mask, 200 units wide, centred."""
    half = (
        shape("M0-112H40V-96H72V-78H96V-40H0Z", stone.face, stone.joint, 3)
        + shape("M80-40H106V30H80Z", stone.shade, stone.joint, 3)
        + shape(oval(98, 38, 20, 20), stone.face, stone.joint, 3)
        + disc(98, 38, 8, stone.joint)
        + shape("M-1-44H82V62L56 104H-1Z", stone.face)
        + shape("M-1-44H82V-14L20-4L-1-30ZM82 20V62L56 104H-1V94H50L72 58Z", stone.shade)
        + line("M82-44V62L56 104H0M96-42H0", stone.joint, 3)
        + shape("M18-6L68-18V8H26Z", stone.joint)
        + shape("M28-2L62-10V3H32Z", eyes)
        + shape("M12-20L74-36V-22L14-8Z", stone.light)
        + shape("M-1-22H9L14 20L26 26V40H-1Z", stone.light)
        + shape("M-1 40H26L18 47H-1ZM-1 56H46L52 84H-1Z", stone.joint)
        + shape("M2 58H14V68H2ZM18 58H28V68H18ZM32 58H43L39 80Z", stone.light)
        + line("M48 20v12h12v12M0-109H37M44-93H69M76-75H93", stone.light, 3)
        + glow(46, -3, 44, eyes, 0.55)
    )
    crown = carved_fret(-90, -70, 180, stone.light, stone.joint, 0.8)
    return at(x, y, paired(half, 0) + crown + shape(chakana(0, -92, 13), stone.joint), 0, scale)


def temple(x: float, y: float, scale: float, stone: Stone, gold: Stone, rim: str) -> str:
    """The stepped temple, 440 units wide and 300 tall, by the middle of its base."""
    body = sun_disc(0, -250, 48, gold)
    body += wall(trapezoid(0, -216, -150, 108, 124), (-64, -216, 64, -150), 17, stone, rim)
    body += shape("M-68-212V-230H-44V-240H44V-230H68V-212Z", stone.face, rim, 1.5)
    body += carved_fret(-64, -227, 128, gold.light, stone.joint, 0.5)
    body += shape(trapezoid(0, -202, -152, 30, 42), gradient("#35e6d0", "#e6fff4"), gold.face, 4)
    for i in range(4):
        top, half = -152 + i * 38, 96 + i * 38
        tier = trapezoid(0, top, top + 38, 2 * half, 2 * half + 18)
        body += wall(tier, (-half - 10, top, half + 10, top + 38), 13, stone, rim)
        body += shape(tier, gradient(stone.joint + "99", stone.joint + "00", stone.joint + "00"))
        body += shape(rectangle((-half - 4, top - 2, half + 4, top + 5)), stone.light, rim, 1)
        niches = "".join(trapezoid(n, top + 14, top + 30, 7, 11) for n in range(half - 16, 58, -30))
        body += paired(shape(niches, "#ffc860", stone.joint, 2), 0)
    body += stairs(0, -152, 0, (44, 92), 19, stone.toward(gold.light, 0.35))
    body += paired(shape("M22-154H31L60 0H45Z", gold.face, stone.joint, 1.5), 0)
    return at(x, y, body + glow(0, -172, 80, "#35e6d0", 0.7), 0, scale)
