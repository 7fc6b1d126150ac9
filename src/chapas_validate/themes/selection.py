"""Selectional restrictions: the kinds of subject, object and noun that verbs and adjectives go with.

A word that the lists do not describe goes with anything, so a gap in them never counts against a player.
"""

from collections.abc import Sequence
from functools import lru_cache

from ..grammar.tree import Tree
from ..lexicon.reading import Reading
from ..store.packfile import PackFile
from .senses import Sense

_ROLES = ("noun", "subject", "object", "adjective")
"""The pack's tables. Each gives a lemma its classes: its own for a noun, and otherwise those that it selects."""
_ANY = "any"

Classes = frozenset[str]
_PERSON = frozenset(["person"])
_UNKNOWN: Classes = frozenset()
_PERSONAL = frozenset(["human", "given", "full"])
_NO_THING = frozenset(["person", "group", "place", "work", "money", "event", "time", "abstract"])
_RELATIONS = frozenset(["nsubj", "obj", "amod", "xcomp"])


@lru_cache(5000)
def _classes(names: str) -> Classes:
    return _UNKNOWN if _ANY in names.split() else frozenset(names.split())


class Selection:
    def __init__(self, pack: PackFile) -> None:
        tables = pack.json("selection")
        self._nouns, self._subjects, self._objects, self._adjectives = (tables.get(role, {}) for role in _ROLES)

    def is_a_thing(self, readings: Sequence[Reading]) -> bool:
        """Whether the word can only be something that one could point at, and no person or place."""
        classes = self._of_noun(readings)
        return bool(classes) and _NO_THING.isdisjoint(classes)

    def is_choosy(self, readings: Sequence[Reading]) -> bool:
        """Whether the word is a verb that takes only some kinds of object."""
        return bool(self._selected(self._objects, readings))

    def suits(self, tree: Tree, senses: Sequence[Sense]) -> bool | None:
        """False if some verb or adjective does not go with its noun, and True if a choosy verb has its object."""
        suits = None
        for token, relation in enumerate(tree.relations):
            if relation not in _RELATIONS or (head := tree.heads[token]) is None:
                continue
            noun = head if relation == "amod" else _subject_of(tree, head) if relation == "xcomp" else token
            if noun is None or not (own := self._of_noun(senses[noun].readings)):
                continue
            if noun != token:
                wanted = self._selected(self._adjectives, senses[token].readings)
            else:
                wanted = (self._as_object if relation == "obj" else self._as_subject)(tree, head, senses[head].readings)
            if wanted and own.isdisjoint(wanted):
                return False
            if wanted and relation == "obj":
                suits = True
        return suits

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
