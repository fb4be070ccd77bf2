"""The duel's throws and the cave's path cards. The game writes the name in the empty strip."""

import math
from collections.abc import Iterator

from picture import Picture
from svg import INK, at, clip, cut, fade, fret, glow, icon, lit, piece, shape, stepped

Size = tuple[int, int]
Colours = tuple[str, str]

THROW: Size = (144, 158)
PATH: Size = (116, 142)
MARGIN = 16
CREAM_TRIM, GOLD_TRIM = ("#fff3d6", "#e0bd88"), ("#fff0a8", "#e9a132")
GEMS, DANGER = ("#2bb8b0", "#1a4c80"), ("#e8583c", "#701a48")
FACES: dict[str, tuple[Size, Colours, str, int]] = {
    "rock": (THROW, ("#f08a44", "#b3383f"), "rock", 104),
    "paper": (THROW, ("#3fb0e0", "#2c54a8"), "paper", 104),
    "scissors": (THROW, ("#58c878", "#14787c"), "scissors", 104),
    "gems-1": (PATH, GEMS, "gem", 62),
    "gems-2": (PATH, GEMS, "gem-few", 84),
    "gems-3": (PATH, GEMS, "gem-pile", 92),
    "rockslide": (PATH, DANGER, "rockslide", 90),
    "snakes": (PATH, DANGER, "snake", 90),
    "mummies": (PATH, DANGER, "mummy", 90),
    "spiders": (PATH, DANGER, "spider", 90),
    "fire": (PATH, ("#a8304c", "#4c1440"), "fire", 88),
    "lost-treasure": (PATH, ("#9a5ce0", "#43248c"), "idol", 92),
    "go-on": (PATH, ("#d8463a", "#8c1c3c"), "torch", 90),
    "leave": (PATH, ("#22a8a0", "#0e5470"), "tent", 82),
}


def blank(size: Size, trim: Colours) -> str:
    w, h = size
    shadow = shape(cut(2 - w / 2, 8 - h / 2, w, h, 9), "#0d0620", "#0d0620", 6, 'opacity=".5"')
    return shadow + shape(cut(-w / 2, -h / 2, w, h, 9), fade(*trim), INK, 7, 'paint-order="stroke"')


def rays(y: float, opacity: float) -> str:
    def tip(angle: float) -> str:
        return f"L{200 * math.cos(angle):.0f} {200 * math.sin(angle) + y:.0f}"

    angles = [i * math.pi / 6 + 0.13 for i in range(12)]
    path = "".join(f"M0 {y}{tip(a)}{tip(a + 0.26)}Z" for a in angles)
    return shape(path, "#fff", extra=f'opacity="{opacity}"')


def face(size: Size, colours: Colours, art: str, art_size: int) -> str:
    w, h = size
    window = stepped(7 - w / 2, 7 - h / 2, w - 14, h - 44, 4)
    light = rays(-16, 0.1) + glow(0, -16, w * 0.55, "#fff0c8", 0.45)
    return (
        blank(size, GOLD_TRIM if art == "idol" else CREAM_TRIM)
        + shape(window, fade(*colours))
        + clip(window, light + fret(-6 - w / 2, h / 2 - 51, w + 12, INK, 0.35))
        + shape(window, "none", INK, 2.5)
        + lit(icon(art, 0, -15, art_size))
    )


def back(size: Size) -> str:
    w, h = size
    window = stepped(7 - w / 2, 7 - h / 2, w - 14, h - 14, 4)
    return (
        blank(size, ("#e0a040", "#a05c24"))
        + shape(window, fade("#4c2c6c", "#2c1844"))
        + clip(window, rays(0, 0.05))
        + shape(window, "none", INK, 2.5)
        + at(0, 0, piece("ui/card-back")[0], 0, h / 148)
    )


def framed(name: str, size: Size, body: str) -> Picture:
    w, h = size[0] + 2 * MARGIN, size[1] + 2 * MARGIN
    return Picture(f"sprites/cards/{name}", w, h, at(w / 2, h / 2, body))


def pictures() -> Iterator[Picture]:
    for name, (size, colours, art, art_size) in FACES.items():
        yield framed(name, size, face(size, colours, art, art_size))
    yield framed("throw-back", THROW, back(THROW))
    yield framed("back", PATH, back(PATH))
