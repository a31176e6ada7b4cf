"""The plainest form of each packed format that a glTF file may hold."""

import struct
from itertools import pairwise


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def meshopt_vertices(data, stride):
    """Up to 16 vertices. Each byte of a vertex is one group of whole, zigzagged differences."""
    rows = [data[at : at + stride] for at in range(0, len(data), stride)]
    rows += rows[-1:] * (16 - len(rows))
    packed = b"\xa0"
    for k in range(stride):
        steps = [(row[k] - before[k] + 128) % 256 - 128 for before, row in pairwise(rows[:1] + rows)]
        packed += b"\3" + bytes((step << 1 ^ step >> 7) & 255 for step in steps)
    return packed + rows[0].rjust(32, b"\0")


def meshopt_indices(indices):
    steps = [index - before for before, index in pairwise([0, *indices])]
    return b"\xd1" + b"".join(varint((step << 1 ^ step >> 31) << 1) for step in steps) + bytes(4)


def draco(indices, *attributes):
    """A sequential mesh. An attribute is (Draco's kind, the struct module's letter, rows), and its id is its place."""
    packed = b"DRACO\2\2\1\0\0\0" + varint(len(indices) // 3) + varint(len(attributes[0][2])) + b"\1" + bytes(indices)
    packed += b"\1" + varint(len(attributes))
    for number, (kind, code, rows) in enumerate(attributes):
        packed += bytes([kind, {"B": 2, "f": 9}[code], len(rows[0]), 0, number])
    packed += bytes(len(attributes))
    return packed + b"".join(struct.pack(f"<{len(row)}{code}", *row) for _, code, rows in attributes for row in rows)


def webp(red, green, blue):
    """One lossless pixel: each prefix code has a single symbol, so the pixel itself takes no bits."""
    bits, length = 0x2F, 8 + 14 + 14 + 1 + 3 + 3
    for symbol in (green, red, blue, 255, 0):
        bits |= (0b101 | symbol << 3) << length
        length += 11
    body = bits.to_bytes(16, "little")
    return b"RIFF" + struct.pack("<I8sI", 12 + len(body), b"WEBPVP8L", len(body)) + body
