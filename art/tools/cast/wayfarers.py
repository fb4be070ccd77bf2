"""The people of the Adventure's road, facing right, unlit, at drawing size."""

from dataclasses import replace

from cast import moods
from cast.camp import ANNALYN
from cast.explorers import ON_HIP, READY, Explorer
from cast.faces import Face, Mood
from cast.limbs import Band, Limb
from cast.parts import inked
from cast.rig import Arm, Figure, Leg, Person, Pose
from scenery.paint import line
from svg import INK

# fmt: off
TRADER = Person(
    "characters/trader",
    Face(-2 - 45j, 37 - 46j, 17 - 9j, (10.5, 11.5), "#5c3129", brow_width=3.8, lashes=True),
    "#c98455",
    Limb(64, [Band("#fbeacb", 0, 1, 28, 22), Band("#f4b73d", .84, .98, 25, 25)]),
    Limb(46, [Band("#9a86b8", 0, 1.1, 22, 19)]),
    2 - 84j, (-38 - 62j, 40 - 62j), 18,
)
COOK = Person(
    "characters/cook",
    Face(-2 - 48j, 37 - 49j, 20 - 5j, (10, 11), brow="#a4502a", brow_width=5, mouth_size=.8),
    "#f0b083",
    Limb(60, [Band("#f0b083", 0, 1, 27, 21), Band("#8c2458", 0, .5, 32, 31)]),
    Limb(48, [Band("#54447a", 0, 1, 36, 26)]),
    2 - 84j, (-38 - 62j, 40 - 62j), 21,
)
ANNALYN_EXPLORING = Explorer(ANNALYN, "#e23d48", Mood("smile", frown=2), READY)
# fmt: on


def trader() -> str:
    pose = Pose(replace(moods.KEEN, lift=(1, 5)), ON_HIP, Arm(0.9 - 0.2j, holds="gem"), nod=-4)
    return Figure(TRADER, pose).whole()


def cook() -> str:
    ladle = Arm(0.85 + 0.05j, holds="ladle", turn=18)
    pose = Pose(moods.CRINGING, Arm(-0.7 - 0.5j, "open", -1), ladle, lean=-5, sign="sweat")
    return Figure(COOK, pose).whole()


def _seated(mood: Mood, near: Arm, far: Arm, nod: float) -> Figure:
    legs = (Leg(0.95 + 0.02j, -60), Leg(0.62))
    return Figure(ANNALYN, Pose(mood, near, far, legs, -0.25, True, lean=3, nod=nod, flow=16))


def annalyn_resting() -> str:
    return _seated(moods.KINDLY, Arm(0.85 + 0.2j, "open"), Arm(0.8, "open"), -2).whole()


def annalyn_bound() -> str:
    figure = _seated(moods.GLARING, Arm(-0.1 + 0.9j), Arm(-0.3 + 0.8j), 6)
    coils = "".join(f"M-44 {y}Q0 {y + 14} 38 {y}" for y in (-56, -44, -32))
    rope = line(coils, INK, 14) + line(coils, "#d9a45c", 7.5)
    return figure.whole() + inked(figure.at_hip(rope))
