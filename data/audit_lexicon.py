"""Lists the readings of common words that Apertium's analyser gives and a pack lacks.

    apt-get install apertium-spa-cat apertium-eng-spa apertium-spa-ita apertium-por-cat
    python data/audit_lexicon.py es [HOW_MANY_WORDS]

The analyser has its own gaps and oddities, so each line is a question. Those with the answer yes go into `words/`.
"""

import re
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from chapas_validate import Validator
from chapas_validate.builder.frequencies import zipf_table

ANALYSERS = {"es": "spa-cat", "en": "eng-spa", "it": "ita-spa", "pt": "por-cat"}
CLASSES = {"n": "noun", "adj": "adj", "vblex": "verb", "adv": "adv"}
GENDERS = {"m": ["m"], "f": ["f"], "mf": ["m", "f"]}


def analyses(language: str, words: list[str]) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each word with a lemma of it and the features that such a reading has."""
    analyser = next(Path("/usr/share/apertium").glob(f"*/{ANALYSERS[language]}.automorf.bin"), None)
    if analyser is None or not shutil.which("lt-proc"):
        raise SystemExit(__doc__)
    output = subprocess.run(
        ["lt-proc", analyser], input=" ;\n".join(words) + "\n", capture_output=True, encoding="utf-8", check=True
    ).stdout
    for word, options in re.findall(r"\^(\w+)(/[^$]*)\$", output):
        for lemma, tags in re.findall(r"/(\w+)<([^/+]*)>(?=/|$)", options):
            first, *rest = tags.split("><")
            if first in CLASSES and lemma.islower():
                genders = [gender for tag in rest for gender in GENDERS.get(tag, ())] if first == "n" else []
                yield from ((word, lemma, (CLASSES[first], *gender)) for gender in genders or [""])


def gaps(language: str, count: int) -> dict[str, list[str]]:
    lexicon = Validator(language, use_model=False)._referee().vocabulary.lexicon
    missing: dict[str, list[str]] = defaultdict(list)
    for word, lemma, features in analyses(language, [w for w in zipf_table(language) if w.isalpha()][:count]):
        ours = [reading.features for reading in lexicon.readings(word) if reading.spelling == word]
        # A participle serves as an adjective, and a noun with no gender has both.
        ours += [{"adj"} for kind in ours if "part" in kind]
        ours += [{"noun", "m", "f"} for kind in ours if "noun" in kind and kind.isdisjoint("mf")]
        if not any(kind.issuperset(features) for kind in ours):
            missing[" ".join(features)].append(lemma)
    return {heading: list(dict.fromkeys(lemmas)) for heading, lemmas in sorted(missing.items())}


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in ANALYSERS:
        raise SystemExit(__doc__)
    for name, found in gaps(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 20_000).items():
        print(f"[{name}]  # {len(found)}", " ".join(found), sep="\n")
