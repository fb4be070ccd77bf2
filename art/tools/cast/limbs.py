"""Arms and legs. Points are complex numbers, x + yj, with y downward."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Band:
    """A stretch of skin or cloth; `start` and `end` run from 0 at the body to 1 at the tip."""

    colour: str
    start: float
    end: float
    start_width: float
    end_width: float


@dataclass(frozen=True)
class Limb:
    length: float
    bands: Sequence[Band]


@dataclass(frozen=True)
class Bone:
    root: complex
    joint: complex
    tip: complex

    def point(self, t: float) -> complex:
        """Straight at both ends and rounded through the joint."""
        if t < 0.25:
            return self.root + (self.joint - self.root) * 2 * t
        if t > 0.75:
            return self.tip + (self.joint - self.tip) * 2 * (1 - t)
        u = (t - 0.25) * 2
        before, after = (self.root + self.joint) / 2, (self.joint + self.tip) / 2
        return before * (1 - u) ** 2 + self.joint * 2 * u * (1 - u) + after * u**2

    def heading(self, t: float) -> complex:
        step = self.point(t + 0.01) - self.point(t - 0.01)
        return step / abs(step)

    def degrees(self, t: float) -> float:
        return math.degrees(cmath.phase(self.heading(t)))


def turned(point: complex, degrees: float) -> complex:
    return point * cmath.rect(1, math.radians(degrees))


def reach(root: complex, tip: complex, length: float, bend: float) -> Bone:
    """A positive bend puts the joint clockwise of the line to the tip. Too far a tip stretches."""
    span = tip - root
    slack = math.sqrt(max(length**2 - abs(span) ** 2, 0)) / 2
    return Bone(root, root + span / 2 + span / abs(span) * 1j * slack * bend, tip)


def _path(points: Sequence[complex]) -> str:
    return "M" + "L".join(f"{p.real:.1f} {p.imag:.1f}" for p in points)


def _edge(bone: Bone, band: Band, side: float) -> list[complex]:
    points = []
    for step in range(17):
        u = step / 16
        t = band.start + (band.end - band.start) * u
        width = band.start_width + (band.end_width - band.start_width) * u
        points.append(bone.point(t) + bone.heading(t) * 1j * side * (width - 3.5) / 2)
    return points


def _band(bone: Bone, band: Band) -> str:
    left, right = _edge(bone, band, 1), _edge(bone, band, -1)
    cap = []
    if band.start == 0:
        cap = [bone.root + turned(right[0] - bone.root, -20 * step) for step in range(1, 9)]
    # The light comes from the upper right.
    dark = 1 if ((bone.tip - bone.root) * 1j / (-1 + 1j)).real > 0 else -1
    shade = _edge(bone, band, dark) + _edge(bone, band, dark * 0.3)[::-1]
    outline = left + right[::-1] + cap
    # The round end stays un-inked where it faces the chest, so that a sleeve grows from the body.
    seam = [p for p in cap if p.real > bone.root.real + 3]
    gap = outline.index(seam[-1]) + 1 if seam else 0
    ink = [p for p in outline[gap:] + outline[:gap] if p not in seam]
    # Ink under the fill hides the loop that an edge makes inside a tight bend.
    return (
        f'<path class="l" stroke-width="7" d="{_path(ink)}{"" if seam else "Z"}"/>'
        f'<path class="n" fill="{band.colour}" d="{_path(outline)}Z"/>'
        f'<path class="s" style="opacity:.22" d="{_path(shade)}Z"/>'
    )


def draw_limb(limb: Limb, bone: Bone) -> str:
    return "".join(_band(bone, band) for band in limb.bands)
