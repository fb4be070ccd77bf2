"""Builds SVG fragments from the pieces in art/svg. Lengths are logical pixels (1280×720)."""

import hashlib
import math
import re
import xml.etree.ElementTree as ET
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

ART = Path(__file__).resolve().parent.parent
NAMESPACE = "http://www.w3.org/2000/svg"
INK, CREAM, GOLD, MUTED = "#26122b", "#fff3d6", "#ffd968", "#c9b8dc"
STYLE = (
    "<style>.s{fill:#35104f;opacity:.3;stroke:none}.h{fill:#fff6d8;opacity:.5;stroke:none}"
    ".n{stroke:none}.l{fill:none}.t{fill:none;stroke-width:2.2}</style>"
)
Tint = tuple[float, float, float]

ET.register_namespace("", NAMESPACE)
_definitions: dict[str, str] = {}


@dataclass(frozen=True)
class Look:
    """Changes to a piece: groups turned about their data-pivot, shown, hidden; colours swapped."""

    pose: Mapping[str, float] = field(default_factory=dict)
    show: Collection[str] = ()
    hide: Collection[str] = ()
    swap: Mapping[str, str] = field(default_factory=dict)


AS_DRAWN = Look()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def define(template: str) -> str:
    """Registers an element whose id is written "ID" and returns a url() of it.

    Ids come from the content, so a picture's source changes only when the picture does.
    """
    key = "d" + _digest(template)
    _definitions[key] = template.replace('"ID"', f'"{key}"')
    return f"url(#{key})"


def document(width: float, height: float, body: str) -> str:
    used = "".join(text for key, text in sorted(_definitions.items()) if f"#{key})" in body)
    return (
        f'<svg xmlns="{NAMESPACE}" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" stroke-linejoin="round" stroke-linecap="round">'
        f"{STYLE}<defs>{used}</defs>{body}</svg>"
    )


def piece(name: str, look: Look = AS_DRAWN) -> tuple[str, list[float]]:
    """The contents of art/svg/NAME.svg, with ids of its own, and its view box."""
    root = ET.parse(ART / "svg" / f"{name}.svg").getroot()
    for element in root.iter():
        key = element.get("id", "")
        if key in look.pose:
            turn = f"rotate({look.pose[key]} {element.get('data-pivot')})"
            element.set("transform", f"{turn} {element.get('transform', '')}")
        if key in look.show or key in look.hide:
            element.set("display", "inline" if key in look.show else "none")
    body = "".join(ET.tostring(e, "unicode") for e in root if not e.tag.endswith("style"))
    body = body.replace(f' xmlns="{NAMESPACE}"', "")
    if look.swap:
        body = re.sub("|".join(map(re.escape, look.swap)), lambda m: look.swap[m[0]], body)
    body = re.sub(r'( id="|href="#|url\(#)', rf"\1p{_digest(body)}-", body)
    return body, [float(value) for value in root.attrib["viewBox"].split()]


def at(x: float, y: float, body: str, turn: float = 0, scale: float = 1, extra: str = "") -> str:
    transform = f"translate({x:.1f} {y:.1f}) rotate({turn}) scale({scale})"
    return f'<g transform="{transform}" {extra}>{body}</g>\n'


def put(
    name: str,
    x: float,
    y: float,
    scale: float = 1,
    flip: bool = False,
    turn: float = 0,
    look: Look = AS_DRAWN,
) -> str:
    """Places a piece by the middle of its bottom edge."""
    body, (left, top, width, height) = piece(name, look)
    body = at(-left - width / 2, -top - height, body)
    return at(x, y, f'<g transform="scale({-1 if flip else 1} 1)">{body}</g>', turn, scale)


def icon(name: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """Places an icon by its centre."""
    return at(x, y, put("icons/" + name, 0, size / 2, size / 128), turn)


def lit(
    body: str, dx: float = 0, dy: float = 0, rim: str = "#ffd9a0", tint: Tint = (1, 1, 1)
) -> str:
    """Adds the scene's tint, the outer line, and a rim on the side away from (dx, dy)."""
    source = (ART / "svg/ui/lighting.svg").read_text()
    template = source[source.index("<filter") : source.index("</svg>")]
    matrix = "{} 0 0 0 0  0 {} 0 0 0  0 0 {} 0 0  0 0 0 1 0".format(*tint)
    for old, new in {"TINT": matrix, "DX": dx, "DY": dy, "RIM": rim}.items():
        template = template.replace(f'"{old}"', f'"{new}"')
    return f'<g filter="{define(template)}">{body}</g>\n'


def grey(body: str, opacity: float = 0.6) -> str:
    pale = define('<filter id="ID"><feColorMatrix type="saturate" values=".15"/></filter>')
    return f'<g filter="{pale}" opacity="{opacity}">{body}</g>'


def clip(path: str, body: str) -> str:
    outline = define(f'<clipPath id="ID"><path d="{path}"/></clipPath>')
    return f'<g clip-path="{outline}">{body}</g>'


def fade(top: str, bottom: str) -> str:
    return define(
        f'<linearGradient id="ID" x2="0" y2="1"><stop stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient>'
    )


def glow(x: float, y: float, r: float, colour: str, opacity: float = 1, ry: float = 0) -> str:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{alpha}"/>'
        for offset, alpha in ((0, 1), (0.35, 0.45), (0.7, 0.1), (1, 0))
    )
    fill = define(f'<radialGradient id="ID">{stops}</radialGradient>')
    return (
        f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{r:.0f}" ry="{ry or r:.0f}" fill="{fill}" '
        f'opacity="{opacity}" style="mix-blend-mode:screen"/>\n'
    )


def shape(
    path: str, fill: str = "none", stroke: str = "none", width: float = 0, extra: str = ""
) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" {extra}/>\n'


def shadow(x: float, y: float, rx: float, ry: float = 12, opacity: float = 0.45) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="#1c0c30" opacity="{opacity}"/>\n'


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    corners = []
    for i in range(2 * points):
        r, angle = inner if i % 2 else outer, i * math.pi / points
        corners.append(f"{x + r * math.sin(angle):.1f} {y - r * math.cos(angle):.1f}")
    return "M" + "L".join(corners) + "Z"


def stepped(x: float, y: float, w: float, h: float, k: float = 5) -> str:
    """A rectangle with two stair steps bitten out of each corner."""
    return (
        f"M{x + 2 * k} {y}H{x + w - 2 * k}v{k}h{k}v{k}h{k}V{y + h - 2 * k}h{-k}v{k}h{-k}v{k}"
        f"H{x + 2 * k}v{-k}h{-k}v{-k}h{-k}V{y + 2 * k}h{k}v{-k}h{k}Z"
    )


def cut(x: float, y: float, w: float, h: float, k: float = 6) -> str:
    """A rectangle with its corners cut off: an octagon."""
    return f"M{x + k} {y}H{x + w - k}l{k} {k}V{y + h - k}l{-k} {k}H{x + k}l{-k} {-k}V{y + k}Z"


def fret(x: float, y: float, w: float, colour: str, opacity: float = 1, k: float = 0.45) -> str:
    """The stepped-spiral border, centred in a strip of width w."""
    count = int(w / (56 * k))
    path = "".join(
        f"M{i * 56} 22v-22h26v15h-13v-7M{i * 56} 22h34v-7h7v-7h7v-8h8v22" for i in range(count)
    )
    line = shape(path, "none", colour, 3.8, 'stroke-linejoin="miter"')
    return at(x + (w - count * 56 * k) / 2, y, line, 0, k, f'opacity="{opacity}"')


def portrait(face: str, colour: str) -> str:
    """A 96×96 octagon of a face on a colour; the game draws the frame around it."""
    outline = cut(0, 0, 96, 96, 25)
    return clip(outline, shape(outline, colour) + glow(48, 42, 62, "#ffe9c0", 0.45) + face)


def finish() -> str:
    """Paper grain and a vignette, over a whole background."""
    grain = define(
        '<filter id="ID" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">'
        '<feTurbulence type="fractalNoise" baseFrequency=".7" numOctaves="2"/>'
        '<feColorMatrix values="1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 0 0 0 0 1"/></filter>'
    )
    vignette = define(
        '<radialGradient id="ID" r=".75"><stop offset=".55" stop-color="#120826" stop-opacity="0"/>'
        '<stop offset="1" stop-color="#120826" stop-opacity=".6"/></radialGradient>'
    )
    whole = '<rect width="1280" height="720"'
    return (
        f'{whole} filter="{grain}" opacity=".1" style="mix-blend-mode:overlay"/>'
        f'{whole} fill="{vignette}"/>\n'
    )
