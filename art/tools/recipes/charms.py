"""The Adventure's charms."""

from collections.abc import Iterator

from picture import Picture
from svg import ART, lit, put


def pictures() -> Iterator[Picture]:
    for file in sorted((ART / "svg/charms").glob("*.svg")):
        body = lit(put(f"charms/{file.stem}", 64, 122, 116 / 128))
        yield Picture(f"sprites/icons/charm-{file.stem}", 128, 128, body)
