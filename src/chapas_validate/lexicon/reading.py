"""One way to read a word."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .derivation import Step
from .layer import Stem
from .morphology import Features


@dataclass(slots=True)
class Reading:
    spelling: str
    lemma: str
    features: Features
    weight: float
    """How common this reading of this spelling is, on the Zipf scale."""
    source: str
    stem: Stem | None = None
    cell: Features = frozenset()
    steps: tuple[Step, ...] = ()

    def sisters(self, wanted: Callable[[Features], bool] | None = None) -> Iterator["Reading"]:
        """The forms of the same lemma, or those of the wanted cells, derived in the same way."""
        if self.stem is None:
            return
        for ending, cell in self.stem.paradigm.endings:
            if wanted and not wanted(cell):
                continue
            spelling, features = self.stem.spelling + ending, self.stem.features | cell
            sister: Reading | None = Reading(spelling, self.lemma, features, self.weight, self.source, self.stem, cell)
            for step in self.steps:
                sister = sister and sister.derive(step)
            if sister:
                yield sister

    def derive(self, step: Step) -> "Reading | None":
        derivation = step.derivation
        spelling = step.spell(self.spelling) if derivation.applies(self.features) else None
        if spelling is None:
            return None
        features, weight = derivation.features(self.features), round(self.weight - derivation.rarity, 2)
        return Reading(spelling, self.lemma, features, weight, self.source, self.stem, self.cell, (*self.steps, step))
