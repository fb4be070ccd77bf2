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
WEAVER = Person(
    "characters/weaver",
    Face(-2 - 45j, 37 - 46j, 17 - 9j, (9.5, 10), brow="#dcd8ec", brow_width=4.5),
    "#b8744a",
    Limb(62, [Band("#fbeacb", 0, 1, 27, 21)]),
    Limb(42, [Band("#9a86b8", 0, 1.1, 22, 19)]),
    2 - 84j, (-38 - 62j, 40 - 62j), 18,
)
SMITH = Person(
    "characters/smith",
    Face(-2 - 47j, 37 - 48j, 18 - 11j, (9.5, 10), brow_width=6.5),
    "#a8643c",
    Limb(76, [Band("#a8643c", 0, 1, 42, 28), Band("#5c3854", .72, .98, 34, 32)]),
    Limb(58, [Band("#28569a", 0, 1, 38, 27)]),
    2 - 86j, (-48 - 66j, 50 - 66j), 23, 1.25,
)
CHASQUI = Person(
    "characters/chasqui",
    Face(-2 - 45j, 37 - 46j, 17 - 10j),
    "#c98455",
    Limb(68, [Band("#c98455", 0, 1, 22, 18), Band("#e23d48", 0, .3, 28, 27)]),
    Limb(78, [Band("#c98455", 0, 1, 28, 19), Band("#f4b73d", .56, .68, 27, 26)]),
    2 - 82j, (-28 - 64j, 30 - 64j), 17,
)
HEALER = Person(
    "characters/healer",
    Face(-2 - 45j, 37 - 46j, 17 - 9j, (10.5, 12), "#2f7a48", brow_width=3.6, lashes=True),
    "#96603f",
    Limb(66, [Band("#fff3d6", 0, 1, 25, 21), Band("#2f7a48", .84, .98, 24, 24)]),
    Limb(56, [Band("#96603f", 0, 1.1, 21, 18)]),
    2 - 84j, (-32 - 62j, 34 - 62j), 16,
)
EKEKO = Person(
    "characters/ekeko",
    Face(-2 - 48j, 37 - 49j, 20 - 8j, (10, 11), brow_width=4.5),
    "#f0b083",
    Limb(56, [Band("#fff3d6", 0, 1, 28, 22)]),
    Limb(40, [Band("#33285c", 0, .9, 36, 28)]),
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


def cook_thanked() -> str:
    ladle = Arm(0.85 + 0.05j, holds="ladle", turn=18)
    pose = Pose(moods.JOYFUL, Arm(0.6 + 0.3j, "flat"), ladle, nod=-6, sign="tear")
    return Figure(COOK, pose).whole()


def met_on_the_road() -> dict[str, tuple[str, str]]:
    """Each one as Annalyn finds them, and pleased with her."""
    wave, wide = Arm(-0.75 - 0.55j, "open", -1), Arm(0.85 - 0.4j, "open")
    shuttle = Arm(0.9 - 0.1j, holds="shuttle", turn=30)
    hammer = Arm(-0.6 - 0.5j, bend=-1, holds="hammer", turn=-24)
    conch = Arm(0.8 - 0.3j, holds="conch")
    parasol = Arm(-0.75 + 0.1j, bend=-1, holds="parasol", turn=9, swapped=True)
    phial = Arm(0.85 + 0.05j, holds="phial")
    panting = Pose(
        moods.YAWNING, Arm(0.1 + 0.95j), replace(conch, to=0.8 + 0.4j), (Leg(-0.45), Leg(0.3)),
        hip=-0.1 + 0.14j, lean=20, nod=-12, sign="sweat",
    )  # fmt: skip
    poses = {
        "weaver": (WEAVER, Pose(moods.SLY, ON_HIP, shuttle, lean=5), wave, shuttle),
        "smith": (SMITH, Pose(moods.BRAVE, hammer, Arm(0.5 + 0.7j)), hammer, wide),
        "chasqui": (CHASQUI, panting, wave, conch),
        "healer": (HEALER, Pose(moods.KINDLY, parasol, phial), parasol, wide),
        "ekeko": (EKEKO, Pose(moods.KEEN, Arm(-0.95 - 0.1j, "open", -1), wide), wave, wide),
    }
    return {
        name: (
            Figure(person, waiting).whole(),
            Figure(person, Pose(moods.JOYFUL, near, far, lean=-3, nod=-5)).whole(),
        )
        for name, (person, waiting, near, far) in poses.items()
    }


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
