"""What Annalyn meets on the Adventure's road. All but she herself face left."""

from collections.abc import Iterator

from cast import wayfarers
from cast.parts import stretched
from picture import Picture
from svg import ART, Look, at, lit, piece, put

# Room for the outer line.
MARGIN = 4


def sprite(name: str, width: float, height: float, body: str) -> Picture:
    return Picture(f"sprites/wayside/{name}", width, height, lit(body, 4, 2))


def prop(name: str, drawing: str, scale: float = 1, hide: tuple[str, ...] = ()) -> Picture:
    _, (_, _, width, height) = piece(drawing)
    width, height = round(width * scale) + 2 * MARGIN, round(height * scale) + MARGIN
    return sprite(name, width, height, put(drawing, width / 2, height, scale, look=Look(hide=hide)))


def stall() -> Picture:
    def layer(hidden: str) -> str:
        return put("wayside/stall", 230, 454, look=Look(hide=[hidden]))

    trader = at(236, 420, stretched(wayfarers.trader(), -1.08, 1.08))
    return sprite("stall", 460, 456, layer("front") + trader + layer("back"))


def pictures() -> Iterator[Picture]:
    for file in sorted((ART / "svg/wayside").glob("*.svg")):
        if file.stem != "stall":
            yield prop(file.stem, f"wayside/{file.stem}")
    yield stall()
    yield prop("llama-bare", "wayside/llama", 0.6, ("load",))
    yield prop("logs", "props/campfire")
    yield sprite("cook", 280, 340, at(140, 332, stretched(wayfarers.cook(), -1, 1)))
    yield sprite("annalyn-rest", 340, 280, at(180, 268, wayfarers.annalyn_resting(), scale=0.9))
    yield sprite("annalyn-bound", 340, 280, at(180, 268, wayfarers.annalyn_bound(), scale=0.9))
