"""Draws the results, each bar with its value and interval."""

import importlib.util
import re
from pathlib import Path
from typing import Any

from .figures import Comparison, Comparisons, Results, Scores, comparisons_in

_WIDTH = 11
_BAR_ROOM = 0.8


def _figure(height: float) -> tuple[Any, Any]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(_WIDTH, 1.5 + height), layout="constrained")
    return figure, figure.subplots()


def _label(axes: Any, text: str, x: float, y: float) -> None:
    axes.annotate(text, (x, y), xytext=(4, 0), textcoords="offset points", va="center", fontsize=8)


def _draw_scores(title: str, table: Scores, path: Path) -> None:
    systems = list(dict.fromkeys(name for scores in table.values() for name in scores))
    figure, axes = _figure(0.2 * len(systems) * len(table))
    height = _BAR_ROOM / len(systems)
    for number, system in enumerate(systems):
        offset = (number + 0.5) * height - _BAR_ROOM / 2
        bars = {row + offset: scores[system] for row, scores in enumerate(table.values()) if system in scores}
        errors = [
            [abs(s["value"] - s["low"]) for s in bars.values()],
            [abs(s["high"] - s["value"]) for s in bars.values()],
        ]
        axes.barh(list(bars), [s["value"] for s in bars.values()], height, xerr=errors, label=system)
        for y, score in bars.items():
            _label(axes, f"{score['value']:g} ({score['low']:g}–{score['high']:g})", score["high"], y)
    axes.set(yticks=range(len(table)), xticks=range(0, 101, 20), xlim=(0, 120), xlabel="%, with 95% intervals")
    axes.set_yticklabels(list(table), parse_math=False)
    axes.set_title(title)
    axes.invert_yaxis()
    figure.legend(loc="outside lower center", ncols=len(systems))
    figure.savefig(path)


def _interval(row: Comparison) -> tuple[float, float]:
    """The widest that both figures' intervals allow."""
    ours, peer = row["ours"], row["peer"]
    low = ours.get("low", ours["value"]) / peer.get("high", peer["value"])
    high = ours.get("high", ours["value"]) / peer.get("low", peer["value"])
    return min(low, row["ratio"]), max(high, row["ratio"])


def _draw_ratios(rows: Comparisons, path: Path) -> None:
    figure, axes = _figure(0.3 * len(rows))
    for y, row in enumerate(rows.values()):
        (low, high), ratio = _interval(row), row["ratio"]
        axes.errorbar(ratio, y, xerr=[[ratio - low], [high - ratio]], fmt="o", color="C0")
        _label(axes, f"{ratio:g} ({low:.3g}–{high:.3g})", max(high, row.get("target", 0)), y)
        if "target" in row:
            axes.plot(row["target"], y, "|", color="C3", markersize=12)
    axes.axvline(1, color="grey", linewidth=0.5)
    axes.set(xscale="log", yticks=range(len(rows)), yticklabels=list(rows), xmargin=0.25)
    axes.set_xlabel("ours ÷ the peer's (lower is better); a red mark is the target")
    axes.invert_yaxis()
    figure.savefig(path)


def draw(results: Results, folder: Path) -> bool:
    """False if matplotlib is not installed."""
    if importlib.util.find_spec("matplotlib") is None:
        return False
    for title, section in results.get("accuracy", {}).items():
        _draw_scores(title, section["table"], folder / (re.sub(r"\W+", "-", title.lower()) + ".png"))
    if ratios := {name: row for rows in comparisons_in(results).values() for name, row in rows.items() if row["ratio"]}:
        _draw_ratios(ratios, folder / "speed-and-memory.png")
    return True
