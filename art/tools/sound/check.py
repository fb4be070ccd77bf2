"""Measures the baked files as a player would hear them: decoded."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from sound import dsp, levels
from sound.dsp import RATE, Wave

SHORTEST_LOOP = 45
LOUDNESS_SPREAD = 3
LONGEST_LEAD_IN = 0.02
MOST_BYTES = 3_800_000
# See `seam`.
ROUGHEST_SEAM = 1.5


def seam(loop: Wave) -> float:
    """The sharpest kink at the loop point, over the sharpest in the 10 ms on either side.

    A kink is the second difference of the samples, so a jump in level or in slope stands out.
    """
    reach = dsp.samples(0.01)
    kinks = np.abs(np.diff(np.concatenate((loop[-reach:], loop[:reach])), 2, axis=0))
    joint = slice(reach - 2, reach)
    around = np.delete(kinks, joint, axis=0).max(axis=0)
    return float((kinks[joint].max(axis=0) / np.maximum(around, 1e-6)).max())


def peak(wave: Wave) -> float:
    return float(20 * np.log10(max(np.abs(wave).max(), 1e-9)))


def lead_in(wave: Wave) -> float:
    """The time until a sound comes within 30 dB of its peak."""
    return int(np.argmax(np.abs(wave) >= dsp.gain(peak(wave) - 30))) / RATE


def decode(paths: list[Path], channels: int, faults: list[str]) -> Iterator[tuple[str, Wave]]:
    """Yields the files that are in the right format, and notes the faults that any may have."""
    for path in paths:
        try:
            wave, rate = soundfile.read(path)
        except soundfile.LibsndfileError:
            faults.append(f"{path.name} is missing or unreadable")
            continue
        if (rate, wave.ndim) != (RATE, channels) or not wave.any():
            faults.append(f"{path.name} is not {channels}-channel sound at {RATE} Hz")
            continue
        if peak(wave) > -0.1:
            faults.append(f"{path.name} clips")
        yield path.name, wave


def check(sounds: list[Path], music: list[Path]) -> list[str]:
    """Prints the measurements and returns the faults."""
    faults: list[str] = []
    loudnesses = []
    for name, wave in decode(music, 2, faults):
        seconds, roughness = len(wave) / RATE, seam(wave)
        if seconds < SHORTEST_LOOP:
            faults.append(f"{name} lasts {seconds:.1f} s, under {SHORTEST_LOOP} s")
            continue
        if roughness > ROUGHEST_SEAM:
            faults.append(f"{name} clicks at the loop point")
        loudnesses.append(levels.loudness(wave))
        print(
            f"{name:13} {seconds:.1f} s  {loudnesses[-1]:.1f} LUFS"
            f"  peak {peak(wave):.1f} dBFS  seam {roughness:.2f}"
        )
    if loudnesses and np.ptp(loudnesses) > LOUDNESS_SPREAD:
        faults.append(f"the music's loudness spreads over {np.ptp(loudnesses):.1f} LU")

    effects = dict(decode(sounds, 1, faults))
    leads = {name: lead_in(wave) for name, wave in effects.items()}
    faults += [f"{name} starts late" for name, lead in leads.items() if lead > LONGEST_LEAD_IN]
    if effects:
        print(
            f"{len(effects)} effects  peak {max(map(peak, effects.values())):.1f} dBFS"
            f"  lead-in at most {1000 * max(leads.values()):.1f} ms"
        )

    expected = {*sounds, *music}
    found = {path for folder in {p.parent for p in expected} for path in folder.glob("*.ogg")}
    faults += [f"{path.name} has no recipe or score" for path in sorted(found - expected)]
    size = sum(path.stat().st_size for path in found)
    print(f"{size:,} bytes")
    if size > MOST_BYTES:
        faults.append(f"the files take more than {MOST_BYTES:,} bytes")
    return faults
