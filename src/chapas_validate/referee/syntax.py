"""The words make a statement."""

from ..grammar.judge import Judge
from ..grammar.leaves import Token, Vocabulary
from ..grammar.pieces import Problem
from ..lexicon.reading import Reading
from ..nlp.opinion import Opinion
from ..store.messages import Messages
from ..verdict import FaultCode
from .statement import Statement

_AGREEING = frozenset(["m", "f", "sg", "pl", "p1", "p2", "p3"])
_AS_A_GUESS = {
    "enumeration": "maybe_enumeration",
    "unlinked": "maybe_ungrammatical",
    "wrong_preposition": "maybe_preposition",
}
_REPAIRS_TRIED = 8


class SyntaxCheck:
    def __init__(self, vocabulary: Vocabulary, judge: Judge | None, messages: Messages, vote_on_names: bool) -> None:
        self._vocabulary = vocabulary
        self._judge = judge
        self._messages = messages
        self._vote_on_names = vote_on_names

    def examine(self, statement: Statement) -> None:
        if self._judge is not None:
            statement.finding = self._judge.examine(statement.leaves(), statement.pauses)

    def wants_opinion(self, statement: Statement) -> bool:
        if statement.refused or not statement.parsed:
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
            self._doubt(statement, finding.problem)
        elif sure or not statement.refused:
            self._refuse(statement, self._judge, finding.problem, sure)

    def _doubt(self, statement: Statement, problem: Problem) -> None:
        if problem.message == "wrong_preposition":
            word, other = (statement.owners[token] for token in problem.tokens)
            message = self._messages.say("maybe_preposition", word=statement.word(word), other=statement.word(other))
            statement.doubt(problem.code, message, word)
        else:
            statement.doubt(problem.code, self._messages.say(f"maybe_{problem.code.value}"))

    def _conclude_without_grammar(self, statement: Statement, opinion: Opinion | None) -> None:
        punctuated = len(statement.pauses) > 2 and all(statement.pauses[1:])
        if punctuated or opinion is Opinion.LIST:
            sure = punctuated and opinion is Opinion.LIST
            statement.fault(FaultCode.ENUMERATION, self._messages.say("enumeration"), sure=sure)
        elif opinion is Opinion.BROKEN:
            statement.doubt(FaultCode.UNGRAMMATICAL, self._messages.say("maybe_ungrammatical"))
        elif len(statement.spans) > 1:
            # The parser links most loose words too, so its word is never enough to be sure.
            message = "maybe_enumeration" if opinion is Opinion.PARTLY_LOOSE else "unchecked"
            statement.doubt(FaultCode.ENUMERATION, self._messages.say(message))

    def _refuse(self, statement: Statement, judge: Judge, problem: Problem, sure: bool) -> None:
        statement.tree = problem.tree
        tokens, suggestion = problem.tokens, None
        if problem.message == "disagreement":
            tokens, suggestion = self._repair(statement, judge, problem)
        words = [statement.owners[token] for token in tokens]
        names = dict(zip(("word", "other"), map(statement.word, words), strict=False))
        message = self._messages.say(
            problem.message if sure else _AS_A_GUESS.get(problem.message, problem.message), **names
        )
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
        reading = self._vocabulary.lexicon.with_paradigm(reading)
        kind = reading.cell - ignored
        sisters = [s for s in reading.sisters(lambda cell: cell - ignored == kind) if s.spelling != reading.spelling]
        return self._vocabulary.token_of("", sisters[:_REPAIRS_TRIED])
