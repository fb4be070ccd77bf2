"""Stands figures on the ground, with their shadows, in a scene's light."""

from dataclasses import dataclass

from cast.parts import inked, stretched
from puppet import figure
from puppet.fighter import load
from puppet.poses import poses
from svg import Tint, at, lit, put, shadow


@dataclass(frozen=True)
class Light:
    """A rim on the side away from (dx, dy), and the scene's tint."""

    dx: float = -3
    dy: float = 2
    rim: str = "#ffe2a0"
    tint: Tint = (1, 1, 1)

    def on(self, body: str) -> str:
        return lit(body, self.dx, self.dy, self.rim, self.tint)

    def stand(self, body: str, x: float, y: float, scale: float, facing: int = 1) -> str:
        """Places a drawing whose origin is on the ground; facing -1 mirrors it."""
        placed = at(x, y, stretched(body, facing * scale, scale))
        return shadow(x, y - 1, 88 * scale, 13 * scale, 0.36) + self.on(placed)

    def prop(self, name: str, x: float, y: float, scale: float, flip: bool = False) -> str:
        return self.on(put(f"props/{name}", x, y, scale, flip))


def duellist(name: str, pose: str) -> str:
    fighter = load(name)
    layers = figure.Figure(fighter, poses(fighter)[pose]).layers()
    return at(-figure.HIP[0], -figure.GROUND, inked("".join(layers)))


def view(scene: str, left: float, top: float, scale: float) -> str:
    """The part of a whole background that lies right of and below a corner."""
    return at(-left * scale, -top * scale, scene, 0, scale)
