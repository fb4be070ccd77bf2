from collections.abc import Iterator

from picture import Picture
from svg import Look, at, icon, lit, piece, put


def pictures() -> Iterator[Picture]:
    yield Picture("sprites/props/flame", 64, 96, put("props/flame", 32, 96, 0.66))
    yield Picture("sprites/props/idol", 160, 160, lit(icon("idol", 80, 80, 152)))
    yield Picture(
        "sprites/props/camp-foreground",
        1280,
        260,
        at(0, -460, piece("backgrounds/forest-foreground")[0]),
    )
    yield Picture(
        "sprites/effects/slash",
        320,
        280,
        at(160, 120, piece("ui/slash", Look(hide=["impact", "sparks"]))[0]),
    )
    yield Picture(
        "sprites/effects/impact",
        160,
        160,
        at(80, 80, piece("ui/slash", Look(hide=["arc", "sparks"]))[0], 0, 1.25),
    )
