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


# For each tag: statements that are at home, and one with another dialect's word or form.
SPEECH = {
    "es-UY": (["Tú tenés championes", "Tienes una cuadernola", "Vení acá, bo"], "Mi ordenador murió"),
    "es-CL": (
        ["Hablái muy rápido", "Vos no sabís", "Erís muy fome", "Me carga madrugar", "Quedó la cagá"],
        "Tenés mucha razón",
    ),
    "es-CO": (
        ["Sumercé está cansada", "Vos sabés mucho", "Quiero unas crispetas", "Mi cucha cocina", "Qué más pues"],
        "Comí una palta",
    ),
    "es-PE": (["Qué roche, causa", "Compré una chompa", "Tienes una palta"], "Tenés mucha razón"),
    "es-VE": (["Eres muy pichirre", "Quiero unas cotufas", "Pásame el tobo"], "Tenéis mucha suerte"),
    "es-CR": (["Qué tuanis, mae", "Vos breteás mucho", "Ese zaguate ladra"], "Llegó el bondi"),
    "es-PY": (["Vos sos argel", "Compré una remera"], "Qué chido todo"),
    "es-BO": (["Vos tenés chompa", "Llegó el trufi"], "Bebo zumo frío"),
    "es-EC": (["Tienes mucho chuchaqui", "Comimos canguil ayer"], "Llegó el bondi"),
    "es-GT": (["Vos sos caquero", "Vamos a platicar"], "Dame un popote"),
    "es-HN": (["Querés una baleada", "Compré una chumpa"], "Llegó el bondi"),
    "es-NI": (["Sos muy tuani", "Comimos un nacatamal"], "Mi ordenador murió"),
    "es-SV": (["Sos mi chero", "Comé pupusas calientes"], "Tenéis mucha suerte"),
    "es-PA": (["Eres mi fren", "Tomamos chicheme frío"], "Tenés mucha razón"),
    "es-CU": (["Llegó mi asere", "Quieres más congrí"], "Tenés mucha razón"),
    "es-DO": (["Tienes una yipeta", "Comimos mangú ayer"], "Comí una palta"),
    "es-PR": (["Vamos a janguear", "Canta el coquí"], "Tenés mucha razón"),
    "es-US": (["Parquea la troca", "Pagué la aseguranza"], "Tenéis mucha suerte"),
    "es-419": (["Llegó el bondi", "Dame un popote", "Vos tenés razón", "No pasa na"], "Mi ordenador murió"),
    "en-AU": (["A lovely colour", "A hot arvo", "The quokka smiled"], "Change the diaper"),
    "en-CA": (["A lovely colour", "A lovely color", "Wear your toque"], "The lorry stopped"),
    "en-IE": (["The lorry stopped", "That culchie laughed"], "A lovely color"),
    "en-NZ": (["Wear your jandals", "The chook escaped"], "A wide sidewalk"),
}


@pytest.mark.parametrize("language", SPEECH)
def test_each_country_has_its_own_speech(language):
    local, foreign = SPEECH[language]
    assert [text for text in local if not rule(text, language).valid] == []
    assert codes(rule(foreign, language)) == ["wrong_dialect"]


def test_italy_speaks_italian():
    assert rule("Il gatto dorme", "it-IT").valid


def test_chilean_voseo_stays_in_chile():
    assert not rule("Tú tenís razón", "es-PE").valid


@pytest.mark.parametrize(
    ("text", "language", "theme"),
    [("Quiero más chifrijo", "es-CR", "Comida"), ("Llegó el colocolino", "es-CL", "Deportes")],
)
def test_local_words_have_their_themes(text, language, theme):
    assert rule(text, language, consigna=theme).valid
    assert not rule(text, language, consigna="Tecnología").valid
