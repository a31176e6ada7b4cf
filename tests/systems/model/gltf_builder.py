"""Builds small glTF files for tests. `Gltf.doc` is the JSON, to be edited freely before saving."""

import base64
import json
import struct
import zlib

CODES = {"b": 5120, "B": 5121, "h": 5122, "H": 5123, "I": 5125, "f": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}

# A unit square that faces +Z.
SQUARE = [(-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)]
SQUARE_UVS = [(0, 1), (1, 1), (1, 0), (0, 0)]
SQUARE_INDICES = [0, 1, 2, 0, 2, 3]


def png(rows):
    """Encodes rows of (r, g, b, a) bytes, the top row first."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    pixels = b"".join(b"\0" + bytes(part for pixel in row for part in pixel) for row in rows)
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")


def translation_matrix(x, y, z):
    return (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1)


def data_uri(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def glb(doc, binary):
    text = json.dumps(doc).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN\0") + binary
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


class Gltf:
    """Each method adds one thing and gives its index. Keyword arguments are glTF's own keys."""

    def __init__(self):
        self.doc = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": []}], "buffers": [{"byteLength": 0}]}
        self.binary = b""

    def add(self, section, item):
        self.doc.setdefault(section, []).append(item)
        return len(self.doc[section]) - 1

    def view(self, data, **keys):
        index = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data), **keys})
        self.binary += data + b"\0" * (-len(data) % 4)
        self.doc["buffers"][0]["byteLength"] = len(self.binary)
        return index

    def accessor(self, values, code="f", **keys):
        """`code` is the struct module's letter for a component."""
        rows = [value if isinstance(value, (tuple, list)) else (value,) for value in values]
        view = self.view(b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows))
        accessor = {"bufferView": view, "componentType": CODES[code], "count": len(rows), "type": TYPES[len(rows[0])]}
        return self.add("accessors", {**accessor, **keys})

    def texture(self, rows=None, uri=None, **sampler):
        image = {"uri": uri} if uri else {"bufferView": self.view(png(rows)), "mimeType": "image/png"}
        return self.add("textures", {"source": self.add("images", image), "sampler": self.add("samplers", sampler)})

    def material(self, color=(1, 1, 1, 1), texture=None, metalness=0, roughness=1, unlit=False, **keys):
        pbr = {"baseColorFactor": list(color), "metallicFactor": metalness, "roughnessFactor": roughness}
        if texture is not None:
            pbr["baseColorTexture"] = {"index": texture}
        if unlit:
            keys["extensions"] = {"KHR_materials_unlit": {}}
        return self.add("materials", {"pbrMetallicRoughness": pbr, **keys})

    def mesh(self, positions=SQUARE, indices=SQUARE_INDICES, material=None, mode=4, **attributes):
        """An attribute, such as TEXCOORD_0, is a list of values or an accessor's index."""
        given = {"POSITION": positions, **attributes}
        primitive = {"attributes": {}, "mode": mode}
        for name, values in given.items():
            code = "B" if name.startswith("JOINTS_") else "f"
            primitive["attributes"][name] = values if isinstance(values, int) else self.accessor(values, code)
        if indices:
            primitive["indices"] = self.accessor(indices, "H")
        if material is not None:
            primitive["material"] = material
        return self.add("meshes", {"primitives": [primitive]})

    def morph(self, mesh, names=None, weights=None, targets=()):
        """A target maps an attribute, such as POSITION, to its deltas."""
        owner = self.doc["meshes"][mesh]
        owner["primitives"][0]["targets"] = [{key: self.accessor(t[key]) for key in t} for t in targets]
        owner.update({"extras": {"targetNames": names}} if names else {}, **{"weights": weights} if weights else {})
        return mesh

    def node(self, name, parent=None, **keys):
        index = self.add("nodes", {"name": name, **keys})
        if parent is None:
            self.doc["scenes"][0]["nodes"].append(index)
        else:
            self.doc["nodes"][parent].setdefault("children", []).append(index)
        return index

    def skin(self, joints, inverse_binds):
        return self.add("skins", {"joints": joints, "inverseBindMatrices": self.accessor(inverse_binds)})

    def clip(self, name, *tracks):
        """A track is (node, path, interpolation, times, values)."""
        channels, samplers = [], []
        for node, path, interpolation, times, values in tracks:
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            keys = {"input": self.accessor(times), "output": self.accessor(values)}
            samplers.append({**keys, "interpolation": interpolation})
        return self.add("animations", {"name": name, "channels": channels, "samplers": samplers})

    def glb(self):
        return glb(self.doc, self.binary)

    def text(self, uri=None):
        """A .gltf, whose buffer is a data URI unless `uri` names a file."""
        buffer = {**self.doc["buffers"][0], "uri": uri or data_uri(self.binary)}
        return json.dumps({**self.doc, "buffers": [buffer]}).encode()
