"""Every word is a word of the language."""

from ..grammar.leaves import Token, Vocabulary
from ..text.words import is_pause, key_of
from .statement import Statement
from .unknown_words import UnknownWords


class SpellingCheck:
    def __init__(self, vocabulary: Vocabulary, unknown_words: UnknownWords) -> None:
        self._vocabulary = vocabulary
        self._unknown_words = unknown_words

    def run(self, statement: Statement) -> bool:
        """Look the words up. True if all have readings, so that the grammar can be judged."""
        if statement.is_plain:
            statement.tokens = [self._vocabulary.tokens(spelling)[0] for spelling in statement.spellings]
            statement.owners, statement.pauses = list(range(len(statement.tokens))), [False] * len(statement.tokens)
        else:
            self._look_up(statement)
        statement.phrases = self._vocabulary.phrases(statement.tokens, statement.pauses)
        unknown = [n for n, token in enumerate(statement.tokens) if not token.readings]
        if not unknown:
            return True
        unknown = [n for n in unknown if not any(start <= n < end for start, end in statement.phrases)]
        statement.has_unknown_word = bool(unknown)
        passed = [self._unknown_words.report(statement, token, alone=len(unknown) == 1) for token in unknown]
        return all(passed)

    def _has_accents(self, statement: Statement) -> bool:
        typed = "".join(statement.spellings)
        return not typed.isascii() and any(
            char != key_of(char) and char not in self._vocabulary.lexicon.own_keys for char in typed
        )

    def _look_up(self, statement: Statement) -> None:
        classes, previous_end = statement.classes, 0
        tokens_of = self._vocabulary.carefully_typed if self._has_accents(statement) else self._vocabulary.tokens
        for index, (start, end) in enumerate(statement.spans):
            spelling = statement.spellings[index]
            tokens, after = tokens_of(spelling), classes[end : end + 1]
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

    def _elided(self, spelling: str) -> tuple[Token, ...]:
        """A final apostrophe is a quotation mark, unless the word is listed with it, as po' is."""
        readings = self._vocabulary.readings(spelling + "'")
        return (self._vocabulary.token_of(spelling + "'", readings),) if readings else ()
