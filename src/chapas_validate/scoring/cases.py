"""Files of statements, labelled or not, and the scoring of labelled ones."""

import itertools
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import ChapasError, InputFileError
from ..text.files import read_lines
from ..text.tables import read_table
from ..validator import Validator
from ..verdict import Verdict

_COLUMNS = {
    **dict.fromkeys(["statement", "texto", "frase", "enunciado", "testo"], "text"),
    **dict.fromkeys(["letters", "letras", "patente"], "chapa"),
    **dict.fromkeys(["lang", "idioma"], "language"),
    **dict.fromkeys(["theme", "tema"], "consigna"),
    **dict.fromkeys(["valido", "valida"], "valid"),
}
_TRUE = ("true", "yes", "y", "1", "si", "sí", "sì", "sim", "verdadero", "vero", "verdadeiro", "valid")
_FALSE = ("false", "no", "n", "0", "não", "nao", "falso", "invalid")


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]
    problem: str | None = None


def _json_record(number: int, line: str) -> Record:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        return Record(number, {}, f"not JSON ({getattr(error, 'msg', 'too deep or too long')})")
    if not isinstance(fields, dict):
        return Record(number, {}, "not a JSON object")
    return Record(number, {name.strip().lower(): value for name, value in fields.items()})


def read_records(lines: Iterable[str], source: object, json_lines: bool = False) -> Iterator[Record]:
    """The rows of JSON Lines, CSV or TSV, told apart by their first line with anything in it."""
    lines, seen = iter(lines), []
    if not json_lines:
        for line in lines:
            seen.append(line)
            if line.strip():
                break
        json_lines = not "".join(seen).strip() or seen[-1].lstrip().startswith("{")
    lines = itertools.chain(seen, lines)
    if json_lines:
        return (_json_record(number, line) for number, line in enumerate(lines, 1) if line.strip())
    return (Record(*row) for row in read_table(lines, source, ["text", "chapa"], _COLUMNS))


def read_file(path: Path) -> Iterator[Record]:
    return read_records(read_lines(path), path, json_lines=path.suffix.lower() in (".jsonl", ".ndjson"))


@dataclass(frozen=True)
class Case:
    """A statement, or a picture game's word, with the ruling that a fair table would give."""

    where: str
    text: str
    chapa: str
    valid: bool
    language: str | None = None
    reason: str | None = None
    kind: str = ""
    consigna: str | None = None
    custom: bool = False
    pictures: tuple[str, ...] = ()

    def rule(self, validator: Validator) -> Verdict:
        try:
            if self.pictures:
                return validator.validate_association(self.text, self.chapa, self.pictures)
            return validator.validate(self.text, self.chapa, consigna=self.consigna)
        except ValueError as error:
            if not isinstance(error, ChapasError):
                raise
            raise InputFileError(f"{self.where}: {error}") from None

    @property
    def group(self) -> str:
        return "valid" if self.valid else self.reason or "invalid"


def _label(value: object, where: str) -> bool:
    if value is None:
        raise InputFileError(f"{where}: a case needs `valid`, true or false")
    text = str(value).strip().lower()
    if text not in _TRUE + _FALSE:
        raise InputFileError(f"{where}: `valid` must be true or false, not {value!r:.40}")
    return text in _TRUE


def read_cases(path: Path) -> list[Case]:
    cases = []
    for line, fields, problem in read_file(path):
        where = f"{path}, line {line}"
        text, chapa = fields.get("text", fields.get("word")), fields.get("chapa", fields.get("letter"))
        if isinstance(chapa, list) and all(isinstance(part, str) for part in chapa):
            chapa = "".join(chapa)  # Acarreo's Chapas
        if problem or not isinstance(text, str) or not isinstance(chapa, str):
            raise InputFileError(f"{where}: {problem or 'a case needs `text` and `chapa`'}")
        valid = _label(fields.get("valid", fields.get("fits")), where)
        reason = str(fields.get("reason") or ("off_topic" if "fits" in fields else "")) or None
        pictures = fields.get("objects") or ()
        cases.append(
            Case(
                where,
                text,
                chapa,
                valid,
                fields.get("language") or None,
                None if valid else reason,
                str(fields.get("kind") or ""),
                fields.get("consigna") or None,
                str(fields.get("custom")).lower() in _TRUE,
                tuple(pictures if isinstance(pictures, list | tuple) else re.split(r"\s*[,;|]\s*", str(pictures))),
            )
        )
    if not cases:
        raise InputFileError(f"{path}: no cases found")
    return cases


@dataclass
class Score:
    """Counts of rulings. A best guess sent to a vote counts as right or wrong like any other, and in `votes` too."""

    groups: dict[str, Counter[str]] = field(default_factory=dict)
    misses: list[dict[str, Any]] = field(default_factory=list)

    def add(self, case: Case, verdict: Verdict) -> None:
        right = verdict.valid == case.valid
        self.groups.setdefault(case.group, Counter()).update(cases=1, right=int(right), votes=int(verdict.needs_vote))
        if not right:
            faults = [fault.code.value for fault in verdict.faults]
            self.misses.append(
                {"text": case.text, "expected": case.group, "faults": faults, "needs_vote": verdict.needs_vote}
            )

    def to_dict(self) -> dict[str, Any]:
        total = {name: sum(counts[name] for counts in self.groups.values()) for name in ("cases", "right", "votes")}
        return total | {
            "groups": {name: dict(counts) for name, counts in sorted(self.groups.items())},
            "misses": self.misses,
        }
