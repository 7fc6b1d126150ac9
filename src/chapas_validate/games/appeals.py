"""Who may appeal which ruling of A las Chapas."""

from .chapas_state import ChapasState, Claim

_FEWEST_TO_CONTEST_ANY = 3
_REFUSALS_KEPT_A_PLAYER = 50


def record(state: ChapasState, claim: Claim) -> None:
    """Only a player's own refusals make room for their new ones: a won Chapa stays open to appeal."""
    state.rulings.append(claim)
    refusals = [each for each in state.rulings if each.player == claim.player and not each.accepted]
    if len(refusals) > _REFUSALS_KEPT_A_PLAYER:
        state.rulings.remove(refusals[0])


def pile_of(state: ChapasState, claim: Claim) -> list[int]:
    return state.hands[claim.player] if claim.accepted else state.table


def can_be_reopened(state: ChapasState, claim: Claim) -> bool:
    return claim.player not in state.left and set(claim.cards) <= set(pile_of(state, claim))


def bar_to_player(state: ChapasState, player: str) -> str | None:
    """The key of the reason why this player can appeal nothing now."""
    if player in state.lost_appeal:
        return "lost_appeal"
    if any(vote.appellant == player for vote in state.votes):  # or appeals could overlap, and stop the clock for longer
        return "appeal_open"
    return "nobody_to_vote" if len(state.people()) > 1 and not state.others_present(player) else None


def may_contest(state: ChapasState, player: str, claim: Claim) -> bool:
    """With no third player at hand, the appellant's ballot alone would take a card away."""
    present = 1 + len(state.others_present(player)) + (claim.player in state.computers)
    return present >= _FEWEST_TO_CONTEST_ANY or (claim.player == player and not claim.accepted)
