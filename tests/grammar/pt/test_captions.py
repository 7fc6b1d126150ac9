import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize(
    "text",
    [
        "festa mó furada",
        "renata minha madrinha",
        "furacao essa menina",
        "paulo já avô",
        "nuvem escura passando",
        "raposa fugiu ligeira",
        "vizinho pedreiro simpatico",
        "feijao a granel",
        "aluga se sala",
        "problema sao contas",
        "eu como alface",
        "leao ataca zebra",
        "comida chinesa barata",
    ],
)
def test_captions_and_spoken_turns_are_accepted(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["moro na italia", "moro em lisboa", "paguei via boleto", "todos menos pedro"])
def test_a_preposition_takes_the_objects_that_suit_it(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["moro em alemanha", "sopa mediante galinha", "gripe menos tatu"])
def test_a_preposition_with_another_object_is_not_accepted(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize(
    "text",
    ["o goleiro ja", "meu tio gosta", "esse ônibus traz", "juiz decidiu ser", "comprei a bela", "turistas e alguns"],
)
def test_a_statement_that_awaits_one_more_word_is_not_accepted(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["tigre faminto abajur", "sandalia nova repolho", "gato dentro armario"])
def test_a_noun_with_nothing_to_link_it_is_refused(text):
    assert table.outcome(text) == "refused"
