"""Why a text that nearly spells a card does not.

The text's initials are compared with each Chapa's letters, or with each pair's in Acarreo. A slip is a word missing,
spare or with the wrong initial. One slip for each Chapa is a near miss; anything further off is chat.
"""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..errors import InvalidArgumentError, require_text
from ..matcher import NUMBER
from ..text.words import split
from ..validator import Validator
from ..verdict import FaultCode
from .decks import Chapa
from .texts import Texts


@dataclass(frozen=True)
class NearMiss:
    """`letters` are those of the nearest Chapa, or Acarreo's two. `text[start:end]` is the part to mend."""

    code: FaultCode
    message: str
    letters: tuple[str, ...]
    start: int
    end: int


def near_miss(text: str, table: Iterable[Chapa | str], language: str = "es-AR", *, count: int = 1) -> NearMiss | None:
    """Why the text just fails to spell `count` Chapas of the table. None if it spells them, or is nowhere near."""
    if type(count) is not int or count not in (1, 2):
        raise InvalidArgumentError(f"count must be 1, or 2 for Acarreo, not {count!r:.40}")
    if isinstance(table, str) or not isinstance(table, Iterable):
        raise InvalidArgumentError("table must be a list of Chapas, such as ['AEC', 'LNM']")
    cards = [card.letters if isinstance(card, Chapa) else Chapa(card, 0).letters for card in table]
    alphabet = Validator(language)
    return explain_miss(require_text(text, "text"), cards, count, alphabet, Texts(alphabet.language))


def explain_miss(text: str, cards: Sequence[str], count: int, alphabet: Validator, texts: Texts) -> NearMiss | None:
    said = alphabet.initials(text)
    folded = {card: alphabet.initials(" ".join(card)) for card in cards}
    spelt = {group: "".join(map(folded.__getitem__, group)) for group in itertools.permutations(cards, count)}
    slips = {group: _slips(said, own) for group, own in spelt.items() if abs(len(said) - len(own)) <= count}
    nearest = min(slips, key=lambda group: (slips[group], len(spelt[group]) != len(said)), default=None)
    if said and nearest is not None and 0 < slips[nearest] <= count:
        if len(said) == len(spelt[nearest]):
            return _wrong_initial(text, said, spelt[nearest], nearest, texts)
        key = "one_word" if len(spelt[nearest]) == 1 else "word_count"
        message = texts.say(key, letters=" + ".join(nearest), wanted=len(spelt[nearest]), found=len(said))
        return NearMiss(FaultCode.WORD_COUNT, message, nearest, 0, len(text))
    if count > 1 and (half := next((card for card in cards if folded[card] == said), None)):
        return NearMiss(FaultCode.WORD_COUNT, texts.say("one_of_two", letters=half), (half,), 0, len(text))
    return None


def _wrong_initial(text: str, said: str, wanted: str, cards: tuple[str, ...], texts: Texts) -> NearMiss:
    place = next(place for place, letter in enumerate(wanted) if said[place] != letter)
    start, end = split(text)[0][place]
    key = "digits" if said[place] == NUMBER else "wrong_letter" if len(wanted) == 1 else "wrong_initial"
    message = texts.say(key, letters=" + ".join(cards), word=text[start:end], letter=wanted[place])
    return NearMiss(FaultCode.WRONG_INITIAL, message, cards, start, end)


def _slips(said: str, wanted: str) -> int:
    """The edit distance."""
    row = list(range(len(wanted) + 1))
    for heard, initial in enumerate(said, 1):
        above, row = row, [heard]
        for place, letter in enumerate(wanted):
            row.append(min(above[place] + (initial != letter), above[place + 1] + 1, row[place] + 1))
    return row[-1]
