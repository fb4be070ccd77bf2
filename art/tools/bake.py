"""Bakes the pictures of art/tools/recipes into assets/, sharp at 1080p."""

import argparse
import hashlib
import importlib
import io
import json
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
# A digest of each picture's source as it was last baked.
STAMPS = ART / "baked.json"
# Asset pixels per logical pixel; the game assumes the same figure.
DENSITY = 1.5


def encode(picture: Picture) -> bytes:
    rendered = resvg_py.svg_to_bytes(
        svg_string=document(picture.width, picture.height, picture.body),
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


def digest(picture: Picture) -> str:
    source = document(picture.width, picture.height, picture.body)
    return hashlib.sha256(f"{picture.true_colour}{source}".encode()).hexdigest()[:16]


def bake(picture: Picture) -> None:
    """Writes a picture only if its bytes changed."""
    target, data = ASSETS / picture.file_name, encode(picture)
    if not target.exists() or target.read_bytes() != data:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)
        print("baked", picture.file_name)


def pictures(recipe: str) -> Iterator[Picture]:
    for module in pkgutil.iter_modules(recipes.__path__):
        if recipe in ("", module.name):
            yield from importlib.import_module(f"recipes.{module.name}").pictures()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", nargs="?", default="")
    parser.add_argument("prefix", nargs="?", default="", help="only names that start so")
    parser.add_argument("--check", action="store_true", help="fail if any needs baking")
    args = parser.parse_args()
    chosen = [picture for picture in pictures(args.recipe) if picture.name.startswith(args.prefix)]
    if not chosen:
        sys.exit("bake.py: no picture matches")
    stamps: dict[str, str] = json.loads(STAMPS.read_text()) if STAMPS.exists() else {}
    stale = [
        picture
        for picture in chosen
        if stamps.get(picture.name) != digest(picture) or not (ASSETS / picture.file_name).exists()
    ]
    if args.check and stale:
        names = ", ".join(picture.name for picture in stale)
        sys.exit(f"bake.py: not baked from today's source: {names}; run `make assets`")
    for picture in stale:
        bake(picture)
        stamps[picture.name] = digest(picture)
        STAMPS.write_text(json.dumps(stamps, indent=0, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
