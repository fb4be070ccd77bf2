"""Assembles a fighter in a pose, as four layers."""

import math
from dataclasses import replace
from typing import NamedTuple

from puppet import limbs
from puppet.face import face
from puppet.fighter import Fighter, shared
from puppet.ink import Point, add, bearing, through, turned
from puppet.poses import Arm, Pose
from svg import CREAM, INK, at, shape, star

GROUND = 405
HIP, NECK, SHOULDER_Y = (210, 295), (212, 192), 210
NOCK_X = -34
# Where a fallen fighter's weapon has landed, and at what angle.
DROPPED = {"warrior": ((452, 250), 192), "archer": ((400, 318), 40), "mage": ((410, 372), 22)}


class Layers(NamedTuple):
    back: str
    body: str
    head: str
    front: str


def _about(pivot: Point, place: Point, body: str, turn: float, scale: float = 1) -> str:
    return at(*place, at(-pivot[0], -pivot[1], body), turn, scale)


def _cord(path: str) -> str:
    return shape(path, "none", INK, 3.6) + shape(path, "none", CREAM, 1.8)


class Figure:
    def __init__(self, fighter: Fighter, pose: Pose) -> None:
        self.fighter, self.pose, self.stance = fighter, pose, pose.stance
        self.fallen = pose.weapon == "dropped"
        half = fighter.number("shoulders")
        lift = (half - 48) * 0.7 if self.fallen else self._rise()
        self.hip = add(add(HIP, self.stance.hip), (0, -lift))
        self.near = self._on_torso((HIP[0] - half + pose.twist, SHOULDER_Y))
        self.far = self._on_torso((HIP[0] + half - 4 - pose.twist * 1.6, SHOULDER_Y))

    def layers(self) -> Layers:
        fighter, stance = self.fighter, self.stance
        neck, scale = self._on_torso(NECK), fighter.number("head")
        tilt = stance.lean + stance.nod
        back = self._trailing("back", neck, stance.lean * self._drape() + stance.flow, 1)
        back += self._trailing("hair", neck, tilt, scale)
        head = _about(NECK, neck, face(fighter, stance.mood), tilt, scale)
        trunk = self._legs() + _about(HIP, self.hip, fighter.part("torso"), stance.lean)
        if self.fallen:
            place, angle = DROPPED[fighter["class"]]
            back = at(*place, self._weapon(), angle) + back
            head += at(*neck, shared("daze", fighter))
        body, front = self._with_arms(trunk)
        return Layers(back, body, head, front)

    def _with_arms(self, trunk: str) -> tuple[str, str]:
        """What passes behind the head, and what passes in front of it."""
        pose = self.pose
        far_arm, far_hand = self._arm(self.far, pose.far), self._hand(self.far, pose.far)
        near_arm, near_hand = self._arm(self.near, pose.near), self._hand(self.near, pose.near)
        if pose.weapon == "raised":
            fist = self._hand(self.near, replace(pose.near, holds=""))
            return far_arm + trunk + far_hand + near_hand, near_arm + fist
        if pose.weapon == "drawn":
            string, arrow = self._nocked()
            return far_arm + trunk + string, far_hand + arrow + near_arm + near_hand
        if pose.twist:
            return far_arm + far_hand + trunk, near_arm + near_hand
        if pose.far.holds == "shield":
            return far_arm + trunk + far_hand, near_arm + near_hand
        return far_arm + trunk, far_hand + near_arm + near_hand

    def _rise(self) -> float:
        return self.fighter.number("rise")

    def _drape(self) -> float:
        """A cape hangs nearly plumb, until its wearer lies on it."""
        return 1 if self.fallen else 0.3

    def _trailing(self, part: str, neck: Point, turn: float, scale: float) -> str:
        """Cape or hair, which spreads flat under a fallen figure."""
        drawing = at(-NECK[0], -NECK[1], self.fighter.part(part))
        squash = 0.56 if self.fallen else 1
        return at(*neck, f'<g transform="scale({squash} 1)">{drawing}</g>', turn, scale)

    def _on_torso(self, point: Point) -> Point:
        return add(self.hip, turned((point[0] - HIP[0], point[1] - HIP[1]), self.stance.lean))

    def _legs(self) -> str:
        if robe := self.fighter.part("robe"):
            return self._robe(robe)
        drawing, spread = "", self.fighter.number("shoulders") * 0.42
        for side, foot in zip((-1, 1), self.stance.feet, strict=True):
            hip = self._on_torso((HIP[0] + side * spread, HIP[1] + 2))
            x = HIP[0] + foot.x + (self._rise() if self.fallen else side * (spread - 21))
            ankle = (x, GROUND - limbs.ANKLE_HEIGHT * limbs.foot_scale(self.fighter) - foot.lift)
            leg = limbs.leg(self.fighter, hip, ankle, foot.toe)
            drawing = leg + drawing if self.fallen else drawing + leg
        return drawing

    def _robe(self, robe: str) -> str:
        """The hem stays on the ground while the waist follows the hips."""
        if self.fallen:
            return at(*self.hip, f'<g transform="scale(1 .6)">{_about(HIP, (0, 0), robe, -88)}</g>')
        length = GROUND - HIP[1]
        sway = (HIP[0] - self.hip[0]) / length - math.radians(self.stance.lean) * 0.8
        squash = (GROUND - self.hip[1]) / length
        x = self.hip[0] - HIP[0] - sway * HIP[1]
        matrix = f"1 0 {sway:.3f} {squash:.3f} {x:.1f} {GROUND * (1 - squash):.1f}"
        return f'<g transform="matrix({matrix})">{robe}</g>'

    def _arm(self, shoulder: Point, arm: Arm) -> str:
        return limbs.arm(self.fighter, shoulder, add(shoulder, arm.elbow), add(shoulder, arm.hand))

    def _hand(self, shoulder: Point, arm: Arm) -> str:
        fighter = self.fighter
        hand = at(0, 0, shared(arm.grip, fighter), 0, round(0.4 + fighter.number("limb") / 30, 2))
        if arm.holds == "weapon":
            mirror = -1 if fighter["class"] == "archer" and arm is self.pose.near else 1
            hand = f'<g transform="scale({mirror} 1)">{self._weapon()}{hand}</g>'
        elif arm.holds == "shield":
            hand += fighter.part("offhand")
        elif arm.holds == "arrow":
            hand = at(0, 60, self._arrow(130)) + hand
        elif arm.holds == "spell":
            swell = 1.45 if self.pose.weapon == "charged" else 1
            hand += at(-8, -22, fighter.part("offhand"), 0, swell)
        return at(*add(shoulder, arm.hand), hand, arm.angle)

    def _weapon(self) -> str:
        weapon, span, state = (
            self.fighter.part("weapon"),
            self.fighter.number("span"),
            self.pose.weapon,
        )
        if state == "drawn":
            return f'<g transform="scale(1.3 .94)">{weapon}</g>'
        if state in ("charged", "cast"):
            radius = 70 if state == "cast" else 52
            burst = shape(star(0, -span, radius, radius * 0.55, 10), self.fighter["accent"])
            return burst + shape(star(0, -span, radius * 0.74, radius * 0.42, 10), CREAM) + weapon
        if self.fighter["class"] != "archer":
            return weapon
        quiver = 22 if state == "loosed" else 0
        return _cord(f"M{NOCK_X} {-span}q{quiver} {span / 2} 0 {span}t0 {span}") + weapon

    def _nocked(self) -> tuple[str, str]:
        """The string of a drawn bow, and the arrow on it."""
        grip, fingers = add(self.far, self.pose.far.hand), add(self.near, self.pose.near.hand)
        x, y = NOCK_X * 1.3, self.fighter.number("span") * 0.94
        string = _cord(through(add(grip, (x, -y)), fingers, add(grip, (x, y))))
        rest = add(grip, (0, -14))
        arrow = self._arrow(math.dist(fingers, rest) + 36)
        return string, at(*fingers, arrow, bearing(fingers, rest))

    def _arrow(self, length: float) -> str:
        shaft = f"M0 0V{-length - 4:.0f}"
        arrow = shape(shaft, "none", INK, 9) + shape(shaft, "none", "#e9c58c", 4)
        arrow += shape("M0-10l-12 8v-26l12-14l12 14v26Z", self.fighter["accent"], INK, 2.6)
        return arrow + at(0, -length, self.fighter.part("offhand"))
