"""Every word is a word of the language."""

from functools import cached_property

from ..grammar.judge import Judge
from ..grammar.leaves import Token, Vocabulary
from ..grammar.tree import Tree
from ..lexicon.typos import Speller
from ..matcher import NUMBER
from ..store.messages import Messages
from ..store.packfile import PackFile
from ..text.words import is_pause
from ..verdict import FaultCode
from .statement import Statement

_GUESSED_WORD_MARGIN, _SURNAME_MARGIN = -0.3, 0.5
_OFTEN_QUOTED = 3.2
"""A foreign word this common in the language's own texts, such as `the`, is nobody's misspelling."""


class SpellingCheck:
    def __init__(self, pack: PackFile, vocabulary: Vocabulary, judge: Judge | None, messages: Messages) -> None:
        self._pack = pack
        self._vocabulary = vocabulary
        self._judge = judge
        self._messages = messages

    @cached_property
    def speller(self) -> Speller:
        return Speller(self._pack, self._vocabulary.lexicon.tables)

    def run(self, statement: Statement) -> bool:
        """Look the words up. True if all have readings, so that the grammar can be judged."""
        self._look_up(statement)
        unknown = [n for n, token in enumerate(statement.tokens) if not token.readings]
        if not unknown:
            return True
        unknown = [n for n in unknown if not any(start <= n < end for start, end in statement.phrases)]
        passed = [self._report(statement, token, alone=len(unknown) == 1) for token in unknown]
        return all(passed)

    def _look_up(self, statement: Statement) -> None:
        classes, previous_end = statement.classes, 0
        for index, (start, end) in enumerate(statement.spans):
            spelling = statement.spellings[index]
            tokens, after = self._vocabulary.tokens(spelling), classes[end : end + 1]
            if after == "'":
                tokens = self._elided(spelling) or tokens
            pause = index > 0 and classes[previous_end:start] != " " and is_pause(classes, previous_end, start)
            for token in tokens:
                statement.tokens.append(token)
                statement.owners.append(index)
                statement.pauses.append(pause)
                pause = False
            previous_end = end
            if after == "." and any("abbr" in r.features for r in tokens[-1].readings):
                previous_end += 1
        statement.phrases = self._vocabulary.phrases(statement.tokens, statement.pauses)

    def _elided(self, spelling: str) -> tuple[Token, ...]:
        """A final apostrophe is a quotation mark, unless the word is listed with it, as po' is."""
        readings = self._vocabulary.readings(spelling + "'")
        return (self._vocabulary.token_of(spelling + "'", readings),) if readings else ()

    def _report(self, statement: Statement, token: int, alone: bool) -> bool:
        """Fault an unknown word, or let it pass with a doubt and return True."""
        index = statement.owners[token]
        spelling, word, initial = statement.spellings[index], statement.word(index), statement.initials[index]
        if statement.refused and (initial == NUMBER or initial > "\u024f"):
            return False  # already faulted for its initial
        say = self._messages.say
        if self._vocabulary.dialect.bans(spelling):
            statement.fault(FaultCode.BANNED_WORD, say("banned_word", word=word), index)
            return False
        zipf, origin = self._vocabulary.lexicon.usage(spelling)
        correction = self._correction(spelling)
        foreign = origin not in ("", "name")
        quoted = foreign and zipf >= _OFTEN_QUOTED and not self._vocabulary.lexicon.readings(spelling)
        misspelt = correction is not None and not quoted and self.speller.is_respelling(spelling, correction, foreign)
        plausible = alone and not misspelt and spelling.isalpha()
        surname = plausible and bool(zipf or not correction) and self._fits_as_surname(statement, token)
        if foreign and not misspelt:
            message = say("wrong_language", word=word, language=self._messages.name("languages", origin))
            statement.fault(FaultCode.WRONG_LANGUAGE, message, index, sure=not surname)
            return False
        # No dictionary has every word. One that people write, and that makes a good statement, goes to a vote.
        in_use = plausible and zipf > 0 and self._fits_by_ending(statement, token, origin == "name")
        if in_use and (surname or not self.speller.has_neighbour(spelling)):
            statement.tokens[token] = self._vocabulary.provisional(spelling, surname or origin == "name")
            statement.doubt(
                FaultCode.UNKNOWN_WORD, say("unknown_name" if surname else "unknown_word", word=word), index
            )
            return True
        message = say(
            "misspelt" if correction else "unknown_name" if surname else "unknown_word",
            word=word,
            suggestion=correction,
        )
        statement.fault(FaultCode.UNKNOWN_WORD, message, index, correction, sure=not (surname or in_use))
        return False

    def _tree_with(self, statement: Statement, position: int, token: Token, margin: float) -> Tree | None:
        if self._judge is None:
            return None
        leaves = statement.leaves() | {(position, position + 1): token.cell}
        return self._judge.cheapest(leaves, statement.pauses, self._judge.natural + margin).tree

    def _fits_by_ending(self, statement: Statement, token: int, as_name: bool) -> bool:
        provisional = self._vocabulary.provisional(statement.tokens[token].spelling, as_name)
        return self._tree_with(statement, token, provisional, _GUESSED_WORD_MARGIN) is not None

    def _fits_as_surname(self, statement: Statement, token: int) -> bool:
        if token == 0 or not any(r.features & {"given", "title"} for r in statement.tokens[token - 1].readings):
            return False
        tree = self._tree_with(statement, token, self._vocabulary.unlisted_name, _SURNAME_MARGIN)
        return tree is not None and tree.relations[token] == "flat"

    def _correction(self, spelling: str) -> str | None:
        accented = self._vocabulary.lexicon.readings(spelling)  # refused only for its accents
        if accented:
            return max(accented, key=lambda reading: reading.weight).spelling
        return self.speller.correction(spelling)
