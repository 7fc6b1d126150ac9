import pytest

from chapas_validate import InputFileError, packs
from chapas_validate.store import catalogue, supply

from ..builder.test_packs import recipe
from ..support import rule

TAG = "es-x-peso"
RECIPE = f'format = 1\ntag = "{TAG}"\nextends = "es-AR"\n'
# By the rules alone: a tree that costs nothing, a cheap one, a middling one, a plain list, and a plain mistake.
TEXTS = ["tengo un perro", "iguana come pasto", "precio garrafa sube", "mesa silla perro", "mis primos canta"]


def outcome(text):
    verdict = rule(text, TAG)
    return "vote" if verdict.needs_vote else "yes" if verdict.valid else "no"


@pytest.mark.parametrize(
    ("prior", "outcomes"),
    [(-9, "yes yes yes vote no"), (1, "yes vote vote vote no"), (9, "yes vote vote no no")],
)
def test_what_weights_may_and_may_not_overrule(home, tmp_path, prior, outcomes):
    packs.build(recipe(tmp_path, RECIPE + 'weights = "own.toml"', own_toml=f"prior = {prior}"))
    assert " ".join(map(outcome, TEXTS)) == outcomes


def test_a_recipe_with_rules_of_its_own_does_not_inherit_weights(home, tmp_path):
    packs.build(recipe(tmp_path, RECIPE))
    assert "weights" in supply.load_pack(catalogue.find(TAG)).sections
    packs.build(recipe(tmp_path, RECIPE + 'grammar = ["own.rules"]', own_rules="conj: *noun + noun"))
    assert outcome("precio garrafa sube") == "yes"
    assert "weights" not in supply.load_pack(catalogue.find(TAG)).sections


@pytest.mark.parametrize("text", ['prior = "high"', "prior = nan", "[prior]\na = 1"])
def test_a_weight_must_be_a_number(home, tmp_path, text):
    with pytest.raises(InputFileError, match=r"own\.toml: weights\.prior must be a number"):
        packs.build(recipe(tmp_path, RECIPE + 'weights = "own.toml"', own_toml=text))
