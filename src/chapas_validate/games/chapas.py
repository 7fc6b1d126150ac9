"""A las Chapas."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from ..errors import InvalidArgumentError, require_text
from ..matcher import MAX_LETTERS
from ..themes.consigna import Consigna, phrase_key
from ..validator import Validator
from ..verdict import Verdict
from . import appeals, hinting
from .base import LONGEST_ECHO, Default, Game, Vote, cards_of, common_state, count, echo, flag, run_down, seconds
from .composing import Question
from .computers import PACE_OF_A_PAIR, Skill, Thought, hardness
from .decks import Chapa, default_chapas, default_consignas
from .events import (
    ChapasDiscarded,
    ChapasTaken,
    ClaimRefused,
    ClaimWaiting,
    Event,
    HintGiven,
    NoMatch,
    RoundEnded,
    RoundStarted,
    TooLate,
)
from .near_misses import explain_miss
from .variants import RULES, ChapasState, Claim, Classic, Hint, WaitingClaim

_PICADA_CHAPAS = 10
_VOTES_TO_LOSE = 2
_MOST_WAITING_A_PLAYER = 12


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
        if problem := self._unplayable(state):
            raise InvalidArgumentError(f"{variant} with {len(state.players)} players {problem}")
        state.kept = {player: [] for player in state.players}
        state.banked = dict.fromkeys(state.players, 0)
        state.deck = self._shuffled(range(len(state.chapas)))
        state.consigna_deck = self._shuffled(range(len(state.consignas)))
        self._deal()

    def _unplayable(self, state: ChapasState) -> str | None:
        rules = self._rules
        if len(state.players) < rules.fewest_players:
            return f"needs at least {rules.fewest_players}"
        if len(state.chapas) < rules.chapas_needed(state):
            return f"needs {rules.chapas_needed(state)} Chapas, and the deck has {len(state.chapas)}"
        if len(state.consignas) < rules.consignas_needed(state):
            return f"needs {rules.consignas_needed(state)} Consignas, and the deck has {len(state.consignas)}"
        if any(len(chapa.letters) * rules.chapas_a_claim > MAX_LETTERS for chapa in state.chapas):
            return f"has Chapas that would make statements of over {MAX_LETTERS} words"
        return None

    def _bar_to_seating(self, players: list[str]) -> str | None:
        if not self._rules.takes_newcomers:
            return "no_newcomers"
        return "no_room" if self._unplayable(replace(self._state, players=players)) else None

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
        return list(self._faces(self._state.held_cards()))

    @property
    def taken(self) -> dict[str, list[Chapa]]:
        """The Chapas that each player has won this round."""
        return {player: list(self._faces(hand)) for player, hand in self._state.hands.items()}

    @property
    def consigna(self) -> str | None:
        return None if self._state.consigna is None else self._state.consignas[self._state.consigna].name

    @property
    def scores(self) -> dict[str, int]:
        """Each player's points over the whole game."""
        return {player: self._state.banked[player] + points for player, points in self._state.round_points().items()}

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
        state = self._state
        return self._composer.able and (len(state.people()) == 1 if state.hints is None else state.hints)

    def can_hint(self, player: str) -> bool:
        state = self._state
        return self.hints and not self.over and bool(state.table) and player in set(state.people()) - set(state.out)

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
        if begun := hinting.standing(state, player, letters):
            begun.whole = True
            state.hints_asked.pop(player, None)
            return [self._tell(begun)]
        state.hints_asked[player] = letters
        return self._give_hints()

    def _tell(self, hint: Hint) -> Event:
        given = self._state.hints_given
        given[:] = [*(each for each in given if each is not hint), hint]
        return HintGiven(hint.player, self._faces(hint.cards), hinting.shown(hint), hint.whole)

    def _give_hints(self) -> list[Event]:
        state, events = self._state, list[Event]()
        for player, letters in list(state.hints_asked.items()):
            claims = hinting.candidates(state, letters, self._rules.chapas_a_claim) if self.can_hint(player) else []
            event = self._new_hint(player, claims) if claims else None
            if event or not claims:
                del state.hints_asked[player]
            events += [event] if event else []
        return events

    def _new_hint(self, player: str, claims: list[list[int]]) -> Event | None:
        """None while it is being composed."""
        for cards in claims:
            found = self._composer.answers([self._question(cards)])
            if found is None:
                return None
            if texts := self._not_voted_down(found[0]):
                return self._tell(Hint(player, cards, texts[0]))
        return HintGiven(player, (), None, False)

    def _not_voted_down(self, texts: list[str]) -> list[str]:
        return [text for text in texts if phrase_key(text) not in self._state.voted_down]

    def _question(self, cards: list[int]) -> Question:
        letters = tuple(chapa.letters for chapa in self._faces(cards))
        return Question(letters, self._theme, (), self._draw(*cards))

    def _open_to(self, computer: str) -> list[int]:
        state = self._state
        cards = state.table if computer in state.active() else []
        return [card for card in cards if card not in state.given_up.get(computer, ())]

    def _think(self, computer: str, skill: Skill, cards: list[int]) -> Thought | None:
        deck, size = self._state.chapas, self._rules.chapas_a_claim
        if len(cards) < size:
            return None
        hard = {card: hardness(deck[card], deck) for card in cards}
        chosen = sorted(cards, key=lambda card: (hard[card] >= skill.reach, self._draw(computer, card)))[:size]
        hardest = max(hard[card] for card in chosen)
        needed = skill.seconds((hardest + self._chance(computer, "pace", *chosen)) / 2)
        return Thought(chosen, round(needed * (PACE_OF_A_PAIR if size > 1 else 1), 1), hardest < skill.reach)

    def _say_one_of(self, computer: str, texts: list[str]) -> list[Event]:
        hinted = [hint.text for hint in self._state.hints_given]
        own_first = sorted(self._not_voted_down(texts), key=hinted.__contains__)
        return [self._hear(computer, text) for text in own_first[:1]]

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
        said = echo(text)
        if player in self.players and (self.over or player in self._state.out):
            late = self._too_late(player, said)
            raise self._illegal("over" if self.over else "is_out", player, late.winner if late else None)
        self._require_person(player)
        return [NoMatch(player, said)] if len(text) > LONGEST_ECHO else self._settle(self._hear(player, said))

    def _hear(self, player: str, text: str) -> Event:
        state = self._state
        free = self._spelt(text, state.table)
        cards = free or self._spelt(text, state.table + state.held_cards())
        if not cards:
            return self._too_late(player, text) or self._no_match(player, text)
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
        claim.id = self._next_serial()
        appeals.record(state, claim)
        return self._take(claim, claim.id, verdict)

    @property
    def _theme(self) -> Consigna | None:
        return None if self._state.consigna is None else self._state.consignas[self._state.consigna]

    def _verdict(self, text: str, cards: list[int]) -> Verdict | None:
        letters = [chapa.letters for chapa in self._faces(cards)]
        return self._referee.validate(text, letters, consigna=self._theme) if self._referee else None

    def _hear_doubtful(self, claim: Claim, verdict: Verdict, free: bool) -> Event:
        state = self._state
        lost = state.lost_votes.count(claim.player)
        if lost >= _VOTES_TO_LOSE:
            return self._refuse(claim, verdict, self._texts.say("no_more_votes"))
        # Open votes may yet be lost. Were they not counted, overlapping ones would stop the clock for longer.
        undecided = sum(vote.player == claim.player and not vote.appellant for vote in state.votes)
        if free and lost + undecided < _VOTES_TO_LOSE:
            return self._hold(claim, state.table, verdict)
        return self._wait(claim)

    def _too_late(self, player: str, text: str) -> TooLate | None:
        state = self._state
        for hands, in_play in ((state.hands, state.table + state.held_cards()), (state.last_hands, [])):
            owners = {card: owner for owner, hand in hands.items() for card in hand}
            if gone := [card for card in self._spelt(text, [*in_play, *owners]) if card in owners]:
                winner = owners[gone[0]]
                return TooLate(player, text, winner, self._faces(card for card in gone if owners[card] == winner))
        return None

    def _no_match(self, player: str, text: str) -> NoMatch:
        letters = [chapa.letters for chapa in self.table + self.held]
        miss = explain_miss(text, letters, self._rules.chapas_a_claim, self._alphabet, self._texts)
        return NoMatch(player, text, miss)

    def _refuse(self, claim: Claim, verdict: Verdict | None, reason: str | None = None) -> Event:
        refused = replace(claim, id=self._next_serial(), accepted=False)
        appeals.record(self._state, refused)
        return ClaimRefused(claim.player, claim.text, refused.id, verdict, reason)

    def _wait(self, claim: Claim) -> Event:
        waiting = self._state.waiting
        own = [each for each in waiting if each.player == claim.player]
        if phrase_key(claim.text) not in [phrase_key(each.text) for each in own]:
            if len(own) >= _MOST_WAITING_A_PLAYER:
                waiting.remove(own[-1])
            waiting.append(WaitingClaim(claim.player, claim.text))
        return ClaimWaiting(claim.player, claim.text, self._faces(claim.cards))

    def _hear_waiting(self) -> list[Event]:
        """Those that must wait on go back in line, in the same order and with no new event."""
        line, self._state.waiting = self._state.waiting, []
        heard = [self._hear(each.player, each.text) for each in line if each.player in self.players]
        return [event for event in heard if not isinstance(event, ClaimWaiting)]

    def _take(self, claim: Claim, ruling: int | None, verdict: Verdict | None) -> Event:
        self._state.table = [card for card in self._state.table if card not in claim.cards]
        return self._award(claim, ruling, verdict)

    def _award(self, claim: Claim, ruling: int | None, verdict: Verdict | None) -> Event:
        state, chapas = self._state, self._faces(claim.cards)
        state.hands[claim.player] += claim.cards
        state.idle_left = state.idle_seconds
        return ChapasTaken(claim.player, claim.text, chapas, state.worth(claim.player, claim.cards), ruling, verdict)

    def _hold(self, claim: Claim, pile: list[int], verdict: Verdict | None, appellant: str | None = None) -> Event:
        voters = [player for player in self._state.people() if player != claim.player]
        opened = self._open_vote(claim.player, claim.text, voters, claim.accepted, verdict, appellant)
        pile[:] = [card for card in pile if card not in claim.cards]
        self._state.held.append(replace(claim, id=opened.vote))
        self._state.closing_left = None
        return opened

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
            return self._settle(self._take(claim, None, None))
        return self._settle(self._hold(claim, appeals.pile_of(state, claim), None, player))

    def _after_vote(self, vote: Vote, accepted: bool) -> list[Event]:
        return [self._apply_vote(vote, accepted), *self._hear_waiting()]

    def _apply_vote(self, vote: Vote, accepted: bool) -> Event:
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
            events.append(ChapasDiscarded(self._faces(state.table)))
            events += self._lost(hinting.in_groups(state.table, self._rules.chapas_a_claim))
            state.discards += state.table
            state.table = []
        events += self._give_hints()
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
        state.last_hands = {player: list(hand) for player, hand in state.hands.items()}
        for hand in state.hands.values():
            (state.spent if rules.cards_count_to_the_end else state.discards).extend(hand)
            hand.clear()
        if state.consigna is not None:
            state.consigna_discards.append(state.consigna)
        state.consigna, state.closing_left = None, None
        state.passed, state.rulings, state.lost_appeal, state.lost_votes, state.voted_down = [], [], [], [], []
        state.hints_given, state.thoughts, state.given_up = [], {}, {}
        winners = rules.winners(state)
        return events + ([*self._seat_newcomers(), self._deal()] if winners is None else self._finish(winners))

    def _seat_newcomers(self) -> list[Event]:
        for player in self._state.joining:
            self._state.kept[player], self._state.banked[player] = [], 0
        return super()._seat_newcomers()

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
            and not self._unplayable(state)
            and sorted(card for pile in piles for card in pile) == list(range(len(state.chapas)))
            and sorted(theme for pile in themes for theme in pile) == list(range(len(state.consignas)))
            and [claim.id for claim in state.held] == [vote.id for vote in state.votes]
            and all(0 <= card < len(state.chapas) for hand in state.last_hands.values() for card in hand)
            and all(hint.text.strip() for hint in state.hints_given)
            and state.kept.keys()
            == state.banked.keys()
            == state.hands.keys()
            >= {c.player for c in state.held + state.rulings}
        )
