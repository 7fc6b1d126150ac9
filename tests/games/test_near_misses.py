import json

import pytest

from chapas_validate import InvalidArgumentError, InvalidChapaError
from chapas_validate.games import Chapa, ChapasGame, Picture, PictureCard, PictureGame, near_miss

TABLE = [Chapa("LNM", 90), "aec", "SDD"]


@pytest.mark.parametrize(
    ("text", "code", "part", "message"),
    [
        ("Ana come", "word_count", "Ana come", "AEC pide 3 palabras, no 2."),
        ("Ana está muy cansada", "word_count", "Ana está muy cansada", "AEC pide 3 palabras, no 4."),
        ("🎉 Ana está triste", "wrong_initial", "triste", "Para AEC, «triste» tendría que empezar con C."),
        ("Ana encontró 100", "wrong_initial", "100", "«100» está en cifras: hay que escribirlo con letras."),
    ],
)
def test_a_near_miss_says_why(text, code, part, message):
    miss = near_miss(text, TABLE)
    assert (miss.code, miss.letters, text[miss.start : miss.end], miss.message) == (code, ("AEC",), part, message)


@pytest.mark.parametrize("text", ["", "jaja", "hola qué tal", "Ana tiene frío", "Ana está cansada", "\ud800 a " * 9999])
def test_chat_and_hits_are_no_near_misses(text):
    assert near_miss(text, TABLE) is None


def test_the_language_sets_the_alphabet_and_the_message():
    assert near_miss("la ñata mira", TABLE).letters == ("LNM",)
    assert near_miss("la ñata mira", TABLE, "en") is None
    assert near_miss("Anna esce", TABLE, "it").message == "AEC richiede 3 parole, non 2."


def test_in_acarreo_the_nearest_pair_is_named_and_one_chapa_is_not_enough():
    assert near_miss("s d d a x c", TABLE, count=2).message == "Para SDD + AEC, «x» tendría que empezar con E."
    assert near_miss("s d d a e", TABLE, count=2).message == "SDD + AEC pide 6 palabras, no 5."
    assert near_miss("s d d", TABLE, count=2).letters == ("SDD",)


def test_a_programmers_mistakes_raise():
    for text, table, count in [(1, TABLE, 1), ("a", "AEC", 1), ("a", TABLE, 3), ("a", [5], 1)]:
        with pytest.raises(InvalidArgumentError):
            near_miss(text, table, count=count)
    with pytest.raises(InvalidChapaError):
        near_miss("a", ["A1"])


def test_both_engines_put_it_on_their_event():
    game = ChapasGame(["Ana"], "picada", referee=None, chapas=[Chapa("AEC", 100)], chapa_count=1)
    [event] = game.claim("Ana", "Ana come")
    assert event.near_miss == near_miss("Ana come", game.table)
    assert json.loads(json.dumps(event.to_dict()))["near_miss"]["code"] == "word_count"
    pictures = PictureGame(["Ana"], referee=None, cards=[PictureCard("T", (Picture("🐘", ""),))] * 6)
    assert [pictures.declare("Ana", text)[0].near_miss.message for text in ("gris", "trompa larga")] == [
        "«gris» no empieza con T.",
        "Va una sola palabra, no 2.",
    ]
