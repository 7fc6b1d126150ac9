"""Drafts statements for some letters, cheapest first.

A draft is a frame filled from one field. The theme's word is chosen first, and then each other slot takes the cheapest
word that has its initial and agrees. A little noise on the costs makes one call differ from the next. More letters than
a frame holds are cut into clauses, which a comma or a conjunction joins.
"""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..text.words import key_of, spelling_of
from .phrasebook import NAMES, Field, Frame, Phrasebook, Slot
from .wordstock import ANY_AGREEMENT, Choice, Wordstock

LONGEST_STATEMENT = 12
_LONGEST_FRAME = 4
_STEM = 4
"""Words that begin alike for this long would make a tautology: workers work."""
_STRANGER, _WILD_WORD, _WORD_CONTINUED = 1.5, 4.0, 1.0
_COMMA, _SHORT_CLAUSE = 0.5, 0.4
_CLAUSES_TRIED, _MOST_CUTS = 14, 12


class Search(NamedTuple):
    noise: float
    draws: int
    """How many times each frame is filled from each field."""


CHOOSY, WIDE = Search(0.3, 2), Search(1.5, 6)


class Begun(NamedTuple):
    """The words that a player has typed."""

    words: tuple[str, ...] = ()
    unfinished: bool = False
    """The last may be only the beginning of a word."""

    def part(self, first: int, end: int) -> "Begun":
        return Begun(self.words[first:end], self.unfinished and end >= len(self.words))


class Draft(NamedTuple):
    cost: float
    text: str
    lemmas: tuple[str, ...]
    anchor: str
    """The lemma of its theme's word."""


class Cut(NamedTuple):
    """Letters that one clause takes. The letter before them may be a conjunction's."""

    first: int
    end: int
    conjoined: bool


def _key(text: str) -> str:
    return key_of(spelling_of(text))


@cache
def _cuts(first: int, end: int) -> list[tuple[Cut, ...]]:
    """The ways to share letters among clauses, those with the fewest first."""
    if first == end:
        return [()]
    ways = [
        (Cut(start, start + length, start > first), *rest)
        for start in ((first, first + 1) if first else (0,))
        for length in (3, 4, 2)
        if start + length <= end
        for rest in _cuts(start + length, end)
    ]
    return sorted(ways, key=len)[:_MOST_CUTS]


class Composer:
    def __init__(self, book: Phrasebook, stock: Wordstock, rng: random.Random, search: Search) -> None:
        self._book = book
        self._stock = stock
        self._rng = rng
        self._search = search

    def drafts(self, letters: str, fields: Sequence[Field], begun: Begun) -> list[Draft]:
        drafts = self._clauses(letters, fields, begun)
        if len(letters) >= _LONGEST_FRAME:
            drafts += self._joined(letters, fields, begun)
        return sorted(draft for draft in drafts if not self._book.clumsy.search(draft.text))

    def _clauses(self, letters: str, fields: Sequence[Field], begun: Begun) -> list[Draft]:
        return [
            draft
            for field in fields
            for frame in self._book.frames_for(field, len(letters) - field.width + 1)
            if (options := self._options(letters, field, frame, begun))
            for _ in range(self._search.draws)
            if (draft := self._draw(frame, options))
        ]

    def _options(self, letters: str, field: Field, frame: Frame, begun: Begun) -> list[Sequence[Choice]] | None:
        """What could stand in each slot, or None if nothing could in one of them."""
        options, at = [], 0
        for n, slot in enumerate(frame.slots):
            words = field.lists.get(slot.role) or self._book.general.get(slot.role)
            if words is None:
                return None
            width = field.width if n == frame.anchor else 1
            choices: Sequence[Choice] = self._stock.choices(words, slot.form, letters[at : at + width])
            if at < len(begun.words):
                choices = self._typed(choices, slot, begun.part(at, at + width), n == frame.anchor)
            if not choices:
                return None
            options.append(choices)
            at += width
        return options

    def _typed(self, choices: Sequence[Choice], slot: Slot, begun: Begun, is_anchor: bool) -> list[Choice]:
        """The player's word, at a cost that says how sure we are that it suits the slot."""
        text = " ".join(begun.words)
        key = _key(text)
        found = [choice for choice in choices if f"{_key(choice.text)} ".startswith(f"{key} ")]
        if found:
            return found
        if begun.unfinished:
            found = [c._replace(cost=c.cost + _WORD_CONTINUED) for c in choices if _key(c.text).startswith(key)]
        if not is_anchor and not slot.role.startswith('"'):
            own = self._stock.as_typed(text, slot.form)
            if own:
                found.append(own._replace(cost=_STRANGER))
            elif slot.form is None or slot.role == NAMES:  # where a name or an opener stands, the referee may tell
                found.append(Choice(text, key, _WILD_WORD))
        return found

    def _draw(self, frame: Frame, options: list[Sequence[Choice]]) -> Draft | None:
        chosen: dict[int, Choice] = {}
        cost, agreement, noise = frame.cost + self._rng.random() * CHOOSY.noise, ANY_AGREEMENT, self._rng.random
        for n in sorted(range(len(options)), key=lambda n: n != frame.anchor):
            agrees, used = frame.slots[n].agrees, [choice.lemma[:_STEM] for choice in chosen.values()]
            fitting = [c for c in options[n] if c.lemma[:_STEM] not in used and (not agrees or c.agreement & agreement)]
            if not fitting:
                return None
            _, chosen[n] = min([(choice.cost + noise() * self._search.noise, choice) for choice in fitting])
            cost += chosen[n].cost
            if agrees:
                agreement &= chosen[n].agreement
        text = " ".join(f"{slot.before}{chosen[n].text}{slot.after}" for n, slot in enumerate(frame.slots))
        return Draft(cost, text, tuple(choice.lemma for choice in chosen.values()), chosen[frame.anchor].lemma)

    def _joined(self, letters: str, fields: Sequence[Field], begun: Begun) -> Iterator[Draft]:
        @cache
        def best(first: int, end: int) -> list[Draft]:
            clauses = sorted(self._clauses(letters[first:end], fields, begun.part(first, end)))
            plain = (c for c in clauses if not c.text.endswith(("?", "!")))
            varied = {(c.anchor, "," in c.text): c for c in reversed(list(plain))}
            return sorted(c._replace(cost=c.cost + 2 * _COMMA * ("," in c.text)) for c in varied.values())

        for cuts in _cuts(0, len(letters)):
            drafts = [Draft(0.0, "", (), "")]
            for cut in cuts:
                links = self._links(letters, cut, begun)
                clauses = best(cut.first, cut.end)[:_CLAUSES_TRIED] if links and drafts else []
                short = _SHORT_CLAUSE * (cut.end - cut.first < 3)
                drafts = [
                    Draft(
                        head.cost + link.cost + tail.cost + short,
                        head.text + link.text + tail.text,
                        head.lemmas + tail.lemmas,
                        head.anchor or tail.anchor,
                    )
                    for n, head in enumerate(drafts)
                    for tail in clauses[n % 3 :: 3] or clauses
                    if set(head.lemmas).isdisjoint(tail.lemmas)
                    for link in links
                ]
                drafts = sorted(drafts)[: 2 * _CLAUSES_TRIED]
            yield from drafts

    def _links(self, letters: str, cut: Cut, begun: Begun) -> list[Choice]:
        if not cut.conjoined:
            return [Choice(", ", "", _COMMA) if cut.first else Choice("", "", 0.0)]
        typed = begun.words[cut.first - 1 : cut.first]
        joiners = self._stock.choices(self._book.general["joiner"], None, letters[cut.first - 1])
        return [j._replace(text=f" {j.text} ") for j in joiners if all(_key(w) == _key(j.text) for w in typed)]
