import pytest

from chapas_validate import Consigna, validate_association

from ..support import codes, rule


def at_once(verdict):
    return verdict.valid and not verdict.needs_vote


@pytest.mark.parametrize(
    ("consigna", "in_its_sense", "in_another"),
    [
        ("Comida y bebida", "tomo vino tinto", "vino mi primo"),
        ("Naturaleza y clima", "un rio ancho", "me rio mucho"),
        ("Dinero", "fui al banco", "banco de plaza"),
        ("Política", "un partido opositor", "partido de tenis"),
    ],
)
def test_a_word_counts_in_the_sense_used(consigna, in_its_sense, in_another):
    assert at_once(rule(in_its_sense, consigna=consigna))
    assert codes(rule(in_another, consigna=consigna)) == ["off_topic"]


def test_a_missing_accent_keeps_the_theme():
    assert at_once(rule("besos para mama", consigna="Familia"))
    assert not at_once(rule("la papa frita", consigna="Familia"))


@pytest.mark.parametrize(
    ("text", "consigna"),
    [
        ("comi una milanesa", "Comida"),
        ("quiero un chori", "Comida"),
        ("me re gustas", "Amor"),
        ("que buen temazo", "Música"),
    ],
)
def test_short_names_slang_and_set_phrases(text, consigna):
    assert at_once(rule(text, consigna=consigna))


def test_a_guess_is_worded_as_a_guess():
    guess, sure = rule("banco de plaza", consigna="Dinero"), rule("Herví las papas", consigna="Política")
    assert guess.needs_vote and guess.faults[0].message.startswith("Parece que no")
    assert not sure.needs_vote and sure.faults[0].message.startswith("No tiene que ver")


def test_a_headline_whose_theme_word_is_only_a_pretext():
    assert [doubt.code for doubt in rule("lluvia firma zapatos", consigna="Naturaleza y clima").doubts] == ["off_topic"]
    assert at_once(rule("lluvia inunda calles", consigna="Naturaleza y clima"))


def test_nearness_links_a_picture_with_no_list():
    verdict = validate_association("surgeon", "S", ["scalpel", "nurse"], "en")
    assert verdict.valid and verdict.links


def test_a_borrowed_vector_shows_no_link(argentine):
    topics = argentine._referee().topics
    borrowed = [
        w for w in argentine._referee().commonest(20_000)[-400:] if (v := topics.alone(w).vector) and v.borrowed
    ]
    unlisted = [word for word in borrowed if not topics.alone(word).lists]
    assert len(unlisted) > 10
    verdicts = [argentine.validate_association(w, argentine.initials(w), ["🐘", "🚗", "🏠"]) for w in unlisted]
    assert [verdict.links for verdict in verdicts if verdict.links] == []


def test_one_accent_typed_and_another_left_out():
    assert at_once(rule("llamé a mama", consigna="Familia"))


@pytest.mark.parametrize("examples", [["Banco"], ["bancos"], ["mesa"] * 40 + ["banco"]])
def test_a_tables_example_fits_in_any_sense_case_or_place(examples):
    assert at_once(rule("banco de plaza", consigna=Consigna("Dinero", examples)))


def test_a_late_example_that_is_a_verbs_form():
    assert at_once(rule("hoy llueve mucho", consigna=Consigna("Comida", ["mesa"] * 40 + ["llueve"])))
