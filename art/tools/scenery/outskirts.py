"""The meadow where the friend was taken, and the trail that leads on from it."""

from scenery import land, plants, sky
from scenery.forest import Hour, ground, smoke, tree_line
from scenery.land import Range
from scenery.paint import (
    Point,
    band,
    dashes,
    disc,
    fog,
    gradient,
    line,
    mix,
    motes,
    oval,
    paired,
    polygon,
    scatter,
    seeded,
    streaks,
)
from svg import at, clip, glow, lit, put, shape

DUSK = Hour("#d86c84", "#30245c", "#160e30", "#f08c6c", "#484868", (0.75, 0.6, 0.75))


def berry_bush(x: float, y: float, scale: float, berry: str) -> str:
    bunch = "".join(
        disc(dx, dy, 4.4, berry) + disc(dx + 1.2, dy - 1.4, 1.3, "#ffe8f0")
        for dx, dy in ((-4, 0), (4, 0), (0, 6))
    )
    rng = seeded(x, y)
    places = ((-62, 16), (-36, -10), (-20, 22), (2, -4), (8, -36), (30, 22), (48, -4))
    fruit = "".join(
        at(dx + rng.uniform(-6, 6), dy + rng.uniform(-6, 6), bunch) for dx, dy in places
    )
    plant = shape(oval(0, 42, 104, 12), "#24584c66") + plants.bush(0, 0, 1, "#246450", "#68b450")
    return at(x, y, plant + fruit, 0, scale)


def meadow() -> str:
    peaks = Range("#7c9cd8", "#acc8ec", "#d4f0f0", ("#bcd0f4", "#ffffff"))
    path = (
        "M404 388Q470 410 420 440Q340 490 520 540Q700 600 640 720H900Q900 580 640 520"
        "Q450 480 480 440Q510 404 414 386Z"
    )
    bushes = (
        (690, 430, 0.56, "#8a54d8"),
        (1010, 440, 0.9, "#e23d58"),
        (150, 470, 1, "#e23d58"),
        (1180, 500, 1.3, "#8a54d8"),
    )
    return (
        band(0, 380, "#3080d0", "#68bcec", "#e0f8e8")
        + sky.sun(330, 140, 34, "#fff6c8")
        + sky.cloud(640, 100, 1, "#ffffff", "#c0dcf4")
        + sky.cloud(1000, 90, 0.7, "#ffffff", "#c0dcf4")
        + land.mountains([(130, 210), (860, 170), (410, 226), (620, 156)], 390, peaks, 250)
        + sky.flock(4, (700, 90, 860, 150), "#3c5c94")
        + shape("M0 340Q200 300 440 350T900 340T1280 330V460H0Z", gradient("#9cd490", "#c4e8a0"))
        + "".join(
            plants.pine(x, y, 0.26 + (x - 760) / 760, mix("#68ac94", "#286868", (y - 350) / 50))
            for x, y in scatter(30, (780, 350, 1290, 400))
        )
        + shape("M0 380Q240 360 520 392T1280 396V720H0Z", gradient("#a4d468", "#62a845", "#2c6850"))
        + shape(path, gradient("#f4dca0", "#c8986c"))
        + smoke(352, 340, 0.5, "#ffffff")
        + land.house(366, 388, 0.8, "#fff0d0", "#d89c48", "#6a4458")
        + dashes("M60 380Q180 368 310 382", "#a8784c", 22, "4 20")
        + line("M60 376Q180 364 310 378", "#c89860", 3)
        + plants.tufts(70, (0, 420, 1280, 680), 0.55, "#5ca04888")
        + "".join(berry_bush(*bush) for bush in bushes)
        + plants.flowers(26, (0, 540, 480, 660), 1.1, "#fff8e8")
        + plants.flowers(18, (900, 570, 1280, 670), 1.1, "#ffb0d0")
        + plants.flowers(22, (540, 468, 940, 510), 0.6, "#fff0a0")
        + fog(590, 720, "#143444", 0.7)
        + plants.hedge(range(0, 1330, 110), 736, 1.1, "#14383c")
        + paired(plants.fern(40, 730, 1.2, 14, "#102c38"))
    )


def forest_trail() -> str:
    """Wheel ruts and boot prints wind toward a far-off fire."""
    path = "M690 414Q760 440 660 470Q470 530 300 720H980Q800 580 810 510Q850 440 716 414Z"
    ruts = "M700 418Q780 444 700 478Q560 550 500 720M710 418Q812 444 764 496Q716 570 780 720"
    boot = shape(oval(0, -5, 8, 6) + oval(0, 8, 6, 3.5), "#3c2048aa")
    steps = (
        (620, 668, 1.7),
        (664, 626, 1.5),
        (636, 588, 1.25),
        (684, 560, 1.1),
        (676, 532, 0.9),
        (718, 512, 0.75),
        (718, 492, 0.6),
    )
    sides = ((430, 1.1), (310, 1.5), (900, 1.1), (1010, 1.5))
    sign = shape("M-4 0V-96H4V0Z", "#4c2c48") + shape(
        "M-34-90H26L44-76L26-62H-34Z", "#a86460", "#4c2c48", 2
    )
    sign += line("M-22-76H22m-9-7l9 7l-9 7", "#4c2c48", 3)
    giants = plants.trunk(196, 0.7, "#241848", "#5c3460") + at(
        0, -6, plants.trunk(50, 1.1, DUSK.dark, "#3c2450"), 0, 1.26
    )
    boughs = plants.hedge(range(0, 420, 80), 64, 1.1, "#2c1c54") + plants.hedge(
        range(0, 560, 90), 0, 1.15, DUSK.dark
    )
    return (
        band(0, 420, "#231a58", "#66308a", "#e8647c", "#ffb870")
        + sky.stars(50, 170)
        + sky.sun(600, 300, 40)
        + sky.cloud(480, 190, 0.8, "#a8488c", "#ff9c84")
        + sky.cloud(860, 150, 0.7, "#7d398a", "#ec7480")
        + tree_line(DUSK, 640)
        + smoke(730, 380, 1.1, "#ffd8c8")
        + ground(DUSK)
        + glow(712, 404, 70, "#ff9a34", 1)
        + shape(path, gradient("#f0a078", "#a8607a", "#4c2c58"))
        + line(ruts, "#4c285866", 5)
        + "".join(at(x, y, boot, 14, scale) for x, y, scale in steps)
        + "".join(plants.pine(x, 426, scale, DUSK.wood) for x, scale in sides)
        + plants.tufts(16, (850, 500, 1200, 640), 0.8, "#584870")
        + plants.tufts(16, (100, 500, 440, 600), 0.8, "#584870")
        + "".join(
            plants.bush(x, y, 0.8, "#281c4c", "#684478")
            for x, y in ((410, 440), (290, 470), (920, 456), (1040, 490))
        )
        + shape("M892 440q16-8 22 4t24 4l-6 10l10 8q-20 4-28-6t-20-6Z", "#56b4e9")
        + lit(put("props/basket", 880, 566, 0.56, turn=14), 3, 2, "#ffc078", DUSK.tint)
        + at(500, 540, sign, -5)
        + paired(giants + boughs)
        + plants.vines(9, (120, 60, 1160, 70), 110, DUSK.dark)
        + motes(14, (200, 330, 1100, 560), "#ffd070")
        + paired(
            plants.hedge(range(0, 330, 100), 700, 1.2, DUSK.dark)
            + plants.fern(200, 730, 1.2, 20, DUSK.dark)
        )
    )


def gorge() -> str:
    """A rope bridge leaves the near cliff at (470, 500) and sags to (800, 530)."""
    peaks = Range("#8870b8", "#c898c0", "#ffd8b8", ("#c8b0e0", "#fff0e0"))
    walls = Range("#5c4488", "#8c5c98", "#f0b8b0")

    def cliff(edge: Point, foot: Point, side: float) -> str:
        face = polygon([(side, edge[1] - 26), *land.crag(edge, foot, 0.16), (side, 720)])
        strata = streaks(90, (0, edge[1], 1280, 720), (70, 6), "#2c184866", 4)
        x, y = edge
        turf = f"M{side} {y - 62}Q{(side + x) / 2} {y - 66} {x} {y - 8}"
        turf += f"l4 16Q{(side + x) / 2} {y + 52} {side} {y + 40}Z"
        rock = shape(face, gradient("#a8607a", "#4c2c58", "#241440"), "#ffc088", 2)
        return rock + clip(face, strata) + shape(turf, gradient("#a8c060", "#4c8450"))

    deck, rail = "M456 498Q800 570 1110 462", "M450 410Q800 510 1116 386"
    hangers = "".join(
        f"M{456 + 654 * t + 68 * t * (1 - t):.0f} {498 - 36 * t + 180 * t * (1 - t):.0f}"
        f"v{-88 + 12 * t + 44 * t * (1 - t):.0f}"
        for t in (i / 14 for i in range(1, 14))
    )
    planks = "17 4 17 4 17 4 17 26 17 4 17 4 17 4 17 4 17 4 17 40"
    bridge = (
        line(hangers, "#74402f", 3)
        + at(0, 5, dashes(deck, "#54302c", 20, planks))
        + dashes(deck, "#d9a45c", 16, planks)
        + at(0, 9, line(deck, "#74402f", 4))
        + at(0, -9, line(deck, "#74402f", 3))
        + line(rail, "#74402f", 7)
        + dashes(rail, "#d9a45c", 5, "7 4")
        + line("M450 504V396M1116 470V374", "#54302c", 16)
        + line("M453 500V398M1113 466V376", "#a8643c", 6)
    )
    return (
        band(0, 520, "#484c9c", "#c878ac", "#ffb888", "#ffe8b0")
        + sky.sun(800, 270, 44)
        + sky.cloud(420, 170, 0.9, "#e890a0", "#ffe0b0")
        + land.mountains(
            [(120, 170), (1180, 150), (400, 220), (1000, 250), (640, 290)], 520, peaks, 800
        )
        + sky.condor(640, 190, 0.6, -8, "#3c2858")
        + band(500, 720, "#d890b0", "#a868a8")
        + sky.cloud_bank(470, 40, "#fff0d8", "#f8c0b8", "#d890b0")
        + land.mountains([(330, 380), (1200, 330), (560, 500), (1010, 480)], 760, walls, 800)
        + sky.cloud_bank(660, 50, "#f8c8c0", "#b878ac", "#64448c")
        + cliff((476, 500), (380, 730), -10)
        + cliff((1096, 466), (1170, 730), 1290)
        + plants.pine(1230, 440, 1.1, "#2c4c58")
        + plants.pine(50, 450, 1.4, "#2c4c58")
        + plants.bush(120, 436, 0.6, "#2c5c54", "#88b058")
        + plants.bush(1200, 440, 0.5, "#2c5c54", "#88b058")
        + plants.tufts(16, (20, 470, 380, 520), 0.5, "#4c8450")
        + plants.flowers(12, (10, 490, 340, 525), 0.7, "#fff0d8")
        + plants.vines(9, (20, 530, 380, 534), 80, "#386048")
        + plants.vines(4, (1150, 496, 1270, 504), 90, "#386048")
        + bridge
        + fog(560, 720, "#1c0c30", 0.7)
        + paired(plants.agave(30, 740, 1.1, 14, "#160e30"))
    )
