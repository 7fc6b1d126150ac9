"""`chapas play`."""

import re
import tomllib

import pytest

from chapas_validate import Fault, FaultCode, Verdict
from chapas_validate.cli.narration import event_lines, terminal_texts
from chapas_validate.games import ChapasGame, PictureGame, events

from ..support import LANGUAGES, ROOT, chapas


def play(*arguments, typed):
    result = chapas("play", *arguments, "--seed", 1, "--no-referee", stdin="".join(f"{line}\n" for line in typed))
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_a_whole_game_of_chapas_in_the_games_language():
    first = ChapasGame(["Ana", "Beto"], "picada", referee=None, seed=1, chapa_count=2).table[0]
    statement = " ".join(first.letters)
    typed = ["hola", "2 hola", f"2 {statement[:3]}", "/entrar Cris", f"ana: {statement}", f"2 {statement}"]
    shown = play("Ana", "Beto", "--variant", "picada", "--count", 2, typed=[*typed, "1 /pasar", "1 /pass", "3 /pasar"])
    for expected in (
        "Ronda 1 de 2",
        "no coincide con nada",
        f"{first.letters} pide 3 palabras, no 2.",
        f"Ana se lleva {first.letters} por {first.points} puntos",
        "Cris entra en la partida",
        "Llegaste tarde, Beto: se adelantó Ana",
        "Ana ya pasó",
        "Ganó Ana",
    ):
        assert expected in shown


def test_a_whole_picture_game_with_messages_in_another_language():
    word = PictureGame(["Ana", "Beto"], seed=1).letter + "a"
    options = ["--game", "pictures", "--count", 1, "--message-language", "en"]
    shown = play("Ana", "Beto", *options, typed=[f"2 {word}", "1 /challenge", "maybe", "y"])
    assert "Ana, does it stand?" in shown and "under way" in shown and "Winner: Beto" in shown


@pytest.mark.parametrize(("language", "quit_", "player"), [("it", "/esci", "Giocatore"), ("pt-BR", "/sair", "Jogador")])
def test_alone_in_italian_and_portuguese(language, quit_, player):
    shown = play("-l", language, typed=[quit_, "/leave"])
    assert quit_ in shown and shown.endswith(f"[1] {player} 0\n")


def test_the_referees_reasons_have_no_english_around_them():
    verdict = Verdict((Fault(FaultCode.UNGRAMMATICAL, "No concuerda.", 4, 9),))
    assert list(event_lines(events.ClaimRefused("Ana", "Mis primo", 1, verdict), terminal_texts("es-AR"))) == [
        "No vale lo de Ana.",
        "  Árbitro: no vale",
        "  Mis primo",
        "      ^^^^^",
        "  No concuerda.",
    ]


@pytest.mark.parametrize("package", ["cli", "games"])
def test_every_language_has_every_text_with_the_same_slots(package):
    def slots(language):
        file = ROOT / "src/chapas_validate" / package / "messages" / f"{language}.toml"
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in tomllib.loads(file.read_text("utf-8")).items()}

    assert [language for language in LANGUAGES if slots(language) != slots("en")] == []
