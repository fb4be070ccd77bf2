"""The band. A pitched instrument plays a MIDI key for a time; a drum is only hit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from sound import dsp
from sound.dsp import Rng, Wave, clock, drift, fade, mix, noise, struck, unit

Instrument = Callable[[Rng, int, float], Wave]
Drum = Callable[[Rng], Wave]


@dataclass(frozen=True)
class Flute:
    harmonics: tuple[float, ...]
    breath: float
    # The puff of air that starts a note.
    chiff: float
    # How far below its pitch a note starts, and the depth of its vibrato, in cents.
    scoop: float
    vibrato: float
    rise: float

    def __call__(self, rng: Rng, key: int, held: float) -> Wave:
        seconds, pitch = held + 0.07, dsp.hertz(key)
        time = clock(seconds)
        waver = np.sin(dsp.phase(5.2 + 0.5 * drift(rng, seconds, 2)))
        waver *= np.clip((time - 0.2) / 0.4, 0, 1)
        cents = self.vibrato * waver + 3 * drift(rng, seconds, 9)
        cents -= self.scoop * rng.uniform(0.5, 1.2) * np.exp(-time / 0.022)
        angle = dsp.phase(pitch * 2 ** (cents / 1200))
        pressure = (0.78 + 0.3 * np.exp(-time / 0.09)) * (1 + 0.12 * waver)
        pressure *= dsp.curve(seconds, (1, 1.08, 1, 0.72)) * (1 + 0.06 * drift(rng, seconds, 30))
        tone = np.zeros_like(time)
        for number, level in enumerate(self.harmonics, 1):
            # Blowing harder brings out the upper harmonics.
            tone += level * np.sin(number * angle) * pressure ** (0.6 + 0.4 * number)
        air = noise(rng, seconds, min(pitch * 0.8, 900), 5500)
        pipe = unit(mix(*((0, 1 / n, dsp.resonate(air, pitch * n, 16)) for n in (1, 2, 3))))
        breath = self.breath * pressure * (pipe + 0.35 * air * (1 + 0.6 * np.sin(angle)))
        puff = self.chiff * struck(pipe + 0.7 * air, 0.028, 0.005)
        return fade(tone + breath, min(self.rise, held / 2), 0.09) + puff


@dataclass(frozen=True)
class Strings:
    # The fundamental's decay time at middle C.
    sustain: float
    # The frequency at which partials die twice as fast as the fundamental.
    brightness: float
    # Where the string is plucked, as a share of its length.
    position: float
    # The detuning of each string of a course, in cents.
    course: tuple[float, ...]
    body: float
    slope: float

    def __call__(self, rng: Rng, key: int, held: float) -> Wave:
        take = plucked(self, key, int(rng.integers(3)))
        return fade(take[: dsp.samples(held + 0.09)], 0.001, 0.09)


@cache
def plucked(strings: Strings, key: int, take: int) -> Wave:
    rng, pitch = dsp.seeded(f"{strings}{key}{take}"), dsp.hertz(key)
    sustain = strings.sustain * (262 / pitch) ** 0.35
    time = clock(min(5 * sustain, 3))
    tone = np.zeros_like(time)
    for cents in strings.course:
        position = strings.position * rng.uniform(0.85, 1.15)
        for number in range(1, min(22, int(9000 / pitch)) + 1):
            partial = pitch * number * 2 ** (cents / 1200) * (1 + 2e-5 * (number**2 - 1))
            decay = sustain / (1 + (pitch * (number - 1) / strings.brightness) ** 1.4)
            level = np.sin(np.pi * number * position) / number**strings.slope
            alive = time[: dsp.samples(8 * decay)]
            tone[: len(alive)] += (
                level * np.sin(2 * np.pi * partial * alive) * np.exp(-alive / decay)
            )
    nail = struck(noise(rng, 0.03, strings.body, strings.brightness * 3), 0.005)
    dry = mix((0, 1, unit(tone)), (0, 0.18, nail))
    return unit(dry + 0.8 * dsp.resonate(dry, strings.body, 3))


def modes(pitch: float, decay: float, partials: tuple[tuple[float, float], ...]) -> Wave:
    """A struck object, from the frequency ratio and level of each way it rings."""
    time = clock(decay * 6)
    out = np.zeros_like(time)
    for ratio, level in partials:
        if pitch * ratio < 13000:
            out += (
                level
                * np.sin(2 * np.pi * pitch * ratio * time)
                * np.exp(-time * ratio**0.6 / decay)
            )
    return unit(fade(out, 0.0006, decay))


def skin(rng: Rng, pitch: float, decay: float) -> Wave:
    """A drumhead, whose pitch sags as it settles."""
    seconds = decay * 5
    time = clock(seconds)
    angle = dsp.phase(pitch * (1 + 0.6 * np.exp(-time / 0.018)))
    head = np.zeros_like(time)
    for ratio, level in ((1, 1), (1.59, 0.6), (2.14, 0.5), (2.65, 0.35), (3.5, 0.25), (4.6, 0.15)):
        head += level * np.sin(ratio * angle) * np.exp(-time * (ratio - 1) * 0.7 / decay)
    beater = struck(noise(rng, 0.1, pitch * 2, pitch * 18), 0.016)
    return unit(mix((0, 1, struck(head, decay, 0.0015)), (0, 0.45, beater)))


def wood(rng: Rng, pitch: float, decay: float = 0.022) -> Wave:
    block = modes(pitch, decay, ((1, 1), (rng.uniform(1.5, 1.6), 0.35), (2.76, 0.45), (4.9, 0.2)))
    return unit(mix((0, 1, block), (0, 0.4, struck(noise(rng, 0.02, 700, 5000), 0.003))))


def seeds(rng: Rng, seconds: float, low: float = 3000, high: float = 8500) -> Wave:
    """Many tiny collisions, at an even level."""
    count = dsp.samples(seconds)
    hits = rng.standard_normal(count) * (0.12 + (rng.random(count) < 0.035))
    return unit(dsp.filtered(hits, "bandpass", (low, high)))


def bombo(rng: Rng) -> Wave:
    return skin(rng, rng.uniform(64, 68), 0.15)


def wankara(rng: Rng) -> Wave:
    """A shallow drum with a cord that buzzes against its head."""
    buzz = struck(seeds(rng, 0.25, 1200, 5000), 0.05)
    return mix((0, 1, skin(rng, rng.uniform(142, 150), 0.07)), (0.003, 0.4, buzz))


def rim(rng: Rng) -> Wave:
    return wood(rng, rng.uniform(760, 820), 0.014)


def shaker(rng: Rng) -> Wave:
    return struck(seeds(rng, 0.14), 0.03, 0.014)


def chajchas(rng: Rng) -> Wave:
    """A rattle of hooves."""
    return mix(
        *(
            (start, np.exp(-start / 0.05), wood(rng, rng.uniform(1700, 4200), 0.005))
            for start in rng.exponential(0.035, 14)
        )
    )


def rainstick(rng: Rng) -> Wave:
    return fade(seeds(rng, 2.6, 2000, 7000), 1.0, 1.6)


def cricket(rng: Rng) -> Wave:
    time = clock(0.12)
    chirp = np.sin(2 * np.pi * rng.uniform(4100, 4300) * time) * np.sin(np.pi * time / 0.03) ** 4
    return fade(chirp, 0.03, 0.03)


def chime(rng: Rng, key: int, held: float) -> Wave:
    """A gem, or a bar of ringing stone."""
    partials = ((1, 1), (1.002, 0.4), (2.76, rng.uniform(0.25, 0.4)), (5.4, 0.14))
    return modes(dsp.hertz(key), held / 3, partials)


siku = Flute((1, 0.07, 0.34, 0.03, 0.1, 0.01, 0.03), 0.5, 0.9, 30, 7, 0.03)
quena = Flute((1, 0.42, 0.24, 0.1, 0.05, 0.025), 0.26, 0.4, 50, 17, 0.035)
toyo = Flute((1, 0.1, 0.5, 0.05, 0.22, 0.02, 0.09), 0.75, 1.2, 25, 4, 0.05)
charango = Strings(0.42, 2200, 0.16, (-3, 3), 520, 1.0)
harp = Strings(0.75, 900, 0.3, (0,), 260, 1.45)
bass = Strings(0.5, 420, 0.2, (0,), 190, 1.25)
