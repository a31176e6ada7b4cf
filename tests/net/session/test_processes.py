"""Real processes of a small game, over loopback."""

import json
import re
import shlex
import signal
import subprocess
import wave

import pytest

SCRIPTS = [
    "1 tap 1\n2 tap 0\n40 lean 0.333\n90 travel 1\n150 tap 1\n150 tap 0\n",
    "1 lean 0.5\n2 tap 1\n3 tap 0\n4 tap 1\n120 lean 0\n200 tap 0\n",
    "77 tap 1\n78 tap 0\n199 lean 1\n",
]


def merged(scripts):
    return "".join(f"{line} {seat}\n" for seat, script in enumerate(scripts) for line in script.splitlines())


def test_peers_dump_what_the_merged_script_gives_alone(table):
    run = ("--frames", 200)
    start = ("--seed", 5, "--level", "track", "--step", "1/50")
    host = table.host("--players", 3, *run, *start, script=SCRIPTS[0], RELAY_PLAYERS="3")
    joiners = [
        table.join(host, "--players", 3, *run, *start, script=script, RELAY_PLAYERS="3") for script in SCRIPTS[1:]
    ]
    alone = table.start(*run, *start, script=merged(SCRIPTS), RELAY_PLAYERS="3").dump
    assert json.loads(alone)["instance"]["presses"][:3] == [2, 2, 1]
    assert [peer.dump for peer in (host, *joiners)] == [alone] * 3


def test_a_game_for_one_gets_a_player_for_each_and_its_files_hold_what_stood(table):
    def files(name):
        return "--frames", 120, "--record", f"{name}.replay", "--save", f"{name}.save", "--audio", f"{name}.wav"

    host = table.host(*files("host"), script=SCRIPTS[0])
    joiner = table.join(host, *files("joiner"), script=SCRIPTS[1] + "1 tap 1\n1 tap 0\n50 type héllo\n")
    assert host.dump == joiner.dump
    assert len(json.loads(host.dump)["players"]) == 2
    assert json.loads(host.dump)["instance"]["presses"][:2] == [1, 3]
    assert json.loads(host.dump)["instance"]["typed"] == "1:héllo "
    for name in ("host", "joiner"):
        assert table.start("--replay", f"{name}.replay").dump == host.dump
        assert json.loads(table.start("--load", f"{name}.save", "--frames", 0).dump)["frame"] == 120
        with wave.open(str(table.folder / f"{name}.wav")) as sound:
            assert sound.getnframes() == 2 * 48000


def test_a_save_is_where_all_start_and_scripts_go_on_from_it(table):
    table.start("--frames", 100, "--save", "game.save").ends()
    host = table.host("--load", "game.save", "--frames", 30)
    joiner = table.join(host, "--frames", 30, script="20 tap 1\n21 tap 0\n110 tap 1\n")
    assert host.dump == joiner.dump
    assert (json.loads(host.dump)["frame"], json.loads(host.dump)["instance"]["presses"][1]) == (130, 1)


def test_one_joins_late_one_is_killed_and_one_is_stopped_and_comes_back(table):
    host = table.host("--players", 3, speed=2)
    killed, stopped = table.join(host), table.join(host)
    killed.says("playing in seat 1")
    stopped.says("playing in seat 2")
    late = table.join(host, script="1 tap 1\n")
    late.says("playing in seat 3")
    killed.process.kill()
    stopped.process.send_signal(signal.SIGSTOP)
    host.says("seat 1 is dropped")
    host.says("seat 2 is dropped")
    stopped.process.send_signal(signal.SIGCONT)
    stopped.says("playing in seat 2.*playing in seat 2")
    again = table.join(host)
    frame = int(again.says(r"playing in seat 1, from frame (\d+)\n")[1])
    table.join(host, script=f"{frame} finish 1\n")
    dumps = [peer.dump for peer in (host, stopped, late, again)]
    assert dumps == [dumps[0]] * 4
    assert json.loads(dumps[0])["instance"]["presses"][3] == 1


def test_refusals_say_why_and_the_host_goes_on(table):
    host = table.start("--host", "127.0.0.1:0", "--frames", 5)
    code = host.says(r"code: (\S+)\n")[1]
    for flags in (("--password", "wrong"), ()):
        refused = table.start("--join", host.address, *flags).ends(1)
        assert "wrong password" in refused.said
        assert not refused.dump_path.exists()
    assert table.start("--join", host.address, "--password", code).dump == host.dump


def test_one_that_leaves_says_so_and_the_others_are_told_when_the_host_does(table):
    host = table.host("--players", 3, speed=1)
    brief, patient = table.join(host, "--frames", 10), table.join(host)
    assert json.loads(brief.dump)["frame"] == 10
    host.says("seat 1 has left")
    host.process.send_signal(signal.SIGINT)
    host.ends(0)
    assert "the host has left" in patient.ends(1).said


def test_a_joiner_is_told_when_the_host_closes_its_window(table):
    host = table.host(script="20 close\n")
    joiner = table.join(host, "--frames", 400)
    assert joiner.dump == host.dump
    assert "the host has ended the game" in joiner.said


def test_a_joiner_that_is_interrupted_before_its_frames_does_not_succeed(table):
    joiner = table.join(table.host("--players", 3), "--frames", 10)
    joiner.process.send_signal(signal.SIGINT)
    assert not joiner.ends(130).dump_path.exists()


def test_peers_that_part_each_save_the_frame_and_name_the_command(table):
    host = table.host("--frames", 400, script="60 stray 1\n")
    joiner = table.join(host, "--frames", 400, RELAY_STRAY="7")
    for peer in (host, joiner):
        assert "at frame 60" in peer.ends(1).said
        assert "local fields" not in peer.said
    command = re.search(r"troupe (diff .*)", host.said)[1]
    words = shlex.split(command)
    assert words[1:] == [str(table.folder / f"my $data/relay/parted/frame60-seat{seat}.save") for seat in (0, 1)]
    compared = subprocess.run(f'"$TROUPE" {command}', shell=True, cwd=table.folder, capture_output=True, text=True)
    assert compared.stdout == "instance (Ledger): strays: 0 -> 7\n"


def test_a_frame_that_fails_ends_each_peer_there(table):
    host = table.host("--frames", 400)
    joiner = table.join(host, "--frames", 400, script="30 stumble 1\n")
    for peer in (host, joiner):
        assert peer.ends(1).said.count("stumbled") == 1
        assert json.loads(peer.dump_path.read_text())["frame"] == 30


def test_a_game_hosts_joins_and_leaves_by_its_own_calls(table):
    def run(address, script):
        return table.start("--speed", 4, script=script, RELAY_ADDRESS=address)

    def stop(peer):
        peer.process.send_signal(signal.SIGINT)
        return json.loads(peer.dump)

    host = run("127.0.0.1:0", "2 invite 1\n3 invite 0\n")
    host.says("game: waiting")
    joiner = run(host.address, "2 visit 1\n3 visit 0\n")
    host.says("playing in seat 0")
    # It comes and goes time and again, since the shared game may be at any frame when it first gets in.
    rounds = (f"{n} visit 1\n{n + 1} visit 0\n{n + 400} depart 1\n{n + 401} depart 0\n" for n in range(2, 50_000, 500))
    fickle = run(host.address, "".join(rounds))
    fickle.says("playing in seat 2.*game: off.*playing in seat 2")
    assert stop(host)["level"] == "track"
    joiner.says("game: ended the host has left")
    assert stop(joiner)["level"] == "lobby"


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--host 127.0.0.1:0 --players 1", "from 2 to 8"),
        ("--host 127.0.0.1:0 --players 9", "from 2 to 8"),
        ("--host 127.0.0.1:70000", "--host"),
        ("--host 127.0.0.1:0 --speed 0", "--speed"),
        ("--host 127.0.0.1:0 --step 5", "step"),
        ("--host 127.0.0.1:0 --replay a.replay", "cannot go with"),
        ("--host 127.0.0.1:0 --join 127.0.0.1:1", "cannot go with"),
        ("--join 127.0.0.1", "--join"),
        ("--join 127.0.0.1:1 --load a.save", "cannot go with"),
        ("--host 127.0.0.1:0 --sync-test", "cannot go with"),
        ("--players 2", "needs --host"),
        ("--password baton", "needs --host or --join"),
    ],
)
def test_wrong_flags_are_usage_errors(table, flags, complaint):
    assert complaint in table.start(*flags.split()).ends(2).said


def test_a_script_may_drive_no_other_seat(table):
    host = table.host("--frames", 20, script="2 tap 1 1\n")
    joiner = table.join(host, "--frames", 20, script="1 tap 1 0\n5 tap 0 1\n6 tap 1 1\n7 tap 1 2\n")
    assert joiner.dump == host.dump
    assert json.loads(host.dump)["instance"]["presses"][:3] == [0, 1, 0]
    assert ".input:2: lines for other seats than 0 are ignored" in joiner.said
