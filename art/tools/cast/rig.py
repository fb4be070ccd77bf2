"""Poses a person. The origin is on the ground between the feet, and the figure faces right.

A person's drawing holds these groups, each about its own pivot; the starred ones are optional.
At the hip: back*, hem*, torso, collar*. At the neck: hair*, head, nose*, hat*. On the limbs:
pauldron*, knee*, foot, other-foot* (the near one, where it differs).
"""

from dataclasses import dataclass
from typing import Literal

from cast.faces import FEATURES, Face, Mood, draw_face
from cast.limbs import Bone, Limb, draw_limb, reach, turned
from cast.parts import inked, optional_part, part, stretched
from svg import at

ANKLE_HEIGHT = 20
SEAT_HEIGHT = 24


@dataclass(frozen=True)
class Person:
    drawing: str
    face: Face
    hand_colour: str
    arm: Limb
    leg: Limb
    # From the hip.
    neck: complex
    shoulders: tuple[complex, complex]
    hip_width: float = 15
    hand_size: float = 1
    badge: str = ""
    # A long cape folds up when its wearer sits.
    caped: bool = False


@dataclass(frozen=True)
class Arm:
    """`to` is the wrist: in arm lengths from the shoulder, or in units from the `anchor`."""

    to: complex
    hand: str = "fist"
    bend: float = 1
    anchor: Literal["shoulder", "mouth"] = "shoulder"
    holds: str = ""
    # Degrees clockwise from upright for what is held; for an empty hand, from the forearm's line.
    turn: float = 0
    # Brings the far arm before the body, or sends the near arm behind the head.
    swapped: bool = False


@dataclass(frozen=True)
class Leg:
    """`to` is the ankle, in leg lengths from where it would stand."""

    to: complex
    turn: float = 0
    bend: float = -1


@dataclass(frozen=True)
class Pose:
    mood: Mood
    near: Arm
    far: Arm
    legs: tuple[Leg, Leg] = (Leg(-0.2), Leg(0.15))
    # In leg lengths from where the hip is when standing straight.
    hip: complex = 0.02j
    seated: bool = False
    lean: float = 0
    nod: float = 0
    hat_shift: complex = 0
    hat_turn: float = 0
    # Degrees by which hair and what hangs from the back swing out behind.
    flow: float = 0
    # A group of the features drawing, shown by the head: sweat, stars.
    sign: str = ""


def place(point: complex, body: str, turn: float = 0, scale: float = 1) -> str:
    return at(point.real, point.imag, body, round(turn, 1), scale)


@dataclass(frozen=True)
class Figure:
    person: Person
    pose: Pose

    @property
    def hip(self) -> complex:
        length = self.person.leg.length
        height = SEAT_HEIGHT if self.pose.seated else length + ANKLE_HEIGHT
        return self.pose.hip * length - height * 1j

    def on_torso(self, point: complex) -> complex:
        return self.hip + turned(point, self.pose.lean)

    def on_head(self, point: complex) -> complex:
        return self.on_torso(self.person.neck) + turned(point, self.pose.lean + self.pose.nod)

    def _group(self, name: str) -> str:
        return optional_part(self.person.drawing, name)

    def _swinging(self, name: str, share: float, pivot: complex) -> str:
        return place(pivot, place(-pivot, self._group(name)), self.pose.flow * share)

    def at_hip(self, body: str) -> str:
        return place(self.hip, body, self.pose.lean)

    def _at_neck(self, body: str) -> str:
        return place(self.on_head(0), body, self.pose.lean + self.pose.nod)

    def arm_bone(self, side: int) -> Bone:
        arm, length = (self.pose.near, self.pose.far)[side], self.person.arm.length
        shoulder = self.on_torso(self.person.shoulders[side])
        wrist = {
            "shoulder": shoulder + arm.to * length,
            "mouth": self.on_head(self.person.face.mouth + arm.to),
        }[arm.anchor]
        return reach(shoulder, wrist, length, arm.bend)

    def grip(self, side: int) -> complex:
        """The middle of a closed hand."""
        bone = self.arm_bone(side)
        return bone.tip + bone.heading(1) * 9 * self.person.hand_size

    def _arm(self, side: int) -> str:
        arm, bone = (self.pose.near, self.pose.far)[side], self.arm_bone(side)
        size, limb = self.person.hand_size, draw_limb(self.person.arm, bone)
        limb += place(bone.root, self._group("pauldron"), bone.degrees(0) - 90)
        hand = part(FEATURES, "hand-grip" if arm.holds else f"hand-{arm.hand}")
        hand = f'<g fill="{self.person.hand_colour}" stroke-width="{3.2 / size:.1f}">{hand}</g>'
        if arm.holds:
            held = part(self.person.drawing, arm.holds) + stretched(hand, size, size)
            return limb + place(self.grip(side), held, arm.turn)
        thumb_up = 1 if bone.tip.real >= bone.root.real else -1
        hand = stretched(hand, size, size * thumb_up)
        return limb + place(bone.tip, hand, bone.degrees(1) + arm.turn)

    def _leg(self, side: int) -> str:
        leg, limb = self.pose.legs[side], self.person.leg
        offset = self.person.hip_width * (2 * side - 1)
        ankle = offset + leg.to * limb.length - ANKLE_HEIGHT * 1j
        bone = reach(self.on_torso(offset), ankle, limb.length, leg.bend)
        foot = self._group("other-foot") if side == 0 else ""
        foot = place(ankle, foot or self._group("foot"), leg.turn)
        knee = place(bone.point(0.5), self._group("knee"), bone.degrees(0.5) - 90)
        return draw_limb(limb, bone) + foot + knee

    def back(self) -> str:
        hair = self._at_neck(self._swinging("hair", 1, -40 - 60j))
        back = self._swinging("back", 0.6, self.person.neck)
        if self.pose.seated and self.person.caped:
            back = place(self.person.neck, stretched(place(-self.person.neck, back), 1, 0.8))
        return inked(self.at_hip(back) + hair)

    def body(self) -> str:
        pose, hem = self.pose, self._group("hem")
        hem = stretched(hem, 1.08, 0.38) if pose.seated else hem
        trunk = self.at_hip(hem + self._group("torso") + self.person.badge)
        far_arm = "" if pose.far.swapped else self._arm(1)
        near_arm = self._arm(0) if pose.near.swapped else ""
        trunk = trunk + self._leg(0) if pose.seated else self._leg(0) + trunk
        return inked(far_arm + self._leg(1) + trunk + near_arm)

    def bare_head(self) -> str:
        """The head about its own pivot."""
        hat = place(-70j + self.pose.hat_shift, place(70j, self._group("hat")), self.pose.hat_turn)
        face = draw_face(self.person.face, self.pose.mood)
        return self._group("head") + face + self._group("nose") + hat

    def head(self) -> str:
        sign = part(FEATURES, self.pose.sign) if self.pose.sign else ""
        return inked(self.at_hip(self._group("collar")) + self._at_neck(self.bare_head() + sign))

    def front(self) -> str:
        far_arm = self._arm(1) if self.pose.far.swapped else ""
        return inked(far_arm + ("" if self.pose.near.swapped else self._arm(0)))

    def whole(self) -> str:
        return self.back() + self.body() + self.head() + self.front()


def bust(person: Person, mood: Mood, scale: float, nod: float = 0) -> str:
    """Head and shoulders, centred in a 96×96 portrait."""
    figure = Figure(person, Pose(mood, Arm(-0.2 + 0.9j), Arm(0.2 + 0.9j), nod=nod))
    eyes = (person.face.near_eye + person.face.far_eye) / 2
    centre = figure.on_head(eyes - eyes.real * 0.65 - 7j)
    return place(48 + 48j - centre * scale, figure.whole(), scale=scale)
