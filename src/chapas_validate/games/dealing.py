"""Laying out a round of A las Chapas, and clearing it away."""

from . import chance, seating
from .chapas_state import ChapasState
from .events import Event, RoundEnded, RoundStarted
from .variants import RULES


def begin(state: ChapasState) -> None:
    state.kept = {player: [] for player in state.players}
    state.banked = dict.fromkeys(state.players, 0)
    state.deck = chance.shuffled(state, range(len(state.chapas)))
    state.consigna_deck = chance.shuffled(state, range(len(state.consignas)))
    deal(state)


def deal(state: ChapasState) -> Event:
    rules = RULES[state.variant]
    size = rules.table_size(len(state.active()))
    chance.refill(state, state.deck, state.discards, size)
    state.table = [state.deck.pop() for _ in range(size)]
    if rules.has_consignas:
        chance.refill(state, state.consigna_deck, state.consigna_discards, 1)
        state.consigna = state.consigna_deck.pop()
    state.round += 1
    state.idle_left = state.idle_seconds
    theme = state.theme()
    return RoundStarted(state.round, state.faces(state.table), theme.name if theme else None)


def end_round(state: ChapasState) -> list[Event]:
    rules = RULES[state.variant]
    events = [RoundEnded(state.round, state.round_points()), *rules.end_round(state)]
    state.banked = state.scores()
    state.last_hands = {player: list(hand) for player, hand in state.hands.items()}
    for hand in state.hands.values():
        (state.spent if rules.cards_count_to_the_end else state.discards).extend(hand)
        hand.clear()
    if state.consigna is not None:
        state.consigna_discards.append(state.consigna)
    state.consigna, state.closing_left = None, None
    state.passed, state.rulings, state.lost_appeal, state.lost_votes, state.voted_down = [], [], [], [], []
    state.hints_given, state.thoughts, state.given_up = [], {}, {}
    return events


def seat_newcomers(state: ChapasState) -> list[Event]:
    for player in state.joining:
        state.kept[player], state.banked[player] = [], 0
    return seating.seat_newcomers(state)
