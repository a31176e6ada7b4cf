"""The command line of `./dev bench`."""

import argparse
import importlib
import os
import platform
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from . import pages, tables
from .judge import judge
from .measure import BENCH, measure
from .results import Report, Series
from .workload import TROUPE, Side, Within, Workload

PAGES = [BENCH.parent.parent / page for page in ("docs/performance.md", "README.md")]
# Actors come first, and the long list of cases without peers last.
MODULE_RANKS = {"workloads_objects": -1, "workloads_scale": 1}
FULL_ONLY = "scale-*"
OTHER_BUILD = "the other build"
# How much slower than another build still counts as noise.
NOISE = 1.1


def all_workloads() -> dict[str, Workload]:
    names = [path.stem for path in Path(__file__).parent.glob("workloads_*.py")]
    names.sort(key=lambda name: (MODULE_RANKS.get(name, 0), name))
    modules = [importlib.import_module(f".{name}", __package__) for name in names]
    return {workload.name: workload for module in modules for workload in module.WORKLOADS}


def choose(known: list[str], patterns: list[str], full: bool) -> list[str]:
    if patterns:
        return [name for name in known if any(fnmatchcase(name, pattern) for pattern in patterns)]
    return [name for name in known if full or not fnmatchcase(name, FULL_ONLY)]


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse(arguments: list[str], known: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description="Measures Troupe beside its peers.")
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=f"a name or a pattern: {', '.join(known)}")
    parser.add_argument("--build", type=Path, required=True, help="a build with -DTROUPE_BENCH=ON; ./dev gives it")
    parser.add_argument("--rounds", type=count, default=5, help="how many to take the median of; 5 by default")
    parser.add_argument("--size", type=count, help="only this size")
    parser.add_argument("--full", action="store_true", help=f"also {FULL_ONLY}")
    parser.add_argument("--against", type=Path, metavar="BUILD", help="measure beside another build, not the peers")
    parser.add_argument("--json", type=Path, help="the file of results, in place of BUILD/bench.json")
    parser.add_argument("--no-run", action="store_true", help="read the file of results instead of measuring")
    parser.add_argument("--publish", action="store_true", help="rewrite the figures of the README and the manual")
    options = parser.parse_intermixed_args(arguments)
    for name in options.workloads:
        if not choose(known, [name], options.full):
            parser.error(f"unknown workload '{name}': choose from {', '.join(known)}")
    if options.publish and (options.against or options.size):
        parser.error("--publish needs the usual peers and sizes")
    options.json = options.json or options.build / "bench.json"
    return options


def search_files(pattern: str, *paths: Path) -> str | None:
    matches = (re.search(pattern, path.read_text(), re.MULTILINE) for path in paths if path.exists())
    return next((match[1] for match in matches if match), None)


def describe_hardware(build: Path) -> str:
    processor = search_files(r"^model name\s*: (.+)", Path("/proc/cpuinfo")) or platform.machine()
    probes = sorted(build.glob("CMakeFiles/*/CMakeCCompiler.cmake"))
    compiler = [search_files(rf'CMAKE_C_COMPILER_{key} "(.+)"', *probes) or "?" for key in ("ID", "VERSION")]
    return f"{processor} ({os.cpu_count()} cores), {platform.system()}, {' '.join(compiler).replace('GNU', 'GCC')}"


def beside_build(workload: Workload, build: Path) -> Workload:
    own = next(side for side in workload.sides if side.name == TROUPE)
    other = Side(OTHER_BUILD, str(build.resolve() / "bench" / own.program), own.argument, checked=False)
    return replace(workload, sides=(own, other), targets=tuple(Within(OTHER_BUILD, NOISE, n) for n in workload.sizes))


def run_workload(workload: Workload, options: argparse.Namespace) -> Iterator[Series]:
    for classes in workload.classes or [None]:
        series = Series(workload.name, workload.title, workload.unit, classes)
        for size in [options.size] if options.size else workload.sizes:
            measure(options.build.resolve(), workload, series, size, options.rounds)
        series.verdicts = [judge(series, target) for target in workload.targets]
        yield series


def start_report(workloads: list[Workload], options: argparse.Namespace) -> Report:
    """Publishing only some workloads keeps the others' last results, if they were measured in the same way."""
    report = Report(describe_hardware(options.build), options.rounds, [])
    if options.publish and options.workloads:
        last = Report.load(options.json)
        if (last.hardware, last.rounds) == (report.hardware, report.rounds):
            again = {workload.name for workload in workloads}
            report.series = [series for series in last.series if series.workload not in again]
    return report


def run(workloads: list[Workload], options: argparse.Namespace) -> Report:
    report = start_report(workloads, options)
    print(f"{report.hardware}; the median of {report.rounds} rounds; less is better\n", flush=True)
    for workload in workloads:
        for series in run_workload(beside_build(workload, options.against) if options.against else workload, options):
            print(tables.terminal_table(series), flush=True)
            report.series.append(series)
            report.save(options.json)
    return report


def publish(report: Report, known: list[str]) -> None:
    try:
        texts = {page: pages.rewrite(page.read_text(), report, known) for page in PAGES}
    except pages.Unmeasured as error:
        sys.exit(f"nothing was published: there are no results for {error}")
    for page, text in texts.items():
        page.write_text(text)
        print(f"Rewrote the figures of {page}")


def main() -> int:
    """A missed target is reported. Only a failure, such as checksums that differ, gives the status 1."""
    known = all_workloads()
    options = parse(sys.argv[1:], list(known))
    try:
        if options.no_run:
            report = Report.load(options.json)
            print(*map(tables.terminal_table, report.series), sep="\n")
        else:
            report = run([known[name] for name in choose(list(known), options.workloads, options.full)], options)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
    print(f"{tables.summary(report)}\nThe results are in {options.json}")
    if any(series.failures for series in report.series):
        return 1
    if options.publish:
        publish(report, list(known))
    return 0
