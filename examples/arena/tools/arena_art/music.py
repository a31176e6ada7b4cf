"""Eight bars in A minor that loop."""

from functools import cache

from .synth import BELL, BRASS, REED, SINE, Track, noise, pitch, tone

_EIGHTH = 60 / 124 / 2
_BAR = 8 * _EIGHTH

# A bar's bass note and chord, as MIDI notes.
_AM, _F, _C = (45, (57, 60, 64)), (41, (57, 60, 65)), (48, (55, 60, 64))
_G, _EM = (43, (55, 59, 62)), (40, (55, 59, 64))
_CHORDS = [_AM, _F, _C, _G, _AM, _F, _G, _EM]

# Each bar's notes, with their lengths in eighths.
_MELODY = [
    [(76, 3), (72, 3), (69, 2)],
    [(72, 3), (74, 1), (72, 2), (69, 2)],
    [(67, 3), (72, 3), (76, 2)],
    [(74, 6), (71, 2)],
    [(76, 3), (72, 3), (81, 2)],
    [(81, 3), (79, 1), (77, 2), (76, 2)],
    [(74, 3), (76, 3), (79, 2)],
    [(76, 4), (74, 2), (71, 2)],
]

_tone = cache(tone)
_noise = cache(noise)


def _drums(track: Track, start: float) -> None:
    for beat in range(4):
        at = start + 2 * beat * _EIGHTH
        track.add(_tone(0.14, 130, SINE, to=38), 0.9, at)
        track.add(_noise(0.04, 1, 1), 0.13, at + _EIGHTH)
        if beat % 2:
            track.add(_noise(0.16, 0.7, 0.4), 0.45, at)


def _harmony(track: Track, start: float, bass: int, chord: tuple[int, int, int]) -> None:
    for note in chord:
        for detune in (0.997, 1.003):
            track.add(_tone(_BAR * 1.15, pitch(note) * detune, BELL, attack=0.3, decay=0.5), 0.055, start)
    for i, leap in enumerate((0, 0, 0, 12, 0, 0, 12, 0)):
        # Quieter on the beat, to leave room for the kick.
        track.add(_tone(_EIGHTH, pitch(bass + leap), BRASS, decay=1.5), 0.34 if i % 2 else 0.2, start + i * _EIGHTH)
    for i in range(16):
        track.add(_tone(_EIGHTH, pitch(chord[i % 3] + 12), BELL, decay=5), 0.09, start + i * _EIGHTH / 2)


def _lead(track: Track, at: float, notes: list[tuple[int, int]]) -> None:
    for note, eighths in notes:
        samples = _tone((eighths + 0.3) * _EIGHTH, pitch(note), REED, attack=0.015, decay=1.6)
        for echo in range(3):
            track.add(samples, 0.26 * 0.3**echo, at + 1.5 * echo * _EIGHTH)
        at += eighths * _EIGHTH


def music() -> bytes:
    track = Track(len(_CHORDS) * _BAR)
    for bar, ((bass, chord), notes) in enumerate(zip(_CHORDS, _MELODY, strict=True)):
        _drums(track, bar * _BAR)
        _harmony(track, bar * _BAR, bass, chord)
        _lead(track, bar * _BAR, notes)
    return track.wav()
