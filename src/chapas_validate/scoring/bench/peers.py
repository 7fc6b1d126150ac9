"""What a frontend author would write without this library."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from unidecode import unidecode

from ...nlp import pipelines
from ...store import catalogue, supply

_ASCII_WORD = re.compile(r"[A-Za-z]+(?:['-][A-Za-z]+)*")
_AGREEMENT = {"det": ("Gender", "Number"), "amod": ("Gender", "Number"), "nsubj": ("Number", "Person")}


def unidecode_one_liner(text: str, chapa: str) -> bool:
    return "".join(word[0] for word in _ASCII_WORD.findall(unidecode(text))).upper() == chapa


@cache
def model_folder(language: str) -> Path | None:
    model = supply.load_pack(catalogue.find(language)).header.get("model")
    return supply.require_model(model) if model else None


_load = cache(pipelines.stock_pipeline)


def stock_pipeline(language: str) -> Any:
    folder = model_folder(language)
    return folder and _load(folder)


def stock_spacy(text: str, language: str) -> bool:
    """One tree, not made of loose arcs alone, with agreement and no function word left at the end."""
    words = [token for token in stock_pipeline(language)(text) if not token.is_punct and not token.is_space]
    if not words or sum(token.dep_ == "ROOT" for token in words) != 1:
        return False
    if words[-1].pos_ in ("DET", "ADP", "CCONJ", "SCONJ"):
        return False
    arcs = [token for token in words if token.dep_ != "ROOT"]
    for token in arcs:
        for feature in _AGREEMENT.get(token.dep_, ()):
            own, head = token.morph.get(feature), token.head.morph.get(feature)
            if own and head and own != head:
                return False
    return not all(token.dep_ in ("appos", "flat", "conj", "compound", "dep", "list", "nmod") for token in arcs)


def nearest_word(text: str, topics: list[str], language: str) -> float:
    """The greatest cosine between a content word of the text and one of the topic's name."""
    nlp = stock_pipeline(language)

    def vectors(words: str) -> list[Any]:
        return [
            t.vector / t.vector_norm
            for t in nlp.make_doc(words.lower())
            if t.vector_norm and t.is_alpha and not t.is_stop
        ]

    return max((float(a @ b) for a in vectors(text) for b in vectors(" ".join(topics))), default=0.0)
