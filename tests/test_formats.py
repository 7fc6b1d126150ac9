"""What users stored with a release must open in every later one. Never regenerate the files in formats/."""

import json

import pytest

import chapas_validate as cv
from chapas_validate import packs
from chapas_validate.builder.recipe import Recipe
from chapas_validate.games import ChapasGame, PictureGame
from chapas_validate.grammar.rules import RuleSet
from chapas_validate.lexicon.layer import CLASSES
from chapas_validate.server.table import Table
from chapas_validate.store.home import RECIPES

from .support import FORMATS, codes, rule


def released_names(base, kind):
    files = sorted(FORMATS.glob("recipe-1-names*.json"))
    return sorted({name for path in files for name in saved(path.name)[base][kind].split()})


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
        ChapasGame.from_dict(saved("chapas-game-1.json") | {"format": 99})


@pytest.mark.parametrize("base", ["es", "en", "it", "pt", "shared:romance.rules"])
def test_recipes_may_still_name_the_patterns_and_dimensions_released(base):
    dimensions = " ".join(released_names(base, "dimensions"))
    shared = base.startswith("shared:")
    paths = Recipe(RECIPES / ("it" if shared else base)).files("grammar")
    files = [(path.name, path.read_text(encoding="utf-8")) for path in paths if not shared or "shared" in path.parts]
    mine = [f"dep: *{name} + noun ; agree {dimensions}" for name in released_names(base, "patterns")]
    assert len(RuleSet([*files, ("mine", "\n".join(mine))]).rules) == len(RuleSet(files).rules) + len(mine)


@pytest.mark.parametrize("base", ["es", "en", "it", "pt"])
def test_recipes_may_still_name_the_features_released(home, tmp_path, base):
    features = sorted(set(released_names(base, "features")) - CLASSES)
    (tmp_path / "words.lex").write_text("".join(f"[intj {name}]\nzorplo\n" for name in features))
    (tmp_path / "pack.toml").write_text(f'format = 1\ntag = "{base}-x-a"\nextends = "{base}"\nadd = ["words.lex"]')
    assert packs.explain(packs.build(tmp_path, use_model=False), "zorplo")


def test_a_recipe_that_names_the_shared_files(home, tmp_path):
    (tmp_path / "words.lex").write_text("[verb fin p3 sg]\nzorpla\n[noun pl]\nplorgs")
    (tmp_path / "pack.toml").write_text(
        'format = 1\ntag = "xx"\nadd = ["words.lex", "shared:world.lex"]\ngrammar = ["shared:romance.rules"]'
    )
    tag = packs.build(tmp_path, use_model=False)
    assert (codes(rule("Batman zorpla plorgs", tag)), codes(rule("Adidas Batman Nokia Zorplox", tag))) == (
        [],
        ["unknown_word"],
    )


@pytest.mark.parametrize(
    ("load", "name"), [(packs.build, "recipe-1-release-2"), (packs.install, "pack-1-release-2.chapas")]
)
def test_senses_selection_and_weights_of_release_2(home, load, name):
    tag = load(FORMATS / name)
    texts = ["la hundo kuras", "la birdo kuras", "la kato kuras", "la hundoj kuras"]
    verdicts = [rule(text, tag, consigna="Animales") for text in texts]
    assert [(verdict.valid, [doubt.code for doubt in verdict.doubts]) for verdict in verdicts] == [
        (True, []),
        (False, ["off_topic"]),
        (True, ["off_topic"]),
        (True, ["ungrammatical"]),
    ]


def test_a_table_with_a_computer_of_release_2():
    table = Table.from_dict(saved("table-1-release-2.json"))
    assert (table.player_with("token"), table.hints, list(table.game.computers.values())) == ("Ana", True, ["easy"])
    assert table.game.can_hint("Ana")
