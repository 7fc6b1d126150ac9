"""Spartaco Albertarelli's picture game."""

from collections.abc import Iterable, Mapping

from ..errors import InvalidArgumentError
from ..validator import Validator
from ..verdict import Verdict
from . import answers, chance, seating, votes
from .arguments import LONGEST_ECHO, cards_of, common_state, count, echo, flag
from .base import Default, Game
from .decks import Picture, PictureCard, default_picture_cards
from .events import CardDiscarded, CardWon, ChallengeCalled, ClaimRefused, Event, NoMatch, TooLate, TurnStarted
from .near_misses import explain_miss
from .picture_state import Challenge, PictureState, Win, bar_to_challenge, bar_to_declare
from .picture_tactics import PictureTactics
from .state import Vote, run_down

CHALLENGE_SECONDS = 10.0


class PictureGame(Game[PictureState]):
    _KIND = "pictures"
    _STATE = PictureState
    _SUGGESTS_WITH = "suggest_words"

    def __init__(
        self,
        players: Iterable[str],
        *,
        referee: Validator | Default | None = Default.REFEREE,
        language: str | None = None,
        message_language: str | None = None,
        seed: int | None = None,
        cards_to_win: int = 5,
        cards: Iterable[PictureCard] | None = None,
        vote_seconds: float | None = None,
        idle_seconds: float | None = None,
        now: float | None = None,
        computers: Mapping[str, str] | None = None,
        show_answers: bool = False,
    ) -> None:
        self._seat_referee(referee, language, message_language)
        state = self._state = PictureState(
            **common_state(players, computers, seed, vote_seconds, idle_seconds, now),
            show_answers=flag(show_answers, "show_answers"),
            cards=cards_of(default_picture_cards(self.language) if cards is None else cards, PictureCard, "cards"),
            cards_to_win=count(cards_to_win, "cards_to_win"),
        )
        self._require_composer(computers, "computer players")
        if len(state.cards) < self._cards_needed(state.players):
            needs = f"needs {self._cards_needed(state.players)} cards, and the deck has {len(state.cards)}"
            raise InvalidArgumentError(f"a game of {len(state.players)} players to {cards_to_win} cards {needs}")
        state.deck = chance.shuffled(state, range(len(state.cards)))
        self._new_turn(None)

    def _cards_needed(self, players: list[str]) -> int:
        """Everyone one short of winning, a card to show, and a card for the letter."""
        return len(players) * (self._state.cards_to_win - 1) + 2

    def _bar_to_seating(self, players: list[str]) -> str | None:
        return "no_room" if len(self._state.cards) < self._cards_needed(players) else None

    @property
    def _tactics(self) -> PictureTactics:
        return PictureTactics(self._state, self._hear)

    @property
    def turn(self) -> int:
        return self._state.round

    @property
    def cards_to_win(self) -> int:
        return self._state.cards_to_win

    @property
    def pictures(self) -> list[Picture]:
        return [] if self._state.shown is None else list(self._state.cards[self._state.shown].pictures)

    @property
    def letter(self) -> str:
        return self._state.letter()

    @property
    def scores(self) -> dict[str, int]:
        """The cards that each player has won."""
        return {player: len(self._state.hands[player]) for player in self._state.players}

    @property
    def challenger(self) -> str | None:
        return self._state.challenge.player if self._state.challenge else None

    @property
    def sitting_out(self) -> str | None:
        return self._state.sitting_out

    @property
    def seconds_left(self) -> float | None:
        """Of the challenge, or else until an idle turn ends. It stands still during a vote."""
        state = self._state
        return None if self.over else state.challenge.seconds_left if state.challenge else state.idle_left

    def can_declare(self, player: str) -> bool:
        return not self.over and player in self._state.people() and not bar_to_declare(self._state, player)

    def can_challenge(self, player: str) -> bool:
        return not self.over and player in self._state.people() and not bar_to_challenge(self._state, player)

    def can_pass(self, player: str) -> bool:
        state = self._state
        return not (self.over or state.challenge) and player in state.people() and player not in state.passed

    def _beaten_by(self, word: str, turn: int) -> str | None:
        """Who won the card of that turn, if the word would have done for it."""
        win = self._state.last_win
        return win.player if win and win.turn == turn and self._alphabet.matches_initials(word, win.letter) else None

    def declare(self, player: str, word: str, *, turn: int | None = None) -> list[Event]:
        """Say a word with the turn's letter. The others vote on it; with no voter, the referee decides.

        `turn` is the one that the player was looking at, so that a late word cannot cost the next card.
        """
        state, said = self._state, echo(word)
        if self.over:
            raise self._illegal("over", player, self._beaten_by(said, self.turn))
        self._require_person(player)
        if turn is not None and count(turn, "turn") != self.turn:
            return [TooLate(player, said, self._beaten_by(said, turn))]
        if len(word) > LONGEST_ECHO:
            return [NoMatch(player, said)]
        if not self._alphabet.matches_initials(word, self.letter):
            if turn is None and (winner := self._beaten_by(said, self.turn - 1)):
                return [TooLate(player, said, winner)]
            return [NoMatch(player, said, explain_miss(said, [self.letter], 1, self._alphabet, self._texts))]
        if bar := bar_to_declare(state, player):
            raise self._illegal(bar, player)
        if state.votes:
            return [TooLate(player, said, state.votes[0].player)]
        happened = self._hear(player, word)
        return happened if state.votes else self._settle(*happened)

    def _hear(self, player: str, word: str) -> list[Event]:
        state, said = self._state, echo(word)
        verdict = self._referee.validate_association(word, self.letter, list(state.names())) if self._referee else None
        if state.challenge:
            state.challenge.declared.append(player)
        accepted = verdict is None or verdict.valid
        voters = [other for other in state.people() if other not in (player, self.challenger)]
        # Against computers only, the referee decides for both sides, or one ballot could refuse their every word.
        if len(state.people()) > 1 and any(voter not in state.away for voter in voters):
            return [votes.open_vote(state, player, said, voters, accepted, verdict)]
        return self._decided(player, said, accepted, verdict)

    def challenge(self, player: str) -> list[Event]:
        """Bet that no opponent gets a word accepted in ten seconds, as measured by `tick`."""
        self._require_person(player)
        if bar := bar_to_challenge(self._state, player):
            raise self._illegal(bar, player)
        self._state.challenge = Challenge(player, CHALLENGE_SECONDS)
        self._tactics.hurry()
        return [ChallengeCalled(player, CHALLENGE_SECONDS)]

    def _after_vote(self, vote: Vote, accepted: bool) -> list[Event]:
        if vote.player in self._state.left:
            return [ClaimRefused(vote.player, vote.text, None, None)]
        return self._decided(vote.player, vote.text, accepted, None)

    def _decided(self, player: str, word: str, accepted: bool, verdict: Verdict | None) -> list[Event]:
        if accepted:
            return self._win(player, word, verdict, sits_out=self.challenger)
        refused = ClaimRefused(player, word, None, verdict)
        return [refused] if self._state.challenge else [refused, *self._discard()]

    def _win(self, player: str, word: str | None, verdict: Verdict | None, sits_out: str | None) -> list[Event]:
        state = self._state
        assert state.shown is not None
        unsaid = self._lost(state.shown) if word is None else []
        state.hands[player].append(state.shown)
        state.shown, state.challenge, state.last_win = None, None, Win(self.turn, self.letter, player)
        won = len(state.hands[player]) >= state.cards_to_win
        return [CardWon(player, word, verdict), *unsaid, *(self._finish([player]) if won else self._new_turn(sits_out))]

    def _lost(self, card: int) -> list[Event]:
        """Call it while the card's letter still shows."""
        return answers.for_lost(self._state, self._composer, [self._state.question([card])])

    def _discard(self) -> list[Event]:
        assert self._state.shown is not None
        self._state.discards.append(self._state.shown)
        return [CardDiscarded(tuple(self.pictures)), *self._lost(self._state.shown), *self._new_turn(None)]

    def _new_turn(self, sits_out: str | None) -> list[Event]:
        state = self._state
        chance.refill(state, state.deck, state.discards, 2)
        state.shown = state.deck.pop()
        state.round += 1
        state.passed, state.challenge, state.idle_left = [], None, state.idle_seconds
        state.thoughts, state.given_up = {}, {}
        state.sitting_out = sits_out if sits_out in self.players else None
        return [
            *seating.seat_newcomers(state),
            TurnStarted(state.round, tuple(self.pictures), self.letter, state.sitting_out),
        ]

    def _check_pass(self, player: str) -> None:
        if self._state.challenge:
            raise self._illegal("under_way")

    def _run_clocks(self, elapsed: float) -> None:
        if challenge := self._state.challenge:
            challenge.seconds_left = run_down(challenge.seconds_left, elapsed)
        else:
            self._state.idle_left = run_down(self._state.idle_left, elapsed)

    def _advance(self) -> list[Event]:
        state = self._state
        if state.sitting_out in state.left or self.players == [state.sitting_out]:
            state.sitting_out = None
        if self.challenger in state.left:
            state.challenge = None
        if state.votes:
            return []
        if state.challenge:
            return self._win(state.challenge.player, None, None, None) if state.challenge.seconds_left == 0 else []
        return self._discard() if state.idle_left == 0 or 2 * len(state.passed) > len(state.people()) else []

    def _is_whole(self) -> bool:
        state = self._state
        piles = [state.deck, state.discards, *state.hands.values(), [] if state.shown is None else [state.shown]]
        return (
            sorted(card for pile in piles for card in pile) == list(range(len(state.cards)))
            and len(state.cards) >= self._cards_needed(state.players)
            and bool(state.deck)
            and (state.shown is not None or self.over)
            and self.challenger in (None, *state.players)
        )
