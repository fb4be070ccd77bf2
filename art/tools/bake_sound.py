"""Bakes the effects and music of art/tools/sound into assets/, or checks the baked files."""

import argparse
import sys
from pathlib import Path

from sound import band, ogg, score
from sound.check import check
from sound.effects import EFFECTS

ASSETS = Path(__file__).resolve().parents[2] / "assets"
EFFECT_QUALITY, MUSIC_QUALITY = 2, 0.4


def path_of(name: str) -> Path:
    return ASSETS / f"{name}.ogg"


def write(name: str, data: bytes) -> None:
    path = path_of(name)
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print("baked", name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("prefix", nargs="?", default="", help="such as music/ or sounds/gem")
    choice.add_argument("--check", action="store_true", help="measure the files and bake nothing")
    arguments = parser.parse_args()
    takes = {f"sounds/{take}": (effect, take) for effect in EFFECTS for take in effect.names()}
    pieces = {f"music/{piece}": piece for piece in score.names()}

    if arguments.check:
        faults = check(list(map(path_of, takes)), list(map(path_of, pieces)))
        sys.exit("\n".join(f"bake_sound.py: {fault}" for fault in faults) or None)

    chosen = [name for name in (*takes, *pieces) if name.startswith(arguments.prefix)]
    if not chosen:
        sys.exit(f"bake_sound.py: no sound starts with {arguments.prefix!r}")
    for name in chosen:
        if name in takes:
            effect, take = takes[name]
            write(name, ogg.encode(effect.render(take), EFFECT_QUALITY))
            continue
        try:
            write(name, ogg.encode_loop(band.perform(score.load(pieces[name])), MUSIC_QUALITY))
        except KeyError as error:
            sys.exit(f"bake_sound.py: {name}: {error} is missing or unknown")
        except ValueError as error:
            sys.exit(f"bake_sound.py: {name}: {error}")


if __name__ == "__main__":
    main()
