"""How the variants of A las Chapas differ from the classic game."""

from dataclasses import dataclass, field

from ..themes.consigna import Consigna
from .base import State
from .decks import Chapa
from .events import ConsignaKept, Event, PlayerOut

CONSIGNAS_TO_WIN = 3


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


def leaders(points: dict[str, int], among: list[str]) -> list[str]:
    best = max((points[player] for player in among), default=0)
    return [player for player in among if points[player] == best]


class Classic:
    fewest_players = 1
    chapas_a_claim = 1
    has_consignas = True
    cards_count_to_the_end = True
    takes_newcomers = True

    def table_size(self, players: int) -> int:
        return max(4, players)

    def rounds(self, state: ChapasState) -> int | None:
        return 3

    def chapas_needed(self, state: ChapasState) -> int:
        return self.table_size(len(state.players)) * (self.rounds(state) or 1)

    def consignas_needed(self, state: ChapasState) -> int:
        return int(self.has_consignas)

    def passers(self, state: ChapasState) -> list[str]:
        return [player for player in state.active() if player not in state.computers]

    def have_passed(self, state: ChapasState) -> bool:
        return 2 * len(state.passed) > len(self.passers(state))

    def end_round(self, state: ChapasState) -> list[Event]:
        return []

    def winners(self, state: ChapasState) -> list[str] | None:
        """Asked between rounds. None if the game goes on."""
        return leaders(state.banked, state.active()) if state.round == self.rounds(state) else None


class TanqueLleno(Classic):
    cards_count_to_the_end = False

    def rounds(self, state: ChapasState) -> None:
        return None

    def consignas_needed(self, state: ChapasState) -> int:
        return (CONSIGNAS_TO_WIN - 1) * len(state.players) + 1

    def end_round(self, state: ChapasState) -> list[Event]:
        assert state.consigna is not None
        consigna, state.consigna = state.consigna, None
        best = leaders(state.round_points(), state.active())
        if len(best) != 1 or not state.hands[best[0]]:
            state.consigna_deck.insert(0, consigna)
            return []
        state.kept[best[0]].append(consigna)
        return [ConsignaKept(best[0], state.consignas[consigna].name)]

    def winners(self, state: ChapasState) -> list[str] | None:
        return [player for player in state.active() if len(state.kept[player]) >= CONSIGNAS_TO_WIN] or None


class Acarreo(Classic):
    chapas_a_claim = 2

    def table_size(self, players: int) -> int:
        return min(8, 2 * players)


class Picada(Classic):
    has_consignas = False

    def table_size(self, players: int) -> int:
        return 1

    def rounds(self, state: ChapasState) -> int | None:
        return state.chapa_count


class Tour(Picada):
    has_consignas = True

    def rounds(self, state: ChapasState) -> int | None:
        return len(state.consignas)


class Sprint(Classic):
    fewest_players = 2
    takes_newcomers = False
    cards_count_to_the_end = False

    def table_size(self, players: int) -> int:
        return players - 1

    def rounds(self, state: ChapasState) -> None:
        return None

    def _empty_handed(self, state: ChapasState) -> list[str]:
        return [player for player in state.active() if not state.hands[player]]

    def passers(self, state: ChapasState) -> list[str]:
        return [player for player in self._empty_handed(state) if player not in state.computers]

    def have_passed(self, state: ChapasState) -> bool:
        """With no person left to pass, the round lasts until the computers that need a card have given up."""
        if passers := self.passers(state):
            return set(passers) <= set(state.passed)
        return all(set(state.table) <= set(state.given_up.get(player, ())) for player in self._empty_handed(state))

    def end_round(self, state: ChapasState) -> list[Event]:
        empty_handed = self._empty_handed(state)
        if len(empty_handed) == len(state.active()):
            return []
        state.out += empty_handed
        return [PlayerOut(player) for player in empty_handed]

    def winners(self, state: ChapasState) -> list[str] | None:
        return state.active() if len(state.active()) <= 1 else None


RULES: dict[str, Classic] = {
    "classic": Classic(),
    "tanque_lleno": TanqueLleno(),
    "acarreo": Acarreo(),
    "picada": Picada(),
    "tour": Tour(),
    "sprint": Sprint(),
}
VARIANTS = tuple(RULES)
