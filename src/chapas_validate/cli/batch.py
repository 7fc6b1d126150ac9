"""`chapas check --file`: streams a ruling, or an error, for each row."""

import argparse
import csv
import io
import itertools
import json
import os
import stat
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from ..errors import InvalidArgumentError, InvalidChapaError, UnknownLanguageError, require_text
from ..scoring.cases import Record, read_file, read_records
from ..text.files import decode_lines
from ..text.tables import BOM, as_text
from ..text.words import printable
from ..themes.consigna import as_consigna
from ..validator import Validator
from .options import validator_for

Result = dict[str, Any]

_CHUNK = 256
_FORMATS = {".csv": "csv", ".txt": "csv", ".xlsx": "csv", ".tsv": "tsv"}
_COLUMNS = ("line", "id", "text", "chapa", "valid", "needs_vote", "faults", "messages", "suggestions", "error")


def _starts_a_file() -> bool:
    """Excel needs a byte order mark, but a program at the end of a pipe would take it for part of the header."""
    try:
        status = os.fstat(sys.stdout.fileno())
    except (OSError, ValueError):
        return False
    return stat.S_ISREG(status.st_mode) and status.st_size == 0


def _table_writer(separator: str) -> Callable[[Result], None]:
    if _starts_a_file():
        sys.stdout.write(BOM)
    writer = csv.writer(sys.stdout, delimiter=separator, lineterminator="\n")
    writer.writerow(_COLUMNS)

    def write(result: Result) -> None:
        faults = result.get("faults", [])
        cells = result | {
            "faults": " ".join(fault["code"] for fault in faults),
            "messages": " ".join(finding["message"] for finding in faults or result.get("doubts", [])),
            "suggestions": " ".join(fault["suggestion"] for fault in faults if fault["suggestion"]),
        }
        values = (cells.get(column, "") for column in _COLUMNS)
        writer.writerow([str(value).lower() if isinstance(value, bool) else as_text(value) for value in values])

    return write


def _write_json(result: Result) -> None:
    print(json.dumps(result))


def _rule(records: list[Record], validators: Callable[[str], Validator], arguments: argparse.Namespace) -> list[Result]:
    """One result for each record, in order. Rows of one language are ruled together."""
    results: list[Result] = []
    claims: dict[Validator, list[tuple[Result, tuple[Any, ...]]]] = {}
    for line, fields, problem in records:
        echoed = {name: fields[name] for name in ("id", "text", "chapa") if name in fields}
        results.append({"line": line} | echoed)
        try:
            if problem or "text" not in fields or "chapa" not in fields:
                raise InvalidArgumentError(problem or "the row needs `text` and `chapa`")
            validator = validators(require_text(fields.get("language") or arguments.language, "language"))
            validator.matches_initials(fields["text"], fields["chapa"])  # raises for a bad text or Chapa
            consigna = as_consigna(fields.get("consigna") or arguments.consigna)
            claims.setdefault(validator, []).append((results[-1], (fields["text"], fields["chapa"], consigna)))
        except (InvalidArgumentError, InvalidChapaError, UnknownLanguageError) as error:
            results[-1]["error"] = str(error)
    for validator, rows in claims.items():
        for (result, _), verdict in zip(rows, validator.validate_many(claim for _, claim in rows), strict=True):
            result.update(verdict.to_dict())
    return results


def _open(arguments: argparse.Namespace) -> tuple[Iterator[Record], str]:
    """The records, and the format to answer in."""
    if arguments.file == "-":
        return read_records(decode_lines(sys.stdin.buffer), "standard input", json_lines=True), "jsonl"
    path = Path(arguments.file)
    return read_file(path), _FORMATS.get(path.suffix.lower(), "jsonl")


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    validators = cache(partial(validator_for, arguments))
    validators(arguments.language)
    as_consigna(arguments.consigna)
    records, like_input = _open(arguments)
    # A parent process waits for each answer before it sends the next line, so standard input is never read ahead.
    size = 1 if arguments.file == "-" else _CHUNK
    chunk = list(itertools.islice(records, size))
    form = "jsonl" if arguments.json else arguments.format or like_input
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    write = _write_json if form == "jsonl" else _table_writer("," if form == "csv" else "\t")
    status = 0
    with tqdm(unit=" rows", disable=not sys.stderr.isatty() or sys.stdout.isatty(), leave=False) as bar:
        while chunk:
            for result in _rule(chunk, validators, arguments):
                write(result)
                if "error" in result:
                    bar.write(
                        printable(f"chapas: {arguments.file}, line {result['line']}: {result['error']}"), sys.stderr
                    )
                status = max(status, 2 if "error" in result else 0 if result["valid"] else 1)
            sys.stdout.flush()
            bar.update(len(chunk))
            chunk = list(itertools.islice(records, size))
    return status
