"""What could have been said for cards that nobody won."""

from .composing import Composer, Question
from .events import CouldHaveSaid, Event
from .state import State


def for_lost(state: State, composer: Composer, questions: list[Question]) -> list[Event]:
    state.unanswered = questions if state.show_answers else []
    return when_ready(state, composer)


def when_ready(state: State, composer: Composer) -> list[Event]:
    questions = state.unanswered
    found = composer.answers(questions) if questions else None
    if found is None:
        return []
    state.unanswered = []
    answers = {"".join(each.letters): texts[0] for each, texts in zip(questions, found, strict=True) if texts}
    return [CouldHaveSaid(answers)] if answers else []
