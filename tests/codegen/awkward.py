"""Makes a random valid game, with C that checks every value in it. It shares no code with the generator."""

import re

_WORDS = """
a b x y z w i n N Y on off no yes null none time round index y0 y1 items count kind_ options actor owner stored event
world level dt call seconds arguments handler user value object member T name text size data dest vtable parent root
order assert offsetof isnan min max vec3 versor mat4s size_t FILE stdin errno linux unix int class far Light Object
Timer Transform Material Geometry Camera Ship ship SHIP ShipRef Ship_ ship_fire shipFire fire fire_impl TAG_A tag_a
Tag Level AI aI HTTPServer2D a_b a__b A_B aB tr Tr Trap glow engine row doc was extends fields default list ref
"""
_FLOATS = """
0 -0 -0.0 1e3 010 .5 5. +2 1E-3 0x10 16777217 7.038531e-26 1e-45 1.17549435e-38 3.4028235e38
1.00000005960464477539062500001 -3.4028235e+38 0.1
"""
WORDS = [*_WORDS.split(), "long" * 32]
FLOATS = _FLOATS.split()
DOUBLES = [*FLOATS, "5e-324", "1.7976931348623157e308", "9007199254740993", "1e22"]
TEXTS = ["", "no", "~", "??/", "???=", "\\", "a\\\n", "*/ /*", "%s%n", '"', "\x1b7", "é\u202e", "{{ x }}", "é" * 2048]
INTEGERS = {"int": (-(2**31), 2**31 - 1)}
for bits in (8, 16, 32, 64):
    INTEGERS |= {f"int{bits}": (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1), f"uint{bits}": (0, 2**bits - 1)}
SCALARS = [*INTEGERS, "bool", "float", "float", "double", "string", "string", "vec2", "vec3", "vec4", "color", "tag"]

PRELUDE = r"""
#include "demo.gen.c"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#pragma GCC diagnostic ignored "-Wunused-parameter"
static int tr_wrong;
static void tr_expect(bool tr_holds, const char *tr_what) {
    if (!tr_holds) { fprintf(stderr, "wrong: %s\n", tr_what); tr_wrong = 1; }
}
bool tr_same(double tr_a, double tr_b) { return !memcmp(&tr_a, &tr_b, sizeof tr_a); }
bool tr_spells(const char *tr_text, const char *tr_hex) {
    for (unsigned tr_byte; *tr_hex && sscanf(tr_hex, "%2x", &tr_byte); tr_hex += 2) {
        if ((unsigned char)*tr_text++ != tr_byte) return false;
    }
    return !*tr_text;
}
"""


class Game:
    """A type is a word, or a tuple that starts with its kind. A value is kept as the YAML that would write it whole."""

    def __init__(self, chance, texts, floats, refused):
        self.chance, self.texts = chance, TEXTS + texts
        self.floats = FLOATS + [repr(each) for each in floats]
        self.words = [each for each in WORDS if each not in refused]
        self.unused = chance.sample(self.words, len(self.words))
        self.tags = self.names(3)
        self.types = list(SCALARS)
        self.schema = {"game": {"name": "demo", "start_level": "main", "title": chance.choice(self.texts)}}
        self.schema |= {"tags": self.tags, "enums": {}, "structs": {}, "unions": {}, "events": {}, "classes": {}}
        self.checks, self.calls = [], []
        self.expect("string", self.schema["game"]["title"], "tr_string_view(demo_game.title)")
        for declare in [self.enum, self.struct, self.union] * 2:
            declare()
        self.level([self.actor_class() for _ in range(3)])

    def names(self, count):
        return self.chance.sample(self.words, count)

    def declare(self, section, body):
        name = self.unused.pop()
        self.schema[section][name] = body
        return name

    def enum(self):
        values = self.names(3)
        self.types.append(("enum", self.declare("enums", values), values))

    def struct(self):
        written, record = self.fields(self.chance.randint(0, 4))
        name = self.declare("structs", {"fields": written, "doc": self.chance.choice(self.texts)})
        self.types += [("record", name, record)] * 2

    def union(self):
        variants = {name: self.fields(self.chance.randint(0, 2)) for name in self.names(3)}
        name = self.declare("unions", {name: written for name, (written, _) in variants.items()})
        self.types += [("union", name, {each: ("record", "", fields) for each, (_, fields) in variants.items()})] * 2

    def some_type(self):
        kind = self.chance.choice(self.types)
        while self.chance.random() < 0.2:
            kind = ("list", f"list<{spell(kind)}>", kind)
        return kind

    def fields(self, count):
        written, record = {}, {}
        for name in self.names(count):
            kind = self.some_type()
            written[name] = {"type": spell(kind), "doc": self.chance.choice(self.texts)}
            if self.chance.random() < 0.15:
                written[name]["count"] = "2"
                kind = ("array", "", kind)
            default = initial(kind)
            if self.chance.random() < 0.7:
                written[name]["default"], default = self.value(kind, default)
            record[name] = (kind, default)
        return written, record

    def actor_class(self):
        written, part = self.fields(4)
        part = ("record", self.declare("classes", {"extends": "Component", "fields": written}), part)
        written, fields = self.fields(9)
        slot = next(each for each in self.names(10) if each not in fields)
        changes, default = self.value(part, initial(part))
        fields[slot] = (part, default)
        methods = {name: self.method() for name in self.names(2)}
        event = self.declare("events", {"fields": self.fields(3)[0]})
        self.calls.append(f"tr_emit(tr_here, {event});")
        body = {"extends": "Actor", "fields": written, "components": {slot: {"type": part[1], **changes}}}
        base = ("record", self.declare("classes", {**body, "methods": methods, "listens": [event]}), fields)
        changes, defaults = self.value(base, initial(base))
        body = {"extends": base[1], "defaults": changes, "overrides": list(methods), "listens": [event]}
        inherited = {name: (kind, defaults[name]) for name, (kind, _) in fields.items()}
        return base, ("record", self.declare("classes", body), inherited)

    def method(self):
        kinds = [spell(self.some_type()) for _ in range(3)] + ["Actor"]
        params = {name: self.chance.choice(kinds) for name in self.names(self.chance.randint(0, 4))}
        return {"params": params, "returns": self.chance.choice([*kinds, "void"]), "timer": self.scalar("bool")}

    def level(self, families):
        written, options = self.fields(4)
        mode = self.declare("classes", {"extends": "GameMode", "options": written})
        options = ("record", "", options)
        self.expect(options, initial(options), f"tr_cast({mode}, tr_world_mode(tr_here))->options")
        self.calls.append("level_main_open(tr_here);")
        actors = []
        for cls in [cls for family in families for cls in family] * 2:
            changes, whole = self.value(cls, initial(cls))
            self.expect(cls, whole, f"(*({cls[1]} *)tr_placed[{len(actors)}])")
            actors.append({"type": cls[1], **changes})
        self.schema["levels"] = {"main": {"mode": mode, "actors": actors}}

    def value(self, kind, beneath):
        """What to write, and the whole value that it gives over the one beneath."""
        if isinstance(kind, str):
            return (self.scalar(kind),) * 2
        shape, _, inside = kind
        if shape == "enum":
            return (self.chance.choice(inside),) * 2
        if shape in ("list", "array"):
            pairs = [self.value(inside, initial(inside)) for _ in range(self.chance.randint(2 * (shape == "array"), 2))]
            return [each for each, _ in pairs], [each for _, each in pairs]
        if shape == "union":
            name = self.chance.choice(list(inside))
            same = name == beneath[0]
            written, whole = self.value(inside[name], beneath[1] if same else initial(inside[name]))
            return written if same and self.chance.random() < 0.5 else {"kind": name, **written}, (name, whole)
        chosen = [name for name in inside if self.chance.random() < 0.5]
        pairs = {name: self.value(inside[name][0], beneath[name]) for name in chosen}
        return {name: pairs[name][0] for name in pairs}, beneath | {name: pairs[name][1] for name in pairs}

    def scalar(self, kind):
        pick = self.chance.choice
        if kind in INTEGERS:
            low, high = INTEGERS[kind]
            return pick(["{:d}", "{:#x}", "{:+06d}"]).format(pick([low, high, 0, self.chance.randint(low, high)]))
        if kind.startswith("vec"):
            return [pick(self.floats) for _ in range(int(kind[3]))]
        if kind == "color":
            return f"#{self.chance.getrandbits(32):08x}"
        choices = {"float": self.floats, "double": DOUBLES, "string": self.texts, "tag": self.tags}
        return pick(choices.get(kind, ["true", "false"]))

    def expect(self, kind, value, place):
        if isinstance(kind, str):
            self.checks += conditions(kind, value, place)
            return
        shape, _, inside = kind
        if shape == "enum":
            self.checks.append(f"{place} == {inside.index(value)}")
        elif shape == "union":
            self.checks.append(f"{place}.kind == {list(inside).index(value[0])}")
            self.expect(inside[value[0]], value[1], f"{place}.{value[0]}")
        elif shape == "record":
            for name, (each, _) in inside.items():
                self.expect(each, value[name], f"{place}.{name}")
        else:
            self.checks += [f"{place}.count == {len(value)}"] * (shape == "list")
            for at, each in enumerate(value):
                self.expect(inside, each, f"{place}{'.items' * (shape == 'list')}[{at}]")

    def program(self, header):
        """The generated source, the functions that it is promised, and a main that fails on any wrong value."""
        promised = re.findall(r"(?m)^(?!.*tr_schedule_)(\w[\w *]*(?:_impl|_on_\w+)\(.*\));$", header)
        lines = [PRELUDE, *(f"{each} {{ abort(); }}" for each in promised)]
        lines += ["void tr_only_compiled(TrWorld *tr_here) {", *self.calls, "}", "int main(void) {"]
        lines += [
            "TrEngine *tr_running = tr_engine_create(&demo_game);",
            "if (!tr_engine_initialize(tr_running) || !tr_engine_advance(tr_running, 1)) return 2;",
            "TrWorld *tr_here = tr_engine_world(tr_running);",
            "void *tr_placed[64], **tr_next = tr_placed;",
            "TR_EACH(TrActor, tr_one, tr_world_actors(tr_here)) { *tr_next++ = tr_one; }",
            *(f'tr_expect({each}, "check {at}");' for at, each in enumerate(self.checks)),
            "tr_engine_destroy(tr_running);\nreturn tr_wrong;\n}\n",
        ]
        return "\n".join(lines)


def spell(kind):
    return kind if isinstance(kind, str) else kind[1]


def initial(kind):
    if isinstance(kind, str):
        zeros = {"bool": "false", "string": "", "color": "#ffffffff", "tag": None}
        return ["0"] * int(kind[3]) if kind.startswith("vec") else zeros.get(kind, "0")
    shape, _, inside = kind
    if shape == "record":
        return {name: default for name, (_, default) in inside.items()}
    if shape == "union":
        return next((name, initial(variant)) for name, variant in inside.items())
    return inside[0] if shape == "enum" else [initial(inside)] * 2 * (shape == "array")


def conditions(kind, value, place):
    """The C library reads the numbers, so the comparison owes nothing to Python's rounding."""
    if kind in INTEGERS:
        return [f"(uint64_t){place} == {int(value, 16 if 'x' in value else 10) % 2**64}u"]
    if kind in ("float", "double"):
        return [f'tr_same({place}, strto{kind[0]}("{value}", NULL))']
    if kind.startswith("vec"):
        return [conditions("float", each, f"{place}.raw[{at}]")[0] for at, each in enumerate(value)]
    if kind == "color":
        parts = zip("rgba", bytes.fromhex(value[1:]), strict=True)
        return [f"{place}.{part} == (float)({byte} / 255.0)" for part, byte in parts]
    if kind == "string":
        data = value.encode()
        return [f'tr_spells(tr_str({place}){f" + {len(data) - 999}" * (len(data) > 999)}, "{data[-999:].hex()}")']
    if kind == "tag":
        return [f'!strcmp(tr_game_tag_name(&demo_game, {place}), "{value}")' if value else f"!{place}"]
    return [f"{place} == {value}"]
