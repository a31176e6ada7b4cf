"""The benchmark driver, on programs that print what they are told to. Nothing here is timed."""

from argparse import Namespace
from xml.etree import ElementTree

import pytest
from driver import chart, cli, tables
from driver.results import Report
from driver.workload import FLOOR, TROUPE, AtMost, Faster, Flat, Grows, Side, Within, Workload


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
        options = Namespace(build=tmp_path, rounds=2, size=None, full=False)
        [series] = cli.run_workload(Workload("work", "Work <hard>", "ns", sides, sizes, **more), options)
        return series

    return run_sides


def test_rounds_are_interleaved(side, run, tmp_path):
    run(side(TROUPE, 1), side("peer", 1))
    assert (tmp_path / "log").read_text().split() == [TROUPE, "peer", TROUPE, "peer"]


def test_each_kind_of_target_is_met_or_missed(side, run):
    met = [Faster("peer", 3, 10), Within("peer", 0.4, 10), Flat(10, 100, 10), AtMost(4, 10, "draws"), Grows(10)]
    missed = [Faster("peer", 4, 10), Within("peer", 0.3, 10), Flat(9, 100, 10), AtMost(9, 10), Grows(9)]
    series = run(side(TROUPE, "$2"), side("peer", 30), side(FLOOR, 1), sizes=(10, 100), targets=(*met, *missed))
    assert [verdict.met for verdict in series.verdicts] == [True] * 5 + [False] * 5


def test_the_better_mode_of_a_peer_counts(side, run):
    series = run(side(TROUPE, 2), side("peer", 8, argument="a"), side("peer", 6, argument="b"))
    assert [peer.ratio for peer in series.headline_peers()] == [3]


def test_a_missing_peer_meets_no_target(side, run):
    series = run(side(TROUPE, 1), Side("peer", "absent"), targets=(Faster("peer", 2, 10),))
    assert (series.missing, series.failures, series.verdicts[0].met) == (["peer"], [], None)


def test_a_side_with_another_checksum_fails_and_has_no_figure(side, run):
    sides = side(TROUPE, 1, checksum=100), side("near", 1, checksum=101), side("far", 1, checksum=110)
    series = run(*sides, tolerance=0.02)
    assert series.failures == ["`far work 10` gave the checksum 110, and Troupe gave 100"]
    assert [figure.side for figure in series.figures] == [TROUPE, "near"]
    assert len(run(*sides).failures) == 2


def test_saved_results_give_the_table_and_the_chart(side, run, tmp_path):
    Report("./dev bench", "an abacus", 2, [run(side(TROUPE, 2), side("peer", 5))]).save(tmp_path / "results.json")
    report = Report.load(tmp_path / "results.json")
    assert "| Work <hard> | 10 | 2 ns | 0% | peer 5 (2.5×) |" in tables.markdown_table(report)
    assert {"Work <hard> (10): 2 ns", "2.5×"} <= set(ElementTree.fromstring(chart.draw(report)).itertext())


def test_every_target_names_a_side_and_a_size_of_its_workload():
    for workload in cli.all_workloads().values():
        sides = {side.name for side in workload.sides}
        for target in workload.targets:
            assert getattr(target, "peer", FLOOR if isinstance(target, Grows) else TROUPE) in sides, workload.name
            assert getattr(target, "size", workload.sizes[0]) in workload.sizes, workload.name
