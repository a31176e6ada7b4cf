"""What a run measured. The JSON file is a Report, field for field."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .workload import TROUPE


@dataclass
class Figure:
    """One side at one size."""

    side: str
    size: int
    samples: list[float]
    median: float
    # From the least sample to the greatest, as a fraction of the median.
    spread: float
    # The median over Troupe's: above 1, Troupe is ahead.
    ratio: float | None
    extras: dict[str, float]


@dataclass
class Verdict:
    target: str
    measured: str
    # None when a figure that it needs is absent.
    met: bool | None


@dataclass
class Series:
    """One workload with one count of classes."""

    workload: str
    title: str
    unit: str
    classes: int | None
    figures: list[Figure] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.title}, {self.classes} classes" if self.classes else self.title

    @property
    def sizes(self) -> list[int]:
        return sorted({figure.size for figure in self.figures})

    def find(self, side: str, size: int) -> Figure | None:
        return next((figure for figure in self.figures if (figure.side, figure.size) == (side, size)), None)

    def peers(self, size: int) -> list[Figure]:
        return [figure for figure in self.figures if figure.size == size and figure.side != TROUPE]


@dataclass
class Report:
    hardware: str
    rounds: int
    series: list[Series]

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=1) + "\n")

    @staticmethod
    def load(path: Path) -> "Report":
        report = json.loads(path.read_text())
        for series in report["series"]:
            series["figures"] = [Figure(**figure) for figure in series["figures"]]
            series["verdicts"] = [Verdict(**verdict) for verdict in series["verdicts"]]
        report["series"] = [Series(**series) for series in report["series"]]
        return Report(**report)


def number(value: float) -> str:
    """Three significant digits, or a whole number."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
