"""Weighs what speaks for and against a statement's being about its theme.

Three questions are asked, each by logistic regression over a few counts. Each answer is in log odds. Vectors are slow
and add little, so they are consulted only where the lists leave the answer open.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from ..grammar.tree import Tree
from . import weights
from .selection import Selection
from .senses import Sense
from .topics import Topic

Evidence = dict[str, float]
_HEADLINE = ["nsubj", "root", "obj"]
_USUAL_CLOSENESS = 1.2
"""Of the other words in a statement that fits, in standard deviations. A word with no vector is taken to have this."""
_DEAREST = 1.5


class Scene(NamedTuple):
    """A statement beside its theme."""

    topic: Topic
    selection: Selection
    senses: list[Sense]
    tree: Tree | None
    """None unless it has one token for each sense."""
    cost: float
    anchors: list[Sense]
    """The words that the theme lists."""
    phrases: int
    """How many of its phrases the theme lists."""
    hints: list[Sense]
    strangers: list[Sense]
    """The content words that it neither lists nor is hinted at by."""


class Question(NamedTuple):
    by_lists: Callable[[Scene], Evidence]
    by_vectors: Callable[[Scene], Evidence]
    weights: Evidence
    settled_below: float
    """Under these odds the vectors seldom change the ruling."""

    def odds(self, scene: Scene) -> float:
        odds = self.weights["prior"]
        for name, count in self.by_lists(scene).items():
            odds += self.weights[name] * count
        if odds >= self.settled_below:
            odds += sum(self.weights[name] * count for name, count in self.by_vectors(scene).items())
        return odds


def _of_strangers(scene: Scene) -> Evidence:
    things = elsewhere = acts = names = 0
    for sense in scene.strangers:
        things += scene.selection.is_a_thing(sense.readings)
        acts += scene.selection.is_choosy(sense.readings)
        elsewhere += sense.themes != 0
        names += sense.is_name
    return {"things": things, "elsewhere": elsewhere, "acts": acts, "names": names, "strangers": len(scene.strangers)}


def _closeness(scene: Scene) -> Evidence:
    others = (scene.topic.closeness(sense) for sense in (*scene.hints, *scene.strangers))
    near = [max(closeness) - _USUAL_CLOSENESS for closeness in others if closeness]
    return {"closeness": sum(near), "closest": max(near, default=0.0)}


def _of_pretext(scene: Scene) -> Evidence:
    evidence, tree = _of_strangers(scene), scene.tree
    evidence["cost"] = min(scene.cost, _DEAREST)
    lists = 0
    for anchor in scene.anchors:
        lists |= anchor.lists
    evidence["kindred"] = sum([sense.lists & lists != 0 for sense in scene.strangers])
    if tree:
        suits = scene.selection.suits(tree, scene.senses)
        evidence["clash"] = suits is False
        if suits:  # the verb and its object account for each other: abuela cocina ravioles
            evidence |= {name: max(0, evidence[name] - 1) for name in ("acts", "things", "elsewhere")}
        elif tree.relations == _HEADLINE:
            evidence["headline"] = all("noun" in leaf.reading.features for leaf in tree.leaves[::2])
    return evidence


def _doubtful_terms(scene: Scene) -> list[str]:
    return [term for anchor in scene.anchors for term in anchor.terms if term in scene.topic.other_senses]


def _of_another_sense(scene: Scene) -> Evidence:
    topic, anchors = scene.topic, scene.anchors
    evidence: Evidence = {
        "supported": len(anchors) + scene.phrases + len(scene.hints) > 1,
        "elsewhere": sum([sense.themes != 0 for sense in scene.strangers]),
        "plain": scene.phrases + sum([topic.other_senses.keys().isdisjoint(anchor.terms) for anchor in anchors]) > 0,
    }
    if len(anchors) == 1 and anchors[0].readings:
        evidence["adjective"] = "adj" in anchors[0].readings[0].features
        evidence["name"], evidence["themes"] = anchors[0].is_name, anchors[0].themes.bit_count()
        evidence["described"] = scene.tree is not None and "nmod" in scene.tree.relations
    for term in () if evidence["plain"] else _doubtful_terms(scene):
        cues = topic.cues(term)
        for sense in scene.senses:
            if term not in sense.terms and not cues.words.isdisjoint(sense.terms):
                evidence["cue"] = 1
        if any(sense.lists & cues.themes for sense in scene.strangers):
            evidence["cues' theme"] = 1
    return evidence


def _closeness_to_another_sense(scene: Scene) -> Evidence:
    topic = scene.topic
    leads = (
        topic.closeness_to_other_senses(term, sense) - max(topic.closeness(sense), default=0.0)
        for term in _doubtful_terms(scene)
        for sense in (*scene.hints, *scene.strangers)
    )
    return _closeness(scene) | {"lead": max(0.0, max(leads, default=0.0))}


def _of_a_fit(scene: Scene) -> Evidence:
    hints = scene.hints
    return _of_strangers(scene) | {
        "hinted": bool(hints),
        "twice hinted": len(hints) > 1,
        "hint elsewhere": any(sense.themes for sense in hints),
        "common hint": any(sense.is_common for sense in hints),
    }


PRETEXT = Question(_of_pretext, _closeness, weights.PRETEXT, -0.2)
"""Whether a listed word stands among words that have nothing to do with it: "piano amasa pizza"."""
ANOTHER_SENSE = Question(_of_another_sense, _closeness_to_another_sense, weights.ANOTHER_SENSE, -1.8)
"""Whether the listed words are used in another sense: "banco de plaza"."""
FIT = Question(_of_a_fit, _closeness, weights.FIT, -math.inf)
"""Whether a statement with no listed word fits all the same."""
