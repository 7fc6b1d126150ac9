import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chapas_validate import (
    Consigna,
    InvalidArgumentError,
    InvalidChapaError,
    Validator,
    packs,
    suggest_statements,
    validate_statement,
)
from chapas_validate.games import shipped_decks
from chapas_validate.text.words import spellings_in

from ..builder.test_packs import recipe
from ..support import python

for_each_dialect = pytest.mark.parametrize("tag", ["es-AR", "en-US", "it", "pt-BR"])


def accepted(text, chapa, tag="es-AR", consigna=None):
    verdict = validate_statement(text, chapa, tag, consigna=consigna)
    return verdict.valid and not verdict.needs_vote


@for_each_dialect
def test_every_shipped_chapa_can_be_won_under_every_consigna(tag):
    decks = shipped_decks(tag)
    found = {
        (chapa.letters, consigna.name): suggest_statements(chapa, tag, consigna=consigna, limit=3, seed=0)
        for chapa, consigna in itertools.product(decks.chapas, decks.consignas)
    }
    assert [pair for pair, hints in found.items() if not hints] == []
    assert [h for (chapa, name), hints in found.items() for h in hints if not accepted(h, chapa, tag, name)] == []
    assert sum(len(hints) == 3 for hints in found.values()) >= 0.97 * len(found)


@for_each_dialect
def test_acarreo(tag):
    decks = shipped_decks(tag)
    plays = [(list(decks.chapas[n : n + 2]), consigna) for n, consigna in enumerate(decks.consignas)]
    found = [suggest_statements(cards, tag, consigna=consigna, limit=1, seed=0) for cards, consigna in plays]
    assert sum(map(len, found)) >= len(plays) - 2
    assert all(accepted(h, cards, tag, c) for (cards, c), hints in zip(plays, found, strict=True) for h in hints)


@pytest.mark.parametrize("letters", ["P", "CP", "ACPR", "ACPLB", "ACPYLBV"])
def test_other_lengths(letters):
    hints = suggest_statements(letters, seed=0)
    assert hints and all(accepted(hint, letters) for hint in hints)


def test_hints_are_not_variants_of_each_other():
    hints = suggest_statements("ACP", consigna="Comida y bebida", seed=0)
    assert len(hints) == 5
    assert all(len({*spellings_in(a)} & {*spellings_in(b)}) <= 1 for a, b in itertools.combinations(hints, 2))


def test_a_seed_repeats_in_any_process_and_none_varies():
    code = "import chapas_validate as c; print(ascii(c.suggest_statements('MCP', consigna='Animales', seed=7)))"
    assert python(code).stdout.strip() == ascii(suggest_statements("MCP", consigna="Animales", seed=7))
    assert len({tuple(suggest_statements("MCP")) for _ in range(5)}) > 1


@pytest.mark.parametrize(
    "start", ["Ana", "ana ", "Ana co", "Anacleto", "Ana, ", "ayer cocine", "¿Alguien", "Ana corta "]
)
def test_start_is_kept_as_typed(start):
    hints = suggest_statements("ACP", consigna="Comida y bebida", start=start, seed=0)
    assert hints and all(h.startswith(start) and accepted(h, "ACP", consigna="Comida y bebida") for h in hints)


def test_a_whole_statement_is_its_own_hint():
    assert suggest_statements("ACP", start="Ana come pan") == ["Ana come pan"]


@pytest.mark.parametrize(
    ("chapa", "start"), [("ACP", "Beto"), ("ACP", "Ana come pan duro"), ("ACP", "Axqzw "), ("ЖЖЖ", ""), ("A" * 30, "")]
)
def test_none(chapa, start):
    assert suggest_statements(chapa, start=start) == []


@settings(max_examples=60)
@given(st.text(max_size=8), st.sampled_from(["", "A", "Ana ", "Ana c"]))
def test_nothing_typed_raises(text, head):
    assert all(accepted(hint, "ACP") for hint in suggest_statements("ACP", start=head + text, limit=1, seed=0))


@pytest.mark.parametrize(
    ("consigna", "chapa", "word"),
    [
        (Consigna("Mi tía", ["paraguas"]), "MRP", "paraguas"),
        (Consigna("Mis libros", ["Harry Potter"]), "RHP", "Harry Potter"),
        ("Fútbol", "MHG", "gol"),
    ],
)
def test_custom_consignas(consigna, chapa, word):
    assert any(word in hint for hint in suggest_statements(chapa, consigna=consigna, seed=0))


def test_a_tables_settings_and_dialect_hold():
    assert suggest_statements("ACP", start="Ana come ", limit=50, seed=0).count("Ana come pizza") == 1
    assert "Ana come pizza" not in Validator(banned_words=["pizza"]).suggest_statements(
        "ACP", start="Ana come ", limit=50, seed=0
    )
    said = {word for hint in suggest_statements("QCP", limit=50, seed=0) for word in spellings_in(hint)}
    assert "querés" in said and "quieres" not in said


def test_a_users_pack(home, tmp_path):
    toml = 'format = 1\ntag = "casa"\nextends = "es-AR"\nadd = ["words.txt"]\n'
    packs.build(recipe(tmp_path, toml, words_txt="[noun]\nzorplo = m"))
    hints = suggest_statements("MRZ", "casa", consigna=Consigna("Lo nuestro", ["zorplo"]), start="", seed=0)
    assert suggest_statements("ACP", "casa", seed=0)
    assert hints and all("zorplo" in hint for hint in hints)


def test_nothing_rude_even_when_asked_for():
    assert suggest_statements("MRM", consigna=Consigna("Zzz", ["mierda"]), seed=0) == []
    assert suggest_statements("BCP", start="Boludos") == []


@pytest.mark.parametrize("options", [{"limit": 0}, {"limit": 51}, {"limit": True}, {"seed": "1"}, {"start": None}])
def test_bad_arguments(options):
    with pytest.raises(InvalidArgumentError):
        suggest_statements("ACP", **options)


def test_a_bad_chapa():
    with pytest.raises(InvalidChapaError):
        suggest_statements("A1")


def test_a_ruling_imports_nothing_of_hints():
    code = "import sys, chapas_validate as c; c.validate_statement('Ana come pan', 'ACP', consigna='Amor')"
    assert python(code + "; print([m for m in sys.modules if 'chapas_validate.hints' in m])").stdout == "[]\n"


def test_a_noun_of_two_genders_gets_no_wrong_agreement():
    hints = suggest_statements("CRO", consigna=Consigna("Zzz", ["rosas"]), limit=50, seed=0)
    assert any("rosas" in hint for hint in hints) and not any("ántos rosas" in hint for hint in hints)


def test_groups_of_people_are_not_taken_from_a_themes_list():
    assert not any("gay" in hint for hint in suggest_statements("OGL", consigna="Amor", limit=50, seed=0))


def test_no_exclamation_opens_straight_after_a_typed_word():
    hints = suggest_statements("ACP", consigna="Amor", start="Ana ", limit=20, seed=0)
    assert hints and [hint for hint in hints if " ¡" in hint or " ¿" in hint] == []
