"""Mountains, terraces, water and what people have built on them."""

from dataclasses import dataclass
from itertools import pairwise

from scenery.paint import (
    Box,
    Point,
    dashes,
    gradient,
    line,
    mix,
    oval,
    polygon,
    rectangle,
    scatter,
    seeded,
    streaks,
    trapezoid,
)
from svg import at, clip, glow, shape


@dataclass(frozen=True)
class Range:
    """The colours of mountains at one distance. Without snow they are bare."""

    shade: str
    light: str
    haze: str
    snow: tuple[str, str] | None = None


def crag(start: Point, end: Point, roughness: float, depth: int = 3) -> list[Point]:
    """A broken line between two points."""
    rng, points = seeded(start, end), [start, end]
    for _ in range(depth):
        finer = [start]
        for (ax, ay), (bx, by) in pairwise(points):
            share, push = rng.uniform(0.35, 0.65), rng.uniform(-roughness, roughness)
            dx, dy = bx - ax, by - ay
            finer += [(ax + dx * share - dy * push, ay + dy * share + dx * push), (bx, by)]
        points = finer
    return points


def mountain(x: float, top: float, base: float, colours: Range, sun_x: float) -> str:
    """One peak, with the faces toward the sun lit."""
    rng, h, side = seeded(x, top), base - top, 1 if sun_x > x else -1
    away = crag((x, top), (x - side * h * 1.05, base), 0.1)
    toward = crag((x, top), (x + side * h * 1.05, base), 0.1)
    outline = polygon([*away[::-1], *toward])
    spine = crag((x, top), (x + side * h * 0.1, base), 0.24)
    sunny = polygon([*spine, *toward[::-1]])
    spurs, gullies = (
        "".join(
            polygon(
                crag((px, py), (px + lean * h * 0.02, py + h * 0.5), 0.25, 2)
                + crag((px + lean * h * 0.14, py + h * 0.34), (px, py), 0.15, 1)
            )
            for px, py in ridge
        )
        for ridge, lean in ((away[2:7:2], side), (toward[3:7:2], -side))
    )

    def faces(shade: str, light: str) -> str:
        return (
            shape(outline, shade)
            + shape(sunny, light)
            + shape(spurs, light + "66")
            + shape(gullies, shade + "88")
        )

    body = faces(colours.shade, colours.light)
    if colours.snow:
        edge = [
            (
                x + i * h * 0.065,
                top + h * (rng.uniform(0.24, 0.34) + i % 2 * rng.uniform(0.06, 0.2)),
            )
            for i in range(-12, 13)
        ]
        body += clip(polygon([(x - h, top), *edge, (x + h, top)]), faces(*colours.snow))
    haze = gradient(colours.haze + "00", colours.haze + "30", colours.haze)
    return clip(outline, body + shape(outline, haze))


def mountains(peaks: list[Point], base: float, colours: Range, sun_x: float = 640) -> str:
    return "".join(mountain(x, top, base, colours, sun_x) for x, top in peaks)


def terraces(x: float, top: float, widths: range, rise: float, wall: str, grass: str) -> str:
    """A hill cut into curved steps, each as wide as the next of `widths`."""
    body = ""
    for i, width in reversed(list(enumerate(widths))):
        rng = seeded(x, i)
        w, y, sag = width / 2, top + i * rise, width * 0.06
        left, right = x - w * rng.uniform(0.94, 1.06), x + w * rng.uniform(0.94, 1.06)
        edge = f"M{left:.0f} {y}Q{x} {y + sag:.0f} {right:.0f} {y}"
        face = f"{edge}l4 {rise}Q{x} {y + sag + rise:.0f} {left - 4:.0f} {y + rise}Z"
        joints = mix(wall, "#1c0c30", 0.22)
        body += shape(f"{edge}Q{x} {y - rise * 1.6} {left:.0f} {y}", grass)
        body += shape(face, gradient(joints, wall, wall))
        body += at(0, rise * 0.3, dashes(edge, joints, rise * 0.3, "1.5 13 1.5 19"))
        body += at(0, rise * 0.62, dashes(edge, joints, rise * 0.3, "0 8 1.5 15"))
        body += line(edge, grass, 3)
    return body


def house(x: float, y: float, scale: float, wall: str, thatch: str, window: str) -> str:
    shade = mix(wall, "#26124a", 0.35)
    body = (
        shape("M-40 0V-34L-22-64L-4-34V0Z", shade)
        + shape("M-4 0V-36H50V0Z", wall)
        + shape("M-4-24V-36H50V-28Z", shade)
        + shape("M-24-68H34L57-31H-3Z", thatch)
        + line("M-24-67L-44-31M-8-60l10 18M10-56l11 19M26-62l9 15", mix(thatch, shade, 0.5), 2.5)
        + shape(trapezoid(22, -22, 0, 10, 15) + trapezoid(-22, -36, -22, 6, 9), window)
    )
    return at(x, y, body, 0, scale)


def llama(x: float, y: float, scale: float, wool: str, blanket: str) -> str:
    body = shape(
        "M-20 0L-22-24Q-30-30-29-40L-22-37Q-8-43 10-38L12-62"
        "L10-76L16-68L19-77L21-66L31-61L30-55L22-54L22-28L17-20L16 0H12L9-19H-10L-16 0Z",
        wool,
    )
    cloth = shape("M-12-40H6V-24H-12Z", blanket) + line("M-11-28H5", "#ffd968", 2)
    return at(x, y, body + cloth, 0, scale)


def waterfall(box: Box, water: str, foam: str) -> str:
    left, top, right, bottom = box
    width = right - left
    spray = scatter(int(width / 5), (left - 8, bottom - 8, right + 8, bottom + 4))
    return (
        shape(rectangle(box), gradient(water, foam))
        + clip(
            rectangle(box),
            streaks(int(width * 0.6), (left, top - 40, right, bottom), (0, 70), foam, 2),
        )
        + glow((left + right) / 2, bottom, width * 1.5, foam, 0.6, width * 0.7)
        + shape("".join(oval(x, y, width * 0.17, width * 0.11) for x, y in spray), foam)
    )


def rope_bridge(start: Point, end: Point, sag: float, colour: str) -> str:
    (ax, ay), (bx, by) = start, end
    span = f"M{ax} {ay}Q{(ax + bx) / 2} {(ay + by) / 2 + sag} {bx} {by}"
    return (
        line(span, colour, 4.5)
        + at(0, -8, dashes(span, colour, 16, "1.5 9"))
        + at(0, -16, line(span, colour, 2))
        + line(f"M{ax} {ay + 4}v-28M{bx} {by + 4}v-28", colour, 6)
    )
