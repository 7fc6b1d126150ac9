import pytest

import chapas_validate as cv
from chapas_validate import packs
from chapas_validate.store import catalogue, packfile, supply

from ..support import codes, rule
from .test_packs import recipe

TAG = "es-x-chile"
RECIPE = f'format = 1\ntag = "{TAG}"\nextends = "es"\nadd = ["words.txt"]\nforms = ["forms.toml"]\n'
FORMS = """
[dialect_features.voseo_chileno]
regions = ["CL"]

[[form]]
for = "verb fin vosotros !past"
endings = "áis>ái ais>ai éis>ís ís>ís"
words = { sois = "soi/erís", "habéis" = "hai/habís", veis = "veís" }
drop = "pl vosotros"
add = "sg voseo_chileno"

[[form]]
for = "verb imp tuteo"
words = { haz = "hace" }
drop = "tuteo"
add = "voseo_chileno"
"""


def suggestions(text, tag):
    return [fault.suggestion for fault in rule(text, tag).faults]


def test_added_forms_reach_every_verb(home, tmp_path):
    packs.build(recipe(tmp_path, RECIPE, forms_toml=FORMS, words_txt="[verb]\nzorplar"))
    for verb in ["hablái", "tenís", "podís", "sabís", "querís", "hablabai", "comíai", "zorplái", "hablai", "podis"]:
        verdict = rule(f"Tú {verb} mucho", TAG)
        assert verdict.valid and not verdict.needs_vote, verb
    for text in ["Vos erís loco", "Estái muy flaco", "Vai a comer", "Ojalá tengái suerte", "Te hai caído"]:
        assert rule(text, TAG).valid, text
    assert not rule("Ellos hablái mucho", TAG).valid
    assert not rule("Tú hablái mucho", "es-MX").valid
    assert packs.explain(TAG, "tenís")[0]["regions"] == ["CL"]


def test_added_forms_are_suggested_with_their_pronouns(home, tmp_path):
    packs.build(recipe(tmp_path, RECIPE + 'forbid = ["tuteo", "voseo"]', forms_toml=FORMS))
    assert suggestions("Tienes mucha suerte", TAG) == ["Tenís"]
    assert suggestions("Hazlo ahora mismo", TAG) == ["Hácelo"]
    assert rule("Hácelo ahora mismo", TAG).valid


def test_added_forms_are_inherited_and_can_be_forbidden(home, tmp_path):
    packs.build(recipe(tmp_path / "chile", RECIPE, forms_toml=FORMS))
    child = f'format = 1\ntag = "es-x-formal"\nextends = "{TAG}"\nforbid = ["voseo_chileno"]\n'
    packs.build(recipe(tmp_path / "formal", child))
    assert codes(rule("Tú hablái mucho", "es-x-formal")) == ["wrong_dialect"]
    assert suggestions("Tú podís venir", "es-x-formal") == ["puedes"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("áis>ái", "áis-ái", "swaps such as"),
        ("endings", "ending", "`ending` is not one of"),
        ('"pl vosotros"', '"pl vosotrs"', "unknown feature 'vosotrs'"),
        ('"pl vosotros"', "3", "`drop` of"),
        ("[[form]]", "[[forms]]", "holds only"),
    ],
)
def test_mistakes_in_added_forms(home, tmp_path, old, new, message):
    with pytest.raises(cv.InputFileError, match=rf"forms\.toml: .*{message}"):
        packs.build(recipe(tmp_path, RECIPE, forms_toml=FORMS.replace(old, new)))


def test_latin_america_as_a_region(home, tmp_path):
    table = "word,class,regions,instead\nzorpa,noun f,419,mesa\nzirpa,noun f,PE,mesa\nzurpa,noun f,ES,mesa 419:zorpa\n"
    wide = 'format = 1\ntag = "es-x-wide"\nextends = "es"\nregions = ["419"]\nregional = ["words.txt"]\n'
    packs.build(recipe(tmp_path / "wide", wide, words_txt=table))
    packs.build(recipe(tmp_path / "one", 'format = 1\ntag = "es-BO-x-one"\nextends = "es-x-wide"\n'))
    found = {
        tag: [suggestions(f"Una {word} grande", tag) for word in ("zorpa", "zirpa", "zurpa")]
        for tag in ("es-x-wide", "es-BO-x-one")
    }
    assert found == {"es-x-wide": [[], [], ["zorpa"]], "es-BO-x-one": [[], ["mesa"], ["zorpa"]]}


def test_a_shipped_dialect_is_small_in_the_cache_and_whole_when_exported(home, tmp_path):
    exported = packfile.read(packs.export("es-MX", tmp_path))
    assert supply.shipped_file("es-MX").stat().st_size * 10 < supply.shipped_file("es").stat().st_size
    assert "inherited" not in exported.header
    assert exported.sections["layer.0.stems"] == supply.load_pack(catalogue.find("es")).sections["layer.0.stems"]
