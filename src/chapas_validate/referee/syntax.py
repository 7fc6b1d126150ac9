"""The words make a statement, using no reading that the table objects to."""

from itertools import combinations

from ..grammar.judge import Finding, Judge, Problem
from ..grammar.leaves import OBJECTION_COSTS, Leaf, Token, Vocabulary
from ..grammar.tree import Tree
from ..lexicon.readings import Reading
from ..nlp.opinion import Opinion
from ..store.messages import Messages
from ..text.words import key_of
from ..verdict import FaultCode
from .statement import Statement

_AGREEING = frozenset(["m", "f", "sg", "pl", "p1", "p2", "p3"])
_REPAIRS_TRIED = 8
_FUNCTION_WORD_ZIPF = 5.8


class SyntaxCheck:
    def __init__(self, vocabulary: Vocabulary, judge: Judge | None, messages: Messages, vote_on_names: bool) -> None:
        self._vocabulary = vocabulary
        self._judge = judge
        self._messages = messages
        self._vote_on_names = vote_on_names

    def object_to_words(self, statement: Statement) -> set[int]:
        """Fault the words that are out of bounds however they are read, and return their tokens."""
        faulted = self._object_to_phrases(statement) if self._vocabulary.dialect.banned_phrases else set()
        for n, token in enumerate(statement.tokens):
            if n not in faulted and token.cell and (token.local_cell is not token.cell):
                leaf: Leaf = token.cell[0][3]
                if self._vocabulary.dialect.bans(token.spelling):
                    self._ban(statement, statement.owners[n], sure=True)
                    faulted.add(n)
                elif not token.local_cell and not any(a <= n < b for a, b in statement.phrases):
                    self._object(statement, n, leaf, sure=True)
                    faulted.add(n)
        return faulted

    def _object_to_phrases(self, statement: Statement) -> set[int]:
        keys, faulted = [key_of(spelling) for spelling in statement.spellings], set()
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
        regions = ", ".join(self._messages.name("regions", region) for region in objection.regions[:3])
        message = self._messages.say(
            "wrong_dialect" if regions else "not_local", word=statement.word(word), regions=regions
        )
        if local:
            message += " " + self._messages.say("say_instead", suggestion=local)
        statement.fault(objection.code, message, word, local if statement.owners.count(word) == 1 else None, sure)

    def examine(self, statement: Statement, faulted: set[int]) -> None:
        if self._judge is None:
            return
        finding = self._judge.examine(statement.leaves(), statement.pauses)
        if finding.tree and any(leaf.objection for leaf in finding.tree.leaves):
            finding = self._weigh_objections(statement, self._judge, finding, finding.tree, faulted)
        statement.finding = finding

    def _weigh_objections(
        self, statement: Statement, judge: Judge, finding: Finding, tree: Tree, faulted: set[int]
    ) -> Finding:
        """The cheapest tree uses a reading that is out of bounds. It is a fault unless a local reading serves too."""
        objected = {
            n: leaf for n, leaf in enumerate(tree.leaves) if leaf.objection and tree.leaves[n - 1 : n] != [leaf]
        }
        leaves = statement.leaves(local=True) | {(n, n + 1): statement.tokens[n].cell for n in faulted}
        local = judge.cheapest(leaves, statement.pauses, judge.accept)
        finding.cost -= sum(OBJECTION_COSTS[leaf.objection.code] for leaf in objected.values())
        # A dialect gets the benefit of the doubt, but a strained way round a ban is voted on.
        banned = any(leaf.objection.code is FaultCode.BANNED_WORD for leaf in objected.values())
        if not faulted and local.cost <= min(judge.natural, finding.cost + (0.1 if banned else 1.5)):
            return local
        if finding.cost <= judge.accept:
            for token in sorted(objected.keys() - faulted):
                self._object(statement, token, objected[token], sure=local.tree is None)
        if finding.cost <= judge.sure:
            finding.problem = None
        return finding

    def wants_opinion(self, statement: Statement) -> bool:
        if statement.refused:
            return False
        if self._judge is None:
            return len(statement.spans) > 1
        return statement.finding is not None and self._judge.wants_opinion(statement.finding)

    def recased(self, statement: Statement) -> str:
        """The text for spaCy, whose answer would otherwise depend on how the player used capitals and accents."""
        tree = statement.finding.tree if statement.finding else None
        parts = []
        for n, token in enumerate(statement.tokens):
            reading: Reading | None = tree.leaves[n].reading if tree else next(iter(token.readings), None)
            spelling = reading.spelling if reading and "_" not in reading.spelling else token.spelling
            if n == 0 or reading is None or "name" in reading.features:
                spelling = spelling.capitalize()
            same_word = n == 0 or statement.owners[n] == statement.owners[n - 1]
            parts.append(("" if same_word else ", " if statement.pauses[n] else " ") + spelling)
        return "".join(parts) + "."

    def conclude(self, statement: Statement, opinion: Opinion | None) -> None:
        finding = statement.finding
        if self._judge is None or finding is None:
            self._conclude_without_grammar(statement, opinion)
            return
        stands, sure = self._judge.decide(finding, opinion)
        statement.tree = finding.tree
        if stands and self._vote_on_names and self._judge.is_bare_name(finding):
            statement.doubt(FaultCode.BARE_NAME, self._messages.say("bare_name"))
        if finding.problem is None:
            return
        if stands:
            statement.doubt(finding.problem.code, self._messages.say(f"maybe_{finding.problem.code.value}"))
        elif sure or not statement.refused:
            self._refuse(statement, self._judge, finding.problem, sure)

    def _conclude_without_grammar(self, statement: Statement, opinion: Opinion | None) -> None:
        punctuated = len(statement.pauses) > 2 and all(statement.pauses[1:])
        if punctuated or opinion is Opinion.LIST:
            sure = punctuated and opinion is Opinion.LIST
            statement.fault(FaultCode.ENUMERATION, self._messages.say("enumeration"), sure=sure)
        elif len(statement.spans) > 1 and opinion is None:
            statement.doubt(FaultCode.ENUMERATION, self._messages.say("unchecked"))
        elif opinion is Opinion.BROKEN:
            statement.doubt(FaultCode.UNGRAMMATICAL, self._messages.say("maybe_ungrammatical"))
        elif opinion is not None and (opinion is Opinion.PARTLY_LOOSE or not self._has_function_word(statement)):
            # The parser links most bare lists, so its word is not enough for content words alone.
            statement.doubt(FaultCode.ENUMERATION, self._messages.say("maybe_enumeration"))

    def _has_function_word(self, statement: Statement) -> bool:
        usage = self._vocabulary.lexicon.usage
        return any("'" in word or usage(word)[0] >= _FUNCTION_WORD_ZIPF for word in statement.spellings)

    def _refuse(self, statement: Statement, judge: Judge, problem: Problem, sure: bool) -> None:
        statement.tree = problem.tree
        tokens, suggestion = problem.tokens, None
        if problem.message == "disagreement":
            tokens, suggestion = self._repair(statement, judge, problem)
        words = [statement.owners[token] for token in tokens]
        names = dict(zip(("word", "other"), map(statement.word, words), strict=False))
        message = self._messages.say(problem.message, **names)
        if suggestion:
            message += " " + self._messages.say("try_instead", suggestion=suggestion)
        statement.fault(problem.code, message, words[0] if words else None, suggestion, sure)

    def _repair(self, statement: Statement, judge: Judge, problem: Problem) -> tuple[tuple[int, ...], str | None]:
        """Which of two disagreeing words to blame, and the form of it that would mend the statement."""
        dependent, head = problem.tokens
        first = (head, dependent) if problem.tree.relations[dependent] == "nsubj" else (dependent, head)
        # A verb passes its subject's gender on to a predicate, which may be the word that is wrong.
        predicates = [
            (n, dependent)
            for n, above in enumerate(problem.tree.heads)
            if above == head and n != dependent and problem.tree.relations[n] == "xcomp"
        ]
        for token, other in (*predicates, first, first[::-1]):
            reading: Reading = problem.tree.leaves[token].reading
            if statement.owners.count(statement.owners[token]) > 1 or "_" in reading.spelling:
                continue
            forms = self._other_forms(reading)
            if not forms.local_cell:
                continue
            leaves = {span: cell for span, cell in statement.leaves().items() if not span[0] <= token < span[1]}
            leaves[token, token + 1] = forms.local_cell
            tree = judge.cheapest(leaves, statement.pauses, judge.natural).tree
            if tree:
                return (token, other), tree.leaves[token].reading.spelling
        return first, None

    def _other_forms(self, reading: Reading) -> Token:
        """The forms that differ only in gender, number or person, as one token for the parser to choose among."""
        ignored = _AGREEING | self._vocabulary.lexicon.tables.get("dialect_features", {}).keys()
        kind = reading.cell - ignored
        sisters = [s for s in reading.sisters(lambda cell: cell - ignored == kind) if s.spelling != reading.spelling]
        return self._vocabulary.token_of("", sisters[:_REPAIRS_TRIED])
