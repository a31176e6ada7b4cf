"""Holds figures to their targets."""

from .results import Series, Verdict, number
from .workload import TROUPE, AtMost, Faster, Flat, Target, Within


def quotient(series: Series, above: tuple[str, int], below: tuple[str, int]) -> float | None:
    top, bottom = series.find(*above), series.find(*below)
    return top.median / bottom.median if top and bottom and bottom.median else None


def at_most(text: str, measured: float | None, limit: float, suffix: str = "×") -> Verdict:
    return Verdict(text, "", None) if measured is None else Verdict(text, number(measured) + suffix, measured <= limit)


def judge(series: Series, target: Target) -> Verdict:
    match target:
        case Faster(peer, times, size):
            text, ratio = f"{times:g}× {peer}", quotient(series, (peer, size), (TROUPE, size))
            return Verdict(text, "", None) if ratio is None else Verdict(text, f"{number(ratio)}×", ratio >= times)
        case Within(peer, times, size):
            return at_most(f"at most {times:g}× {peer}", quotient(series, (TROUPE, size), (peer, size)), times)
        case Flat(times, size, base):
            text = f"at most {times:g}× that among {base:,}"
            return at_most(text, quotient(series, (TROUPE, size), (TROUPE, base)), times)
        case AtMost(limit, size, key, origin):
            figure = series.find(TROUPE, size)
            value = {"value": figure.median, **figure.extras}.get(key) if figure else None
            what = series.unit if key == "value" else key.replace("_", " ")
            return at_most(f"at most {limit:g} {what}" + (origin and f", {origin}"), value, limit, "")
