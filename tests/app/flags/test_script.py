import pytest

SCRIPT = "# café\n2 fire 1\n\n3 fire 0  # let go\n4 thrust 0.5 1\n"
READINGS = [
    [(2, "fire", 1, True, False), (3, "fire", 0, False, True)],
    [(4, "thrust", 0.5, True, False), (5, "thrust", 0.5, False, False)],
]


@pytest.fixture
def script(tmp_path):
    return tmp_path / "my moves.txt"


def play(game, script, content):
    script.write_bytes(content)
    dump = game.dump("--input", script, frames=5)
    return [[tuple(r.values()) for r in c["readings"]] for c in dump["controllers"] if c["type"] == "Logger"]


@pytest.mark.parametrize(
    "content",
    [
        SCRIPT.encode(),
        SCRIPT.encode("utf-8-sig"),
        SCRIPT.encode("latin-1"),
        SCRIPT.rstrip().encode(),
        SCRIPT.replace("\n", "\r\n").encode(),
        SCRIPT.replace("\n", "\r").encode(),
        SCRIPT.replace(" ", " \t").encode(),
        SCRIPT.replace(" ", "\u00a0").encode(),
        ("\ufeff" + SCRIPT.replace("\n", "\r\n")).encode("utf-16-le"),
        ("\ufeff" + SCRIPT).encode("utf-16-be"),
        "\n".join(reversed(SCRIPT.splitlines())).encode(),
        (SCRIPT + "999 fire 1\n#" + "x" * 200_000).encode(),
    ],
    ids=range(12),
)
def test_values_are_held_until_changed_however_the_file_is_saved(sampler, script, content):
    assert play(sampler, script, content) == READINGS


def test_lines_of_one_frame_play_as_written_and_so_make_a_tap(sampler, script):
    assert play(sampler, script, b"1 fire 1\n1 fire 0\n") == [[(1, "fire", 0, True, True)], []]


def test_an_empty_script_does_nothing(sampler, script):
    assert play(sampler, script, b"") == [[], []]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1 fire", "too few words"),
        ("1,fire,1", "too few words"),
        ("1 fire 1 0 0", "too many words"),
        ("0 fire 1", "counting from 1, not '0'"),
        ("1.5 fire 1", "not '1.5'"),
        ("99999999999999999999 fire 1", "the frame must be"),
        ("1 %s%n 1", "no action '%s%n'; the game has fire, thrust"),
        ("1 thrust 0,5", "not '0,5'"),
        ("1 thrust 1.5", "from 0 to 1"),
        ("1 thrust -1", "from 0 to 1"),
        ("1 thrust nan", "not 'nan'"),
        ("1 fire 1 16", "from 0 to 15, not '16'"),
        ("1 fire 1 -1", "not '-1'"),
        ("1 fïre 1", "outside ASCII"),
        ("1 fire\0 1", "not text"),
        pytest.param("1 " + "x" * 256 + " 1", "limit of 255", id="long"),
    ],
)
def test_a_bad_line_is_refused_with_its_place_and_cause(sampler, script, line, message, encoding):
    script.write_bytes(f"1 fire 1\r\n\r\n{line}\r\n".encode(encoding))
    result = sampler.run("--headless", "--frames", 1, "--input", script)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{script}:3: error: ")
    assert message in result.stderr


def test_an_unreadable_or_oversized_script_is_refused(sampler, script, tmp_path):
    with script.open("wb") as file:
        file.truncate((64 << 20) + 1)
    for path, cause in [(tmp_path / "none", "No such file"), (tmp_path, "Is a directory"), (script, "64 MiB")]:
        result = sampler.run("--headless", "--frames", 1, "--input", path)
        assert result.returncode == 2
        assert result.stderr.startswith(f"{path}: error: ")
        assert cause in result.stderr
