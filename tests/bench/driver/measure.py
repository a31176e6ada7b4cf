"""Runs a workload's sides in interleaved rounds."""

import json
import math
import os
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from .results import Figure, Series
from .workload import TROUPE, Side, Workload

BENCH = Path(__file__).resolve().parent.parent
TIMEOUT_SECONDS = 300


class Missing(Exception):
    pass


class Failed(Exception):
    pass


@dataclass
class Sample:
    value: float
    checksum: str
    extras: dict[str, float]


def run_once(build: Path, program: str, arguments: list[str]) -> Sample:
    command = [sys.executable, str(BENCH / program)] if program.endswith(".py") else [str(build / "bench" / program)]
    environment = {**os.environ, "TROUPE_BENCH_BUILD": str(build)}
    try:
        done = subprocess.run(
            command + arguments, env=environment, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
        )
    except FileNotFoundError as error:
        raise Missing from error
    except subprocess.TimeoutExpired as error:
        raise Failed(f"took over {TIMEOUT_SECONDS} s") from error
    if done.returncode != 0:
        raise Failed(f"exited with {done.returncode}: {done.stderr.strip()}")
    try:
        printed = json.loads(done.stdout.splitlines()[-1])
        value, checksum = float(printed.pop("value")), str(printed.pop("checksum"))
    except (IndexError, KeyError, ValueError, TypeError, AttributeError) as error:
        raise Failed(f"printed no value and checksum: {done.stdout.strip()!r}") from error
    return Sample(value, checksum, {key: extra for key, extra in printed.items() if isinstance(extra, int | float)})


def agree(checksum: str, expected: str, tolerance: float) -> bool:
    return checksum == expected or (tolerance > 0 and math.isclose(float(checksum), float(expected), rel_tol=tolerance))


def take_samples(build: Path, workload: Workload, series: Series, size: int, rounds: int) -> dict[Side, list[Sample]]:
    """A side that is missing, fails or disagrees with Troupe is noted in the series, and gives no samples."""
    sides = sorted(workload.sides, key=lambda side: side.name != TROUPE)
    samples: dict[Side, list[Sample]] = {side: [] for side in sides}
    expected = None
    for _ in range(1 if workload.exact else rounds):
        for side in list(samples):
            arguments = [side.argument or workload.name, str(size), *([str(series.classes)] if series.classes else [])]
            try:
                sample = run_once(build, side.program, arguments)
                if expected is None and side.name == TROUPE:
                    expected = sample.checksum
                if side.checked and expected is not None and not agree(sample.checksum, expected, workload.tolerance):
                    raise Failed(f"gave the checksum {sample.checksum}, and Troupe gave {expected}")
                samples[side].append(sample)
            except Missing:
                del samples[side]
                if side.name == TROUPE:
                    series.failures.append(f"{side.program} is not built in {build}")
                elif side.name not in series.missing:
                    series.missing.append(side.name)
            except Failed as failure:
                del samples[side]
                series.failures.append(f"`{side.program} {' '.join(arguments)}` {failure}")
    return samples


def summarise(side: str, size: int, samples: list[Sample]) -> Figure:
    values = [sample.value for sample in samples]
    median = statistics.median(values)
    spread = (max(values) - min(values)) / median if median else 0
    extras = {key: statistics.median(sample.extras[key] for sample in samples) for key in samples[0].extras}
    return Figure(side, size, values, median, spread, None, extras)


def measure(build: Path, workload: Workload, series: Series, size: int, rounds: int) -> None:
    """Adds each side's figure at one size to the series."""
    best: dict[str, Figure] = {}
    for side, samples in take_samples(build, workload, series, size, rounds).items():
        figure = summarise(side.name, size, samples)
        if side.name not in best or figure.median < best[side.name].median:
            best[side.name] = figure
    for figure in best.values():
        if TROUPE in best and best[TROUPE].median > 0:
            figure.ratio = figure.median / best[TROUPE].median
        series.figures.append(figure)
