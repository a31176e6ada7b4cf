"""make_fonts.py FOLDER: writes a font of each kind. Each has 1,000 units to the em, 800 of them above the baseline."""

import struct
import sys
import zlib
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, newTable
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.sbixGlyph import Glyph as SbixGlyph
from fontTools.ttLib.tables.sbixStrike import Strike
from fontTools.ttLib.tables.TupleVariation import TupleVariation

FOLDER = Path(sys.argv[1])
SQUARE = (0, 0, 800, 800)
SMILE = "\U0001f600"
PALETTE = [[(1, 0, 0, 1), (0, 0, 1, 1), (0, 1, 0, 1)]]
RED, BLUE, GREEN, TEXT_COLOR = 0, 1, 2, 0xFFFF

# Name: (characters, advance, the rectangle that it draws).
LATIN = {
    "space": (" \xa0", 250, None),
    "a": ("a", 500, (0, 0, 400, 400)),
    "b": ("b", 600, (0, 0, 500, 800)),
    "f": ("f", 300, (0, 0, 200, 800)),
    "i": ("i", 200, (0, 0, 100, 600)),
    "f_i": ("", 420, (0, 0, 400, 800)),
    "hyphen": ("-", 150, (0, 300, 100, 400)),
    "acute": ("\u0301", 0, (0, 0, 100, 100)),
    "one": ("1", 510, (0, 0, 100, 700)),
}
LATIN_FEATURES = """
languagesystem DFLT dflt; languagesystem latn dflt;
markClass acute <anchor 50 0> @ABOVE;
feature liga { sub f i by f_i; } liga;
feature kern { pos a b -70; pos b space -100; pos f space -200; } kern;
feature mark { pos base a <anchor 200 600> mark @ABOVE; } mark;
"""
SCRIPTS = {
    "space": (" ", 250, None),
    "a": ("a", 710, SQUARE),
    "grave": ("\u0300", 0, (-300, 0, -200, 100)),
    "alef": ("\u05d0", 610, (0, 0, 500, 200)),
    "bet": ("\u05d1", 620, (0, 0, 500, 700)),
    "beh": ("\u0628", 900, SQUARE),
    "beh.init": ("", 310, SQUARE),
    "beh.medi": ("", 220, SQUARE),
    "beh.fina": ("", 830, SQUARE),
    "ka": ("\u0915", 760, SQUARE),
    "ssa": ("\u0937", 580, SQUARE),
    "virama": ("\u094d", 0, SQUARE),
    "kssa": ("", 715, SQUARE),
    "sign_i": ("\u093f", 260, SQUARE),
    "han": ("漢字。「」", 1000, SQUARE),
    "parenleft": ("(", 330, SQUARE),
    "parenright": (")", 340, SQUARE),
}
SCRIPT_FEATURES = """
languagesystem DFLT dflt; languagesystem arab dflt; languagesystem dev2 dflt;
feature init { sub beh by beh.init; } init;
feature medi { sub beh by beh.medi; } medi;
feature fina { sub beh by beh.fina; } fina;
feature akhn { sub ka virama ssa by kssa; } akhn;
"""
EMOJI = {
    "smile": (SMILE, 1200, None),
    "pair": ("", 1300, None),
    "joiner": ("\u200d", 0, None),
    "heart": ("\u2764", 1250, None),
    "two": ("2", 1210, None),
    "whole": ("", 800, SQUARE),
    "left": ("", 800, (0, 0, 400, 800)),
}


def drawn(pen, box):
    if box:
        left, bottom, right, top = box
        pen.moveTo((left, bottom))
        for corner in (left, top), (right, top), (right, bottom):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def build(glyphs, features="", outlines="glyf"):
    glyphs = {".notdef": ("", 777, (100, 0, 600, 700)), **glyphs}
    font = FontBuilder(1000, isTTF=outlines != "CFF")
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(each): name for name, (characters, _, _) in glyphs.items() for each in characters})
    if outlines == "CFF":
        strings = {name: drawn(T2CharStringPen(width, None), box) for name, (_, width, box) in glyphs.items()}
        font.setupCFF("Test", {}, {name: pen.getCharString() for name, pen in strings.items()}, {})
    else:
        font.setupGlyf({name: drawn(TTGlyphPen(None), box).glyph() for name, (_, _, box) in glyphs.items()})
    font.setupHorizontalMetrics({name: (width, box[0] if box else 0) for name, (_, width, box) in glyphs.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Test", "styleName": "Regular"})
    font.setupOS2(sTypoAscender=500, sTypoDescender=-100, version=4, fsSelection=0x80)
    font.setupPost()
    if features:
        font.addOpenTypeFeatures(features)
    return font


def add_table(font, tag, data):
    font.font[tag] = DefaultTable(tag)
    font.font[tag].data = data


def variable():
    """Its bar is 100 wide at the default weight of 100, and as wide as any other weight, with 100 after it."""
    font = build({"bar": ("|", 200, (0, 0, 100, 800))})
    font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    moves = [(0, 0), (0, 0), (800, 0), (800, 0), (0, 0), (800, 0), (0, 0), (0, 0)]
    font.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    return font


def colored(paints):
    font = build(EMOJI, "feature ccmp { sub smile joiner smile by pair; } ccmp;")
    font.setupCPAL(PALETTE)
    font.setupCOLR(paints)
    return font


def painted():
    def fill(glyph, paint):
        return {"Format": 10, "Glyph": glyph, "Paint": paint}

    def solid(color):
        return {"Format": 2, "PaletteIndex": color, "Alpha": 1}

    line = {"ColorStop": [(0, RED), (1, BLUE)]}
    linear = {"Format": 4, "ColorLine": line, "x0": 0, "y0": 0, "x1": 800, "y1": 0, "x2": 0, "y2": 800}
    radial = {"Format": 6, "ColorLine": line, "x0": 400, "y0": 400, "r0": 0, "x1": 400, "y1": 400, "r1": 400}
    moved = {"Format": 14, "Paint": fill("left", solid(GREEN)), "dx": 600, "dy": 0}
    atop = {"Format": 32, "SourcePaint": moved, "CompositeMode": "src_atop", "BackdropPaint": fill("whole", solid(RED))}
    ring = {"Format": 1, "Layers": [fill("left", solid(BLUE)), *[{"Format": 11, "Glyph": "pair"}] * 2]}
    return colored({"smile": fill("whole", linear), "heart": fill("whole", radial), "two": atop, "pair": ring})


def png():
    """80 pixels each way: red above, blue below."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = (b"\0" + b"\xff\0\0\xff" * 80) * 40 + (b"\0" + b"\0\0\xff\xff" * 80) * 40
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 80, 80, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def cbdt():
    font = build({"smile": EMOJI["smile"]})
    font.font.recalcBBoxes = False
    del font.font["glyf"], font.font["loca"]
    glyph = struct.pack(">BBbbBI", 80, 80, 0, 80, 120, len(png())) + png()
    index = struct.pack(">HHI", 1, 1, 8) + struct.pack(">HHIII", 1, 17, 4, 0, len(glyph))
    strike = struct.pack(">IIII24xHHBBBb", 56, len(index), 1, 0, 1, 1, 100, 100, 32, 1)
    add_table(font, "CBDT", struct.pack(">HH", 3, 0) + glyph)
    add_table(font, "CBLC", struct.pack(">HHI", 3, 0, 1) + strike + index)
    return font


def sbix(kind):
    font = build({name: EMOJI[name] for name in ("smile", "heart")})
    strike = Strike(ppem=100, resolution=72)
    strike.glyphs["smile"] = SbixGlyph(glyphName="smile", graphicType=kind, imageData=png())
    font.font["sbix"] = newTable("sbix")
    font.font["sbix"].strikes = {100: strike}
    return font


def svg():
    font = build({name: EMOJI[name] for name in ("smile", "heart")})
    document = b'<svg xmlns="http://www.w3.org/2000/svg"><circle id="glyph1" r="400"/></svg>'
    add_table(font, "SVG ", struct.pack(">HIIHHHII", 0, 10, 0, 1, 1, 1, 14, len(document)) + document)
    return font


def bad_postscript():
    font = build(LATIN, outlines="CFF")
    font.font.recalcBBoxes = False
    font.font["CFF "].cff[0].CharStrings["a"].setBytecode(bytes([139, 10, 14]))  # calls a routine that it lacks
    return font


def without_palette():
    font = colored({"smile": [("whole", RED)]})
    del font.font["CPAL"]
    return font


def woff():
    font = build(LATIN)
    font.font.flavor = "woff"
    return font


FONTS = {
    "postscript.otf": build(LATIN, LATIN_FEATURES, "CFF"),
    "chained.ttf": build(LATIN, LATIN_FEATURES),
    "scripts.ttf": build(SCRIPTS, SCRIPT_FEATURES),
    "variable.ttf": variable(),
    "layers.ttf": colored({"smile": [("whole", RED), ("left", BLUE)], "heart": [("whole", TEXT_COLOR)]}),
    "painted.ttf": painted(),
    "cbdt.ttf": cbdt(),
    "sbix.ttf": sbix("png "),
    "sbix_jpeg.ttf": sbix("jpg "),
    "svg.ttf": svg(),
    "bad_postscript.otf": bad_postscript(),
    "without_palette.ttf": without_palette(),
    "packed.woff": woff(),
    "plain.ttf": build(LATIN, LATIN_FEATURES),
}
collection = TTCollection()
collection.fonts = [build(LATIN).font, variable().font]
collection.save(str(FOLDER / "collection.ttc"))
for file, made in FONTS.items():
    made.font.recalcTimestamp = False
    made.updateHead(created=0, modified=0)
    made.save(str(FOLDER / file))
