"""The kidnappers, the prisoner and the cage by firelight; Annalyn and her dog by moonlight."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from cast import camp, dog, moods
from cast.parts import inked, part, stretched
from cast.rig import bust
from picture import Picture
from svg import Tint, at, lit, portrait

# From the ground under a figure to the foot of its frame.
MARGIN = 10
Light = tuple[float, float, str, Tint]
FIRE_AHEAD: Light = (-5, 0, "#ffc078", (1, 0.9, 0.86))
FIRE_TO_LEFT: Light = (5, 0, "#ffc078", (1, 0.92, 0.9))
MOON: Light = (-6, 3, "#bfeaff", (0.9, 0.88, 1))
THICKET: Light = (-6, 3, "#9fd4ff", (0.66, 0.66, 0.86))
DAY: Light = (-5, 3, "#fff3d6", (1, 1, 1))
HIDDEN = ("annalyn-hide", "annalyn-spy", "annalyn-signal", "dog-hide")
OWN_LIGHT: Mapping[str, Light] = dict.fromkeys(HIDDEN, THICKET) | {
    "prisoner-berries": DAY,
    "hug": DAY,
    "cage-back": (0, 0, "#ffc078", (0.8, 0.8, 0.98)),
}


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    scale: float
    light: Light
    facing: int = 1

    def pictures(self, prefix: str, poses: Mapping[str, str]) -> Iterator[Picture]:
        for pose, body in poses.items():
            name = prefix + pose
            body = stretched(body, self.facing * self.scale, self.scale)
            body = at(self.width / 2, self.height - MARGIN, body)
            body = lit(body, *OWN_LIGHT.get(name, self.light))
            yield Picture(f"sprites/camp/{name}", self.width, self.height, body)


def _cage() -> dict[str, str]:
    states = {
        "back": ("back",),
        "front": ("door", "frame", "bolt"),
        "open": ("back", "frame", "door-open"),
    }
    return {
        state: inked("".join(part("props/cage", name) for name in names))
        for state, names in states.items()
    }


def _portraits() -> Iterator[tuple[str, str, str]]:
    for name, person, mood, scale in (
        ("knight", camp.KNIGHT, moods.GLARING, 0.56),
        ("archer", camp.ARCHER, moods.SLY, 0.58),
        ("prisoner", camp.PRISONER, replace(moods.WORRIED, gaze=0), 0.56),
    ):
        yield f"{name}-awake", bust(person, mood, scale), "#d9813a"
        yield f"{name}-asleep", bust(person, moods.ASLEEP, scale, nod=12), "#28327c"
    yield "annalyn", bust(camp.ANNALYN, moods.CALM, 0.54), "#178a8f"
    yield "dog", at(41, 72, dog.head("pant", "bright"), scale=0.58), "#178a8f"


def pictures() -> Iterator[Picture]:
    yield from Frame(280, 270, 0.6, FIRE_AHEAD).pictures("knight-", camp.knight())
    yield from Frame(240, 250, 0.58, FIRE_TO_LEFT, -1).pictures("archer-", camp.archer())
    yield from Frame(200, 220, 0.66, FIRE_TO_LEFT).pictures("prisoner-", camp.prisoner())
    yield from Frame(260, 240, 0.72, FIRE_TO_LEFT).pictures("cage-", _cage())
    yield from Frame(460, 420, 1.05, MOON).pictures("", camp.annalyn())
    yield from Frame(320, 250, 0.92, MOON).pictures("dog-", dog.dog())
    for name, face, colour in _portraits():
        yield Picture(f"sprites/camp/portrait-{name}", 96, 96, portrait(lit(face), colour))
