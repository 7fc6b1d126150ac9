"""Hints with the real referee."""

from chapas_validate import Consigna, Validator
from chapas_validate.games import Chapa, ChapasGame, events


def test_a_consigna_with_no_list_gets_hints_from_the_words_near_it():
    referee = Validator("es-AR")
    hints = referee.suggest_statements("ESC", consigna="Dentistas", seed=0)
    verdicts = [referee.validate(hint, "ESC", consigna="Dentistas") for hint in hints]
    assert verdicts and all(verdict.valid and not verdict.needs_vote for verdict in verdicts)


def test_examples_give_hints_to_a_name_of_several_words():
    red = Consigna("Cosas rojas", ["tomates", "sangre"])
    game = ChapasGame(["Ana"], "tour", chapas=[Chapa("ACT", 100)], consignas=[red], seed=0)
    game.hint("Ana")
    assert isinstance(game.claim("Ana", game.hint("Ana")[0].text)[0], events.ChapasTaken)


def test_a_hint_closes_the_exclamation_that_a_player_opened():
    hints = Validator("es-AR").suggest_statements("ACP", consigna="Comida y bebida", start="¡Ana", seed=0)
    assert hints and all(hint.endswith("!") for hint in hints)
