"""One test for each sentence of the rules."""

import json

import pytest

from chapas_validate import IllegalMoveError, InvalidArgumentError, Validator
from chapas_validate.games import Chapa, ChapasGame

from .scripted import script_referee

NAMES = ["Ana", "Beto", "Cris", "Dani", "Eva", "Fede", "Gabi", "Hugo", "Inés"]
NAME, SURE, LIST = "Juan Carlos Pérez?", "Juan come pan", "Jujuy, Chile, Perú!"


@pytest.fixture(autouse=True)
def _scripted_referee(request, monkeypatch):
    if "argentine" not in request.fixturenames:
        script_referee(monkeypatch)


def new(players=3, variant="classic", **options):
    return ChapasGame(
        NAMES[:players], variant, **{"referee": None, "message_language": "en", "seed": 7, "now": 0} | options
    )


def refereed(players=3, **options):
    """One JCP at a time, and a referee that doubts NAME and refuses LIST."""
    return new(
        players,
        "picada",
        referee=Validator(),
        chapas=[Chapa("JCP", 100)] * 3,
        chapa_count=3,
        **options,
    )


def take(game, player, count=1):
    return game.claim(player, " ".join("".join(chapa.letters for chapa in game.table[:count])))


def sweep(game, player):
    started = game.round
    while game.round == started and not game.over:
        happened = take(game, player)
    return happened


def kinds(happened):
    json.dumps([event.to_dict() for event in happened])
    return [event.type for event in happened]


def refuses(game, move, *arguments, match):
    before = game.to_dict()
    with pytest.raises(IllegalMoveError, match=match):
        move(*arguments)
    assert game.to_dict() == before


@pytest.mark.parametrize(("players", "laid"), [(1, 4), (3, 4), (6, 6)])
def test_one_chapa_a_player_and_at_least_four(players, laid):
    game = new(players)
    assert len(game.table) == laid and game.consigna


def test_a_seed_repeats_the_deal():
    assert new().to_dict() == new().to_dict()
    assert new().table != new(seed=8).table


def test_the_first_to_speak_takes_it_and_may_take_any_number():
    game = new()
    first, second = game.table[:2]
    assert kinds(take(game, "Ana")) == ["chapas_taken"]
    assert kinds(game.claim("Beto", " ".join(first.letters))) == ["too_late"]
    take(game, "Ana")
    assert game.scores == {"Ana": first.points + second.points, "Beto": 0, "Cris": 0}


def test_chat_changes_nothing():
    game = new()
    before = game.to_dict()
    assert [kinds(game.claim("Ana", text)) for text in ("jaja", "", "\ud800" * 9999)] == [["no_match"]] * 3
    assert game.to_dict() == before


def test_after_three_rounds_the_highest_sum_wins():
    game = new()
    assert kinds(sweep(game, "Beto"))[-2:] == ["round_ended", "round_started"]
    sweep(game, "Ana")
    assert not game.over
    assert kinds(sweep(game, "Ana"))[-1] == "game_over"
    assert game.winners == ["Ana"]
    refuses(game, game.claim, "Ana", "a b c", match="over")


def test_tied_winners_share_the_win():
    game = new(3, "picada", chapas=[Chapa("AEC", 100)] * 2, chapa_count=2)
    take(game, "Ana"), take(game, "Cris")
    assert game.winners == ["Ana", "Cris"]


def test_the_statement_must_keep_to_the_dialect_and_fulfil_the_consigna(argentine):
    game = ChapasGame(["Ana"], chapas=[Chapa("TUG", 100)] * 12, consignas=["Música"])
    assert game.claim("Ana", "Tienes una guitarra")[0].verdict.faults[0].code == "wrong_dialect"
    assert game.claim("Ana", "Tengo una gallina")[0].verdict.faults[0].code == "off_topic"
    assert kinds(game.claim("Ana", "Tengo una guitarra")) == ["chapas_taken"]


def test_tanque_lleno_is_won_with_three_consignas():
    game = new(2, "tanque_lleno")
    for winner in ["Ana", "Beto", "Beto", "Ana"]:
        assert "consigna_kept" in kinds(sweep(game, winner))
    assert not game.over
    sweep(game, "Beto")
    assert game.winners == ["Beto"] and len(set(game.consignas_kept["Beto"])) == 3


def test_a_tied_tanque_lleno_round_returns_its_consigna_and_decks_are_reshuffled():
    game = new(2, "tanque_lleno", chapas=[Chapa("AEC", 100)] * 5, consignas=list("abcde"))
    seen = []
    for _ in range(6):
        seen.append(game.consigna)
        for player in ["Ana", "Beto"] * 2:
            take(game, player)
    assert game.consignas_kept == {"Ana": [], "Beto": []}
    assert seen[5] == seen[0] and len(game.table) == 4


@pytest.mark.parametrize(("players", "laid"), [(1, 2), (3, 6), (5, 8)])
def test_acarreo_lays_two_a_player_and_at_most_eight(players, laid):
    assert len(new(players, "acarreo").table) == laid


def test_acarreo_takes_any_two_in_either_order_and_never_one():
    game = new(2, "acarreo")
    first, _, _, last = game.table
    assert kinds(take(game, "Ana")) == ["no_match"]
    assert game.claim("Ana", " ".join(last.letters + first.letters))[0].chapas == (last, first)
    assert game.scores["Ana"] == first.points + last.points


def test_picada_is_one_chapa_at_a_time_with_no_consigna():
    game = new(2, "picada", chapa_count=4)
    for _ in range(4):
        assert (len(game.table), game.consigna, game.over) == (1, None, False)
        take(game, "Ana")
    assert game.over


def test_tour_ends_when_the_consignas_run_out():
    game, seen = new(2, "tour"), []
    while not game.over:
        seen.append((game.consigna, len(game.table)))
        take(game, "Ana")
    assert len(set(seen)) == len(seen) == 18 and {size for _, size in seen} == {1}


def test_sprint_puts_out_whoever_takes_none():
    game = new(3, "sprint")
    assert len(game.table) == 2
    take(game, "Ana"), take(game, "Beto")
    assert (game.out, len(game.table)) == (["Cris"], 1)
    refuses(game, game.claim, "Cris", "a b c", match="out")
    take(game, "Beto")
    assert game.winners == ["Beto"]


def test_taking_every_chapa_of_a_sprint_wins_it():
    game = new(4, "sprint")
    sweep(game, "Dani")
    assert game.winners == ["Dani"]


@pytest.mark.parametrize(
    ("players", "variant", "options", "message"),
    [
        (9, "tanque_lleno", {}, "needs 19 Consignas"),
        (1, "sprint", {}, "at least 2"),
        (2, "picada", {"chapa_count": 51}, "needs 51 Chapas"),
        (2, "classic", {"chapa_count": 5}, "picada"),
        (2, "rally", {}, "choose from"),
        (0, "classic", {}, "one or more players"),
        (2, "classic", {"vote_seconds": 0}, "positive"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(players, variant, options, message):
    with pytest.raises(InvalidArgumentError, match=message):
        new(players, variant, **options)


def test_a_wrong_statement_costs_nothing():
    game = refereed()
    assert kinds(game.claim("Ana", LIST)) == ["claim_refused"]
    assert game.scores["Ana"] == 0
    assert kinds(game.claim("Ana", SURE))[0] == "chapas_taken"


def test_a_doubtful_statement_holds_its_chapa_while_the_others_vote():
    game = refereed()
    assert game.claim("Ana", NAME)[0].voters == ("Beto", "Cris")
    assert (game.table, len(game.held)) == ([], 1)
    assert kinds(game.claim("Beto", SURE)) == ["claim_waiting"]
    refuses(game, game.vote, "Ana", True, match="no say")
    game.vote("Beto", True)
    refuses(game, game.vote, "Beto", True, match="already")
    refuses(game, game.vote, "Zoe", True, match="not a player")
    game.vote("Cris", True)
    assert game.scores["Ana"] == 100


def test_half_of_the_ballots_is_not_enough():
    game = refereed()
    game.claim("Ana", NAME), game.vote("Beto", True)
    assert kinds(game.vote("Cris", False)) == ["ballot_cast", "vote_closed", "claim_refused"]
    assert (game.scores["Ana"], len(game.table)) == (0, 1)


@pytest.mark.parametrize(("ballots", "score"), [([], 100), ([False], 0), ([True], 100)])
def test_at_the_deadline_the_ballots_cast_decide_or_else_the_referee(ballots, score):
    game = refereed(4, vote_seconds=20)
    game.claim("Ana", NAME)
    for accept in ballots:
        game.vote("Beto", accept)
    assert game.tick(19.9) == []
    game.tick(20)
    assert (game.votes, game.scores["Ana"]) == ([], score)


def test_alone_the_referees_guess_stands():
    assert kinds(refereed(1).claim("Ana", NAME))[0] == "chapas_taken"


def test_those_who_are_out_still_vote():
    game = new(3, "sprint", appeal_seconds=5)
    take(game, "Ana"), take(game, "Beto"), game.tick(5), take(game, "Ana")
    assert game.appeal("Cris")[0].voters == ("Beto", "Cris")


def test_an_appeal_overturns_a_refusal():
    game = refereed()
    game.claim("Ana", LIST), game.appeal("Ana"), game.vote("Beto", True), game.vote("Cris", True)
    assert game.scores["Ana"] == 100


def test_an_appeal_takes_a_chapa_back():
    game = new()
    chapa = game.table[0]
    take(game, "Ana"), game.appeal("Beto"), game.vote("Beto", False), game.vote("Cris", False)
    assert game.scores["Ana"] == 0 and chapa in game.table
    assert kinds(game.claim("Cris", " ".join(chapa.letters).lower() + "!")) == ["claim_refused"]
    take(game, "Ana")
    assert game.appealable("Beto")


def test_a_chapa_won_back_outlives_an_earlier_pass():
    game = new(appeal_seconds=5)
    chapa = game.table[0]
    take(game, "Ana"), game.pass_("Beto"), game.pass_("Cris")
    game.appeal("Beto"), game.vote("Beto", False), game.vote("Cris", False)
    assert (game.round, game.table) == (1, [chapa])


def test_appealing_a_win_needs_three_players_and_no_appeal_concerns_the_letters():
    game = new(2)
    take(game, "Ana")
    refuses(game, game.appeal, "Beto", match="3 players")
    game = new(3)
    game.claim("Ana", "x x x")
    refuses(game, game.appeal, "Ana", match="no such ruling")


def test_losing_an_appeal_forfeits_appeals_for_the_round():
    game = new()
    take(game, "Ana"), game.appeal("Beto"), game.vote("Beto", True), game.vote("Cris", True), take(game, "Ana")
    refuses(game, game.appeal, "Beto", match="lost an appeal")
    sweep(game, "Ana"), take(game, "Ana")
    assert kinds(game.appeal("Beto")) == ["vote_opened"]


def test_a_majority_may_pass():
    game = new(4)
    game.pass_("Ana"), game.pass_("Beto")
    refuses(game, game.pass_, "Ana", match="already")
    assert kinds(game.pass_("Cris")) == ["passed", "chapas_discarded", "round_ended", "round_started"]


def test_in_sprint_only_the_empty_handed_pass_and_all_of_them_must():
    game = new(4, "sprint")
    take(game, "Ana")
    refuses(game, game.pass_, "Ana", match="no card")
    game.pass_("Beto"), game.pass_("Cris")
    assert not game.over
    game.pass_("Dani")
    assert game.winners == ["Ana"]


def test_a_sprint_round_with_no_card_taken_puts_nobody_out():
    game = new(2, "sprint")
    game.pass_("Ana"), game.pass_("Beto")
    assert (game.round, game.out) == (2, [])


def test_deadlines_are_off_unless_set():
    game = refereed()
    game.claim("Ana", NAME)
    assert game.tick(1e9) == [] and game.votes


def test_an_idle_round_ends():
    game = new(idle_seconds=60)
    game.tick(50), take(game, "Ana")
    assert game.tick(109) == []
    assert kinds(game.tick(110))[0] == "chapas_discarded"


def test_a_round_waits_for_appeals():
    game = new(3, "picada", appeal_seconds=5)
    take(game, "Ana")
    assert (game.tick(4), game.round, game.seconds_left) == ([], 1, 1)
    assert kinds(game.tick(5)) == ["round_ended", "round_started"]


def test_leaving_withdraws_a_claim_and_unblocks_a_vote():
    game = refereed(4)
    game.claim("Ana", NAME), game.leave("Ana")
    assert (game.votes, len(game.table)) == ([], 1)
    refuses(game, game.claim, "Ana", SURE, match="left")
    game.claim("Beto", NAME), game.vote("Cris", True), game.leave("Dani")
    assert game.scores["Beto"] == 100


@pytest.mark.parametrize("change", [{"table": []}, {"deck": None}, {"variant": "x"}, {"hands": {}}, {"round": "1"}])
def test_a_damaged_save_is_refused(change):
    saved = new().to_dict()
    with pytest.raises(InvalidArgumentError, match="damaged"):
        ChapasGame.from_dict(saved | {"state": saved["state"] | change})
