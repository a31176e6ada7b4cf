"""An SVG chart of each peer's cost over Troupe's, on a scale of logarithms."""

import math
from html import escape

from .results import Report, Series, number
from .workload import TROUPE

WIDTH, LEFT, RIGHT, TOP = 860, 250, 800, 72
ROW, HEADING = 18, 26
AHEAD, BEHIND, INK, FAINT = "#2a78c2", "#d9822b", "#24292f", "#d8dee4"


def text(x: float, y: float, words: str, anchor: str = "start", style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{INK}" {style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.0f}" width="{width:.1f}" height="{height:.0f}" fill="{colour}"/>'


def groups(report: Report) -> list[tuple[str, dict[str, float]]]:
    """A heading and each peer's ratio, for the first series of each workload that has peers."""
    firsts: dict[str, Series] = {}
    for series in report.series:
        firsts.setdefault(series.workload, series)
    found = []
    for series in firsts.values():
        ratios = {peer.side: peer.ratio for peer in series.headline_peers() if peer.ratio}
        own = series.find(TROUPE, series.headline_size)
        if ratios and own:
            found.append((f"{series.title} ({own.size:,}): {number(own.median)} {series.unit}", ratios))
    return found


def draw(report: Report) -> str:
    charted = groups(report)
    powers = [math.log10(ratio) for _, ratios in charted for ratio in ratios.values()]
    # The margins leave room for the label at the end of the longest bar.
    low, high = min([-1.0, *powers]) - 0.3, max([1.0, *powers]) + 0.1

    def x_of(ratio: float) -> float:
        return LEFT + (RIGHT - LEFT) * (math.log10(ratio) - low) / (high - low)

    parts, y, even = [], TOP, x_of(1)
    for heading, ratios in charted:
        parts += [box(0, y + 4, WIDTH, HEADING - 6, "#f0f3f6"), text(16, y + 18, heading, style='font-weight="bold"')]
        y += HEADING
        for peer, ratio in ratios.items():
            end, ahead = x_of(ratio), ratio >= 1
            parts.append(text(LEFT - 12, y + 13, peer, "end"))
            parts.append(box(min(even, end), y + 2, abs(end - even), ROW - 4, AHEAD if ahead else BEHIND))
            parts.append(text(end + (5 if ahead else -5), y + 13, f"{number(ratio)}×", "start" if ahead else "end"))
            y += ROW

    frame = [
        box(0, 0, WIDTH, y + 12, "#fff"),
        text(16, 26, "Each peer's cost, in multiples of Troupe's", style='font-size="16" font-weight="bold"'),
        text(even - 10, 48, "← the peer costs less", "end"),
        text(even + 10, 48, "Troupe costs less →"),
    ]
    for tick in (10.0**power for power in range(math.ceil(low), math.floor(high) + 1)):
        frame.append(box(x_of(tick) - 0.5, TOP, 1, y - TOP, INK if tick == 1 else FAINT))
        frame.append(text(x_of(tick), TOP - 4, f"{number(tick)}×", "middle"))
    size = f'width="{WIDTH}" height="{y + 12}" viewBox="0 0 {WIDTH} {y + 12}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([opening, *frame, *parts, "</svg>"]) + "\n"
