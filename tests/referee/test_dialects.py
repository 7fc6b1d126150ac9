import pytest

from ..support import codes, rule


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
