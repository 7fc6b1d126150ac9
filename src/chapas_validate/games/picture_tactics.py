"""How a computer plays the picture game."""

from collections.abc import Callable

from . import chance, computer_turns
from .composing import Question
from .computers import PACE_OF_A_WORD, UNDER_CHALLENGE, Skill, Thought
from .events import Event
from .picture_state import PictureState, bar_to_declare


class PictureTactics:
    def __init__(self, state: PictureState, hear: Callable[[str, str], list[Event]]) -> None:
        self._state = state
        self._hear = hear

    def question(self, cards: list[int]) -> Question:
        return self._state.question(cards)

    def open_to(self, computer: str) -> list[int]:
        state = self._state
        barred = computer in state.left or computer in state.given_up or bar_to_declare(state, computer)
        return [] if barred or state.shown is None else [state.shown]

    def think(self, computer: str, skill: Skill, cards: list[int]) -> Thought:
        """These cards have no points to tell how hard they are, so chance does."""
        needed = skill.seconds(chance.fraction(self._state, computer, "pace")) * PACE_OF_A_WORD
        return Thought(cards, round(needed, 1), chance.fraction(self._state, computer, "reach") < skill.reach)

    def say_one_of(self, computer: str, texts: list[str]) -> list[Event]:
        """Each computer has its own word if there are enough, as a vote may have just rejected another's."""
        place = list(self._state.computers).index(computer)
        return self._hear(computer, texts[place % len(texts)]) if texts else []

    def hurry(self) -> None:
        """For a challenge."""
        computer_turns.set_thinking(self._state, self)
        for computer, thought in self._state.thoughts.items():
            hurried = round(UNDER_CHALLENGE.seconds(chance.fraction(self._state, computer, "pace")), 1)
            thought.seconds_left = min(thought.seconds_left, hurried)
