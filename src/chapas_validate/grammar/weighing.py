"""Gives the odds that a short statement is a cheat, from its tree's cost and traits.

A cost adds up what each rule was thought to be worth alone. Labelled plays show which shapes and words cheats favour at
the same cost, and a pack may carry a weight for each such trait. `data/weigh_traits.py` fits them.
"""

from functools import lru_cache

from ..lexicon.layer import class_of
from ..lexicon.morphology import Features
from .chart import Leaves
from .pieces import Problem
from .tree import Tree

Traits = dict[str, float]
_DEAREST = 3.0
_USUAL_ZIPF = 4.0
_CACHED_KINDS = 20_000

_class_of = lru_cache(_CACHED_KINDS)(class_of)


def traits_of_word(role: str | None, features: Features) -> list[str]:
    """`role` is its relation, or `last` for the statement's last word."""
    return [f"{role} {feature}" for feature in sorted(features)]


def traits_of_tree(tree: Tree, leaves: Leaves, excess: float, problem: Problem | None) -> Traits:
    """`excess` is what it costs beyond `limit sure`."""
    readings = [leaf.reading for leaf in tree.leaves]
    classes = [_class_of(reading.features) for reading in readings]
    likeliest = [_class_of(cell[0][3].reading.features) for cell in leaves.values() if cell]
    traits = {
        "prior": 1.0,
        "cost": min(excess, _DEAREST),
        "rarity": _USUAL_ZIPF - min([reading.weight for reading in readings]),
        f"read as {' '.join(classes)}": 1.0,
        f"looks like {' '.join(likeliest[: len(classes)])}": 1.0,
        f"last ={readings[-1].lemma}": 1.0,
    }
    for token, head in enumerate(tree.heads):
        traits[f"{tree.relations[token]} ={readings[token].lemma}"] = 1.0
        if head is not None:
            traits[f"{tree.relations[token]} {classes[token]} {'<' if head < token else '>'} {classes[head]}"] = 1.0
    if problem:
        traits |= {"dear": 1.0, "excess": traits["cost"], f"{problem.message}{' plainly' * problem.plain}": 1.0}
        traits["in pieces"] = len(tree.roots) > 1
    return traits


def roles_in(tree: Tree) -> list[tuple[str | None, Features]]:
    features = [leaf.reading.features for leaf in tree.leaves]
    return [*zip(tree.relations, features, strict=True), ("last", features[-1])]


class Scales:
    def __init__(self, weights: Traits) -> None:
        self._weights = weights
        self._of_word = lru_cache(_CACHED_KINDS)(self._weigh_word)

    def _weigh_word(self, role: str | None, features: Features) -> float:
        return sum([self._weights.get(trait, 0.0) for trait in traits_of_word(role, features)])

    def odds(self, tree: Tree, traits: Traits) -> float:
        odds, weights = 0.0, self._weights
        for trait in traits.keys() & weights.keys():
            odds += weights[trait] * traits[trait]
        for role, features in roles_in(tree):
            odds += self._of_word(role, features)
        return round(odds, 6)  # or the order of a set could tip a ruling
