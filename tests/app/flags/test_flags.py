import copy
import json
import shutil
import signal
import subprocess

import pytest

FLAGS = (
    "--headless --frames --step --level --seed --input --screenshot --video --dump --overlay --inspect --trace --help"
    " --touch --audio"
)


def test_help_lists_the_flags_levels_and_actions_and_runs_nothing(sampler):
    result = sampler.run("--help")
    assert (result.returncode, result.stderr) == (0, "")
    for word in [*FLAGS.split(), "gallery", "thrust"]:
        assert word in result.stdout


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--fast", "unknown flag '--fast'"),
        ("--frame 3", "unknown flag '--frame'"),
        ("stage", "unknown flag 'stage'"),
        ("--frames", "--frames needs a value"),
        ("--dump=", "--dump needs a value"),
        ("--dump --trace", "--dump needs a value"),
        ("--trace=yes", "--trace takes no value"),
        ("--frames -1", "not '-1'"),
        ("--frames 1.5", "not '1.5'"),
        ("--frames 10x", "not '10x'"),
        ("--seed 18446744073709551616", "--seed takes a whole number"),
        *[(f"--step {step}", f"not '{step}'") for step in ["0", "-1", "nan", "inf", "1e300", "0,5", "1/0", "1/", "."]],
    ],
)
def test_a_wrong_flag_gives_2_before_any_game_code(sampler, flags, message):
    result = sampler.run("--headless", *flags.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert "initialize" not in result.stderr


def test_an_unknown_level_lists_the_levels(sampler):
    result = sampler.run("--headless", "--level", "stag")
    assert result.returncode == 2
    for word in ["'stag'", "stage", "gallery", "quits"]:
        assert word in result.stderr


def test_zero_frames_opens_the_level_and_stops(sampler):
    dump = sampler.dump(frames=0)
    assert (dump["level"], dump["frame"], dump["time"]) == ("stage", 0, 0)


@pytest.mark.parametrize(
    ("flags", "seconds"), [([], 0.1), (["--step", "0.5"], 3), (["--step=.25"], 1.5), (["--step", "1/3"], 2)]
)
def test_step_is_the_constant_delta(sampler, flags, seconds):
    assert sampler.dump(*flags, frames=6)["time"] == pytest.approx(seconds)


def test_numbers_keep_their_point_in_a_locale_with_a_decimal_comma(sampler, tmp_path):
    if shutil.which("localedef"):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "comma"], check=False)
    if not (tmp_path / "comma" / "LC_NUMERIC").exists():
        pytest.skip("needs localedef and the locales package")
    german = copy.copy(sampler)
    german.env = sampler.env | {"LOCPATH": str(tmp_path), "LC_ALL": "comma"}
    dump = german.dump("--step", "0.25", "--input", "-", frames=1, stdin="1 thrust 0.5")
    assert (dump["time"], dump["controllers"][0]["readings"][0]["value"]) == (0.25, 0.5)


def test_the_seed_decides_the_random_numbers(sampler):
    first, again, other = (sampler.dump("--seed", seed) for seed in [2**64 - 1, 2**64 - 1, 1])
    assert first == again
    assert first["mode"]["luck"] != other["mode"]["luck"]


def test_trace_goes_to_standard_error(sampler):
    quiet, traced = (sampler.run("--headless", "--frames=1", *flags) for flags in [[], ["--trace"]])
    assert (quiet.stdout, quiet.stderr) == ("", "initialize\nshutdown\n")
    assert traced.stdout == ""
    assert traced.stderr.index("begin_play") < traced.stderr.index("WorldOpened") < traced.stderr.index("end_play")


def test_a_game_that_quits_ends_the_run(sampler):
    assert sampler.dump("--level", "quits", frames=100)["frame"] == 3


def test_a_failure_stops_a_headless_run_with_1_and_still_dumps(sampler):
    result = sampler.run("--headless", "--level", "fails_later", "--dump", "-")
    assert result.returncode == 1
    assert result.stderr.count("out of luck") == 1
    assert "EndingMode" in result.stderr
    assert json.loads(result.stdout)["frame"] == 3


def test_a_level_that_fails_to_open_gives_1_and_keeps_the_old_dump(sampler, tmp_path):
    path = tmp_path / "world.json"
    path.write_text("old")
    result = sampler.run("--headless", "--level", "fails_to_open", "--dump", path)
    assert result.returncode == 1
    assert "no way in" in result.stderr
    assert path.read_text() == "old"


def test_a_failure_while_shutting_down_gives_1(sampler):
    result = sampler.run("--headless", "--level", "fails_to_close", "--frames", 1)
    assert result.returncode == 1
    assert "no way out" in result.stderr


def test_with_no_display_it_names_headless(sampler):
    result = sampler.run("--frames", 1)
    assert result.returncode == 1
    assert "cannot open a window" in result.stderr
    assert "--headless" in result.stderr


@pytest.mark.parametrize(("flags", "status"), [([], 0), (["--frames", 10**18], 130)])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_run_cleanly(sampler, flags, status, number):
    command = sampler.command("--headless", "--dump", "-", *flags)

    def undo_nohup():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, preexec_fn=undo_nohup) as process:
        try:
            assert process.stderr.readline() == "initialize\n"
            process.send_signal(number)
            output, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, errors) == (status, "shutdown\n")
    assert json.loads(output)["level"] == "stage"
