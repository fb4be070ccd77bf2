"""Seats the players, and mixes a score into a stereo loop."""

from dataclasses import dataclass

import numpy as np

from sound import dsp, levels
from sound import instruments as kit
from sound.dsp import Wave
from sound.players import Drummer, Picker, Soloist, Strummer
from sound.score import Score

LOUDNESS = -19
# The standard deviations of a player's timing, in seconds, and force, in dB.
LOOSENESS, UNEVENNESS = 0.004, 0.8


@dataclass(frozen=True)
class Seat:
    player: Soloist | Picker | Strummer | Drummer
    # Loudness while playing, in LU from the lead's.
    level: float
    # From -1 (left) to 1 (right).
    pan: float
    reverb: float


SEATS = {
    "quena": Seat(Soloist(kit.quena, hold=0.95, graces=True), 0, 0.1, 0.5),
    "siku": Seat(Soloist(kit.siku, hold=0.86), 0, -0.1, 0.5),
    "second": Seat(Soloist(kit.siku, hold=0.88, harmonises=True), -6, -0.5, 0.55),
    "low-siku": Seat(Soloist(kit.siku, -12, hold=0.88), -2.5, -0.25, 0.5),
    "toyo": Seat(Soloist(kit.toyo, -24, hold=0.75), -3.5, 0.2, 0.35),
    "tremolo": Seat(Soloist(kit.charango, hold=1, tremolo=0.075), -1.5, 0.3, 0.4),
    "harp-tune": Seat(Soloist(kit.harp, hold=1.3), -1.5, 0.25, 0.5),
    "glass": Seat(Soloist(kit.chime, hold=1.2), -10, 0.5, 0.8),
    "charango": Seat(Strummer(kit.charango, 62), -6, 0.55, 0.25),
    "harp": Seat(Picker(kit.harp, 48, 3), -6, -0.55, 0.4),
    "bass": Seat(Picker(kit.bass, 36, 0.95), -5, 0, 0.06),
    "drone": Seat(Picker(kit.toyo, 48, 0.95), -11, 0.4, 0.6),
    "drips": Seat(Picker(kit.chime, 72, 1.5), -13, 0.65, 1.2),
    "bombo": Seat(Drummer(kit.bombo), -6, 0, 0.25),
    "wankara": Seat(Drummer(kit.wankara), -8.5, -0.3, 0.3),
    "rim": Seat(Drummer(kit.rim), -16, 0.25, 0.35),
    "shaker": Seat(Drummer(kit.shaker), -18, -0.65, 0.25),
    "chajchas": Seat(Drummer(kit.chajchas), -16, 0.65, 0.35),
    "crickets": Seat(Drummer(kit.cricket), -21, 0.75, 0.7),
    "rainstick": Seat(Drummer(kit.rainstick), -17, -0.2, 0.5),
}


def add_wrapped(loop: Wave, start: int, wave: Wave) -> None:
    """Adds a sound to a loop; whatever runs past the end sounds at the beginning."""
    start %= len(loop)
    while len(wave):
        fits, wave = wave[: len(loop) - start], wave[len(loop) - start :]
        loop[start : start + len(fits)] += fits
        start = 0


def record(score: Score, part: str) -> Wave:
    """One part, alone and dry, at the level of its seat."""
    rng, seat = dsp.seeded(f"{score.name}/{part}"), SEATS[part]
    track, opening = np.zeros(dsp.samples(score.seconds)), 0.0
    for section in score.sections:
        if part in section.voices or part in section.groove:
            for start, force, wave in seat.player.play(rng, score, section, part):
                # The first beat falls just after the loop point, so a fresh start has it whole.
                start += opening + 0.03 + rng.normal(0, LOOSENESS)
                force *= dsp.gain(section.level + rng.normal(0, UNEVENNESS))
                add_wrapped(track, dsp.samples(start), force * wave)
        opening += len(section.harmony) * score.step_seconds
    return track * dsp.gain(LOUDNESS + seat.level - levels.loudness(track))


def perform(score: Score) -> Wave:
    parts = {part for section in score.sections for part in (*section.voices, *section.groove)}
    stereo = np.zeros((dsp.samples(score.seconds), 2))
    send = np.zeros(len(stereo))
    for part in sorted(parts):
        track, angle = record(score, part), (SEATS[part].pan + 1) * np.pi / 4
        stereo += np.outer(track, (np.cos(angle), np.sin(angle)))
        send += SEATS[part].reverb * np.sqrt(0.5) * track
    for side, channel in zip(("left", "right"), stereo.T, strict=True):
        response = dsp.room(dsp.seeded(f"{score.name}/{side}"), score.space)
        add_wrapped(channel, 0, dsp.reverberate(send, response))
    return levels.limit(stereo * dsp.gain(LOUDNESS - levels.loudness(stereo)), looped=True)
