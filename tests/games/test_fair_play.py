"""The rules that keep one player, or one dead phone, from spoiling a round."""

import json

import pytest

from chapas_validate import IllegalMoveError, Validator
from chapas_validate.games import ChapasGame, PictureGame

from ..support import FORMATS
from . import test_picture_game as pictures
from .scripted import script_referee
from .test_chapas_game import LIST, NAME, NAMES, SURE, kinds, new, refereed, refuses, sweep, take


@pytest.fixture(autouse=True)
def _scripted_referee(monkeypatch):
    script_referee(monkeypatch)


def spell(chapa, ending=""):
    return " ".join(chapa.letters) + ending


def test_a_tied_appeal_leaves_a_win_and_a_refusal_standing():
    game = new(referee=Validator())
    won = take(game, "Ana")[0]
    game.appeal("Beto"), game.vote("Beto", False), game.vote("Cris", True)
    assert game.scores["Ana"] == won.points and game.appealable("Beto") == []
    game.claim("Cris", spell(game.table[0], "!")), game.appeal("Cris"), game.vote("Ana", True), game.vote("Beto", False)
    assert game.scores["Cris"] == 0


def test_claims_for_a_held_chapa_are_heard_in_order_if_the_vote_rejects():
    game = refereed(4)
    game.claim("Ana", NAME)
    assert [kinds(game.claim(player, SURE)) for player in ("Cris", "Beto", "Cris")] == [["claim_waiting"]] * 3
    game.vote("Beto", False), game.vote("Cris", False)
    happened = game.vote("Dani", False)
    assert kinds(happened)[2:5] == ["claim_refused", "chapas_taken", "too_late"]
    assert (happened[4].player, happened[4].winner, game.scores["Cris"]) == ("Beto", "Cris", 100)


def test_a_waiting_claim_is_too_late_if_the_vote_accepts():
    game = refereed(2)
    game.claim("Ana", NAME), game.claim("Beto", SURE)
    late = game.vote("Beto", True)[3]
    assert (late.type, late.player, late.winner, late.chapas[0].letters) == ("too_late", "Beto", "Ana", "JCP")


def test_a_waiting_doubt_gets_its_own_vote_and_the_rest_wait_on():
    game = refereed(vote_seconds=20)
    game.claim("Ana", NAME + "!"), game.claim("Beto", "Juan con Pedro?!"), game.claim("Cris", SURE)
    assert kinds(game.tick(20)) == ["vote_closed", "claim_refused", "vote_opened"]
    game.tick(40)
    assert game.scores == {"Ana": 0, "Beto": 0, "Cris": 100}


def test_a_wrong_claim_for_a_held_chapa_is_refused_at_once_and_a_leavers_is_dropped():
    game = refereed()
    game.claim("Ana", NAME)
    assert kinds(game.claim("Beto", LIST)) == ["claim_refused"]
    game.claim("Beto", SURE), game.leave("Beto"), game.vote("Cris", False)
    assert (game.scores["Beto"], len(game.table)) == (0, 1)


def test_after_two_lost_votes_doubts_are_refused_for_the_round():
    game = refereed(2)
    for text in ("Juan con Pedro?", "Juan con Pablo?"):
        game.claim("Ana", text), game.vote("Beto", False)
    [refused] = game.claim("Ana", NAME)
    assert refused.type == "claim_refused" and "two lost votes" in refused.reason
    assert kinds(game.claim("Ana", SURE))[0] == "chapas_taken"
    assert kinds(game.claim("Ana", NAME)) == ["vote_opened"]


@pytest.mark.parametrize("pause", [1, 7, 19, 20, 21])
@pytest.mark.parametrize("players", [2, 4])
def test_one_player_cannot_hold_a_round_past_200_seconds(players, pause):
    game = new(players, referee=Validator(), vote_seconds=20, idle_seconds=120, appeal_seconds=5)
    for now in range(201):
        game.tick(now)
        if game.round == 1 and now % pause == 0 and game.table:
            opened = "vote_opened" in kinds(game.claim("Ana", spell(game.table[0], f"x{now}?!")))
            if not opened and (rulings := game.appealable("Ana")):
                game.appeal("Ana", rulings[-1].id)
        if game.round > 1:
            break
    assert game.round == 2 and now <= 185


def test_a_majority_passes_during_a_vote_and_the_held_chapa_awaits_it():
    game = new(referee=Validator())
    held = game.table[0]
    game.claim("Ana", spell(held, "?")), game.pass_("Beto")
    assert kinds(game.pass_("Cris")) == ["passed", "chapas_discarded"]
    game.vote("Beto", True), game.vote("Cris", True)
    assert (game.round, game.scores["Ana"]) == (2, held.points)


def test_passing_while_the_only_chapa_is_held():
    game = refereed()
    game.claim("Ana", NAME)
    assert game.can_pass("Beto")
    game.pass_("Beto"), game.pass_("Cris"), game.vote("Beto", False)
    assert "chapas_discarded" in kinds(game.vote("Cris", False))


def test_refusals_push_out_neither_a_won_chapa_nor_anothers_refusal():
    game = new(referee=Validator())
    won, refused = take(game, "Ana")[0], game.claim("Cris", spell(game.table[0], "!"))[0]
    for _ in range(200):
        game.claim("Ana", spell(game.table[0], "!"))
    rulings = game.appealable("Beto")
    assert [ruling.id for ruling in rulings[:2]] == [won.ruling, refused.ruling] and len(rulings) < 100


@pytest.mark.parametrize(("accept", "score"), [(True, 100), (False, 0)])
def test_of_two_players_the_opponent_decides_on_ones_own_refusal(accept, score):
    game = refereed(2)
    game.claim("Ana", LIST)
    refuses(game, game.appeal, "Beto", match="own refusal")
    assert game.appeal("Ana")[0].voters == ("Beto",)
    game.vote("Beto", accept)
    assert game.scores["Ana"] == score


def test_someone_alone_overrules_a_refusal():
    game = refereed(1)
    game.claim("Ana", LIST)
    assert kinds(game.appeal("Ana"))[0] == "chapas_taken" and game.scores["Ana"] == 100


@pytest.mark.parametrize("variant", ["classic", "tanque_lleno"])
def test_a_newcomer_plays_from_the_next_round_with_no_points(variant):
    game = new(4, variant)
    game.join("Zoe")
    assert (game.joining, game.players) == (["Zoe"], NAMES[:4])
    refuses(game, game.claim, "Zoe", "a b c", match="next cards")
    refuses(game, game.join, "Ana", match="already")
    assert kinds(sweep(game, "Ana"))[-2:] == ["player_joined", "round_started"]
    assert (game.scores["Zoe"], len(game.table), game.joining) == (0, 5, [])
    assert kinds(take(game, "Zoe")) == ["chapas_taken"]


def test_no_newcomer_in_sprint_or_beyond_the_decks():
    sprint, full, cards = new(3, "sprint"), new(8, "tanque_lleno"), pictures.new(4, cards=pictures.ELEPHANTS)
    refuses(sprint, sprint.join, "Zoe", match="Sprint")
    refuses(full, full.join, "Zoe", match="not enough")
    refuses(cards, cards.join, "Zoe", match="not enough")


def test_a_newcomer_to_the_picture_game_plays_the_next_turn_unless_they_leave():
    game = pictures.new(2)
    game.join("Zoe"), game.join("Yago"), game.leave("Yago")
    assert pictures.play(game, "Ana", True)[-2:] == ["player_joined", "turn_started"]
    assert game.scores == {"Ana": 1, "Beto": 0, "Zoe": 0}


def test_no_vote_waits_for_someone_away():
    game = refereed()
    game.claim("Ana", NAME), game.vote("Beto", True)
    assert kinds(game.set_away("Cris", True))[:2] == ["vote_closed", "chapas_taken"]
    game.claim("Ana", NAME), game.set_away("Cris", False), game.vote("Beto", True)
    assert game.votes and game.away == []


def test_with_every_voter_away_the_referee_decides():
    game, cards = refereed(2), pictures.new(2)
    game.set_away("Beto", True), cards.set_away("Beto", True), game.claim("Ana", LIST)
    refuses(game, game.appeal, "Ana", match="Nobody")
    assert kinds(game.claim("Ana", NAME))[0] == "chapas_taken"
    assert pictures.play(cards, "Ana")[0] == "card_won"


def test_the_third_players_absence_does_not_let_one_ballot_take_a_card():
    game = new()
    take(game, "Ana"), game.set_away("Cris", True)
    refuses(game, game.appeal, "Beto", match="own refusal")


def test_the_loser_of_a_race_is_told_who_won_the_rounds_last_chapa_and_the_games():
    game = new(2, "picada", chapa_count=2)
    first = game.table[0]
    take(game, "Ana")
    [late] = game.claim("Beto", spell(first))
    assert (late.type, late.winner, late.chapas) == ("too_late", "Ana", (first,))
    last = game.table[0]
    take(game, "Ana")
    refuses(game, game.claim, "Beto", spell(last), match="Too late: Ana.*over")


def test_a_late_word_does_not_land_on_the_next_card():
    game = pictures.new(2, cards=pictures.ELEPHANTS, cards_to_win=2)
    pictures.play(game, "Ana", True)
    [late] = game.declare("Beto", "trompa", turn=1)
    assert (late.type, late.winner, game.votes) == ("too_late", "Ana", [])
    pictures.play(game, "Ana", True)
    refuses(game, game.declare, "Beto", "trompa", match="Too late: Ana.*over")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Ana ya pasó."),
        ({"language": "it"}, "Ana ha già passato."),
        ({"language": "pt-BR"}, "Ana já passou."),
        ({"referee": Validator(message_language="en")}, "Ana has passed already."),
        ({"message_language": "it"}, "Ana ha già passato."),
    ],
)
def test_illegal_moves_are_told_in_the_games_language_after_saving_too(options, message):
    game = ChapasGame.from_dict(ChapasGame(["Ana", "Beto"], **options).to_dict())
    game.pass_("Ana")
    with pytest.raises(IllegalMoveError) as raised:
        game.pass_("Ana")
    assert str(raised.value) == message


def saved(name):
    return json.loads((FORMATS / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize(("engine", "name"), [(ChapasGame, "chapas-game-1.json"), (PictureGame, "picture-game-1.json")])
def test_format_1_loses_nothing_on_its_way_to_format_2(engine, name):
    old = saved(name)
    new_ = engine.from_dict(old).to_dict()
    assert old == saved(name) and new_["format"] == 2
    assert {key: new_["state"][key] for key in old["state"]} == old["state"]


def test_chapas_game_format_2():
    game = ChapasGame.from_dict(saved("chapas-game-2.json"))
    assert (game.joining, game.away) == (["Dani"], ["Cris"])
    game.vote("Beto", False)
    assert game.scores == {"Ana": 0, "Beto": 100, "Cris": 0, "Dani": 0}


def test_picture_game_format_2():
    game = PictureGame.from_dict(saved("picture-game-2.json"))
    assert game.declare("Beto", "trompa", turn=1)[0].winner == "Ana"
