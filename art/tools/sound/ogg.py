"""Writes OGG Vorbis whose bytes depend on the sound alone."""

import io
import zlib

import numpy as np
import soundfile

from sound.check import seam
from sound.dsp import RATE, Wave

SERIAL, CHECKSUM, SEGMENT_COUNT = slice(14, 18), slice(22, 26), 26
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and no inversion."""
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(MIRRORED)


def with_fixed_serial(stream: bytes) -> bytes:
    """Replaces the random serial number that the encoder puts on every page."""
    out = bytearray()
    while len(out) < len(stream):
        table = len(out) + SEGMENT_COUNT + 1
        body = table + stream[table - 1]
        page = bytearray(stream[len(out) : body + sum(stream[table:body])])
        page[SERIAL], page[CHECKSUM] = b"PTP0", bytes(4)
        page[CHECKSUM] = checksum(page)
        out += page
    return bytes(out)


def encode(wave: Wave, quality: float) -> bytes:
    """`quality` is Vorbis's, from 0 to 10."""
    out = io.BytesIO()
    with soundfile.SoundFile(
        out, "w", RATE, wave.ndim, "VORBIS", format="OGG", compression_level=1 - quality / 10
    ) as file:
        # The encoder keeps each write on the stack, which a whole piece would overflow.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    return with_fixed_serial(out.getvalue())


def encode_loop(loop: Wave, quality: float) -> bytes:
    """Coding noise differs at a file's two ends, so this seeks a cut where they still meet."""
    for delay in range(0, 1000, 37):
        data = encode(np.roll(loop, delay, axis=0), quality)
        if seam(soundfile.read(io.BytesIO(data))[0]) < 1:
            return data
    raise ValueError("no cut near the first beat loops without a click")
