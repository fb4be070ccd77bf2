"""Each region's road, seen from the side: a stage for encounters and duels."""

from scenery import land, plants, sky
from scenery.forest import Hour, ground, tree_line
from scenery.land import Range
from scenery.outskirts import berry_bush
from scenery.paint import (
    band,
    beams,
    chakana,
    fog,
    gradient,
    line,
    motes,
    oval,
    paired,
    polygon,
    scatter,
    seeded,
    streaks,
    veil,
)
from scenery.ruins import toadstools
from scenery.stone import Stone, carved_face, rubble, temple, wall
from svg import at, clip, glow, shape

ROAD = "M0 478Q300 456 640 468T1280 462V584Q960 606 640 590T0 596Z"
TWILIGHT = Hour("#9c78c0", "#282860", "#121030", "#c8a0e0", "#34486c", (0.7, 0.66, 0.9))


def _road(earth: str, stone: Stone) -> str:
    """Trodden earth, through which the old paving still shows."""
    slabs = ""
    for x, y in scatter(46, (0, 474, 1280, 590)):
        half = seeded(x).uniform(14, 30) * (y - 330) / 190
        slab = oval(x, y, half, half * 0.24)
        slabs += at(0, 2.5, shape(slab, stone.joint)) + shape(slab, stone.light)
    surface = shape(ROAD, gradient(earth, stone.face), stone.joint + "66", 5)
    return surface + clip(ROAD, veil(slabs, 0.45))


def _cairn(x: float, y: float, stone: Stone) -> str:
    """An apacheta, to which each traveller adds a stone."""
    rows = ((0, (-40, 0, 40)), (-22, (-20, 22)), (-44, (0,)))
    heap = "".join(rubble(x + dx, y + dy, 0.95, stone) for dy, row in rows for dx in row)
    return heap + rubble(x + 2, y - 68, 0.6, stone) + rubble(x, y - 83, 0.36, stone)


def meadow() -> str:
    peaks = Range("#7c9cd8", "#b4ccf0", "#dcf4ec", ("#c4d4f4", "#ffffff"))
    stone = Stone("#b0a0a8", "#e8dcc8", "#6c5c7c")
    dyke = "M0 404H250L262 424H330L340 462H0Z"
    return (
        band(0, 400, "#3484d4", "#74c4f0", "#f0f8dc")
        + sky.sun(820, 130, 32, "#fff6c8")
        + sky.cloud(250, 120, 1, "#ffffff", "#c0dcf4")
        + sky.cloud(1090, 170, 0.7, "#ffffff", "#c0dcf4")
        + land.mountains([(330, 190), (960, 210), (760, 230), (560, 130)], 390, peaks, 820)
        + sky.condor(700, 160, 0.36, -8, "#3c5c94")
        + band(372, 440, "#a8e4ec", "#48a8d0")
        + streaks(30, (380, 380, 900, 424), (40, 0), "#e8fcff", 2)
        + land.terraces(110, 280, range(200, 860, 100), 22, "#c8ac88", "#9cd070")
        + land.terraces(1210, 304, range(180, 820, 110), 22, "#c8ac88", "#9cd070")
        + land.house(120, 280, 0.6, "#fff0d0", "#d89c48", "#6a4458")
        + land.house(1180, 304, 0.52, "#fff0d0", "#d89c48", "#6a4458")
        + shape("M0 420Q320 408 640 430T1280 416V720H0Z", gradient("#a4d468", "#62a845", "#2c6850"))
        + land.llama(716, 440, 0.6, "#fff8e8", "#e23d48")
        + land.llama(770, 444, 0.42, "#d8b088", "#178a8f")
        + wall(dyke, (0, 404, 340, 462), 20, stone)
        + _cairn(560, 458, stone)
        + berry_bush(400, 432, 0.66, "#e23d58")
        + berry_bush(940, 430, 0.66, "#8a54d8")
        + berry_bush(1190, 416, 1, "#e23d58")
        + _road("#f4dca0", Stone("#d0a070", "#fff0c8", "#8c6858"))
        + plants.tufts(40, (0, 460, 1280, 470), 0.55, "#74b850")
        + plants.tufts(50, (0, 592, 1280, 660), 0.8, "#4c9448")
        + plants.flowers(30, (0, 604, 1280, 670), 1.1, "#fff8e8")
        + plants.flowers(16, (600, 444, 1100, 462), 0.6, "#ffb0d0")
        + fog(590, 720, "#143444", 0.75)
        + paired(plants.fern(150, 740, 1, 20, "#14383c") + plants.agave(20, 740, 1, 14, "#102c38"))
    )


def jungle() -> str:
    stone, far = Stone("#5c8478", "#a4c890", "#24444c"), Stone("#78bc98", "#c0e8a8", "#509880")
    hills = Range("#70bca0", "#a0d8a8", "#e0f4b8")
    cliff = polygon([*land.crag((860, 200), (1280, 130), 0.06), (1280, 440), (820, 440)])
    return (
        band(0, 420, "#48b0a0", "#c0ecb0", "#fff4b8")
        + sky.sun(520, 170, 34, "#fff6c8")
        + land.mountains([(240, 170), (780, 190), (440, 250)], 420, hills, 520)
        + temple(630, 384, 0.62, far, Stone("#e0d880", "#fff4b8", "#68a080"), "#f0f8c0")
        + sky.flock(5, (360, 150, 480, 230), "#e0485c")
        + "".join(plants.palm(x, 410, 0.6, x % 17 - 8, "#58a888") for x in (300, 390, 450, 800))
        + shape(cliff, gradient("#4c9c8c", "#388484"))
        + land.waterfall((900, 192, 964, 420), "#8ce0d8", "#f0fff0")
        + plants.hedge(range(860, 1300, 50), 180, 0.56, "#3c9470")
        + plants.hedge(range(0, 860, 50), 396, 0.56, "#489c78")
        + fog(300, 430, "#d8f8c8", 0.5)
        + band(410, 452, "#a0f0dc", "#38b0a8")
        + streaks(26, (300, 414, 1000, 438), (44, 0), "#e8fff0", 2)
        + paired(plants.palm(190, 450, 1.3, -6, "#28746c"))
        + shape("M0 436Q320 428 640 446T1280 434V720H0Z", gradient("#58a858", "#28684c", "#103438"))
        + carved_face(1130, 400, 0.56, stone, "#ffe070")
        + "".join(plants.bush(x, 428, 0.8, "#1c6450", "#68b860") for x in (150, 300, 1230))
        + plants.broad_leaves(1040, 470, 0.5, -14, "#2c8454")
        + plants.broad_leaves(420, 466, 0.4, 10, "#2c8454")
        + _road("#d8b078", Stone("#98704c", "#d8d8a0", "#48483c"))
        + plants.tufts(44, (0, 460, 1280, 470), 0.7, "#48944c")
        + plants.tufts(40, (0, 592, 1280, 660), 0.9, "#2c7048")
        + paired(plants.trunk(40, 1.4, "#143c40", "#28544c"))
        + plants.flowers(7, (90, 400, 330, 450), 1.3, "#ff6c8c")
        + plants.flowers(5, (1020, 410, 1260, 456), 1.3, "#ff6c8c")
        + beams((420, -160), (58, 68, 77, 88), 800, "#fff6b077")
        + plants.vines(12, (100, 30, 1180, 50), 120, "#1c5c4c")
        + plants.hedge(range(0, 1320, 84), 20, 1.1, "#1c5c4c")
        + plants.hedge(range(30, 1320, 96), -16, 1.15, "#0e3038")
        + fog(570, 720, "#0a1c30", 0.85)
        + paired(plants.broad_leaves(20, 770, 1.1, 20, "#081c28"))
    )


def _waystone(x: float, height: float, stone: Stone) -> str:
    slab = f"M-30 0L-22 {14 - height}L4 {-height}L22 {18 - height}L30 0Z"
    sign = line(chakana(0, 50 - height, 13), "#a0f0ff", 2.4) + glow(0, 50 - height, 44, "#48c8f0")
    return at(x, 462, shape(slab, gradient(stone.light, stone.face), stone.joint, 2) + sign)


def forest() -> str:
    hour, stone = TWILIGHT, Stone("#3c4074", "#6c6ca8", "#1c1c44")
    pines = ((330, 1.5), (440, 1), (880, 1.1), (990, 1.6))
    rings = ((150, 470, 1), (400, 464, 0.55), (850, 462, 0.5), (1140, 468, 0.9))
    return (
        band(0, 420, "#1c1858", "#54389c", "#c070b0", "#ffb8a0")
        + sky.stars(90, 240)
        + sky.moon(650, 190, 52)
        + veil(sky.cloud(590, 232, 0.6, "#9c68b8", "#e0a8d0"), 0.85)
        + tree_line(hour, 650)
        + "".join(plants.pine(x, 426, scale, hour.wood) for x, scale in pines)
        + ground(hour)
        + _waystone(530, 120, stone)
        + _waystone(760, 92, stone)
        + paired(plants.trunk(210, 0.7, "#201c50", "#443878"))
        + _road("#9c84b8", Stone("#544884", "#c8b8e0", "#282458"))
        + paired(plants.trunk(50, 1.3, hour.dark, "#2c2858"))
        + "".join(toadstools(x, y, scale) for x, y, scale in rings)
        + plants.tufts(36, (0, 460, 1280, 470), 0.55, "#48608c")
        + plants.tufts(36, (0, 592, 1280, 660), 0.9, "#28345c")
        + veil(sky.cloud(640, 452, 1.6, "#e0c8ff", "#e0c8ff"), 0.16)
        + paired(plants.hedge(range(0, 420, 80), 56, 1.1, "#201c50"))
        + paired(plants.hedge(range(0, 520, 90), -6, 1.15, hour.dark))
        + paired(plants.vines(4, (120, 60, 420, 70), 130, hour.dark))
        + motes(18, (160, 280, 1120, 500), "#b8f06a")
        + fog(570, 720, hour.dark, 0.8)
        + paired(plants.fern(60, 740, 1.3, 20, "#0a0820") + plants.fern(200, 750, 1, 30, "#0a0820"))
    )
