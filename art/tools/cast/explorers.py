"""The eight explorers, by seat."""

from dataclasses import dataclass

from cast import moods
from cast.faces import Face, Mood
from cast.limbs import Band, Limb
from cast.rig import Arm, Person
from svg import icon


@dataclass(frozen=True)
class Explorer:
    person: Person
    colour: str
    mood: Mood
    # The free arm at rest.
    resting: Arm
    # The tool's slant when carried; one that hangs stays upright in every pose.
    tool_turn: float = 12
    tool_hangs: bool = False


def _emblem(name: str, x: float, y: float, size: float = 34) -> str:
    return icon(f"emblem-{name}", x, y, size)


ON_HIP = Arm(-0.2 + 0.62j, turn=10)
READY = Arm(-0.55 + 0.6j)
# fmt: off
EXPLORERS = (
    Explorer(Person(
        "explorers/guide", Face(-3 - 40j, 35 - 42j, 14 - 10j), "#dc955c",
        Limb(60, [Band("#fbeacb", 0, 1, 25, 21), Band("#e69f00", 0, .42, 30, 34)]),
        Limb(54, [Band("#54447a", 0, 1, 31, 26), Band("#8a4e35", .8, 1, 31, 28)]),
        -80j, (-28 - 60j, 28 - 60j), badge=_emblem("sun", 10, -36),
    ), "#e69f00", moods.BRAVE, READY),
    Explorer(Person(
        "explorers/scholar",
        Face(-2 - 41j, 36 - 43j, 15 - 9j, (10, 11.5), "#2c6cb8", "#7c2c20", 3.4, True, .8),
        "#f8cba6",
        Limb(66, [Band("#56b4e9", 0, 1, 21, 20), Band("#fbeacb", .84, 1, 23, 24)]),
        Limb(72, [Band("#d9c39a", 0, 1, 24, 18), Band("#74402f", .58, 1, 24, 20)]),
        2 - 84j, (-22 - 64j, 20 - 64j), 11, .85, _emblem("drop", 8, -41, 32),
    ), "#56b4e9", moods.CALM, Arm(-.3 + .86j, "flat"), 0, True),
    Explorer(Person(
        "explorers/climber",
        Face(-3 - 40j, 35 - 42j, 14 - 10j, iris="#5c3129", brow_width=3.6, lashes=True), "#a9663f",
        Limb(62, [Band("#a9663f", 0, 1, 23, 18), Band("#fbeacb", .78, 1, 22, 21)]),
        Limb(68, [Band("#a9663f", 0, 1, 27, 19), Band("#4a3a6e", 0, .5, 32, 30),
                  Band("#cc79a7", .8, .97, 27, 27)]),
        -78j, (-26 - 58j, 24 - 58j), 14, .92, _emblem("moon", 8, -40, 32),
    ), "#cc79a7", moods.KEEN, ON_HIP, 20),
    Explorer(Person(
        "explorers/professor",
        Face(-2 - 45j, 37 - 46j, 19 - 6j, (9, 10), brow="#f1ecf7", brow_width=6.5, mouth_size=.8),
        "#f4b594",
        Limb(58, [Band("#f4b594", 0, 1, 26, 20), Band("#009e73", 0, .55, 31, 30)]),
        Limb(46, [Band("#f4b594", 0, 1, 22, 19), Band("#fbeacb", .72, 1, 23, 21),
                  Band("#d9c39a", 0, .5, 40, 35)]),
        2 - 84j, (-38 - 62j, 40 - 62j), 21, 1, _emblem("peak", 16, -45, 38),
    ), "#009e73", moods.CALM, Arm(-.26 + .66j, turn=10)),
    Explorer(Person(
        "explorers/scout",
        Face(-4 - 36j, 35 - 38j, 13 - 9j, (13, 14.5), "#2c9e52", "#a4502a", 3.2, True, .85),
        "#fbd0ac",
        Limb(50, [Band("#f0e442", 0, 1, 21, 23)]),
        Limb(42, [Band("#fbd0ac", 0, 1, 18, 16), Band("#e23d48", .72, 1, 27, 25)]),
        -62j, (-22 - 44j, 24 - 44j), 13, .8, _emblem("bolt", 9, -22, 36),
    ), "#f0e442", moods.KEEN, Arm(-.6 + .7j, "open"), 14),
    Explorer(Person(
        "explorers/miner",
        Face(-3 - 46j, 33 - 47j, 17 - 9j, (9, 9.5), brow_width=6, mouth_size=.9), "#8f5636",
        Limb(72, [Band("#8f5636", 0, 1, 38, 29), Band("#e9dbc0", 0, .36, 42, 42)]),
        Limb(54, [Band("#0072b2", 0, 1, 40, 33), Band("#7fc0e6", .8, .98, 37, 37)]),
        4 - 106j, (-48 - 80j, 44 - 80j), 21, 1.25, _emblem("cross", 8, -46, 36),
    ), "#0072b2", moods.KEEN, Arm(-.24 + .86j), 0),
    Explorer(Person(
        "explorers/elder",
        Face(-3 - 39j, 34 - 41j, 13 - 9j, (9.5, 10), brow="#f1ecf7", mouth_size=.85), "#c98455",
        Limb(52, [Band("#fbeacb", 0, 1, 22, 19), Band("#d55e00", 0, .5, 27, 30)]),
        Limb(46, [Band("#9a86b8", 0, 1.1, 20, 17)]),
        8 - 68j, (-27 - 48j, 32 - 48j), 14, .85, _emblem("ring", 11, -30),
    ), "#d55e00", moods.KINDLY, ON_HIP, 3),
    Explorer(Person(
        "explorers/mapmaker", Face(-2 - 44j, 34 - 46j, 17 - 8j, (11, 11), mouth_size=.85),
        "#f0c08c",
        Limb(66, [Band("#f0c08c", 0, 1, 19, 16), Band("#f2f2f2", 0, .66, 23, 27)]),
        Limb(72, [Band("#2f3560", 0, 1, 26, 19), Band("#74402f", .66, 1, 24, 22),
                  Band("#bd7a49", .6, .72, 29, 27)]),
        -90j, (-27 - 66j, 26 - 66j), 12, .9,
        _emblem("steps", 6, -43, 30).replace("#fff8e8", "#8a86e0"),
    ), "#f2f2f2", moods.SLY, ON_HIP, -4),
)
# fmt: on
