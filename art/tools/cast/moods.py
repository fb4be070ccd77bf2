"""The expressions that every face can make."""

from cast.faces import Mood

CALM = Mood("smile")
BRAVE = Mood("grin", frown=3.5, lid=0.14)
KEEN = Mood("grin", lift=(1, 1))
SLY = Mood("smirk", frown=1.5, lift=(0, 6), lid=0.34)
KINDLY = Mood("smile", lift=(2, 2))
AWED = Mood("oh", ("starry", "starry"), lift=(4, 4), gaze=0.15 - 0.1j)
THRILLED = Mood("laugh", ("starry", "starry"), lift=(4, 4), gaze=0.15 - 0.1j)
TERRIFIED = Mood("scream", ("wide", "wide"), frown=-4, lift=(3, 3))
CRINGING = Mood("grit", ("wide", "wide"), frown=-4, lift=(3, 3))
JOYFUL = Mood("laugh", ("glad", "glad"), lift=(1, 1))
DIZZY = Mood("woozy", ("dizzy", "dizzy"), frown=-3, lift=(0, 4))
ASLEEP = Mood("whistle", ("shut", "shut"), lift=(-3, -3))
SNORING = Mood("oh", ("shut", "shut"), lift=(-3, -3))
YAWNING = Mood("yawn", frown=-2, lid=0.56, lift=(1, 1), gaze=0.1 + 0.35j)
GLARING = Mood("flat", frown=4, lid=0.14)
WORRIED = Mood("sad", frown=-4, lift=(1, 1))
SORROWFUL = Mood("sad", frown=-4, lid=0.3, lift=(2, 2), gaze=0.1 + 0.3j)
