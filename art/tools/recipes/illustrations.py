"""The Adventure's small pictures: its cards and its foes', statuses, charms and potions."""

from collections.abc import Iterator

from illustration import illustration
from picture import Picture
from svg import ART

FOLDERS = ("deck", "foe-cards", "statuses", "charms", "potions")


def pictures() -> Iterator[Picture]:
    for folder in FOLDERS:
        for file in sorted((ART / "svg" / folder).glob("*.svg")):
            name = f"{folder}/{file.stem}"
            yield Picture(f"sprites/{name}", 128, 128, illustration(name))
    yield Picture("sprites/potions/tonic", 128, 128, illustration("icons/potion"))
