"""A creature's trunk, tail or leg: a patterned tube that bends through its joints."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import shapely

from puppet.ink import (
    LINE,
    Point,
    add,
    bearing,
    between,
    outline,
    oval,
    solid,
    through,
    tube,
    turned,
)
from svg import INK, at, clip, shape

SAMPLES = 8
# Marks and crests are drawn for a limb of this radius that runs to the right, belly down.
MARK_RADIUS = 30
# A foot whose ankle is below this stands flat.
STANDING = -42


@dataclass(frozen=True)
class Limb:
    radii: Sequence[float]
    fill: str
    belly: str = ""
    # Parts repeated every `step`: on the skin, and behind it.
    mark: str = ""
    crest: str = ""
    step: float = 40
    # Parts for the last joint: a hand points up, a foot stands.
    hand: str = ""
    foot: str = ""
    # It bends only at its joints.
    stiff: bool = False
    # It grows out of the trunk, with no line around its root.
    rooted: bool = False


def _course(joints: Sequence[Point], stiff: bool) -> list[Point]:
    """A Catmull-Rom spline, or straight bones."""
    padded = [complex(*joint) for joint in (joints[0], *joints, joints[-1])]
    points = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (i / SAMPLES for i in range(SAMPLES)):
            bent = c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))
            point = b + t * (c - b if stiff else bent / 2)
            points.append((point.real, point.imag))
    return [*points, joints[-1]]


def _radius(limb: Limb, share: float) -> float:
    place = share * (len(limb.radii) - 1)
    first = min(int(place), len(limb.radii) - 2)
    return limb.radii[first] + (limb.radii[first + 1] - limb.radii[first]) * (place - first)


def _repeated(limb: Limb, course: Sequence[tuple[Point, float]], drawing: str) -> str:
    row, ahead = "", 0.0
    for (start, radius), (end, _) in zip(course, course[1:], strict=False):
        length, scale = math.dist(start, end), round(radius / MARK_RADIUS, 2)
        while ahead < length:
            row += at(
                *between(start, end, ahead / length), drawing, bearing(start, end) - 90, scale
            )
            ahead += limb.step * max(scale, 0.4)
        ahead -= length
    return row


def _belly(course: Sequence[tuple[Point, float]]) -> str:
    strip = [
        (add(start, turned((radius * 0.85, 0), bearing(start, end))), radius * 0.62)
        for (start, radius), (end, _) in zip(course, course[1:], strict=False)
    ]
    return outline(tube(*strip))


def fleshed(limb: Limb, joints: Sequence[Point], part: Callable[[str], str]) -> str:
    points = _course(joints, limb.stiff)
    course = [(point, _radius(limb, i / (len(points) - 1))) for i, point in enumerate(points)]
    area = tube(*course).simplify(0.15)
    path, edge = outline(area), area.boundary
    if limb.rooted:
        edge = edge.difference(oval(joints[0], limb.radii[0] + 1, limb.radii[0] + 1))
    ink = "".join(through(*((x, y) for x, y in it.coords)) for it in shapely.get_parts(edge))
    skin = solid(_belly(course), limb.belly, 4, 2.2) if limb.belly else ""
    skin += _repeated(limb, course, part(limb.mark)) if limb.mark else ""
    drawing = _repeated(limb, course, part(limb.crest)) if limb.crest else ""
    drawing += solid(path, limb.fill, min(16, round(max(limb.radii) * 0.3)), 0) + clip(path, skin)
    drawing += shape(ink, "none", INK, LINE)
    heading = bearing(points[-3], points[-1])
    if limb.hand:
        drawing += at(*joints[-1], part(limb.hand), heading)
    if limb.foot:
        drawing += at(
            *joints[-1], part(limb.foot), 0 if joints[-1][1] > STANDING else heading - 180
        )
    return drawing
