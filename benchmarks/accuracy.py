"""How often the referee and its peers rule as the labels do."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from chapas_validate import Consigna, Validator
from chapas_validate.scoring.cases import Case

from . import peers
from .intervals import proportion

Table = dict[str, dict[str, Any]]
"""Row, then system."""


class Ruling(NamedTuple):
    valid: bool
    vote: bool = False
    codes: tuple[str, ...] | None = None


System = Callable[[Case], Ruling]


@cache
def _validator(language: str, use_model: bool | None) -> Validator:
    return Validator(language, use_model=use_model)


def as_ruling(result: Any) -> Ruling:
    codes = tuple(str(fault.code) for fault in result.faults) if hasattr(result, "faults") else None
    return Ruling(bool(result), bool(getattr(result, "needs_vote", False)), codes)


def referee(case: Case, use_model: bool | None = None) -> Ruling:
    return as_ruling(case.rule(_validator(case.language, use_model)))


def section_of(case: Case) -> str:
    language = str(case.language).partition("-")[0]
    if case.pictures:
        return f"Pictures, {language}"
    if case.consigna:
        return f"Consignas, {language}"
    if "dialect" in case.where.rpartition("/")[2]:
        return "Dialects"
    return f"Linguists' pairs, {language}" if case.kind in ("escola", "blimp") else f"Statements, {language}"


def _nearest_word_baseline(cases: Sequence[Case]) -> System:
    """Given every advantage: its threshold is the best one for these very cases."""
    scores = {
        case: peers.nearest_word(case.text, list(case.pictures) or [case.consigna], case.language) for case in cases
    }
    line = max(set(scores.values()), key=lambda line: sum((scores[case] >= line) == case.valid for case in cases))
    return lambda case: Ruling(scores[case] >= line)


def _systems(cases: Sequence[Case], own: Callable[..., Any] | None, with_peers: bool) -> dict[str, System]:
    systems: dict[str, System] = {"referee": referee, "no model": lambda case: referee(case, False)}
    first = cases[0]
    if own and not first.pictures:
        systems["yours"] = lambda case: as_ruling(
            own(case.text, case.chapa, case.language, **({"consigna": case.consigna} if case.consigna else {}))
        )
    if with_peers and all(peers.model_folder(case.language) for case in cases):
        if first.pictures or first.consigna:
            systems["nearest word"] = _nearest_word_baseline(cases)
        else:
            systems["stock spaCy"] = lambda case: Ruling(peers.stock_spacy(case.text, case.language))
            if all(peers.dictionary_name(case.language) for case in cases):
                systems["Hunspell"] = lambda case: Ruling(peers.hunspell_lookup(case.text, case.language))
    return systems


def _rows_of(case: Case) -> list[str]:
    if case.pictures:
        return ["right"]
    if case.consigna and case.custom:
        topic = _validator(case.language, None)._referee().topics.of_consigna(Consigna(case.consigna))
        return ["right on custom Consignas", *([] if topic.theme else ["right on custom Consignas with no list"])]
    if case.consigna:
        return ["right on deck Consignas"]
    if case.valid:
        return ["public sentences accepted" if case.kind == "tatoeba" else "valid accepted"]
    rows = [f"{case.group} refused"]
    if case.group == "enumeration" and not re.search(r"\w\s*[,;./…–—|]+\s*\w| - ", case.text):
        rows.append("enumeration refused: no punctuation")
    if case.group == "unknown_word":
        rows.append("unknown_word refused: " + ("misspelt" if "spel" in case.kind else "invented"))
    return rows


def without_accents(text: str) -> str:
    """As typed in a hurry: no accents and no punctuation, but ñ and what holds a word together are kept."""
    bare = re.sub(r"(?<![nN])\u0303|[\u0300-\u0302\u0304-\u036f]", "", unicodedata.normalize("NFD", text))
    return re.sub(r"[^\w\s'’.-]|(?<!\w)[.-]|[.-](?!\w)", " ", unicodedata.normalize("NFC", bare))


def _score(cases: Sequence[Case], system: System, retype: bool) -> tuple[dict[str, Any], list[Ruling]]:
    rulings = [system(case) for case in cases]
    rows: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for case, ruling in zip(cases, rulings, strict=True):
        right = ruling.valid == case.valid
        for row in _rows_of(case):
            rows[row].append((right, ruling.vote))
        if ruling.codes is None:
            continue
        rows["~rulings without a vote"].append((not ruling.vote, False))
        if not ruling.vote:
            rows["~rulings without a vote: right"].append((right, False))
        if right and case.reason and case.reason != "off_topic":
            rows["~refusals with the labelled code"].append((case.reason in ruling.codes, False))
        if retype and not case.pictures and not case.consigna:
            texts = (case.text.lower(), case.text.upper(), case.text.title(), unicodedata.normalize("NFD", case.text))
            same = all(system(replace(case, text=text)) == ruling for text in texts)
            rows["~same ruling in any case and normal form"].append((same, False))
            if case.valid:
                bare = system(replace(case, text=without_accents(case.text)))
                rows["~valid accepted with no accents or punctuation"].append((bare.valid, bare.vote))
    return {row.lstrip("~"): proportion(outcomes) for row, outcomes in sorted(rows.items())}, rulings


def run(cases: Sequence[Case], own: Callable[..., Any] | None, with_peers: bool) -> dict[str, Any]:
    sections: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        sections[section_of(case)].append(case)
    results = {}
    for title, members in sorted(sections.items(), reverse=True):
        table: Table = defaultdict(dict)
        kinds: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
        misses = []
        for name, system in _systems(members, own, with_peers).items():
            scores, rulings = _score(members, system, retype=name == "referee")
            for row, score in scores.items():
                table[row][name] = score
            for case, ruling in zip(members, rulings, strict=True) if name == "referee" else ():
                kinds[f"{case.group}: {case.kind}"].append((ruling.valid == case.valid, ruling.vote))
                if ruling.valid != case.valid:
                    misses.append(
                        {"text": case.text, "expected": case.group, "codes": ruling.codes, "vote": ruling.vote}
                    )
        by_kind = {kind: {"referee": proportion(outcomes)} for kind, outcomes in sorted(kinds.items())}
        results[title] = {"table": table, "kinds": by_kind, "misses": misses}
    return results
