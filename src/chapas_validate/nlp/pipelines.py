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
from ..store.locks import ForkSafeLock, importing
from .vectors import Vectors

_UNUSED_COMPONENTS = ["ner", "lemmatizer", "senter"]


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
                with importing:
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


def stock_pipeline(folder: Path) -> Any:
    """As its makers ship it, for the benchmark to compare with."""
    return import_spacy().load(folder)


def model_vectors(folder: Path) -> tuple[Any, list[tuple[str, int]]]:
    """A model's table of vectors, and each word's row."""
    vocabulary = import_spacy().vocab.Vocab().from_disk(folder / "vocab")
    strings, vectors = vocabulary.strings, vocabulary.vectors
    return vectors.data, [(strings[key], row) for key, row in vectors.key2row.items() if key in strings]


@cache
def _trained(folder: Path) -> _Pipeline:
    def load() -> Any:
        try:
            return _load_lightly(folder)
        except Exception as error:  # a damaged file fails in whichever library reads it
            raise SetupError(f"the spaCy model in {folder} cannot be loaded ({error}); delete that folder") from error

    return _Pipeline(load)


def _load_lightly(folder: Path) -> Any:
    """Without the vocabulary's half a million strings and keys, which are most of a model's time and memory.

    The language's own tokeniser serves, which saves compiling it twice.
    """
    import numpy

    spacy = import_spacy()
    nlp = spacy.load(folder, exclude=[*_UNUSED_COMPONENTS, "vocab", "strings", "vectors", "tokenizer"])
    nlp.vocab.lookups.from_disk(folder / "vocab")
    if (table := folder / "vocab" / "vectors").is_file():
        nlp.vocab.vectors.data = numpy.asarray(numpy.load(table, mmap_mode="r"))
    return nlp


def parse(texts: list[str], folder: Path, index: Vectors) -> list[list[Arc]]:
    """Each text's tokens, with heads as indexes into the same list."""
    with _trained(folder).zone() as nlp:
        docs = [nlp.make_doc(text) for text in texts]
        rows = {token.orth: index.row(token.text) for doc in docs for token in doc}
        nlp.vocab.vectors.key2row = {key: row for key, row in rows.items() if row is not None}
        parsed = nlp.pipe(docs) if len(docs) > 1 else map(nlp, docs)
        return [[Arc(t.pos_, t.dep_, t.head.i, t.morph.to_dict()) for t in doc] for doc in parsed]
