"""Each kind of edit in turn, in one run."""

import json
import wave

import yard_assets
from driving import Dev


def edit_code(yard, dev):
    yard.rule(2)
    dev.sees(rule=2)


def edit_values(yard, dev):
    yard.edit_schema("default: 10", "default: 11")
    dev.sees(crates=[[1, 11, 0], [2, 99, 0], [3, 30, 3]])
    yard.edit_schema("weight: 30", "weight: 31")
    dev.sees(crates=[[1, 11, 0], [2, 99, 0], [3, 31, 3]])


def edit_actors(yard, dev):
    yard.edit_schema("[3, 0, 0] } }\n", "[3, 0, 0] } }\n      - { type: Crate, label: 4 }\n")
    dev.sees(crates=[[1, 11, 0], [2, 99, 0], [3, 31, 3], [4, 11, 0]])
    yard.edit_schema("[3, 0, 0]", "[5, 0, 0]")
    dev.sees(crates=[[1, 11, 0], [2, 99, 0], [3, 31, 5], [4, 11, 0]])
    yard.edit_schema("      - { type: Crate, label: 1 }\n", "")
    dev.sees(crates=[[2, 99, 0], [3, 31, 5], [4, 11, 0]])


def edit_declarations(yard, dev):
    first = (yard.folder / "schema/yard.yaml").read_text()
    yard.edit_schema("    fields:\n      ticks", "    methods: { boast: { returns: int } }\n    fields:\n      ticks")
    yard.edit_schema("      begun: int\n", "      begun: int\n      fame: { type: int, default: 40 }\n")
    yard.edit_schema("      statue: { type", "      badge: { type: Badge }\n      statue: { type")
    yard.edit_schema("tags: [heavy]", "tags: [bright, heavy]")
    yard.write(
        "schema/badge.yaml", "classes: { Badge: { extends: Component, fields: { shine: { type: int, default: 2 } } } }"
    )
    boast = "int32_t reporter_boast_impl(Reporter *self) { self->badge.shine = 3; return self->fame = 50; }"
    yard.rule("reporter_boast(reporter) + reporter->badge.shine", before=boast)
    dev.sees(rule=53)

    yard.edit_schema("fame: { type: int,", "renown: { was: [fame], type: int,")
    yard.edit_schema("    methods: { boast: { returns: int } }\n", "")
    yard.rule("reporter->renown + 10 * reporter->badge.shine")
    dev.sees(rule=80)

    yard.write("schema/yard.yaml", first)
    (yard.folder / "schema/badge.yaml").unlink()
    yard.rule(3)
    dev.says("Reporter.renown", "badge")
    dev.sees(rule=3)


def edit_assets(yard, dev):
    width = dev.sees(sign=8, clip=1)["text"]
    yard.write("assets/sign.png", yard_assets.picture(16))
    dev.sees(sign=16)
    yard.write("assets/statue.gltf", yard_assets.model(2))
    dev.sees(clip=2)
    yard.write("assets/chime.wav", yard_assets.sound(20000))
    yard.write("assets/letters.ttf", yard_assets.font(2))
    dev.wait_until(lambda: dev.states[-1]["text"] > 1.5 * width)


def make_mistakes(yard, dev):
    yard.edit_schema("label: int", "label: itn")
    dev.says("unknown type 'itn'")
    dev.sees(rule=3)
    yard.edit_schema("label: itn", "label: int")
    dev.says("the mistake is gone")
    yard.rule("4 +")
    dev.says("rule.c:5:")
    yard.rule("missing()", before="int missing(void);")
    dev.says("undefined")
    dev.sees(rule=3)
    yard.rule(4)
    dev.sees(rule=4)


def crash(yard, dev):
    yard.rule("(reporter->begun = 7, *(volatile int *)0)")
    dev.says("Reporter #1, in tick", "rule.c:5", "held at frame")
    yard.rule(5)
    dev.sees(rule=5)


def test_the_game_keeps_its_place_through_every_kind_of_edit(troupe, yard):
    dump, audio = yard.outside / "dump.json", yard.outside / "heard.wav"
    with Dev(troupe, yard.folder, "--", "--headless", "--dump", dump, "--audio", audio) as dev:
        dev.sees(rule=1, crates=[[1, 10, 0], [2, 99, 0], [3, 30, 3]])
        for edit in (edit_code, edit_values, edit_actors, edit_declarations, edit_assets, make_mistakes, crash):
            edit(yard, dev)
        start = dev.sees(crates=[[2, 99, 0], [3, 31, 5], [4, 11, 0]])["frame"]
        dev.wait_until(lambda: dev.states[-1]["frame"] > start + 12)
        dev.press_ctrl_c()
        assert dev.finish() == 0
        assert not dev.processes()
    dev.assert_never_lost_its_place()
    assert json.loads(dump.read_text())["actors"][0]["ticks"] == dev.states[-1]["ticks"]
    with wave.open(str(audio)) as heard:
        samples = heard.readframes(heard.getnframes())
    assert not any(samples[:40000]) and any(samples[-40000:])
