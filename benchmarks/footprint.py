"""Start-up time and memory, each measured in new processes."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chapas_validate import Validator
from chapas_validate.scoring.cases import Case
from chapas_validate.store import catalogue

from . import peers
from .speed import row


def probe(name: str, *arguments: object, runs: int = 5) -> dict[str, float]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("probes.py")), name, *map(str, arguments)]
    results = [json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout) for _ in range(runs)]
    return {key: statistics.median(result[key] for result in results) for key in results[0]}


def _one_stock_call(cases: Sequence[Case], language: str) -> float:
    nlp, seconds = peers.stock_pipeline(language), []
    for case in cases[:200]:
        start = time.perf_counter()
        nlp(case.text)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def _start_up(cases: Sequence[Case], language: str) -> dict[str, Any]:
    validator = Validator(language)
    verdicts = [(case, case.rule(validator)) for case in cases]
    rows = {}
    valid = next((case for case, verdict in verdicts if verdict and not verdict.needs_vote), None)
    # A refusal with a doubt is the dearest kind, and may consult the model.
    refused = max(verdicts, key=lambda pair: (not pair[1], pair[1].needs_vote))[0]
    call = _one_stock_call(cases, language) * 1000
    if valid:
        ours, stock = (
            probe("first_ruling", language, valid.text, valid.chapa),
            probe("load_stock", peers.model_folder(language)),
        )
        rows["first valid ruling, time"] = row(ours["seconds"], stock["seconds"], "s", "loading the stock model")
        rows["first valid ruling, peak memory"] = row(
            ours["megabytes"], stock["megabytes"], "MB", "loading the stock model"
        )
        first = probe("after_load", language, valid.text, valid.chapa, "Cine y TV")
        rows["first Consigna after load()"] = row(first["seconds"] * 1000, call, "ms", "stock spaCy")
    first = probe("after_load", language, refused.text, refused.chapa, "")
    return rows | {"first refusal after load()": row(first["seconds"] * 1000, call, "ms", "stock spaCy")}


def run(cases: Sequence[Case], language: str, invented: int, build: bool) -> dict[str, Any]:
    rows = {
        "import and one match": row(
            probe("import_matcher")["seconds"], probe("import_spacy")["seconds"], "s", "import spacy"
        )
    }
    if peers.model_folder(language):
        rows |= _start_up(cases, language)
    memory = probe("invented_words", language, invented, runs=1)
    rows[f"peak memory after {invented:,} invented statements"] = row(
        memory["all"], memory["tenth"], "MB", "after a tenth"
    )
    for tag in catalogue.shipped_tags() if build else ():
        if "-" not in tag:
            built = probe("build", tag, runs=1)
            rows[f"building {tag}, time"] = row(built["seconds"], 30, "s", "the limit")
            rows[f"building {tag}, peak memory"] = row(built["megabytes"], 1500, "MB", "the limit")
    return rows
