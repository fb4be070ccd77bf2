"""How each kind of player turns a section of a score into sounds, timed from its start."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sound.dsp import Layer, Rng, mix, struck
from sound.instruments import Drum, Instrument
from sound.notation import Chord
from sound.score import Score, Section


def chord_keys(chord: Chord, lowest: int) -> list[int]:
    return [key for key in range(lowest, lowest + 48) if key % 12 in chord]


def strokes(score: Score, section: Section, part: str) -> Iterator[tuple[float, float, str, Chord]]:
    """The time, length, sign and chord of each stroke of a part's repeated pattern."""
    pattern = section.groove[part]
    for match in re.finditer(r"[^.-]-*", pattern * (len(section.harmony) // len(pattern))):
        start = score.time(match.start())
        yield start, score.time(match.end()) - start, match[0][0], section.harmony[match.start()]


def second_voice(key: int, chord: Chord) -> int:
    """The chord's note that sits most sweetly below `key`: a third or a sixth if there is one."""
    return next((key - drop for drop in (3, 4, 8, 9, 5, 7) if (key - drop) % 12 in chord), key - 12)


@dataclass(frozen=True)
class Soloist:
    instrument: Instrument
    shift: int = 0
    # The share of a note's length that it is held for.
    hold: float = 0.93
    harmonises: bool = False
    graces: bool = False
    # Seconds between the strokes of a tremolo, or 0 for none.
    tremolo: float = 0

    def play(self, rng: Rng, score: Score, section: Section, part: str) -> Iterator[Layer]:
        for note in section.melody:
            start = score.time(note.step)
            held = (score.time(note.step + note.length) - start) * self.hold
            chord = section.harmony[note.step]
            key = self.shift + (second_voice(note.key, chord) if self.harmonises else note.key)
            # A phrase swells towards its middle, and leans on the beat.
            progress = note.step / len(section.harmony)
            force = 0.8 + 0.8 * progress * (1 - progress)
            force *= 0.88 if note.step % len(score.feel) else 1
            if note.graced and self.graces:
                above = next(k for k in range(key + 1, key + 13) if k % 12 in score.scale)
                yield start - 0.06, 0.5 * force, self.instrument(rng, above, 0.04)
            count = max(1, round(held / self.tremolo)) if self.tremolo and held > 0.3 else 1
            for stroke in range(count):
                weight = 1 if stroke == 0 else 0.6 - 0.15 * (stroke % 2)
                sound = self.instrument(rng, key, held / count)
                yield start + stroke * held / count, force * weight, sound


@dataclass(frozen=True)
class Picker:
    """Plays digits: 0 is the chord's root, 1 its third, 2 its fifth, 3 the octave, and so on."""

    instrument: Instrument
    lowest: int
    hold: float

    def play(self, rng: Rng, score: Score, section: Section, part: str) -> Iterator[Layer]:
        for start, length, sign, chord in strokes(score, section, part):
            root = chord_keys(chord[:1], self.lowest)[0]
            key = chord_keys(chord[:3], root)[int(sign)]
            # A string may ring on under the next notes, but not into another chord.
            step = round(start / score.step_seconds)
            ahead = enumerate(section.harmony[step:])
            left = next((n for n, other in ahead if other != chord), len(section.harmony) - step)
            held = min(length * self.hold, left * score.step_seconds)
            yield start, 1 if sign == "0" else 0.82, self.instrument(rng, key, held)


@dataclass(frozen=True)
class Strummer:
    """Plays D and U (down and up), d and u (softly), and x (damped)."""

    instrument: Instrument
    lowest: int

    def play(self, rng: Rng, score: Score, section: Section, part: str) -> Iterator[Layer]:
        for start, length, sign, chord in strokes(score, section, part):
            keys = chord_keys(chord, self.lowest)[:5]
            gap = rng.uniform(0.004, 0.007)
            order = keys[:0:-1] if sign in "Uu" else keys
            sound = mix(
                *((n * gap, 1, self.instrument(rng, key, length)) for n, key in enumerate(order))
            )
            force = {"D": 1, "U": 0.9, "d": 0.62, "u": 0.55, "x": 2}[sign]
            yield start - gap, force, struck(sound, 0.018) if sign == "x" else sound


@dataclass(frozen=True)
class Drummer:
    """Plays X (hard), x and o (softly)."""

    drum: Drum

    def play(self, rng: Rng, score: Score, section: Section, part: str) -> Iterator[Layer]:
        for start, _, sign, _ in strokes(score, section, part):
            yield start, {"X": 1, "x": 0.68, "o": 0.4}[sign], self.drum(rng)
