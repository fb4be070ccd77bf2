"""The four duelling grounds. Fighters stand at (270, 522) and (1000, 522)."""

import math
from itertools import pairwise

from scenery import land, plants, sky
from scenery.land import Range
from scenery.paint import (
    Point,
    band,
    beams,
    chakana,
    dashes,
    fog,
    gradient,
    line,
    motes,
    oval,
    paired,
    polygon,
    polyline,
    streaks,
    trapezoid,
    veil,
)
from scenery.stone import (
    Stone,
    carved_face,
    carved_fret,
    paving,
    rubble,
    stairs,
    sun_disc,
    totem,
    wall,
)
from svg import at, glow, shape

ROWS: list[float] = [450, 466, 488, 518, 558, 612, 680, 760]
GOLD = Stone("#e59a5c", "#ffd07c", "#9a4458")


def duel_floor(paved: Stone, ring: Stone, inlay: str) -> str:
    def circle(r: float) -> str:
        return oval(640, 518, r, round(r * 0.118))

    rays = polygon(
        (640 + r * math.cos(i * math.pi / 12), 518 + r * 0.136 * math.sin(i * math.pi / 12))
        for i, r in enumerate((140, 250) * 12)
    )
    return (
        paving((640, 300), ROWS, 84, paved)
        + at(0, 9, shape(circle(500), paved.joint))
        + shape(circle(500), ring.light, ring.joint, 3)
        + dashes(circle(455), ring.shade, 9, "34 22")
        + shape(circle(400), ring.face, ring.joint, 3)
        + shape(rays, inlay, ring.joint, 2)
        + shape(circle(100), ring.light, ring.joint, 2)
    )


def totems(stone: Stone, banner: str) -> str:
    return totem(462, 460, 0.4, stone, banner) + totem(818, 460, 0.4, stone, banner)


def sun_gate(stone: Stone) -> str:
    door = "M500 446L508 330H530V288H548V262H732V288H750V330H772L780 446H704L690 312H590L576 446Z"
    return (
        wall(door, (496, 244, 784, 450), 33, stone, "#ffd493")
        + shape("M531 289H549V263H731V289H749V311H531Z", stone.face, stone.joint, 2)
        + carved_fret(556, 282, 170, "#d88a6c", stone.joint)
        + sun_disc(640, 250, 42, GOLD)
    )


def dusk() -> str:
    peaks = Range("#7a3c8c", "#b85890", "#ee8a7a", ("#a468b0", "#f7aca8"))
    stone = Stone("#63376f", "#985583", "#3a2054")
    hill = land.mountain(34, 190, 440, Range("#5d3282", "#94488c", "#c4648a"), 640)
    hill += land.terraces(0, 312, range(220, 800, 100), 17, "#784082", "#c9907e")
    hill += "".join(land.house(x, 314, 0.4, "#7a4080", "#d8808a", "#ffd08a") for x in (26, 76))
    parapet = "M0 374H62V398H400V424H470V452H0ZM1280 374H1218V398H880V424H812V452H1280Z"
    creepers = ((50, 378, 50), (112, 400, 30), (1226, 378, 56), (516, 330, 60), (744, 290, 70))
    return (
        band(0, 470, "#231a58", "#66308a", "#d9557c", "#ff8a56", "#ffc078")
        + sky.stars(50, 150)
        + sky.cloud(90, 168, 0.95, "#8d3f8b", "#f7837c")
        + sky.cloud(1190, 186, 1, "#7d398a", "#ec7480")
        + sky.cloud(452, 240, 0.62, "#dc6682", "#ffc08e")
        + sky.cloud(850, 256, 0.75, "#ea7a7e", "#ffd39a")
        + sky.cloud(400, 140, 0.6, "#743589", "#c2568a")
        + land.mountains([(396, 232), (880, 244), (138, 176), (1166, 190)], 450, peaks)
        + paired(hill)
        + fog(340, 452, "#ffb894")
        + sky.sun(640, 372, 46)
        + sky.flock(3, (420, 170, 500, 214), "#3d1f5c")
        + sun_gate(stone.toward("#2f1a4c", 0.15))
        + wall(parapet, (0, 344, 1280, 454), 28, stone, "#ffb184")
        + "".join(plants.vine(*creeper, "#3b5f66") for creeper in creepers)
        + duel_floor(
            Stone("#a9607a", "#f2a58e", "#663668"),
            Stone("#b86c7a", "#c97c7e", "#7d4270"),
            "#eeab78",
        )
        + paired(plants.tufts(8, (160, 455, 560, 459), 0.8, "#3f4a68"))
        + shape("M578 450H702L860 620H420Z", gradient("#ffd08a55", "#ffd08a00"))
        + glow(640, 490, 420, "#ffb35c", 0.4, 70)
        + totems(Stone("#8d5677", "#b3708a", "#3c2058"), "#b03c68")
        + fog(520, 720, "#1c0e36", 0.92)
        + paired(
            plants.fern(150, 740, 1.1, 20, "#2c1c4c") + plants.agave(40, 735, 1.25, 12, "#190d2e")
        )
    )


def bunting(start: Point, end: Point, sag: float) -> str:
    colours = ("#e23d48", "#ffd968", "#178a8f", "#fff3d6", "#e87c30", "#8a54c0")
    knots = [
        (
            start[0] + (end[0] - start[0]) * t,
            start[1] + (end[1] - start[1]) * t + 4 * sag * t * (1 - t),
        )
        for t in (i / 18 for i in range(19))
    ]
    flags = "".join(
        shape(polygon([(ax, ay), (bx, by), ((ax + bx) / 2, ay + 21)]), colours[i % 6])
        for i, ((ax, ay), (bx, by)) in enumerate(pairwise(knots))
    )
    return flags + line(polyline(knots), "#6a4458", 1.6)


def reed_boat(x: float, y: float, scale: float) -> str:
    hull = shape("M-56-30Q-44-8 0-10Q44-8 58-34Q64 8 0 6Q-62 8-56-30Z", "#e8b860")
    sail = shape("M-20-20L-16-76H20L24-20Z", "#fff3d6") + shape("M-18-54H22V-42H-19Z", "#e2605c")
    lashing = line("M-30-9v12M-10-8v13M10-8v13M30-10v12M2-10V-20", "#a8744c", 2.5)
    return at(x, y, shape(oval(0, 8, 62, 4), "#2c84b0") + hull + sail + lashing, 0, scale)


def day() -> str:
    """A festival square above the lake."""
    snowy = Range("#6c94d4", "#a4c4ec", "#c4e8f4", ("#b4ccf4", "#ffffff"))
    stone = Stone("#c4946c", "#f4d4a0", "#80586c")
    parapet = "M0 396H330V414H380V432H430V452H0Z"
    village = land.mountain(10, 170, 420, Range("#3c8880", "#68ac78", "#8cc8a0"), 640)
    village += land.terraces(20, 270, range(170, 860, 92), 18, "#9c8c7c", "#8cc860")
    homes = ((50, 272, 0.5), (150, 312, 0.5), (40, 350, 0.66), (270, 366, 0.56))
    village += "".join(land.house(*home, "#f0d0a4", "#d89c48", "#6a4458") for home in homes)
    return (
        band(0, 380, "#2464bc", "#48a0e4", "#98dcf4", "#fff0d0")
        + sky.sun(930, 132, 34, "#fff6c8")
        + sky.cloud(250, 150, 1.1, "#ffffff", "#b8d4f4")
        + sky.cloud(1130, 176, 0.9, "#ffffff", "#b8d4f4")
        + land.mountains(
            [(330, 216), (960, 210), (800, 226), (486, 204), (646, 150)], 372, snowy, 930
        )
        + band(364, 452, "#8cdcec", "#38a8cc", "#2484b8")
        + streaks(60, (380, 370, 900, 446), (34, 0), "#e0fcff99", 2)
        + reed_boat(590, 412, 0.62)
        + reed_boat(722, 386, 0.34)
        + paired(village)
        + land.llama(352, 415, 0.6, "#fff3d6", "#e23d48")
        + fog(330, 452, "#e0f8f0", 0.25)
        + paired(plants.hedge(range(0, 330, 46), 400, 0.46, "#3c8c5c"))
        + plants.flowers(16, (0, 378, 320, 396), 0.7, "#ff7c9c")
        + plants.flowers(16, (960, 378, 1280, 396), 0.7, "#ff7c9c")
        + paired(wall(parapet, (0, 396, 432, 454), 27, stone))
        + duel_floor(
            Stone("#d4a478", "#fce4b0", "#9c6c6c"),
            Stone("#c8705c", "#f0cc98", "#94545c"),
            "#ffd968",
        )
        + plants.tufts(18, (20, 455, 1260, 459), 0.7, "#5c9c50")
        + paired(bunting((-10, 180), (452, 344), 40))
        + totems(Stone("#bc8c70", "#ecc898", "#68405c"), "#178a8f")
        + fog(530, 720, "#40245c", 0.85)
        + paired(
            plants.fern(150, 745, 1.1, 20, "#28484c") + plants.agave(30, 735, 1.2, 12, "#182c3c")
        )
    )


def jungle() -> str:
    """A guardian's head, lost in the cloud forest between two falls."""
    stone = Stone("#5c8478", "#a4c890", "#24444c")
    cliff = polygon([*land.crag((200, 150), (1080, 140), 0.05), (1120, 452), (160, 452)])
    ruin = "M0 350H70V378H150V404H250V428H370V452H0Z"
    falls = land.waterfall((372, 146, 440, 424), "#8ce0d8", "#f0fff0")
    return (
        band(0, 452, "#58b898", "#d8f4b0", "#a0e0b0")
        + "".join(plants.palm(x, 250, 0.7, x % 17 - 8, "#84c8a0") for x in range(330, 1000, 130))
        + shape(cliff, gradient("#4c9c8c", "#388484"))
        + veil(streaks(40, (200, 170, 1080, 380), (4, 90), "#2c7078", 7), 0.5)
        + paired(falls)
        + plants.hedge(range(180, 1120, 52), 146, 0.5, "#4ca880")
        + fog(240, 452, "#b8f4d0", 0.6)
        + band(420, 452, "#a0f0dc", "#38b0a8")
        + paired(
            plants.trunk(250, 0.8, "#348078", "#48907c") + plants.palm(170, 440, 1, -8, "#28746c")
        )
        + paired(plants.hedge(range(0, 340, 60), 400, 0.9, "#246c60"))
        + stairs(640, 420, 452, (230, 320), 3, stone)
        + carved_face(640, 300, 1.18, stone, "#ffe070")
        + "".join(
            plants.bush(x, y, 0.36, "#2c7850", "#8cc860")
            for x, y in ((552, 206), (590, 188), (730, 214))
        )
        + "".join(plants.vine(x, 208, n, "#58a854") for x, n in ((534, 130), (562, 56), (742, 100)))
        + paired(wall(ruin, (0, 350, 372, 454), 26, stone.toward("#143c40", 0.35), "#8cc860"))
        + duel_floor(
            Stone("#587c68", "#a8c888", "#284c44"),
            Stone("#6c9078", "#8ca880", "#345850"),
            "#d8c870",
        )
        + plants.tufts(44, (0, 454, 1280, 464), 0.9, "#48944c")
        + plants.tufts(26, (0, 584, 1280, 680), 0.8, "#38784c")
        + totems(stone, "#d8603c")
        + paired(
            plants.trunk(50, 1.5, "#143c40", "#28544c")
            + plants.broad_leaves(90, 470, 0.56, 16, "#1c5c4c")
        )
        + plants.flowers(5, (40, 400, 140, 450), 1.3, "#ff6c8c")
        + plants.flowers(5, (1140, 400, 1240, 450), 1.3, "#ff6c8c")
        + beams((820, -160), (98, 106, 114, 123, 132), 860, "#fff6b088")
        + plants.vines(14, (100, 40, 1180, 60), 130, "#1c5c4c")
        + plants.hedge(range(0, 1320, 84), 36, 1.1, "#1c5c4c")
        + plants.hedge(range(30, 1320, 96), -4, 1.15, "#0e3038")
        + motes(14, (380, 200, 900, 480), "#e0ff90")
        + fog(530, 720, "#0a1c30", 0.92)
        + paired(
            plants.fern(170, 745, 1.2, 24, "#123840")
            + plants.broad_leaves(20, 760, 1.1, 20, "#081c28")
        )
    )


def lightning(start: Point, end: Point) -> str:
    bolt = land.crag(start, end, 0.3, 4)
    forks = "".join(
        polyline(land.crag((x, y), (x + reach, y + 70), 0.3))
        for (x, y), reach in ((bolt[5], -70), (bolt[9], 56))
    )
    return (
        glow(*bolt[6], 230, "#8c9cff", 0.7)
        + line(polyline(bolt), "#a8b8ff", 9, 0.35)
        + line(forks, "#d8e0ff", 1.6)
        + line(polyline(bolt), "#ffffff", 3.2)
    )


def monolith(x: float, top: float, stone: Stone) -> str:
    outline = polygon(
        [(x - 34, 456), (x - 24, top + 14), (x + 6, top), (x + 24, top + 20), (x + 34, 456)]
    )
    snow = f"M{x - 25} {top + 26}l1-13l30-14l19 21l1 16l-12-10l-9 9l-12-13Z"
    return (
        shape(outline, gradient(stone.face, stone.shade), stone.joint, 2)
        + shape(f"M{x + 6} {top}l18 20L{x + 34} 456h-18Z", stone.light + "88")
        + shape(snow, "#c8d4f8")
        + line(
            chakana(x - 4, top + 68, 14) + f"M{x - 4} {top + 94}l9 9l-18 9l18 9l-9 9",
            "#5fe0cc",
            2.2,
        )
        + glow(x - 4, top + 80, 50, "#35e6d0", 0.35)
    )


def summit() -> str:
    """The champion's shrine, above the clouds in a storm."""
    stone = Stone("#3c3c74", "#7480b8", "#1a1840")
    peaks = Range("#242660", "#3c4488", "#5058a0", ("#5c68b0", "#b8c8f4"))
    ring = oval(640, 276, 124, 124)
    drift = "M0 444Q60 436 120 450Q220 444 290 458Q200 470 130 468Q60 486 0 482Z"
    return (
        band(0, 452, "#0c0a2c", "#241c5c", "#4c3c90", "#7c68b4")
        + sky.stars(40, 260)
        + sky.moon(640, 276, 92)
        + sky.overcast(128, 62, "#5c54a4", "#342c70", "#141038")
        + lightning((392, 90), (350, 350))
        + lightning((1130, 90), (1196, 300))
        + sky.overcast(76, 54, "#3c3480", "#201a50", "#0c0a2c")
        + land.mountains([(350, 310), (930, 290), (110, 250), (1196, 284)], 450, peaks)
        + sky.cloud_bank(424, 30, "#c0c8f8", "#7c7cc0", "#54509c")
        + shape(trapezoid(640, 390, 420, 70, 110), stone.face, stone.joint, 2)
        + line(ring, stone.joint, 38)
        + line(ring, stone.face, 32)
        + dashes(ring, stone.joint, 32, "2.5 46.2")
        + dashes(ring, "#f4b73d", 9, "0 14 23 11.7")
        + line(oval(640, 276, 107, 107), "#d8ecff", 2.5)
        + sun_disc(640, 150, 36, GOLD)
        + stairs(640, 412, 452, (190, 330), 4, stone)
        + paired(monolith(54, 240, stone) + monolith(166, 300, stone) + rubble(380, 454, 1, stone))
        + duel_floor(
            Stone("#44447c", "#8890c8", "#201c4c"),
            Stone("#383468", "#5c5c98", "#201c4c"),
            "#e0a850",
        )
        + line(oval(640, 518, 402, 47), "#e0a850", 2.5)
        + paired(shape(drift, gradient("#c8d4f8", "#7c84c4")))
        + glow(640, 480, 380, "#8fd8ff", 0.35, 60)
        + totems(Stone("#54548c", "#8890c0", "#1a1840"), "#c92f4e")
        + streaks(170, (0, -20, 1320, 640), (-16, 44), "#c8d8ff38", 1.3)
        + fog(520, 720, "#0a0824", 0.92)
        + paired(
            shape("M0 560L44 590L70 580L120 660L170 672L220 720H0Z", "#0a0820")
            + shape("M0 558L44 588L70 578L92 614L64 600L46 612L0 580Z", "#4c5494")
        )
    )
