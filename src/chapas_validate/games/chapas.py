"""A las Chapas."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..errors import IllegalMoveError, InvalidArgumentError
from ..matcher import MAX_LETTERS
from ..themes.consigna import Consigna, phrase_key
from ..validator import Validator
from ..verdict import Verdict
from .base import LONGEST_ECHO, Default, Game, Vote, cards_of, common_state, count, echo, run_down, seconds
from .decks import Chapa, default_chapas, default_consignas
from .events import ChapasDiscarded, ChapasTaken, ClaimRefused, Event, NoMatch, RoundEnded, RoundStarted, TooLate
from .variants import RULES, ChapasState, Claim, Classic

_PICADA_CHAPAS = 10
_FEWEST_TO_APPEAL = 3
_RULINGS_KEPT = 50


@dataclass(frozen=True)
class Ruling:
    """A ruling of this round that can still be appealed."""

    id: int
    player: str
    text: str
    accepted: bool


class ChapasGame(Game[ChapasState]):
    _KIND = "chapas"
    _STATE = ChapasState

    def __init__(
        self,
        players: Iterable[str],
        variant: str = "classic",
        *,
        referee: Validator | Default | None = Default.REFEREE,
        language: str | None = None,
        seed: int | None = None,
        chapa_count: int | None = None,
        chapas: Iterable[Chapa] | None = None,
        consignas: Iterable[Consigna | str] | None = None,
        vote_seconds: float | None = None,
        idle_seconds: float | None = None,
        appeal_seconds: float | None = None,
        now: float | None = None,
    ) -> None:
        if not isinstance(variant, str) or variant not in RULES:
            raise InvalidArgumentError(f"there is no variant {variant!r:.40}; choose from {', '.join(RULES)}")
        if chapa_count is not None and variant != "picada":
            raise InvalidArgumentError("chapa_count is for the picada variant only")
        self._seat_referee(referee, language)
        themes = default_consignas(self.language) if consignas is None else cards_of(consignas, object, "consignas")
        state = self._state = ChapasState(
            **common_state(players, seed, vote_seconds, idle_seconds, now),
            variant=variant,
            chapa_count=count(_PICADA_CHAPAS if chapa_count is None else chapa_count, "chapa_count")
            if variant == "picada"
            else None,
            appeal_seconds=seconds(appeal_seconds, "appeal_seconds"),
            chapas=cards_of(default_chapas(self.language) if chapas is None else chapas, Chapa, "chapas"),
            consignas=[theme if isinstance(theme, Consigna) else Consigna(theme) for theme in themes],
        )
        if problem := self._unplayable():
            raise InvalidArgumentError(f"{variant} with {len(state.players)} players {problem}")
        state.kept = {player: [] for player in state.players}
        state.banked = dict.fromkeys(state.players, 0)
        state.deck = self._shuffled(range(len(state.chapas)))
        state.consigna_deck = self._shuffled(range(len(state.consignas)))
        self._deal()

    def _unplayable(self) -> str | None:
        state, rules = self._state, self._rules
        if len(state.players) < rules.fewest_players:
            return f"needs at least {rules.fewest_players}"
        if len(state.chapas) < rules.chapas_needed(state):
            return f"needs {rules.chapas_needed(state)} Chapas, and the deck has {len(state.chapas)}"
        if len(state.consignas) < rules.consignas_needed(state):
            return f"needs {rules.consignas_needed(state)} Consignas, and the deck has {len(state.consignas)}"
        if any(len(chapa.letters) * rules.chapas_a_claim > MAX_LETTERS for chapa in state.chapas):
            return f"has Chapas that would make statements of over {MAX_LETTERS} words"
        return None

    @property
    def _rules(self) -> Classic:
        return RULES[self._state.variant]

    def _faces(self, cards: Iterable[int]) -> tuple[Chapa, ...]:
        return tuple(self._state.chapas[card] for card in cards)

    @property
    def variant(self) -> str:
        return self._state.variant

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def rounds(self) -> int | None:
        """How many rounds the game has, or None if that depends on play."""
        return self._rules.rounds(self._state)

    @property
    def table(self) -> list[Chapa]:
        """The Chapas that can be claimed now."""
        return list(self._faces(self._state.table))

    @property
    def held(self) -> list[Chapa]:
        """The Chapas that wait on a vote."""
        return list(self._faces(card for claim in self._state.held for card in claim.cards))

    @property
    def consigna(self) -> str | None:
        return None if self._state.consigna is None else self._state.consignas[self._state.consigna].name

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points over the whole game."""
        return {player: self._state.banked[player] + points for player, points in self._state.round_points().items()}

    @property
    def consignas_kept(self) -> dict[str, list[str]]:
        return {player: [self._state.consignas[n].name for n in kept] for player, kept in self._state.kept.items()}

    @property
    def out(self) -> list[str]:
        """Those put out of a Sprint. They still vote."""
        return list(self._state.out)

    @property
    def seconds_left(self) -> float | None:
        """Until the round closes for idleness, or after its last Chapa. It stands still during a vote."""
        state = self._state
        return None if self.over else state.idle_left if state.table else state.closing_left

    def appealable(self, player: str) -> list[Ruling]:
        """The rulings that this player could appeal now, oldest first."""
        if self.over or player not in self.players or self._bar_to_appeal(player):
            return []
        return [Ruling(c.id, c.player, c.text, c.accepted) for c in self._state.rulings if self._can_be_reopened(c)]

    def can_pass(self, player: str) -> bool:
        state = self._state
        return (
            not self.over and bool(state.table) and player in self._rules.passers(state) and player not in state.passed
        )

    def _spelt(self, text: str, cards: list[int]) -> list[int]:
        letters = [self._state.chapas[card].letters for card in cards]
        unused = dict(zip(cards, letters, strict=True))
        found = []
        for wanted in self._alphabet.find_chapas(text, letters, count=self._rules.chapas_a_claim):
            found.append(next(card for card, own in unused.items() if own == wanted))
            del unused[found[-1]]
        return found

    def claim(self, player: str, text: str) -> list[Event]:
        """Say a statement for whichever Chapa it spells. A wrong one costs nothing."""
        state, said = self._state, echo(text)
        self._require_player(player)
        if player in state.out:
            raise IllegalMoveError(f"{player!r} is out of the game")
        if len(text) > LONGEST_ECHO:
            return [NoMatch(player, said)]
        cards = self._spelt(text, state.table)
        if not cards:
            gone = [*(claim.cards for claim in state.held), *state.hands.values()]
            late = self._spelt(text, state.table + [card for pile in gone for card in pile])
            return [TooLate(player, said) if late else NoMatch(player, said)]
        if phrase_key(said) in state.voted_down:
            return [ClaimRefused(player, said, None, None)]
        consigna = None if state.consigna is None else state.consignas[state.consigna]
        letters = [chapa.letters for chapa in self._faces(cards)]
        verdict = self._referee.validate(text, letters, consigna=consigna) if self._referee else None
        accepted = verdict is None or verdict.valid
        if verdict is not None and verdict.needs_vote and len(self.players) > 1:
            return [self._hold(Claim(0, player, said, cards, accepted), state.table, verdict)]
        claim = Claim(self._next_serial(), player, said, cards, accepted)
        state.rulings = [*state.rulings[1 - _RULINGS_KEPT :], claim]
        if not accepted:
            return [ClaimRefused(player, said, claim.id, verdict)]
        state.table = [card for card in state.table if card not in cards]
        return self._settle(self._award(claim, claim.id, verdict))

    def _award(self, claim: Claim, ruling: int | None, verdict: Verdict | None) -> Event:
        state, chapas = self._state, self._faces(claim.cards)
        state.hands[claim.player] += claim.cards
        state.idle_left = state.idle_seconds
        return ChapasTaken(claim.player, claim.text, chapas, sum(chapa.points for chapa in chapas), ruling, verdict)

    def _hold(self, claim: Claim, pile: list[int], verdict: Verdict | None, appellant: str | None = None) -> Event:
        voters = [player for player in self.players if player != claim.player]
        opened = self._open_vote(claim.player, claim.text, voters, claim.accepted, verdict, appellant)
        pile[:] = [card for card in pile if card not in claim.cards]
        self._state.held.append(replace(claim, id=opened.vote))
        self._state.closing_left = None
        return opened

    def _pile_of(self, claim: Claim) -> list[int]:
        return self._state.hands[claim.player] if claim.accepted else self._state.table

    def _can_be_reopened(self, claim: Claim) -> bool:
        return claim.player not in self._state.left and set(claim.cards) <= set(self._pile_of(claim))

    def _bar_to_appeal(self, player: str) -> str | None:
        if len(self.players) < _FEWEST_TO_APPEAL:
            return f"appeals need {_FEWEST_TO_APPEAL} players or more"
        return f"{player!r} has lost an appeal this round" if player in self._state.lost_appeal else None

    def appeal(self, player: str, ruling: int | None = None) -> list[Event]:
        """Put a ruling of this round to a vote: the one with this id, or the latest."""
        self._require_player(player)
        if bar := self._bar_to_appeal(player):
            raise IllegalMoveError(bar)
        claim = next((claim for claim in reversed(self._state.rulings) if ruling in (None, claim.id)), None)
        if claim is None:
            raise IllegalMoveError("this round has no such ruling to appeal")
        if not self._can_be_reopened(claim):
            raise IllegalMoveError("that ruling's Chapa is no longer there to be won")
        self._state.rulings.remove(claim)
        return [self._hold(claim, self._pile_of(claim), None, player)]

    def _after_vote(self, vote: Vote, accepted: bool) -> list[Event]:
        state = self._state
        claim = next(claim for claim in state.held if claim.id == vote.id)
        state.held.remove(claim)
        if vote.appellant and accepted == vote.guess and vote.player not in state.left:
            state.lost_appeal.append(vote.appellant)
        if accepted:
            return [self._award(claim, None, None)]
        state.table += claim.cards
        if vote.ballots and vote.player not in state.left:
            state.voted_down.append(phrase_key(claim.text))
        if vote.appellant and vote.guess:  # a Chapa that was won is in play again, with time to claim it
            state.idle_left, state.passed = state.idle_seconds, []
        return [ClaimRefused(claim.player, claim.text, None, None)]

    def _check_pass(self, player: str) -> None:
        if player not in self._rules.passers(self._state):
            raise IllegalMoveError(f"{player!r} cannot pass: only players still in, and with no card, may")
        if not self._state.table:
            raise IllegalMoveError("there is no Chapa left to pass on")

    def _run_clocks(self, elapsed: float) -> None:
        self._state.idle_left = run_down(self._state.idle_left, elapsed)
        self._state.closing_left = run_down(self._state.closing_left, elapsed)

    def _advance(self) -> list[Event]:
        state, events = self._state, list[Event]()
        if len(state.active()) < self._rules.fewest_players:
            state.table += [card for claim in state.held for card in claim.cards]
            state.held, state.votes = [], []
            return self._finish(state.active())
        if state.table and not state.votes and (state.idle_left == 0 or self._rules.have_passed(state)):
            events.append(ChapasDiscarded(self._faces(state.table)))
            state.discards += state.table
            state.table = []
        if state.table or state.votes:
            return events
        if state.appeal_seconds and state.closing_left != 0 and any(map(self.appealable, self.players)):
            state.closing_left = state.closing_left or state.appeal_seconds
            return events
        return events + self._end_round()

    def _end_round(self) -> list[Event]:
        state, rules = self._state, self._rules
        events = [RoundEnded(state.round, state.round_points()), *rules.end_round(state)]
        state.banked = self.scores
        for hand in state.hands.values():
            (state.spent if rules.cards_count_to_the_end else state.discards).extend(hand)
            hand.clear()
        if state.consigna is not None:
            state.consigna_discards.append(state.consigna)
        state.consigna, state.closing_left = None, None
        state.passed, state.rulings, state.lost_appeal, state.voted_down = [], [], [], []
        winners = rules.winners(state)
        return events + ([self._deal()] if winners is None else self._finish(winners))

    def _deal(self) -> Event:
        state = self._state
        size = self._rules.table_size(len(state.active()))
        self._refill(state.deck, state.discards, size)
        state.table = [state.deck.pop() for _ in range(size)]
        if self._rules.has_consignas:
            self._refill(state.consigna_deck, state.consigna_discards, 1)
            state.consigna = state.consigna_deck.pop()
        state.round += 1
        state.idle_left = state.idle_seconds
        return RoundStarted(state.round, self._faces(state.table), self.consigna)

    def _is_whole(self) -> bool:
        state = self._state
        piles = [
            state.deck,
            state.discards,
            state.spent,
            state.table,
            *state.hands.values(),
            *(c.cards for c in state.held),
        ]
        themes = [
            state.consigna_deck,
            state.consigna_discards,
            *state.kept.values(),
            [] if state.consigna is None else [state.consigna],
        ]
        return (
            state.variant in RULES
            and not self._unplayable()
            and sorted(card for pile in piles for card in pile) == list(range(len(state.chapas)))
            and sorted(theme for pile in themes for theme in pile) == list(range(len(state.consignas)))
            and [claim.id for claim in state.held] == [vote.id for vote in state.votes]
            and state.kept.keys()
            == state.banked.keys()
            == state.hands.keys()
            >= {c.player for c in state.held + state.rulings}
        )
