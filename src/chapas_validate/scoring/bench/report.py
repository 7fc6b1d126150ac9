"""Prints results as Markdown tables, and compares two runs."""

from collections.abc import Iterator

from ...text.words import printable
from .figures import Comparison, Figure, Results, Scores, Section, comparisons_in


def _table(header: list[str], rows: list[list[str]]) -> Iterator[str]:
    widths = [max(len(row[column]) for row in [header, *rows]) for column in range(len(header))]
    for row in [header, ["-" * width for width in widths], *rows]:
        yield "| " + " | ".join(printable(cell).ljust(width) for cell, width in zip(row, widths, strict=True)) + " |"


def _value(score: Figure | None, unit: str = "") -> str:
    if not score:
        return ""
    interval = f" ({score['low']:g}–{score['high']:g})" if "low" in score and score["low"] != score["high"] else ""
    return f"{score['value']:g}{interval} {unit}".strip()


def _scores(table: Scores) -> Iterator[str]:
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


def _details(section: Section) -> Iterator[str]:
    yield ""
    yield from _scores(section["kinds"])
    yield ""
    for miss in section["misses"]:
        got = ", ".join(miss["codes"]) or "valid"
        yield printable(f"missed: {miss['text']} (expected {miss['expected']}, got {got}{', by vote' * miss['vote']})")


def _cells(row: Comparison) -> list[str]:
    target = f"{row['target']:g}, {'met' if row['ratio'] <= row['target'] else 'missed'}" if "target" in row else ""
    ours, peer = _value(row["ours"], row["unit"]), _value(row["peer"], row["unit"])
    return [ours, row["peer_name"], peer, f"{row['ratio']:g}", target]


def lines(results: Results, details: bool) -> Iterator[str]:
    for title, section in results.get("accuracy", {}).items():
        yield f"\n### {title}\n"
        yield from _scores(section["table"])
        yield from _details(section) if details else ()
        yield from (f"your validator raised, which counts as a miss: {error}" for error in section["errors"])
    for title, rows in comparisons_in(results).items():
        yield f"\n### {title}\n"
        header = ["", "ours", "against", "theirs", "ours ÷ theirs", "target"]
        yield from _table(header, [[name, *_cells(row)] for name, row in rows.items()])
    yield from (f"\n{note}" for note in results.get("notes", []))


def _figures(results: Results) -> dict[str, Figure]:
    scores = {
        f"{title}: {row}": systems["referee"]
        for title, section in results.get("accuracy", {}).items()
        for row, systems in section["table"].items()
        if "referee" in systems
    }
    parts = comparisons_in(results).values()
    return scores | {f"{name} ({row['unit']})": row["ours"] for rows in parts for name, row in rows.items()}


def comparison(before: Results, after: Results) -> Iterator[str]:
    old, new = _figures(before), _figures(after)
    rows = []
    for name in old | new:
        a, b = old.get(name), new.get(name)
        apart = a and b and "low" in a and "low" in b and (a["high"] < b["low"] or b["high"] < a["low"])
        change = f"{b['value'] - a['value']:+.3g}" if a and b else ""
        rows.append([name, _value(a), _value(b), change, "yes" if apart else ""])
    return _table(["", "before", "after", "change", "intervals apart"], rows)
