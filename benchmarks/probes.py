"""Measurements that need a new process. Each prints one line of JSON; `footprint` runs them."""

import json
import resource
import sys
import time


def _peak_megabytes() -> float:
    try:  # on Linux, getrusage's peak is inherited from the parent process
        with open("/proc/self/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024
    except OSError:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def import_matcher() -> None:
    import chapas_validate

    assert chapas_validate.matches_initials("Arnaldo encontró Catamarca", "AEC")


def import_spacy() -> None:
    import spacy  # noqa: F401


def first_ruling(language: str, text: str, chapa: str) -> None:
    import chapas_validate

    assert chapas_validate.validate_statement(text, chapa, language)


def load_stock(folder: str) -> None:
    import spacy

    spacy.load(folder)


def after_load(language: str, text: str, chapa: str, consigna: str) -> dict[str, float]:
    import chapas_validate

    validator = chapas_validate.Validator(language).load()
    start = time.perf_counter()
    validator.validate(text, chapa, consigna=consigna or None)
    return {"seconds": time.perf_counter() - start}


def build(tag: str) -> None:
    import gc

    from chapas_validate.builder.compiler import Compiler
    from chapas_validate.builder.recipe import Recipe
    from chapas_validate.store import home

    gc.disable()  # as in the builder's own process
    Compiler(Recipe(home.RECIPES / tag), None).compile()


def invented_words(language: str, count: str) -> dict[str, float]:
    """Every tenth statement has an apostrophe, which takes it through spaCy's tokeniser."""
    import random

    import chapas_validate

    rng = random.Random(0)
    validator = chapas_validate.Validator(language).load()

    def claims(size: int):
        for number in range(size):
            words = ["".join(rng.choices("bcdfglmnprstaeiouaeiou", k=rng.randint(5, 9))) for _ in range(3)]
            text = ("l'" if number % 10 == 0 else "") + " ".join(words)
            yield text, validator.initials(text)

    peaks = []
    for size in (int(count) // 10, int(count) - int(count) // 10):
        for _ in validator.validate_many(claims(size)):
            pass
        peaks.append(_peak_megabytes())
    return {"tenth": peaks[0], "all": peaks[1]}


if __name__ == "__main__":
    started = time.perf_counter()
    found = globals()[sys.argv[1]](*sys.argv[2:])
    print(json.dumps({"seconds": time.perf_counter() - started, "megabytes": _peak_megabytes()} | (found or {})))
