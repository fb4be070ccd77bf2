"""The title's vista and the hall behind the menus."""

from scenery import land, plants, sky
from scenery.land import Range
from scenery.paint import (
    band,
    beams,
    chakana,
    dashes,
    fog,
    gradient,
    line,
    motes,
    paired,
    polygon,
    rectangle,
    trapezoid,
    veil,
    wash,
)
from scenery.stone import (
    Stone,
    carved_fret,
    masonry,
    paving,
    rubble,
    stairs,
    sun_disc,
    temple,
    wall,
)
from svg import at, clip, glow, shape

SUN = (930, 190)
GOLD = Stone("#d8782c", "#ffd070", "#7c3450")


def title_distance() -> str:
    far = Range("#8a4c9c", "#d4749c", "#f89888", ("#b884c4", "#ffd8c0"))
    near = Range("#4c3088", "#9a5498", "#d86c8c", ("#9470c0", "#ffc0b0"))
    return (
        band(0, 520, "#1c1650", "#4c2880", "#a8448a", "#f8786a", "#ffc078")
        + sky.stars(70, 150)
        + wash(*SUN, 700, 470, "#ffd870", "#ffa850", "#f86a60e0", "#c03c8080")
        + beams(SUN, range(0, 360, 18), 620, "#ffe3a055")
        + sky.sun(*SUN, 112, "#ffd080")
        + sky.cloud(1190, 116, 0.9, "#b85488", "#ffc08e")
        + sky.cloud(690, 196, 0.7, "#dc6682", "#ffd39a")
        + sky.cloud(330, 96, 1.2, "#4c2a80", "#9a4890")
        + sky.cloud(70, 210, 0.9, "#6c3488", "#d4648a")
        + land.mountains([(1192, 176), (668, 250), (420, 290)], 500, far, SUN[0])
        + land.mountains([(20, 280), (540, 322), (226, 290)], 560, near, SUN[0])
        + sky.cloud_bank(492, 34, "#ffd0a8", "#f0948c", "#c86490")
    )


def citadel() -> str:
    """The temple on its terraced mountain."""
    cliff = polygon(
        land.crag((640, 420), (560, 660), 0.16) + land.crag((1330, 660), (1260, 400), 0.1)
    )
    stone = Stone("#7a4080", "#c8708a", "#38205c")
    ribs = "M660 430l-14 70l16 40l-20 100h30l14-110l-10-50ZM760 440l-8 90l18 110h26l-14-120Z"
    homes = ((700, 372, 0.42), (742, 342, 0.36), (1160, 368, 0.42), (1216, 404, 0.46))
    return (
        shape(cliff, gradient("#4c2c74", "#7a448c"))
        + shape(ribs, "#9a549066")
        + land.waterfall((622, 446, 644, 600), "#9a9ce0", "#ffe6e6")
        + land.terraces(940, 322, range(420, 720, 44), 20, "#6c3c80", "#b89c68")
        + plants.palm(730, 326, 0.3, -10, "#45286c")
        + plants.palm(1150, 330, 0.36, 4, "#45286c")
        + temple(SUN[0], 330, 0.94, stone, GOLD, "#ffd493")
        + stairs(SUN[0], 330, 560, (86, 130), 24, stone.toward("#ffb080", 0.3))
        + "".join(land.house(*home, "#a05c8c", "#f0a478", "#ffe090") for home in homes)
        + plants.hedge(range(626, 850, 34), 462, 0.36, "#4c3878")
        + plants.hedge(range(1030, 1300, 34), 474, 0.4, "#4c3878")
        + fog(400, 620, "#f89890", 0.75)
    )


def overlook() -> str:
    """The paved ledge where the heroes stand."""
    ledge = "M470 720L510 668L566 646L590 606L680 584H1280V720Z"
    stone = Stone("#8c4c78", "#f0a08a", "#4a2860")
    return (
        line(ledge, "#ffc890", 5)
        + clip(ledge, paving((930, 440), [582, 598, 620, 650, 690, 750], 96, stone))
        + glow(940, 606, 380, "#ff9a4c", 0.5, 46)
        + wall(
            "M1150 590V560H1196V528H1240V496H1290V590Z",
            (1150, 496, 1290, 592),
            32,
            stone.toward("#2c1850", 0.4),
            "#ffc890",
        )
        + plants.vines(3, (1200, 520, 1270, 530), 60, "#3b5f66")
        + plants.tufts(12, (620, 590, 1260, 600), 0.7, "#45406c")
        + rubble(620, 624, 1.1, stone)
        + rubble(590, 640, 0.6, stone)
    )


def title() -> str:
    spur = "M0 440L70 452L120 500L250 512L330 498L420 506L446 560L430 620L470 720H0Z"
    facets = (
        "M330 500L420 508L444 560L428 620L460 700L400 640L396 570L366 548ZM250 540L310 556"
        "L330 640L300 700L290 600ZM150 560L196 580L204 680L176 610Z"
    )
    return (
        title_distance()
        + citadel()
        + sky.cloud_bank(590, 46, "#ffc0a0", "#c8689a", "#6c3c88")
        + land.rope_bridge((416, 504), (640, 452), 60, "#3a2264")
        + line(spur, "#e8808c", 3)
        + shape(spur, gradient("#38226a", "#1e1244"))
        + shape(facets, gradient("#54307c", "#22144a"))
        + land.llama(372, 503, 0.55, "#38226a", "#c84468")
        + plants.palm(40, 470, 0.5, 4, "#38226a")
        + "".join(
            plants.bush(x, 474 + x * 0.2, 0.62, "#2e1c5c", "#4c3080") for x in range(0, 280, 52)
        )
        + overlook()
        + sky.condor(724, 92, 0.62, -12, "#2c1850")
        + sky.flock(5, (1080, 40, 1220, 90), "#4a2464")
        + motes(16, (600, 300, 1260, 600), "#ffb35c")
        + fog(610, 720, "#1c0e36", 0.8)
        + plants.fern(470, 750, 1, 6, "#22143f")
        + plants.hedge(range(0, 560, 90), 722, 1, "#190d2e")
        + plants.agave(30, 720, 1.3, 14, "#130926")
        + plants.agave(1280, 745, 0.9, -18, "#130926")
    )


def hall_bay(depth: float, stone: Stone) -> str:
    """A pair of pillars and their beam; depth is 1 at the front and less further in."""
    pillar = (
        shape("M-520-330L-486-310L-470 262L-500 290Z", stone.shade)
        + wall(trapezoid(-570, -330, 290, 104, 140), (-642, -330, -498, 290), 66, stone)
        + shape(
            "M-660 250H-484V296H-660ZM-650-330H-470V-296H-496V-264H-650Z",
            stone.face,
            stone.joint,
            4,
        )
        + shape(
            "M-604-240H-536V20H-548V38H-560V56H-580V38H-592V20H-604Z",
            stone.toward("#a02848", 0.5).face,
            stone.joint,
            3,
        )
        + shape(
            chakana(-570, -30, 24) + "M-602-200h64v8h-64ZM-602-184h64v4h-64Z",
            stone.toward("#f4b73d", 0.4).face,
        )
    )
    beam = shape(rectangle((-900, -390, 900, -328)), stone.face, stone.joint, 4)
    beam += carved_fret(-900, -370, 1800, stone.toward("#f4b73d", 0.25).face, stone.joint)
    return at(640, 370, paired(pillar, 0) + beam, 0, depth)


def hall() -> str:
    stone = Stone("#2e2250", "#43346a", "#170e30")
    distant = stone.toward("#3c3470", 0.45)
    carpet = trapezoid(640, 500, 724, 130, 420)
    bays = "".join(
        hall_bay(k, stone.toward("#3c3470", 0.9 * (1 - k))) for k in (0.46, 0.6, 0.78, 1)
    )
    return (
        masonry((0, 0, 1280, 490), 70, 40, distant)
        + veil(sun_disc(640, 330, 96, Stone("#7a5458", "#96705e", "#3c2c58"), "#3c9c9c"), 0.8)
        + paving((640, 370), [486, 500, 520, 548, 586, 640, 724], 56, stone)
        + stairs(640, 462, 502, (220, 340), 4, distant)
        + shape(carpet, "#4a1c44")
        + dashes("M584 502L456 724M696 502L824 724", "#80503c", 4, "12 9")
        + bays
        + beams((640, -240), (80, 87, 93, 100), 900, "#8fb8ff30")
        + "".join(glow(x, 520, 300, "#c85c28", 0.2) for x in (130, 1150))
        + motes(10, (420, 120, 860, 520), "#6c8cff")
        + band(0, 720, "#110a26aa", "#110a2633", "#110a2633", "#110a26aa")
    )
