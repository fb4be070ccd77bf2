"""Eyes, brows and mouths: a person's features crossed with a mood."""

from dataclasses import dataclass
from typing import Literal

from cast.parts import part, stretched
from svg import INK, at, clip, shape

FEATURES = "characters/features"
Eye = Literal["open", "wide", "starry", "shut", "glad", "squeezed", "dizzy"]


@dataclass(frozen=True)
class Face:
    """Positions are from the head's pivot."""

    near_eye: complex
    far_eye: complex
    mouth: complex
    eye_size: tuple[float, float] = (11.5, 13)
    iris: str = INK
    brow: str = INK
    brow_width: float = 4.2
    lashes: bool = False
    mouth_size: float = 1
    far_eye_width: float = 0.84


@dataclass(frozen=True)
class Mood:
    mouth: str
    eyes: tuple[Eye, Eye] = ("open", "open")
    # Positive pulls the brows' inner ends down, negative lifts them in worry.
    frown: float = 0
    lift: tuple[float, float] = (0, 0)
    # The share of an open eye that its lid covers.
    lid: float = 0
    gaze: complex = 0.3


def _open_eye(face: Face, mood: Mood, kind: Eye, inward: int) -> str:
    grow = 1 if kind == "open" else 1.1
    rx, ry = face.eye_size[0] * grow, face.eye_size[1] * grow
    ball = f"M{-rx} 0a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"
    size = {"wide": 0.32, "starry": 0.78}.get(kind, 0.66)
    pupil = (
        f'<ellipse rx="{rx * size:.1f}" ry="{ry * size * 1.08:.1f}" fill="{face.iris}"/>'
        f'<ellipse rx="{rx * size * 0.64:.1f}" ry="{ry * size * 0.72:.1f}" fill="{INK}"/>'
    )
    if kind == "starry":
        pupil += at(1, -1, part(FEATURES, "twinkle"), scale=rx / 12)
    elif kind == "open":
        pupil += f'<circle cx="{rx * 0.26:.1f}" cy="{-ry * 0.28:.1f}" r="2.7" fill="#fff"/>'
    pupil = at(mood.gaze.real * rx, mood.gaze.imag * ry, pupil, extra='stroke="none"')
    eye = shape(ball, "#fff") + clip(ball, pupil) + shape(ball, "none", INK, 2.4)
    top = -ry + 2 * ry * mood.lid
    if mood.lid:
        slope = mood.frown * inward * 0.9
        line = f"M{-rx - 3} {top - slope}L{rx + 3} {top + slope}"
        eye = clip(f"{line}V30H{-rx - 3}Z", eye)
        eye += shape(f"M{-rx} {top - slope * 0.8}L{rx} {top + slope * 0.8}", "none", INK, 3.8)
        corner = complex(-inward * rx, top - mood.frown * 0.7)
    else:
        corner = complex(-inward * rx * 0.9, -ry * 0.45)
        if face.lashes:
            arc = f"M{-rx * 0.9} {-ry * 0.45}A{rx} {ry} 0 0 1 {rx * 0.9} {-ry * 0.45}"
            eye += shape(arc, "none", INK, 4.2)
    if face.lashes:
        eye += shape(f"M{corner.real} {corner.imag}l{-inward * 5} -4", "none", INK, 3.6)
    return eye


def _eye_and_brow(face: Face, mood: Mood, side: int) -> str:
    kind, inward = mood.eyes[side], 1 - 2 * side
    rx, ry = face.eye_size
    if kind in ("open", "wide", "starry"):
        eye = _open_eye(face, mood, kind, inward)
    else:
        eye = stretched(part(FEATURES, f"eye-{kind}"), inward * rx / 11.5, rx / 11.5)
    y = -ry - 4 - face.brow_width / 2 - mood.lift[side] + mood.lid * 9
    arch = -5 if mood.frown == 0 else -2 if mood.frown > 0 else 3
    brow = f"M{-inward * (rx + 1)} {y - mood.frown}Q0 {y + arch} {inward * rx} {y + mood.frown}"
    if face.brow_width > 6:
        eye += shape(brow, "none", INK, face.brow_width + 4)
    return eye + shape(brow, "none", face.brow, face.brow_width)


def draw_face(face: Face, mood: Mood) -> str:
    far = stretched(_eye_and_brow(face, mood, 1), face.far_eye_width, 0.97)
    mouth = part(FEATURES, f"mouth-{mood.mouth}")
    return (
        at(face.near_eye.real, face.near_eye.imag, _eye_and_brow(face, mood, 0))
        + at(face.far_eye.real, face.far_eye.imag, far)
        + at(face.mouth.real, face.mouth.imag, mouth, scale=face.mouth_size)
    )
