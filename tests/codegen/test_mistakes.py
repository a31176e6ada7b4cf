"""Each mistake is reported once, at its place, in words that name it."""

import re
from pathlib import Path

import pytest
from conftest import GAME

CASES = Path(__file__).parent / "cases"
MARKER = re.compile(rb" *# error: (.*)")


@pytest.mark.parametrize("case", sorted(CASES.glob("accept/*.yaml")), ids=lambda path: path.stem)
def test_a_sound_game_is_accepted(case, checked):
    schema, diagnostics = checked(case.read_bytes())
    assert schema and not diagnostics.render()


@pytest.mark.parametrize("case", sorted(CASES.glob("reject/*.yaml")), ids=lambda path: path.stem)
def test_a_faulty_game_is_refused_at_a_marked_line(case, checked):
    lines = enumerate(case.read_bytes().splitlines())
    marks = {number: found[1].decode() for number, line in lines if (found := MARKER.search(line))}
    schema, diagnostics = checked(MARKER.sub(b"", case.read_bytes()))
    [error] = diagnostics.sorted()
    assert schema is None and error.place.line in marks
    for word in marks[error.place.line].split(", "):
        assert word.lower() in diagnostics.render().lower()


def ship(body, rest=""):
    return f"classes: {{ Ship: {{ extends: Actor, {body} }}, {rest} }}"


def field(body):
    return ship(f"fields: {{ a: {{ {body} }} }}")


def level(actors, body="fields: { ally: ref<Ship> }"):
    return f"levels: {{ two: {{ mode: GameMode, actors: [{actors}] }} }}\n{ship(body)}"


def chain(count):
    lines = (
        f"  C{at}: {{ extends: {'@' * (at == 31)}{f'C{at - 1}' if at > 1 else 'Actor'} }}\n" for at in range(1, count)
    )
    return "classes:\n" + "".join(lines)


# `@` marks the place that the error must point at.
MISTAKES = [
    (ship("components: { a: { type: CharacterComponent, slope_limit: @45 } }"), "did you mean 45 deg?"),
    (ship("components: { a: { type: CharacterComponent, slope_limit: @91 deg } }"), "0 to 90 deg"),
    (ship("components: { a: { type: CharacterComponent, skin: @1 deg } }"), "is an angle"),
    (ship("components: { a: { type: CameraComponent, fov: @180 } }"), "179.9 degrees"),
    (ship("components: { a: MeshComponent }, defaults: { a: { opacity: @50 } }"), "did you mean 0.5?"),
    (ship("defaults: { transform: { position: [0, @90 deg, 0] } }"), "is an angle"),
    (field("type: list<Shape>, default: [{ kind: box, size: [1, @-1, 1] }]"), "0 or more"),
    (level("{ type: Ship, a: { light: { kind: spot, angle: @30 } } }", "components: { a: LightComponent }"), "30 deg?"),
    ("tags: [a]\n@\tb: c", "tab"),
    ("tags: @[a, b\nchannels: []", "not closed"),
    (ship("components: { a: { type: MeshComponent, material: { color: @#f80 } } }"), 'quote it: "#f80"'),
    ("@tags:", "nothing after it"),
    ("cues:\n  a:\n    gain: 1\n   @wave: sine", "check the indentation"),
    ("tags: @*other", "no anchor"),
    ("tags: &a [@*a]", "no anchor"),
    ("tags: @!!seq [a]", "YAML tags"),
    ("tags: [a@\x07]", "U+0007"),
    ("tags: " + "[" * 63 + "@" + "[" * 30000, "limit of 64"),
    ("cues: { a: { @<<: 3 } }", "merges a mapping"),
    ("@[a]", "expected a mapping"),
    ("@clases: {}", "did you mean 'classes'"),
    ("@reserved: [Ship]", "no key 'reserved'"),
    ("structs: { A: { @private: true } }", "no key 'private'"),
    (field("type: @ClipFade"), "unknown type 'ClipFade'"),
    ("game: { @name: again }", "declared twice"),
    ("game: { size: [@0, 1] }", "more than 0"),
    ("game: { instance: @Actor }", "does not extend GameInstance"),
    ("tags: [a, @a]", "declared twice"),
    ("tags: [@a-b]", "cannot be a name"),
    ("tags: [big_boss, @bigBoss]", "TAG_BIG_BOSS"),
    ("tags: [a, { name: @b, was: [a] }]", "taken"),
    ("channels: [@default]", "built in"),
    (f"channels: [{', '.join(f'c{at}' for at in range(63))}, @last]", "at most 64"),
    ("actions: { a: { keys: @W } }", "write [W]"),
    ("actions: { a: { gamepad: [@left_stik_up] } }", "left_stick_up"),
    ("actions: { a: { kind: @analogue } }", "'analog'"),
    ("cues: { a: { file: a.ogg, wave: @sine } }", "either"),
    ("cues: { a: { duration: @0 } }", "more than 0"),
    ("cues: { a: { range: @0 } }", "more than 0"),
    ("cues: { a: { bus: @[music] } }", "the name of a bus"),
    ("assets: { @a: {} }", "exactly one"),
    ("assets: { a: { font: a.ttf, fallback: [@b] } }", "unknown asset"),
    ("assets: { a: { font: a.ttf, fallback: [@a] } }", "its own fallback"),
    ("assets: { a: { font: a.ttf, fallback: [@b] }, b: { texture: b.png } }", "is a texture"),
    ("assets: { a: { model: a.glb, fallback: @[b] }, b: { font: b.ttf } }", "only a font"),
    ("assets: { a: { texture: @../a.png } }", "'..'"),
    ("assets: { a: { model: a.glb } }\n" + field("type: texture, default: @a"), "not a texture"),
    ("enums: { @Team: [] }", "at least one"),
    ("enums: { Exit: [@success] }", "EXIT_SUCCESS"),
    ("enums: { Ship: [a] }\nstructs: { @Ship: {} }", "declared twice"),
    ("structs: { @FILE: {} }", "C library"),
    ("structs: { @TrThing: {} }", "reserved"),
    ("structs: { @vec3: {} }", "built-in type"),
    ("structs: { @Actor: {} }", "built in"),
    ("events: { @MatchPhase: {} }", "built in"),
    ("structs: { A: { fields: { b: B } }, B: { fields: { @a: { type: A, count: 2 } } } }", "A holds B holds A"),
    ("structs: { @A: { fields: { a: { type: list<A>, default: [{}] } } } }", "never end"),
    (
        "structs: { A: { fields: { a: { type: int, count: 9999 } } },"
        " B: { fields: { @b: { type: A, count: 9999 } } } }",
        "limit",
    ),
    ("events: { A: { fields: { @a: { type: int, count: 5000 } } } }", "4,096"),
    ("unions: { U: { a: { @kind: int } } }", "'kind'"),
    ("unions: { U: { @default: { a: int } } }", "keyword"),
    ("unions: { U: { a: { x: int }, b: {} } }\n" + field("type: U, default: { kind: b, @x: 1 }"), "b has no field 'x'"),
    ("events: { E: {} }\n" + field("type: @E"), "is an event"),
    ("classes: { @Ship: {} }", "needs 'extends'"),
    ("classes: { Ship: { extends: @Object } }", "cannot extend Object"),
    ("classes: { Ship: { extends: @Pwan, overrides: [possessed_by], defaults: { x: 1 } } }", "'Pawn'"),
    ("classes: { Ship: { extends: @Ship } }", "inherits from itself"),
    (chain(40), "limit of 32"),
    ("structs: { ShipRef: {} }\nclasses: { @Ship: { extends: Actor } }", "ShipRef"),
    ("classes: { Timer: { extends: Actor, methods: { @create: {} } } }", "timer_create"),
    ("classes: { A: { extends: Component, @tags: [] } }", "does not extend Actor"),
    ("classes: { A: { extends: GameState, overrides: [@tick] } }", "never calls"),
    ("classes: { A: { extends: GameMode, defaults: { pawn_class: @Actor } } }", "does not extend Pawn"),
    ("classes: { A: { extends: GameMode, options: { n: int }, defaults: { @n: 2 } } }", "it is an option"),
    ("classes: { A: { extends: GameMode, options: { n: int } }, B: { extends: A, options: { @n: int } } }", "inherits"),
    (ship("@options: { n: int }"), "does not extend GameMode"),
    (ship("fields: { @type: int }"), "cannot name a member"),
    (ship("fields: { @tr_x: int }"), "reserved"),
    (ship("fields: { @new: int }"), "keyword"),
    (ship("fields: { @linux: int }"), "macro"),
    (ship("fields: { a: int }, components: { @a: MeshComponent }"), "already has 'a'"),
    (ship("components: { a: @RenderComponent }"), "abstract"),
    (ship("defaults: { @alive: false }"), "read-only"),
    (ship("defaults: { @flags: 1 }"), "no field 'flags'"),
    (ship("defaults: { transform: { @positon: [0, 0, 0] } }"), "'position'"),
    (ship("methods: { @tick: {} }"), "overrides"),
    (ship("methods: { a: {} }, overrides: [@a]"), "nothing to override"),
    (ship("overrides: [tick, @tick]"), "twice"),
    (ship("methods: { @a: { abstract: true } }"), "abstract: true"),
    (ship("abstract: true, methods: { a: { abstract: true } }", "@Boat: { extends: Ship }"), "does not implement"),
    (ship("methods: { a: { params: { @self: int } } }"), "'self'"),
    (ship("methods: { a: { timer: true }, @a_after: {} }"), "ship_a_after"),
    (ship("listens: [@ActorSpawnd]"), "'ActorSpawned'"),
    (field("type: @flaot"), "'float'"),
    (field("type: @list<Ship>"), "list<ref<Ship>>"),
    (field("type: @ref<Material>"), "not a class"),
    (field("type: @responses"), "unknown type"),
    (field("type: int, @private: true"), "no key 'private'"),
    (field("type: int, count: @0"), "out of range"),
    (field("type: int, count: 2, default: @[1]"), "2 values"),
    (field("type: int, default: @1.5"), "an integer"),
    (field("type: int, default: @" + "9" * 5000), "an integer"),
    (field("type: uint64, default: @-1"), "out of range"),
    (field("type: float, default: @1e39"), "out of range"),
    (field("type: double, default: @nan"), "a number"),
    (field("type: bool, default: @yes"), "true or false"),
    (field('type: string, default: @"a\\0b"'), "NUL"),
    (field('type: color, default: @"#12345"'), "a colour"),
    (field("type: color, default: @[255, 0, 0]"), "0 to 1"),
    (field("type: quat, default: @[0, 0, 0, 0]"), "no rotation"),
    (field("type: quat, default: { yaw: 1, @facing: [1, 0, 0] }"), "not both"),
    (field("type: ref<Ship>, default: @other"), "only in a level"),
    (field("type: timer, default: @1"), "timer"),
    (field("c_type: @FILE *"), "transient"),
    (field("c_type: @const void, transient: true"), "not a C type"),
    (field("c_type: @static int, transient: true"), "not a C type"),
    (field("type: float, default: @1.5f"), "write 1.5"),
    (field('type: float, default: @"1,5"'), "decimal point"),
    (field("type: float, default: @\u22121"), "minus sign"),
    (field("type: @\u201cint\u201d"), "quotation mark"),
    (ship("fields: { @a: { type: transform, count: 500000 } }"), "more than the limit"),
    (field('c_type: @"int x; int", transient: true'), "not a C type"),
    (field('c_type: int, transient: true, include: @"a.h\\n#error"'), "header"),
    ("levels: { @two: {} }", "needs 'mode'"),
    ("levels: { two: { mode: @Actor } }", "does not extend GameMode"),
    (level("@{ as: a }"), "needs 'type'"),
    (level("{ type: @MeshComponent }"), "does not extend Actor"),
    (level("{ type: @Ship }", "abstract: true"), "abstract"),
    (level("{ type: Ship, @id: 3 }"), "read-only"),
    (level("{ type: Ship, as: a }, { type: Ship, as: @a }"), "two actors"),
    (level("{ type: Actor, as: a }, { type: Ship, ally: @a }"), "ref<Ship>"),
    (level("{ type: Ship, as: a, ally: @a.body }"), "no component 'body'"),
]


@pytest.mark.parametrize(("text", "words"), MISTAKES, ids=[f"{at}-{words}" for at, (_, words) in enumerate(MISTAKES)])
def test_one_mistake_gives_one_error_at_its_place(text, words, checked):
    before = text[: text.index("@")].split("\n")
    schema, diagnostics = checked(GAME, text.replace("@", ""))
    assert schema is None
    [error] = diagnostics.sorted()
    assert words in f"{error.message} {error.hint}"
    assert (error.place.line, error.place.column) == (len(before) - 1, len(before[-1]))


def test_an_error_shows_the_line_a_caret_and_the_nearest_name(checked, tmp_path):
    _, diagnostics = checked(GAME + "classes:\n  Ship:\n    extends: Pwan\n")
    assert diagnostics.render() == (
        f"{tmp_path}/0.yaml:5:14: error: Ship extends unknown class 'Pwan'\n"
        "    5 |     extends: Pwan\n"
        "      |              ^~~~ did you mean 'Pawn'?\n"
    )


def test_a_duplicate_cites_both_files(checked):
    _, diagnostics = checked(GAME, "structs: { A: {} }", "\nstructs: { A: {} }")
    assert re.search(r"2\.yaml:2:12: error: (.*\n){3}.*1\.yaml:1:12: note: first declared", diagnostics.render())


def test_independent_mistakes_are_reported_together(checked):
    _, diagnostics = checked(GAME, "tags: [a, a]\nenums: { E: [] }\n" + ship("fields: { a: flaot, int: int }"))
    assert [each.place.line for each in diagnostics.sorted()] == [0, 1, 2, 2]


def test_a_syntax_error_in_each_of_several_files_is_reported_and_causes_no_false_error(checked):
    uses = "structs: { Hold: { fields: { cargo: Cargo } } }"
    _, diagnostics = checked(GAME, "structs: { Cargo: {", uses, "tags:\n\t- a", b"tags: [\xff]", "tags: []\ntags: []")
    assert [each.place.source.path[-6:] for each in diagnostics.sorted()] == ["1.yaml", "3.yaml", "4.yaml", "5.yaml"]


def test_an_empty_schema_lacks_a_name_and_a_start_level(checked):
    _, diagnostics = checked("")
    assert [each.message for each in diagnostics.sorted()] == [
        "the schema needs game.name",
        "the schema needs game.start_level",
    ]


def test_bytes_that_are_not_utf8_are_located(checked):
    _, diagnostics = checked(b"tags: [a]\ngame: caf\xe9")
    assert "0.yaml:2:10: error: the file is not valid UTF-8" in diagnostics.render()


@pytest.mark.parametrize("body", ["type: float, default: 1e-50", "type: double, default: 1e-400"])
def test_a_number_that_becomes_zero_gets_a_warning(body, checked):
    schema, diagnostics = checked(GAME, field(body))
    assert schema and re.search("warning: .* becomes 0", diagnostics.render())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("game:\n  name:\xa0demo\n  title: a\n", "no-break space"),
        ("game:\n\xa0\xa0name: demo\n", "no-break space"),
        ("```yaml\ntags: []\n```\n", "Markdown fence"),
        (GAME.encode("utf-16-le"), "UTF-16 without a byte order mark"),
    ],
)
def test_a_file_spoilt_by_pasting_or_saving_is_told_why(data, cause, checked):
    assert cause in checked(data)[1].render()


def test_a_name_from_x11_is_only_a_warning(checked):
    schema, diagnostics = checked(GAME, "structs: { Window: {} }")
    assert schema and "warning: 'Window' is also a name in X11" in diagnostics.render()


def test_a_message_carries_no_control_character_from_the_schema(checked):
    _, diagnostics = checked(GAME, '"\\e[2J\\n": 1')
    assert "\x1b" not in diagnostics.render() and len(diagnostics.render().splitlines()) == 3


def test_a_long_chain_of_structs_is_refused_without_recursing_through_it(checked):
    for holder in ("S{}", "{{ type: list<S{}>, default: [{{}}] }}"):
        structs = "".join(f"  S{at}: {{ fields: {{ a: {holder.format(at + 1)} }} }}\n" for at in range(2000))
        schema, diagnostics = checked(GAME, f"structs:\n{structs}  S2000: {{}}\n")
        assert schema is None and "deeper than the limit" in diagnostics.render()


@pytest.mark.parametrize(
    ("level", "warnings"),
    [
        ("actors: [{ type: Sign }, { type: Sign }]", 1),
        ("actors: [{ type: Post, body: { material: { texture: oak } } }]", 1),
        ("actors: [{ type: Sign }], assets: [oak]", 0),
        ("actors: [{ type: Sign }], load: true", 0),
        ("actors: [{ type: Sign, body: { material: { texture: always } } }]", 0),
        ("actors: [{ type: Post, later: oak }]", 0),
    ],
)
def test_showing_an_asset_that_only_other_levels_load_gets_one_warning(level, warnings, checked):
    schema, diagnostics = checked(
        "game: { name: demo, start_level: wood }\n"
        "assets: { oak: { texture: oak.png }, always: { texture: always.png } }\n"
        "classes:\n"
        "  Post: { extends: Actor, fields: { later: texture }, components: { body: { type: MeshComponent } } }\n"
        "  Sign: { extends: Post, defaults: { body: { material: { texture: oak } } } }\n"
        f"levels: {{ wood: {{ mode: GameMode, assets: [oak] }}, town: {{ mode: GameMode, {level} }} }}\n"
    )
    assert schema and diagnostics.render().count("warning: level 'town' shows the asset 'oak'") == warnings
