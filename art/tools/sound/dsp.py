"""Signals and what shapes them. Times are in seconds and frequencies in hertz."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
Wave = NDArray[np.float64]
Rng = np.random.Generator
# A start time, a gain and a sound.
Layer = tuple[float, float, Wave]


def seeded(name: str) -> Rng:
    return np.random.default_rng(zlib.crc32(name.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(key: float) -> float:
    """The frequency of a MIDI key in equal temperament."""
    return float(440 * 2 ** ((key - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def curve(seconds: float, points: Sequence[float]) -> Wave:
    """A line through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def phase(frequency: Wave) -> Wave:
    return np.cumsum(frequency) * (2 * np.pi / RATE)


def unit(wave: Wave) -> Wave:
    """Scales to a peak of 1."""
    return wave / float(np.abs(wave).max())


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    edges = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return np.asarray(wave * np.sin(edges * np.pi / 2) ** 2)


def struck(wave: Wave, decay: float, rise: float = 0.0008) -> Wave:
    """Gives a sound a sudden start and an exponential end."""
    time = np.arange(len(wave)) / RATE
    return unit(fade(wave * np.exp(-time / decay), rise, time[-1] / 5))


def filtered(wave: Wave, kind: str, edges: float | tuple[float, float]) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(2, edges, kind, fs=RATE, output="sos"), wave))


def resonate(wave: Wave, frequency: float, sharpness: float) -> Wave:
    return np.asarray(signal.lfilter(*signal.iirpeak(frequency, sharpness, fs=RATE), wave))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    return unit(filtered(rng.standard_normal(samples(seconds)), "bandpass", (low, high)))


def drift(rng: Rng, seconds: float, speed: float) -> Wave:
    """A random wander of about ±1 that turns `speed` times a second."""
    return curve(seconds, rng.uniform(-1, 1, int(seconds * speed) + 2).tolist())


def mix(*layers: Layer) -> Wave:
    out = np.zeros(max(samples(start) + len(wave) for start, _, wave in layers))
    for start, level, wave in layers:
        out[samples(start) : samples(start) + len(wave)] += level * wave
    return out


def repitch(wave: Wave, ratio: float) -> Wave:
    """Plays a sound faster and higher, or slower and lower."""
    return np.asarray(signal.resample_poly(wave, 200, round(200 * ratio)))


def room(rng: Rng, seconds: float) -> Wave:
    """An impulse response that falls by 60 dB in `seconds`, the treble sooner."""
    bands = ((160, 900, 1.0, 0.6), (900, 3200, 0.8, 0.7), (3200, 8000, 0.45, 0.5))
    response = mix(
        *(
            (0.018, level, struck(noise(rng, seconds, low, high), seconds * life / 6.9, 0.01))
            for low, high, life, level in bands
        )
    )
    # Scaled so that the register of the melodies comes back as loud as it went in.
    frequencies = np.fft.rfftfreq(len(response), 1 / RATE)
    middle = np.fft.rfft(response)[(frequencies > 250) & (frequencies < 1200)]
    return response / float(np.sqrt(np.mean(np.abs(middle) ** 2)))


def reverberate(wave: Wave, response: Wave) -> Wave:
    return np.asarray(signal.oaconvolve(wave, response))
