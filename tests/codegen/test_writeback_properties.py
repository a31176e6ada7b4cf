"""Random values of every type, written into schemas of many styles, read back and change no other byte.

TROUPE_FUZZ_SCALE multiplies the number of examples, for a longer search.
"""

import copy
import math
import os
import re

from editing import Project, Turn, dumped, dumped_actor, place
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from styled import Styled

from troupe_codegen.model import floats

SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
    max_examples=100 * int(os.environ.get("TROUPE_FUZZ_SCALE", "1")),
)

FLOAT = st.floats(width=32, allow_nan=False, allow_infinity=False) | st.integers(-999, 999).map(
    lambda number: floats.nearest(number / 10)
)
AWKWARD = st.lists(st.sampled_from([*"\n #:,-?'\"\\[}&*|é\t\x85\u2028\ufeff", "a", "none", "two words"])).map("".join)
TEXT = st.text(st.characters(blacklist_categories=["Cs"], blacklist_characters="\0"), max_size=8) | AWKWARD
SHARE = st.integers(0, 255).map(lambda level: floats.nearest(level / 255))
COLOUR = st.lists(SHARE, min_size=4, max_size=4) | st.lists(st.floats(0, 1, width=32), min_size=4, max_size=4)
VEC3 = st.lists(FLOAT, min_size=3, max_size=3)
QUAT = (
    st.lists(st.floats(-1, 1) | st.sampled_from([0, 1, -1]), min_size=4, max_size=4)
    .filter(lambda parts: math.hypot(*parts) > 0.1)
    .map(lambda parts: Turn(floats.nearest(each / math.hypot(*parts)) for each in parts))
)
CARGO = st.fixed_dictionaries({"label": TEXT, "weight": st.integers(-9, 9)})
EFFECT = st.one_of(
    st.fixed_dictionaries({"kind": st.just("burn"), "seconds": FLOAT, "heat": FLOAT}),
    st.fixed_dictionaries({"kind": st.just("heal"), "amount": st.integers(0, 9)}),
    st.just({"kind": "stun"}),
)
ROTATIONS = [["0", "1", "0", "1"], {"yaw": "90"}, {"pitch": "-30 deg", "roll": "270"}, {"facing": ["1", "0", "1"]}, {}]
ROW = st.sampled_from([None, 0, 1, 2])

# For each field of a Ship: its type, its new values, and ways in which a schema may have it.
FIELDS = {
    "lit": ("bool", st.booleans(), ["true", "False", "TRUE"]),
    "crew": ("int", st.integers(-(2**31), 2**31 - 1), ["3", "0x1F", "-010"]),
    "serial": ("uint64", st.integers(0, 2**64 - 1), ["0", "0xff"]),
    "speed": ("float", FLOAT, ["6", "1.50", "1e3", "45 deg", "90°"]),
    "exact": ("double", st.floats(allow_nan=False, allow_infinity=False), ["0.1", "30deg"]),
    "motto": ("string", TEXT, ["some words", "some words", "", "船: #1"]),
    "size": ("vec2", st.lists(FLOAT, min_size=2, max_size=2), [["1", "2.0"]]),
    "course": ("vec3", VEC3, [["0", "0.50", "-4"]]),
    "region": ("vec4", st.lists(FLOAT, min_size=4, max_size=4), [["1", "2", "3", "4"]]),
    "aim": ("quat", QUAT, ROTATIONS),
    "paint": ("color", COLOUR, ["#f80", "#FF8800CC", ["1", "0.5", "0"], ["1", "1", "1", "0.5"]]),
    "dock": (
        "transform",
        st.fixed_dictionaries({"position": VEC3, "rotation": QUAT, "scale": VEC3}),
        [{}, {"position": ["1", "2", "3"]}, {"scale": ["2", "2", "2"], "rotation": {"yaw": "45"}}],
    ),
    "flag": ("tag", st.sampled_from([None, "enemy", "on"]), ["none", "enemy"]),
    "layer": ("channel", st.sampled_from(["default", "wall"]), ["wall"]),
    "trigger": ("action", st.sampled_from([None, "fire"]), ["fire"]),
    "noise": ("cue", st.sampled_from([None, "shot"]), ["shot"]),
    "next": ("level", st.sampled_from([None, "main"]), ["main", "null"]),
    "skin": ("texture", st.sampled_from([None, "hull"]), ["hull"]),
    "team": ("Team", st.sampled_from(["red", "blue"]), ["blue"]),
    "prize": ("Cargo", CARGO, [{}, {"weight": "2"}, {"weight": "2", "label": "some words"}]),
    "effect": ("Effect", EFFECT, [{"kind": "stun"}, {"amount": "2", "kind": "heal"}, {"kind": "burn", "heat": "1"}]),
    "escort": ("class<Ship>", st.sampled_from([None, "Ship", "Scout"]), ["Scout"]),
    "marks": ("list<int>", st.lists(st.integers(1, 4), max_size=5), [[], ["1"], ["1", "2", "3"]]),
    "words": ("list<string>", st.lists(TEXT, max_size=3), [[], ["a", "some words", "b"]]),
    "hold": ("list<Cargo>", st.lists(CARGO, max_size=3), [[], [{"label": "tea"}, {"weight": "3"}]]),
    "lanes": ("list<list<int>>", st.lists(st.lists(st.integers(1, 2), max_size=2), max_size=3), [[["1", "2"], ["1"]]]),
    "pair": ("float", st.lists(FLOAT, min_size=2, max_size=2), [["5", "6"]]),
    "target": ("ref<Ship>", ROW, ["none"]),
    "fleet": ("list<ref<Ship>>", st.lists(ROW, max_size=3), [[], ["none"]]),
}
SIZE = st.lists(st.floats(0, 9, width=32), min_size=3, max_size=3)
VALUES = {name: values for name, (_, values, _) in FIELDS.items()} | {
    "transform.position": VEC3,
    "transform.rotation": QUAT,
    "prize.weight": st.integers(0, 9),
    "body.material.color": COLOUR,
    "body.geometry": st.fixed_dictionaries({"kind": st.just("box"), "size": SIZE}),
    "solid.responses": st.dictionaries(st.sampled_from(["default", "wall"]), st.sampled_from(["overlap", "block"])),
}
WRITTEN = {name: ways for name, (_, _, ways) in FIELDS.items()} | {
    "transform": [{"position": ["0", "1", "0"]}, *({"rotation": each} for each in ROTATIONS)],
    "body": [{"material": {"color": "#7fd1ff"}}, {"geometry": {"kind": "sphere", "radius": "2"}}],
    "solid": [{"responses": {"wall": "block"}}],
}
EDITS = st.lists(st.sampled_from(list(VALUES)), min_size=1, max_size=4, unique_by=lambda path: path.split(".")[0])
WHOM = st.sampled_from(["Ship", "Scout", 0, 1, 2])


def some_values(random, share):
    names = [name for name in WRITTEN if random.random() < share]
    random.shuffle(names)
    return {name: random.choice(WRITTEN[name]) for name in names}


def random_schema(random):
    own = some_values(random, 0.5)
    fields = {}
    for name, (kind, _, _) in FIELDS.items():
        keys = ({"default": own[name]} if name in own else {}) | ({"count": "2"} if name == "pair" else {})
        fields[name] = {"type": kind, **keys} if keys or random.random() < 0.3 else kind
    components = {
        name: {"type": kind, **own[name]} if name in own else kind
        for name, kind in [("body", "MeshComponent"), ("solid", "ColliderComponent")]
    }
    scout = {"extends": "Ship"} | ({"defaults": some_values(random, 0.5)} if random.random() < 0.7 else {})
    actors = [{"type": random.choice(["Ship", "Scout"]), **some_values(random, share)} for share in (0.6, 0.1, 0.3)]
    actors[0]["as"] = "flagship"
    sections = {
        "game": {"name": "demo", "start_level": "main", "title": "Démo 船"},
        "tags": ["enemy", "on"],
        "channels": ["wall"],
        "actions": {"fire": {}},
        "cues": {"shot": {"wave": "sine"}},
        "assets": {"hull": {"texture": "hull.png"}},
        "enums": {"Team": ["red", "blue"]},
        "structs": {"Cargo": {"fields": {"label": "string", "weight": {"type": "int", "default": "1"}}}},
        "unions": {"Effect": {"burn": {"seconds": "float", "heat": "float"}, "heal": {"amount": "int"}, "stun": {}}},
        "classes": {"Ship": {"extends": "Pawn", "fields": fields, "components": components}, "Scout": scout},
        "levels": {"main": {"mode": "GameMode", "actors": actors}},
    }
    return dict(random.sample(list(sections.items()), len(sections)))


def read(project, whom):
    game = project.checked()
    if isinstance(whom, int):
        return dumped_actor(game.levels["main"].actors[whom])
    return dumped(game.classes[whom], game.classes[whom].defaults)


def keys_of(whom, path):
    """Where the schema has that value, if it has."""
    first, *rest = path.split(".")
    if isinstance(whom, int):
        return ("levels", "main", "actors", whom, first, *rest)
    if whom == "Ship" and first in FIELDS:
        return ("classes", whom, "fields", first, "default", *rest)
    return ("classes", whom, "components" if whom == "Ship" and first != "transform" else "defaults", first, *rest)


def assert_kept_but_for(spans, before, after):
    """Outside the spans the old characters are all there, in order. Only keys for values that had none come between."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        pieces.append(before[done:start])
        done = end
    remaining = iter(after)
    assert all(character in remaining for character in "".join([*pieces, before[done:]]))


def whole_lines(styled, span):
    """A block's last item goes with its line, and a new one comes after that line's comment."""
    end = re.compile("\r\n|[\r\n]|$").search(styled.text, span[1]).end()
    return span[0], end if styled.text[span[0]] in " \r\n" else span[1]


@SEEDED
@given(st.data(), st.randoms(use_true_random=True), WHOM, EDITS)
def test_values_read_back_exactly_and_no_other_byte_changes(framework, tmp_path_factory, data, random, whom, paths):
    styled = Styled(random_schema(random), random)
    original = styled.text.encode(styled.encoding)
    project = Project(framework, tmp_path_factory.mktemp("styled"), original)
    paths = [path for path in paths if isinstance(whom, int) or path not in ("target", "fleet")]
    values = {path: data.draw(VALUES[path]) for path in paths}
    expected = read(project, whom)
    for path, value in values.items():
        place(expected, path.split("."), copy.deepcopy(value))

    project.do("set", whom, values)

    assert read(project, whom) == expected
    before, after = styled.text, project.path.read_bytes().decode(styled.encoding)
    spans = sorted(
        whole_lines(styled, styled.spans[at]) for path in paths if (at := keys_of(whom, path)) in styled.spans
    )
    if len(spans) == len(paths) and not {"target", "fleet"} & set(paths):
        edges = [0, *(edge for span in spans for edge in span), len(before)]
        kept = [re.escape(before[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
        assert re.fullmatch(".*".join(kept), after, re.DOTALL)
    assert_kept_but_for(spans, before, after)
    assert set(re.findall("\r\n|[\r\n]", after)) <= set(styled.ends)
    assert after.endswith(("\r", "\n")) == before.endswith(("\r", "\n"))
    project.do("undo")
    assert project.path.read_bytes() == original


@settings(SEEDED, max_examples=SEEDED.max_examples // 3)
@given(st.randoms(use_true_random=True))
def test_quick_edits_each_reach_the_actor_that_the_running_game_means(framework, tmp_path_factory, random):
    actors = [{"type": "Post", "number": str(number)} for number in range(random.randint(0, 4))]
    level = {"mode": "GameMode"} | ({"actors": actors} if actors or random.random() < 0.5 else {})
    styled = Styled(
        {
            "game": {"name": "demo", "start_level": "main"},
            "classes": {"Post": {"extends": "Actor", "fields": {"number": "int", "height": "int"}}},
            "levels": {"main": level} | random.choice([{}, {"other": {"mode": "GameMode"}}]),
        },
        random,
    )
    original = styled.text.encode(styled.encoding)
    project = Project(framework, tmp_path_factory.mktemp("quick"), original)
    states, running = [dict.fromkeys(range(len(actors)), 0)], list(range(len(actors)))
    for turn in range(10, 16):
        heights, index = dict(states[-1]), random.randrange(len(running)) if running else None
        op = random.choice(["add", "undo"] + ["set", "delete", "delete"] * bool(running))
        if op == "undo":
            assert project.send("undo")["ok"] == (len(states) > 1)
            states = states[:-1] or states
        elif op == "add":
            project.do("add", "Post", {"number": turn}, level="main")
            states.append(heights | {turn: 0})
        elif running[index] not in heights:
            assert "deleted" in project.refuse(op, index, {"height": turn})
        else:
            project.do(op, index, {"height": turn})
            heights[running[index]] = turn
            states.append({key: each for key, each in heights.items() if op == "set" or key != running[index]})
        placed = map(dumped_actor, project.checked().levels["main"].actors)
        assert [(each["number"], each["height"]) for each in placed] == list(states[-1].items())
        if random.random() < 0.3:
            project.take_in()
            running = list(states[-1])
    for _ in states[1:]:
        project.do("undo")
    assert project.path.read_bytes() == original
