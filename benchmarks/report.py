"""Prints results as Markdown tables, plots them, and compares two runs."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chapas_validate.text.words import printable


def _table(header: list[str], rows: list[list[str]]) -> Iterator[str]:
    widths = [max(len(row[column]) for row in [header, *rows]) for column in range(len(header))]
    for row in [header, ["-" * width for width in widths], *rows]:
        yield "| " + " | ".join(printable(cell).ljust(width) for cell, width in zip(row, widths, strict=True)) + " |"


def _value(score: dict[str, Any] | None, unit: str = "") -> str:
    if not score:
        return ""
    interval = f" ({score['low']:g}–{score['high']:g})" if "low" in score else ""
    return f"{score['value']:g}{interval} {unit}".strip()


def _scores(table: dict[str, dict[str, Any]]) -> Iterator[str]:
    systems = list(dict.fromkeys(name for scores in table.values() for name in scores))
    rows = [
        [
            row,
            str(scores["referee"]["cases"]),
            str(scores["referee"]["votes"]),
            *(_value(scores.get(s)) for s in systems),
        ]
        for row, scores in table.items()
        if "referee" in scores
    ]
    return _table(["% (95% interval)", "cases", "votes", *systems], rows)


def lines(results: dict[str, Any], details: bool) -> Iterator[str]:
    for title, section in results.get("accuracy", {}).items():
        yield f"\n### {title}\n"
        yield from _scores(section["table"])
        if details:
            yield ""
            yield from _scores(section["kinds"])
            yield ""
            for miss in section["misses"]:
                got = ", ".join(miss["codes"]) or "valid"
                yield printable(
                    f"missed: {miss['text']} (expected {miss['expected']}, got {got}{', by vote' * miss['vote']})"
                )
    for part in ("speed", "memory", "server"):
        if part in results:
            yield f"\n### {part.title()}\n"
            rows = [
                [name, _value(r["ours"], r["unit"]), r["peer_name"], _value(r["peer"], r["unit"]), f"{r['ratio']:g}"]
                for name, r in results[part].items()
            ]
            yield from _table(["", "ours", "against", "theirs", "ours ÷ theirs"], rows)


def _figures(results: dict[str, Any]) -> dict[str, dict[str, Any]]:
    accuracy = results.get("accuracy", {})
    figures = {
        f"{title}: {row}": s["referee"]
        for title in accuracy
        for row, s in accuracy[title]["table"].items()
        if "referee" in s
    }
    return figures | {
        f"{name} ({r['unit']})": r["ours"]
        for p in ("speed", "memory", "server")
        for name, r in results.get(p, {}).items()
    }


def comparison(before: dict[str, Any], after: dict[str, Any]) -> Iterator[str]:
    old, new = _figures(before), _figures(after)
    rows = []
    for name in old | new:
        a, b = old.get(name), new.get(name)
        apart = a and b and "low" in a and "low" in b and (a["high"] < b["low"] or b["high"] < a["low"])
        change = f"{b['value'] - a['value']:+.3g}" if a and b else ""
        rows.append([name, _value(a), _value(b), change, "yes" if apart else ""])
    return _table(["", "before", "after", "change", "intervals apart"], rows)


def plot(results: dict[str, Any], folder: Path) -> None:
    from matplotlib.figure import Figure

    for title, section in results.get("accuracy", {}).items():
        table = section["table"]
        systems = list(dict.fromkeys(name for scores in table.values() for name in scores))
        figure = Figure(figsize=(10, 1.5 + 0.55 * len(table)), layout="constrained")
        axes = figure.subplots()
        for number, system in enumerate(systems):
            found = [
                (n + 0.8 * number / len(systems) - 0.3, s[system]) for n, s in enumerate(table.values()) if system in s
            ]
            errors = [[abs(s["value"] - s[side]) for _, s in found] for side in ("low", "high")]
            axes.barh(
                [y for y, _ in found], [s["value"] for _, s in found], 0.8 / len(systems), xerr=errors, label=system
            )
        axes.set(yticks=range(len(table)), yticklabels=list(table), xlim=(0, 100), xlabel="%", title=title)
        axes.invert_yaxis()
        figure.legend(loc="outside lower center", ncols=len(systems))
        figure.savefig(folder / (re.sub(r"\W+", "-", title.lower()) + ".png"))
    ratios = {name: r["ratio"] for part in ("speed", "memory", "server") for name, r in results.get(part, {}).items()}
    if ratios:
        figure = Figure(figsize=(10, 1.5 + 0.3 * len(ratios)), layout="constrained")
        axes = figure.subplots()
        axes.barh(list(ratios), [ratio - 1 for ratio in ratios.values()], left=1)
        axes.set(xscale="log", xlabel="ours ÷ the peer's (lower is better)")
        axes.invert_yaxis()
        figure.savefig(folder / "speed-and-memory.png")
