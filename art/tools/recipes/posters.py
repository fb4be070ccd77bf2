"""The cards of the New game screen."""

from collections.abc import Iterator

from cast import camp, dog
from cast.explorers import EXPLORERS
from cast.parts import inked, part
from cast.rig import Figure
from picture import Picture
from recipes.explorers import poses
from scenery import arenas, caves, forest, menus, plants
from scenery.paint import beams, fog, line, motes, wash
from svg import at, fade, glow, icon, lit, put, shape, star
from tableau.actors import Light, duellist, view

WIDTH, HEIGHT = 264, 300


def arena() -> str:
    throws = (("rock", 50, 62, -14), ("paper", 132, 42, 0), ("scissors", 214, 62, 14))
    return (
        view(arenas.dusk(), 420, 90, 0.6)
        + beams((132, 176), range(0, 360, 24), 230, "#ffe3a077")
        + Light(3).stand(duellist("mage", "hurt"), 204, 282, 0.38, -1)
        + Light().stand(duellist("warrior", "idle"), 78, 288, 0.41)
        + "".join(
            glow(x, y, 50, "#ffd080", 0.5) + lit(icon(name, x, y, 62, turn))
            for name, x, y, turn in throws
        )
    )


def versus() -> str:
    seam = "M150 0L118 74L146 92L114 170L144 186L120 300"
    corners = (("V300H0V0Z", "#ffc24a", "#d8402e"), ("H264V0Z", "#5fd0f0", "#3030a0"))
    floor = "M0 262Q132 246 264 262V300H0Z"
    return (
        "".join(shape(seam + side, fade(top, foot)) for side, top, foot in corners)
        + beams((132, 74), range(0, 360, 24), 260, "#fff6d888")
        + line(floor, "#ffd9a0", 4)
        + shape(floor, "#3d2454")
        + glow(132, 110, 60, "#fff3b0", 0.7, 170)
        + line(seam, "#ffd968", 10)
        + line(seam, "#fffbe0", 4)
        + shape(star(132, 68, 46, 22, 9), "#fffbe0")
        + lit(icon("rock", 88, 62, 78, -16) + icon("scissors", 178, 62, 78, -24))
        + Light(3).stand(duellist("archer", "taunt"), 212, 290, 0.44, -1)
        + Light().stand(duellist("warrior", "taunt"), 52, 290, 0.44)
    )


def cave() -> str:
    def explorer(seat: int, pose: str) -> str:
        return Figure(EXPLORERS[seat].person, poses(seat, EXPLORERS[seat])[pose]).whole()

    light = Light(rim="#b0ffe8", tint=(1, 0.96, 0.95))
    sparks = ((118, 74, 9), (222, 84, 11), (212, 150, 6), (150, 46, 6))
    return (
        view(caves.corridor(), 690, 130, 0.8)
        + beams((168, 116), range(0, 360, 24), 170, "#e0fff099")
        + lit(icon("idol", 168, 116, 116))
        + "".join(shape(star(x, y, r, r / 4, 4), "#fffbe0") for x, y, r in sparks)
        + line("M46 0V40", "#ecfff8", 1.4)
        + light.prop("spider", 46, 84, 0.3)
        + light.prop("snake", 216, 280, 0.44, True)
        + light.stand(explorer(0, "awe"), 62, 290, 0.56)
        + lit(icon("gem-pile", 146, 270, 56))
    )


def rescue() -> str:
    fire = Light(2, 0, "#ffc078", (1, 0.92, 0.9))
    moon = Light(rim="#bfeaff", tint=(0.9, 0.88, 1))
    bars = (inked(part("props/cage", name)) for name in ("back", "door", "frame", "bolt"))
    cage = next(bars) + at(0, -16, camp.prisoner()["awake"], scale=0.92) + "".join(bars)
    woods = forest.night_sky(420, 170) + forest.tree_line(forest.NIGHT, 420)
    return (
        view(woods + forest.ground(forest.NIGHT), 310, 80, 0.52)
        + wash(180, 214, 130, 46, "#ffb860", "#d07c44e0", "#8a504870")
        + forest.pavilion(150, 186, 0.36, forest.NIGHT)
        + fire.stand(cage, 214, 204, 0.36)
        + fire.stand(camp.knight()["asleep"], 200, 286, 0.34, -1)
        + glow(146, 210, 60, "#ff9a34", 0.6)
        + put("props/campfire", 148, 228, 0.28)
        + put("props/flame", 148, 220, 0.34)
        + moon.stand(camp.annalyn()["annalyn-hide"], 48, 304, 0.6)
        + plants.hedge(range(0, 290, 36), 314, 0.42, "#0d2440")
        + motes(4, (10, 90, 110, 130), "#b8f06a")
    )


def adventure() -> str:
    land = menus.title_distance() + menus.citadel()
    ledge = "M0 246Q70 236 150 256Q220 262 264 284V300H0Z"
    light = Light(tint=(1, 0.96, 0.95))
    return (
        view(land, 560, 0, 0.46)
        + fog(200, 262, "#f89890", 1)
        + shape("M0 260H264V300H0Z", "#f89890")
        + line(ledge, "#ffc890", 4)
        + shape(ledge, "#4a2860")
        + light.stand(dog.dog()["bark"], 190, 292, 0.44)
        + light.stand(duellist("annalyn-sword", "win"), 88, 288, 0.48)
        + plants.agave(262, 310, 0.34, -16, "#190d2e")
    )


def pictures() -> Iterator[Picture]:
    for draw in (arena, versus, cave, rescue, adventure):
        yield Picture(f"sprites/posters/{draw.__name__}", WIDTH, HEIGHT, draw())
