"""Things that the game moves about a stage. Creatures face left, toward the explorers."""

import math
from collections.abc import Iterator
from itertools import pairwise

from picture import Picture
from svg import AS_DRAWN, Look, at, icon, lit, piece, put, shape

STRIKE = Look(show=["strike"], hide=["rear"])
REACH = Look(pose={"arm-far": -52, "arm-near": -48, "head": 7})


def hazard(name: str, drawing: str, look: Look = AS_DRAWN) -> Picture:
    _, (_, _, width, height) = piece(f"props/{drawing}")
    body = put(f"props/{drawing}", width / 2, height, flip=True, look=look)
    return Picture(f"sprites/props/{name}", width, height, lit(body, 4, 2, "#ffd9a0", (1, 0.96, 1)))


def web() -> str:
    spokes = [i * math.tau / 11 + 0.12 * math.sin(i * 2.3) for i in range(11)]

    def point(angle: float, r: float) -> str:
        return f"{r * math.cos(angle):.1f} {r * math.sin(angle):.1f}"

    path = "".join(f"M0 0L{point(angle, 146)}" for angle in spokes)
    for r in range(18, 130, 21):
        path += "M" + point(spokes[0], r)
        for a, b in pairwise([*spokes, spokes[0] + math.tau]):
            path += f"Q{point((a + b) / 2, r * 0.84)} {point(b, r)}"
    return shape(path, "none", "#26122b", 4, 'opacity=".3"') + shape(path, "none", "#ecfff8", 1.8)


def pictures() -> Iterator[Picture]:
    yield Picture("sprites/props/flame", 64, 96, put("props/flame", 32, 96, 0.66))
    yield Picture("sprites/props/idol", 160, 160, lit(icon("idol", 80, 80, 152)))
    yield Picture("sprites/props/web", 300, 300, at(150, 150, web()))
    for name in ("rock-1", "rock-2", "rock-3", "snake", "mummy", "spider"):
        yield hazard(name, name)
    yield hazard("snake-strike", "snake", STRIKE)
    yield hazard("mummy-reach", "mummy", REACH)
    yield hazard("mummy-bow", "mummy", Look(pose={"head": -7}, show=["bow"]))
    yield hazard("mummy-whirl", "mummy", Look({"arm-far": -60, "arm-near": 110}, ["whirl"]))
