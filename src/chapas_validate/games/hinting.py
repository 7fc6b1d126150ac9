"""Which Chapas a hint is for, and how much of it a player has seen."""

from .variants import ChapasState, Hint

_MOST_TRIED = 4


def in_groups(cards: list[int], size: int) -> list[list[int]]:
    """As many claims as these cards make, with no card in two."""
    return [cards[first : first + size] for first in range(0, len(cards) - size + 1, size)]


def standing(state: ChapasState, player: str, letters: str = "") -> Hint | None:
    """The player's latest hint that can still be said, for the Chapa with these letters if any are given."""
    for hint in reversed(state.hints_given):
        fits = not letters or letters in [state.chapas[card].letters for card in hint.cards]
        if hint.player == player and fits and set(hint.cards) <= set(state.table):
            return hint
    return None


def candidates(state: ChapasState, letters: str, size: int) -> list[list[int]]:
    """The claims to try for a new hint. The cheapest come first, as halving them costs least."""
    cheapest = sorted(state.table, key=lambda card: state.chapas[card].points)
    firsts = [card for card in cheapest if letters in ("", state.chapas[card].letters)]
    if size == 1:
        return [[card] for card in firsts[:_MOST_TRIED]]
    return [[first, second] for first in firsts for second in cheapest if second != first][:_MOST_TRIED]


def shown(hint: Hint) -> str:
    return hint.text if hint.whole else hint.text.split()[0].rstrip(",:;!?")
