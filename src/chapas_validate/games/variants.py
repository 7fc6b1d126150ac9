"""How the variants of A las Chapas differ from the classic game."""

from ..matcher import MAX_LETTERS
from .chapas_state import ChapasState
from .events import ConsignaKept, Event, PlayerOut

CONSIGNAS_TO_WIN = 3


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


def unplayable(state: ChapasState) -> str | None:
    rules = RULES[state.variant]
    if len(state.players) < rules.fewest_players:
        return f"needs at least {rules.fewest_players}"
    if len(state.chapas) < rules.chapas_needed(state):
        return f"needs {rules.chapas_needed(state)} Chapas, and the deck has {len(state.chapas)}"
    if len(state.consignas) < rules.consignas_needed(state):
        return f"needs {rules.consignas_needed(state)} Consignas, and the deck has {len(state.consignas)}"
    if any(len(chapa.letters) * rules.chapas_a_claim > MAX_LETTERS for chapa in state.chapas):
        return f"has Chapas that would make statements of over {MAX_LETTERS} words"
    return None
