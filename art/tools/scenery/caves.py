"""The temple's corridor: a gallery that opens on a chasm to the left."""

from collections.abc import Callable

from scenery import land, plants
from scenery.paint import (
    Point,
    band,
    beams,
    chakana,
    dashes,
    fog,
    gradient,
    line,
    mix,
    motes,
    paired,
    polygon,
    rectangle,
    seeded,
    trapezoid,
    wash,
)
from scenery.stone import (
    Stone,
    carved_face,
    carved_fret,
    masonry,
    paving,
    rubble,
    temple,
    wall,
)
from svg import at, clip, fret, glow, lit, put, shape

VANISH = (900, 290)
DOOR = trapezoid(900, 160, 392, 232, 296)
DARK = "#0d0820"
PILLARS = (160, 420)


def recede(x: float, y: float, distance: float) -> Point:
    """Where a point of the doorway's plane appears when it is `distance` times as far."""
    return VANISH[0] + (x - VANISH[0]) / distance, VANISH[1] + (y - VANISH[1]) / distance


def passage(stone: Stone, light: str) -> str:
    """The tunnel beyond the doorway, arch after arch toward a light."""

    def side(along: float, y: float) -> Point:
        return recede(784 - (y - 160) * 32 / 232, y, 1 + along / 260)

    def level(y: float) -> Callable[[float, float], Point]:
        return lambda x, along: recede(x, y, 1 + along / 260)

    body = shape(DOOR, mix(light, "#ffffff", 0.7))
    body += masonry((750, 0, 1050, 900), 70, 70, stone.toward(DARK, 0.3), level(160))
    body += masonry((750, 0, 1050, 900), 70, 60, stone.toward(light, 0.15), level(392))
    body += paired(masonry((0, 160, 900, 392), 80, 46, stone, side), 900)
    for distance in (3.3, 2.2, 1.45):
        arch = "M740 392L774 150H1026L1060 392H1026L998 184H802L774 392Z"
        rib = shape(arch, stone.shade, stone.joint, 3) + line(
            "M774 392L802 184H998L1026 392", light, 3
        )
        body += at(*VANISH, at(-VANISH[0], -VANISH[1], rib), 0, 1 / distance)
    return clip(DOOR, body + wash(*VANISH, 190, 170, "#f0fff8", light + "c0", light + "40"))


def doorway(stone: Stone, light: str, trim: str) -> str:
    jamb = "".join(
        polygon(
            [
                (752 + i * 8, y),
                (692 + i * 9 - i % 2 * 12, y),
                (700 + i * 9 - i % 2 * 12, y - 58),
                (760 + i * 8, y - 58),
            ]
        )
        for i, y in enumerate(range(394, 200, -58))
    )
    return (
        shape(trapezoid(900, 104, 162, 392, 376), stone.face, stone.joint, 4)
        + paired(shape(jamb, stone.tones[1], stone.joint, 4), 900)
        + line("M753 390L785 162H1015L1047 390", light, 3, 0.8)
        + carved_fret(724, 122, 352, trim, stone.joint)
    )


def altar(stone: Stone, light: str) -> str:
    steps = "M826 404V382H846V362H864V342H936V362H954V382H974V404Z"
    return shape(steps, stone.face, stone.joint, 3) + line(
        "M868 346H932M850 366H950M830 386H970", light, 3
    )


def gallery(stone: Stone) -> str:
    """The pillars, their beam, the end wall and the floor."""
    body = ""
    for x in (-70, *PILLARS):
        depth = (VANISH[0] - x) / 24
        body += shape(
            polygon([(x + 38, 150), (x + 38 + depth, 158), (x + 46 + depth, 384), (x + 48, 392)]),
            stone.joint,
        )
        body += wall(trapezoid(x, 150, 392, 78, 98), (x - 50, 150, x + 50, 392), 48, stone)
        capital = f"M{x - 78} 156h156v14h-16v14h-16v12h-92v-12h-16v-14h-16Z"
        body += shape(capital + rectangle((x - 58, 370, x + 58, 394)), stone.face, stone.joint, 3)
    end = "M660 150H1280V392H612V340H628V270H646V210H660Z"
    body += wall(end, (600, 150, 1280, 392), 58, stone)
    body += masonry((0, 0, 1280, 118), 104, 58, stone)
    body += shape(rectangle((0, 116, 1280, 158)), stone.shade, stone.joint, 4)
    body += carved_fret(-4, 126, 1290, stone.light, stone.joint)
    return body + paving((640, 250), [390, 403, 421, 447, 484, 536, 610, 720], 92, stone)


def torchlit(stone: Stone) -> str:
    """The gallery, and the same stones again in amber, seen through pools around the torches."""
    amber = Stone("#b86c40", "#f4a858", "#40201c")
    pools = (
        (160, 220, 220, 230),
        (340, 320, 260, 170),
        (640, 320, 130, 150),
        (420, 420, 440, 76),
        (1150, 220, 160, 190),
    )
    spots = "".join(wash(*pool, "#ffffffd0", "#ffffff50") for pool in pools)
    return (
        f'{gallery(stone)}<mask id="pools">{spots}</mask><g mask="url(#pools)">{gallery(amber)}</g>'
    )


def foreground(cloth: str, thread: str) -> str:
    """The runner on which the path's cards lie, and the dark rock that frames the view."""
    rock = "M0 0H64L52 120L34 150L40 220L20 260L24 340L8 380L14 430L0 470Z"
    return (
        band(0, 170, "#110a26f0", "#110a2600")
        + band(424, 720, "#110a2600", "#110a26d0", "#110a26")
        + shape(rectangle((0, 478, 1280, 570)), cloth, "#110a26", 5)
        + line("M0 486H1280M0 562H1280", "#8a4a30", 3)
        + dashes("M0 495H1280M0 553H1280", "#1c5560", 5, "10 8")
        + fret(-4, 513, 1290, thread, 1, 1)
        + paired(shape(rock, DARK))
        + "".join(put("props/sconce", x, 300, 0.72) for x in (160, 1146))
    )


def stalactites(top: float, length: float, colour: str) -> str:
    rng = seeded(top, length)
    teeth = "".join(
        f"M{x - 22} {top}l14 {drop * 0.4:.0f}l8 {drop * 0.6:.0f}"
        f"l9 {-drop * 0.7:.0f}L{x + 24} {top}Z"
        for x, drop in ((x, length * rng.uniform(0.25, 1)) for x in range(0, 700, 34))
    )
    return shape(teeth, colour)


def viaduct(y: float, span: int, colour: str, edge: str) -> str:
    piers = "".join(
        trapezoid(x, y, 400, span * 0.16, span * 0.26)
        + trapezoid(x, y, y + span * 0.24, span * 0.6, span * 0.16)
        for x in range(20, 720, span)
    )
    deck = line(f"M0 {y}H700", colour, span * 0.12) + line(f"M0 {y - span * 0.06}H700", edge, 1.5)
    return shape(piers, colour) + deck


def buried_city() -> str:
    far = Stone("#2c6c94", "#58a8bc", "#20507c")
    return (
        band(150, 392, "#142458", "#20608c", "#50bcc0")
        + stalactites(150, 110, "#1c4478")
        + land.waterfall((548, 150, 580, 380), "#3c88b0", "#b0f4ec")
        + temple(306, 350, 0.48, far, Stone("#78c0b0", "#c0ecc0", "#2c6c94"), "#8ce0d8")
        + fog(280, 392, "#68d8cc", 0.7)
        + viaduct(346, 84, "#205480", "#78d8d0")
        + beams((250, 90), (62, 76, 92), 330, "#c0fff066")
        + stalactites(150, 60, "#161c4c")
    )


def corridor() -> str:
    stone = Stone("#3a325f", "#584c80", "#150f2e")
    niche = shape(trapezoid(1222, 246, 330, 46, 62), "#171030", "#241a42", 5)
    niche += shape("M1184 234h76v13h-76ZM1184 330h76v9h-76Z", stone.tones[1], stone.joint, 3)
    urns = put("props/urn", 1206, 410, 0.62) + put("props/urn", 1168, 414, 0.4)
    creepers = ((16, 150), (96, 130), (262, 110), (500, 140), (610, 170), (716, 170), (1088, 150))
    return (
        buried_city()
        + torchlit(stone)
        + niche
        + passage(Stone("#1c4c68", "#2c8890", "#102444"), "#35e6d0")
        + doorway(stone.toward("#5c5490", 0.3), "#5fe0cc", "#e0a648")
        + altar(Stone("#3f4f78", "#8fe8d0", "#191232"), "#8fe8d0")
        + "".join(plants.vine(x, 90, length, "#2a6c60") for x, length in creepers)
        + "".join(
            rubble(x, 402, k, stone.toward("#7a6292", 0.3))
            for x, k in ((676, 1), (712, 0.55), (1100, 0.8), (60, 1.1), (300, 0.6))
        )
        + lit(put("props/skull", 1222, 331, 0.4, True), tint=(0.6, 0.6, 0.75))
        + lit(urns, 4, 2, "#ffb070", (0.7, 0.62, 0.75))
        + glow(900, 410, 300, "#35e6d0", 0.45, 50)
        + foreground("#3c1535", "#6e2846")
        + paired(plants.fern(-16, 500, 0.8, 14, DARK) + plants.vine(76, 80, 100, DARK))
    )


def crystals(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    shard = shape("M-9 0L-13-58L0-78L13-58L9 0Z", mix(colour, DARK, 0.45))
    shard += shape("M0 0V-78L13-58L9 0Z", colour) + shape(
        "M0-78L13-58L0-52L-13-58Z", mix(colour, "#ffffff", 0.6)
    )
    cluster = "".join(
        at(a / 3, 0, shard, a, k) for a, k in ((-38, 0.6), (34, 0.7), (-4, 1), (60, 0.4))
    )
    return at(x, y, glow(0, -30, 90, colour, 0.5) + cluster, turn, scale)


def molten_chasm() -> str:
    far = Stone("#6c2450", "#a03c58", "#40163c")
    return (
        band(150, 392, "#240c38", "#781c4c", "#f0602c")
        + stalactites(150, 120, "#4c1644")
        + carved_face(304, 274, 0.7, far, "#ffc040")
        + land.waterfall((284, 322, 324, 400), "#ffe070", "#ff8a34")
        + land.waterfall((556, 150, 578, 396), "#d8402c", "#ffb040")
        + fog(290, 392, "#ff8a34", 0.6)
        + land.rope_bridge((440, 300), (660, 280), 50, "#300f34")
        + shape(
            polygon([*land.crag((0, 350), (690, 384), 0.09, 5), (690, 400), (0, 400)]), "#300f34"
        )
        + motes(14, (20, 200, 640, 370), "#ff8a34")
        + stalactites(150, 64, "#1c0c2c")
    )


def corridor_deep() -> str:
    """Older stone over molten rock, where the doorway has grown teeth."""
    stone, light = Stone("#263c4c", "#40646c", "#0c1424"), "#c878ff"
    fangs = (
        "M786 162h34l-14 62ZM826 162h22l-10 26ZM852 162h22l-11 20ZM876 162h22l-11 20ZM756 392"
        "h34l-12-54Z"
    )
    eye = shape("M742 112L850 134L838 152H770Z", stone.joint) + shape(
        "M760 121L838 137L832 147H776Z", "#e8b0ff"
    )
    eye += line("M802 128v20", stone.joint, 6) + glow(800, 136, 70, light, 0.6)
    glyphs = "".join(chakana(x, y, 12) for x, y in ((420, 226), (420, 328), (160, 336), (668, 300)))
    glyphs += "M408 290v-26h24v18h-14v-9M1204 310v-30h28v20h-16v-10"
    roots = (
        "M0 150C60 176 90 140 150 164S250 150 300 140M590 120C620 170 690 170 690 240"
        "S670 320 700 392M1280 160C1220 200 1180 150 1120 170S1110 300 1090 392"
    )
    growths = (
        (684, 400, 0.8, -6),
        (1104, 404, 0.7, 8),
        (1216, 408, 1.3, -10),
        (62, 402, 0.9, 12),
        (300, 396, 0.4, 0),
        (520, 156, 0.5, 176),
    )
    return (
        molten_chasm()
        + torchlit(stone)
        + passage(Stone("#38245c", "#6c44a0", "#180e34"), light)
        + doorway(stone.toward("#48687c", 0.3), light, stone.shade)
        + paired(shape(fangs, gradient("#8c88a8", "#e8dcf0"), stone.joint, 3), 900)
        + altar(Stone("#443c70", light, stone.joint), "#e0b8ff")
        + line(roots, "#141428", 10)
        + line(glyphs, light, 8, 0.25)
        + line(glyphs, "#ecd0ff", 2.4)
        + "".join(crystals(*growth, "#b868f8") for growth in growths)
        + lit(put("props/skull", 1156, 414, 0.42, True), tint=(0.65, 0.6, 0.8))
        + glow(900, 410, 300, light, 0.45, 50)
        + foreground("#1c1c44", "#3c3478")
        + paired(eye, 900)
    )
