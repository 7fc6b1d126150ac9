import pytest

from chapas_validate import Validator, validate_statement

from .support import codes, rule, tuning_cases

RULEBOOK = [
    "Carlos Está Preocupado",
    "¿Jugaste Algo Hoy?",
    "Arnaldo Encontró Catamarca",
    "La Naranja Mecánica",
    "Silla de Director",
    "¡Era Brad Pitt!",
    "Filmando en Bruselas",
]


@pytest.mark.parametrize("use_model", [True, False])
def test_the_rulebook(use_model):
    validator = Validator(use_model=use_model)
    verdicts = [validator.validate(t, validator.initials(t)) for t in [*RULEBOOK, "Armenia Ecuador Cordillera"]]
    assert [codes(verdict) for verdict in verdicts] == [[]] * 7 + [["enumeration"]]
    assert not any(verdict.needs_vote for verdict in verdicts)


@pytest.mark.parametrize("case", tuning_cases("traps.jsonl"), ids=lambda case: ascii(case.text))
def test_traps(case):
    verdict = validate_statement(case.text, case.chapa, case.language)
    assert codes(verdict)[:1] == ([case.reason] if case.reason else [])


@pytest.mark.parametrize(
    "text",
    [
        "Jugás re bien",
        "Me re embolé",
        "Suelo desayunar tostadas",
        "Hay que madrugar",
        "Hemos sido engañados",
        "Juntémonos el domingo",
        "Mi amiguito llegó",
        "Una torta riquísima",
        "Ayer llegamos tardísimo",
        "El agua fría",
        "Tres países vecinos",
        "Romeo y Julieta",
        "Juan Carlos Pérez",
        "El Dr. Pérez",
        "Un acuerdo franco-argentino",
        "Nunca reescribas eso",
        "no se nada",
        "el nino canta",
        "Sigamos en contacto",
        "Quiero que vengas",
        "Mil novecientos ochenta",
        "Ojos verde claro",
        "Suelo caminar descalzo",
        "Te manchaste toda",
        "Universidad de Cuyo",
        "Días después murió",
        "Debería haberlo sabido",
        "Anoche soñé contigo",
        "Tanto Ana como Luis cantan bien",
        "Compré papas, batatas, cebollas y zanahorias",
    ],
)
def test_good_statements(text):
    assert codes(rule(text)) == []


@pytest.mark.parametrize(
    ("text", "code", "marked", "suggestion"),
    [
        ("Ellas están cansados", "ungrammatical", "cansados", "cansadas"),
        ("Ana está cansados", "ungrammatical", "cansados", "cansada"),
        ("Mis primos canta", "ungrammatical", "canta", "cantan"),
        ("MIS PRIMOS CANTA", "ungrammatical", "CANTA", "CANTAN"),
        ("Juan comieron asado", "ungrammatical", "comieron", "comió"),
        ("La mesa rojo", "ungrammatical", "rojo", "roja"),
        ("Ximena compró un", "ungrammatical", "un", None),
        ("Ana está cansado", "ungrammatical", "cansado", "cansada"),
        ("Dice qeu viene", "unknown_word", "qeu", "que"),
        ("Ablamos del tema", "unknown_word", "Ablamos", "Hablamos"),
        ("Bamos al cine", "unknown_word", "Bamos", "Vamos"),
        ("Nandú muy veloz", "unknown_word", "Nandú", "Ñandú"),
        ("Mi cása grande", "unknown_word", "cása", "casa"),
        ("Mi kratunga explotó", "unknown_word", "kratunga", None),
        ("🎉 Mi dog ladra", "wrong_language", "dog", None),
        ("Cerrá the puerta", "wrong_language", "the", None),
        ("Rojo verde azul", "enumeration", "Rojo verde azul", None),
        ("Saltando tosiendo planchando", "enumeration", "Saltando tosiendo planchando", None),
    ],
)
def test_one_mistake_gives_one_fault(text, code, marked, suggestion):
    (fault,) = rule(text).faults
    assert (fault.code, text[fault.start : fault.end], fault.suggestion) == (code, marked, suggestion)


@pytest.mark.parametrize(
    "text",
    [
        "Yo querés comer",
        "Agua muy sucio",
        "Necesito que venís",
        "Nosotros me fuimos",
        "Ellos son alto",
    ],
)
def test_ungrammatical(text):
    assert codes(rule(text)) == ["ungrammatical"]


def test_all_faults_are_reported_in_order():
    verdict = validate_statement("Kiero 2 zapatoz", "KDP")
    assert [(f.code, f.start) for f in verdict.faults] == [
        ("unknown_word", 0),
        ("wrong_initial", 6),
        ("wrong_initial", 8),
        ("unknown_word", 8),
    ]
    assert "letras" in verdict.faults[1].message
    assert not verdict.needs_vote


def test_the_tree():
    words = rule("Arnaldo encontró Catamarca").words
    assert [(w.initial, w.head, w.relation) for w in words] == [("A", 1, "nsubj"), ("E", None, "root"), ("C", 1, "obj")]


def test_an_unheard_of_surname_goes_to_a_vote():
    verdict = rule("Walter Kowalczukian ronca")
    assert verdict.needs_vote
    assert verdict.doubts[0].start == 7
