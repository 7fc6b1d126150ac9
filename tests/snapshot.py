"""The rulings on every tuning case and rule's example, kept in `snapshots/` so that no change to them goes unseen.

`python -m tests.snapshot [LANGUAGE…]` prints what has changed and rewrites the files.
"""

import difflib
import sys
from functools import cache

from chapas_validate import Validator

from .examples import examples
from .support import LANGUAGES, ROOT, referee_of, tuning_cases

FOLDER = ROOT / "tests" / "snapshots"

_validator = cache(Validator)


@cache
def rulings(language):
    """Each tuning case of a language and its dialects, with its verdict."""
    cases = [case for case in tuning_cases("*.jsonl") if case.language.partition("-")[0] == language]
    return [(case, case.rule(_validator(case.language))) for case in cases]


def _line(label, language, text, topic, verdict):
    outcome = ("valid" if verdict.valid else "invalid") + ("?" if verdict.needs_vote else "")
    codes = ",".join(fault.code.value for fault in verdict.faults or verdict.doubts)
    shown = text if text.isprintable() else ascii(text)
    return " | ".join([language, shown, topic, f"labelled {label}", f"{outcome} {codes}".strip()]) + "\n"


def current(language):
    lines = {
        _line(case.group, case.language, case.text, case.consigna or " ".join(case.pictures), verdict)
        for case, verdict in rulings(language)
    }
    # These make it a visible change to delete a rule together with its example.
    lines |= {
        _line("example", example.language, example.text, "", referee_of(example.language).trace(example.text).verdict())
        for example in examples()
        if example.language.partition("-")[0] == language
    }
    return sorted(lines)


def drift(language):
    path = FOLDER / f"{language}.txt"
    stored = path.read_text(encoding="utf-8").splitlines(keepends=True) if path.exists() else []
    diff = difflib.unified_diff(stored, current(language), path.name, "now", n=0)
    return "".join(line for line in diff if not line.startswith("@@"))


if __name__ == "__main__":
    for name in sys.argv[1:] or LANGUAGES:
        print(drift(name) or f"{name}: no change")
        (FOLDER / f"{name}.txt").write_text("".join(current(name)), encoding="utf-8")
