"""Reads art/font/glyphs.txt into shapes. The cap line is y = 0 and the baseline y = 100."""

from shapely import Polygon, get_coordinates, get_parts, get_rings, orient_polygons
from shapely.geometry.base import BaseGeometry

from svg import ART


def read_glyphs() -> dict[str, BaseGeometry]:
    glyphs: dict[str, BaseGeometry] = {}
    for row in (ART / "font/glyphs.txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("#") or not row.strip():
            continue
        key, *tokens = row.split()
        glyph: BaseGeometry = Polygon()
        solid = True
        points: list[tuple[float, float]] = []
        for token in [*tokens, "+"]:
            if token.startswith("@"):
                glyph = glyphs[token[1]]
            elif token in ("+", "-"):
                if points:
                    glyph = glyph | Polygon(points) if solid else glyph - Polygon(points)
                solid, points = token == "+", []
            else:
                x, y = token.split(",")
                points.append((float(x), float(y)))
        glyphs[chr(int(key[2:], 16)) if key.startswith("U+") else key] = glyph
    return glyphs


def contours(glyph: BaseGeometry) -> list[list[tuple[float, float]]]:
    """Every outline and hole, unclosed. With y down, the solid lies to the left of each edge."""
    return [
        [(x, y) for x, y in get_coordinates(ring)[:-1].tolist()]
        for ring in get_rings(get_parts(orient_polygons(glyph, exterior_cw=True)))
    ]
