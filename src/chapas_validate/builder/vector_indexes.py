"""Makes the memory-mapped index of a spaCy model's vectors, or of a table of word embeddings."""

import hashlib
import os
import urllib.error
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import PackError
from ..nlp import pipelines, vectors
from ..store import supply
from . import downloads, progress
from .workspace import locked, scratch_beside

_TIMEOUT = 60


class _Part(NamedTuple):
    """The beginning of a file on the Hugging Face hub."""

    model: str
    commit: str
    file: str
    size: int
    sha256: str


class _Embeddings(NamedTuple):
    words: _Part
    weights: _Part
    table_start: int
    terms: str


_MINI_LM = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
# Only the model's first layer is used, a row for each word. It associates as well as the whole, and needs no torch.
EMBEDDINGS = {
    "all-MiniLM-L6-v2": _Embeddings(
        _Part(*_MINI_LM, "vocab.txt", 231_508, "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"),
        _Part(
            *_MINI_LM,
            "model.safetensors",
            47_689_880,
            "caee429adb8665fb622c4c529f352c24c6a92050d1f0a752e0b19dda743ffe4c",
        ),
        808_088,
        "Apache-2.0",
    )
}


def _download(part: _Part) -> bytes:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    folder = f"{hub.rstrip('/')}/{part.model}/resolve"
    try:
        response = urllib.request.urlopen(f"{folder}/{part.commit}/{part.file}", timeout=_TIMEOUT)
    except urllib.error.HTTPError:  # some mirrors keep only the main branch; the checksum holds either way
        response = urllib.request.urlopen(f"{folder}/main/{part.file}", timeout=_TIMEOUT)
    with response:
        data: bytes = response.read(part.size)
    if hashlib.sha256(data).hexdigest() != part.sha256:
        raise ValueError("its checksum does not match")
    return data


def _embeddings(name: str) -> tuple[Any, list[tuple[str, int]]]:
    import numpy

    source, what = EMBEDDINGS[name], f"the word vectors {name}"
    downloads.require_network(what.capitalize(), downloads.WITHOUT_MODEL)
    advice = f"{downloads.RETRY}. HF_ENDPOINT may name a mirror. {downloads.WITHOUT_MODEL}"
    words, weights = (downloads.persist(partial(_download, p), what, advice) for p in (source.words, source.weights))
    lines = words.decode().removesuffix("\n").split("\n")
    table = numpy.frombuffer(weights, "<f4", offset=source.table_start).reshape(len(lines), -1)
    whole_words = [row for row, word in enumerate(lines) if word.isalpha() and word.isascii()]
    return table[whole_words], [(lines[row], number) for number, row in enumerate(whole_words)]


def _make(target: Path, read: Callable[[], tuple[Any, list[tuple[str, int]]]]) -> None:
    with locked(target):
        if not target.is_dir():
            with scratch_beside(target) as scratch, progress.stages("word vectors", 1) as begin:
                begin("indexing")
                (scratch / "index").mkdir()
                vectors.write_index(scratch / "index", *read())
                (scratch / "index").replace(target)


def index_model(folder: str) -> None:
    _make(supply.model_index(Path(folder)), partial(pipelines.model_vectors, Path(folder)))


def index_embeddings(name: str) -> None:
    if name not in EMBEDDINGS:
        raise PackError(f"the pack needs the word vectors {name!r:.60}; upgrade chapas_validate")
    _make(supply.embeddings_index(name), partial(_embeddings, name))
