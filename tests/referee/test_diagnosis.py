import pytest

from chapas_validate import validate_statement

from ..support import rule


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


def test_a_verb_that_disagrees_with_both_its_neighbours():
    (fault,) = rule("Carlos están preocupado").faults
    assert (fault.code, fault.start, fault.suggestion) == ("ungrammatical", 7, "está")
