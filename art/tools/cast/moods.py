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
