"""Arms and legs, drawn afresh for each pose in the fighter's build and dress."""

import math

from puppet.fighter import Fighter, shared
from puppet.ink import Point, add, band, bearing, between, outline, solid, tube, turned
from svg import at

ANKLE_HEIGHT = 26


def foot_scale(fighter: Fighter) -> float:
    return round(0.5 + fighter.number("limb") / 38, 2)


def _wide_sleeve(fighter: Fighter, shoulder: Point, elbow: Point, hand: Point) -> str:
    radius, wrist = fighter.number("limb"), between(elbow, hand, 0.72)
    # The cloth hangs from the wrist, so its mouth sags.
    sag = (0, 13 * abs(math.sin(math.radians(bearing(elbow, hand)))))
    start, end = add(between(elbow, hand, 0.48), sag), add(wrist, sag)
    hem = band(start, end, radius + 17, radius + 20)
    bell = tube((elbow, radius + 2), (elbow, radius + 2)).union(hem).convex_hull
    cloth = tube((shoulder, radius + 2), (elbow, radius + 2)).union(bell)
    return solid(outline(cloth), fighter["sleeve"], 10) + solid(outline(hem), fighter["cuff"], 4)


def arm(fighter: Fighter, shoulder: Point, elbow: Point, hand: Point) -> str:
    r, cut = fighter.number("limb"), fighter["sleeve-cut"]
    biceps = between(shoulder, elbow, 0.45)
    limb = tube((shoulder, r), (biceps, r * 1.12), (elbow, r * 0.92), (hand, r * 0.72))
    drawing = solid(outline(limb), fighter["sleeve" if cut == "long" else "skin"])
    if cut == "wide":
        return drawing + _wide_sleeve(fighter, shoulder, elbow, hand)
    if fighter["sleeve"] and cut == "short":
        hem = band(biceps, between(shoulder, elbow, 0.66), r + 4, r + 5)
        cap = tube((shoulder, r + 2), (shoulder, r + 2)).union(hem).convex_hull
        drawing += solid(outline(cap), fighter["sleeve"])
    if fighter["cuff"]:
        cuff = band(between(elbow, hand, 0.3), between(elbow, hand, 0.76), r + 2, r)
        drawing += solid(outline(cuff), fighter["cuff"], 5)
    tilt = (bearing(shoulder, elbow) % 360 - 180) * 0.3
    return drawing + at(*shoulder, fighter.part("pauldron"), round(tilt, 1))


def _knee(hip: Point, ankle: Point, bone: float) -> Point:
    bend = math.sqrt(max(bone**2 - (math.dist(hip, ankle) / 2) ** 2, 0))
    return add(between(hip, ankle, 0.5), turned((-bend, 0), bearing(hip, ankle)))


def leg(fighter: Fighter, hip: Point, ankle: Point, toe: float) -> str:
    r = fighter.number("limb") + 2
    knee = _knee(hip, ankle, 45 + fighter.number("rise") * 0.46)
    limb = tube((hip, r * 1.25), (knee, r), (ankle, r * 0.78))
    drawing = solid(outline(limb), fighter["trousers"] or fighter["skin"], 9)
    top = between(knee, ankle, 0.3)
    if fighter["foot"] != "sandal":
        shaft = band(top, ankle, r + 1, r * 0.85).union(tube((ankle, r * 0.8), (ankle, r * 0.8)))
        drawing += solid(outline(shaft), fighter["boot"])
    drawing += at(*ankle, shared(fighter["foot"], fighter), toe, foot_scale(fighter))
    if fighter["boot-cuff"]:
        cuff = band(between(knee, ankle, 0.2), between(knee, ankle, 0.56), r + 5, r + 3)
        drawing += solid(outline(cuff), fighter["boot-cuff"], 5)
    return drawing
