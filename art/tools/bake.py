"""Bakes the pictures of art/tools/recipes into assets/, sharp at 1080p.

Usage: bake.py [RECIPE [NAME_PREFIX]]
"""

import hashlib
import importlib
import io
import pkgutil
import sys
from collections.abc import Iterator

import imagequant
import resvg_py
from PIL import Image

import recipes
from picture import Picture
from svg import ART, document

ASSETS = ART.parent / "assets"
STAMPS = ART.parent / "target" / "baked"
# Asset pixels per logical pixel; the game assumes the same figure.
DENSITY = 1.5


def encode(picture: Picture, source: str) -> bytes:
    rendered = resvg_py.svg_to_bytes(
        svg_string=source,
        zoom=DENSITY,
        skip_system_fonts=True,
        font_files=[str(ASSETS / "fonts" / "Pirca.ttf")],
    )
    image = Image.open(io.BytesIO(bytes(rendered))).convert("RGBA")
    out = io.BytesIO()
    if picture.file_name.endswith(".jpg"):
        # Baseline JPEG decodes several times faster than PNG or WebP.
        image.convert("RGB").save(out, "JPEG", quality=86, optimize=True)
    elif picture.true_colour:
        image.save(out, "PNG", optimize=True)
    else:
        imagequant.quantize_pil_image(image, dithering_level=0.0).save(out, "PNG", optimize=True)
    return out.getvalue()


def bake(picture: Picture) -> None:
    """Renders a picture whose source changed, and writes it only if its bytes did too."""
    source = document(picture.width, picture.height, picture.body)
    digest = hashlib.sha256(f"{picture.true_colour}{source}".encode()).hexdigest()
    target, stamp = ASSETS / picture.file_name, STAMPS / f"{picture.name}.sha256"
    if target.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    data = encode(picture, source)
    for path in (target, stamp):
        path.parent.mkdir(parents=True, exist_ok=True)
    if not target.exists() or target.read_bytes() != data:
        target.write_bytes(data)
        print("baked", picture.file_name)
    stamp.write_text(digest)


def pictures(recipe: str) -> Iterator[Picture]:
    for module in pkgutil.iter_modules(recipes.__path__):
        if recipe in ("", module.name):
            yield from importlib.import_module(f"recipes.{module.name}").pictures()


def main() -> None:
    recipe, prefix, *_ = [*sys.argv[1:], "", ""]
    chosen = [picture for picture in pictures(recipe) if picture.name.startswith(prefix)]
    if not chosen:
        sys.exit("bake.py: no picture matches")
    for picture in chosen:
        bake(picture)


if __name__ == "__main__":
    main()
