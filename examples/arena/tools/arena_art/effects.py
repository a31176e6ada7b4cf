"""Sound effects. The tuned ones are in the music's key."""

from .synth import BELL, BRASS, REED, SINE, Track, noise, pitch, tone


def shot() -> bytes:
    track = Track(0.22)
    track.add(tone(0.2, 1500, REED, to=160, decay=4))
    track.add(tone(0.22, 760, BRASS, to=70, decay=4), 0.6)
    track.add(noise(0.06, 0.9, 0.2), 0.7)
    return track.wav()


def hit() -> bytes:
    track = Track(0.18)
    track.add(tone(0.14, 240, BELL, to=80))
    track.add(noise(0.08, 0.9, 0.3))
    for clang in (870, 1370, 2210):
        track.add(tone(0.18, clang, SINE, decay=6), 0.25)
    return track.wav()


def explosion() -> bytes:
    track = Track(0.9)
    track.add(noise(0.9, 0.45, 0.02, decay=2.5), 2)
    track.add(tone(0.6, 120, BELL, to=30), 0.8)
    track.add(tone(0.5, 700, REED, to=60), 0.15, at=0.05)
    return track.wav()


def _chime(notes: list[int], gap: float, ring: float) -> bytes:
    track = Track(gap * (len(notes) - 1) + ring)
    for i, note in enumerate(notes):
        track.add(tone(ring, pitch(note), BELL, decay=4), at=i * gap)
    return track.wav()


def pickup() -> bytes:
    return _chime([72, 76, 79, 84], gap=0.06, ring=0.3)


def menu() -> bytes:
    return _chime([76, 81], gap=0.04, ring=0.08)


def jump() -> bytes:
    track = Track(0.25)
    track.add(tone(0.2, 190, BELL, to=620, attack=0.01, decay=2))
    track.add(noise(0.25, 0.1, 0.6, decay=2), 0.8)
    return track.wav()
