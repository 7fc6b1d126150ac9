"""Computer players, and how they count."""

import json

import pytest

from chapas_validate import IllegalMoveError, InvalidArgumentError, Validator
from chapas_validate.games import LEVELS, VARIANTS, Chapa, ChapasGame, PictureGame, events

from .scripted import script_referee
from .test_chapas_game import kinds
from .test_game_machines import reloaded, winning_text

ALL_GAMES = [*VARIANTS, "pictures"]


@pytest.fixture(autouse=True)
def _scripted_referee(monkeypatch):
    script_referee(monkeypatch)


def against(level="hard", variant="classic", people=("Ana",), **options):
    options = {"computers": {"Robi": level}, "seed": 1, "now": 0} | options
    return PictureGame(people, **options) if variant == "pictures" else ChapasGame(people, variant, **options)


def ticks(game, times):
    return [event for now in times for event in game.tick(now)]


def first_move(game):
    """When anything first happens, and what."""
    return next((now, happened) for now in range(1, 1000) if (happened := game.tick(now)))


def finds_nothing(monkeypatch):
    monkeypatch.setattr(Validator, "suggest_statements", lambda *_, **__: [])
    monkeypatch.setattr(Validator, "suggest_words", lambda *_, **__: [])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("variant", ALL_GAMES)
def test_it_beats_someone_who_never_speaks(variant, level):
    game = against(level, variant, idle_seconds=120)
    ticks(game, range(0, 20_000, 40))
    assert game.winners == ["Robi"]


@pytest.mark.parametrize("variant", ["picada", "pictures"])
def test_with_the_real_referee_it_wins_cards_and_is_never_refused(monkeypatch, variant):
    monkeypatch.undo()
    happened = kinds(ticks(against(variant=variant, idle_seconds=25), range(0, 100, 25)))
    assert {"chapas_taken", "card_won"} & set(happened) and "claim_refused" not in happened


@pytest.mark.parametrize("variant", ALL_GAMES)
def test_it_repeats_from_the_seed_and_goes_on_the_same_after_saving(variant):
    game, saved, times = against("medium", variant), against("medium", variant), range(0, 140, 7)
    happened = []
    for now in times:
        saved = reloaded(saved)
        happened += saved.tick(now)
    assert happened == ticks(game, times) != ticks(against("medium", variant, seed=2), times)


def test_one_long_tick_plays_as_many_short_ones_but_stops_at_new_cards():
    options = {"computers": {"Robi": "medium", "Chip": "hard"}}
    happened = against(**options).tick(1000)
    assert happened[-1].type == "round_started"
    assert happened == ticks(against(**options), range(200))[: len(happened)]
    assert kinds(against("easy", idle_seconds=10).tick(1000))[0] == "chapas_discarded"


def test_levels_differ_in_pace_and_in_the_chapas_they_manage():
    deck = [Chapa(f"AB{letter}", points) for points, letter in enumerate("ABCDEFGHIJ")]
    managed, pace = {}, {}
    for level in LEVELS:
        game = against(level, "picada", chapas=deck, idle_seconds=100)
        taken = [event for event in ticks(game, range(0, 1100, 100)) if event.type == "chapas_taken"]
        managed[level] = sorted(event.points for event in taken)
        pace[level] = first_move(against(level))[0]
    assert managed == {"easy": [*range(5)], "medium": [*range(8)], "hard": [*range(10)]}
    assert 8 <= pace["hard"] <= 20 <= pace["medium"] <= 45 <= pace["easy"] <= 90


def wins_of_a_slow_player(level, variant, seeds=10):
    """Ana takes 45 seconds over a statement, or 20 over a word, and gives up on every fourth."""
    wins = 0
    for seed in range(seeds):
        game, now, tries = against(level, variant, seed=seed), 0, 0
        while not game.over:
            now, tries = now + (20 if variant == "pictures" else 45), tries + 1
            if {"round_started", "turn_started", "game_over"}.isdisjoint(kinds(game.tick(now))) and tries % 4:
                (game.declare if variant == "pictures" else game.claim)("Ana", winning_text(game))
        wins += game.winners == ["Ana"]
    return wins / seeds


@pytest.mark.parametrize("variant", ["classic", "picada", "pictures"])
def test_a_slow_player_beats_the_easiest_and_not_the_hardest(variant):
    assert wins_of_a_slow_player("easy", variant) >= 0.8
    assert wins_of_a_slow_player("hard", variant) == 0


def test_it_starts_afresh_when_its_chapa_is_taken():
    when, [taken] = first_move(against())
    game = against()
    game.tick(when - 1), game.claim("Ana", taken.text)
    assert game.tick(when + 6) == [] and kinds(game.tick(when + 20))[0] == "chapas_taken"


def test_it_does_not_vote_and_waits_while_people_do():
    game = against(people=["Ana", "Beto"])
    assert game.claim("Ana", winning_text(game) + "?")[0].voters == ("Beto",)
    assert game.tick(500) == []
    assert kinds(game.vote("Beto", True)) == ["ballot_cast", "vote_closed", "chapas_taken"]
    assert game.tick(507) == [] and game.tick(520)[0].player == "Robi"


def test_against_computers_only_the_referees_guess_stands_and_a_refusal_can_be_overruled():
    game = against(computers={"Robi": "hard", "Chip": "easy"})
    assert kinds(game.claim("Ana", winning_text(game) + "?")) == ["chapas_taken"]
    first_move(game), game.claim("Ana", winning_text(game) + "!")
    assert [(ruling.player, ruling.accepted) for ruling in game.appealable("Ana")] == [("Ana", False)]
    assert kinds(game.appeal("Ana")) == ["chapas_taken"] and game.appealable("Robi") == []


def test_two_people_may_appeal_its_statement_but_not_each_others():
    game = against(people=["Ana", "Beto"])
    game.claim("Beto", winning_text(game))
    _, [taken] = first_move(game)
    assert [ruling.player for ruling in game.appealable("Ana")] == ["Robi"]
    game.appeal("Ana"), game.vote("Ana", False), game.vote("Beto", False)
    ticks(game, range(30, 300, 30))
    assert game.table == list(taken.chapas)  # and it does not try that one again


@pytest.mark.parametrize("variant", ALL_GAMES)
def test_it_does_not_count_towards_passing(variant):
    game = against(variant=variant, computers={"Robi": "hard", "Chip": "hard"})
    assert not game.can_pass("Robi") and kinds(game.pass_("Ana"))[1].endswith("_discarded")


def test_in_sprint_it_keeps_its_chance_when_every_person_has_a_card():
    game = against(variant="sprint", computers={"Robi": "hard", "Chip": "easy"})
    assert kinds(game.claim("Ana", winning_text(game))) == ["chapas_taken"]
    first_move(game)
    assert game.out == ["Chip"]


def test_a_sprint_does_not_wait_for_ever_on_computers_that_are_stuck(monkeypatch):
    finds_nothing(monkeypatch)
    game = against(variant="sprint", computers={"Robi": "hard", "Chip": "easy"})
    game.claim("Ana", winning_text(game)), game.tick(100)
    assert game.winners == ["Ana"]


def test_a_suggestion_that_the_referee_then_refuses_is_said_once(monkeypatch):
    monkeypatch.setattr(Validator, "suggest_statements", lambda _, chapa, **__: [" ".join(chapa[0]) + "!"])
    assert kinds(ticks(against(variant="picada"), range(0, 500, 5))) == ["claim_refused"]


def test_its_word_goes_to_a_vote_only_among_several_people():
    assert kinds(first_move(against(variant="pictures"))[1]) == ["card_won", "turn_started"]
    [opened] = first_move(against(variant="pictures", people=["Ana", "Beto"]))[1]
    assert (opened.player, opened.voters) == ("Robi", ("Ana", "Beto"))
    game = against(variant="pictures")
    assert kinds(game.declare("Ana", game.letter)) == ["card_won", "turn_started"]


def test_challenging_the_easiest_is_a_real_bet():
    outcomes = set()
    for seed in range(12):
        game = against("easy", "pictures", seed=seed)
        game.challenge("Ana")
        outcomes.add((game.tick(10)[0].player, game.sitting_out))
    assert outcomes == {("Ana", None), ("Robi", "Ana")}


@pytest.mark.parametrize("variant", ["classic", "pictures"])
def test_nobody_moves_for_it_and_the_game_ends_with_its_last_person(variant):
    game = against(variant=variant)
    moves = [("pass_",), ("vote", True), ("set_away", True)]
    moves += [("declare", "a"), ("challenge",)] if variant == "pictures" else [("claim", "a"), ("appeal",), ("hint",)]
    for move, *arguments in moves:
        with pytest.raises(IllegalMoveError, match="Robi es una computadora"):
            getattr(game, move)("Robi", *arguments)
    assert game.leave("Ana")[-1] == events.GameOver((), {"Ana": 0, "Robi": 0})


@pytest.mark.parametrize("variant", ["classic", "pictures"])
def test_one_that_has_left_plays_no_more(variant):
    game = against(variant=variant)
    game.tick(1), game.leave("Robi")
    assert game.tick(500) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": "expert"}, "choose from easy, medium, hard"),
        ({"computers": ["easy"]}, "name to its level"),
        ({"computers": {"Ana": "easy"}}, "different names"),
        ({"people": []}, "need a person"),
        ({"referee": None}, "a referee that can suggest"),
        ({"referee": None, "variant": "pictures"}, "a referee that can suggest"),
    ],
)
def test_a_bad_set_up_is_refused(options, cause):
    with pytest.raises(InvalidArgumentError, match=cause):
        against(**options)


@pytest.mark.parametrize(
    "damage",
    [
        {"computers": {"Robi": "expert"}},
        {"computers": {"Nadie": "easy"}},
        {"thoughts": {"Robi": {"cards": [], "seconds_left": 1, "within_reach": True}}},
    ],
)
def test_a_damaged_computer_is_refused(damage):
    saved = json.loads(json.dumps(against().to_dict()))
    saved["state"] |= damage
    with pytest.raises(InvalidArgumentError, match="damaged"):
        ChapasGame.from_dict(saved)
