"""How each class stands, attacks, suffers and gloats. Angles are degrees clockwise."""

from dataclasses import dataclass, replace

from puppet.fighter import Fighter
from puppet.ink import Point


@dataclass(frozen=True)
class Arm:
    """Elbow and hand are measured from the shoulder; the angle turns the hand and its load."""

    elbow: Point
    hand: Point
    angle: float = 0
    holds: str = ""
    grip: str = "fist"


@dataclass(frozen=True)
class Foot:
    x: float
    lift: float = 0
    toe: float = 0


@dataclass(frozen=True)
class Stance:
    mood: str
    hip: Point
    lean: float
    nod: float
    feet: tuple[Foot, Foot]
    # The swing of cape and hair.
    flow: float = 0


@dataclass(frozen=True)
class Pose:
    stance: Stance
    near: Arm
    far: Arm
    # How far the near shoulder swings forward, and the far one back.
    twist: float = 0
    # A blade is "raised", a bow "drawn" or "loosed", a staff "charged" or "cast"; any "dropped".
    weapon: str = ""


READY = Stance("rest", (0, 3), 3, -2, (Foot(-72), Foot(60)))
COILED = Stance("strain", (-16, 14), -11, 9, (Foot(-88), Foot(66)), -6)
LUNGE = Stance("shout", (8, 17), 16, -11, (Foot(-92, 14, 26), Foot(76)), 16)
REELING = Stance("pain", (-10, 4), -17, -9, (Foot(-50), Foot(68, 26, -38)), 4)
FALLEN = Stance("out", (62, 64), -72, 14, (Foot(152, -4, -62), Foot(150, 26, -72)), 0)
BOWED = Stance("grace", (-14, 24), 17, 10, (Foot(-96, 12, 40), Foot(48)))
PROUD = Stance("joy", (0, -3), -4, -7, (Foot(-48), Foot(46)), 12)
SWAGGER = Stance("jeer", (6, 0), -8, -3, (Foot(-36), Foot(66, 7, -24)), 4)

AKIMBO = Arm((-40, 34), (-8, 66), 60)
FLUNG = Arm((-44, 12), (-88, -8), -62, grip="open")
DOWN = Pose(
    FALLEN,
    Arm((26, 14), (72, 16), 84, grip="open"),
    Arm((40, 8), (74, 36), 130, grip="open"),
    twist=16,
    weapon="dropped",
)

WARRIOR = {
    "idle": Pose(
        READY, Arm((-36, 48), (-78, 10), -19, "weapon"), Arm((22, 40), (48, 42), 6, "shield")
    ),
    "windup": Pose(
        COILED,
        Arm((-44, -26), (-30, -84), -64, "weapon"),
        Arm((38, 24), (76, 26), -6, "shield"),
        weapon="raised",
    ),
    "strike": Pose(
        LUNGE,
        Arm((44, 28), (98, 32), 103, "weapon"),
        Arm((-56, 6), (-106, 4), -24, "shield"),
        twist=34,
    ),
    "hurt": Pose(
        REELING, Arm((-34, 36), (-72, 14), -28, "weapon"), Arm((44, 14), (84, -6), 26, "shield")
    ),
    "win": Pose(
        PROUD, Arm((-48, -20), (-72, -72), -12, "weapon"), Arm((32, 34), (62, 44), 14, "shield")
    ),
}
ARCHER = {
    "idle": Pose(READY, AKIMBO, Arm((36, 28), (80, 24), 5, "weapon")),
    "windup": Pose(
        replace(COILED, mood="aim", lean=-7),
        Arm((-52, 6), (8, 14), 0),
        Arm((50, 16), (102, 22), 0, "weapon"),
        weapon="drawn",
    ),
    "strike": Pose(
        replace(LUNGE, lean=10, hip=(8, 12)),
        FLUNG,
        Arm((52, 0), (106, -4), 7, "weapon"),
        weapon="loosed",
    ),
    "hurt": Pose(REELING, FLUNG, Arm((46, 20), (92, 8), 20, "weapon")),
    "win": Pose(PROUD, Arm((-52, 2), (-76, -46), -18), Arm((46, -22), (84, -66), 12, "weapon")),
}
MAGE = {
    "idle": Pose(
        READY, Arm((-36, 34), (-80, 24), 0, "spell", "palm"), Arm((36, 26), (80, 28), 5, "weapon")
    ),
    "windup": Pose(
        COILED,
        Arm((-44, 6), (-84, -22), 0, "spell", "palm"),
        Arm((46, 4), (86, -26), -4, "weapon"),
        weapon="charged",
    ),
    "strike": Pose(LUNGE, FLUNG, Arm((32, 24), (66, 26), 43, "weapon"), weapon="cast"),
    "hurt": Pose(REELING, FLUNG, Arm((46, 22), (92, 22), 22, "weapon")),
    "win": Pose(
        PROUD,
        Arm((-46, -6), (-78, -46), -24, grip="open"),
        Arm((46, -12), (86, -48), 10, "weapon"),
    ),
}
CLASSES = {"warrior": WARRIOR, "archer": ARCHER, "mage": MAGE}

# The weapon passes to the near hand, to leave the far one free to mock.
GESTURES = {
    "beckon": Arm((44, 34), (94, 14), 0, grip="beckon"),
    "point": Arm((50, 12), (102, 4), 86, grip="point"),
    "thumb": Arm((48, 4), (98, -4), 0, grip="thumb-down"),
    "flex": Arm((58, 16), (72, -38), -14),
}
AT_EASE = {
    "warrior": Arm((-34, 50), (-52, 14), -40, "weapon"),
    "archer": Arm((-34, 34), (-72, 26), -6, "weapon"),
    "mage": Arm((-36, 30), (-80, 18), -9, "weapon"),
}
YIELDING = {
    "warrior": Arm((30, 26), (58, 14), 102, "weapon"),
    "archer": Arm((36, 20), (80, -4), 6, "weapon"),
    "mage": Arm((36, 16), (76, -10), 4, "weapon"),
}

# Ways of standing at rest, and of holding the near arm meanwhile, in place of the class's own.
STANCES = {
    "ready": READY,
    "upright": Stance("rest", (0, -3), -2, -1, (Foot(-36), Foot(34))),
    "prowling": Stance("rest", (-6, 15), 13, -11, (Foot(-88), Foot(66)), 6),
    "skipping": Stance("rest", (2, -2), 7, -11, (Foot(-66, 34, 48), Foot(22)), 8),
    "stooping": Stance("rest", (-6, 3), 9, -6, (Foot(-50), Foot(44))),
    "dreaming": Stance("rest", (0, 3), -3, -7, (Foot(-50), Foot(44))),
}
CARRIES = {
    "grounded": Arm((-34, 30), (-60, 76), 183, "weapon"),
    "presented": Arm((-26, 46), (-62, 22), -3, "weapon"),
    "brandished": Arm((-46, 22), (-76, -22), -20, "weapon"),
    "arrow": Arm((-34, 40), (-70, 14), -16, "arrow"),
    "arrow-low": Arm((-34, 32), (-52, 72), -128, "arrow"),
    "trailing": Arm((-42, 22), (-78, 48), -122, grip="open"),
    "spell-high": Arm((-46, 16), (-88, -12), 0, "spell", "palm"),
}


def poses(fighter: Fighter) -> dict[str, Pose]:
    moves = CLASSES[fighter["class"]]
    near = CARRIES[fighter["carry"]] if fighter["carry"] else moves["idle"].near
    bow = Pose(BOWED, Arm((-4, 50), (44, 30), 70, grip="open"), YIELDING[fighter["class"]])
    return moves | {
        "down": bow if fighter["defeat"] == "bows" else DOWN,
        "idle": replace(moves["idle"], stance=STANCES[fighter["stance"]], near=near),
        "taunt": Pose(SWAGGER, AT_EASE[fighter["class"]], GESTURES[fighter["taunt"]]),
    }
