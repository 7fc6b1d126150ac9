"""A table's objections to a reading: it is banned, or it belongs to another dialect."""

from collections.abc import Iterable
from typing import NamedTuple

from ..store.sections import LATIN_AMERICA, DialectSettings
from ..text.words import key_of
from ..verdict import FaultCode
from .layer import class_of
from .lexicon import Lexicon
from .morphology import Features, features_of
from .reading import Reading

_INFLECTIONS = features_of("sg pl m f")
_IN_LATIN_AMERICA = features_of("AR BO BR CL CO CR CU DO EC GT HN MX NI PA PE PR PY SV US UY VE")
"""As in phones' locales, the Spanish of the United States counts among them."""


class Objection(NamedTuple):
    code: FaultCode
    regions: tuple[str, ...] = ()
    instead: str = ""
    """The local lemma, if another word is used here."""
    feature: str = ""
    """The forbidden feature, if only the form is wrong."""


_BANNED = Objection(FaultCode.BANNED_WORD)


class Dialect:
    def __init__(
        self, settings: DialectSettings, lexicon: Lexicon, allowed: Iterable[str], banned: Iterable[str]
    ) -> None:
        self._lexicon = lexicon
        self._regions: list[str] = settings.get("regions", [])
        self._home = {*self._regions, *(_IN_LATIN_AMERICA if LATIN_AMERICA in self._regions else ())}
        if not _IN_LATIN_AMERICA.isdisjoint(self._regions):
            self._regions = [*self._regions, LATIN_AMERICA]
            self._home.add(LATIN_AMERICA)
        self._forbidden = frozenset(settings.get("forbid", []))
        self._marks: dict[str, list[list[str]]] = settings.get("marks", {})
        self._features = lexicon.tables.get("dialect_features", {})
        self._allowed = frozenset(allowed)
        listed = [*(word for word in settings.get("ban", []) if word not in self._allowed), *banned]
        self._banned = {spelling for word in listed for spelling in self._meant_by(word)}
        self.banned_phrases = {key_of(word) for word in listed if "_" in word}

    def _meant_by(self, word: str) -> set[str]:
        """A ban on camion means camión, but a ban on ano, itself a word, leaves año alone."""
        spellings = {reading.spelling for reading in self._lexicon.readings(word)}
        return {word} if word in spellings else {word, *spellings}

    def bans(self, spelling: str) -> bool:
        return spelling in self._banned

    def objection(self, reading: Reading) -> Objection | None:
        if self._banned and (self.bans(reading.lemma) or self.bans(reading.spelling)):
            return _BANNED
        if reading.lemma in self._allowed or reading.spelling in self._allowed:
            return None
        for word_class, regions, instead in self._marks.get(reading.lemma) or self._marks.get(reading.spelling, []):
            # A word with no regions is one that the recipe prefers another to.
            foreign = not regions or (self._home and self._home.isdisjoint(regions.split()))
            if foreign and _covers(word_class, reading.features):
                return Objection(FaultCode.WRONG_DIALECT, tuple(regions.split()), self._local(instead))
        if not self._forbidden.isdisjoint(reading.features):
            feature = min(self._forbidden & reading.features)
            table = self._features.get(feature, {})
            instead = self._local(table.get("words", {}).get(reading.spelling, ""))
            return Objection(FaultCode.WRONG_DIALECT, tuple(table.get("regions", ())), instead, feature)
        return None

    def regions_of(self, reading: Reading) -> list[str]:
        """Where a reading is at home; empty if everywhere."""
        marks = self._marks.get(reading.lemma) or self._marks.get(reading.spelling, [])
        marked = [
            region
            for word_class, regions, _ in marks
            if _covers(word_class, reading.features)
            for region in regions.split()
        ]
        return marked or [
            r for name in reading.features & self._features.keys() for r in self._features[name].get("regions", ())
        ]

    def _local(self, instead: str) -> str:
        """From `autobús MX:camión`, the word for this table's region."""
        choices = dict(option.rpartition(":")[::2] for option in reversed(instead.split()))
        return next((choices[region] for region in [*self._regions, ""] if region in choices), "")

    def local_form(self, reading: Reading, objection: Objection) -> str | None:
        """What a local would say in this reading's place, inflected alike."""
        reading = self._lexicon.with_paradigm(reading)
        if objection.instead:
            return self._inflect_like(objection.instead, reading).replace("_", " ")
        table = self._features.get(objection.feature)
        if table is None:
            return None
        wanted = reading.cell - {objection.feature} - features_of(table.get("drop", ""))
        wanted |= features_of(table.get("add", ""))
        sisters = (s for s in self._lexicon.sisters(reading) if wanted <= s.cell and self.objection(s) is None)
        return next((sister.spelling for sister in sisters), None)

    def _inflect_like(self, lemma: str, reading: Reading) -> str:
        word_class = class_of(reading.features)
        wanted = reading.cell if word_class == "verb" else reading.cell & _INFLECTIONS
        if reading.spelling != reading.lemma and not reading.steps:
            for base in self._lexicon.listed(key_of(lemma)):
                if base.lemma == lemma and word_class in base.features:
                    for sister in self._lexicon.sisters(base):
                        if wanted <= sister.cell and self.objection(sister) is None:
                            return sister.spelling
        return lemma


def _covers(word_class: str, features: Features) -> bool:
    """A mark on a verb leaves a noun of the same spelling alone, and a mark on a common word leaves a name."""
    return word_class in features or ("name" not in features and (not word_class or "guessed" in features))
