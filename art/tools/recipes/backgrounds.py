from collections.abc import Iterator

from picture import Picture
from svg import INK, Look, finish, glow, lit, piece, put


def pictures() -> Iterator[Picture]:
    s = piece("backgrounds/arena")[0]
    for x, flip in ((462, False), (818, True)):
        s += put(
            "props/totem",
            x,
            460,
            0.4,
            flip,
            look=Look(swap={INK: "#3c2058", "#c92f4e": "#b03c68", "#3a1c3c": "#3c2058"}),
        )
    yield Picture("backgrounds/arena-dusk", 1280, 720, s + finish())
    s = piece("backgrounds/corridor")[0]
    s += put("props/sconce", 160, 300, 0.72) + put("props/sconce", 1146, 300, 0.72)
    yield Picture("backgrounds/corridor", 1280, 720, s + finish())
    s = piece("backgrounds/forest")[0]
    s += lit(put("props/pavilion", 770, 436, 0.74), -5, 0, "#ffb070", (0.5, 0.52, 0.76))
    s += lit(put("props/log", 640, 482, 0.62, True), -4, 2, "#ffc078", (0.75, 0.7, 0.85))
    s += glow(832, 472, 150, "#ff9a34", 0.6) + put(
        "props/campfire", 832, 532, 0.62, look=Look(hide=["flame"])
    )
    yield Picture("backgrounds/camp", 1280, 720, s + finish())
