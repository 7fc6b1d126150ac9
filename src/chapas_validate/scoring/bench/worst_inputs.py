"""The dearest calls that are known, each at or past a limit. None should cost more than 200 ordinary rulings."""

import random
from collections.abc import Callable
from functools import partial

from ...matcher import MAX_LETTERS
from ...themes.consigna import Consigna
from ...validator import Validator

_COMMON, _AMBIGUOUS = 3000, 40


def worst_calls(validator: Validator, seed: int) -> dict[str, Callable[[], object]]:
    rng, referee = random.Random(seed), validator._referee()
    common = referee.commonest(_COMMON) or ["a"]
    ambiguous = sorted(common, key=lambda word: -len(referee.vocabulary.tokens(word)[0].cell))[:_AMBIGUOUS]

    def invented(size: int = 8) -> str:
        return "".join(rng.choice("bdlmprst" if n % 2 else "aeiou") for n in range(size))

    def ruling(words: list[str], consigna: str | Consigna = "Terror") -> Callable[[], object]:
        text = " ".join(words)
        return partial(validator.validate, text, validator.initials(text), consigna=consigna)

    three = rng.choices(common[len(common) // 2 :], k=3)
    long_examples = [" ".join(invented() for _ in range(22)) for _ in range(1000)]
    short_examples = [" ".join(invented(4) for _ in range(6)) for _ in range(1000)]
    return {
        **{
            f"{size} ambiguous words": ruling(rng.choices(ambiguous, k=size)) for size in (4, 6, 8, 12, 18, MAX_LETTERS)
        },
        "ambiguous words and a new name": ruling([*rng.choices(ambiguous, k=11), "zubrik" + invented(3)]),
        "invented words": ruling([invented(15) for _ in range(MAX_LETTERS)]),
        "apostrophes": ruling(["l'l'l'l'l'l'l'a"] * MAX_LETTERS),
        "a Consigna with long examples": ruling(three, Consigna(invented(), long_examples)),
        "a Consigna with short examples": ruling(three, Consigna(invented(), short_examples)),
        "a Consigna with a long name": ruling(three, " ".join(invented(5) for _ in range(33))),
        "many pictures": partial(
            validator.validate_association, three[0], validator.initials(three[0]), long_examples[:100]
        ),
        "a table of many lengths": partial(
            validator.find_chapas, "a " * 60 + "b", ["A" * n for n in range(1, MAX_LETTERS + 1)], count=4
        ),
        "the initials of a huge text": partial(validator.initials, "a-ł " * 1_000_000),
    }
