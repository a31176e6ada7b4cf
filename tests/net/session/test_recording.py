"""What a joiner's --record does to the file that is there."""


def test_a_joiner_that_is_refused_leaves_an_older_recording_alone(table):
    older = table.folder / "match.replay"
    older.write_text("an older match")
    host = table.host("--frames", 5)
    table.start("--join", host.address, "--password", "wrong", "--record", older).ends(1)
    assert older.read_text() == "an older match"
    joiner = table.join(host, "--frames", 5, "--record", older)
    assert joiner.dump == table.start("--replay", older).dump
