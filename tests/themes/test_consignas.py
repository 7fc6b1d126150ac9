import pytest

import chapas_validate as cv
from chapas_validate import Consigna, Validator

from ..support import codes, rule


@pytest.mark.parametrize(
    "text", ["La Naranja Mecánica", "Silla de Director", "¡Era Brad Pitt!", "Filmando en Bruselas"]
)
def test_the_rulebooks_statements_for_film(text):
    verdict = rule(text, consigna="Cine y TV")
    assert verdict.valid and not verdict.needs_vote
    assert all(text[link.start : link.end] == link.text and link.target == "Cine y TV" for link in verdict.links)
    assert verdict.links


@pytest.mark.parametrize("name", ["Música", "MUSICA", "musica ", "Music", "Mu\u0301sica"])
def test_a_deck_consigna_under_any_name(name):
    assert [link.text for link in rule("Afiné mi guitarra", consigna=name).links][-1] == "guitarra"
    verdict = rule("Herví las papas", consigna=name)
    assert codes(verdict) == ["off_topic"] and not verdict.needs_vote


def test_an_unknown_person_or_title_goes_to_a_vote():
    assert rule("Vino Ernesto Quiroga", consigna="Deportes").needs_vote
    assert rule("La cebolla asesina", consigna="Música").needs_vote
    assert rule("Nadie sabe nada", consigna="Cine y TV").needs_vote


@pytest.mark.parametrize("name", ["Sin animales", "Años 80", "1990"])
def test_a_name_that_words_alone_do_not_explain_goes_to_a_vote(name):
    assert all(rule(text, consigna=name).needs_vote for text in ["Mi perro ladra", "Tengo quince años"])


def test_a_custom_consigna_with_examples():
    verdict = rule("Compré dos paraguas", consigna=Consigna("Cosas de mi tía", ["paraguas", "dulce de leche"]))
    assert verdict.valid and not verdict.needs_vote
    assert (
        rule("Dulce de leche", consigna=Consigna("Cosas de mi tía", ["dulce de leche"])).links[0].text
        == "Dulce de leche"
    )


@pytest.mark.parametrize("name", ["Zxqwv plorg", "🎉"])
def test_a_consigna_of_unknown_words_sends_rulings_to_a_vote(name):
    assert rule("Herví las papas", consigna=name).needs_vote


def test_with_no_vectors_lists_still_work():
    validator = Validator(use_model=False)
    assert not validator.validate("Afiné mi guitarra", "AMG", consigna="Música").needs_vote
    assert validator.validate("Herví las papas", "HLP", consigna="Burocracia soviética").needs_vote


@pytest.mark.parametrize("consigna", ["", "  ", 3, "x" * 201])
def test_a_bad_consigna_raises(consigna):
    with pytest.raises(cv.InvalidArgumentError, match="Consigna"):
        rule("Silla de director", consigna=consigna)
