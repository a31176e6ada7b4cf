"""The command line of `./dev bench`."""

import argparse
import importlib
import os
import platform
import re
import shlex
import sys
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from . import chart, tables
from .judge import judge
from .measure import BENCH, measure
from .results import Report, Series
from .workload import Grows, Workload

DOCS = BENCH.parent.parent / "docs"
BEGIN, END = "<!-- figures: written by ./dev bench --publish -->\n", "<!-- figures: end -->\n"
# Actors come first, and the long list of cases without peers last.
MODULE_RANKS = {"workloads_objects": -1, "workloads_scale": 1}
FULL_ONLY = "scale-*"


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
    parser.add_argument("--full", action="store_true", help=f"every size and count of classes, and {FULL_ONLY}")
    parser.add_argument("--json", type=Path, help="the file of results, in place of BUILD/bench.json")
    parser.add_argument("--no-run", action="store_true", help="read the file of results instead of measuring")
    parser.add_argument("--publish", action="store_true", help="rewrite the figures and chart of docs/performance.md")
    options = parser.parse_intermixed_args(arguments)
    for name in options.workloads:
        if not choose(known, [name], options.full):
            parser.error(f"unknown workload '{name}': choose from {', '.join(known)}")
    options.json = options.json or options.build / "bench.json"
    return options


def command_of(options: argparse.Namespace) -> str:
    size = ["--size", str(options.size)] if options.size else []
    return shlex.join(["./dev", "bench", *options.workloads, *size, *(["--full"] if options.full else [])])


def search_files(pattern: str, *paths: Path) -> str | None:
    matches = (re.search(pattern, path.read_text(), re.MULTILINE) for path in paths if path.exists())
    return next((match[1] for match in matches if match), None)


def describe_hardware(build: Path) -> str:
    processor = search_files(r"^model name\s*: (.+)", Path("/proc/cpuinfo")) or platform.machine()
    probes = sorted(build.glob("CMakeFiles/*/CMakeCCompiler.cmake"))
    compiler = [search_files(rf'CMAKE_C_COMPILER_{key} "(.+)"', *probes) or "?" for key in ("ID", "VERSION")]
    return f"{processor} ({os.cpu_count()} cores), {platform.system()}, {' '.join(compiler).replace('GNU', 'GCC')}"


def run_workload(workload: Workload, options: argparse.Namespace) -> Iterator[Series]:
    named = sorted({target.size for target in workload.targets if not isinstance(target, Grows)} or workload.sizes)
    counts = workload.classes + (workload.full_classes if options.full else ())
    for index, classes in enumerate(counts or [None]):
        sizes = [*workload.sizes, *workload.full_sizes] if options.full else named if index else workload.sizes
        series = Series(workload.name, workload.title, workload.unit, classes, options.size or named[-1])
        for size in [options.size] if options.size else sizes:
            measure(options.build.resolve(), workload, series, size, options.rounds)
        targets = [target for target in workload.targets if len(sizes) > 1 or not isinstance(target, Grows)]
        series.verdicts = [judge(series, target) for target in targets]
        yield series


def run(workloads: list[Workload], options: argparse.Namespace) -> Report:
    report = Report(command_of(options), describe_hardware(options.build), options.rounds, [])
    print(f"{report.hardware}; the median of {report.rounds} rounds; less is better\n", flush=True)
    for workload in workloads:
        for series in run_workload(workload, options):
            print(tables.terminal_table(series), flush=True)
            report.series.append(series)
            report.save(options.json)
    return report


def publish(report: Report) -> None:
    page = DOCS / "performance.md"
    before, begin, rest = page.read_text().partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        sys.exit(f"{page}: expected the lines {BEGIN.strip()} and {END.strip()}")
    page.write_text(before + begin + tables.markdown_table(report) + end + after)
    (DOCS / "images" / "performance.svg").write_text(chart.draw(report))
    print(f"Rewrote the figures and the chart of {page}")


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
        publish(report)
    return 0
