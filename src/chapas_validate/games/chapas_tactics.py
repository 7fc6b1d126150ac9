"""How a computer plays A las Chapas."""

from . import chance
from .chapas_state import ChapasState
from .composing import Question
from .computers import PACE_OF_A_PAIR, Skill, Thought, hardness
from .events import Event
from .hearing import Hearing
from .variants import RULES


class ChapasTactics:
    def __init__(self, state: ChapasState, hearing: Hearing) -> None:
        self._state = state
        self._hearing = hearing

    def question(self, cards: list[int]) -> Question:
        return self._state.question(cards)

    def open_to(self, computer: str) -> list[int]:
        state = self._state
        cards = state.table if computer in state.active() else []
        return [card for card in cards if card not in state.given_up.get(computer, ())]

    def think(self, computer: str, skill: Skill, cards: list[int]) -> Thought | None:
        state = self._state
        deck, size = state.chapas, RULES[state.variant].chapas_a_claim
        if len(cards) < size:
            return None
        hard = {card: hardness(deck[card], deck) for card in cards}
        chosen = sorted(cards, key=lambda card: (hard[card] >= skill.reach, chance.draw(state, computer, card)))[:size]
        hardest = max(hard[card] for card in chosen)
        needed = skill.seconds((hardest + chance.fraction(state, computer, "pace", *chosen)) / 2)
        return Thought(chosen, round(needed * (PACE_OF_A_PAIR if size > 1 else 1), 1), hardest < skill.reach)

    def say_one_of(self, computer: str, texts: list[str]) -> list[Event]:
        hinted = [hint.text for hint in self._state.hints_given]
        own_first = sorted(self._state.not_voted_down(texts), key=hinted.__contains__)
        return [self._hearing.hear(computer, text) for text in own_first[:1]]
