"""Every icon, the greyed hazards, and the seats' badges."""

from collections.abc import Iterator

from picture import Picture
from svg import ART, INK, grey, icon, lit

HAZARDS = ("rockslide", "snake", "mummy", "spider", "fire")
SEATS = (
    ("#e69f00", "sun"),
    ("#56b4e9", "drop"),
    ("#cc79a7", "moon"),
    ("#009e73", "peak"),
    ("#f0e442", "bolt"),
    ("#0072b2", "cross"),
    ("#d55e00", "ring"),
    ("#f2f2f2", "steps"),
)


def outlined(name: str) -> str:
    """Drawn a little small, so that the outer line stays inside the frame."""
    return lit(icon(name, 64, 64, 116))


def pictures() -> Iterator[Picture]:
    for file in sorted((ART / "svg/icons").glob("*.svg")):
        # The game shows an emblem only on its badge.
        if not file.stem.startswith("emblem-"):
            yield Picture(f"sprites/icons/{file.stem}", 128, 128, outlined(file.stem))
    for name in HAZARDS:
        yield Picture(f"sprites/icons/{name}-grey", 128, 128, grey(outlined(name), 1))
    for seat, (colour, emblem) in enumerate(SEATS):
        disc = f'<circle cx="24" cy="24" r="22" fill="{colour}" stroke="{INK}" stroke-width="3"/>'
        yield Picture(f"sprites/badges/{seat}", 48, 48, disc + icon(f"emblem-{emblem}", 24, 24, 31))
