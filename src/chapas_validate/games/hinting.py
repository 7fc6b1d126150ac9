"""Who may have a hint, which Chapas it is for, and how much of it they have seen."""

from .chapas_state import ChapasState, Hint
from .composing import Composer
from .events import Event, HintGiven
from .variants import RULES

_MOST_TRIED = 4


def in_groups(cards: list[int], size: int) -> list[list[int]]:
    """As many claims as these cards make, with no card in two."""
    return [cards[first : first + size] for first in range(0, len(cards) - size + 1, size)]


def allowed(state: ChapasState, composer: Composer) -> bool:
    return composer.able and (len(state.people()) == 1 if state.hints is None else state.hints)


def open_to(state: ChapasState, composer: Composer, player: str) -> bool:
    in_play = state.winners is None and bool(state.table)
    return allowed(state, composer) and in_play and player in state.people() and player not in state.out


def ask(state: ChapasState, composer: Composer, player: str, letters: str) -> list[Event]:
    if begun := _standing(state, player, letters):
        begun.whole = True
        state.hints_asked.pop(player, None)
        return [_tell(state, begun)]
    state.hints_asked[player] = letters
    return give_asked(state, composer)


def give_asked(state: ChapasState, composer: Composer) -> list[Event]:
    events, size = list[Event](), RULES[state.variant].chapas_a_claim
    for player, letters in list(state.hints_asked.items()):
        claims = _candidates(state, letters, size) if open_to(state, composer, player) else []
        event = _new_hint(state, composer, player, claims) if claims else None
        if event or not claims:
            del state.hints_asked[player]
        events += [event] if event else []
    return events


def _new_hint(state: ChapasState, composer: Composer, player: str, claims: list[list[int]]) -> Event | None:
    """None while it is being composed."""
    for cards in claims:
        found = composer.answers([state.question(cards)])
        if found is None:
            return None
        if texts := state.not_voted_down(found[0]):
            return _tell(state, Hint(player, cards, texts[0]))
    return HintGiven(player, (), None, False)


def _standing(state: ChapasState, player: str, letters: str) -> Hint | None:
    """The player's latest hint that can still be said, for the Chapa with these letters if any are given."""
    for hint in reversed(state.hints_given):
        fits = not letters or letters in [state.chapas[card].letters for card in hint.cards]
        if hint.player == player and fits and set(hint.cards) <= set(state.table) and state.not_voted_down([hint.text]):
            return hint
    return None


def _candidates(state: ChapasState, letters: str, size: int) -> list[list[int]]:
    """The claims to try for a new hint. The cheapest come first, as halving them costs least."""
    cheapest = sorted(state.table, key=lambda card: state.chapas[card].points)
    firsts = [card for card in cheapest if letters in ("", state.chapas[card].letters)]
    if size == 1:
        return [[card] for card in firsts[:_MOST_TRIED]]
    pairs = [(first, second) for first in firsts for second in cheapest if second != first]
    in_both_orders = dict.fromkeys(order for pair in pairs for order in (pair, pair[::-1]))
    return [list(pair) for pair in in_both_orders][:_MOST_TRIED]


def _tell(state: ChapasState, hint: Hint) -> Event:
    state.hints_given = [*(each for each in state.hints_given if each is not hint), hint]
    shown = hint.text if hint.whole else hint.text.split()[0].rstrip(",:;!?")
    return HintGiven(hint.player, state.faces(hint.cards), shown, hint.whole)
