"""A small synthesiser that writes mono WAV."""

import io
import math
import random
import struct
import wave
from collections.abc import Iterator, Sequence

from .maths import mix

RATE = 16000  # enough for these soft timbres, and keeps the music small

Samples = list[float]

# Timbres, as the strength of each harmonic.
SINE = (1.0,)
BELL = (1.0, 0.3, 0.0, 0.12)
REED = (1.0, 0.0, 0.3, 0.0, 0.14)
BRASS = (1.0, 0.5, 0.3, 0.18, 0.1, 0.05)


def pitch(midi_note: int) -> float:
    return 440 * math.pow(2, (midi_note - 69) / 12)


def _envelope(seconds: float, attack: float, decay: float) -> Iterator[tuple[float, float]]:
    """Each sample's share of the length, and its level, which starts and ends at 0 so that nothing clicks."""
    count = round(seconds * RATE)
    for i in range(count):
        share = i / (count - 1)
        yield share, min(1, i / (attack * RATE), (1 - share) * 6) * math.exp(-decay * share)


def tone(
    seconds: float, hertz: float, timbre: Sequence[float], to: float = 0, attack: float = 0.003, decay: float = 3
) -> Samples:
    """A note, which glides to another frequency if `to` gives one."""
    highest = max(hertz, to)
    harmonics = [(n, level) for n, level in enumerate(timbre, 1) if level and n * highest < RATE / 2]
    samples, phase = [], 0.0
    for share, loudness in _envelope(seconds, attack, decay):
        phase += math.tau / RATE * hertz * math.pow((to or hertz) / hertz, share)
        samples.append(loudness * sum(level * math.sin(n * phase) for n, level in harmonics))
    return samples


def noise(seconds: float, brightness: float, to: float, decay: float = 4) -> Samples:
    """Hiss through a low-pass filter that moves between two openings, from 0 (shut) to 1."""
    generator = random.Random(1)
    samples, value = [], 0.0
    for share, loudness in _envelope(seconds, 0.001, decay):
        value = mix(value, generator.random() * 2 - 1, brightness * math.pow(to / brightness, share))
        samples.append(loudness * value)
    return samples


class Track:
    """What runs past the end comes round to the start, so that a loop has no seam."""

    def __init__(self, seconds: float) -> None:
        self._samples = [0.0] * round(seconds * RATE)

    def add(self, samples: Samples, gain: float = 1, at: float = 0) -> None:
        length = len(self._samples)
        for i, sample in enumerate(samples, round(at * RATE)):
            self._samples[i % length] += gain * sample

    def wav(self) -> bytes:
        gain = 0.8 * 32767 / max(abs(sample) for sample in self._samples)
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, RATE, 0, "NONE", ""))
            writer.writeframes(struct.pack(f"={len(self._samples)}h", *(round(gain * s) for s in self._samples)))
        return file.getvalue()
