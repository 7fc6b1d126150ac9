"""Runs the checks in order, for one pack under one table's settings."""

import gc
import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..grammar.chart import Parser
from ..grammar.judge import Judge
from ..grammar.leaves import Vocabulary
from ..grammar.rules import RuleSet
from ..grammar.weighing import Scales
from ..matcher import MAX_LETTERS, Matcher
from ..nlp import pipelines
from ..nlp.opinion import Opinion
from ..store import catalogue
from ..store.messages import Messages
from ..store.packfile import PackFile
from ..themes.consigna import Consigna
from ..themes.topics import Topics
from ..verdict import Fault, FaultCode, Verdict
from .association import check_pictures
from .dialect import DialectCheck
from .letters import check_letters
from .models import Models
from .relevance import RelevanceCheck
from .spelling import SpellingCheck
from .statement import Statement
from .syntax import SyntaxCheck
from .unknown_words import UnknownWords

MAX_TEXT = 500
_MOST_TOKENS = 36
_REHEARSED_WORDS = 600
_REHEARSALS = 60


class Play(NamedTuple):
    text: str
    letters: str
    """The Chapa's, folded."""
    consigna: Consigna | None


@dataclass(frozen=True)
class Settings:
    language: str
    extra_words: tuple[str, ...] = ()
    banned_words: tuple[str, ...] = ()
    fold_enye: bool = False
    strict_accents: bool = False
    vote_on_names: bool = False
    message_language: str | None = None
    use_model: bool | None = None


@lru_cache(16)
def _judge(grammar: bytes, weights: bytes | None) -> Judge | None:
    """Dialects of one language share a judge, and with it what its parser has learnt."""
    files = json.loads(grammar)
    return Judge(Parser(RuleSet(files)), Scales(json.loads(weights)) if weights else None) if files else None


class Referee:
    def __init__(self, pack: PackFile, settings: Settings, matcher: Matcher) -> None:
        self._pack = pack
        self._settings = settings
        self._matcher = matcher
        self._models = Models(pack.header, settings.use_model)
        self._rehearsed = False
        judge = _judge(pack.sections.get("grammar", b"[]"), pack.sections.get("weights"))
        other = settings.message_language
        self.messages = Messages.of(catalogue.find(other)) if other else Messages.of_pack(pack)
        self.vocabulary = Vocabulary(
            pack,
            judge.parser if judge else None,
            settings.extra_words,
            settings.banned_words,
            matcher.distinct_letters,
            settings.strict_accents,
        )
        self._unknown_words = UnknownWords(pack, self.vocabulary, judge, self.messages)
        self._spelling = SpellingCheck(self.vocabulary, self._unknown_words)
        self._dialect = DialectCheck(self.vocabulary, judge, self.messages)
        self._syntax = SyntaxCheck(self.vocabulary, judge, self.messages, settings.vote_on_names)
        self.topics = Topics(pack, self.vocabulary, self._models.vectors)
        self._relevance = RelevanceCheck(self.topics, self.messages)

    def load(self) -> None:
        pipelines.tokenise("a'a", self.vocabulary.language)
        _ = self._unknown_words.speller, self.vocabulary.lexicon.dictionaries, self.vocabulary.lexicon.morphology
        self.vocabulary.lexicon.usage("a")
        self.topics.load()
        self._models.opinions(["A b c."])
        if not self._rehearsed:
            self._rehearsed = True
            self._rehearse()
            gc.collect()  # or the full collection that all this loading has earned would stall some early ruling

    def commonest(self, count: int) -> list[str]:
        return self._unknown_words.speller.commonest(count)

    def _rehearse(self) -> None:
        """Fill the caches of words and of joins, by examining common words in random order."""
        words = self.commonest(_REHEARSED_WORDS)
        rng = random.Random(0)
        for _ in range(_REHEARSALS if words else 0):
            text = " ".join(words[int(len(words) * rng.random() ** 2)] for _ in range(3))
            self._examine(text, self._matcher.initials(text))

    def rule_on(self, play: Play) -> Verdict:
        if len(play.text) > MAX_TEXT:
            return self._too_long(play.text)
        statement = self._examine(play.text, play.letters)
        opinion = self._opinions([statement]).get(statement) if self._syntax.wants_opinion(statement) else None
        return self._conclude(statement, opinion, play.consigna)

    def rule(self, plays: Sequence[Play]) -> list[Verdict]:
        """Several plays at once, because spaCy parses a batch much faster than its statements one by one."""
        statements = [self._examine(play.text, play.letters) if len(play.text) <= MAX_TEXT else None for play in plays]
        opinions = self._opinions([s for s in statements if s and self._syntax.wants_opinion(s)])
        return [
            self._conclude(statement, opinions.get(statement), play.consigna)
            if statement
            else self._too_long(play.text)
            for statement, play in zip(statements, plays, strict=True)
        ]

    def _opinions(self, unsure: list[Statement]) -> dict[Statement, Opinion]:
        return dict(zip(unsure, self._models.opinions([self._syntax.recased(s) for s in unsure]), strict=False))

    def _conclude(self, statement: Statement, opinion: Opinion | None, consigna: Consigna | None) -> Verdict:
        if statement.parsed:
            self._syntax.conclude(statement, opinion)
            if consigna:
                self._relevance.run(statement, consigna)
        return statement.verdict()

    def rule_on_association(self, word: str, letter: str, pictures: Sequence[str]) -> Verdict:
        if len(word) > MAX_TEXT:
            return self._too_long(word)
        statement = Statement(word, self._matcher)
        check_letters(statement, letter, self.messages)
        if len(statement.spans) == 1 and self._spelling.run(statement):
            self._dialect.object_to_words(statement)
            check_pictures(statement, pictures, self.topics, self.messages)
        return statement.verdict()

    def trace(self, text: str) -> Statement:
        """A statement as the checks leave it, with its trees, for those who work on a grammar."""
        statement = self._examine(text, self._matcher.initials(text))
        if statement.parsed:
            self._syntax.conclude(statement, None)
        return statement

    def _too_long(self, text: str) -> Verdict:
        return Verdict((Fault(FaultCode.TOO_LONG, self.messages.say("too_long", limit=MAX_TEXT), 0, len(text)),))

    def _examine(self, text: str, letters: str) -> Statement:
        statement = Statement(text, self._matcher)
        check_letters(statement, letters, self.messages)
        if not 0 < len(statement.spans) <= MAX_LETTERS:
            return statement
        if len(statement.spans) + statement.classes.count("'") > _MOST_TOKENS:
            statement.fault(FaultCode.TOO_LONG, self.messages.say("too_many_parts", limit=_MOST_TOKENS))
            return statement
        known = self._spelling.run(statement)
        faulted = self._dialect.object_to_words(statement)
        # With a word missing, spare or unknown, a broken sentence would be the same mistake told twice.
        if not known or len(statement.spans) != len(letters):
            return statement
        self._syntax.examine(statement)
        self._dialect.weigh(statement, faulted)
        statement.parsed = True
        return statement
