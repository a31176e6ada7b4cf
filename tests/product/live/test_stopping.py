"""However it is stopped, and even in the middle of a build, the game writes its files and no process is left."""

import json
import os
import signal

import pytest
from driving import Dev, Yard


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    """Built once for all."""
    return Yard(tmp_path_factory.mktemp("stopping"))


@pytest.mark.parametrize(
    ("send", "number"),
    [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.killpg, signal.SIGHUP), (os.kill, signal.SIGKILL)],
)
def test_nothing_is_left(troupe, yard, tmp_path, send, number):
    dump, hold, held = tmp_path / "dump.json", yard.outside / "hold", yard.outside / "held"
    hold.unlink(missing_ok=True)
    held.unlink(missing_ok=True)
    began = (yard.folder / "src/rule.c").stat().st_mtime_ns
    source = yard.rule(int(number))
    # As if it had been saved while the last run's compiler was reading it.
    os.utime(source, ns=(began, began))
    with Dev(troupe, yard.folder, yard.holding_launcher(), "--", "--headless", "--dump", dump) as dev:
        dev.sees(rule=number)
        hold.touch()
        yard.rule(0)
        dev.wait_until(held.exists)
        send(dev.process.pid, number)
        assert dev.finish() == (-number if number == signal.SIGKILL else 0)
        dev.wait_until(lambda: not dev.processes())
    assert json.loads(dump.read_text())["actors"]


@pytest.mark.parametrize(
    ("redirection", "status"),
    [("| head -n 1", 128 + signal.SIGPIPE), ("2>&1 | head -n 1 >&2", 128 + signal.SIGPIPE), (">&- 2>&- <&-", 0)],
)
def test_its_output_may_be_closed(troupe, yard, tmp_path, redirection, status):
    (yard.outside / "hold").unlink(missing_ok=True)
    shell = tmp_path / "shell"
    shell.write_text(f'#!/bin/bash\nset -o pipefail\n"$TROUPE" "$@" {redirection}\n')
    shell.chmod(0o755)
    flags = ["--headless", *([] if status else ["--frames=3"])]
    with Dev(shell, yard.folder, yard.holding_launcher(), "--", *flags, env={"TROUPE": str(troupe)}) as dev:
        assert dev.finish() == status
        assert not dev.processes()
    assert "error" not in "".join(dev.log).lower()
