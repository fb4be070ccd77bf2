"""Loads the scores of scores/*.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from sound.notation import Chord, Note, read_harmony, read_key, read_melody

FOLDER = Path(__file__).parent / "scores"


@dataclass(frozen=True)
class Section:
    melody: list[Note]
    # One chord a step.
    harmony: list[Chord]
    # The parts that play the melody, and the pattern of each accompanying part.
    voices: list[str]
    groove: dict[str, str]
    level: float


@dataclass(frozen=True)
class Score:
    name: str
    step_seconds: float
    # How late each step of a beat falls, in steps.
    feel: list[float]
    scale: set[int]
    space: float
    sections: list[Section]

    @property
    def seconds(self) -> float:
        return self.step_seconds * sum(len(section.harmony) for section in self.sections)

    def time(self, step: int) -> float:
        return (step + self.feel[step % len(self.feel)]) * self.step_seconds


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def load(name: str) -> Score:
    data = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    bar_steps, sections = data["bar_steps"], []
    for entry in data["form"]:
        phrase = data["phrases"][entry["phrase"]]
        if phrase["melody"].count("|") != phrase["chords"].count("|"):
            raise ValueError(f"the melody and chords of {entry['phrase']} differ in length")
        groove = {
            part: text.replace(" ", "") for part, text in data["grooves"][entry["groove"]].items()
        }
        melody = read_melody(phrase["melody"], bar_steps)
        harmony = read_harmony(phrase["chords"], bar_steps)
        for part, pattern in groove.items():
            if not pattern or len(harmony) % len(pattern):
                raise ValueError(f"the {part} pattern of {entry['groove']} doesn't fit its phrase")
        sections.append(Section(melody, harmony, entry["voices"], groove, entry.get("level", 0)))
    return Score(
        name=name,
        step_seconds=60 / data["tempo"] / len(data["feel"]),
        feel=data["feel"],
        scale={read_key(f"{letter}0") % 12 for letter in data["scale"].split()},
        space=data["space"],
        sections=sections,
    )
