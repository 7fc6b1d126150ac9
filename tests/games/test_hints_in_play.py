"""Hints, what could have been said, and composing them in an executor."""

from concurrent.futures import Executor, Future

import pytest

from chapas_validate import Consigna, IllegalMoveError, InvalidArgumentError, Validator
from chapas_validate.games import Chapa, ChapasGame, PictureGame, events

from .scripted import script_referee
from .test_chapas_game import kinds
from .test_computers import against, finds_nothing
from .test_game_machines import reloaded

ABC, DEF, GHI, JKL = DECK = [Chapa("ABC", 101), Chapa("DEF", 120), Chapa("GHI", 140), Chapa("JKL", 160)]


@pytest.fixture(autouse=True)
def _scripted_referee(monkeypatch):
    script_referee(monkeypatch)


def with_hints(**options):
    """Every round of it has the whole of DECK."""
    return ChapasGame(["Ana", "Beto"], "tanque_lleno", **{"chapas": DECK, "hints": True, "seed": 1} | options)


def test_the_first_word_then_the_rest_for_half_the_points():
    game = with_hints()
    assert game.hint("Ana") == [events.HintGiven("Ana", (ABC,), "Aola", False)]
    game = reloaded(game)
    assert game.hint("Ana") == game.hint("Ana") == [events.HintGiven("Ana", (ABC,), "Aola Bola Cola", True)]
    assert game.claim("Ana", "Ana baila cumbia")[0].points == 50
    assert game.scores == game.round_scores == {"Ana": 50, "Beto": 0}


def test_it_halves_only_that_chapa_for_that_player_in_that_round():
    game = with_hints()
    game.hint("Ana", "def"), game.hint("Ana", "GHI")
    assert game.hint("Ana")[0].text == "Gola Hola Iola"
    claims = [("Beto", "D E F"), ("Ana", "A B C"), ("Ana", "G H I"), ("Beto", "J K L"), ("Ana", "G H I")]
    assert [game.claim(*claim)[0].points for claim in claims] == [120, 101, 70, 160, 140]
    assert game.scores == {"Ana": 311, "Beto": 280} and game.round_scores == {"Ana": 140, "Beto": 0}


def test_half_points_decide_who_keeps_the_consigna():
    game = with_hints()
    game.hint("Ana", "JKL"), game.claim("Ana", "J K L"), game.claim("Beto", "A B C"), game.pass_("Ana")
    assert [event.player for event in game.pass_("Beto") if event.type == "consigna_kept"] == ["Beto"]


def test_in_acarreo_a_hint_is_for_two_chapas():
    game = ChapasGame(["Ana"], "acarreo", seed=1)
    dearer = max(game.table, key=lambda chapa: chapa.points)
    game.hint("Ana", dearer.letters)
    [hint] = game.hint("Ana")
    assert hint.chapas[0] == dearer and len(hint.text.split()) == 6
    assert game.claim("Ana", hint.text)[0].points == sum(chapa.points // 2 for chapa in hint.chapas)


def test_a_chapa_with_no_statement_is_skipped_and_no_hint_costs_nothing(monkeypatch):
    monkeypatch.setattr(Validator, "suggest_statements", lambda _, chapa, **__: ["¡Dale, es fácil!"] * ("DEF" in chapa))
    game = with_hints()
    assert game.hint("Ana", "ABC") == [events.HintGiven("Ana", (), None, False)]
    assert game.hint("Ana") == [events.HintGiven("Ana", (DEF,), "¡Dale", False)]
    assert game.claim("Ana", "A B C")[0].points == 101


def test_hints_are_on_for_one_person_unless_the_table_says_otherwise():
    assert ChapasGame(["Ana"]).can_hint("Ana") and against().can_hint("Ana") and not against().can_hint("Robi")
    for game in (with_hints(hints=None), ChapasGame(["Ana"], hints=False), ChapasGame(["Ana"], referee=None)):
        with pytest.raises(IllegalMoveError, match="no hay pistas"):
            game.hint("Ana")


@pytest.mark.parametrize("chapa", ["XYZ", "", "AB", "1\ud800", "A" * 10_000])
def test_a_hint_for_no_chapa_of_the_table_changes_nothing(chapa):
    game = with_hints()
    before = game.to_dict()
    with pytest.raises(IllegalMoveError, match="no está en la mesa"):
        game.hint("Ana", chapa)
    assert game.to_dict() == before


def test_a_computer_does_not_say_a_players_hint():
    game = against(variant="picada")
    game.hint("Ana")
    assert game.hint("Ana")[0].text.endswith("ola") and game.tick(20)[0].text.endswith("ela")


def test_what_could_have_been_said_under_the_rounds_own_consigna(monkeypatch):
    themes = [Consigna("Piratas", ["loro"]), Consigna("Circo")]
    monkeypatch.setattr(
        Validator, "suggest_statements", lambda _, chapa, consigna, **__: [f"{chapa[0]} {consigna.name}"]
    )
    game = ChapasGame(["Ana"], consignas=themes, show_answers=True, idle_seconds=10, now=0)
    for give_up in (lambda: game.pass_("Ana")[1:], lambda: game.tick(10)):
        expected = {chapa.letters: f"{chapa.letters} {game.consigna}" for chapa in game.table}
        assert give_up()[1] == events.CouldHaveSaid(expected)


def test_answers_for_acarreo_and_for_a_lost_picture_card():
    game = ChapasGame(["Ana"], "acarreo", show_answers=True)
    joined = "".join(chapa.letters for chapa in game.table)
    assert list(game.pass_("Ana")[2].answers) == [joined]
    pictures = PictureGame(["Ana", "Beto"], show_answers=True, now=0)
    for lose in (
        lambda: pictures.pass_("Ana") + pictures.pass_("Beto"),
        lambda: pictures.challenge("Ana") + pictures.tick(10),
    ):
        letter = pictures.letter
        assert lose()[-2] == events.CouldHaveSaid({letter: f"{letter}ola"})


def test_no_answers_unless_asked_for_and_found(monkeypatch):
    plain = ["passed", "chapas_discarded", "round_ended", "round_started"]
    assert kinds(ChapasGame(["Ana"]).pass_("Ana")) == plain
    finds_nothing(monkeypatch)
    assert kinds(ChapasGame(["Ana"], show_answers=True).pass_("Ana")) == plain


def test_a_referee_that_cannot_suggest_still_referees(monkeypatch):
    monkeypatch.delattr(Validator, "suggest_statements")
    game = ChapasGame(["Ana"], show_answers=True)
    assert not game.hints and "could_have_said" not in kinds(game.pass_("Ana"))
    with pytest.raises(InvalidArgumentError, match="hints need a referee that can suggest"):
        with_hints()


class ByHand(Executor):
    """Runs its jobs when the test says."""

    def __init__(self, game):
        self.jobs = []
        game.compose_in(self)

    def submit(self, work, /, *arguments):
        self.jobs.append((future := Future(), lambda: work(*arguments)))
        return future

    def run(self):
        [(future, work)], self.jobs = self.jobs, []
        future.set_result(work())


def test_with_an_executor_a_game_has_one_job_at_a_time_and_ticks_bring_the_results():
    game = against(variant="acarreo")
    executor = ByHand(game)
    assert game.hint("Ana") == game.tick(30) == game.tick(31) == []
    executor.run()
    happened = game.tick(32)
    executor.jobs and executor.run()
    assert {event.player for event in happened + game.tick(33)} == {"Ana", "Robi"}


def test_answers_still_come_after_the_game_has_ended_or_been_saved():
    game = ChapasGame(["Ana"], "picada", chapa_count=1, chapas=[ABC], show_answers=True)
    executor = ByHand(game)
    assert kinds(game.pass_("Ana")) == ["passed", "chapas_discarded", "round_ended", "game_over"]
    saved = reloaded(game)
    executor.run()
    assert game.tick(0) == saved.tick(0) == [events.CouldHaveSaid({"ABC": "Aola Bola Cola"})]
    assert game.tick(1) == []


def test_a_hint_that_comes_after_its_chapa_has_gone_is_dropped():
    game = with_hints()
    executor = ByHand(game)
    game.hint("Ana", "ABC")
    assert game.claim("Ana", "A B C")[0].points == 101
    executor.run()
    assert game.tick(0) == []


def test_a_hint_that_a_vote_rejected_is_replaced():
    game = ChapasGame(["Ana", "Beto", "Caro"], hints=True, seed=1)
    game.hint("Ana")
    (rejected,) = game.hint("Ana")
    game.claim("Ana", rejected.text)
    game.appeal("Beto")
    game.vote("Beto", False)
    game.vote("Caro", False)
    game.hint("Ana", rejected.chapas[0].letters)
    (another,) = game.hint("Ana")
    assert isinstance(game.claim("Ana", another.text)[0], events.ChapasTaken)


def test_the_chapa_named_for_an_acarreo_hint_may_come_second(monkeypatch):
    game = ChapasGame(["Ana"], "acarreo", seed=1)
    named, other = game.table
    found = {(other.letters, named.letters): [" ".join(other.letters + named.letters)]}
    monkeypatch.setattr(Validator, "suggest_statements", lambda self, chapa, **_: found.get(chapa, []))
    assert game.hint("Ana", named.letters)[0].chapas == (other, named)


def test_a_saved_hint_for_no_card_is_damage():
    game = ChapasGame(["Ana"], seed=1)
    game.hint("Ana")
    saved = game.to_dict()
    saved["state"]["hints_given"][0]["cards"] = [999]
    with pytest.raises(InvalidArgumentError, match="damaged"):
        ChapasGame.from_dict(saved)
