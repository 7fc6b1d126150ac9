import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize(
    "text",
    [
        "depende de vos",
        "confio en ella",
        "miedo a volar",
        "alergica al polvo",
        "frontera con bolivia",
        "libro sobre perros",
        "sueño con viajar",
    ],
)
def test_a_head_takes_the_prepositions_that_it_governs(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text",
    [
        "estornudo en misa",
        "canto con amigos",
        "viajo en subte",
        "llueve desde ayer",
        "cena entre amigos",
        "cita a ciegas",
    ],
)
def test_any_head_takes_a_free_adjunct(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["dolor a espalda", "voy en colegio", "adicto con chocolate"])
def test_a_doubtful_preposition_goes_to_a_vote(text):
    assert table.outcome(text) == "vote"


@pytest.mark.parametrize("text", ["cuchillo con cortar", "dormimos entre colchon"])
def test_a_preposition_that_no_head_takes_is_refused(text):
    assert table.outcome(text) == "refused"
    assert "preposición" in table.reason(text)


@pytest.mark.parametrize("text", ["estornudaron de cordoba"])
def test_a_verb_with_no_listed_government_is_not_refused(text):
    assert table.outcome(text) == "vote"


@pytest.mark.parametrize("text", ["confío para ella", "alérgico con gatos", "flan desde vainilla"])
def test_a_preposition_that_could_not_be_right_is_refused(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize("text", ["voy de oficina", "primo a lucía"])
def test_a_goal_needs_its_article_and_a_person_is_not_aimed(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["choque por niebla", "renunció tras escándalo", "alumnos contra profesores"])
def test_an_event_has_circumstances(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["mesa por madera", "sobrino desde lucía", "silla tras cama", "compro a leche"])
def test_a_thing_has_none(text):
    assert table.outcome(text) != "accepted"
