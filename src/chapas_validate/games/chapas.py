"""The moves and properties of A las Chapas."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from ..errors import InvalidArgumentError, require_text
from ..themes.consigna import Consigna
from ..validator import Validator
from . import answers, appeals, dealing, hinting
from .arguments import LONGEST_ECHO, cards_of, common_state, count, echo, flag, seconds
from .base import Default, Game
from .chapas_state import ChapasState, is_whole
from .chapas_tactics import ChapasTactics
from .decks import Chapa, default_chapas, default_consignas
from .events import (
    ChapasDiscarded,
    Event,
    NoMatch,
)
from .hearing import Hearing
from .state import Vote, run_down
from .variants import RULES, Classic, unplayable

_PICADA_CHAPAS = 10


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
    _SUGGESTS_WITH = "suggest_statements"

    def __init__(
        self,
        players: Iterable[str],
        variant: str = "classic",
        *,
        referee: Validator | Default | None = Default.REFEREE,
        language: str | None = None,
        message_language: str | None = None,
        seed: int | None = None,
        chapa_count: int | None = None,
        chapas: Iterable[Chapa] | None = None,
        consignas: Iterable[Consigna | str] | None = None,
        vote_seconds: float | None = None,
        idle_seconds: float | None = None,
        appeal_seconds: float | None = None,
        now: float | None = None,
        computers: Mapping[str, str] | None = None,
        hints: bool | None = None,
        show_answers: bool = False,
    ) -> None:
        if not isinstance(variant, str) or variant not in RULES:
            raise InvalidArgumentError(f"there is no variant {variant!r:.40}; choose from {', '.join(RULES)}")
        if chapa_count is not None and variant != "picada":
            raise InvalidArgumentError("chapa_count is for the picada variant only")
        self._seat_referee(referee, language, message_language)
        themes = default_consignas(self.language) if consignas is None else cards_of(consignas, object, "consignas")
        state = self._state = ChapasState(
            **common_state(players, computers, seed, vote_seconds, idle_seconds, now),
            show_answers=flag(show_answers, "show_answers"),
            hints=None if hints is None else flag(hints, "hints"),
            variant=variant,
            chapa_count=count(_PICADA_CHAPAS if chapa_count is None else chapa_count, "chapa_count")
            if variant == "picada"
            else None,
            appeal_seconds=seconds(appeal_seconds, "appeal_seconds"),
            chapas=cards_of(default_chapas(self.language) if chapas is None else chapas, Chapa, "chapas"),
            consignas=[theme if isinstance(theme, Consigna) else Consigna(theme) for theme in themes],
        )
        self._require_composer(computers, "computer players")
        self._require_composer(hints, "hints")
        if problem := unplayable(state):
            raise InvalidArgumentError(f"{variant} with {len(state.players)} players {problem}")
        dealing.begin(state)

    def _bar_to_seating(self, players: list[str]) -> str | None:
        if not self._rules.takes_newcomers:
            return "no_newcomers"
        return "no_room" if unplayable(replace(self._state, players=players)) else None

    @property
    def _rules(self) -> Classic:
        return RULES[self._state.variant]

    @property
    def _hearing(self) -> Hearing:
        return Hearing(self._state, self._referee, self._alphabet, self._texts)

    @property
    def _tactics(self) -> ChapasTactics:
        return ChapasTactics(self._state, self._hearing)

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
        return list(self._state.faces(self._state.table))

    @property
    def held(self) -> list[Chapa]:
        """The Chapas that wait on a vote."""
        return list(self._state.faces(self._state.held_cards()))

    @property
    def taken(self) -> dict[str, list[Chapa]]:
        """The Chapas that each player has won this round."""
        return {player: list(self._state.faces(hand)) for player, hand in self._state.hands.items()}

    @property
    def consigna(self) -> str | None:
        return None if self._state.consigna is None else self._state.consignas[self._state.consigna].name

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points over the whole game."""
        return self._state.scores()

    @property
    def round_scores(self) -> dict[str, int]:
        """Each player's points in this round."""
        return self._state.round_points()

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
        state = self._state
        if self.over or player not in state.people() or appeals.bar_to_player(state, player):
            return []
        return [
            Ruling(claim.id, claim.player, claim.text, claim.accepted)
            for claim in state.rulings
            if appeals.may_contest(state, player, claim) and appeals.can_be_reopened(state, claim)
        ]

    def can_pass(self, player: str) -> bool:
        state = self._state
        in_play = not self.over and bool(state.table or state.held)
        return in_play and player in self._rules.passers(state) and player not in state.passed

    @property
    def hints(self) -> bool:
        """Whether the table allows them now."""
        return hinting.allowed(self._state, self._composer)

    def can_hint(self, player: str) -> bool:
        return hinting.open_to(self._state, self._composer, player)

    def hint(self, player: str, chapa: str | None = None) -> list[Event]:
        """Ask for a statement's first word, and then for the rest. Its Chapas are then worth half to this player.

        `chapa` is the letters of one on the table. By default it is that of the player's last hint, or the cheapest.
        """
        state = self._state
        self._require_person(player)
        if not self.can_hint(player):
            bar = "no_hints" if not self.hints else "is_out" if player in state.out else "no_such_chapa"
            raise self._illegal(bar, player)
        letters = ""
        if chapa is not None:
            spelt = " ".join(require_text(chapa, "chapa")[:LONGEST_ECHO])
            named = self._alphabet.find_chapas(spelt, [each.letters for each in self.table])
            if not named:
                raise self._illegal("no_such_chapa")
            letters = named[0]
        return hinting.ask(state, self._composer, player, letters)

    def claim(self, player: str, text: str) -> list[Event]:
        """Say a statement for whichever Chapa it spells. A wrong one costs nothing."""
        said = echo(text)
        if player in self.players and (self.over or player in self._state.out):
            late = self._hearing.too_late(player, said)
            raise self._illegal("over" if self.over else "is_out", player, late.winner if late else None)
        self._require_person(player)
        return [NoMatch(player, said)] if len(text) > LONGEST_ECHO else self._settle(self._hearing.hear(player, said))

    def appeal(self, player: str, ruling: int | None = None) -> list[Event]:
        """Put a ruling of this round to a vote: the one with this id, or the latest. Alone, overrule a refusal."""
        state = self._state
        self._require_person(player)
        if bar := appeals.bar_to_player(state, player):
            raise self._illegal(bar, player)
        meant = [claim for claim in state.rulings if ruling in (None, claim.id)]
        claim = next((claim for claim in reversed(meant) if appeals.may_contest(state, player, claim)), None)
        if claim is None:
            raise self._illegal("own_refusals_only" if meant else "no_ruling")
        if not appeals.can_be_reopened(state, claim):
            raise self._illegal("ruling_gone")
        state.rulings.remove(claim)
        if state.people() == [player]:
            return self._settle(self._hearing.take(claim, None, None))
        return self._settle(self._hearing.hold(claim, appeals.pile_of(state, claim), None, player))

    def _after_vote(self, vote: Vote, accepted: bool) -> list[Event]:
        return [self._hearing.apply_vote(vote, accepted), *self._hearing.hear_waiting()]

    def _check_pass(self, player: str) -> None:
        if player not in self._rules.passers(self._state):
            raise self._illegal("cannot_pass", player)
        if not (self._state.table or self._state.held):
            raise self._illegal("nothing_to_pass")

    def _run_clocks(self, elapsed: float) -> None:
        self._state.idle_left = run_down(self._state.idle_left, elapsed)
        self._state.closing_left = run_down(self._state.closing_left, elapsed)

    def _advance(self) -> list[Event]:
        state, events = self._state, list[Event]()
        if len(state.active()) < self._rules.fewest_players:
            state.table += state.held_cards()
            state.held, state.votes, state.waiting = [], [], []
            return self._finish(state.active())
        if state.table and ((state.idle_left == 0 and not state.votes) or self._rules.have_passed(state)):
            events.append(ChapasDiscarded(state.faces(state.table)))
            claims = hinting.in_groups(state.table, self._rules.chapas_a_claim)
            events += answers.for_lost(state, self._composer, [state.question(cards) for cards in claims])
            state.discards += state.table
            state.table = []
        events += hinting.give_asked(state, self._composer)
        if state.table or state.votes:
            return events
        if state.appeal_seconds and state.closing_left != 0 and any(map(self.appealable, self.players)):
            state.closing_left = state.closing_left or state.appeal_seconds
            return events
        return events + self._end_round()

    def _end_round(self) -> list[Event]:
        state = self._state
        events, winners = dealing.end_round(state), self._rules.winners(state)
        return events + (
            [*dealing.seat_newcomers(state), dealing.deal(state)] if winners is None else self._finish(winners)
        )

    def _is_whole(self) -> bool:
        return self._state.variant in RULES and not unplayable(self._state) and is_whole(self._state)
