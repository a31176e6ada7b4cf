"""Two processes of a game that has local fields, over loopback."""

import os
import re
import subprocess

PEER = [os.environ["PACT"], "--headless", "--password", "seal", "--frames", "400"]


def test_peers_that_part_are_told_that_a_local_field_does_that(tmp_path):
    (tmp_path / "orders").write_text("5 type clock\n")
    command = [*PEER, "--host", "127.0.0.1:0", "--speed", "10", "--input", "orders"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as host:
        try:
            port = re.search(r"hosting on port (\d+)", host.stderr.readline())[1]
            joiner = subprocess.run([*PEER, "--join", f"127.0.0.1:{port}"], capture_output=True, text=True, timeout=60)
            for said in (host.communicate(timeout=60)[1], joiner.stderr):
                assert "the games have parted" in said
                assert "local fields, so copying one into the game" in said
        finally:
            host.kill()
