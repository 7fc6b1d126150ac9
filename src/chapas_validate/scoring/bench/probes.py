"""Measurements that need a new process. Each takes its arguments as JSON on standard input, and prints JSON."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


def _peak_megabytes() -> float:
    try:  # on Linux, getrusage's peak is inherited from the parent process
        with open("/proc/self/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024
    except OSError:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def _timed(work: Callable[[Any], object], items: Iterable[object]) -> dict[str, object]:
    each, passed = [], []
    for item in items:
        start = time.perf_counter()
        result = work(item)
        each.append(time.perf_counter() - start)
        passed.append(bool(result))
    return {"each": each, "passed": passed}


def import_matcher() -> None:
    import chapas_validate

    chapas_validate.matches_initials("Arnaldo encontró Catamarca", "AEC")


def import_spacy() -> None:
    __import__("spacy")


def game(language: str, plays: list[list[str]], load: bool = False) -> dict[str, object]:
    """As a frontend rules: one play at a time, each with its Consigna."""
    from chapas_validate import Validator

    validator = Validator(language).load() if load else Validator(language)
    return _timed(lambda play: validator.validate(play[0], play[1], consigna=play[2]), plays)


def batch(language: str, warm_up: list[list[str]], plays: list[list[str]]) -> dict[str, object]:
    from chapas_validate import Validator

    validator = Validator(language).load()
    return _timed(lambda many: list(validator.validate_many(many)), [warm_up, plays])


def load(languages: list[str]) -> None:
    from chapas_validate import Validator

    _kept = [Validator(language).load() for language in languages]


def stock(folder: str, texts: list[str], piped: bool = False) -> dict[str, object]:
    nlp = __import__("spacy").load(folder)
    return _timed(lambda many: list(nlp.pipe(many)), [texts[:100], texts]) if piped else _timed(nlp, texts)


def _hunspell(library: str, stem: str) -> Callable[[str], object]:
    import ctypes

    hunspell = ctypes.CDLL(library)
    hunspell.Hunspell_create.restype, hunspell.Hunspell_get_dic_encoding.restype = ctypes.c_void_p, ctypes.c_char_p
    handle = ctypes.c_void_p(hunspell.Hunspell_create(f"{stem}.aff".encode(), f"{stem}.dic".encode()))
    encoding = hunspell.Hunspell_get_dic_encoding(handle).decode()
    return lambda word: hunspell.Hunspell_spell(handle, word.encode(encoding, "replace"))


def spell(stem: str, texts: list[str], library: str | None) -> dict[str, object]:
    knows = (
        _hunspell(library, stem)
        if library
        else __import__("spylls.hunspell").hunspell.Dictionary.from_files(stem).lookup
    )
    return _timed(lambda text: all(knows(word) or knows(word.title()) for word in _WORD.findall(text)), texts)


def build(tag: str) -> None:
    import gc

    from chapas_validate.builder.compiler import Compiler
    from chapas_validate.builder.recipe import Recipe
    from chapas_validate.store import home

    gc.disable()  # as in the builder's own process
    Compiler(Recipe(home.RECIPES / tag), None).compile()


def invented_words(language: str, count: int) -> dict[str, object]:
    """Every tenth statement has an apostrophe, which takes it through spaCy's tokeniser."""
    import random

    from chapas_validate import Validator

    rng = random.Random(0)
    validator = Validator(language).load()

    def plays(size: int) -> Iterator[tuple[str, str]]:
        for number in range(size):
            words = ["".join(rng.choices("bcdfglmnprstaeiouaeiou", k=rng.randint(5, 9))) for _ in range(3)]
            text = ("l'" if number % 10 == 0 else "") + " ".join(words)
            yield text, validator.initials(text)

    peaks = []
    for size in (count // 4, count - count // 4):
        for _ in validator.validate_many(plays(size)):
            pass
        peaks.append(_peak_megabytes())
    return {"earlier_megabytes": peaks[0]}


if __name__ == "__main__":
    arguments = json.load(sys.stdin)
    started = time.perf_counter()
    found = globals()[sys.argv[1]](**arguments)
    print(json.dumps({"seconds": time.perf_counter() - started, "megabytes": _peak_megabytes()} | (found or {})))
