import unicodedata

import pytest

from chapas_validate import available_languages, validate_statement

from .support import codes, rule, tuning_cases

SHIPPED = ["en", "en-GB", "en-US", "es", "es-AR", "es-ES", "es-MX", "it", "pt", "pt-BR", "pt-PT"]


def test_the_shipped_packs():
    assert available_languages() == SHIPPED


@pytest.mark.parametrize("language", ["es", "en", "it", "pt"])
def test_no_regression_on_the_tuning_cases(language):
    """A floor for the cases that the packs were tuned on. The published figures come from other cases."""
    floors = {"valid": 0.985, "enumeration": 0.93, "ungrammatical": 0.83, "unknown_word": 0.92, "wrong_language": 0.9}
    cases = tuning_cases(f"{language}-*.jsonl")
    for group, floor in floors.items():
        right = [validate_statement(c.text, c.chapa, c.language).valid == c.valid for c in cases if c.group == group]
        assert sum(right) / len(right) >= floor, group


@pytest.mark.parametrize("language", ["es", "en", "it", "pt"])
def test_case_and_normal_form_change_nothing(language):
    for case in tuning_cases(f"{language}-0.jsonl"):
        texts = [
            case.text,
            case.text.lower(),
            case.text.upper(),
            case.text.title(),
            unicodedata.normalize("NFD", case.text),
        ]
        verdicts = [validate_statement(text, case.chapa, case.language) for text in texts]
        assert len({(tuple(codes(v)), v.needs_vote) for v in verdicts}) == 1, case.text


@pytest.mark.parametrize(
    ("text", "refused_in", "accepted_in", "suggestion"),
    [
        ("Tienes mucha suerte", "es-AR", "es-MX", "Tenés"),
        ("Tenés mucha suerte", "es-ES", "es-AR", "Tienes"),
        ("Tenéis mucha suerte", "es-MX", "es-ES", "Tienen"),
        ("Tú comiste pan", "es-AR", "es-ES", "Vos"),
        ("Cómpralo mañana temprano", "es-AR", "es-MX", "Compralo"),
        ("Llegaron dos bondis", "es-ES", "es-AR", "autobuses"),
        ("Los pibes juegan", "es-MX", "es-AR", "chavos"),
        ("A lovely colour", "en-US", "en-GB", "color"),
        ("A lovely color", "en-GB", "en-US", "colour"),
        ("The lorry stopped", "en-US", "en-GB", "truck"),
        ("O autocarro chegou", "pt-BR", "pt-PT", "ônibus"),
        ("Um carro económico", "pt-BR", "pt-PT", "econômico"),
    ],
)
def test_dialects(text, refused_in, accepted_in, suggestion):
    assert [(f.code, f.suggestion) for f in rule(text, refused_in).faults] == [("wrong_dialect", suggestion)]
    assert rule(text, accepted_in).valid
    assert rule(text, accepted_in.partition("-")[0]).valid


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("Estás muy lejos", ["es-AR", "es-ES", "es-MX"]),
        ("comes mucho pan", ["es-AR", "es-ES"]),
        ("El camión frenó", ["es-AR", "es-ES", "es-MX"]),
        ("um carro economico", ["pt-BR", "pt-PT"]),
        ("A flat surface", ["en-US", "en-GB"]),
    ],
)
def test_shared_forms_are_never_refused(text, languages):
    assert [codes(rule(text, language)) for language in languages] == [[]] * len(languages)


def test_a_dialect_fault_says_where_the_word_is_from():
    assert "Argentina" in rule("Llegó el bondi", "es-ES").faults[0].message


@pytest.mark.parametrize(
    ("language", "word"), [("es", "enumeración"), ("en", "enumeration"), ("it", "elenco"), ("pt", "enumeração")]
)
def test_messages_are_in_the_language_of_the_game(language, word):
    assert word in rule("Madrid, Oslo, Lima", language).faults[0].message


def test_a_word_of_two_tokens_has_one_place_in_the_tree():
    words = rule("They'll arrive soon", "en").words
    assert [word.text for word in words] == ["They'll", "arrive", "soon"]
    assert sum(word.head is None for word in words) == 1
    assert all(word.head != index for index, word in enumerate(words))
