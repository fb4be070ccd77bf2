"""Eyes, brows and mouth: a fighter's own features in a given mood."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import shapely
from shapely.affinity import rotate, translate

from puppet.fighter import Fighter, shared
from puppet.ink import DETAIL, SHADE, mix, outline, oval, tube
from svg import INK, at, clip, shape

# Each eye's centre, and its width as the head turns away; the far one is mirrored.
EYES = ((204, 143, 1.0), (253, 142, -0.8))
MOUTH = (227, 176)
SHUT = {
    "squeezed": "M-13-9L13 2L-13 10",
    "closed": "M-14 2Q0 14 14 3",
    "happy": "M-14 7Q0-12 14 7",
}


@dataclass(frozen=True)
class Expression:
    mouth: str
    lid: float
    frown: float
    eyes: tuple[str, str] = ("open", "open")
    brow_lift: float = 0
    brow_cock: float = 0
    mark: str = ""


def expression(fighter: Fighter, mood: str) -> Expression:
    lid, frown = fighter.number("lid"), fighter.number("frown")
    rest = Expression(fighter["mouth"], lid, frown, brow_cock=fighter.number("brow-cock"))
    return {
        "rest": rest,
        "strain": Expression("grit", max(lid, 0.3), 22),
        "aim": Expression("tight", 0.22, 18, ("open", "squeezed")),
        "shout": Expression("shout", 0.16, 22),
        "pain": Expression("wail", 0, -20, ("squeezed", fighter["wince"]), 4, mark="sweat"),
        "out": Expression("slack", 0, -14, ("closed", "closed")),
        "grace": Expression("sly", 0, -6, ("closed", "closed"), 2),
        "joy": Expression("laugh", 0, -4, ("happy", "happy"), 3),
        "jeer": replace(rest, mouth=fighter["jeer"], lid=0.42, frown=6, brow_cock=9),
    }[mood]


def _open_eye(fighter: Fighter, look: Expression, side: float, shocked: bool) -> str:
    rx, ry = fighter.number("eye-width"), fighter.number("eye-height")
    if shocked:
        wide = shape(outline(oval((0, 0), rx + 1, max(ry, 15) + 1)), "#fff", INK, DETAIL)
        return wide + shape(outline(oval((0, 0), 4.4, 4)), INK)
    ball, edge = oval((0, 0), rx, ry), ry * (2 * look.lid - 1)
    below = rotate(shapely.box(-40, edge, 40, 40), look.frown * 0.8, origin=(0, edge))
    white = ball.intersection(below)
    x, y, r = (4 if side > 0 else -3), 1.5, min(rx, ry + 2) * 0.56
    iris = shape(outline(oval((x, y), r, r * 1.15)), fighter["iris"], INK, 1.4)
    iris += shape(outline(oval((x, y), r * 0.55, r * 0.7)), INK)
    iris += shape(outline(oval((x + 3.4 * side, max(y - 3, edge + 6)), 2.6, 2.6)), "#fff")
    top = white.difference(translate(white, 0, 2.2))
    lash = shape(outline(top), INK, INK, 3)
    if fighter["lashes"]:
        left, upper, _, _ = top.intersection(shapely.box(-40, -40, 4 - rx, 40)).bounds
        lash += shape(f"M{left + 5:.1f} {upper:.1f}l-12 -3l7 9Z", INK, INK, 2)
    eyelid = shape(outline(ball), mix(fighter["skin"], SHADE, 0.25)) if look.lid > 0.33 else ""
    path = outline(white)
    eye = shape(path, fighter["sclera"]) + clip(path, iris) + shape(path, "none", INK, 2.4)
    return eyelid + eye + lash


def _brow(fighter: Fighter, look: Expression, lift: float) -> str:
    weight = fighter.number("brow-weight") / 2
    arch = 2 + lift * 0.4
    hair = tube(((-18, 1), weight * 0.55), ((-6, -arch), weight), ((15, 0), weight * 0.85))
    height = fighter.number("eye-height") * (1 - look.lid) + 5 + weight * 0.5 + lift
    line = 2.4 if weight > 4 else 1.4
    return at(0, -height, shape(outline(hair), fighter["brow"], INK, line), look.frown - lift)


def eyes_and_brows(
    fighter: Fighter, look: Expression, places: Sequence[Sequence[float]]
) -> tuple[str, str]:
    eyes = brows = ""
    for (x, y, side), state in zip(places, look.eyes, strict=True):
        place = f'<g transform="translate({x} {y}) scale({side} 1)">'
        if state in SHUT:
            eye = shape(SHUT[state], "none", INK, 4.6)
        else:
            eye = _open_eye(fighter, look, side, state == "shocked")
        lift = look.brow_lift + (look.brow_cock if side < 0 else 0)
        eyes += f"{place}{eye}</g>"
        brows += f"{place}{_brow(fighter, look, lift)}</g>"
    return eyes, brows


def face(fighter: Fighter, mood: str) -> str:
    """The head and all that it wears."""
    look = expression(fighter, mood)
    eyes, brows = eyes_and_brows(fighter, look, EYES)
    mouth = at(MOUTH[0], MOUTH[1] + fighter.number("mouth-drop"), shared(look.mouth, fighter))
    mark = shared(look.mark, fighter) if look.mark else ""
    features = fighter.part("head") + mouth + eyes + fighter.part("nose")
    return features + fighter.part("hat") + brows + mark
