"""Every word is a word of the language."""

from functools import cached_property

from ..grammar.judge import Judge
from ..matcher import NUMBER
from ..messages import Messages
from ..statement import Statement
from ..store.packfile import PackFile
from ..typos import Speller
from ..verdict import FaultCode
from ..vocabulary import Token, Vocabulary
from ..words import APOSTROPHES, is_pause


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
        unknown = [n for n in unknown if not any(start <= n < end for start, end in statement.phrases)]
        for token in unknown:
            self._report(statement, token, may_be_name=len(unknown) == 1)
        return not unknown

    def _look_up(self, statement: Statement) -> None:
        previous_end = None
        for index, (start, end) in enumerate(statement.spans):
            spelling = statement.spellings[index]
            tokens = self._vocabulary.tokens(spelling)
            if end < len(statement.text) and statement.text[end] in APOSTROPHES:
                tokens = self._elided(spelling) or tokens
            pause = previous_end is not None and is_pause(statement.classes, previous_end, start)
            for token in tokens:
                statement.tokens.append(token)
                statement.owners.append(index)
                statement.pauses.append(pause)
                pause = False
            previous_end = end
            if statement.classes[end : end + 1] == "." and any("abbr" in r.features for r in tokens[-1].readings):
                previous_end += 1
        statement.phrases = self._vocabulary.phrases(statement.tokens, statement.pauses)

    def _elided(self, spelling: str) -> tuple[Token, ...]:
        """A final apostrophe is a quotation mark, unless the word is listed with it, as po' is."""
        readings = self._vocabulary.readings(spelling + "'")
        return (self._vocabulary.token_of(spelling + "'", readings),) if readings else ()

    def _report(self, statement: Statement, token: int, may_be_name: bool) -> None:
        index = statement.owners[token]
        spelling, word, initial = statement.spellings[index], statement.word(index), statement.initials[index]
        if statement.refused and (initial == NUMBER or initial > "\u024f"):
            return  # already faulted for its initial
        say = self._messages.say
        if self._vocabulary.dialect.bans(spelling):
            statement.fault(FaultCode.BANNED_WORD, say("banned_word", word=word), index)
            return
        zipf, origin = self._vocabulary.lexicon.usage(spelling)
        correction = self._correction(spelling)
        sure = not (may_be_name and spelling.isalpha() and (zipf or not correction) and self._fits_as_name(statement, token))
        if origin not in ("", "name") and not self._is_respelling(spelling, correction):
            message = say("wrong_language", word=word, language=self._messages.name("languages", origin))
            statement.fault(FaultCode.WRONG_LANGUAGE, message, index, sure=sure)
        else:
            key = "misspelt" if correction else "unknown_word" if sure else "unknown_name"
            statement.fault(FaultCode.UNKNOWN_WORD, say(key, word=word, suggestion=correction), index, correction, sure)

    def _is_respelling(self, spelling: str, correction: str | None) -> bool:
        return correction is not None and self.speller.sounds_like(spelling, correction)

    def _correction(self, spelling: str) -> str | None:
        accented = self._vocabulary.lexicon.readings(spelling)  # refused only for its accents
        if accented:
            return max(accented, key=lambda reading: reading.weight).spelling
        return self.speller.correction(spelling)

    def _fits_as_name(self, statement: Statement, token: int) -> bool:
        """No gazetteer has every surname, so one that follows a name or a title is for the table to judge."""
        if self._judge is None or statement.refused or token == 0:
            return False
        if not any(r.features & {"given", "title"} for r in statement.tokens[token - 1].readings):
            return False
        leaves = statement.leaves() | {(token, token + 1): self._vocabulary.unlisted_name.cell}
        tree = self._judge.cheapest(leaves, statement.pauses, self._judge.sure).tree
        return tree is not None and tree.relations[token] == "flat"
