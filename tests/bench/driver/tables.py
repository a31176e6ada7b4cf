"""Every figure and verdict, as text for a terminal."""

from .results import Figure, Report, Series, number
from .workload import TROUPE

OUTCOMES = {True: "met", False: "MISSED", None: "not measured"}


def terminal_row(figure: Figure, width: int) -> str:
    ratio = f"{number(figure.ratio)}×" if figure.ratio is not None and figure.side != TROUPE else ""
    extras = "".join(f"  {key} {number(value)}" for key, value in figure.extras.items())
    cells = f"{figure.size:>11,}  {figure.side:<{width}}{number(figure.median):>10}{figure.spread:>8.0%}{ratio:>10}"
    return (cells + extras).rstrip()


def terminal_table(series: Series) -> str:
    width = max([16, *(len(figure.side) for figure in series.figures)])
    lines = [f"{series.workload}: {series.label} ({series.unit})"]
    lines.append(f"{'size':>11}  {'side':<{width}}{'median':>10}{'spread':>8}{'/ Troupe':>10}")
    lines += [terminal_row(figure, width) for figure in series.figures]
    for verdict in series.verdicts:
        lines.append(f"  {OUTCOMES[verdict.met]}: {verdict.target}" + (verdict.measured and f" ({verdict.measured})"))
    lines += [f"  missing: {side}" for side in series.missing]
    lines += [f"  FAILED: {failure}" for failure in series.failures]
    return "\n".join(lines) + "\n"


def summary(report: Report) -> str:
    verdicts = [(series, verdict) for series in report.series for verdict in series.verdicts]
    counts = [f"{sum(v.met is met for _, v in verdicts)} {word.lower()}" for met, word in OUTCOMES.items()]
    lines = [f"Targets: {', '.join(counts)}."]
    lines += [f"  MISSED: {series.label}: {v.target} ({v.measured})" for series, v in verdicts if v.met is False]
    lines += [f"  missing: {side}" for side in sorted({side for series in report.series for side in series.missing})]
    lines += [f"  FAILED: {failure}" for series in report.series for failure in series.failures]
    return "\n".join(lines)
