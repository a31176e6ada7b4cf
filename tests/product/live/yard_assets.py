"""The yard's files, each with one thing that the game can measure."""

import base64
import io
import json
import os
import struct
import wave
from pathlib import Path

from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from PIL import Image


def picture(width):
    file = io.BytesIO()
    Image.new("RGB", (width, 8), "red").save(file, "png")
    return file.getvalue()


def sound(level):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, 48000, 0, "NONE", ""))
        writer.writeframes(struct.pack("<2h", level, -level) * 2400)
    return file.getvalue()


def font(stretch):
    face = TTFont(Path(os.environ["TROUPE_FONT"]))
    subsetter = Subsetter()
    subsetter.populate(text="Yard")
    subsetter.subset(face)
    face["hmtx"].metrics = {name: (advance * stretch, left) for name, (advance, left) in face["hmtx"].metrics.items()}
    file = io.BytesIO()
    face.save(file)
    return file.getvalue()


def model(clip_seconds):
    data = struct.pack("<17f", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, clip_seconds, 0, 0, 0, 1, 0, 0)
    floats = {"bufferView": 0, "componentType": 5126}
    channel = {"sampler": 0, "target": {"node": 0, "path": "translation"}}
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [{"name": "sway", "samplers": [{"input": 1, "output": 2}], "channels": [channel]}],
        "accessors": [
            {**floats, "type": "VEC3", "count": 3, "min": [0, 0, 0], "max": [1, 1, 0]},
            {**floats, "type": "SCALAR", "count": 2, "byteOffset": 36, "min": [0], "max": [clip_seconds]},
            {**floats, "type": "VEC3", "count": 2, "byteOffset": 44},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [
            {"byteLength": len(data), "uri": "data:application/octet-stream;base64," + base64.b64encode(data).decode()}
        ],
    }
    return json.dumps(document).encode()
