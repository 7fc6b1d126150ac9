"""Who is at the table: joining, being away and leaving."""

from .events import Event, PlayerJoined
from .state import State


def bar_to_moving(state: State, player: str) -> str | None:
    """The key of the reason why this player can make no move."""
    if state.winners is not None:
        return "over"
    if player not in state.players:
        return "not_yet_in" if player in state.joining else "not_a_player"
    return "has_left" if player in state.left else None


def seat_newcomers(state: State) -> list[Event]:
    newcomers, state.joining = state.joining, []
    state.players += newcomers
    state.hands |= {player: [] for player in newcomers}
    return [PlayerJoined(player) for player in newcomers]


def set_away(state: State, player: str, away: bool) -> None:
    state.away = [name for name in state.seated() if (away if name == player else name in state.away)]


def withdraw(state: State, player: str) -> None:
    state.left.append(player)
    state.away = [name for name in state.away if name != player]
    state.passed = [name for name in state.passed if name != player]
    for vote in state.votes:
        vote.voters = [name for name in vote.voters if name != player]
        vote.ballots.pop(player, None)
