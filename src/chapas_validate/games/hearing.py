"""What becomes of a claim in A las Chapas: it takes its Chapas, is refused, goes to a vote or waits."""

from dataclasses import replace

from ..themes.consigna import phrase_key
from ..validator import Validator
from ..verdict import Verdict
from . import appeals, votes
from .chapas_state import ChapasState, Claim, WaitingClaim
from .events import ChapasTaken, ClaimRefused, ClaimWaiting, Event, NoMatch, TooLate
from .near_misses import explain_miss
from .state import Vote
from .texts import Texts
from .variants import RULES

_VOTES_TO_LOSE = 2
_MOST_WAITING_A_PLAYER = 12


class Hearing:
    def __init__(self, state: ChapasState, referee: Validator | None, alphabet: Validator, texts: Texts) -> None:
        self._state = state
        self._referee = referee
        self._alphabet = alphabet
        self._texts = texts
        self._chapas_a_claim = RULES[state.variant].chapas_a_claim

    def hear(self, player: str, text: str) -> Event:
        state = self._state
        free = self._spelt(text, state.table)
        cards = free or self._spelt(text, state.table + state.held_cards())
        if not cards:
            return self.too_late(player, text) or self._no_match(player, text)
        if phrase_key(text) in state.voted_down:
            return ClaimRefused(player, text, None, None, self._texts.say("voted_down"))
        verdict = self._verdict(text, cards)
        claim = Claim(0, player, text, cards, verdict is None or verdict.valid)
        if verdict is not None and verdict.needs_vote and state.others_present(player):
            return self._hear_doubtful(claim, verdict, bool(free))
        if not claim.accepted:  # at once, even for a held Chapa, so that there is time to mend it
            return self._refuse(claim, verdict)
        if not free:
            return self._wait(claim)
        claim.id = state.next_serial()
        appeals.record(state, claim)
        return self.take(claim, claim.id, verdict)

    def _spelt(self, text: str, cards: list[int]) -> list[int]:
        letters = [self._state.chapas[card].letters for card in cards]
        unused = dict(zip(cards, letters, strict=True))
        found = []
        for wanted in self._alphabet.find_chapas(text, letters, count=self._chapas_a_claim):
            found.append(next(card for card, own in unused.items() if own == wanted))
            del unused[found[-1]]
        return found

    def _verdict(self, text: str, cards: list[int]) -> Verdict | None:
        letters = [chapa.letters for chapa in self._state.faces(cards)]
        return self._referee.validate(text, letters, consigna=self._state.theme()) if self._referee else None

    def _hear_doubtful(self, claim: Claim, verdict: Verdict, free: bool) -> Event:
        state = self._state
        lost = state.lost_votes.count(claim.player)
        if lost >= _VOTES_TO_LOSE:
            return self._refuse(claim, verdict, self._texts.say("no_more_votes"))
        # Open votes may yet be lost. Were they not counted, overlapping ones would stop the clock for longer.
        undecided = sum(vote.player == claim.player and not vote.appellant for vote in state.votes)
        if free and lost + undecided < _VOTES_TO_LOSE:
            return self.hold(claim, state.table, verdict)
        return self._wait(claim)

    def too_late(self, player: str, text: str) -> TooLate | None:
        state = self._state
        for hands, in_play in ((state.hands, state.table + state.held_cards()), (state.last_hands, [])):
            owners = {card: owner for owner, hand in hands.items() for card in hand}
            if gone := [card for card in self._spelt(text, [*in_play, *owners]) if card in owners]:
                winner = owners[gone[0]]
                return TooLate(player, text, winner, state.faces(card for card in gone if owners[card] == winner))
        return None

    def _no_match(self, player: str, text: str) -> NoMatch:
        letters = [chapa.letters for chapa in self._state.faces(self._state.table + self._state.held_cards())]
        miss = explain_miss(text, letters, self._chapas_a_claim, self._alphabet, self._texts)
        return NoMatch(player, text, miss)

    def _refuse(self, claim: Claim, verdict: Verdict | None, reason: str | None = None) -> Event:
        refused = replace(claim, id=self._state.next_serial(), accepted=False)
        appeals.record(self._state, refused)
        return ClaimRefused(claim.player, claim.text, refused.id, verdict, reason)

    def _wait(self, claim: Claim) -> Event:
        waiting = self._state.waiting
        own = [each for each in waiting if each.player == claim.player]
        if phrase_key(claim.text) not in [phrase_key(each.text) for each in own]:
            if len(own) >= _MOST_WAITING_A_PLAYER:
                waiting.remove(own[-1])
            waiting.append(WaitingClaim(claim.player, claim.text))
        return ClaimWaiting(claim.player, claim.text, self._state.faces(claim.cards))

    def hear_waiting(self) -> list[Event]:
        """Those that must wait on go back in line, in the same order and with no new event."""
        line, self._state.waiting = self._state.waiting, []
        heard = [self.hear(each.player, each.text) for each in line if each.player in self._state.seated()]
        return [event for event in heard if not isinstance(event, ClaimWaiting)]

    def take(self, claim: Claim, ruling: int | None, verdict: Verdict | None) -> Event:
        self._state.table = [card for card in self._state.table if card not in claim.cards]
        return self._award(claim, ruling, verdict)

    def _award(self, claim: Claim, ruling: int | None, verdict: Verdict | None) -> Event:
        state, chapas = self._state, self._state.faces(claim.cards)
        state.hands[claim.player] += claim.cards
        state.idle_left = state.idle_seconds
        return ChapasTaken(claim.player, claim.text, chapas, state.worth(claim.player, claim.cards), ruling, verdict)

    def hold(self, claim: Claim, pile: list[int], verdict: Verdict | None, appellant: str | None = None) -> Event:
        voters = [player for player in self._state.people() if player != claim.player]
        opened = votes.open_vote(self._state, claim.player, claim.text, voters, claim.accepted, verdict, appellant)
        pile[:] = [card for card in pile if card not in claim.cards]
        self._state.held.append(replace(claim, id=opened.vote))
        self._state.closing_left = None
        return opened

    def apply_vote(self, vote: Vote, accepted: bool) -> Event:
        state = self._state
        claim = next(claim for claim in state.held if claim.id == vote.id)
        state.held.remove(claim)
        if vote.appellant and accepted == vote.guess and vote.player not in state.left:
            state.lost_appeal.append(vote.appellant)
        if accepted:
            return self._award(claim, None, None)
        state.table += claim.cards
        if not vote.appellant:
            state.lost_votes.append(claim.player)
        if vote.ballots and vote.player not in state.left:
            state.voted_down.append(phrase_key(claim.text))
        if vote.appellant and vote.guess:  # a Chapa that was won is in play again, with time to claim it
            state.idle_left, state.passed = state.idle_seconds, []
        return ClaimRefused(claim.player, claim.text, None, None)
