"""The Adventure's three regions from above. The game lays the stops over y 220 to 540."""

from scenery import land, plants, sky, stone
from scenery.forest import smoke
from scenery.land import Range
from scenery.outskirts import berry_bush
from scenery.paint import (
    band,
    beams,
    fog,
    gradient,
    line,
    mix,
    motes,
    oval,
    paired,
    seeded,
    trapezoid,
    wash,
)
from scenery.stone import Stone
from scenery.terrain import fields, hill, ledge, nearness, pond, river, tree, wood
from svg import at, glow, lit, put, shape

GOLD = Stone("#f4b73d", "#ffe9a0", "#a85c24")


def gateway(x: float, y: float, scale: float, rock: Stone, banner: str) -> str:
    wings = stone.wall("M-150 0V-52H-110V-74H110V-52H150V0Z", (-150, -74, 150, 0), 18, rock)
    tower = stone.wall(trapezoid(0, -150, 0, 130, 170), (-86, -150, 86, 0), 24, rock)
    door = shape(trapezoid(0, -104, 0, 54, 76), gradient("#1c5c54", "#7cd090"), rock.joint, 4)
    lintel = shape("M-76-142V-166H76V-142Z", rock.light, rock.joint, 2)
    lintel += stone.carved_fret(-72, -160, 144, rock.shade, rock.light, 0.55)
    posts = paired(stone.totem(112, 8, 0.36, rock, banner), 0)
    body = stone.sun_disc(0, -184, 36, GOLD) + wings + tower + door + lintel + posts
    return at(x, y, shape(oval(0, 4, 180, 20), "#14304040") + body, 0, scale)


def meadow() -> str:
    peaks = Range("#7c9cd8", "#acc8ec", "#d4f0f0", ("#bcd0f4", "#ffffff"))
    rock = Stone("#c89c78", "#ecc89c", "#74505c")
    water = ("#8ce0ec", "#3c9cd4", "#ecdca0")

    def orchard(x: float, y: float) -> str:
        haze = max(0.0, (300 - y) / 330)
        light = seeded(x).choice(("#9cd460", "#9cd460", "#d8dc60"))
        if y > 300 and seeded(y).random() < 0.3:
            return berry_bush(x, y - 10, nearness(y) * 0.32, "#e23d58")
        return tree(x, y, nearness(y), mix("#2c7c54", "#b8e4d0", haze), mix(light, "#d8f0d0", haze))

    homes = ((40, 300), (104, 286), (70, 330), (850, 214), (896, 222), (36, 470), (96, 492))
    herd = ((410, 322), (436, 330), (1010, 462), (1040, 470))
    groves = [(26, (0, 190, 330, 226)), (30, (930, 186, 1280, 240)), (9, (690, 186, 800, 204))]
    groves += [(6, (290, 318, 350, 338)), (7, (720, 452, 820, 474)), (5, (880, 320, 950, 338))]
    groves += [(22, (0, 590, 440, 660)), (38, (640, 590, 1280, 660)), (10, (1150, 480, 1280, 560))]
    return (
        band(0, 200, "#3080d0", "#68bcec", "#e0f8e8")
        + sky.sun(250, 104, 26, "#fff6c8")
        + sky.cloud(900, 104, 0.6, "#ffffff", "#c0dcf4")
        + land.mountains(
            [(60, 96), (1240, 70), (1060, 92), (380, 104), (760, 84), (570, 56)], 200, peaks, 250
        )
        + hill(176, 7, "#b8e0a8", "#a0d490")
        + land.terraces(350, 150, range(70, 300, 44), 11, "#c8ac94", "#a8d880")
        + land.terraces(1130, 146, range(80, 340, 50), 11, "#c8ac94", "#a8d880")
        + hill(232, 10, "#b4dc78", "#88c464")
        + fields(690, 292, 3, 2)
        + hill(350, 14, "#a4d468", "#70b454")
        + fields(250, 424, 3, 2)
        + hill(490, 16, "#8cc85c", "#509c50")
        + ledge(566, 10, 30, rock, "#8cc85c")
        + river(520, 176, -52, *water)
        + pond(930, 432, 46, *water)
        + plants.tufts(110, (0, 250, 1280, 620), 0.28, "#4c984c88")
        + plants.flowers(70, (0, 300, 1280, 600), 0.42, "#fff8e8")
        + wood(groves, orchard)
        + "".join(
            land.house(x, y, nearness(y) * 0.7, "#fff0d0", "#d89c48", "#6a4458") for x, y in homes
        )
        + smoke(96, 250, 0.35, "#ffffff")
        + "".join(land.llama(x, y, nearness(y) * 0.5, "#fff8e8", "#e23d58") for x, y in herd)
        + gateway(1164, 330, 0.72, rock, "#c92f4e")
        + sky.flock(5, (640, 110, 800, 160), "#3c5c94")
        + fog(590, 720, "#143444", 0.75)
        + plants.hedge(range(0, 1330, 110), 730, 1.1, "#14383c")
    )


def jungle() -> str:
    cliffs = Range("#4c9c94", "#78c0a4", "#c8f0c8")
    rock = Stone("#6c9480", "#a4c8a0", "#24484c")
    water = ("#9cf4e0", "#24a4b0", "#a8b870")

    def canopy(x: float, y: float) -> str:
        rng, haze = seeded(x, y), max(0.0, (310 - y) / 260)
        shade = mix(mix("#145450", "#0c2c38", max(0.0, (y - 540) / 160)), "#90d8b8", haze)
        if rng.random() < 0.3:
            return plants.palm(
                x, y, nearness(y) * 0.3, rng.uniform(-16, 10), mix(shade, "#48b070", 0.3)
            )
        light = rng.choice(("#58b868", "#58b868", "#88c858", "#38a888", "#38a888", "#b8d858"))
        return tree(x, y, nearness(y) * 1.25, shade, mix(light, shade, 0.2 + haze * 0.6))

    groves = [(70, (0, 186, 620, 232)), (70, (780, 186, 1280, 236)), (14, (0, 250, 90, 320))]
    groves += [(7, (280, 326, 370, 344)), (7, (820, 316, 900, 334)), (6, (420, 456, 500, 476))]
    groves += [(7, (880, 458, 970, 478)), (14, (0, 500, 110, 580)), (16, (1150, 500, 1280, 580))]
    groves += [(56, (0, 600, 640, 680)), (44, (780, 600, 1280, 680))]
    remains = ((250, 462), (276, 470), (1010, 330), (1034, 336), (780, 480), (470, 330))
    return (
        band(0, 200, "#3c9c9c", "#a8e4b8", "#fff4c0")
        + sky.sun(880, 112, 28, "#fff6c8")
        + land.mountains(
            [(90, 60), (330, 84), (1200, 64), (1020, 104), (740, 100)], 210, cliffs, 880
        )
        + stone.temple(330, 206, 0.36, rock.toward("#c8f0c8", 0.3), GOLD, "#fff4c0")
        + hill(190, 6, "#88cca4", "#58ac84")
        + shape("M560 200L590 128L630 112H750L794 134L820 200Z", gradient("#3c7c78", "#68ac98"))
        + line("M610 134l-12 56M638 126l-4 60M750 128l8 58M780 146l10 44", "#2c646866", 5)
        + plants.hedge(range(600, 800, 30), 116, 0.32, "#38906c")
        + hill(236, 9, "#68b474", "#409464")
        + hill(372, 14, "#58a860", "#308058")
        + ledge(410, 12, 24, rock, "#68b868")
        + hill(520, 14, "#449454", "#1c5c4c")
        + river(690, 190, 70, *water)
        + pond(680, 204, 44, *water)
        + land.waterfall((668, 112, 714, 200), "#78dcd8", "#f0fff8")
        + pond(170, 330, 40, *water)
        + plants.tufts(130, (0, 250, 1280, 620), 0.32, "#1c685488")
        + plants.flowers(36, (0, 280, 1280, 600), 0.5, "#ff8ca8")
        + "".join(stone.rubble(x, y, nearness(y) * 0.7, rock) for x, y in remains)
        + wood(groves, canopy)
        + shape(oval(1164, 336, 130, 16), "#0c2c3866")
        + stone.wall(trapezoid(1164, 270, 336, 170, 210), (1050, 270, 1280, 336), 16, rock)
        + stone.carved_face(1164, 216, 0.74, rock, "#ffd968")
        + plants.vines(7, (1096, 150, 1236, 170), 70, "#38905c")
        + beams((880, 40), (78, 100, 118, 134, 150), 620, "#fff6c030")
        + motes(20, (0, 220, 1280, 600), "#d8ff90")
        + fog(580, 720, "#08202c", 0.8)
        + paired(plants.broad_leaves(20, 740, 1.1, 24, "#08242c"))
    )


def toadstools(x: float, y: float) -> str:
    return glow(x, y - 8, 34, "#5fe0f0", 0.6) + put("props/mushrooms", x, y, nearness(y) * 0.42)


def forest() -> str:
    peaks = Range("#3c347c", "#64509c", "#b878a8", ("#8c80c8", "#f4d0e4"))
    rock = Stone("#44487c", "#60689c", "#161c40")
    water = ("#a0d4f4", "#2c64a8", "#3c6884")

    def pine(x: float, y: float) -> str:
        k = nearness(y) * seeded(x).uniform(0.28, 0.42)
        dark = mix(
            mix("#143460", "#0b1430", max(0.0, (y - 480) / 240)),
            "#7868ac",
            max(0.0, (290 - y) / 170),
        )
        cast = shape(oval(x + 8 * k, y + 18 * k, 70 * k, 14 * k), "#0b143055")
        return (
            cast
            + plants.pine(x - 2, y - 1, k, mix(dark, "#7cc4e0", 0.45))
            + plants.pine(x, y, k, dark)
        )

    groves = [(110, (0, 184, 310, 232)), (190, (380, 184, 1280, 236)), (14, (0, 250, 90, 320))]
    groves += [(9, (480, 316, 560, 344)), (8, (840, 312, 920, 344)), (7, (660, 456, 740, 476))]
    groves += [(7, (1030, 500, 1100, 540)), (24, (1130, 500, 1280, 590)), (12, (0, 500, 100, 590))]
    groves += [(22, (0, 610, 280, 690)), (70, (420, 612, 1280, 690)), (22, (1060, 250, 1280, 280))]
    boulders = ((160, 466), (186, 472), (700, 334), (500, 470), (1030, 330))
    rings = ((150, 320), (520, 500), (690, 300), (870, 560), (1040, 440), (230, 580), (410, 380))
    return (
        band(0, 200, "#141c52", "#403488", "#b8609c", "#ffa880")
        + sky.stars(90, 120)
        + sky.moon(880, 122, 28)
        + land.mountains(
            [(70, 96), (1230, 100), (1060, 90), (290, 84), (700, 110), (500, 70)], 204, peaks, 880
        )
        + hill(186, 6, "#7078ac", "#4c6c98")
        + hill(244, 12, "#487c94", "#2c5c7c")
        + hill(372, 16, "#387484", "#1c4864")
        + ledge(424, 12, 26, rock, "#44848c")
        + hill(520, 14, "#2c6070", "#102848")
        + river(334, 188, 58, *water)
        + pond(860, 462, 48, *water)
        + plants.tufts(120, (0, 260, 1280, 620), 0.3, "#5ca0a066")
        + "".join(stone.rubble(x, y, nearness(y) * 0.7, rock) for x, y in boulders)
        + "".join(toadstools(x, y) for x, y in rings)
        + wood(groves, pine)
        + "".join(wash(x, y, 260, 22, "#a8d0f044") for x, y in ((200, 250), (740, 244), (560, 590)))
        + wash(1164, 346, 170, 80, "#ffb060cc", "#e8705c66")
        + lit(put("props/pavilion", 1176, 326, 0.5), 3, 2, "#ffc078", (0.9, 0.74, 0.86))
        + smoke(1082, 310, 0.6, "#ffd8c8")
        + glow(1084, 320, 60, "#ff9a34")
        + put("props/campfire", 1084, 342, 0.24)
        + put("props/flame", 1084, 334, 0.26)
        + motes(34, (0, 220, 1280, 620), "#ffd070")
        + fog(580, 720, "#0b1430", 0.85)
        + paired(plants.pine(10, 760, 1.3, "#080e24") + plants.pine(110, 780, 0.9, "#080e24"))
    )
