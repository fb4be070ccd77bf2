"""What Annalyn meets on the Adventure's road. All but she herself face left."""

from collections.abc import Iterator

from cast import wayfarers
from cast.parts import stretched
from picture import Picture
from svg import ART, AS_DRAWN, Look, at, lit, piece, put

# Room for the outer line.
MARGIN = 4
# How a choice leaves a prop, whose frame stays the same.
AFTERWARDS = {
    "spill-eaten": Look(hide=["berries"]),
    "llama-robbed": Look(hide=["load"]),
    "llama-asleep": Look(show=["eye-shut"], hide=["eye"]),
    "plinth-bare": Look(hide=["offerings"]),
    "hole-open": Look(show=["open", "treasure"], hide=["shut"]),
    "hole-empty": Look(show=["open"], hide=["shut", "glint"]),
    "cups-empty": Look(hide=["gem"]),
    "ribbon-gone": Look(hide=["bow", "glint"]),
    "dummy-beaten": Look(pose={"bucket": -62}),
    "glyphs-lit": Look(show=["lit"]),
    "cuys-glad": Look(show=["gift"]),
}
GALLOP = Look({"fore": 62, "far-fore": 40, "hind": -64, "far-hind": -42}, ["eye-wide"], ["eye"])
KICK = Look(pose={"hind": -78, "far-hind": -56, "fore": 16, "far-fore": 16})
# What stands before a person at work.
WORKPLACES = {"weaver": "props/loom", "smith": "props/furnace"}


def sprite(name: str, width: float, height: float, body: str) -> Picture:
    return Picture(f"sprites/wayside/{name}", width, height, lit(body, 4, 2))


def prop(name: str, drawing: str, scale: float = 1, look: Look = AS_DRAWN) -> Picture:
    _, (_, _, width, height) = piece(drawing)
    width, height = round(width * scale) + 2 * MARGIN, round(height * scale) + MARGIN
    return sprite(name, width, height, put(drawing, width / 2, height, scale, look=look))


def stall() -> Picture:
    def layer(hidden: str) -> str:
        return put("wayside/stall", 230, 454, look=Look(hide=[hidden]))

    trader = at(236, 420, stretched(wayfarers.trader(), -1.08, 1.08))
    return sprite("stall", 460, 456, layer("front") + trader + layer("back"))


def people() -> Iterator[Picture]:
    for name, moods in wayfarers.met_on_the_road().items():
        work = put(WORKPLACES[name], 126, 384) if name in WORKPLACES else ""
        width, x = (520, 340) if work else (400, 200)
        for suffix, figure in zip(("", "-glad"), moods, strict=True):
            yield sprite(name + suffix, width, 390, work + at(x, 382, stretched(figure, -1, 1)))


def pictures() -> Iterator[Picture]:
    for file in sorted((ART / "svg/wayside").glob("*.svg")):
        if file.stem != "stall":
            yield prop(file.stem, f"wayside/{file.stem}")
    for name, look in AFTERWARDS.items():
        yield prop(name, "wayside/" + name.partition("-")[0], look=look)
    yield sprite("llama-gallop", 400, 360, put("wayside/llama", 200, 350, 1, True, -5, GALLOP))
    yield sprite("llama-kick", 400, 380, put("wayside/llama", 180, 350, 1, True, 16, KICK))
    yield from people()
    yield stall()
    yield prop("llama-bare", "wayside/llama", 0.6, Look(hide=["load"]))
    yield prop("logs", "props/campfire")
    yield sprite("cook", 280, 340, at(140, 332, stretched(wayfarers.cook(), -1, 1)))
    yield sprite("cook-glad", 280, 340, at(140, 332, stretched(wayfarers.cook_thanked(), -1, 1)))
    yield sprite("annalyn-rest", 340, 280, at(180, 268, wayfarers.annalyn_resting(), scale=0.9))
    yield sprite("annalyn-bound", 340, 280, at(180, 268, wayfarers.annalyn_bound(), scale=0.9))
