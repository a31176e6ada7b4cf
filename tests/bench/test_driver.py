"""The benchmark driver, on programs that print what they are told to. Nothing here is timed."""

from argparse import Namespace

import pytest
from driver import cli, pages
from driver.results import Report
from driver.workload import TROUPE, AtMost, Faster, Flat, Side, Within, Workload


@pytest.fixture
def side(tmp_path):
    """Makes a side whose value is a shell expression of the size, $2."""

    def make(name, value, checksum=7, argument=""):
        program = tmp_path / "bench" / (name + argument)
        program.parent.mkdir(exist_ok=True)
        line = f'{{\\"value\\": $(({value})), \\"checksum\\": \\"{checksum}\\", \\"draws\\": 4}}'
        program.write_text(f'#!/bin/sh\necho "{name}" >> "$TROUPE_BENCH_BUILD/log"\necho "{line}"\n')
        program.chmod(0o755)
        return Side(name, program.name, argument)

    return make


@pytest.fixture
def run(tmp_path):
    def run_sides(*sides, sizes=(10,), **more):
        options = Namespace(build=tmp_path, rounds=2, size=None)
        [series] = cli.run_workload(Workload("work", "Work", "ms a frame", sides, sizes, **more), options)
        return series

    return run_sides


def test_rounds_are_interleaved(side, run, tmp_path):
    run(side(TROUPE, 1), side("peer", 1))
    assert (tmp_path / "log").read_text().split() == [TROUPE, "peer", TROUPE, "peer"]


def test_each_kind_of_target_is_met_or_missed(side, run):
    met = [Faster("peer", 3, 10), Within("peer", 0.4, 10), Flat(10, 100, 10), AtMost(4, 10, "draws")]
    missed = [Faster("peer", 4, 10), Within("peer", 0.3, 10), Flat(9, 100, 10), AtMost(9, 10)]
    series = run(side(TROUPE, "$2"), side("peer", 30), sizes=(10, 100), targets=(*met, *missed))
    assert [verdict.met for verdict in series.verdicts] == [True] * 4 + [False] * 4


def test_the_better_mode_of_a_peer_counts(side, run):
    series = run(side(TROUPE, 2), side("peer", 8, argument="a"), side("peer", 6, argument="b"))
    assert [peer.ratio for peer in series.peers(10)] == [3]


def test_a_missing_peer_meets_no_target(side, run):
    series = run(side(TROUPE, 1), Side("peer", "absent"), targets=(Faster("peer", 2, 10),))
    assert (series.missing, series.failures, series.verdicts[0].met) == (["peer"], [], None)


def test_a_side_with_another_checksum_fails_and_has_no_figure(side, run):
    sides = side(TROUPE, 1, checksum=100), side("near", 1, checksum=101), side("far", 1, checksum=110)
    series = run(*sides, tolerance=0.02)
    assert series.failures == ["`far work 10` gave the checksum 110, and Troupe gave 100"]
    assert [figure.side for figure in series.figures] == [TROUPE, "near"]
    assert len(run(*sides).failures) == 2


def block(marker, body=""):
    return f"<!-- {marker} -->\n{body}<!-- end -->\n"


def test_saved_results_rewrite_each_block_of_a_page(side, run, tmp_path):
    series = run(side(TROUPE, 2), side("Bullet", 5), side("EnTT", 1), side("memcpy", 1), targets=(AtMost(1, 10),))
    Report("an abacus", 2, [series]).save(tmp_path / "results.json")
    markers = ["machine:", "figures: work", "capacity: wo*", "wins: *"]
    page = "Prose.\n".join(block(marker, "stale\n") for marker in markers)
    text = pages.rewrite(page, Report.load(tmp_path / "results.json"), ["work"])
    assert "an abacus" in text and text.count("Prose.") == 3
    assert "| Work | 10 | 2 ms a frame | 0% | Bullet: 5 (2.5×)<br>EnTT: 1 (0.5×)<br>memcpy: 1 (0.5×) |" in text
    assert "| Work | 10 | 2 ms | 0% | 83 |" in text
    assert block("wins: *", "- EnTT: work (10).\n") in text
    assert "stale" not in text and "missed" not in text.lower()


def test_a_page_is_not_written_from_partial_results():
    with pytest.raises(pages.Unmeasured, match="work"):
        pages.rewrite(block("figures: work"), Report("an abacus", 2, []), ["work"])


def test_the_manual_shows_each_usual_workload_once():
    known = list(cli.all_workloads())
    blocks = pages.BLOCK.finditer(cli.PAGES[0].read_text())
    shown = [name for found in blocks if found["kind"] != "wins" for name in pages.named(found["patterns"], known)]
    assert sorted(shown) == sorted(cli.choose(known, [], full=False))


def test_another_build_takes_the_place_of_the_peers(side, run, tmp_path):
    workload = cli.beside_build(Workload("work", "Work", "ns", (side(TROUPE, 3), side("peer", 9)), (10,)), tmp_path)
    series = run(*workload.sides, targets=workload.targets)
    assert [(peer.side, peer.ratio) for peer in series.peers(10)] == [(cli.OTHER_BUILD, 1)]
    assert series.verdicts[0].met


def test_every_target_names_a_side_and_a_size_of_its_workload():
    for workload in cli.all_workloads().values():
        sides = {side.name for side in workload.sides}
        for target in workload.targets:
            assert getattr(target, "peer", TROUPE) in sides, workload.name
            assert getattr(target, "size", workload.sizes[0]) in workload.sizes, workload.name
