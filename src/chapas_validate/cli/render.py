"""Verdicts, drawn for a terminal."""

import os
import sys
import unicodedata
from collections.abc import Iterator

from ..text.words import printable
from ..verdict import Fault, Verdict, Word

_COLOURS = {"red": "31", "green": "32", "yellow": "33", "dim": "2", "plate": "1;30;47", "band": "1;37;44"}


def paint(text: str, colour: str) -> str:
    return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m" if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else text


def width(text: str) -> int:
    """Terminal columns."""
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)


def _finding(text: str, finding: Fault, mark: str, colour: str) -> Iterator[str]:
    if finding.end - finding.start > 0 and finding.end <= len(text):
        yield "  " + " " * width(text[: finding.start]) + paint(mark * width(text[finding.start : finding.end]), colour)
    yield f"  {finding.code.value}: {finding.message}"


def verdict_lines(text: str, verdict: Verdict) -> Iterator[str]:
    ruling = paint("valid", "green") if verdict.valid else paint("invalid", "red")
    yield ruling + (paint(" (a best guess: put it to a vote)", "yellow") if verdict.needs_vote else "")
    shown = printable(text if len(text) <= 500 else text[:60] + "…")
    yield "  " + shown
    for fault in verdict.faults:
        yield from _finding(shown, fault, "^", "red")
    for doubt in verdict.doubts:
        if doubt not in verdict.faults:
            yield from _finding(shown, doubt, "?", "yellow")
    for link in verdict.links:
        yield f"  {link.text} → {link.target}"


def tree_lines(words: tuple[Word, ...], head: int | None = None, indent: str = "  ") -> Iterator[str]:
    """Each root with its dependents below it. Loose words stand as roots of their own."""
    children = [index for index, word in enumerate(words) if word.head == head]
    for index in children:
        last = index == children[-1]
        branch, below = ("", "") if head is None else ("└─ ", "   ") if last else ("├─ ", "│  ")
        relation = words[index].relation or "loose"
        yield f"{indent}{branch}{words[index].text} " + paint(f"({relation})", "dim")
        yield from tree_lines(words, index, indent + below)
