"""When a vote opens and closes, and what it decides."""

from ..verdict import Verdict
from .events import VoteClosed, VoteOpened
from .state import State, Vote


def open_vote(
    state: State,
    player: str,
    text: str,
    voters: list[str],
    guess: bool,
    verdict: Verdict | None,
    appellant: str | None = None,
) -> VoteOpened:
    reasons = [finding.message for finding in verdict.faults or verdict.doubts] if verdict is not None else []
    vote = Vote(state.next_serial(), player, text, voters, guess, reasons, state.vote_seconds, appellant)
    state.votes.append(vote)
    return VoteOpened(vote.id, player, text, tuple(voters), appellant, verdict)


def first_due(state: State) -> Vote | None:
    return next((vote for vote in state.votes if _is_due(state, vote)), None)


def _is_due(state: State, vote: Vote) -> bool:
    awaited = [voter for voter in vote.voters if voter not in vote.ballots and voter not in state.away]
    return not awaited or vote.seconds_left == 0 or vote.player in state.left


def close(state: State, vote: Vote) -> VoteClosed:
    state.votes.remove(vote)
    yes = sum(vote.ballots.values())
    return VoteClosed(vote.id, vote.player not in state.left and _stands(vote), yes, len(vote.ballots) - yes)


def _stands(vote: Vote) -> bool:
    """A statement needs more than half of the ballots, but an appealed ruling stands on a tie."""
    yes = sum(vote.ballots.values())
    no = len(vote.ballots) - yes
    return vote.guess if yes == no and (vote.appellant or not vote.ballots) else yes > no
