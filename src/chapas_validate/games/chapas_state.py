"""The state of a game of A las Chapas, and what a loaded one must satisfy."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..themes.consigna import Consigna, phrase_key
from . import chance
from .composing import Question
from .decks import Chapa
from .state import State


@dataclass
class Claim:
    """A statement that spelt some Chapas this round."""

    id: int
    player: str
    text: str
    cards: list[int]
    accepted: bool


@dataclass
class WaitingClaim:
    player: str
    text: str


@dataclass
class Hint:
    player: str
    cards: list[int]
    text: str
    whole: bool = False


@dataclass(kw_only=True)
class ChapasState(State):
    variant: str
    chapa_count: int | None
    appeal_seconds: float | None
    chapas: list[Chapa]
    consignas: list[Consigna]
    consigna_deck: list[int] = field(default_factory=list)
    consigna_discards: list[int] = field(default_factory=list)
    consigna: int | None = None
    kept: dict[str, list[int]] = field(default_factory=dict)
    table: list[int] = field(default_factory=list)
    held: list[Claim] = field(default_factory=list)
    """The claims being voted on, each under its vote's id."""
    waiting: list[WaitingClaim] = field(default_factory=list)
    """The claims to hear when a vote closes, in the order they came."""
    rulings: list[Claim] = field(default_factory=list)
    """The referee's rulings that nobody has appealed."""
    banked: dict[str, int] = field(default_factory=dict)
    """Points from rounds that have ended. `hands` holds only this round's cards."""
    spent: list[int] = field(default_factory=list)
    """Cards of ended rounds that still count, and so are never dealt again."""
    out: list[str] = field(default_factory=list)
    lost_appeal: list[str] = field(default_factory=list)
    lost_votes: list[str] = field(default_factory=list)
    """A player's name for each doubtful statement of theirs that a vote has rejected this round."""
    voted_down: list[str] = field(default_factory=list)
    """The statements that a vote has rejected this round, without case, accents or punctuation."""
    closing_left: float | None = None
    last_hands: dict[str, list[int]] = field(default_factory=dict)
    """Who took what in the round before, to tell whoever lost the race for its last Chapa."""
    hints: bool | None = None
    """None allows them while one person plays."""
    hints_asked: dict[str, str] = field(default_factory=dict)
    """Who waits for one to be composed, and the letters that they named, if any."""
    hints_given: list[Hint] = field(default_factory=list)

    def active(self) -> list[str]:
        return [player for player in self.seated() if player not in self.out]

    def held_cards(self) -> list[int]:
        return [card for claim in self.held for card in claim.cards]

    def worth(self, player: str, cards: list[int]) -> int:
        """A Chapa is worth half, rounded down, to a player who took a hint for it."""
        hinted = {card for hint in self.hints_given if hint.player == player for card in hint.cards}
        return sum(self.chapas[card].points // (2 if card in hinted else 1) for card in cards)

    def round_points(self) -> dict[str, int]:
        return {player: self.worth(player, self.hands[player]) for player in self.players}

    def faces(self, cards: Iterable[int]) -> tuple[Chapa, ...]:
        return tuple(self.chapas[card] for card in cards)

    def theme(self) -> Consigna | None:
        return None if self.consigna is None else self.consignas[self.consigna]

    def scores(self) -> dict[str, int]:
        return {player: self.banked[player] + points for player, points in self.round_points().items()}

    def question(self, cards: list[int]) -> Question:
        letters = tuple(chapa.letters for chapa in self.faces(cards))
        return Question(letters, self.theme(), (), chance.draw(self, *cards))

    def not_voted_down(self, texts: list[str]) -> list[str]:
        return [text for text in texts if phrase_key(text) not in self.voted_down]


def is_whole(state: ChapasState) -> bool:
    held = state.held_cards()
    piles = [state.deck, state.discards, state.spent, state.table, held, *state.hands.values()]
    shown = [] if state.consigna is None else [state.consigna]
    themes = [state.consigna_deck, state.consigna_discards, shown, *state.kept.values()]
    return (
        sorted(card for pile in piles for card in pile) == list(range(len(state.chapas)))
        and sorted(theme for pile in themes for theme in pile) == list(range(len(state.consignas)))
        and [claim.id for claim in state.held] == [vote.id for vote in state.votes]
        and all(0 <= card < len(state.chapas) for hand in state.last_hands.values() for card in hand)
        and all(0 <= card < len(state.chapas) for hint in state.hints_given for card in hint.cards)
        and all(hint.text.strip() for hint in state.hints_given)
        and state.kept.keys() == state.banked.keys() == state.hands.keys()
        and all(claim.player in state.hands for claim in state.held + state.rulings)
    )
