"""What wordfreq adds to a pack: how common a word is, and whether it is foreign or probably a name."""

from collections.abc import Callable
from functools import cache

import marisa_trie
import wordfreq

from ..text.words import key_of

# wordfreq has one list for Bosnian, Croatian and Serbian, and only Bokmål for Norwegian. The last two codes are old.
_WORDFREQ_CODES = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "nn": "nb", "tl": "fil", "in": "id", "iw": "he"}
_SEEN = 1.3
_FOREIGN_LEAD = 1.0
_COMMON_WORDS = 3.0
_CORRECTION = 2.7
_SEEN_ABROAD = 1.8
_KNOWN_NAME, _HOME_LEAD, _SHORTEST_NAME, _NEIGHBOURS_OF_NAME = 2.0, 0.6, 4, 3


@cache
def zipf_table(language: str, floor: float = 0.0) -> dict[str, float]:
    """Zipf frequencies, commonest first; empty for a language that wordfreq lacks."""
    file = wordfreq.available_languages().get(_WORDFREQ_CODES.get(language, language))
    bands = enumerate(wordfreq.read_cBpack(file)) if file else ()
    return {word: 9 - band / 100 for band, words in bands if 9 - band / 100 >= floor for word in words}


def _is_international(word: str, zipf: float, abroad: list[float]) -> bool:
    if len(word) < _SHORTEST_NAME or zipf < _KNOWN_NAME:
        return False
    sharing = sum(foreign >= max(_KNOWN_NAME, zipf - _HOME_LEAD) for foreign in abroad)
    return sharing >= _NEIGHBOURS_OF_NAME


def _origin(word: str, zipf: float, neighbours: dict[str, dict[str, float]]) -> str:
    abroad = [(table[word], language) for language, table in neighbours.items() if word in table]
    highest, language = max(abroad)
    if highest >= max(_COMMON_WORDS, zipf + _FOREIGN_LEAD):
        return language
    return "name" if _is_international(word, zipf, [foreign for foreign, _ in abroad]) else ""


def usage_trie(own: dict[str, float], neighbours: list[str]) -> bytes:
    """A word far commoner in one neighbour is that language's. One about as common in all is a name."""
    tables = {language: zipf_table(language, _SEEN_ABROAD) for language in neighbours}
    words = {word for word, zipf in own.items() if zipf >= _SEEN}
    words.update(word for table in tables.values() for word, zipf in table.items() if zipf >= _COMMON_WORDS)
    seen_abroad = set().union(*tables.values())
    records = []
    for word in sorted(words):
        if word.isalpha() or word.replace("'", "").isalpha():
            zipf = own.get(word, 0.0)
            origin = _origin(word, zipf, tables) if word in seen_abroad else ""
            records.append((word, bytes([round(zipf * 10)]) + origin.encode()))
    return bytes(marisa_trie.BytesTrie(records).tobytes())


def common_words(own: dict[str, float], is_word: Callable[[str], bool]) -> bytes:
    """The words that a typo may be corrected to: key, spelling if it differs, and frequency."""
    lines: dict[str, str] = {}
    for word, zipf in own.items():
        if zipf < _CORRECTION:
            break
        key = key_of(word)
        if key not in lines and word.isalpha() and is_word(word):
            lines[key] = f"{key}\t{'' if key == word else word}\t{zipf:.1f}"
    return "\n".join(lines.values()).encode()
