"""Each region's ruin: the corridor's torches, doorway and floor, in its own stone and light."""

from scenery import land, plants, sky
from scenery.caves import DARK, altar, doorway, foreground, passage, torchlit
from scenery.forest import NIGHT, tree_line
from scenery.land import Range
from scenery.outskirts import berry_bush
from scenery.paint import band, beams, disc, fog, line, motes, oval, paired, streaks, veil
from scenery.stone import Stone, carved_face, rubble, sun_disc
from svg import at, glow, lit, put, shape


def _hall(stone: Stone, beyond: Stone, light: str, trim: str) -> str:
    return (
        torchlit(stone)
        + passage(beyond, light)
        + doorway(stone.toward(stone.light, 0.25), light, trim)
        + altar(stone.toward(light, 0.15), light)
        + glow(900, 410, 300, light, 0.4, 50)
    )


def meadow() -> str:
    """A sun temple of warm stone, open to the terraces, where berries have moved in."""
    stone, gold = Stone("#7c5468", "#b08078", "#301838"), Stone("#e0a038", "#ffe08c", "#70382c")
    peaks = Range("#7c9cd8", "#acc8ec", "#d4f0f0", ("#bcd0f4", "#ffffff"))
    bushes = ((660, 378, 0.6, "#e23d58"), (1200, 372, 0.86, "#8a54d8"), (70, 384, 0.5, "#e23d58"))
    return (
        band(150, 392, "#3c8cd8", "#80ccf0", "#f0f8d8")
        + sky.sun(300, 214, 20, "#fff6c8")
        + sky.cloud(560, 210, 0.4, "#ffffff", "#c0dcf4")
        + land.mountains([(60, 230), (350, 250), (540, 226)], 370, peaks, 300)
        + land.terraces(290, 316, range(70, 400, 62), 15, "#c8a07c", "#8cc860")
        + land.terraces(590, 344, range(150, 400, 70), 15, "#b88c70", "#74b854")
        + land.house(286, 316, 0.36, "#fff0d0", "#d89c48", "#6a4458")
        + land.llama(540, 344, 0.5, "#fff8e8", "#e23d48")
        + _hall(stone, Stone("#a05838", "#e09848", "#502434"), "#ffc850", gold.light)
        + beams((200, 130), (40, 52, 66), 520, "#fff0b055")
        + plants.tufts(30, (0, 394, 760, 402), 0.6, "#5c9c48")
        + "".join(berry_bush(*bush) for bush in bushes)
        + rubble(1080, 404, 0.8, stone.toward(stone.light, 0.4))
        + plants.flowers(16, (200, 388, 620, 404), 0.8, "#fff0d8")
        + plants.vines(7, (200, 140, 700, 150), 80, "#5c9c48")
        + foreground("#4c1c2c", "#8c4430")
        + glow(900, 112, 90, "#ffc850", 0.6)
        + sun_disc(900, 112, 56, gold)
        + paired(plants.agave(0, 490, 0.6, 20, DARK))
    )


def jungle() -> str:
    """Jade stone behind a waterfall, half flooded and prised apart by roots."""
    stone, far = Stone("#2c5854", "#4c8870", "#0c2028"), Stone("#58a088", "#a4d8a0", "#307068")
    roots = (
        "M660 0C600 160 700 200 684 270S650 350 676 400M684 270Q730 330 716 398"
        "M1280 130C1200 170 1230 240 1226 300S1190 370 1200 404M1226 300Q1260 350 1262 404"
        "M330 0C370 160 440 170 432 240S390 330 404 398"
    )
    pools = oval(300, 424, 190, 15) + oval(420, 440, 130, 11) + oval(1120, 432, 110, 11)
    return (
        band(150, 392, "#48a890", "#d0f0a8", "#90dcb0")
        + "".join(plants.palm(x, 400, 0.8, x % 17 - 8, "#60b090") for x in (40, 230, 600))
        + carved_face(306, 320, 0.62, far, "#ffe070")
        + land.waterfall((516, 150, 580, 384), "#78d8d0", "#f0fff0")
        + fog(300, 392, "#c8f8d8", 0.6)
        + plants.hedge(range(0, 520, 44), 392, 0.5, "#287860")
        + _hall(stone, Stone("#286c48", "#68b058", "#103028"), "#a8f060", "#d8c870")
        + shape(pools, "#3c9c98", "#1c5458", 3)
        + streaks(16, (170, 416, 420, 434), (40, 0), "#a0f0dc", 2)
        + line(roots, "#241c28", 20)
        + at(3, -1, line(roots, "#584038", 10))
        + plants.broad_leaves(690, 410, 0.46, -6, "#2c8454")
        + plants.broad_leaves(1220, 416, 0.6, -10, "#2c8454")
        + plants.flowers(5, (650, 350, 720, 396), 1.3, "#ff6c8c")
        + plants.flowers(5, (1180, 340, 1250, 396), 1.3, "#ff6c8c")
        + plants.vines(14, (30, 120, 760, 140), 140, "#3c9458")
        + plants.vines(4, (1040, 120, 1120, 140), 170, "#3c9458")
        + foreground("#103434", "#286050")
        + carved_face(900, 108, 0.5, stone.toward("#78b890", 0.45), "#d8ff80")
        + plants.hedge(range(0, 1320, 90), 10, 1, "#0c2428")
        + paired(plants.broad_leaves(-10, 500, 0.7, 24, DARK))
    )


def toadstools(x: float, y: float, scale: float) -> str:
    colour = "#48c8f0"
    one = shape("M-6 0Q-2-24-5-44H6Q4-24 8 0Z", "#b8c8e8")
    one += shape("M-30-40C-28-74 28-74 30-40Q0-32-30-40Z", colour)
    one += disc(-12, -50, 4, "#f0fcff") + disc(6, -57, 5, "#f0fcff") + disc(18, -45, 3, "#f0fcff")
    ring = "".join(at(a, 0, one, a / 2, k) for a, k in ((-30, 0.6), (0, 1), (32, 0.45)))
    return at(x, y, glow(0, -40, 90, colour, 0.5) + ring, 0, scale)


def forest() -> str:
    """A moon shrine among the pines, lit by toadstools."""
    stone, light = Stone("#303c6c", "#50649c", "#10142e"), "#88c8ff"
    rings = ((672, 404, 0.9), (1096, 406, 0.6), (1216, 410, 1.3), (66, 404, 0.8), (470, 400, 0.5))
    spokes = "M0 0L110 6M0 0L90 56M0 0L50 90M0 0L4 110"
    threads = "".join(
        at(0, 0, line("M100 5Q76 22 82 51Q54 54 45 82Q22 76 4 100", "#c8dcff", 1.4 / k), 0, k)
        for k in (0.4, 0.7, 1)
    )
    web = veil(line(spokes, "#c8dcff", 1.4) + threads, 0.6)
    crescent = "M-34-26A43 43 0 1 0 34-26A36 36 0 1 1-34-26Z"
    return (
        band(150, 392, "#141c52", "#28569a", "#5fb4c8")
        + sky.stars(110, 300)
        + sky.moon(304, 232, 40)
        + at(0, 152, tree_line(NIGHT, 520), 0, 0.58)
        + motes(10, (20, 280, 620, 380), "#b8f06a")
        + _hall(stone, Stone("#243c80", "#4878c0", "#101844"), light, "#c3cfe6")
        + at(214, 192, web, 0, 0.6)
        + at(1250, 160, web, 90)
        + at(0, -58, plants.trunk(640, 0.7, "#181834", "#30305c"))
        + "".join(toadstools(x, y, scale) for x, y, scale in rings)
        + lit(put("props/skull", 1156, 414, 0.4, True), tint=(0.6, 0.66, 0.85))
        + veil(sky.cloud(330, 410, 1.3, light, light) + sky.cloud(1120, 424, 1, light, light), 0.16)
        + foreground("#181c48", "#34488c")
        + glow(900, 116, 90, light, 0.7)
        + at(900, 112, shape(crescent, "#e8f4ff", stone.joint, 3))
        + paired(plants.fern(-16, 500, 0.8, 14, DARK))
    )
