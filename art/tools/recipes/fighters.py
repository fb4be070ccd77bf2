"""The Arena's heroes, rivals and champions: every pose, the idle layers and two portraits."""

from collections.abc import Iterator

from picture import Picture
from puppet.face import face
from puppet.fighter import FOLDER, Fighter, load
from puppet.figure import GROUND, HIP, Figure, Layers
from puppet.poses import Pose, poses
from svg import INK, at, clip, lit, portrait

WIDTH, HEIGHT, FEET = 560, 460, (280, 440)
SCALE = 0.84
# What would sink into the floor is pressed flat against it.
ABOVE_FLOOR = f"M0 0H{WIDTH}V{FEET[1] + 9}H0Z"
# A person plays these, so they never taunt.
HEROES = ("warrior", "archer", "mage", "annalyn-sword", "annalyn-bow", "annalyn-staff")


def _inked(body: str) -> str:
    return f'<g stroke="{INK}" stroke-width="3.5">{body}</g>'


def _staged(fighter: Fighter, pose: Pose) -> Layers:
    """Each layer is lit alone, so that the stack of them equals the whole."""
    scale = round(SCALE * fighter.number("size"), 3)
    placed = (
        clip(ABOVE_FLOOR, at(*FEET, at(-HIP[0], -GROUND, _inked(layer)), 0, scale))
        for layer in Figure(fighter, pose).layers()
    )
    return Layers(*(lit(layer, -5.5, 2.5, "#ffe2a0") for layer in placed))


def _portrait(fighter: Fighter, mood: str) -> str:
    bust = fighter.part("hair") + fighter.part("torso") + face(fighter, mood)
    framed = at(50, 54, at(-216, -140, _inked(bust)), -6 if mood == "pain" else 0, 0.54)
    return portrait(framed, fighter["backdrop"])


def pictures() -> Iterator[Picture]:
    for name in sorted(path.stem for path in FOLDER.glob("*.svg") if path.stem != "common"):
        fighter, folder = load(name), f"sprites/fighters/{name}"
        for pose_name, pose in poses(fighter).items():
            if pose_name == "taunt" and name in HEROES:
                continue
            layers = _staged(fighter, pose)
            yield Picture(f"{folder}/{pose_name}", WIDTH, HEIGHT, "".join(layers))
            if pose_name == "idle":
                for layer_name, layer in layers._asdict().items():
                    yield Picture(f"{folder}/idle-{layer_name}", WIDTH, HEIGHT, layer)
        yield Picture(f"{folder}/portrait", 96, 96, _portrait(fighter, "rest"))
        yield Picture(f"{folder}/portrait-hurt", 96, 96, _portrait(fighter, "pain"))
