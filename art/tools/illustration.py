"""Reads the small pictures of cards, statuses, charms and potions, which borrow their parts.

    <use href="#sword"/>                    a group of art/svg/parts.svg; `color` paints some
    <use href="icons/gem"/>                 another drawing, by its centre
    <use href="dog/bite"/>                  the dog in a pose, by its feet
    <use href="dog/pant/bright"/>           its head, with that muzzle and those eyes
    <use href="pose/condor/strike"/>        a duellist in a pose, by the feet
    <use href="face/annalyn-bow/shout"/>    a person's head in a mood, by its centre

A path of class "deep" or "shallow" is given its shade, and one of class "cord" is a line with ink
on both sides. A part that is scaled keeps most of the weight of its ink. A top-level group
of class "light" holds motion and glow, which get no outer line.
"""

import re
import xml.etree.ElementTree as ET
from functools import cache
from itertools import groupby

from cast import dog
from puppet.creature import MOODS, Creature
from puppet.face import face
from puppet.fighter import FOLDER, load
from puppet.figure import GROUND, HIP, Figure
from puppet.poses import poses
from svg import ART, INK, NAMESPACE, at, clip, lit, piece, shape

SHADE_DEPTHS = {"deep": 9, "shallow": 4.5}
# The share of a part's scaling that its ink does not follow.
STEADINESS = 0.6


@cache
def _parts() -> dict[str, ET.Element]:
    return {group.attrib["id"]: group for group in ET.parse(ART / "svg/parts.svg").getroot()}


def _borrowed(name: str) -> str:
    match name.split("/"):
        case ["dog", pose]:
            return dog.dog()[pose]
        case ["dog", muzzle, eyes]:
            return dog.head(muzzle, eyes)
        case ["pose", who, pose] if (FOLDER / f"creatures/{who}.svg").exists():
            return "".join(Creature.read(f"creatures/{who}").layers(pose, MOODS[pose]))
        case ["pose", who, pose]:
            return at(-HIP[0], -GROUND, "".join(Figure(load(who), poses(load(who))[pose]).layers()))
        case ["face", who, mood]:
            return at(-216, -130, face(load(who), mood))
        case _:
            body, (left, top, width, height) = piece(name)
            return at(-left - width / 2, -top - height / 2, body)


def _used(use: ET.Element, weight: float) -> str:
    name = use.attrib["href"]
    if scale := re.search(r"scale\(-?([\d.]+)", use.get("transform", "")):
        weight /= float(scale[1]) ** STEADINESS
    if name.startswith("#"):
        return f'<g stroke-width="{4 * weight:.2f}">{_markup(_parts()[name[1:]], weight)}</g>'
    if name.startswith("icons/"):
        # An icon's ink is already heavy enough to be shown small.
        weight = min(weight, 1.2)
    body = f'<g stroke-width="3.5">{_borrowed(name)}</g>'
    return re.sub(r'(?<=stroke-width=")[\d.]+', lambda w: f"{float(w[0]) * weight:.2f}", body)


def _shaded(path: str, fill: str, depth: float) -> str:
    """The shade is laid over the fill, not mixed with it, because a part's user may choose it."""
    dark = shape(path, fill) + f'<path class="s" d="{path}"/>'
    light = clip(path, at(depth, -depth * 0.7, shape(path, fill)))
    return f'{dark}{light}<path class="l" d="{path}"/>'


def _markup(element: ET.Element, weight: float) -> str:
    tag, kind = element.tag.removeprefix(f"{{{NAMESPACE}}}"), element.get("class", "")
    traits = dict(element.items())
    if kind == "cord":
        path, width = traits["d"], float(traits["stroke-width"])
        edge = shape(path, "none", INK, round(width + 6 * weight, 2))
        return edge + shape(path, "none", traits["stroke"], width)
    if "stroke-width" in traits and "stroke" not in traits:
        traits["stroke-width"] = f"{float(traits['stroke-width']) * weight:.2f}"
    if tag == "use":
        tag, inside = "g", _used(element, weight)
        del traits["href"]
    elif kind in SHADE_DEPTHS:
        tag, inside = "g", _shaded(traits.pop("d"), traits["fill"], SHADE_DEPTHS[kind])
    else:
        inside = (element.text or "").strip() + "".join(_markup(it, weight) for it in element)
    attributes = "".join(f' {key}="{value}"' for key, value in traits.items())
    return f"<{tag}{attributes}>{inside}</{tag}>"


def illustration(name: str) -> str:
    """art/svg/NAME.svg in a 128 box, a little small so that the outer line stays inside."""
    root = ET.parse(ART / "svg" / f"{name}.svg").getroot()
    left, top, side, _ = map(float, root.attrib["viewBox"].split())
    layers = ""
    for is_light, elements in groupby(root, lambda element: element.get("class") == "light"):
        body = "".join(_markup(element, 1) for element in elements)
        placed = at(6, 6, at(-left, -top, body), 0, round(116 / side, 5))
        layers += placed if is_light else lit(placed)
    return layers
