"""What a word means where it stands: the terms under which the lists may have it, and its vector."""

from collections.abc import Callable, Iterable

from ..grammar.leaves import Token
from ..lexicon.reading import Reading
from ..nlp.vectors import Vector, Vectors
from ..store.locks import lazy
from .lists import ThemeLists

_CONTENT = frozenset(["noun", "name", "adj", "verb", "adv", "intj"])
_GRAMMATICAL = frozenset(["copula", "perfect", "modal", "aux", "degree", "negation", "preverbal", "wh"])
_NOMINAL = frozenset(["noun", "name", "adj", "part"])
_FINITE = frozenset(["fin", "imp"])
_GENDERS = frozenset("mf")
_LIKELY_READING = 1.0
_COMMON = 4.7


class Sense:
    def __init__(
        self, typed: str, readings: list[Reading], known: bool, lists: ThemeLists, vectors: Callable[[], Vectors | None]
    ) -> None:
        self.readings, self._vectors = readings, vectors
        self.content = bool(readings) or not known
        self.is_name = bool(readings)
        self.terms = terms = [] if readings else [typed]
        for reading in readings:
            terms.append(reading.lemma)
            # A finite verb counts by its lemma alone: vino, from venir, is no wine.
            if reading.spelling != reading.lemma and _FINITE.isdisjoint(reading.features):
                terms.append(reading.spelling)
            if "name" not in reading.features:
                self.is_name = False
        self.lists = 0
        """The themes and pictures whose lists have it, as bits."""
        for term in terms:
            self.lists |= lists.holding.get(term, 0)
        self.themes = self.lists & lists.all_themes

    @property
    def is_common(self) -> bool:
        return any(reading.weight >= _COMMON for reading in self.readings)

    @lazy
    def vector(self) -> Vector | None:
        vectors = self._vectors() if self.content else None
        if vectors is None:
            return None
        plain = list(dict.fromkeys(self.terms))
        capitalised = [spelling.capitalize() for spelling in plain]
        return vectors.of(capitalised + plain if self.is_name else plain + capitalised)

    @property
    def has_own_vector(self) -> bool:
        return self.vector is not None and not self.vector.borrowed


def _has_content(reading: Reading) -> bool:
    return not _CONTENT.isdisjoint(reading.features) and _GRAMMATICAL.isdisjoint(reading.features)


def likely_readings(tokens: Iterable[Token]) -> list[Reading]:
    """The content readings of a word that stands alone."""
    readings = []
    for token in tokens:
        likely = [r for r in token.readings if r.weight >= token.readings[0].weight - _LIKELY_READING]
        readings += likely if likely and _has_content(likely[0]) else []
    return readings


def readings_like(chosen: Reading, token: Token, gender_shown: bool) -> list[Reading]:
    """The reading that the parse chose, and those that it could not have told from it.

    Typed without its accent, mama may be mamá. But la papa is not el papá.
    """
    if not _has_content(chosen):
        return []
    if len(token.readings) == 1:
        return [chosen]
    nominal = not _NOMINAL.isdisjoint(chosen.features)
    gender = chosen.features & _GENDERS if gender_shown else None
    alike = [chosen]
    for reading in token.readings:
        features = reading.features
        if (
            reading is not chosen
            and (not _NOMINAL.isdisjoint(features) if nominal else ("verb" in features) == ("verb" in chosen.features))
            and not (gender and features & _GENDERS and gender.isdisjoint(features))
        ):
            alike.append(reading)
    return alike
