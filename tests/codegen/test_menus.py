"""What the checker refuses in a menu."""

import pytest


def game(item, more=""):
    return f"""game: {{ name: demo, start_level: main, instance: Profile, {more} }}
levels: {{ main: {{ mode: GameMode, actors: [{{ type: Menu, items: [{{ kind: row, items: [{item}] }}] }}] }} }}
cues: {{ march: {{ bus: music }} }}
enums: {{ Side: [red, blue] }}
structs: {{ Seat: {{ fields: {{ name: string }} }} }}
classes:
  Profile: {{ extends: GameInstance, fields: {{ side: Side, speed: float, seats: {{ type: Seat, count: 2 }} }} }}
"""


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("{ text: Go, max: 3 }", "it is for kind: slider"),
        ("{ kind: slider, field: sped }", "did you mean 'speed'"),
        ("{ kind: toggle, field: speed }", "a toggle needs a bool"),
        ("{ kind: text_field, field: 'seats[2].name' }", "past the end"),
        ("{ kind: slider, bus: musik }", "did you mean 'music'"),
        ("{ kind: slider, bus: music, value: 1 }", "not both"),
        ("{ kind: slider, setting: muted }", "cannot show the setting"),
        ("{ kind: toggle, setting: password }", "cannot show the setting"),
        ("{ kind: slider, setting: players }", "from 2 to 8"),
        ("{ does: join, level: main }", "the host chooses it"),
        ("{ kind: slider, min: 1 }", "less than its max"),
        ("{ kind: choice, options: [a], selected: 1 }", "from 0 to 0"),
        ("{ kind: choice, field: side, options: [a] }", "Side has 2 values"),
        ("{ kind: binding }", "action"),
        ("{ opens: Profile }", "Menu"),
    ],
)
def test_a_wrong_item_is_one_error(item, message, checked):
    diagnostics = checked(game(item))[1]
    assert len(diagnostics.sorted()) == 1
    assert message in diagnostics.render()


def test_a_tie_may_lead_into_a_field_and_a_theme_keeps_what_it_leaves_out(checked):
    schema, diagnostics = checked(game("{ kind: text_field, field: 'seats[1].name' }", "menu_theme: { gap: 3 }"))
    assert diagnostics.render() == ""
    theme = {field.name: value for field, value in schema.game.menu_theme.items()}
    assert (theme["gap"], theme["text_size"]) == (3, 22)
