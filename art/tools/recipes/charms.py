"""The Adventure's charms and potions."""

from collections.abc import Iterator

from picture import Picture
from svg import ART, lit, put


def pictures() -> Iterator[Picture]:
    files = [*(ART / "svg/charms").glob("*.svg"), *(ART / "svg/potions").glob("*.svg")]
    drawings = {name: name for name in (f"{file.parent.name}/{file.stem}" for file in files)}
    for name, drawing in sorted((drawings | {"potions/tonic": "icons/potion"}).items()):
        yield Picture(f"sprites/{name}", 128, 128, lit(put(drawing, 64, 122, 116 / 128)))
