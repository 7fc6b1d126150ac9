"""A pack's optional aids, spaCy's model and word vectors, each sought when it is first needed."""

import logging
from collections.abc import Callable
from pathlib import Path

from ..errors import SetupError
from ..nlp import pipelines
from ..nlp.opinion import Opinion, opinion_of
from ..nlp.vectors import Vectors, vectors_in
from ..store import supply
from ..store.locks import ForkSafeLock
from ..store.sections import Header


class Models:
    def __init__(self, header: Header, wanted: bool | None) -> None:
        """With `wanted` None, what cannot be had is done without."""
        self._header = header
        self._wanted = wanted
        self._lock = ForkSafeLock()
        self._found: dict[str, Path | None] = {}

    def _seek(self, name: str, find: Callable[[], Path]) -> Path | None:
        if name not in self._found:
            with self._lock:
                try:
                    if name not in self._found:
                        self._found[name] = None if self._wanted is False else find()
                except SetupError as error:
                    if self._wanted:
                        raise
                    logging.getLogger("chapas_validate").info("ruling without the %s: %s", name, error)
                    self._found[name] = None
        return self._found[name]

    def _require_model(self) -> Path:
        if not (model := self._header.get("model")):
            raise SetupError(f"the pack {self._header['tag']} names no spaCy model")
        return supply.require_model(model)

    def _model(self) -> tuple[Path, Vectors] | None:
        folder = self._seek("spaCy model", self._require_model)
        index = folder and self._seek("model's vectors", lambda: supply.require_model_index(folder))
        return (folder, vectors_in(index)) if folder and index else None

    def opinions(self, texts: list[str]) -> list[Opinion]:
        """One for each text, or none at all without a model."""
        model = self._model() if texts else None
        return [opinion_of(arcs) for arcs in pipelines.parse(texts, *model)] if model else []

    def vectors(self) -> Vectors | None:
        if name := self._header.get("vectors"):
            index = self._seek("word vectors", lambda: supply.require_embeddings(name))
            return vectors_in(index) if index else None
        model = self._model()
        return model[1] if model and model[1].usable else None
