"""Builds assets/fonts/Pirca.ttf from art/font/glyphs.txt, byte for byte the same each time."""

import io
import unicodedata
from itertools import product

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from shapely import Polygon, box
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from lettering import contours, read_glyphs
from svg import ART

TARGET = ART.parent / "assets/fonts/Pirca.ttf"
# Font units per grid unit, and the side bearing in grid units.
UNIT, BEARING = 7, 5.5
ASCENT, DESCENT = 960, 240
ACCENTED = "ÁÀÂÃÇÉÊÍÓÔÕÚÜÑ"
ALIASES = {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-"}
# 2000-01-01 in seconds since 1904: the clock would make every build differ.
TIMESTAMP = 3_029_529_600

Glyphs = dict[str, BaseGeometry]
Kerning = dict[tuple[str, str], int]


def glyph_name(character: str) -> str:
    return f"uni{ord(character):04X}"


def unaccented(glyphs: Glyphs, character: str) -> BaseGeometry:
    """The shape that decides a character's spacing."""
    return glyphs[unicodedata.normalize("NFD", character)[0]]


def advance(glyph: BaseGeometry) -> float:
    return glyph.bounds[2] + 2 * BEARING


def with_accents(drawn: Glyphs) -> Glyphs:
    glyphs = {c: glyph for c, glyph in drawn.items() if not unicodedata.combining(c)}
    for character in ACCENTED:
        letter, mark = (drawn[part] for part in unicodedata.normalize("NFD", character))
        glyphs[character] = letter | translate(mark, letter.bounds[2] / 2)
    return glyphs


def outline(glyph: BaseGeometry) -> object:
    pen = TTGlyphPen(None)
    for contour in contours(glyph):
        # Turning y upward reverses a contour, and TrueType wants solids clockwise.
        first, *rest = [
            (round((x + BEARING) * UNIT), round((100 - y) * UNIT)) for x, y in reversed(contour)
        ]
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def kerning(glyphs: Glyphs) -> Kerning:
    """Closes two thirds of whatever gap a pair leaves beyond the side bearings."""
    letters = [c for c in glyphs if c.isupper()]
    pairs = {}
    for a, b in product(letters, [*letters, ".", ","]):
        left = unaccented(glyphs, a)
        right = translate(unaccented(glyphs, b), advance(left))
        slack = min(left.distance(right) - 2 * BEARING, 20)
        if slack > 3:
            pairs[glyph_name(a), glyph_name(b)] = -round(slack * UNIT * 0.66)
    return pairs


def add_kerning(builder: FontBuilder, pairs: Kerning) -> None:
    rules = "".join(f"pos {a} {b} {value};" for (a, b), value in pairs.items())
    addOpenTypeFeaturesFromString(builder.font, f"feature kern {{{rules}}} kern;")
    # The older table too, for rasterisers that ignore GPOS.
    table, subtable = newTable("kern"), KernTable_format_0()
    subtable.version, subtable.coverage, subtable.kernTable = 0, 1, pairs
    table.version, table.kernTables = 0, [subtable]
    builder.font["kern"] = table


def build(glyphs: Glyphs) -> bytes:
    missing = box(0, 0, 60, 100) - box(12, 12, 48, 88)
    outlines = {".notdef": outline(missing), "space": outline(Polygon())}
    metrics = {
        ".notdef": (round(advance(missing) * UNIT), round(BEARING * UNIT)),
        "space": (240, 0),
    }
    names = {ord(" "): "space", ord("\u00a0"): "space"}
    for character, glyph in glyphs.items():
        name, width = glyph_name(character), advance(unaccented(glyphs, character))
        outlines[name] = outline(glyph)
        metrics[name] = (round(width * UNIT), round((glyph.bounds[0] + BEARING) * UNIT))
        names[ord(character)] = names[ord(character.lower())] = name
    names |= {ord(alias): glyph_name(character) for alias, character in ALIASES.items()}

    builder = FontBuilder(1000, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(names)
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable(
        {
            "familyName": "Pirca",
            "styleName": "Regular",
            "fullName": "Pirca",
            "psName": "Pirca-Regular",
            "uniqueFontIdentifier": "Pirca 1.0",
            "version": "Version 1.0",
        }
    )
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=100 * UNIT,
        sxHeight=100 * UNIT,
        fsType=0,
    )
    builder.setupPost()
    add_kerning(builder, kerning(glyphs))
    out = io.BytesIO()
    builder.save(out)
    return out.getvalue()


def main() -> None:
    data = build(with_accents(read_glyphs()))
    if not TARGET.exists() or TARGET.read_bytes() != data:
        TARGET.parent.mkdir(parents=True, exist_ok=True)
        TARGET.write_bytes(data)
        print("built", TARGET.name)


if __name__ == "__main__":
    main()
