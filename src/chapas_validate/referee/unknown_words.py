"""What to say of a word that the pack lacks.

A common word misspelt is refused, and so is a foreign one. But no dictionary has every word, and no list every name.
So a word that people write, or that is shaped like a name and stands where one would, goes to a vote.
"""

import re

from ..grammar.judge import Judge
from ..grammar.leaves import Token, Vocabulary
from ..grammar.tree import Tree
from ..lexicon.lexicon import LONGEST_WORD
from ..lexicon.typos import Speller
from ..matcher import NUMBER
from ..store.locks import lazy
from ..store.messages import Messages
from ..store.packfile import PackFile
from ..text.words import key_of
from ..verdict import FaultCode
from .statement import Statement

_OFTEN_QUOTED = 3.2
"""A foreign word this common in the language's own texts, such as `the`, is nobody's misspelling."""
_SELDOM_QUOTED = 3.0
"""A foreign word rarer than this that names a noun, as in catedral de Chartres, or a subject, may be a proper name."""
_NAMING_ROLES = ("appos", "compound", "nmod", "nsubj", "vocative")
_COMPLEMENTS = ("obj", "xcomp")
_SHORTEST_STEM = 5
_SHORTEST_PART, _COMMON_PART = 4, 3.8
_COMMON_STEM = 3.0
_MORE_THAN_A_SLIP = 1.5
"""A word this common is somebody's name more often than a slip of one key."""
# How much dearer than a natural tree the statement may be, with the word read by its ending and as a name.
_GUESS_MARGIN, _NAME_MARGIN = -0.3, 0.3
_NAME_SHAPE = re.compile(r"(?=.*[aeiouy])(?!.*(.)\1\1)(?!.*[^aeiouy]{5})[a-z]{3,14}").fullmatch
_DRAWN_OUT = re.compile(r"([aeiou])(?:\1{2,}|\1$)").sub
_LAST_LATIN = "\u024f"


class UnknownWords:
    def __init__(self, pack: PackFile, vocabulary: Vocabulary, judge: Judge | None, messages: Messages) -> None:
        self._pack = pack
        self._vocabulary = vocabulary
        self._lexicon = vocabulary.lexicon
        self._judge = judge
        self._messages = messages
        self._is_common_shape = re.compile(self._lexicon.tables.get("not_names", "")).fullmatch

    @lazy
    def speller(self) -> Speller:
        return Speller(self._pack, self._lexicon.tables)

    def report(self, statement: Statement, token: int, alone: bool) -> bool:
        """Fault an unknown word, or let it pass with a doubt and return True."""
        index = statement.owners[token]
        spelling, word, initial = statement.spellings[index], statement.word(index), statement.initials[index]
        if statement.refused and (initial == NUMBER or initial > _LAST_LATIN):
            return False  # already faulted for its initial
        if self._vocabulary.dialect.bans(spelling):
            statement.fault(FaultCode.BANNED_WORD, self._messages.say("banned_word", word=word), index)
            return False
        usage, correction = self._lexicon.usage(spelling), self._correction(spelling)
        quoted = usage.is_foreign and usage.zipf >= _OFTEN_QUOTED and not self._lexicon.readings(spelling)
        if alone and (plain := self._unstretched(spelling)):
            self._refuse(statement, index, plain, sure=False)
        elif correction and not quoted and self.speller.is_respelling(spelling, correction, usage.is_foreign):
            self._refuse(statement, index, correction, sure=True)
        elif usage.is_foreign:
            message = self._messages.say(
                "wrong_language", word=word, language=self._messages.name("languages", usage.origin)
            )
            role = self._role_as_name(statement, token) if alone else None
            named = role == "flat" or (role in _NAMING_ROLES and usage.zipf < _SELDOM_QUOTED)
            statement.fault(FaultCode.WRONG_LANGUAGE, message, index, sure=not named)
        elif not alone or not spelling.isalpha():
            self._refuse(statement, index, correction, sure=not self._is_believable(spelling, correction))
        elif usage.zipf:
            return self._report_word_in_use(statement, token, correction)
        elif not correction and self._could_be_a_new_name(statement, token):
            statement.fault(FaultCode.UNKNOWN_WORD, self._messages.say("unknown_name", word=word), index, sure=False)
        else:
            self._refuse(statement, index, correction, sure=not self._is_believable(spelling, correction))
        return False

    def _is_believable(self, spelling: str, correction: str | None) -> bool:
        """Whether the table might know it, wherever it stands: people write it, or it is made of what they write."""
        if spelling.isalpha():
            zipf = self._lexicon.usage(spelling).zipf
            return zipf >= _MORE_THAN_A_SLIP or (not correction and (zipf > 0 or self._is_a_solid_compound(spelling)))
        parts = re.split("['-]", spelling)
        return len(parts) == 2 and all(map(str.isalpha, parts)) and any(map(self._is_name_like, parts))

    def _is_name_like(self, part: str) -> bool:
        readings, usage = self._vocabulary.tokens(part)[0].readings, self._lexicon.usage(part)
        return "name" in readings[0].features if readings else usage.zipf > 0 and not usage.is_foreign

    def _is_a_solid_compound(self, spelling: str) -> bool:
        cuts = range(_SHORTEST_PART, min(len(spelling), LONGEST_WORD) - _SHORTEST_PART + 1)
        usage = self._lexicon.usage
        return any(min(usage(spelling[:cut]).zipf, usage(spelling[cut:]).zipf) >= _COMMON_PART for cut in cuts)

    def _unstretched(self, spelling: str) -> str | None:
        """The word that a shout draws out, as in vamooos. That gains the player no letter."""
        plain = _DRAWN_OUT(r"\1", spelling)
        return plain if plain != spelling and self._lexicon.readings(plain) else None

    def _report_word_in_use(self, statement: Statement, token: int, correction: str | None) -> bool:
        index = statement.owners[token]
        spelling = statement.spellings[index]
        usage, role = self._lexicon.usage(spelling), self._role_as_name(statement, token)
        could_be_a_slip = self.speller.has_neighbour(spelling)
        well_used = usage.zipf >= _MORE_THAN_A_SLIP and not self._is_common_shape(spelling)
        guessed = self._vocabulary.by_ending(spelling)
        fits = self._tree_with(statement, token, guessed, _GUESS_MARGIN) is not None
        if role and (role == "flat" or usage.origin == "name" or well_used or not (fits or could_be_a_slip)):
            statement.tokens[token], message = self._vocabulary.as_name(spelling), "unknown_name"
        elif fits and not could_be_a_slip:
            statement.tokens[token], message = guessed, "unknown_word"
        else:
            self._refuse(
                statement, index, correction, sure=not (fits or role or self._is_believable(spelling, correction))
            )
            return False
        statement.doubt(FaultCode.UNKNOWN_WORD, self._messages.say(message, word=statement.word(index)), index)
        return True

    def _refuse(self, statement: Statement, index: int, correction: str | None, sure: bool) -> None:
        key = "misspelt" if correction else "unknown_word"
        message = self._messages.say(key, word=statement.word(index), suggestion=correction)
        statement.fault(FaultCode.UNKNOWN_WORD, message, index, correction, sure)

    def _could_be_a_new_name(self, statement: Statement, token: int) -> bool:
        """For a word that no text has.

        One that ends as common words do is invented if it follows an article, completes a verb, or is built on a
        common word. After a given name it may still be a surname.
        """
        spelling = statement.tokens[token].spelling
        if len(statement.tokens) == 1 or not _NAME_SHAPE(key_of(spelling)) or self._is_common_shape(spelling):
            return False
        role = self._role_as_name(statement, token)
        if role in (None, "flat") or not self.speller.has_common_ending(spelling):
            return role is not None
        before = statement.tokens[token - 1].readings[:1] if token else []
        determined = any("det" in reading.features and "possessive" not in reading.features for reading in before)
        return not (determined or role in _COMPLEMENTS or self._is_built_on_a_common_word(spelling))

    def _is_built_on_a_common_word(self, spelling: str) -> bool:
        """Whether it is a common word, with or without its last vowel, and then a suffix."""
        key = key_of(spelling)
        stems = (key[:size] + vowel for size in range(_SHORTEST_STEM, len(key) - 1) for vowel in ("", *"aeo"))
        words = (r.spelling for stem in stems for r in self._lexicon.listed(stem) if "name" not in r.features)
        return any(self._lexicon.usage(word).zipf >= _COMMON_STEM for word in words)

    def _tree_with(self, statement: Statement, position: int, token: Token, margin: float) -> Tree | None:
        if self._judge is None:
            return None
        leaves = statement.leaves() | {(position, position + 1): token.cell}
        return self._judge.cheapest(leaves, statement.pauses, self._judge.natural + margin).tree

    def _role_as_name(self, statement: Statement, token: int) -> str | None:
        """The word's relation in a good statement that reads it as a name."""
        name = self._vocabulary.as_name(statement.tokens[token].spelling)
        tree = self._tree_with(statement, token, name, _NAME_MARGIN)
        return tree.relations[token] if tree else None

    def _correction(self, spelling: str) -> str | None:
        accented = self._lexicon.readings(spelling)  # refused only for its accents
        if accented:
            return max(accented, key=lambda reading: reading.weight).spelling
        return self.speller.correction(spelling)
