"""What users stored with a release must open in every later one. Never regenerate the files in formats/."""

import json

import pytest

import chapas_validate as cv
from chapas_validate import packs
from chapas_validate.games import ChapasGame, PictureGame
from chapas_validate.server.table import Table

from .support import FORMATS, codes, rule


def saved(name):
    return json.loads((FORMATS / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize(("load", "name"), [(packs.build, "recipe-1"), (packs.install, "pack-1.chapas")])
def test_recipe_and_pack_format_1(home, load, name):
    tag = load(FORMATS / name)
    rulings = {
        text: codes(rule(text, tag))
        for text in ["la hundo kuras", "la katoj kuras", "hundo kato birdo", "la fiŝo kuras", "la xyzo kuras"]
    }
    assert list(rulings.values()) == [[], [], ["enumeration"], ["banned_word"], ["unknown_word"]]
    assert rule("la hundo kuras", tag, consigna="Animales").links[0].text == "hundo"
    assert cv.validate_association("kuras", "K", ["🐶"], tag).links[0].target == "🐶"
    assert rule("hundo kato birdo", tag).faults[0].message == "Tio estas listo."


def test_chapas_game_format_1():
    game = ChapasGame.from_dict(saved("chapas-game-1.json"))
    assert game.referee.settings["vote_on_names"] is True
    assert [(vote.text, vote.ballots) for vote in game.votes] == [("Juan Carlos Pérez", {"Beto": True})]
    game.vote("Cris", True)
    assert game.scores == {"Ana": 100, "Beto": 0, "Cris": 0}
    assert [chapa.letters for chapa in game.table] == ["JCP"]


def test_picture_game_format_1():
    game = PictureGame.from_dict(saved("picture-game-1.json"))
    assert (game.challenger, game.seconds_left) == ("Ana", 6)
    game.tick(10)
    assert game.winners == ["Ana"]


def test_table_format_1():
    table = Table.from_dict(saved("table-1.json"))
    assert (table.player_with("token"), table.game.challenger) == ("Ana", "Ana")


def test_newer_formats_ask_for_an_upgrade(home, tmp_path):
    (tmp_path / "new").write_bytes((FORMATS / "pack-1.chapas").read_bytes().replace(b"PACK 1", b"PACK 2", 1))
    with pytest.raises(cv.PackError, match="upgrade"):
        packs.install(tmp_path / "new")
    with pytest.raises(cv.InvalidArgumentError, match="upgrade"):
        ChapasGame.from_dict(saved("chapas-game-1.json") | {"format": 2})
