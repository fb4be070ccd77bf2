"""The materials that effects are made of: air, stone, metal, fire and throats."""

from collections.abc import Callable, Sequence

import numpy as np

from sound import dsp
from sound.dsp import Rng, Wave, curve, drift, fade, mix, noise, struck, unit
from sound.instruments import Instrument, chime, modes, seeds, skin
from sound.notation import read_key

# G major pentatonic, shared by the gems so that overlapping effects agree.
GEM_KEYS = (86, 88, 91, 93, 95, 98, 100)


def run(rng: Rng, instrument: Instrument, notes: str, gap: float, last: float) -> Wave:
    """Plays notes `gap` apart, and holds the final one for `last`."""
    keys = [read_key(name) for name in notes.split()]
    lengths = [max(gap, 0.08)] * (len(keys) - 1) + [last]
    played = [instrument(rng, key, held) for key, held in zip(keys, lengths, strict=True)]
    return unit(mix(*((index * gap, 1, wave) for index, wave in enumerate(played))))


def strum(rng: Rng, instrument: Instrument, notes: str, held: float, gap: float = 0.012) -> Wave:
    """Plays notes one after another and lets them all ring."""
    played = [instrument(rng, read_key(name), held) for name in notes.split()]
    return unit(mix(*((index * gap, 1, wave) for index, wave in enumerate(played))))


def scatter(rng: Rng, seconds: float, count: int, grain: Callable[[], Wave]) -> Wave:
    """A shower of grains that thins out and dies away."""
    places = np.sort(rng.random(count)) ** 1.4
    places -= places[0]
    return unit(
        mix(*((at * seconds, rng.uniform(0.4, 1) * (1 - 0.8 * at), grain()) for at in places))
    )


def air(rng: Rng, seconds: float, pitches: Sequence[float], swell: Sequence[float]) -> Wave:
    """Rushing air whose centre frequency and level follow the given points."""
    angle = dsp.phase(curve(seconds, pitches))
    width = float(np.mean(pitches)) * 0.35
    rush = noise(rng, seconds, 5, width) * np.sin(angle)
    rush += 0.35 * noise(rng, seconds, 5, width * 2) * np.cos(2.1 * angle)
    return unit(fade(rush * curve(seconds, swell) ** 1.5, 0.004, 0.03))


def stone(rng: Rng, pitch: float) -> Wave:
    seconds = 0.03 + 25 / pitch
    grit = noise(rng, seconds, pitch * 0.6, min(pitch * 7, 9000))
    ring = mix(*((0, 1, dsp.resonate(grit, pitch * rng.uniform(0.8, 3), 12)) for _ in range(4)))
    return struck(unit(ring) + 0.6 * grit, seconds / 6)


def boulder(rng: Rng, pitch: float) -> Wave:
    layers = mix((0, 1, skin(rng, pitch, 7 / pitch)), (0, 1.2, stone(rng, pitch * 3)))
    return unit(np.tanh(1.5 * layers))


def rubble(rng: Rng, seconds: float, count: int) -> Wave:
    return scatter(rng, seconds, count, lambda: stone(rng, 300 * 2 ** rng.uniform(0, 2.8)))


def rumble(rng: Rng, seconds: float, swell: Sequence[float]) -> Wave:
    ground = noise(rng, seconds, 35, 150) + 0.45 * noise(rng, seconds, 120, 520)
    shaking = curve(seconds, swell) * (1 + 0.5 * drift(rng, seconds, 22))
    return unit(fade(ground * shaking, 0.01, 0.2))


def thump(rng: Rng, pitch: float) -> Wave:
    """A blow on leather and cloth."""
    slap = struck(noise(rng, 0.14, 300, 2600), 0.028)
    return unit(np.tanh(2 * mix((0, 1, skin(rng, pitch, 0.06)), (0, 0.9, slap))))


def metal(rng: Rng, pitch: float, decay: float) -> Wave:
    ratios = np.array([1, 1.48, 2.09, 2.56, 3.3, 4.17, 5.4]) * rng.uniform(0.98, 1.02, 7)
    ring = modes(pitch, decay, tuple((ratio, rng.uniform(0.5, 1) / ratio**0.5) for ratio in ratios))
    return unit(mix((0, 1, ring), (0, 0.5, struck(noise(rng, 0.03, 1500, 8000), 0.005))))


def gem_shower(rng: Rng, seconds: float, count: int) -> Wave:
    return scatter(
        rng, seconds, count, lambda: chime(rng, int(rng.choice(GEM_KEYS)), rng.uniform(0.1, 0.24))
    )


def rustle(rng: Rng, seconds: float, swell: Sequence[float]) -> Wave:
    """Paper, cloth or leaves."""
    grain = seeds(rng, seconds, 1100, 5500) * (1 + 0.6 * drift(rng, seconds, 60))
    return unit(fade(grain * curve(seconds, swell), 0.003, 0.02))


def crackle(rng: Rng, seconds: float, count: int) -> Wave:
    def snap() -> Wave:
        return struck(noise(rng, 0.02, rng.uniform(700, 2500), 7500), rng.uniform(0.001, 0.004))

    return scatter(rng, seconds, count, snap)


def footstep(rng: Rng) -> Wave:
    heel = skin(rng, rng.uniform(110, 140), 0.022)
    return mix((0, 0.8, heel), (0, 0.5, stone(rng, 520)), (0.025, 0.2, rustle(rng, 0.09, (1, 0))))


def whistle(seconds: float, pitches: Sequence[float], swell: Sequence[float] = (1, 1)) -> Wave:
    angle = dsp.phase(curve(seconds, pitches))
    tone = (np.sin(angle) + 0.12 * np.sin(2 * angle)) * curve(seconds, swell)
    return fade(tone, 0.005, seconds / 3)


def bubble(pitch: float) -> Wave:
    return struck(whistle(0.08, (pitch, pitch * 1.25, pitch * 1.9)), 0.025)


def throat(
    rng: Rng,
    seconds: float,
    pitches: Sequence[float],
    vowels: Sequence[tuple[float, ...]],
    rasp: float,
) -> Wave:
    """A voice that glides through pitches and through vowels, each given by its formants."""
    pitch = curve(seconds, pitches) * (1 + 0.05 * rasp * drift(rng, seconds, 140))
    angle = dsp.phase(pitch)
    formants = [curve(seconds, track) for track in zip(*vowels, strict=True)]
    voice = np.zeros_like(pitch)
    for number in range(1, int(5500 / max(pitches))):
        for formant in formants:
            nearness = 1 / (1 + ((number * pitch - formant) / (60 + 0.1 * formant)) ** 2)
            voice += nearness * np.sin(number * angle) / number**0.7
    rough = unit(voice) * (1 + rasp * (0.4 * np.sin(angle / 2) + 0.6 * drift(rng, seconds, 400)))
    breath = noise(rng, seconds, vowels[0][0], vowels[0][-1])
    return unit(fade(rough + 0.3 * rasp * breath, min(0.1, seconds / 14), seconds / 3))
