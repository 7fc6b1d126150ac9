"""`chapas play`."""

import itertools
import queue
import re
import tomllib
from types import SimpleNamespace

import pytest

from chapas_validate import Fault, FaultCode, Verdict
from chapas_validate.cli import keyboard, main
from chapas_validate.cli.narration import event_lines, terminal_texts
from chapas_validate.games import ChapasGame, PictureGame, events

from ..games.scripted import script_referee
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


def test_against_computers_with_a_hint_and_the_answers(monkeypatch, capsys):
    script_referee(monkeypatch)
    first = ChapasGame(["Ana"], "picada", seed=1).table[0]
    clock, lines = itertools.chain([0] * 6, itertools.count(0, 30)), queue.Queue()
    for line in ["/pista XYZ", f"/pista {first.letters}", "/hint", " ".join(first.letters), "/pasar", "", ""]:
        lines.put(line)
    monkeypatch.setattr(keyboard, "_typed_lines", lambda: lines)
    monkeypatch.setattr(keyboard, "time", SimpleNamespace(monotonic=clock.__next__))
    options = ["--variant", "picada", "--count", "3", "--seed", "1", "--computer", "easy", "--computer", "hard"]
    assert main(["play", "Ana", *options]) == 0
    shown = capsys.readouterr().out
    for expected in (
        "[1] Ana 0   [2] Compu 0 (fácil)   [3] Compu 2 0 (difícil)",
        "Esa Chapa no está en la mesa.",
        f"{first.letters} puede empezar con «{first.letters[0]}ola»",
        f"Para {first.letters}: «{' '.join(letter + 'ola' for letter in first.letters)}»",
        f"Ana se lleva {first.letters} por {first.points // 2} puntos",
        "Se podía decir:\n  ",
        "Ganó Compu 2",
    ):
        assert expected in shown


def test_computers_need_the_referee():
    result = chapas("play", "--computer", "easy", "--no-referee", stdin="")
    assert result.returncode == 2 and "computer players need a referee" in result.stderr
