"""The duellists, people and creatures: every pose, the idle layers and two portraits."""

from collections.abc import Iterator, Sequence

from picture import Picture
from puppet.creature import MOODS, Creature
from puppet.face import face
from puppet.fighter import FOLDER, Fighter, load
from puppet.figure import GROUND, HIP, Figure, Layers
from puppet.poses import poses
from svg import INK, at, clip, lit, portrait

WIDTH, HEIGHT, FEET = 560, 460, (280, 440)
SCALE = 0.84
# What would sink into the floor is pressed flat against it.
ABOVE_FLOOR = f"M0 0H{WIDTH}V{FEET[1] + 9}H0Z"
# A person plays these, so they never taunt.
HEROES = ("warrior", "archer", "mage", "annalyn-sword", "annalyn-bow", "annalyn-staff")


def _inked(body: str) -> str:
    return f'<g stroke="{INK}" stroke-width="3.5">{body}</g>'


def _staged(drawing: str, size: float = 1) -> str:
    return lit(
        clip(ABOVE_FLOOR, at(*FEET, drawing, 0, round(SCALE * size, 3))), -5.5, 2.5, "#ffe2a0"
    )


def _posed(name: str, pose: str, drawings: Sequence[str], size: float = 1) -> Iterator[Picture]:
    """Each layer is lit alone, so that the stack of them equals the whole."""
    file = f"sprites/fighters/{name}/{pose}"
    layers = [_staged(drawing, size) for drawing in drawings]
    yield Picture(file, WIDTH, HEIGHT, "".join(layers))
    if pose == "idle":
        for layer_name, layer in zip(Layers._fields, layers, strict=True):
            yield Picture(f"{file}-{layer_name}", WIDTH, HEIGHT, layer)


def _portrait(name: str, mood: str, bust: str, fighter: Fighter) -> Picture:
    suffix, tilt = ("-hurt", -6) if mood == "pain" else ("", 0)
    body = portrait(at(50, 54, bust, tilt, 0.54), fighter["backdrop"])
    return Picture(f"sprites/fighters/{name}/portrait{suffix}", 96, 96, body)


def _person(name: str) -> Iterator[Picture]:
    fighter = load(name)
    for pose_name, pose in poses(fighter).items():
        if pose_name != "taunt" or name not in HEROES:
            layers = [at(-HIP[0], -GROUND, _inked(it)) for it in Figure(fighter, pose).layers()]
            yield from _posed(name, pose_name, layers, fighter.number("size"))
    for mood in ("rest", "pain"):
        bust = fighter.part("hair") + fighter.part("torso") + face(fighter, mood)
        yield _portrait(name, mood, at(-216, -140, _inked(bust)), fighter)


def _creature(name: str) -> Iterator[Picture]:
    creature = Creature.read(f"creatures/{name}")
    for pose, mood in MOODS.items():
        yield from _posed(name, pose, [_inked(layer) for layer in creature.layers(pose, mood)])
    for mood in ("rest", "pain"):
        bust = at(-4, -10, _inked("".join(creature.layers("portrait", mood))))
        yield _portrait(name, mood, bust, load(creature.name))


def _phases() -> Iterator[Picture]:
    """A mantle fits every pose, which costs far fewer bytes than redrawing them all."""
    mantles = Creature.read("phases/mantles")
    for key in mantles.poses:
        guardian, phase = key.split("-")
        for side, drawing in zip(("back", "front"), mantles.layers(key, "rest"), strict=True):
            file = f"sprites/fighters/{guardian}/phase-{phase}-{side}"
            yield Picture(file, WIDTH, HEIGHT, _staged(_inked(drawing)))


def pictures() -> Iterator[Picture]:
    for path in sorted(FOLDER.glob("*.svg")):
        if path.stem != "common":
            yield from _person(path.stem)
    for path in sorted(FOLDER.glob("creatures/*.svg")):
        yield from _creature(path.stem)
    yield from _phases()
