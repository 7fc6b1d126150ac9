"""The public face of the referee."""

import itertools
import weakref
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from .errors import InvalidArgumentError, InvalidChapaError, require_text, require_texts
from .matcher import Card, Letters, matcher_for
from .referee.referee import Play, Referee, Settings
from .store import catalogue, home, supply
from .store.locks import ForkSafeLock
from .text.words import spellings_in
from .themes.consigna import Consigna, as_consigna
from .verdict import Verdict

if TYPE_CHECKING:
    from .hints.hinter import Hinter

# Validators with equal settings share what is loaded, as a game restored from a save does with its table's referee.
_referees: weakref.WeakValueDictionary[tuple[str, Settings], Referee] = weakref.WeakValueDictionary()

_BATCH = 256
_MOST_PICTURES = 100
_LONGEST_PICTURE = 200
_MOST_SHARED = 64
_MOST_HINTS = 50


def _word_list(words: Iterable[str], name: str) -> tuple[str, ...]:
    return tuple(sorted({"_".join(spellings_in(word)) for word in require_texts(words, name)} - {""}))


def _check_request(limit: int, seed: int | None) -> None:
    if type(limit) is not int or not 1 <= limit <= _MOST_HINTS:
        raise InvalidArgumentError(f"limit must be a whole number from 1 to {_MOST_HINTS}, not {limit!r:.40}")
    if seed is not None and type(seed) is not int:
        raise InvalidArgumentError(f"seed must be a whole number or None, not {seed!r:.40}")


class Validator:
    """A referee with one table's agreed settings. It is thread-safe, and pickles by its settings."""

    def __init__(
        self,
        language: str = "es-AR",
        *,
        extra_words: Iterable[str] = (),
        banned_words: Iterable[str] = (),
        fold_enye: bool = False,
        strict_accents: bool = False,
        vote_on_names: bool = False,
        message_language: str | None = None,
        use_model: bool | None = None,
    ) -> None:
        self._listing = catalogue.find(language)
        self._settings = Settings(
            self._listing.tag,
            _word_list(extra_words, "extra_words"),
            _word_list(banned_words, "banned_words"),
            bool(fold_enye),
            bool(strict_accents),
            bool(vote_on_names),
            None if message_language is None else catalogue.known_tag(message_language),
            None if use_model is None else bool(use_model),
        )
        letters = self._listing.distinct_letters
        self._matcher = matcher_for(letters.upper().replace("Ñ", "") if fold_enye else letters)
        self._lock = ForkSafeLock()
        self._loaded: Referee | None = None
        self._hints: Hinter | None = None

    @property
    def language(self) -> str:
        return self._settings.language

    @property
    def settings(self) -> dict[str, Any]:
        """Plain JSON, such that `Validator(**settings)` is the same referee."""
        return {
            name: list(value) if isinstance(value, tuple) else value for name, value in asdict(self._settings).items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(shared_validator, self.settings), ()

    def __repr__(self) -> str:
        return f"Validator({self.language!r})"

    def _referee(self) -> Referee:
        if self._loaded is None:
            with self._lock:
                if self._loaded is None:
                    self._loaded = self._open()
        return self._loaded

    def _open(self) -> Referee:
        if not supply.is_built(self._listing):
            supply.set_up(self._listing, self._settings.use_model is not False and not home.offline(), insist=False)
        pack = supply.load_pack(self._listing)
        self._header = pack.header
        key = (pack.checksum, self._settings)
        return _referees.get(key) or _referees.setdefault(key, Referee(pack, self._settings, self._matcher))

    def load(self) -> Self:
        """Do all slow work now (downloading, building, loading spaCy), so that no ruling stalls later."""
        self._referee().load()
        return self

    def validate(self, text: str, chapa: Letters, *, consigna: str | Consigna | None = None) -> Verdict:
        play = self._play(text, chapa, consigna)
        return (self._loaded or self._referee()).rule_on(play)

    validate_statement = validate

    def _play(self, text: str, chapa: Letters, consigna: str | Consigna | None = None) -> Play:
        return Play(require_text(text, "text"), self._matcher.letters(chapa), as_consigna(consigna))

    def validate_many(self, claims: Iterable[Sequence[Any]]) -> Iterator[Verdict]:
        """Rule on `(text, chapa)` or `(text, chapa, consigna)` items, in order, reading a few hundred ahead."""
        if isinstance(claims, str) or not isinstance(claims, Iterable):
            raise InvalidArgumentError("validate_many takes a list of (text, chapa) or (text, chapa, consigna)")
        return self._rule_in_batches(iter(claims))

    def _rule_in_batches(self, items: Iterator[Sequence[Any]]) -> Iterator[Verdict]:
        while True:
            batch: list[Play] = []
            try:
                for item in itertools.islice(items, _BATCH):
                    if not isinstance(item, tuple | list) or len(item) not in (2, 3):
                        raise InvalidArgumentError(
                            f"expected (text, chapa) or (text, chapa, consigna), not {item!r:.60}"
                        )
                    batch.append(self._play(*item))
            except Exception:
                yield from self._referee().rule(batch) if batch else ()  # the items before a bad one are not lost
                raise
            if not batch:
                return
            yield from self._referee().rule(batch)

    def validate_association(self, word: str, letter: str, pictures: Iterable[str]) -> Verdict:
        folded, named = self._card(letter, pictures)
        return self._referee().rule_on_association(require_text(word, "word"), folded, named)

    def _card(self, letter: str, pictures: Iterable[str]) -> tuple[str, Sequence[str]]:
        folded, named = self._matcher.letters(letter), require_texts(pictures, "pictures")
        if len(folded) != 1:
            raise InvalidChapaError(f"the picture game's card has one letter, not {letter!r}")
        if not 0 < len(named) <= _MOST_PICTURES or not all(
            0 < len(picture.strip()) <= _LONGEST_PICTURE for picture in named
        ):
            raise InvalidArgumentError(
                f"pictures must be 1 to {_MOST_PICTURES} names or emoji, each of 1 to {_LONGEST_PICTURE} characters"
            )
        return folded, named

    def _hinter(self) -> "Hinter":
        if self._hints is None:
            from .hints.hinter import Hinter

            referee = self._referee()
            self._hints = Hinter(referee, self._matcher, self._header)
        return self._hints

    def suggest_statements(
        self,
        chapa: Letters,
        *,
        consigna: str | Consigna | None = None,
        start: str = "",
        limit: int = 5,
        seed: int | None = None,
    ) -> list[str]:
        play = self._play(require_text(start, "start"), chapa, consigna)
        _check_request(limit, seed)
        return self._hinter().statements(play, limit, seed)

    def suggest_words(
        self, letter: str, pictures: Iterable[str], *, limit: int = 5, seed: int | None = None
    ) -> list[str]:
        folded, named = self._card(letter, pictures)
        _check_request(limit, seed)
        return self._hinter().words(folded, named, limit, seed)

    def matches_initials(self, text: str, chapa: Letters) -> bool:
        return self._matcher.matches(text, chapa)

    def initials(self, text: str) -> str:
        return self._matcher.initials(text)

    def find_chapas(self, text: str, table: Iterable[Card], *, count: int = 1) -> list[Card]:
        return self._matcher.find(text, table, count)


# One validator for each set of settings, so that a pool's worker loads its pack once and not for every task.
_shared: dict[str, Validator] = {}
catalogue.on_change(_shared.clear)


def shared_validator(settings: dict[str, Any]) -> Validator:
    key = repr(settings)
    if key not in _shared:
        if len(_shared) > _MOST_SHARED:
            _shared.clear()
        _shared[key] = Validator(**settings)
    return _shared[key]


def _default(language: str) -> Validator:
    validator = _shared.get(require_text(language, "language"))
    if validator is None:
        validator = _shared[language] = shared_validator(Validator(language).settings)
    return validator


def validate_statement(
    text: str, chapa: Letters, language: str = "es-AR", *, consigna: str | Consigna | None = None
) -> Verdict:
    """Rule on a statement for a Chapa. Any string gets a verdict; the first use of a language sets it up."""
    return _default(language).validate(text, chapa, consigna=consigna)


def validate_association(word: str, letter: str, pictures: Iterable[str], language: str = "es-AR") -> Verdict:
    """Rule on the picture game: one real word with that initial, linked to one of the pictures (names or emoji)."""
    return _default(language).validate_association(word, letter, pictures)


def suggest_statements(
    chapa: Letters,
    language: str = "es-AR",
    *,
    consigna: str | Consigna | None = None,
    start: str = "",
    limit: int = 5,
    seed: int | None = None,
) -> list[str]:
    """Statements that would be accepted at once, best first, beginning with `start`. A seed repeats them."""
    return _default(language).suggest_statements(chapa, consigna=consigna, start=start, limit=limit, seed=seed)


def suggest_words(
    letter: str, pictures: Iterable[str], language: str = "es-AR", *, limit: int = 5, seed: int | None = None
) -> list[str]:
    """Words for the picture game that would be accepted at once, best first."""
    return _default(language).suggest_words(letter, pictures, limit=limit, seed=seed)


def setup(*languages: str, use_model: bool = True) -> None:
    """Download and build what these languages need (es-AR if none is named). After that no network is used."""
    for listing in [catalogue.find(language) for language in languages or ("es-AR",)]:
        supply.set_up(listing, use_model)
