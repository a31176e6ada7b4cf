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


def test_peers_that_come_to_share_local_fields_end_alike_and_so_do_their_recordings(tmp_path):
    (tmp_path / "orders").write_text("5 type always boast\n9 type win\n20 type travel\n60 type win\n90 type boast\n")

    def start(name, *flags):
        command = [*flags, "--dump", f"{name}.json"]
        env = {**os.environ, "PACT_TALLY": name.removesuffix(".again")}
        return subprocess.Popen(command, cwd=tmp_path, env=env, stderr=subprocess.PIPE, text=True)

    names = ["host", "second", "the third"]
    hosting = ["--host", "127.0.0.1:0", "--players", "3", "--speed", "10", "--input", "orders"]
    peers = [start(names[0], *PEER, *hosting, "--record", names[0])]
    try:
        port = re.search(r"hosting on port (\d+)", peers[0].stderr.readline())[1]
        peers += [start(name, *PEER, "--join", f"127.0.0.1:{port}", "--record", name) for name in names[1:]]
        for peer in peers:
            assert "share a new player's" in peer.communicate(timeout=60)[1]
        peers += [start(f"{name}.again", *PEER[:2], "--replay", name) for name in names]
        for peer in peers[3:]:
            assert peer.communicate(timeout=60)[1] == ""
        assert [peer.returncode for peer in peers] == [0] * 6
    finally:
        for peer in peers:
            peer.kill()
    dumps = [path.read_bytes() for path in tmp_path.glob("*.json")]
    assert dumps == [dumps[0]] * 6
