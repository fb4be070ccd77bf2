"""Measures and sets loudness."""

import numpy as np
import pyloudnorm
from scipy import ndimage

from sound.dsp import RATE, Wave, filtered, gain, samples

# Leaves room for the overshoot of Vorbis coding.
CEILING = gain(-2.5)


def loudness(wave: Wave) -> float:
    """Integrated loudness in LUFS (ITU-R BS.1770)."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(wave))


def punch(wave: Wave) -> float:
    """The level in dB of the loudest 150 ms, for sounds too short for `loudness`."""
    # As in BS.1770, the bass counts for less and the treble for more.
    heard = filtered(wave, "highpass", 90) + 0.5 * filtered(wave, "highpass", 1500)
    window = samples(0.15)
    power = ndimage.uniform_filter1d(np.pad(heard, window) ** 2, window)
    return float(10 * np.log10(power.max()))


def limit(wave: Wave, *, looped: bool) -> Wave:
    """Ducks smoothly round every peak above the ceiling."""
    frames = wave.reshape(len(wave), -1)
    allowed = CEILING / np.maximum(np.abs(frames).max(axis=1), CEILING)
    window, mode = samples(0.008) | 1, "wrap" if looped else "nearest"
    held = ndimage.minimum_filter1d(allowed, window, mode=mode)
    smooth = ndimage.uniform_filter1d(held, window, mode=mode)
    return np.asarray(frames * smooth[:, None]).reshape(wave.shape)
