"""Takes single named groups out of the drawings in art/svg."""

import xml.etree.ElementTree as ET
from functools import cache

from svg import ART, INK, NAMESPACE


@cache
def _groups(drawing: str) -> dict[str, str]:
    found = {}
    for element in ET.parse(ART / "svg" / f"{drawing}.svg").getroot().iter():
        if name := element.attrib.pop("id", None):
            x, y = (float(value) for value in element.get("data-pivot", "0 0").split())
            body = ET.tostring(element, "unicode").replace(f' xmlns="{NAMESPACE}"', "")
            found[name] = f'<g transform="translate({-x} {-y})">{body}</g>'
    return found


def part(drawing: str, name: str) -> str:
    """A group with its data-pivot at the origin."""
    return _groups(drawing)[name]


def optional_part(drawing: str, name: str) -> str:
    return _groups(drawing).get(name, "")


def inked(body: str) -> str:
    return f'<g stroke="{INK}" stroke-width="3.5">{body}</g>'


def stretched(body: str, x: float, y: float) -> str:
    return f'<g transform="scale({x:.3f} {y:.3f})">{body}</g>'
