"""Selectional restrictions: the kinds of subject, object and noun that verbs and adjectives go with.

A word that the lists do not describe goes with anything, so a gap in them never counts against a player.
"""

from collections.abc import Sequence
from functools import cache

from ..grammar.tree import Tree
from ..lexicon.reading import Reading
from ..store.packfile import PackFile

_ROLES = ("noun", "subject", "object", "adjective")
"""The pack's tables. Each gives a lemma its classes: its own for a noun, and otherwise those that it selects."""
_ANY = "any"

Classes = frozenset[str]
_PERSON = frozenset(["person"])
_UNKNOWN: Classes = frozenset()
_PERSONAL = frozenset(["human", "given", "full"])
_RELATIONS = frozenset(["nsubj", "obj", "amod", "xcomp"])


@cache
def _classes(names: str) -> Classes:
    return _UNKNOWN if _ANY in names.split() else frozenset(names.split())


class Selection:
    def __init__(self, pack: PackFile) -> None:
        tables = pack.json("selection")
        self._nouns, self._subjects, self._objects, self._adjectives = (tables.get(role, {}) for role in _ROLES)

    def clashes(self, tree: Tree, readings: Sequence[Sequence[Reading]]) -> list[tuple[int, int]]:
        """Each noun, with the verb or adjective that does not go with it. `readings` are what each token may be."""
        found = []
        for token, relation in enumerate(tree.relations):
            head = tree.heads[token]
            if relation not in _RELATIONS or head is None:
                continue
            noun: int | None = token
            if relation in ("amod", "xcomp"):
                noun, head = head if relation == "amod" else _subject_of(tree, head), token
                wanted = self._selected(self._adjectives, readings[token])
            elif relation == "obj":
                wanted = self._as_object(tree, head, readings[head])
            else:
                wanted = self._as_subject(tree, head, readings[head])
            if wanted and noun is not None and (own := self._of_noun(readings[noun])) and own.isdisjoint(wanted):
                found.append((noun, head))
        return found

    def _of_noun(self, readings: Sequence[Reading]) -> Classes:
        classes = _UNKNOWN
        for reading in readings:
            if "noun" in reading.features:
                classes |= _classes(self._nouns.get(reading.lemma, ""))
            if not _PERSONAL.isdisjoint(reading.features):
                classes |= _PERSON
        return classes

    def _selected(self, table: dict[str, str], readings: Sequence[Reading]) -> Classes:
        classes = _UNKNOWN
        for reading in readings:
            if not (own := _classes(table.get(reading.lemma, ""))):
                return _UNKNOWN
            classes |= own
        return classes

    def _either(self, readings: Sequence[Reading]) -> Classes:
        subjects, objects = self._selected(self._subjects, readings), self._selected(self._objects, readings)
        return subjects and objects and subjects | objects

    def _as_subject(self, tree: Tree, verb: int, readings: Sequence[Reading]) -> Classes:
        """With no object, the subject may be what undergoes the action: the bread bakes, or was baked."""
        relations = [name for name, head in zip(tree.relations, tree.heads, strict=True) if head == verb]
        undergoes = "obj" not in relations and ("expl" in relations or "part" in tree.leaves[verb].reading.features)
        return self._either(readings) if undergoes else self._selected(self._subjects, readings)

    def _as_object(self, tree: Tree, verb: int, readings: Sequence[Reading]) -> Classes:
        """With no subject, what follows a verb in the third person may be its subject after all."""
        inverted = "p3" in tree.leaves[verb].reading.features and _subject_of(tree, verb) is None
        return self._either(readings) if inverted else self._selected(self._objects, readings)


def _subject_of(tree: Tree, verb: int) -> int | None:
    return next((n for n, head in enumerate(tree.heads) if head == verb and tree.relations[n] == "nsubj"), None)
