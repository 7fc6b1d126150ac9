"""Has the composer draft statements, and keeps those that the referee accepts at once and that differ enough."""

import random
from collections.abc import Iterator, Sequence

from ..matcher import Matcher
from ..referee.referee import MAX_TEXT, Play, Referee
from ..store.sections import Header
from ..text.words import key_of, spelling_of, split
from ..themes.consigna import Consigna
from .associations import Associations
from .composer import CHOOSY, LONGEST_STATEMENT, WIDE, Begun, Composer, Draft
from .fields import Fields
from .manners import Manners
from .phrasebook import Field, Phrasebook, phrasebook_for
from .wordstock import Wordstock

_RULINGS, _RULINGS_PER_HINT = 40, 8
"""How many drafts the referee hears from each batch of fields."""
_FIELDS_AT_ONCE = 72
"""With no Consigna any field will do, and a few at random are quicker and more varied than all."""
_MARKS = {"¿": "?", "¡": "!"}


def _capitalised(text: str) -> str:
    first = split(text)[0][0][0]
    return text[:first] + text[first].upper() + text[first + 1 :]


def _continuing(start: str, text: str) -> str | None:
    """The draft, with its first words exactly as the player typed them. None if it needs a comma that they left out."""
    typed = split(start)[0]
    if not typed:
        return start + _capitalised(text).lstrip("¿¡") if start else _capitalised(text)
    (first, end), last = split(text)[0][len(typed) - 1], start[slice(*typed[-1])]
    whole = key_of(spelling_of(last)) == key_of(spelling_of(text[first:end]))
    rest = text[end if whole else first + len(last) :]
    if typed[-1][1] < len(start):  # the player's own space or punctuation takes the place of ours
        rest = rest.lstrip(",: ")
        if rest.startswith(tuple(_MARKS)) and start.rstrip()[-1].isalpha():
            return None
        rest = rest if start[-1].isspace() or not rest[:1].isalpha() else f" {rest}"
    if text[0] in "¿¡" and text[0] not in start:
        rest = rest.rstrip("!")
    unclosed = (mark for opener, mark in _MARKS.items() if opener in start and mark not in start + rest)
    return start + rest + "".join(unclosed)


def _is_a_variant(draft: Draft, kept: list[Draft], strict: bool) -> bool:
    shared = len(draft.lemmas) // 3
    return any(
        (strict and other.anchor == draft.anchor) or len(set(draft.lemmas) & set(other.lemmas)) > shared
        for other in kept
    )


class Hinter:
    """Hints under one table's settings."""

    def __init__(self, referee: Referee, matcher: Matcher, header: Header) -> None:
        self._referee = referee
        self._matcher = matcher
        self._stock = Wordstock(referee.vocabulary, matcher)
        book = phrasebook_for(header)
        self._manners = Manners(referee, book.avoided if book else frozenset())
        self._sources = (book, Fields(referee, matcher, book, self._stock, self._manners)) if book else None

    def words(self, letter: str, pictures: Sequence[str], limit: int, seed: int | None) -> list[str]:
        associations = Associations(self._referee, self._matcher, self._stock, self._manners)
        return associations.suggest(letter, pictures, limit, random.Random(seed))

    def statements(self, play: Play, limit: int, seed: int | None) -> list[str]:
        """`play.text` is what the player has begun."""
        start, letters = play.text.lstrip(), play.letters
        if len(start) > MAX_TEXT or not letters.startswith(self._matcher.initials(start)):
            return []
        if self._sources is None or len(letters) > LONGEST_STATEMENT or self._manners.is_rude(start):
            return []
        spans = split(start)[0]
        begun = Begun(tuple(start[first:end] for first, end in spans), bool(spans) and spans[-1][1] == len(start))
        if len(spans) == len(letters) and self._is_accepted(play):
            return [start][:limit]
        rng = random.Random(seed)
        kept: dict[str, Draft] = {}
        # Typed words leave few frames, so each must give many drafts.
        for search in (WIDE,) if begun.words else (CHOOSY, WIDE):
            composer = Composer(self._sources[0], self._stock, rng, search)
            for fields in self._batches(*self._sources, play.consigna, begun, rng):
                self._keep(composer.drafts(letters, fields, begun), play._replace(text=start), begun, kept, limit)
                if len(kept) >= limit:
                    return list(kept)
        return list(kept)

    def _batches(
        self, book: Phrasebook, fields: Fields, consigna: Consigna | None, begun: Begun, rng: random.Random
    ) -> Iterator[list[Field]]:
        """The fields to compose from, the most promising first."""
        if consigna:
            yield fields.described(consigna)
        if begun.words:
            # The player's words may be what fulfils the Consigna, and then any field can finish the statement.
            own = fields.of_players(begun.words)
            likeliest = fields.holding(self._lemmas(begun), rng)
            yield [*own, *(fields.loose(consigna) if consigna else likeliest[:_FIELDS_AT_ONCE])]
            yield likeliest[0 if consigna else _FIELDS_AT_ONCE : 3 * _FIELDS_AT_ONCE]
        elif consigna:
            yield fields.loose(consigna)
        else:
            shuffled = rng.sample(book.fields, len(book.fields))
            yield from (shuffled[n : n + _FIELDS_AT_ONCE] for n in range(0, len(shuffled), _FIELDS_AT_ONCE))

    def _keep(self, drafts: list[Draft], play: Play, begun: Begun, kept: dict[str, Draft], limit: int) -> None:
        """Each hint has a theme word of its own, while such can be found."""
        heard: set[str] = set()
        typed = self._lemmas(begun)
        for strict in (True, False):
            for draft in drafts:
                if len(kept) >= limit or len(heard) >= _RULINGS + _RULINGS_PER_HINT * limit:
                    return
                own = draft._replace(lemmas=tuple(lemma for lemma in draft.lemmas if lemma not in typed))
                if _is_a_variant(own, list(kept.values()), strict and draft.anchor not in typed):
                    continue
                text = _continuing(play.text, draft.text)
                if text and text not in heard and text not in kept:
                    heard.add(text)
                    if self._is_accepted(play._replace(text=text)) and not self._manners.is_rude(text):
                        kept[text] = own

    def _lemmas(self, begun: Begun) -> set[str]:
        lemmas: set[str] = set()
        for spelling in map(spelling_of, begun.words):
            readings = self._referee.vocabulary.tokens(spelling)[0].readings
            lemmas.update([spelling, key_of(spelling), *(reading.lemma for reading in readings)])
        return lemmas

    def _is_accepted(self, play: Play) -> bool:
        verdict = self._referee.rule_on(play)
        return verdict.valid and not verdict.needs_vote
