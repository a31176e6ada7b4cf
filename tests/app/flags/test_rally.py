import pytest


def of_type(dump, name):
    return [actor for actor in dump["actors"] if actor["type"] == name]


@pytest.mark.parametrize("frame", [60, 185, 310])
def test_it_serves_in_frames_60_185_and_310(rally, frame):
    assert not of_type(rally.dump(frames=frame - 1), "Ball")
    [ball] = of_type(rally.dump(frames=frame), "Ball")
    assert ball["transform"]["position"] == [0, 0, 0]
    assert ball["tags"] == ["ball"]
    assert ball["spin"]["rate"] == 6


@pytest.mark.parametrize(("frame", "phase", "score"), [(374, "playing", 2), (375, "over", 3)])
def test_it_is_over_at_0_to_3_in_frame_375(rally, frame, phase, score):
    dump = rally.dump(frames=frame)
    assert (dump["level"], dump["frame"], dump["phase"]) == ("court", frame, phase)
    assert [(p["index"], p["name"], p["score"]) for p in dump["players"]] == [(0, "You", 0), (1, "Bot", score)]


def test_a_script_moves_the_paddle(rally):
    dump = rally.dump("--input", "-", frames=50, stdin="1 up 1\n31 up 0\n")
    assert of_type(dump, "Paddle")[0]["transform"]["position"] == pytest.approx([-7, 2.5, 0], abs=1e-4)
