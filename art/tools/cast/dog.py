"""Annalyn's dog in each pose, facing right, with the origin on the ground."""

from cast.parts import inked, part
from cast.rig import place


def _groups(*names: str) -> str:
    return "".join(part("characters/dog", name) for name in names)


def head(muzzle: str, eyes: str) -> str:
    return inked(_groups("head", f"muzzle-{muzzle}", f"eyes-{eyes}"))


def dog() -> dict[str, str]:
    tail, standing = _groups("tail"), _groups("legs-far", "torso", "legs")
    rump, neck = -80 - 92j, 40 - 102j
    leaping = place(rump, tail, -48) + _groups("leap-far", "torso", "leap")
    poses = {
        "hide": place(rump, tail, -14) + standing + place(neck + 4 + 8j, head("shut", "keen"), 5),
        "bark": place(rump, tail, 12) + standing + place(neck - 4j, head("bark", "keen"), -16),
        "run": place(14 + 8j, leaping + place(neck + 8 + 6j, head("pant", "keen")), -3),
        "bite": place(22 - 6j, leaping + place(neck + 12 + 8j, head("bark", "keen"), 8), -8),
        "hurt": place(rump + 6 + 14j, tail, -96)
        + standing
        + place(neck - 12 + 12j, head("bark", "wincing"), -26),
        "happy": place(-60 - 26j, tail, -22)
        + _groups("sitting")
        + place(18 - 122j, head("pant", "bright"), -10),
        "asleep": _groups("lying") + place(34 - 44j, head("shut", "shut"), 12),
    }
    return {name: inked(body) for name, body in poses.items()}
