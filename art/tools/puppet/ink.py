"""Inked and shaded shapes, and the little geometry that places them."""

import math
from itertools import pairwise

import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from svg import INK, clip, shape

Point = tuple[float, float]
LINE, DETAIL = 3.5, 2.6
SHADE = "#35104f"


def add(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def turned(point: Point, degrees: float) -> Point:
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def bearing(start: Point, end: Point) -> float:
    """Degrees clockwise from straight up."""
    return round(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])), 1)


def mix(base: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def through(*points: Point) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def outline(area: BaseGeometry) -> str:
    polygons = [part for part in shapely.get_parts(area) if isinstance(part, shapely.Polygon)]
    rings = [polygon.exterior.coords for polygon in polygons if not polygon.is_empty]
    return "".join(through(*((x, y) for x, y in ring)) + "Z" for ring in rings)


def oval(centre: Point, rx: float, ry: float) -> BaseGeometry:
    return scale(shapely.Point(centre).buffer(1, quad_segs=10), rx, ry)


def tube(*joints: tuple[Point, float]) -> BaseGeometry:
    """A limb through joints, each with its radius."""
    discs = [oval(centre, radius, radius) for centre, radius in joints]
    return shapely.union_all([a.union(b).convex_hull for a, b in pairwise(discs)])


def band(start: Point, end: Point, start_radius: float, end_radius: float) -> BaseGeometry:
    """A cuff with flat ends around the line from start to end."""
    angle = bearing(start, end)
    corners = ((start, -start_radius), (start, start_radius), (end, end_radius), (end, -end_radius))
    quad = shapely.Polygon([add(point, turned((side, 0), angle)) for point, side in corners])
    return quad.buffer(-2).buffer(2, quad_segs=3)


def solid(path: str, fill: str, depth: float = 7, line: float = LINE) -> str:
    """A shape with a crescent of shade on the side away from the light."""
    light = shape(path, fill, extra=f'transform="translate({depth} {-depth * 0.6:.1f})"')
    dark = shape(path, mix(fill, SHADE, 0.3))
    return dark + clip(path, light) + shape(path, "none", INK, line)
