"""spaCy, behind locks: its tokeniser and its parser.

spaCy's vocabulary grows with every new word unless calls run in a memory zone. Zones cannot nest or overlap
between threads, so each vocabulary has one lock, and only plain values leave the zone.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import SetupError
from ..store.locks import ForkSafeLock


class Arc(NamedTuple):
    """A token as spaCy sees it."""

    tag: str
    relation: str
    head: int
    morphology: dict[str, str]


def import_spacy() -> Any:
    """Importing spaCy adds warning filters and log handlers, which are the application's to set."""
    import warnings

    with warnings.catch_warnings():
        import spacy
    return spacy


class _Pipeline:
    def __init__(self, load: Callable[[], Any]) -> None:
        self._load = load
        self._nlp: Any = None
        self._lock = ForkSafeLock()

    @contextmanager
    def zone(self) -> Iterator[Any]:
        with self._lock:
            if self._nlp is None or self._lock.interrupted:
                self._nlp, self._lock.interrupted = self._load(), False
            with self._nlp.memory_zone():
                yield self._nlp


@cache
def _blank(language: str) -> _Pipeline:
    def load() -> Any:
        spacy = import_spacy()
        try:
            return spacy.blank(language)
        except ImportError:
            return spacy.blank("xx")

    return _Pipeline(load)


def tokenise(spelling: str, language: str) -> list[str]:
    """Split one word, such as don't or l'amore, into its tokens."""
    with _blank(language).zone() as nlp:
        return [token.text for token in nlp.tokenizer(spelling)]


@cache
def _trained(folder: Path) -> _Pipeline:
    def load() -> Any:
        try:
            return import_spacy().load(folder, exclude=["ner", "lemmatizer", "senter"])
        except Exception as error:  # a damaged file fails in whichever library reads it
            raise SetupError(f"the spaCy model in {folder} cannot be loaded ({error}); delete that folder") from error

    return _Pipeline(load)


def parse(texts: list[str], folder: Path) -> list[list[Arc]]:
    """Each text's tokens, with heads as indexes into the same list."""
    with _trained(folder).zone() as nlp:
        docs = nlp.pipe(texts) if len(texts) > 1 else map(nlp, texts)
        return [[Arc(t.pos_, t.dep_, t.head.i, t.morph.to_dict()) for t in doc] for doc in docs]
