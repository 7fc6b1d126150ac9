"""Asking the referee what could be said: at once, or in an executor, so that no move waits for the answer."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass

from ..themes.consigna import Consigna
from ..validator import Validator

_SUGGESTIONS = 3  # so that a computer need not say what a player was given as a hint
_ANSWERS_KEPT = 100


@dataclass(frozen=True)
class Question:
    """Some Chapas' letters and their Consigna, or a letter and its pictures."""

    letters: tuple[str, ...]
    consigna: Consigna | None
    pictures: tuple[str, ...]
    seed: int


_Answers = dict[Question, list[str]]


def _compose(referee: Validator, questions: Sequence[Question]) -> _Answers:
    return {
        each: referee.suggest_words(each.letters[0], each.pictures, limit=_SUGGESTIONS, seed=each.seed)
        if each.pictures
        else referee.suggest_statements(each.letters, consigna=each.consigna, limit=_SUGGESTIONS, seed=each.seed)
        for each in questions
    }


class Composer:
    """One game's. It has one job in the executor at a time, so games that share an executor take turns."""

    def __init__(self, referee: Validator | None, method: str) -> None:
        self.executor: Executor | None = None
        self._referee = referee if callable(getattr(referee, method, None)) else None
        self._answers: _Answers = {}
        self._job: tuple[list[Question], Future[_Answers]] | None = None

    @property
    def able(self) -> bool:
        return self._referee is not None

    def answers(self, questions: Sequence[Question]) -> list[list[str]] | None:
        """The suggestions for each question, best first. None means "ask again later"."""
        if self._referee is None:
            return [[] for _ in questions]
        if len(self._answers) > _ANSWERS_KEPT:
            self._answers = {each: self._answers[each] for each in questions if each in self._answers}
        self._collect()
        missing = [each for each in questions if each not in self._answers]
        if missing and self.executor is None:
            self._answers |= _compose(self._referee, missing)
        elif missing and self.executor is not None:
            self._job = self._job or (missing, self.executor.submit(_compose, self._referee, missing))
            return None
        return [self._answers[each] for each in questions]

    def _collect(self) -> None:
        """A job that failed found nothing: people can play on without it."""
        if self._job and self._job[1].done():
            (asked, future), self._job = self._job, None
            failed = future.cancelled() or future.exception()
            self._answers |= {each: [] for each in asked} if failed else future.result()
