"""Reads a fighter's drawing: its top-level groups are parts, its data- attributes are traits.

Parts drawn in place, back to front: back, hair, robe (instead of legs), torso, head, nose, hat.
Parts drawn about their own origin: weapon and offhand (the grip), pauldron (the shoulder).
A path of class "deep" or "shallow" is given its shade here.
A drawing with data-like="NAME" takes from that one whatever it does not have itself.
"""

import xml.etree.ElementTree as ET
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from puppet.ink import DETAIL, LINE, solid
from svg import ART, NAMESPACE

FOLDER = ART / "svg" / "fighters"
SHADING = {"deep": (13, LINE), "shallow": (5, DETAIL + 0.4)}
DEFAULTS = {
    # Build: overall and head scale, half the shoulders' width, limb radius, extra leg length.
    "size": "1",
    "head": "1",
    "shoulders": "50",
    "limb": "16",
    "rise": "0",
    # Dress: a colour, or nothing for bare skin.
    "sleeve": "",
    "sleeve-cut": "short",
    "cuff": "",
    "trousers": "",
    "boot-cuff": "",
    "boot": "#8a4e35",
    "foot": "boot",
    # Face at rest: the eye's radii, how far its lid is lowered, and the slant of lid and brow.
    "eye-width": "15",
    "eye-height": "15",
    "lid": ".2",
    "frown": "10",
    "iris": "#26122b",
    "sclera": "#fff",
    "lashes": "",
    "brow": "#26122b",
    "brow-weight": "6",
    "brow-cock": "0",
    "mouth-drop": "0",
    # The mouth of a taunt, and the far eye when hurt.
    "jeer": "smirk",
    "wince": "shocked",
    # Manner, named in poses.py.
    "stance": "ready",
    "carry": "",
    "taunt": "beckon",
    "defeat": "falls",
    # From the grip to a bow's nocks, or to the head of a staff.
    "span": "140",
}


@dataclass(frozen=True)
class Fighter:
    traits: Mapping[str, str]
    parts: Mapping[str, str]

    def __getitem__(self, trait: str) -> str:
        return self.traits[trait]

    def number(self, trait: str) -> float:
        return float(self.traits[trait])

    def part(self, name: str) -> str:
        return self.parts.get(name, "")


def _markup(element: ET.Element) -> str:
    if element.get("class") in SHADING:
        depth, line = SHADING[element.attrib["class"]]
        return solid(element.attrib["d"], element.attrib["fill"], depth, line)
    tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    attributes = "".join(f' {key}="{value}"' for key, value in element.items())
    return f"<{tag}{attributes}>{''.join(map(_markup, element))}</{tag}>"


@cache
def load(name: str) -> Fighter:
    # Two drawings meet in one picture, so their repeated motifs need distinct ids.
    root = ET.fromstring((FOLDER / f"{name}.svg").read_text().replace("motif-", f"{name}-"))
    traits = {key.removeprefix("data-"): value for key, value in root.items()}
    parts = {group.attrib["id"]: "".join(map(_markup, group)) for group in root if group.get("id")}
    base = load(traits["like"]) if "like" in traits else Fighter(DEFAULTS, {})
    return Fighter({**base.traits, **traits}, {**base.parts, **parts})


def shared(part: str, fighter: Fighter) -> str:
    """A hand, foot, mouth or mark of common.svg, in the fighter's own skin and leather."""
    drawing = load("common").parts[part]
    return drawing.replace("#eba468", fighter["skin"]).replace("#8a4e35", fighter["boot"])
