"""Ground seen from above: hills, water, woods and fields."""

import math
from collections.abc import Callable, Iterable

from scenery.paint import (
    Box,
    Point,
    gradient,
    line,
    mix,
    oval,
    polygon,
    polyline,
    scatter,
    seeded,
    veil,
)
from scenery.stone import Stone
from svg import at, clip, shape

# Draws a plant with its foot at (x, y).
Plant = Callable[[float, float], str]


def nearness(y: float) -> float:
    """How large a thing standing at y is drawn."""
    return 0.55 + (y - 170) / 620


def contour(y: float, swell: float) -> list[Point]:
    phase = seeded(y).uniform(0, 6)
    return [
        (x, y + swell * (math.sin(x / 170 + phase) + 0.45 * math.sin(x / 67 + 2 * phase)))
        for x in range(-20, 1320, 20)
    ]


def hill(y: float, swell: float, crest: str, foot: str) -> str:
    edge = contour(y, swell)
    face = gradient(crest, foot, foot, foot)
    rim = line(polyline(edge), mix(crest, "#fffbe0", 0.3), 2.5)
    return shape(polygon([*edge, (1300, y + 560), (-20, y + 560)]), face) + rim


def ledge(y: float, swell: float, drop: float, rock: Stone, lip: str) -> str:
    """A cliff that faces the viewer, under the ground that lies behind it."""
    edge, rng = contour(y, swell), seeded(y, drop)
    depth = [drop * max(0.0, 0.5 + 0.75 * math.sin(x / 120 + y)) for x, _ in edge]
    foot = [(x, top + d * rng.uniform(0.85, 1.1)) for (x, top), d in zip(edge, depth, strict=True)]
    facets = "".join(
        shape(polygon([edge[i], edge[i + 1], foot[i + 1], foot[i]]), tone, tone, 1)
        for i in range(len(edge) - 1)
        if depth[i] + depth[i + 1] > 0
        for tone in [rng.choice((rock.face, rock.light, rock.shade))]
    )
    cast = shape(
        polygon(
            [*edge, *[(x, 2 * f - t) for (x, f), (_, t) in zip(foot, edge, strict=True)][::-1]]
        ),
        rock.joint,
    )
    return veil(cast, 0.18) + facets + line(polyline(edge), lip, 4)


def river(x: float, top: float, bend: float, water: str, deep: str, bank: str) -> str:
    def middle(y: float) -> float:
        return x + 34 * nearness(y) * math.sin((y - top) / bend)

    def width(y: float) -> float:
        return min(nearness(y), 0.2 + (y - top) / 170)

    def stream(extra: float) -> str:
        rows = [(y, middle(y), (30 + extra) * width(y)) for y in range(int(top), 740, 8)]
        return polygon([(m - w, y) for y, m, w in rows] + [(m + w, y) for y, m, w in rows[::-1]])

    rng = seeded(x)
    ripples = "".join(
        f"M{middle(y) + rng.uniform(-18, 6):.0f} {y}q6 3 {rng.uniform(9, 17):.0f} 0"
        for y in range(int(top) + 70, 720, 17)
    )
    return (
        shape(stream(8), bank)
        + shape(stream(0), gradient(water, deep))
        + shape(stream(-13), deep + "66")
        + line(ripples, "#eaffff", 2, 0.7)
    )


def pond(x: float, y: float, r: float, water: str, deep: str, bank: str) -> str:
    def lobes(extra: float) -> str:
        return oval(x, y, r + extra, r * 0.26 + extra / 2) + oval(
            x + r * 0.5, y + r * 0.17, r * 0.7 + extra, r * 0.2 + extra / 2
        )

    glints = f"M{x - r * 0.5} {y}h{r * 0.3}M{x} {y + r * 0.12}h{r * 0.45}"
    return (
        shape(lobes(7), bank)
        + shape(lobes(0), gradient(deep, water))
        + line(glints, "#eaffff", 2, 0.7)
    )


def tree(x: float, y: float, scale: float, shade: str, light: str) -> str:
    crown = oval(0, -34, 19, 18) + oval(-14, -22, 14, 12) + oval(14, -22, 14, 12)
    body = (
        shape(oval(6, 0, 24, 6), "#14304040")
        + shape("M-4 0L-2-20H2L4 0Z", mix(shade, "#4c2430", 0.7))
        + shape(crown, shade)
        + shape(oval(-3, -37, 15, 14) + oval(-15, -25, 11, 8), mix(shade, light, 0.55))
        + shape(oval(-7, -42, 8, 6), light)
    )
    return at(x, y, body, 0, round(scale, 2))


def wood(groves: Iterable[tuple[int, Box]], plant: Plant) -> str:
    spots = [spot for count, box in groves for spot in scatter(count, box)]
    return "".join(plant(x, y) for x, y in sorted(spots, key=lambda spot: spot[1]))


def fields(x: float, y: float, columns: int, rows: int) -> str:
    """A patchwork of furrowed plots, seen at a slant."""
    rng, k, body = seeded(x, y), nearness(y), ""
    for row in range(rows):
        for column in range(columns):
            crop = rng.choice(("#ecd070", "#d8b458", "#b4d460", "#c88c68", "#78b850", "#d87c8c"))
            plot = f"M{column * 62 - row * 16} {row * 27 + column * 4}l58 4l-14 23l-58-4Z"
            furrows = "".join(
                f"M{column * 62 - row * 16 + i} {row * 27 + column * 4 - 4}l-20 34"
                for i in range(8, 64, 9)
            )
            body += shape(plot, crop, "#54904c", 2.5)
            body += clip(plot, line(furrows, mix(crop, "#5c3c30", 0.25), 2))
    return at(x, y, body, 0, round(k, 2))
