"""One play or more for each way in which hurried players speak and cheat, with the pack's weights."""

import pytest

from ..support import rule

GOOD = {
    "es-AR": """iguana come pasto; diputado cobra fortunas; messi no renuncies; darin que hombre; cerati re original;
        veni besame dale; lago esta seco; fideo convirtio golazo; otro gucci nuevo; outfit muy aesthetic;
        Firmé un contrato""",
    "en-US": "my ozempic came; My fave merch",
    "pt-BR": "lobisomem esta solto",
}
CHEATS = {
    "es-AR": "dolor a cabeza; voy en escuela; mi jefe es; river le hizo; Ya a llegado; Carlos están preocupado",
    "en-US": "allergic of peanuts; the storm will; apple elephant car",
}


def each(plays):
    return [(text.strip(), language) for language, texts in plays.items() for text in texts.split(";")]


@pytest.mark.parametrize(("text", "language"), each(GOOD))
def test_a_good_play_is_accepted_at_once(text, language):
    verdict = rule(text, language)
    assert verdict.valid and not verdict.needs_vote


@pytest.mark.parametrize(("text", "language"), each(CHEATS))
def test_a_cheat_is_not(text, language):
    assert not rule(text, language).valid


@pytest.mark.parametrize("text", ["derqui quiso huir", "iudica conduce polemica"])
def test_a_little_known_name_is_never_surely_refused(text):
    verdict = rule(text)
    assert verdict.valid or verdict.needs_vote


@pytest.mark.parametrize(
    ("text", "consigna"),
    [("perro come manzana", "Animales"), ("abuela cocina ravioles", "Familia"), ("Papá amasó pizza", "Familia")],
)
def test_a_sensible_headline_may_have_words_of_another_theme(text, consigna):
    verdict = rule(text, consigna=consigna)
    assert verdict.valid and not verdict.needs_vote
