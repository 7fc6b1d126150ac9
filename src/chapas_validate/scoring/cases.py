"""Files of statements, labelled or not, and the scoring of labelled ones."""

import itertools
import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import ChapasError, InputFileError
from ..text.files import read_lines
from ..text.notes import note_lines
from ..text.tables import Columns, plain_name, read_table
from ..validator import Validator
from ..verdict import FaultCode, Verdict

_NAMES = {
    "text": "statement texto frase enunciado testo",
    "chapa": "letters letras patente",
    "language": "lang idioma",
    "consigna": "theme tema",
    "valid": "valido valida",
}
_LOOSER_NAMES = {
    "text": "statements sentence phrase play frases oracion jugada sentenca jogada frasi word palabra palavra parola",
    "chapa": "chapas plate initials placa matricula iniciales iniciais lettere targa iniziali letter letra lettera",
    "language": "dialect locale lengua dialecto lingua dialeto dialetto",
    "consigna": "topic consegna argomento assunto",
    "valid": "correct expected ok vale correcta correcto esperado correta correto corretta corretto atteso",
    "reason": "fault why motivo razon falta causa razao ragione errore",
    "kind": "type group tipo grupo gruppo",
    "fits": "cumple encaja cumpre adatta",
    "objects": "pictures objetos imagenes dibujos figuras imagens oggetti immagini",
}
_REASON_NAMES = {
    FaultCode.WORD_COUNT: "cantidad_de_palabras numero_de_palabras numero_de_palavras numero_di_parole",
    FaultCode.WRONG_INITIAL: "inicial inicial_equivocada inicial_errada iniziale iniziale_sbagliata",
    FaultCode.UNKNOWN_WORD: "palabra_desconocida palavra_desconhecida parola_sconosciuta",
    FaultCode.WRONG_LANGUAGE: "otro_idioma outro_idioma outra_lingua altra_lingua",
    FaultCode.WRONG_DIALECT: "otro_dialecto outro_dialeto altro_dialetto",
    FaultCode.BANNED_WORD: "palabra_prohibida palavra_proibida parola_vietata",
    FaultCode.ENUMERATION: "enumeracion enumeracao enumerazione elenco",
    FaultCode.UNGRAMMATICAL: "agramatical sgrammaticata",
    FaultCode.OFF_TOPIC: "fuera_de_tema fora_do_tema fuori_tema",
}
_CODES = {name: code for code in FaultCode for name in [code.value, *_REASON_NAMES.get(code, "").split()]}


def _is_statement(cells: list[str]) -> bool:
    return len(cells) > 1 and cells[1].isupper() and len(cells[0].split()) == sum(map(str.isalpha, cells[1])) > 1


STATEMENTS = Columns(("text", "chapa"), ("consigna", "language", "id"), _NAMES, _LOOSER_NAMES, _is_statement)
_CASES = STATEMENTS._replace(
    optional=("valid", "reason", "consigna", "language", "kind", "fits", "custom", "objects", "id")
)
_TRUE = (
    "válida",
    "valida",
    "válido",
    "valido",
    "true",
    "yes",
    "y",
    "1",
    "si",
    "sí",
    "sì",
    "sim",
    "verdadero",
    "vero",
    "verdadeiro",
    "valid",
)
_FALSE = ("inválida", "invalida", "inválido", "invalido", "false", "no", "n", "0", "não", "nao", "falso", "invalid")


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]
    problem: str | None = None


def _number(text: str) -> float | str:
    """One too large for a float stays as it was written, since JSON has no Infinity to give back."""
    return number if math.isfinite(number := float(text)) else text


_JSON = json.JSONDecoder(parse_float=_number, parse_constant=lambda _: None)


def _json_record(number: int, line: str) -> Record:
    try:
        fields = _JSON.decode(line)
    except (ValueError, RecursionError) as error:
        return Record(number, {}, f"not JSON ({getattr(error, 'msg', 'too deep or too long')})")
    if not isinstance(fields, dict):
        return Record(number, {}, "not a JSON object")
    return Record(number, {name.strip().lower(): value for name, value in fields.items()})


def read_records(
    lines: Iterable[str], source: object, json_lines: bool = False, columns: Columns = STATEMENTS
) -> Iterator[Record]:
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
    return (Record(*row) for row in read_table(lines, source, columns))


def read_file(path: Path, columns: Columns = STATEMENTS) -> Iterator[Record]:
    return read_records(read_lines(path, or_workbook=True), path, path.suffix.lower() in (".jsonl", ".ndjson"), columns)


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
    def fault(self) -> FaultCode | None:
        """The fault that `reason` names, if it names one."""
        return _CODES.get(plain_name(self.reason.replace("-", " ").rstrip("."))) if self.reason else None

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
    cases, unchecked = [], []
    for line, fields, problem in read_file(path, _CASES):
        where = f"{path}, line {line}"
        text, chapa = fields.get("text", fields.get("word")), fields.get("chapa", fields.get("letter"))
        if isinstance(chapa, list) and all(isinstance(part, str) for part in chapa):
            chapa = "".join(chapa)  # Acarreo's Chapas
        if problem or not isinstance(text, str) or not isinstance(chapa, str):
            raise InputFileError(f"{where}: {problem or 'a case needs `text` and `chapa`'}")
        labels = {name: fields[name] for name in ("valid", "fits") if fields.get(name) not in (None, "")}
        valid = _label(next(iter(labels.values()), None), where)
        reason = str(fields.get("reason") or ("off_topic" if "fits" in labels else "")) or None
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
        if cases[-1].reason and not cases[-1].fault:
            unchecked.append(line)
    note_lines(path, unchecked, f"the reason is not checked, being none of {', '.join(FaultCode)}")
    if not cases:
        raise InputFileError(f"{path}: no cases found")
    return cases


@dataclass
class Score:
    """Counts of rulings. A best guess sent to a vote counts as right or wrong like any other, and in `votes` too."""

    groups: dict[str, Counter[str]] = field(default_factory=dict)
    misses: list[dict[str, Any]] = field(default_factory=list)

    def add(self, case: Case, verdict: Verdict) -> None:
        right = verdict.valid == case.valid and case.fault in (None, *(fault.code for fault in verdict.faults))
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
