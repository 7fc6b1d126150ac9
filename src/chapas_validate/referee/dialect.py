"""The statement needs no reading that the table objects to, as banned or as another dialect's."""

from itertools import combinations

from ..grammar.judge import Judge
from ..grammar.leaves import OBJECTION_COSTS, Leaf, Vocabulary
from ..store.messages import Messages
from ..verdict import FaultCode
from .statement import Statement

# How much dearer a local reading may be. A dialect gets the benefit of the doubt; a strained way round a ban does not.
_WAY_ROUND_DIALECT, _WAY_ROUND_BAN = 1.5, 0.1
_REGIONS_NAMED = 3


class DialectCheck:
    def __init__(self, vocabulary: Vocabulary, judge: Judge | None, messages: Messages) -> None:
        self._vocabulary = vocabulary
        self._judge = judge
        self._messages = messages

    def object_to_words(self, statement: Statement) -> set[int]:
        """Fault the words that are out of bounds however they are read, and return their tokens."""
        faulted = self._object_to_phrases(statement) if self._vocabulary.dialect.banned_phrases else set()
        for n, token in enumerate(statement.tokens):
            if n not in faulted and token.cell and (token.local_cell is not token.cell):
                if self._vocabulary.dialect.bans(token.spelling):
                    self._ban(statement, statement.owners[n], sure=True)
                    faulted.add(n)
                elif not token.local_cell and not any(a <= n < b for a, b in statement.phrases):
                    self._object(statement, n, token.cheapest_leaf, sure=True)
                    faulted.add(n)
        return faulted

    def _object_to_phrases(self, statement: Statement) -> set[int]:
        keys, faulted = statement.keys(), set()
        for first, last in combinations(range(len(keys)), 2):
            if "_".join(keys[first : last + 1]) in self._vocabulary.dialect.banned_phrases:
                phrase = statement.text[statement.spans[first][0] : statement.spans[last][1]]
                statement.fault_in_phrase(
                    FaultCode.BANNED_WORD, self._messages.say("banned_word", word=phrase), first, last
                )
                faulted |= {n for n, word in enumerate(statement.owners) if first <= word <= last}
        return faulted

    def _ban(self, statement: Statement, word: int, sure: bool) -> None:
        message = self._messages.say("banned_word", word=statement.word(word))
        statement.fault(FaultCode.BANNED_WORD, message, word, sure=sure)

    def _object(self, statement: Statement, token: int, leaf: Leaf, sure: bool) -> None:
        objection, word = leaf.objection, statement.owners[token]
        assert objection is not None
        if objection.code is FaultCode.BANNED_WORD:
            self._ban(statement, word, sure)
            return
        local = self._vocabulary.dialect.local_form(leaf.reading, objection)
        regions = ", ".join(self._messages.name("regions", region) for region in objection.regions[:_REGIONS_NAMED])
        message = self._messages.say(
            "wrong_dialect" if regions else "not_local", word=statement.word(word), regions=regions
        )
        if local:
            message += " " + self._messages.say("say_instead", suggestion=local)
        statement.fault(objection.code, message, word, local if statement.owners.count(word) == 1 else None, sure)

    def weigh(self, statement: Statement, faulted: set[int]) -> None:
        """A reading out of bounds in the cheapest tree is a fault, unless a local reading serves too."""
        judge, finding = self._judge, statement.finding
        if judge is None or finding is None or finding.tree is None:
            return
        used = finding.tree.leaves
        objected = {n: leaf for n, leaf in enumerate(used) if leaf.objection and used[n - 1 : n] != [leaf]}
        if not objected:
            return
        leaves = statement.leaves(local=True) | {(n, n + 1): statement.tokens[n].cell for n in faulted}
        local = judge.cheapest(leaves, statement.pauses, judge.accept)
        finding.cost -= sum(OBJECTION_COSTS[leaf.objection.code] for leaf in objected.values())
        banned = any(leaf.objection.code is FaultCode.BANNED_WORD for leaf in objected.values())
        margin = _WAY_ROUND_BAN if banned else _WAY_ROUND_DIALECT
        if not faulted and local.cost <= min(judge.natural, finding.cost + margin):
            statement.finding = local
            return
        if finding.cost <= judge.accept:
            for token in sorted(objected.keys() - faulted):
                self._object(statement, token, objected[token], sure=local.tree is None)
        if finding.cost <= judge.sure:
            finding.problem = None
