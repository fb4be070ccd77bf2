"""Flashes, missiles and particles, each centred in its frame."""

import math
from collections.abc import Iterator

from picture import Picture
from svg import ART, at, define, glow, piece, shape

WARD = "#7dffe0"


def barrier() -> str:
    """A glass dome ringed with the temple's fret."""
    glass = define(
        f'<radialGradient id="ID"><stop offset=".5" stop-color="{WARD}" stop-opacity=".04"/>'
        f'<stop offset=".9" stop-color="#35e6d0" stop-opacity=".5"/>'
        f'<stop offset="1" stop-color="#35e6d0" stop-opacity="0"/></radialGradient>'
    )
    rune = shape("M-15-142v-16h18v10h-9M-15-142h22v-6h6v-6h6", "none", "#e6fff8", 3)
    return (
        f'<circle r="188" fill="{glass}"/><g fill="none" stroke="{WARD}">'
        '<circle r="168" stroke-width="5"/><circle r="133" stroke-width="2.5"/></g>'
        + "".join(at(0, 0, rune, turn) for turn in range(0, 360, 18))
        + shape("M30-116Q92-98 114-38Q84-88 26-104Z", "#fff", extra='opacity=".6"')
    )


def rays() -> str:
    fading = define(
        '<radialGradient id="ID" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="254">'
        '<stop stop-color="#fff"/><stop offset=".45" stop-color="#fff" stop-opacity=".45"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>'
    )
    path = ""
    for i in range(16):
        half = 0.06 if i % 2 else 0.11
        edges = (i * math.pi / 8 - half, i * math.pi / 8 + half)
        path += "M0 0" + "".join(f"L{260 * math.cos(a):.1f} {260 * math.sin(a):.1f}" for a in edges)
    return shape(path, fading) + glow(0, 0, 110, "#ffffff", 0.8)


def pictures() -> Iterator[Picture]:
    for file in sorted((ART / "svg/effects").glob("*.svg")):
        body, (left, top, width, height) = piece(f"effects/{file.stem}")
        yield Picture(f"sprites/effects/{file.stem}", width, height, at(-left, -top, body))
    yield Picture("sprites/effects/barrier", 380, 380, at(190, 190, barrier()), true_colour=True)
    yield Picture("sprites/effects/rays", 512, 512, at(256, 256, rays()), true_colour=True)
