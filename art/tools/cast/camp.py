"""The people of the camp in each of their poses, facing right, unlit, at drawing size."""

from dataclasses import replace

from cast import moods
from cast.faces import Face, Mood
from cast.limbs import Band, Limb
from cast.parts import inked, part, stretched
from cast.rig import Arm, Figure, Leg, Person, Pose, place

# fmt: off
KNIGHT = Person(
    "characters/knight",
    Face(-10 - 48j, 35 - 50j, 16 - 1j, (11, 11), brow="#a4502a", brow_width=6.5, mouth_size=.9),
    "#c3cfe6",
    Limb(88, [Band("#8392bd", 0, 1, 38, 30), Band("#aab8d8", .72, 1, 38, 32)]),
    Limb(70, [Band("#8392bd", 0, 1, 44, 33)]),
    -2 - 112j, (-58 - 88j, 52 - 90j), 32, 1.25,
)
ARCHER = Person(
    "characters/archer",
    Face(-6 - 46j, 39 - 48j, 14 - 16j, (13, 11), brow_width=4.5, mouth_size=.9), "#f0b083",
    Limb(88, [Band("#62a845", 0, 1, 32, 24), Band("#74402f", .58, 1, 30, 25)]),
    Limb(88, [Band("#5a426b", 0, 1, 36, 26), Band("#8a4e35", .7, 1, 30, 28),
              Band("#bd7a49", .56, .76, 42, 39)]),
    2 - 102j, (-36 - 76j, 32 - 76j), 18, 1.1,
)
PRISONER = Person(
    "characters/friend",
    Face(-23 - 41j, 23 - 41j, -11j, (13, 14), brow_width=3.5, mouth_size=.85, far_eye_width=1),
    "#c98455",
    Limb(60, [Band("#49b6e0", 0, 1, 24, 21)]),
    Limb(48, [Band("#5b4a7a", 0, 1, 31, 26)]),
    -74j, (-28 - 60j, 28 - 60j), 18, .92,
)
ANNALYN = Person(
    "characters/annalyn",
    Face(-10 - 48j, 39 - 50j, 14 - 14j, (14.5, 15), "#1f9a6e", "#8f2f20", 4.2, True, .9), "#f9c9a0",
    Limb(84, [Band("#fbeacb", 0, 1, 30, 22), Band("#8a4e35", .66, 1, 28, 24)]),
    Limb(88, [Band("#4c5088", 0, 1, 40, 28), Band("#8a4e35", .72, 1, 31, 30),
              Band("#bd7a49", .64, .8, 39, 37)]),
    6 - 96j, (-28 - 66j, 28 - 68j), 17, 1.05, caped=True,
)
SPRAWLED = (Leg(1.05 + .02j, -72), Leg(.75 - .02j, -35))
SLACK_KNEES = (Leg(-.12), Leg(.2))


def knight() -> dict[str, str]:
    def posed(pose: Pose) -> str:
        return Figure(KNIGHT, pose).whole()

    sword = part(KNIGHT.drawing, "sword")
    asleep = Pose(moods.SNORING, Arm(.62 + .42j, "flat", turn=5), Arm(.45 + .7j, "flat"),
                  SPRAWLED, -.3, True, lean=-14, nod=2, hat_turn=5, sign="snore")
    beaten = Figure(KNIGHT, Pose(
        moods.DIZZY, Arm(-.3 + .78j, "flat", turn=50), Arm(.4 + .85j, "flat"), SPRAWLED,
        -.3 - .03j, True, lean=-6, nod=18, hat_turn=-16, hat_shift=-4j, sign="stars"))
    return {
        "asleep": inked(place(-168 - 188j, sword, 172)) + posed(asleep),
        "drowsy": posed(Pose(
            moods.YAWNING, Arm(-.62 - .72j, bend=-1), Arm(.75 + .08j, holds="sword", turn=160),
            SLACK_KNEES, .1j, lean=-5, nod=-10)),
        "awake": posed(Pose(
            moods.GLARING, Arm(-.16 + .62j, turn=10), Arm(.72 + .25j, holds="sword", turn=8),
            (Leg(-.25), Leg(.2)), lean=1)),
        "beaten": beaten.whole() + inked(beaten.at_hip(part(KNIGHT.drawing, "rope"))),
        "scared": inked(place(168 - 28j, sword, -97, .9)) + posed(Pose(
            moods.TERRIFIED, Arm(-.7 - .6j, "open", -1), Arm(.7 - .6j, "open"),
            (Leg(-.1), Leg(.6 - .6j, -30)), .1, lean=8, nod=-6, hat_turn=-14, hat_shift=-8j,
            sign="sweat")),
    }


def archer() -> dict[str, str]:
    asleep = Pose(moods.ASLEEP, Arm(.45 + .6j, "flat"), Arm(.5 + .5j, "flat", turn=50),
                  (Leg(1.15 + .03j, -68), Leg(.62)), -.2, True, lean=6, nod=26)
    dropped = inked(place(10 - 44j, part(ARCHER.drawing, "bow"), -92, .9))
    return {
        "asleep": dropped + Figure(ARCHER, asleep).whole(),
        "drowsy": Figure(ARCHER, Pose(
            moods.YAWNING, Arm(-38 + 30j, "flat", anchor="mouth", turn=10),
            Arm(.85 + .02j, holds="bow", turn=8), SLACK_KNEES, .12j, lean=4, nod=-16)).whole(),
        "awake": Figure(ARCHER, Pose(
            replace(moods.SLY, lid=.22, frown=3), Arm(-.1 + .56j, turn=10),
            Arm(.85 + .16j, holds="bow"), (Leg(-.25), Leg(.22)))).whole(),
    }


def prisoner() -> dict[str, str]:
    def posed(pose: Pose) -> str:
        return Figure(PRISONER, pose).whole()

    together = (Leg(0, bend=1), Leg(0))
    asleep = Pose(moods.ASLEEP, Arm(.4 + .6j), Arm(.1 + .7j), (Leg(.6), Leg(.5)), .5 + .08j, True,
                  lean=-8, nod=-24)
    return {
        "asleep": posed(asleep) + inked(place(0, part(PRISONER.drawing, "blanket"))),
        "drowsy": posed(Pose(
            replace(moods.YAWNING, gaze=.35j), Arm(-.2 + .95j, "flat"), Arm(.2 + .95j),
            together, .14j, lean=3, nod=9)),
        "awake": posed(Pose(
            replace(moods.WORRIED, gaze=-.3), Arm(.12 + .42j, turn=-30),
            Arm(-.12 + .42j, bend=-1, turn=30, swapped=True), together, 0)),
        "free": posed(Pose(
            moods.JOYFUL, Arm(-.95 - .55j, "open", -1), Arm(.95 - .55j, "open", swapped=True),
            (Leg(-.1, bend=1), Leg(.5 - .45j, -30)), 0, lean=-5, nod=-4)),
        "berries": posed(Pose(
            Mood("laugh", lift=(2, 2), gaze=.35 - .1j), Arm(-.7 + .5j, holds="basket"),
            Arm(.9 - .15j, holds="sprig", turn=16, swapped=True), (Leg(-.1, bend=1), Leg(.15)),
            lean=3, nod=5)),
    }


def _hug() -> str:
    """The friend stands between her body and her near arm."""
    her = Figure(ANNALYN, Pose(
        moods.JOYFUL, Arm(1.05 + .42j, "flat", turn=-10), Arm(.9 + .1j, "flat"),
        (Leg(-.6 - .3j, 60), Leg(.05)), .04j, lean=7, nod=-12, flow=8))
    friend = Figure(PRISONER, Pose(
        moods.JOYFUL, Arm(-.85 - .1j, "open", -1), Arm(.9 + .25j, "flat"),
        (Leg(-.5 - .4j, -40, 1), Leg(0)), 0, lean=4, nod=-14))
    mirrored = place(122, stretched(friend.whole(), -1.14, 1.14))
    return place(-42, her.back() + her.body() + mirrored + her.head() + her.front())


def annalyn() -> dict[str, str]:
    def kneeling(mood: Mood, near: Arm, far: Arm, nod: float = -10, sign: str = "") -> Pose:
        legs = (Leg(-.62 - .26j, 100), Leg(.5))
        return Pose(mood, near, far, legs, .5j, lean=11, nod=nod, flow=4, sign=sign)

    on_knee = Arm(.55 + .55j, "flat", turn=20)
    poses = {
        "hide": kneeling(
            Mood("whistle", frown=3), Arm(-8 + 42j, "hush", anchor="mouth", turn=-8), on_knee),
        "spy": kneeling(
            Mood("smirk", ("squeezed", "open"), frown=3), Arm(.55 + .5j, "flat"),
            Arm(70 - 20j, anchor="mouth", holds="spyglass", swapped=True)),
        "signal": kneeling(
            Mood("whistle", ("shut", "shut"), lift=(2, 2)), Arm(-30 + 34j, "flat", anchor="mouth"),
            Arm(42 + 26j, "flat", anchor="mouth", turn=-10), -22, "notes"),
        "run": Pose(moods.BRAVE, Arm(-.7 + .3j), Arm(.75 + .1j, holds="key", turn=25),
                    (Leg(-.72 - .4j, 80), Leg(.6 - .08j, -14)), .14j, lean=17, nod=-13, flow=26),
        "stand": Pose(Mood("smile", frown=2), Arm(-.12 + .56j, turn=10), Arm(.3 + .85j),
                      (Leg(-.24), Leg(.2))),
        "cheer": Pose(moods.JOYFUL, Arm(-.12 + .56j, turn=10), Arm(.8 - .8j),
                      (Leg(-.5 - .45j, 60), Leg(.05)), 0, lean=-3, nod=-8, flow=14),
        "sad": Pose(moods.SORROWFUL, Arm(.02 + .95j, "flat"), Arm(.15 + .95j, "flat"),
                    (Leg(-.05), Leg(.08)), .05j, lean=5, nod=13, flow=-24, sign="tear"),
    }
    drawn = {f"annalyn-{name}": Figure(ANNALYN, pose).whole() for name, pose in poses.items()}
    return drawn | {"hug": _hug()}
# fmt: on
