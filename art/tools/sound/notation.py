"""Reads the text in which notes and chords are written."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}
# Pitch classes, the root first.
Chord = tuple[int, ...]


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    key: int
    # Led into by a flick from the scale's next note up.
    graced: bool


def read_key(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note such as F#4")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def read_chord(name: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(m?7?)", name)
    if not match:
        raise ValueError(f"{name!r} is not a chord such as F#m")
    return tuple((read_key(f"{match[1]}0") + interval) % 12 for interval in QUALITIES[match[2]])


def read_melody(text: str, bar_steps: int) -> list[Note]:
    """Reads bars such as `A4:2 ~C5:4 r:2 | ...`: a note or rest, and its length in steps."""
    notes, step = [], 0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            name, _, length = word.partition(":")
            if name != "r":
                notes.append(Note(step, int(length), read_key(name.lstrip("~")), name[0] == "~"))
            step += int(length)
        if step != number * bar_steps:
            raise ValueError(f"the bar {bar.strip()!r} is not {bar_steps} steps long")
    return notes


def read_harmony(text: str, bar_steps: int) -> list[Chord]:
    """The chord at each step of bars such as `Am | C E7`; chords share their bar evenly."""
    bars = [[read_chord(name) for name in bar.split()] for bar in text.split("|")]
    return [bar[step * len(bar) // bar_steps] for bar in bars for step in range(bar_steps)]
