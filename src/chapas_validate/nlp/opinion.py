"""What spaCy's parse says of a statement. It is evidence only: the parser gives any input a tree."""

from enum import Enum

from .pipelines import Arc

_LOOSE = {"appos", "flat", "compound", "dep", "list", "parataxis", "conj", "nmod", "npadvmod"}
_FUNCTION_TAGS = {"DET", "ADP", "CCONJ", "SCONJ"}
_AGREEMENT = {"det": ("Gender", "Number"), "amod": ("Gender", "Number"), "nsubj": ("Number", "Person")}


class Opinion(Enum):
    CLAUSE = "every word is linked, around a verb"
    PHRASE = "every word is linked, with no verb"
    PARTLY_LOOSE = "some words only stand side by side"
    LIST = "all the words only stand side by side"
    BROKEN = "a word disagrees with its head, or a function word has none"


def opinion_of(arcs: list[Arc]) -> Opinion:
    words = [(index, arc) for index, arc in enumerate(arcs) if arc.tag != "PUNCT"]
    marked = {arc.head for _, arc in words if arc.relation in ("case", "cc", "mark")}
    marked |= {index for index, arc in words if arc.relation == "conj" and arc.head in marked}
    loose = sum(arc.relation.partition(":")[0] in _LOOSE and index not in marked for index, arc in words)
    loose += sum(arc.relation == "ROOT" for _, arc in words) - 1
    if loose >= max(1, len(words) - 1):
        return Opinion.LIST
    if (words and words[-1][1].tag in _FUNCTION_TAGS) or any(_disagrees(arc, arcs[arc.head]) for _, arc in words):
        return Opinion.BROKEN
    if loose > 0:
        return Opinion.PARTLY_LOOSE
    return Opinion.CLAUSE if any(arc.tag in ("VERB", "AUX") for _, arc in words) else Opinion.PHRASE


def _disagrees(word: Arc, head: Arc) -> bool:
    shared = (name for name in _AGREEMENT.get(word.relation, ()) if name in word.morphology and name in head.morphology)
    return any(word.morphology[name] != head.morphology[name] for name in shared)
