"""game.step, and what the checker refuses."""

import pytest
from conftest import GAME


def game(step):
    return GAME.replace("name: demo", f"name: demo, step: {step}")


@pytest.mark.parametrize(("step", "seconds"), [("0.02", 0.02), ("1/60", 1 / 60), ("1 / 59.94", 1 / 59.94), ("1", 1)])
def test_a_step_is_seconds_or_a_fraction(step, seconds, checked):
    assert checked(game(step))[0].game.step == seconds


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("60", "did you mean 1/60?"),
        *[(step, "from 1/1000 to 1 second") for step in ("0", "-1/-60", "1/0", "1/1001", "1e999/1e999")],
        *[(step, "write 0.02 or 1/50") for step in ("fast", "1/", "[1]", "16ms")],
    ],
)
def test_a_wrong_step_is_refused(step, said, checked):
    schema, diagnostics = checked(game(step))
    assert schema is None and said in diagnostics.render()
