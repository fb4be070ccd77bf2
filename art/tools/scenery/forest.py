"""The kidnappers' clearing at its several hours."""

from dataclasses import dataclass

from scenery import land, plants, sky
from scenery.land import Range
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
    streaks,
    veil,
    wash,
)
from scenery.stone import Stone, rubble
from svg import Tint, at, glow, lit, put, shadow, shape

BOUGH = (
    "M236 70C214 128 170 140 132 166C96 192 84 230 92 280C100 330 86 380 124 440Q146 468 180 474"
)
TRODDEN = (
    "M560 474L600 462L584 454L660 446Q720 428 850 434Q1020 428 1140 444L1210 452L1196 462"
    "L1250 476Q1230 506 1160 516L1170 526L1060 532Q960 556 840 548L760 552L770 542"
    "Q640 534 600 508L548 502L576 490Z"
)


@dataclass(frozen=True)
class Hour:
    """The forest's colours: every layer is a mix of the haze and the wood."""

    haze: str
    wood: str
    dark: str
    rim: str
    grass: str
    tint: Tint

    def layer(self, nearness: float) -> str:
        return mix(self.haze, self.wood, nearness)


NIGHT = Hour("#4c9cc0", "#143460", "#0b1430", "#4f94bc", "#24566a", (0.5, 0.52, 0.76))
DAWN = Hour("#f0a898", "#34486c", "#1c1c3c", "#ffc088", "#5c8460", (0.92, 0.8, 0.84))


def night_sky(moon_x: float, moon_y: float) -> str:
    return (
        band(0, 440, "#141c52", "#28569a", "#5fb4c8")
        + sky.stars(90, 290)
        + sky.moon(moon_x, moon_y, 76)
        + veil(sky.cloud(moon_x - 50, moon_y + 46, 0.6, "#5f9cc4", "#9cd0e4"), 0.8)
        + veil(sky.cloud(moon_x + 150, moon_y - 40, 0.5, "#4c84b8", "#8cc4dc"), 0.8)
    )


def dawn_sky() -> str:
    return (
        band(0, 400, "#484c9c", "#b878ac", "#ffa888", "#ffe0a0")
        + beams((420, 262), range(180, 361, 20), 520, "#fff0b066")
        + sky.sun(420, 262, 50)
        + sky.cloud(290, 170, 0.7, "#e890a0", "#ffe0b0")
        + sky.cloud(690, 150, 0.9, "#c880a8", "#ffd0a8")
        + sky.flock(4, (480, 150, 600, 220), "#54386c")
    )


def tree_line(hour: Hour, gap: float) -> str:
    hills = Range(hour.layer(0.36), hour.layer(0.22), hour.haze)
    return (
        land.mountains(
            [(140, 250), (gap + 190, 258), (gap + 370, 216), (1120, 236), (gap - 70, 292)],
            440,
            hills,
            gap,
        )
        + plants.pines(384, 34, 0.7, hour.layer(0.5), gap)
        + fog(294, 424, hour.haze, 0.6)
        + plants.pines(412, 62, 1.15, hour.layer(0.78), gap)
        + fog(322, 452, hour.haze, 0.55)
    )


def ground(hour: Hour) -> str:
    grass = gradient(hour.grass, mix(hour.grass, hour.dark, 0.55), hour.dark)
    return (
        plants.hedge(range(0, 1320, 46), 406, 0.78, mix(hour.wood, hour.grass, 0.4))
        + shape("M0 428Q300 404 640 416T1280 420V720H0Z", grass)
        + plants.tufts(34, (0, 420, 1280, 440), 0.55, mix(hour.grass, hour.rim, 0.18))
        + plants.tufts(30, (0, 560, 1280, 640), 0.6, mix(hour.grass, hour.dark, 0.15))
    )


def oaks(hour: Hour) -> str:
    """The two trees and the canopy that frame the view."""
    bark = mix(hour.dark, hour.rim, 0.16)
    oak = (
        shape(BOUGH + "L0 490V0H110C84 50 78 96 92 130C130 110 180 100 206 56Z", hour.dark)
        + line(BOUGH, hour.rim, 2.5)
        + shape("M88 270Q124 262 140 226L150 232Q138 280 92 298Z", hour.dark)
        + line("M44 150Q20 220 40 290T30 420M70 300Q62 350 84 410M64 190Q52 214 56 236", bark, 4)
        + shape(oval(56, 262, 11, 17), "#060a1c", bark, 3)
        + "".join(plants.leaf(144, 232, 0.55, turn, hour.dark) for turn in (-30, 25, 80))
    )
    crown = [(0, 70), (90, 40), (190, 50), (270, 10), (30, 130), (370, -14)]
    crown += [(1280, 80), (1190, 44), (1090, 36), (1000, 14), (900, -6)]
    creepers = ((150, 130), (256, 80), (1010, 90), (1160, 110))
    return (
        f'{oak}<g transform="matrix(-.72 0 0 1 1296 -30)">{oak}</g>'
        + "".join(plants.clump(x + 6, y + 16, 1.2, hour.layer(0.88)) for x, y in crown)
        + "".join(
            plants.vine(x, 70, length, mix(hour.dark, hour.wood, 0.4)) for x, length in creepers
        )
        + "".join(plants.clump(x, y - 6, 1.15, hour.dark) for x, y in crown)
    )


def thicket(hour: Hour) -> str:
    clumps = [(40, 470, 1.2), (170, 490, 1.2), (300, 500, 1.1), (410, 496, 1.05), (486, 530, 0.95)]
    clumps += [(540, 580, 0.9), (400, 570, 1.4), (230, 570, 1.4), (70, 560, 1.4)]
    clumps += [(x, y, 1.5) for y in (630, 700) for x in range(30, 560, 120)]
    shade = mix(hour.dark, hour.grass, 0.25)
    return (
        plants.fern(500, 560, 1, 4, shade)
        + "".join(plants.clump(x + 3, y - 2, k, mix(hour.rim, shade, 0.2)) for x, y, k in clumps)
        + shape("M0 480H440L540 600V720H0Z", shade)
        + "".join(plants.clump(x, y, k, shade) for x, y, k in clumps)
        + plants.hedge(range(20, 480, 110), 560, 0.9, mix(shade, hour.grass, 0.25))
        + plants.hedge(range(0, 540, 100), 610, 1.1, mix(shade, hour.dark, 0.5))
    )


def clearing(hour: Hour, earth: str) -> str:
    return (
        tree_line(hour, 420)
        + "".join(
            plants.pine(x, 410, k, hour.layer(0.92))
            for x, k in ((640, 1), (800, 1.45), (900, 1.1), (1010, 1.35))
        )
        + ground(hour)
        + earth
        + streaks(44, (640, 456, 1120, 530), (18, 0), "#4a2c4480", 2.5)
        + oaks(hour)
        + thicket(hour)
        + fog(570, 720, hour.dark, 1)
        + lit(put("props/log", 640, 482, 0.62, True), -4, 2, "#ffc078", (0.75, 0.7, 0.85))
    )


def pavilion(x: float, y: float, scale: float, hour: Hour) -> str:
    return lit(put("props/pavilion", x, y, scale), -5, 0, "#ffb070", hour.tint)


def belongings() -> str:
    basket = lit(put("props/basket", 1066, 558, 0.62), 3, 2, "#ffc078", (0.85, 0.78, 0.88))
    return put("props/campfire", 832, 532, 0.62) + shadow(1076, 554, 44, 6) + basket


def mushrooms(shine: float) -> str:
    return "".join(
        glow(x, y - 16, 54, "#35c8e0", shine) + put("props/mushrooms", x, y, scale, x > 900)
        for x, y, scale in ((664, 576, 0.5), (1196, 560, 0.42))
    )


def camp() -> str:
    return (
        night_sky(420, 196)
        + clearing(
            NIGHT,
            shape(TRODDEN, "#40425c")
            + wash(850, 490, 400, 84, "#ffb860", "#d07c44e0", "#8a504870"),
        )
        + line("M51 262h.1M61 262h.1", "#ffd968", 5)
        + beams((420, 196), (58, 82, 104), 420, "#bfeaff33")
        + pavilion(770, 436, 0.74, NIGHT)
        + plants.tufts(9, (640, 530, 1070, 556), 0.65, "#5c7a48")
        + glow(832, 472, 150, "#ff9a34", 0.4)
        + belongings()
        + mushrooms(0.45)
    )


def morning() -> str:
    earth = shape(TRODDEN, gradient("#d8a078", "#9c6c64"))
    return dawn_sky() + clearing(DAWN, earth) + beams((420, 262), (14, 26, 40), 760, "#ffe0a044")


def camp_dawn() -> str:
    return morning() + pavilion(770, 436, 0.74, DAWN) + belongings() + mushrooms(0)


def smoke(x: float, y: float, scale: float, colour: str) -> str:
    wisp = "M-4 0C-22-40 16-60-4-104C-24-150 10-170 34-206C22-164 0-148 16-106C32-60-6-44 4 0Z"
    return at(x, y, shape(wisp, gradient(colour + "00", colour + "aa")), 0, scale)


def camp_empty() -> str:
    """Pegs, flattened grass and wheel ruts are all that is left."""
    pegs = "M660 440l-4-16M878 440l5-16M716 424l-2-13M830 424l3-13"
    ruts = "M930 486Q1080 470 1130 424M980 506Q1140 486 1176 426"
    return (
        morning()
        + shape(oval(770, 436, 104, 13), "#b8b070aa")
        + line(pegs, "#54343c", 5)
        + line("M878 430q24 22 44 14t30 10", "#f0d8b0", 2)
        + line(ruts, "#6c445488", 6)
        + shape("M1010 452q20-12 34-2t34-6l-10 12l14 8q-22 6-36-2t-34 4Z", "#c83c70")
        + shape(oval(832, 520, 72, 15), "#54405899")
        + smoke(832, 506, 0.9, "#f0e0e8")
        + belongings()
        + mushrooms(0)
    )


def camp_duel() -> str:
    floor = (
        "M90 520L170 490L150 484L300 466Q640 436 960 462L1100 480L1080 488L1190 516"
        "Q1160 556 1040 566L1056 574Q640 606 300 576L312 568Q130 560 90 520Z"
    )
    stones = Stone("#3c4468", "#6c80a4", "#141c3c")
    return (
        night_sky(800, 190)
        + tree_line(NIGHT, 800)
        + ground(NIGHT)
        + shape(floor, "#40425c")
        + wash(640, 500, 600, 92, "#f5ac58", "#c87442c0", "#8a504880")
        + streaks(70, (200, 480, 1060, 566), (20, 0), "#4a2c4470", 2.5)
        + pavilion(530, 436, 0.62, NIGHT)
        + lit(put("props/log", 800, 452, 0.46), 4, 2, "#ffc078", (0.7, 0.65, 0.82))
        + glow(660, 430, 150, "#ff9a34", 0.4)
        + put("props/campfire", 660, 470, 0.5)
        + oaks(NIGHT)
        + paired(rubble(110, 500, 1.2, stones) + rubble(70, 520, 0.7, stones))
        + plants.tufts(18, (160, 580, 1120, 596), 0.7, "#4c6c48")
        + motes(14, (150, 280, 1130, 440), "#b8f06a")
        + plants.hedge(range(0, 1330, 110), 716, 1.15, "#091228")
        + paired(plants.fern(60, 720, 1.2, 14, "#091228"))
    )


def hiding_place() -> str:
    """Drawn over the heroes, so that they read as hidden."""
    leaves = ((-70, 0.8, 0), (-52, 0.8, 52), (-44, 0.8, -54), (-22, 0.9, 60), (-12, 0.9, -62))
    rng, body = seeded("sprigs"), ""
    for colour, y, step in (("#1f6a74", 640, 62), ("#14485c", 672, 54)):
        sprig = line("M0 0Q2-40 0-76", "#0b1c34", 3) + "".join(
            at(0, height, shape(plants.LEAF, colour, "#0b1c34", 2.5), turn, scale)
            for height, scale, turn in leaves
        )
        for x in (*range(0, 600, step), 1230, 1280):
            body += at(
                x, y + rng.uniform(-8, 10), sprig, rng.uniform(-26, 26), rng.uniform(0.85, 1.1)
            )
    return body + plants.hedge(range(0, 1330, 90), 686, 1.2, "#091228")
