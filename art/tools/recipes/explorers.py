"""The explorers' poses and portraits. Neighbouring seats act each moment differently."""

from collections.abc import Iterator
from dataclasses import replace

from cast import moods
from cast.explorers import EXPLORERS, Explorer
from cast.rig import Arm, Figure, Leg, Pose, bust
from cast.wayfarers import ANNALYN_EXPLORING
from picture import Picture
from svg import at, lit, portrait

SCALE = 0.78
PORTRAIT_BACKING = "#5c4488"


def poses(seat: int, explorer: Explorer) -> dict[str, Pose]:
    def tool(to: complex, slant: float = 0) -> Arm:
        return Arm(to, holds="tool", turn=0 if explorer.tool_hangs else explorer.tool_turn + slant)

    mood = explorer.mood
    at_mouth = Arm(-22 + 26j, anchor="mouth")
    # fmt: off
    awe = (
        Pose(moods.AWED, Arm(-.85 + .35j, "open"), tool(.92 + .1j, 12),
             (Leg(-.45 - .08j, 25), Leg(.3)), .12 + .08j, lean=10, nod=-14),
        Pose(moods.THRILLED, replace(at_mouth, to=-36 + 22j, hand="flat"), tool(.7 + .3j, 6),
             (Leg(-.55 - .4j, 70), Leg(0)), .05 + .01j, lean=7, nod=-12, flow=8),
        Pose(moods.AWED, Arm(-.8 - .1j, "open", -1), tool(.8 + .4j, 18),
             (Leg(-.3), Leg(.3, -10)), -.05 + .06j, lean=-6, nod=-5, hat_turn=-10, hat_shift=-5j),
    )
    scared = (
        Pose(moods.TERRIFIED, Arm(-.66 - .55j, "open", -1), tool(.9 - .1j, 14),
             (Leg(-.1), Leg(.6 - .5j, -35)), .08j, lean=-13, nod=-2, hat_shift=-6 - 17j,
             hat_turn=-12, flow=14, sign="sweat"),
        Pose(moods.CRINGING, at_mouth, tool(.9 + .1j, 8), (Leg(-.3), Leg(.34, 0, 1)),
             -.12 + .24j, lean=-9, nod=3, hat_shift=-8j, hat_turn=-6, sign="sweat"),
        Pose(moods.TERRIFIED, replace(at_mouth, to=-42 + 14j, hand="open"), tool(.95, 18),
             (Leg(-.4), Leg(.45 - .06j, -28)), -.2 + .18j, lean=-14, hat_shift=-4 - 15j,
             hat_turn=9, flow=10, sign="sweat"),
    )
    cheer = (
        Pose(moods.JOYFUL, Arm(-.85 - .65j, bend=-1), tool(.9 - .45j, 8),
             (Leg(-.5 - .45j, 50), Leg(.1)), 0, lean=-3, nod=-7, flow=10),
        Pose(moods.JOYFUL, Arm(-.9 - .6j, "open", -1), tool(.9 - .5j, 10),
             (Leg(-.5 - .5j, 55), Leg(.3 - .42j, 20)), -.12j, nod=-9, flow=16),
        Pose(moods.JOYFUL, Arm(-.8 - .3j, bend=-1), tool(.9 - .45j, 10),
             (Leg(-.1), Leg(.75 - .45j, -55)), .02j, lean=-8, nod=-3, flow=6),
    )
    return {
        "idle": Pose(mood, explorer.resting, tool(.78 + .25j)),
        "walk-a": Pose(mood, Arm(-.65 + .55j), tool(.85 + .12j, 4),
                       (Leg(-.48 - .12j, 32), Leg(.42 - .05j, -16)), .1j, lean=6, nod=-4, flow=9),
        "walk-b": Pose(mood, Arm(-.1 + .85j), tool(.78 + .3j),
                       (Leg(.12), Leg(.12 - .34j, 22)), 0, lean=3, nod=-1, flow=2),
        "awe": awe[seat % 3],
        "scared": scared[(seat + seat // 3) % 3],
        "cheer": cheer[(seat + 2 * (seat // 3)) % 3],
        "dazed": Pose(moods.DIZZY, Arm(-.5 + .85j, "flat", turn=50), tool(.7 + .1j, 42),
                      (Leg(.7, -70), Leg(.75 - .04j, -55)), -.25, True, lean=-9,
                      nod=(14, -6)[seat % 2], hat_shift=2j, hat_turn=-14, sign="stars"),
    }
    # fmt: on


def pictures() -> Iterator[Picture]:
    cast = [(str(seat), seat, explorer, SCALE) for seat, explorer in enumerate(EXPLORERS)]
    for who, seat, explorer, scale in [*cast, ("annalyn", 0, ANNALYN_EXPLORING, 0.62)]:
        folder, acted = f"sprites/explorers/{who}", poses(seat, explorer)
        for name, pose in acted.items():
            body = at(130, 268, Figure(explorer.person, pose).whole(), scale=scale)
            yield Picture(
                f"{folder}/{name}", 260, 280, lit(body, -6, 3, "#ffdc90", (1, 0.95, 0.93))
            )
        for suffix, name in (("", "idle"), ("-scared", "scared"), ("-cheer", "cheer")):
            face = lit(bust(explorer.person, acted[name].mood, 0.58))
            yield Picture(f"{folder}/portrait{suffix}", 96, 96, portrait(face, PORTRAIT_BACKING))
