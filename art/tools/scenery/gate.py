"""The explorers' camp before the temple's gate."""

from scenery import land, plants, sky
from scenery.land import Range
from scenery.paint import (
    band,
    fog,
    gradient,
    line,
    mirror,
    mix,
    oval,
    paired,
    polygon,
    rectangle,
    streaks,
    trapezoid,
    wash,
)
from scenery.stone import (
    Stone,
    carved_face,
    carved_fret,
    stairs,
    totem,
    wall,
)
from svg import at, clip, glow, lit, put, shape


def tent(x: float, y: float, scale: float, canvas: str, stripe: str) -> str:
    shade = mix(canvas, "#8c4048", 0.38)
    body = (
        shape(oval(30, 0, 150, 12), "#2c184055")
        + line("M-30-124L-130 2M84-116L170-4", shade, 2)
        + shape("M-30-124L84-116Q104-56 140-8L50 2Z", shade)
        + shape("M28-38L122-38L130-24L37-21Z", stripe)
        + shape("M-30-124Q-4-50 50 2H-104Q-54-50-30-124Z", canvas)
        + shape("M-30-90Q-20-34 4 2H-62Q-38-34-30-90Z", gradient("#3a1c3c", "#a8503c"))
        + line("M-30-124V-156", "#6a4040", 4)
        + shape("M-28-156L4-147L-28-138Z", stripe)
    )
    return at(x, y, body, 0, scale)


def temple_gate() -> str:
    stone = Stone("#a8746c", "#f0bc8c", "#54345c")
    peaks = Range("#7c6cb0", "#c898b4", "#ffd0a0", ("#b0a0d8", "#fff0dc"))
    skyline = land.crag((190, 470), (470, -4), 0.1) + land.crag((830, -8), (1100, 470), 0.1)
    crag = polygon(skyline)
    front = "M330 470L340 330H400L406 240H470L476 150H804L810 240H874L880 330H940L950 470Z"
    side = plants.palm(250, 460, 1, -12, "#48706c") + plants.palm(130, 470, 1.3, -4, "#34585c")
    side += "".join(plants.bush(x, 450, 0.9, "#2c5458", "#6c9858") for x in range(0, 380, 72))
    trail = (
        "M500 470H780L850 492L826 498Q960 504 1040 528L1010 534L1110 560Q1080 596 980 606"
        "L1010 618L880 640Q820 670 850 720H430Q450 670 390 642L270 622L300 612Q190 596 170 562"
        "L260 540L236 532Q340 506 452 498L430 490Z"
    )
    return (
        band(0, 470, "#3c4ca0", "#9c7cbc", "#ffb890", "#ffe0a0")
        + wash(262, 150, 420, 300, "#ffe090", "#ffb080b0")
        + sky.sun(262, 130, 30)
        + sky.cloud(1100, 130, 1, "#e8a8b4", "#ffe0b8")
        + sky.cloud(130, 70, 0.8, "#c898bc", "#ffe0b8")
        + land.mountains([(20, 240), (1230, 190), (1060, 230)], 470, peaks, 150)
        + shape(crag, gradient("#8c6488", "#544078", sideways=True))
        + clip(crag, streaks(44, (200, 0, 1100, 400), (-10, 110), "#40306044", 9))
        + "".join(plants.bush(x, y + 8, 0.5 + x % 3 / 10, "#3c5468", "#708c68") for x, y in skyline)
        + plants.vines(12, (470, -10, 830, 0), 130, "#4c6868")
        + fog(250, 470, "#e8a898", 0.5)
        + wall(front, (330, 150, 950, 470), 36, stone, "#ffdca0")
        + shape(front, gradient("#ffc07822", "#40245c66", sideways=True))
        + paired(
            shape(rectangle((336, 326, 540, 356)), stone.shade, stone.joint, 2)
            + carved_fret(340, 333, 200, "#f4c060", stone.joint, 0.7)
        )
        + shape(trapezoid(640, 290, 440, 160, 196), stone.tones[1], stone.joint, 3)
        + "".join(
            at(
                640,
                440,
                shape(trapezoid(0, -124, 0, 96, 128), mix("#9cffe4", "#100c30", k**0.7)),
                0,
                k,
            )
            for k in (1, 0.8, 0.62, 0.46, 0.32)
        )
        + glow(640, 424, 70, "#35e6d0", 0.8)
        + carved_face(640, 196, 1.04, stone.toward("#e8b070", 0.3), "#5fe0cc")
        + plants.vines(5, (410, 236, 470, 244), 110, "#48805c")
        + plants.vines(5, (800, 236, 880, 244), 130, "#3c6c5c")
        + band(466, 720, "#7c9450", "#48684c", "#203444")
        + shape(trail, gradient("#e0ac78", "#a8746c", "#54385c"))
        + streaks(50, (400, 520, 880, 660), (18, 0), "#6a405466", 2.5)
        + stairs(640, 438, 482, (190, 290), 5, stone)
        + paired(side + totem(470, 478, 0.4, stone, "#c92f4e"))
        + tent(150, 514, 0.92, "#ffe8c0", "#e23d48")
        + mirror(tent(150, 516, 0.92, "#f0d4a8", "#178a8f"))
        + lit(put("props/urn", 972, 504, 0.36), 3, 2, tint=(0.95, 0.85, 0.85))
        + land.llama(330, 500, 1, "#fff0d8", "#178a8f")
        + plants.tufts(16, (0, 530, 260, 640), 0.7, "#7c9c54")
        + plants.tufts(16, (1040, 530, 1280, 640), 0.7, "#7c9c54")
        + fog(590, 720, "#1c0e36", 0.8)
        + paired(
            plants.fern(170, 750, 1.1, 24, "#1c2840")
            + plants.broad_leaves(20, 770, 1, 20, "#121830")
        )
    )
