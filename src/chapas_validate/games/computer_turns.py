"""When each computer player thinks, and when it speaks."""

from typing import Protocol

from .composing import Composer, Question
from .computers import SKILLS, Skill, Thought
from .events import Event
from .state import State


class Tactics(Protocol):
    """How computers play one of the games."""

    def open_to(self, computer: str) -> list[int]:
        """The cards that it could play for now, and has not given up."""

    def think(self, computer: str, skill: Skill, cards: list[int]) -> Thought | None: ...

    def question(self, cards: list[int]) -> Question: ...

    def say_one_of(self, computer: str, texts: list[str]) -> list[Event]: ...


def set_thinking(state: State, tactics: Tactics) -> None:
    for computer, level in state.computers.items():
        cards, thought = tactics.open_to(computer), state.thoughts.pop(computer, None)
        if thought is None or not set(thought.cards) <= set(cards):
            thought = tactics.think(computer, SKILLS[level], cards) if cards else None
        if thought is not None:
            state.thoughts[computer] = thought


def move(state: State, tactics: Tactics, composer: Composer) -> list[Event]:
    """That of the first computer whose time is up, and who has something to say."""
    for computer, thought in list(state.thoughts.items()):
        if thought.seconds_left:
            continue
        found = composer.answers([tactics.question(thought.cards)]) if thought.within_reach else [[]]
        if found is None:
            continue
        del state.thoughts[computer]
        state.given_up.setdefault(computer, []).append(thought.cards[-1])
        if events := tactics.say_one_of(computer, found[0]):
            return events
    return []
