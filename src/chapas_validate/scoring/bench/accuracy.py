"""How often the referee and its peers rule as the labels do."""

import random
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from ...text.words import printable
from ...themes.consigna import Consigna
from ...validator import Validator
from ..cases import Case
from . import other_checkers, peers
from .figures import Figure, Scores, Section, proportion

OwnValidator = Callable[..., object]
"""The user's: it takes a text, a Chapa, a language and perhaps `consigna`, and gives a verdict or a boolean."""

_BY_PEOPLE = {"treebank": "Treebank lines", "titles": "Titles", "learners": "Learners' lines"}
_RANDOM = "random words"
_COMMONEST, _RANDOM_STATEMENTS = 6000, 1000


class Ruling(NamedTuple):
    valid: bool
    vote: bool = False
    codes: tuple[str, ...] | None = None
    doubts: tuple[str, ...] = ()
    error: str | None = None


System = Callable[[Case], Ruling]


@cache
def _validator(language: str, use_model: bool | None) -> Validator:
    return Validator(language, use_model=use_model)


def _as_ruling(result: object) -> Ruling:
    faults, doubts = (getattr(result, name, None) for name in ("faults", "doubts"))
    return Ruling(
        bool(result),
        bool(getattr(result, "needs_vote", False)),
        None if faults is None else tuple(str(fault.code) for fault in faults),
        tuple(str(doubt.code) for doubt in doubts or ()),
    )


def _referee(case: Case, use_model: bool | None = None) -> Ruling:
    return _as_ruling(case.rule(_validator(str(case.language), use_model)))


def _users(own: OwnValidator, case: Case) -> Ruling:
    try:
        return _as_ruling(
            own(case.text, case.chapa, case.language, **{"consigna": case.consigna} if case.consigna else {})
        )
    except Exception as error:
        return Ruling(not case.valid, error=printable(f"{case.where}: {type(error).__name__}: {error}")[:500])


def _file_name(case: Case) -> str:
    return PurePath(case.where.rpartition(", line")[0]).name.lower()


def is_play(case: Case) -> bool:
    """Its label covers both form and Consigna."""
    return bool(case.consigna) and "plays" in _file_name(case)


def _is_cheat(case: Case) -> bool:
    return not case.valid and case.reason not in (None, "off_topic")


def random_words(cases: Sequence[Case]) -> list[Case]:
    """Three of the commonest words at random, in each language of the plays. Few such are statements."""
    import wordfreq

    made = []
    for tag in sorted({str(case.language) for case in cases if is_play(case)}):
        words = [word for word in wordfreq.top_n_list(tag.partition("-")[0], _COMMONEST) if word.isalpha()]
        rng = random.Random(0)
        texts = [" ".join(rng.choices(words, k=3)) for _ in range(_RANDOM_STATEMENTS if words else 0)]
        made += [Case(_RANDOM, t, _validator(tag, None).initials(t), False, tag, kind=_RANDOM) for t in texts]
    return made


def _sections_of(case: Case) -> Iterator[tuple[str, Case]]:
    language, name = str(case.language).partition("-")[0], _file_name(case)
    by_people = next((title for start, title in _BY_PEOPLE.items() if name.startswith(start)), None)
    if is_play(case):
        yield f"Whole plays, {language}", case
        if case.valid or _is_cheat(case):
            yield f"Plays without the Consigna, {language}", replace(case, consigna=None)
    elif case.pictures:
        yield f"{'Associations by people' if name.startswith('associations') else 'Pictures'}, {language}", case
    elif case.consigna:
        yield f"Consignas, {language}", case
    elif "dialect" in name or "regions" in name:
        yield "Dialects" if "dialect" in name else "Regions", case
    elif case.kind in ("escola", "blimp"):
        yield f"Linguists' pairs, {language}", case
    else:
        yield f"{by_people or ('Random words' if case.kind == _RANDOM else 'Statements')}, {language}", case


def _nearest_word_baseline(cases: Sequence[Case]) -> System:
    """Given every advantage: its threshold is the best one for these very cases."""
    scores = {c: peers.nearest_word(c.text, list(c.pictures) or [str(c.consigna)], str(c.language)) for c in cases}
    line = max(set(scores.values()), key=lambda line: sum((scores[case] >= line) == case.valid for case in cases))
    return lambda case: Ruling(scores[case] >= line)


def _checker(name: str, cases: Sequence[Case]) -> System:
    passed: dict[Case, bool] = {}
    for language in {str(case.language) for case in cases}:
        own = [case for case in cases if case.language == language]
        passed |= zip(own, other_checkers.check(name, [case.text for case in own], language).passed, strict=True)
    return lambda case: Ruling(passed[case])


def _systems(cases: Sequence[Case], own: OwnValidator | None, with_peers: bool) -> dict[str, System]:
    systems: dict[str, System] = {"referee": _referee, "no model": lambda case: _referee(case, False)}
    first, languages = cases[0], {str(case.language) for case in cases}
    if own and not first.pictures:
        systems["yours"] = lambda case: _users(own, case)
    if not with_peers or is_play(first) or not all(map(peers.model_folder, languages)):
        return systems
    if first.pictures or first.consigna:
        return systems | {"nearest word": _nearest_word_baseline(cases)}
    systems["stock spaCy"] = lambda case: Ruling(peers.stock_spacy(case.text, str(case.language)))
    return systems | {name: _checker(name, cases) for name in other_checkers.available(languages)}


def _outcomes(group: str, ruling: Ruling) -> dict[str, bool]:
    return {
        f"{group}: accepted at once": ruling.valid and not ruling.vote,
        f"{group}: voted": ruling.vote,
        f"{group}: surely refused": not ruling.valid and not ruling.vote,
    }


def _play_rows(case: Case, ruling: Ruling) -> dict[str, bool]:
    rows = _outcomes("good plays" if case.valid else "all invalid plays", ruling)
    if case.valid:
        return rows | {
            "good plays: doubted or refused as off topic": "off_topic" in (*(ruling.codes or ()), *ruling.doubts)
        }
    group = {"other_sense": "another sense", "off": "unrelated plays", "nonsense": "nonsense"}.get(case.kind)
    return rows | (_outcomes(group, ruling) if group else {})


def _guess_rows(case: Case) -> list[str]:
    """Rows that count the best guess as a ruling."""
    if case.pictures:
        return ["right", "fitting words guessed valid" if case.valid else "unlinked words guessed invalid"]
    if case.consigna and case.custom:
        topic = _validator(str(case.language), None)._referee().topics.of_consigna(Consigna(case.consigna))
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


def _rows(case: Case, ruling: Ruling) -> dict[str, bool]:
    if is_play(case):
        return _play_rows(case, ruling)
    right = ruling.valid == case.valid
    group = "good" if case.valid else _RANDOM if case.kind == _RANDOM else "cheats"
    rows = {} if case.pictures or case.consigna else _outcomes(group, ruling)
    rows |= dict.fromkeys(_guess_rows(case), right)
    if ruling.codes is not None:
        rows["rulings without a vote"] = not ruling.vote
        if not ruling.vote:
            rows["rulings without a vote: right"] = right
        if right and _is_cheat(case):
            rows["refusals with the labelled code"] = case.reason in ruling.codes
    return rows


def without_accents(text: str) -> str:
    """As typed in a hurry: no accents and no punctuation, but ñ and what holds a word together are kept."""
    bare = re.sub(r"(?<![nN])\u0303|[\u0300-\u0302\u0304-\u036f]", "", unicodedata.normalize("NFD", text))
    return re.sub(r"[^\w\s'’.-]|(?<!\w)[.-]|[.-](?!\w)", " ", unicodedata.normalize("NFC", bare))


def _retyped_rows(case: Case, ruling: Ruling) -> dict[str, bool]:
    texts = (case.text.lower(), case.text.upper(), case.text.title(), unicodedata.normalize("NFD", case.text))
    rows = {"same ruling in any case and normal form": all(_referee(replace(case, text=t)) == ruling for t in texts)}
    if case.valid:
        bare = _referee(replace(case, text=without_accents(case.text)))
        rows["valid accepted with no accents or punctuation"] = bare.valid
    return rows


def _score(cases: Sequence[Case], rulings: list[Ruling], retype: bool) -> dict[str, Figure]:
    counts: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for case, ruling in zip(cases, rulings, strict=True):
        for row, counted in (_rows(case, ruling) | (_retyped_rows(case, ruling) if retype else {})).items():
            counts[row].append((counted, ruling.vote))
    leading = ("good", "cheats", "all invalid", _RANDOM)
    order = sorted(counts, key=lambda row: ([not row.startswith(start) for start in leading], row))
    return {row: proportion(counts[row]) for row in order}


def _section(title: str, cases: list[Case], systems: dict[str, System]) -> Section:
    rulings = {name: [system(case) for case in cases] for name, system in systems.items()}
    table: Scores = defaultdict(dict)
    for name, ruled in rulings.items():
        for row, figure in _score(cases, ruled, name == "referee" and title.startswith("Statements")).items():
            table[row][name] = figure
    ours = list(zip(cases, rulings["referee"], strict=True))
    kinds: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for case, ruling in ours:
        kinds[f"{case.group}: {case.kind}"].append((ruling.valid == case.valid, ruling.vote))
    return {
        "table": table,
        "kinds": {kind: {"referee": proportion(outcomes)} for kind, outcomes in sorted(kinds.items())},
        "misses": [
            {"text": case.text, "expected": case.group, "codes": list(ruling.codes or ()), "vote": ruling.vote}
            for case, ruling in ours
            if ruling.valid != case.valid and case.kind != _RANDOM
        ],
        "errors": [ruling.error for ruling in rulings.get("yours", ()) if ruling.error],
    }


def run(cases: Sequence[Case], own: OwnValidator | None, with_peers: bool) -> dict[str, Section]:
    sections: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        for title, as_ruled in _sections_of(case):
            sections[title].append(as_ruled)
    titles = sorted(sections, key=lambda title: ("plays" not in title.lower(), title))
    return {title: _section(title, sections[title], _systems(sections[title], own, with_peers)) for title in titles}
