"""The logo, carved from the display font's own outlines, and the window icon."""

import math
from collections.abc import Iterator

from shapely import union_all
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from lettering import contours, read_glyphs
from picture import Picture
from recipes.cards import FACES
from scenery.paint import disc, gradient, line, mix, paired, polygon
from scenery.stone import Stone, sun_disc
from svg import INK, at, clip, cut, fade, fret, glow, icon, lit, shape, star, stepped

GOLD = Stone("#e8962c", "#ffd968", "#8a4420")
TRIM = ("#ffdf80", "#b8722a")
BEVEL = 5


def outline(figure: BaseGeometry) -> str:
    return "".join(polygon(contour) for contour in contours(figure))


def word() -> list[BaseGeometry]:
    """The letters, centred on x = 0, growing toward both ends."""
    glyphs, letters, x = read_glyphs(), [], 0.0
    for character, size in zip("PTP-RPG", (1.2, 1.08, 1, 0.8, 1, 1.08, 1.2), strict=True):
        letter = scale(glyphs[character], size * 0.95, size, origin=(0, 50))
        letters.append(translate(letter, x))
        x += letter.bounds[2] + 6
    return [translate(letter, 3 - x / 2) for letter in letters]


def bevel(letter: BaseGeometry) -> str:
    """A facet along each edge, as bright as it faces the light from the upper left."""
    facets = ""
    for contour in contours(letter):
        count = len(contour)
        points = [complex(*point) for point in contour]
        edges = [points[(i + 1) % count] - points[i] for i in range(count)]
        inward = [edge / abs(edge) * -1j for edge in edges]
        mitres = [BEVEL * 2 / (inward[i - 1] + inward[i]).conjugate() for i in range(count)]
        for i in range(count):
            j = (i + 1) % count
            corners = (points[i], points[j], points[j] + mitres[j], points[i] + mitres[i])
            light = math.cos(math.atan2(inward[i].imag, inward[i].real) - 1.15)
            colour = mix("#f4b73d", "#fffbe0" if light > 0 else "#a84c1c", abs(light))
            facets += shape(polygon((c.real, c.imag) for c in corners), colour, colour, 0.4)
    return facets


def carved(letters: list[BaseGeometry]) -> str:
    whole = outline(union_all(letters))
    body = "".join(at(0, drop, shape(whole, INK, INK, 11)) for drop in (0, 5, 10))
    body += "".join(at(0, drop, shape(whole, "#8a3c20")) for drop in range(1, 10))
    for letter in letters:
        left, top, right, _ = letter.bounds
        face = shape(outline(letter), gradient("#fff0a8", "#ffd050", "#f4a52d", "#e8802a"))
        band = fret(left - 20, 72, right - left + 40, "#b85a1c", 0.6, 0.5)
        shine = shape(f"M{left} {top + 44}l90-34v12l-90 34Z", "#ffffff44")
        body += face + clip(outline(letter), band + shine + bevel(letter))
    return body


def medal(x: float, y: float, r: float, emblem: str, colours: tuple[str, str]) -> str:
    def octagon(size: float) -> str:
        return cut(x - size, y - size, 2 * size, 2 * size, size * 0.56)

    return (
        shape(octagon(r), fade(*TRIM), INK, 7, 'paint-order="stroke"')
        + shape(octagon(r * 0.86), fade(*colours), INK, 2)
        + glow(x, y, r * 0.9, "#fff0c8", 0.5)
        + lit(icon(emblem, x, y - 1, r * 1.62))
    )


def logo() -> str:
    plume = shape("M0 0Q-15-50 0-104Q15-50 0 0Z", "#e23d48") + shape(
        "M-6-76L0-104L6-76L0-68Z", "#fff3d6"
    )
    plume += line("M0 0Q-15-50 0-104Q15-50 0 0V-60", INK, 2.5)
    wing = "".join(
        at(-70, 92, plume.replace("#e23d48", colour), turn, size)
        for turn, size, colour in (
            (-84, 1.5, "#178a8f"),
            (-70, 1.3, "#e23d48"),
            (-54, 1.1, "#178a8f"),
            (-36, 0.92, "#e23d48"),
        )
    )
    slab = (
        shape(stepped(-310, 84, 620, 104, 9), fade(*TRIM), INK, 7, 'paint-order="stroke"')
        + shape(stepped(-305, 89, 610, 94, 9), fade("#5c3078", "#2a1544"), INK, 2)
        + shape(stepped(-196, 170, 392, 60, 7), fade(*TRIM), INK, 7, 'paint-order="stroke"')
        + shape(stepped(-192, 174, 384, 52, 7), fade("#178a8f", "#0e5068"), INK, 2)
        + fret(-184, 204, 368, "#7dffe0", 0.7, 0.55)
    )
    crest = lit(paired(wing, 0) + sun_disc(0, 76, 72, GOLD, "#22d3b0") + disc(-3, 72, 3, "#e6fff8"))
    glints = "".join(
        shape(star(x, y, r, r / 5, 4), "#ffffff")
        for x, y, r in ((-272, 78, 16), (96, 86, 11), (268, 160, 10))
    )
    throws = (("rock", -84), ("paper", 0), ("scissors", 84))
    medals = "".join(medal(x, 221, 33, throw, FACES[throw][1]) for throw, x in throws)
    return at(320, 0, crest + slab + at(0, 80, carved(word())) + medals + glints)


def pictures() -> Iterator[Picture]:
    yield Picture("sprites/logo", 640, 260, logo(), true_colour=True)
    yield Picture(
        "sprites/window-icon",
        171,
        171,
        medal(85.5, 85.5, 81, "idol", FACES["lost-treasure"][1]),
        true_colour=True,
    )
