"""Poses the creatures of art/svg/fighters/creatures, whose origin is on the ground.

NAME.svg holds the parts, each about its own origin, and NAME.toml the limbs and the poses.
A pose lists what to draw, from back to front, parted by semicolons or by lines:

    paw 40 -20 15 1.2       a part: its place, then turn and scale (negative mirrors) if any
    arm 0 -200, 60 -160     a limb, through its joints
    face 20 -300            the head in the pose's mood; `face-joy` names another
    far arm ...             any of these, in shade

Blank lines part the idle pose into its four layers.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass

from puppet.face import expression, eyes_and_brows
from puppet.fighter import FOLDER, load, shared
from puppet.ink import DETAIL, SHADE, add, mix, turned
from puppet.sinew import Limb, fleshed
from svg import INK, at, shape

MOODS = {
    "idle": "rest",
    "windup": "strain",
    "strike": "shout",
    "hurt": "pain",
    "down": "out",
    "win": "joy",
    "taunt": "jeer",
}
# Degrees by which a hinged jaw drops.
GAPES = {"rest": 0, "strain": 7, "shout": 38, "pain": 20, "out": 11, "joy": 24, "jeer": 8}


def _numbers(text: str) -> list[float]:
    return [float(word) for word in text.split()]


def _in_shade(drawing: str) -> str:
    return re.sub(r'fill="(#\w{6})"', lambda fill: f'fill="{mix(fill[1], SHADE, 0.22)}"', drawing)


@dataclass(frozen=True)
class Creature:
    limbs: Mapping[str, Limb]
    poses: Mapping[str, str]
    name: str

    @staticmethod
    def read(name: str) -> "Creature":
        plan = tomllib.loads((FOLDER / f"{name}.toml").read_text())
        limbs = {key: Limb(**fields) for key, fields in plan.get("limbs", {}).items()}
        return Creature(limbs, plan["poses"], name)

    def layers(self, pose: str, mood: str) -> list[str]:
        return [
            "".join(self._item(item.strip(), mood) for item in re.split("[;\n]", layer.strip()))
            for layer in self.poses[pose].split("\n\n")
        ]

    def _item(self, item: str, mood: str) -> str:
        name, rest = item.split(maxsplit=1)
        if name == "far":
            return _in_shade(self._item(rest, mood))
        if name in self.limbs:
            joints = [(x, y) for x, y in map(_numbers, rest.split(","))]
            return fleshed(self.limbs[name], joints, self._part)
        given = _numbers(rest)
        x, y, turn, scale = given + [0, 0, 0, 1][len(given) :]
        is_face = name.startswith("face")
        drawing = self._face(name.partition("-")[2] or mood) if is_face else self._part(name)
        return at(x, y, f'<g transform="scale({scale} {abs(scale)})">{drawing}</g>', turn)

    def _part(self, name: str) -> str:
        body = load(self.name)
        return body.part(name) or shared(name, body)

    def _face(self, mood: str) -> str:
        body = load(self.name)
        look = expression(body, mood)
        eyes, brows = eyes_and_brows(body, look, [*map(_numbers, body["eyes"].split(","))])
        if body.part("jaw"):
            head = self._jaw(mood) + body.part("head")
        else:
            x, y, scale = _numbers(body["mouth-at"])
            head = body.part("head") + at(x, y, self._part(look.mouth), 0, scale)
        # The shared marks are drawn beside a person's head.
        mark = at(-200, -170, shared(look.mark, body)) if look.mark else ""
        return head + eyes + body.part("nose") + body.part("hat") + brows + mark

    def _jaw(self, mood: str) -> str:
        body, gape = load(self.name), GAPES[mood]
        x, y, depth = _numbers(body["hinge"])
        upper, lower = (x + depth, y - 6), add((x, y), turned((depth, 6), gape))
        throat = add((x, y), turned((depth * 0.7, 0), gape / 2))
        maw = "M{:.1f} {:.1f}L{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}Z"
        tongue = body.part("tongue") if mood in ("jeer", "out") else ""
        jaw = at(x, y, at(-x, -y, body.part("jaw") + tongue), gape)
        return shape(maw.format(x - 8, y, *upper, *throat, *lower), "#6b1d3d", INK, DETAIL) + jaw
