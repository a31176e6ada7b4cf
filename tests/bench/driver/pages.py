"""Writes a run's figures into Markdown, between a line `<!-- KIND: PATTERN... -->` and a line `<!-- end -->`."""

import math
import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase

from .results import Figure, Report, Series, number
from .workload import TROUPE

BLOCK = re.compile(r"^(?P<marker><!-- (?P<kind>\w+):(?P<patterns>[^\n]*) -->\n).*?^<!-- end -->\n", re.M | re.S)
FRAME_MS = 1000 / 60
# How the names of other people's ways of doing the work begin. Any other side is a bound, which is expected to win.
PEERS = ("Bullet", "C++", "EnTT", "a call each")


class Unmeasured(Exception):
    pass


def named(patterns: str, known: list[str]) -> list[str]:
    return [name for pattern in patterns.split() for name in known if fnmatchcase(name, pattern)]


def table(header: str, rows: Iterable[list[str]]) -> list[str]:
    titles = header.split("|")
    return [f"| {' | '.join(cells)} |" for cells in (titles, ["---"] * len(titles), *rows)]


def own_figures(shown: list[Series]) -> list[tuple[Series, Figure]]:
    return [(series, figure) for series in shown for figure in series.figures if figure.side == TROUPE]


def beside(series: Series, size: int) -> str:
    peers = [f"{peer.side}: {number(peer.median)} ({number(peer.ratio or 0)}×)" for peer in series.peers(size)]
    return "<br>".join(peers + [f"{side}: not installed" for side in series.missing])


def spread(figure: Figure) -> str:
    return f"{figure.spread:.0%}" if len(figure.samples) > 1 else ""


def figures(shown: list[Series]) -> list[str]:
    rows = (
        [series.label, f"{own.size:,}", f"{number(own.median)} {series.unit}", spread(own), beside(series, own.size)]
        for series, own in own_figures(shown)
    )
    return table("Work|Size|Troupe|Spread|Beside it", rows)


def headlines(shown: list[Series]) -> list[str]:
    """Each workload's first series, at its largest size."""
    rows: dict[str, list[str]] = {}
    for series, own in own_figures(shown):
        if own.size == series.sizes[-1]:
            cells = [series.label, f"{own.size:,}", f"{number(own.median)} {series.unit}", beside(series, own.size)]
            rows.setdefault(series.workload, cells)
    return table("Work|Size|Troupe|Beside it", rows.values())


def capacity(shown: list[Series]) -> list[str]:
    rows = []
    for series, own in own_figures(shown):
        ms = {"ms a frame": own.median, "ns an actor": own.median * own.size / 1e6}[series.unit]
        fits = own.size * FRAME_MS / ms
        step = 10 ** max(0, math.floor(math.log10(fits)) - 1)
        estimate = f"{fits // step * step:,.0f}" if own.size == series.sizes[-1] else ""
        rows.append([series.label, f"{own.size:,}", f"{number(ms)} ms", spread(own), estimate])
    return table("Work|How many|A frame takes|Spread|About how many fill a frame", rows)


def wins(shown: list[Series]) -> list[str]:
    won: dict[str, list[str]] = {}
    for series, own in own_figures(shown):
        for peer in series.peers(own.size):
            if peer.side.startswith(PEERS) and peer.median < own.median:
                won.setdefault(peer.side, []).append(f"{series.label[0].lower()}{series.label[1:]} ({own.size:,})")
    return [f"- {peer}: {'; '.join(works)}." for peer, works in won.items()] or ["- None."]


def rewrite(text: str, report: Report, known: list[str]) -> str:
    def machine(_: list[Series]) -> list[str]:
        return [f"Measured on {report.hardware}. Each time is the median of {report.rounds} rounds."]

    writers: list[Callable[[list[Series]], list[str]]] = [machine, figures, headlines, capacity, wins]

    def fill(block: re.Match[str]) -> str:
        shown = []
        for name in named(block["patterns"], known):
            measured = [series for series in report.series if series.workload == name]
            if not measured and block["kind"] != "wins":
                raise Unmeasured(name)
            shown += measured
        lines = {writer.__name__: writer for writer in writers}[block["kind"]](shown)
        return block["marker"] + "\n".join([*lines, "<!-- end -->\n"])

    return BLOCK.sub(fill, text)
