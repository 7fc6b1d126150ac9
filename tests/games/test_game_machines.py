"""Random play. Cards are conserved, scores add up, no state is stuck, and saving changes nothing."""

import json
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from chapas_validate import IllegalMoveError
from chapas_validate.games import VARIANTS, ChapasGame, PictureGame, events

from .scripted import script_referee

PLAYERS = ["Ana", "Beto", "Cris", "Dani"]
player = st.sampled_from(PLAYERS)
deadline = st.sampled_from([None, 5])


@pytest.fixture(autouse=True)
def _scripted_referee(monkeypatch):
    script_referee(monkeypatch)


def reloaded(game):
    return type(game).from_dict(json.loads(json.dumps(game.to_dict())))


def winning_text(game, pick=0):
    if isinstance(game, PictureGame):
        return game.letter
    cards = game.table + game.held
    table = cards[pick % len(cards) :] + cards if cards else []
    return " ".join("".join(chapa.letters for chapa in table[: 2 if game.variant == "acarreo" else 1]))


class Play(RuleBasedStateMachine):
    variant = None

    @initialize(
        count=st.integers(2, 4),
        seed=st.integers(0, 99),
        vote=deadline,
        idle=deadline,
        appeal=deadline,
        computers=st.sampled_from([{}, {}, {"Robi": "hard"}, {"Robi": "easy", "Chip": "hard"}]),
    )
    def start(self, count, seed, vote, idle, appeal, computers):
        options = {"seed": seed, "vote_seconds": vote, "idle_seconds": idle, "now": 0}
        options |= {"computers": computers, "show_answers": True}
        count -= bool(computers)
        if self.variant == "pictures":
            self.game = PictureGame(PLAYERS[:count], cards_to_win=3, **options)
        else:
            self.game = ChapasGame(PLAYERS[:count], self.variant, appeal_seconds=appeal, hints=True, **options)
        self.now, self.points, self.awards = 0, Counter(), {}

    def move(self, name, *arguments):
        twin, before = reloaded(self.game), self.game.to_dict()
        try:
            happened = getattr(self.game, name)(*arguments)
        except IllegalMoveError:
            assert self.game.to_dict() == before
            return
        assert getattr(twin, name)(*arguments) == happened
        assert twin.to_dict() == self.game.to_dict()
        json.dumps([event.to_dict() for event in happened])
        for event in happened:
            if isinstance(event, events.ChapasTaken):
                self.points[event.player] += event.points
                self.awards[event.ruling] = event
            elif isinstance(event, events.CardWon):
                self.points[event.player] += 1
        if name == "appeal" and arguments[1] in self.awards:
            self.points[self.awards[arguments[1]].player] -= self.awards[arguments[1]].points

    @rule(who=player, pick=st.integers(0, 7), mark=st.sampled_from(["", "", "!", "?", "?!", " chat"]))
    def say(self, who, pick, mark):
        self.move("declare" if self.variant == "pictures" else "claim", who, winning_text(self.game, pick) + mark)

    @rule(who=player, accept=st.booleans())
    def vote(self, who, accept):
        self.move("vote", who, accept)

    @rule(who=player, pick=st.integers(0, 3))
    def contest(self, who, pick):
        if self.variant == "pictures":
            self.move("challenge", who)
        elif rulings := self.game.appealable(who):
            self.move("appeal", who, rulings[pick % len(rulings)].id)

    @rule(who=player, name=st.sampled_from(["pass_"] * 5 + ["leave", "join", "join"]))
    def come_or_go(self, who, name):
        self.move(name, who)

    @rule(who=player)
    def ask_for_a_hint(self, who):
        if self.variant != "pictures":
            self.move("hint", who)

    @invariant()
    def computers_never_vote(self):
        assert not any(voter in self.game.computers for vote in self.game.votes for voter in vote.voters)

    @rule(who=player, away=st.booleans())
    def lose_or_find_the_network(self, who, away):
        self.move("set_away", who, away)

    @invariant()
    def claims_wait_only_for_a_vote(self):
        assert self.game.votes or not self.game.to_dict()["state"].get("waiting")

    @rule(seconds=st.sampled_from([1, 4, 11]))
    def wait(self, seconds):
        self.now += seconds
        self.move("tick", self.now)

    @invariant()
    def cards_are_conserved(self):
        state = self.game.to_dict()["state"]
        piles = [state["deck"], state["discards"], *state["hands"].values()]
        if self.variant == "pictures":
            piles.append([] if state["shown"] is None else [state["shown"]])
        else:
            piles += [state["table"], state["spent"], *(claim["cards"] for claim in state["held"])]
        assert sorted(card for pile in piles for card in pile) == list(range(80 if self.variant == "pictures" else 50))

    @invariant()
    def scores_add_up(self):
        assert +Counter(self.game.scores) == +self.points
        assert set(self.game.winners) <= set(self.game.players)

    def teardown(self):
        """Whatever has happened, plain play finishes the game."""
        game = getattr(self, "game", None)
        for attempt in range(300):
            if game is None or game.over:
                return
            people = [name for name in game.players if name not in [*game.computers, *getattr(game, "out", ())]]
            if game.votes:
                game.vote(next(name for name in game.votes[0].voters if name not in game.votes[0].ballots), True)
            elif self.variant != "pictures" and game.table and people:
                game.claim(people[0], f"{winning_text(game)}z{attempt}")
            elif self.variant == "pictures" and not game.challenger:
                speaker = next(filter(game.can_declare, people), None)
                game.declare(speaker, game.letter) if speaker else game.pass_(people[0])
            else:
                self.now += 11
                game.tick(self.now)
        pytest.fail("the game is stuck")


@pytest.mark.parametrize("variant", [*VARIANTS, "pictures"])
def test_random_play(variant):
    machine = type("Play", (Play,), {"variant": variant})
    run_state_machine_as_test(machine, settings=settings(max_examples=25, stateful_step_count=40))
