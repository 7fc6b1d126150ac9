"""Groups new words under their likeliest lemmas.

A new word is taken to inflect as known words with the same ending do: if most in -eamos come from a verb in -ear, so
does this one. The lemma that explains most of the forms seen wins, provided that the pack's paradigms give them back.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..lexicon.layer import class_of, shared_start
from ..lexicon.lexicon import Lexicon
from ..lexicon.morphology import features_of
from ..lexicon.reading import Reading
from ..text.words import accents_fit, key_of
from .sightings import Sighting

_OPEN_CLASSES = ("noun", "adj", "verb", "adv")
_LONGEST_ENDING, _SHORTEST_STEM = 5, 2
_SMOOTHING = 6
"""How many words an ending needs before it counts as much as the shorter one within it."""
_LEAST_CHANCE = 0.002
_RARE_MOOD = 0.05
_AS_WRITTEN, _AFTER_A_DETERMINER = 2.0, 8.0
_SECOND_CLASS, _SURE_GENDER = 0.3, 0.85


class Lemma(NamedTuple):
    spelling: str
    classes: str
    """As a word list writes them: `noun m | adj`."""
    forms: list[str]


class _Analogy(NamedTuple):
    ending: str
    lemma_ending: str
    kind: str


def kind_of(reading: Reading) -> str:
    """Its class, and a noun's gender."""
    word_class = class_of(reading.features)
    if word_class != "noun":
        return word_class
    genders = reading.features & {"m", "f"}
    return "noun" if len(genders) != 1 else f"noun {min(genders)}"


class LemmaGuesser:
    def __init__(self, lexicon: Lexicon, known_words: Iterable[str]) -> None:
        self._lexicon = lexicon
        self._analogies: dict[str, dict[_Analogy, float]] = defaultdict(lambda: defaultdict(float))
        for word in known_words:
            readings = [r for r in lexicon.readings(word) if r.spelling == word and "guessed" not in r.features]
            if readings:
                self._learn(max(readings, key=lambda reading: reading.weight))

    def _learn(self, reading: Reading) -> None:
        stem = len(shared_start([reading.spelling, reading.lemma]))
        if class_of(reading.features) in _OPEN_CLASSES and stem > _SHORTEST_STEM:
            analogy = _Analogy(key_of(reading.spelling[stem:]), reading.lemma[stem:], kind_of(reading))
            if "gendered" in reading.features:
                analogy = analogy._replace(kind="noun gendered")
            weight = _RARE_MOOD if reading.features & {"subj", "imp"} else 1
            for size in range(max(1, len(analogy.ending)), max(_LONGEST_ENDING, len(analogy.ending)) + 1):
                self._analogies[key_of(reading.spelling)[-size:]][analogy] += weight

    def _chances(self, word: str, sighting: Sighting) -> dict[tuple[str, str], float]:
        """For each lemma and kind."""
        key, mixed = key_of(word), dict[_Analogy, float]()
        for size in range(1, len(key) - _SHORTEST_STEM + 1):
            if counts := self._analogies.get(key[-size:]):
                total = sum(counts.values()) + _SMOOTHING
                mixed = {a: (counts.get(a, 0) + _SMOOTHING * mixed.get(a, 0)) / total for a in {**mixed, **counts}}
        if self._lexicon.usage(word).is_foreign:  # a loanword that is conjugated is no longer spelt as abroad
            mixed = {analogy: chance for analogy, chance in mixed.items() if analogy.kind != "verb"}
        chances: dict[tuple[str, str], float] = defaultdict(float)
        for (ending, lemma_ending, kind), chance in mixed.items():
            lemma = word[: len(word) - len(ending)] + lemma_ending
            if chance >= _LEAST_CHANCE and (kind == "verb" or key_of(lemma) != key or lemma == word):
                if kind.startswith("noun") and len(sighting.genders) * 4 >= sighting.count:
                    chance *= _AFTER_A_DETERMINER
                chances[lemma, kind] += chance * (_AS_WRITTEN if lemma == word else 1)
        total = sum(chances.values())
        return {guess: chance / total for guess, chance in chances.items()}

    def _explained(self, lemma: str, kind: str, words: Iterable[str]) -> list[str]:
        """Those of the words that a pack with this entry would know."""
        features = features_of(kind)
        forms, _ = self._lexicon.morphology.inflect(lemma, class_of(features), features, (), lambda *_: False)
        by_key = defaultdict(list)
        for form in forms:
            by_key[key_of(form)].append(form)
        return [
            word
            for word in words
            if any(accents_fit(word, form) for form in by_key.get(key_of(word), ()))
            or (key_of(word) not in by_key and not by_key.keys().isdisjoint(self._lexicon.base_keys(key_of(word))))
        ]

    def group(self, sightings: dict[str, Sighting]) -> Iterator[Lemma]:
        guesses: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
        for word, sighting in sightings.items():
            for (lemma, kind), chance in self._chances(word, sighting).items():
                guesses[lemma][kind][word] = chance

        def support(lemma: str) -> float:
            """Each further form of one kind is far better evidence than any ending."""
            kinds = guesses[lemma].values()
            return max(map(len, kinds)) + sum(sum(words.values()) for words in kinds)

        left = set(sightings)
        for lemma in sorted(guesses, key=lambda lemma: (-support(lemma), lemma)):
            kinds = {
                kind: {word: words[word] for word in self._explained(lemma, kind, sorted(left & words.keys()))}
                for kind, words in guesses[lemma].items()
                if not left.isdisjoint(words)
            }
            if forms := max(kinds.values(), key=lambda words: (len(words), sum(words.values())), default=None):
                chances = {kind: sum(words.values()) for kind, words in kinds.items() if len(words) == len(forms)}
                genders = [gender for form in forms for gender in sightings[form].genders]
                left -= forms.keys()
                yield Lemma(lemma, _classes(chances, genders), list(forms))
        yield from (Lemma(word, "", [word]) for word in sorted(left))


def _classes(chances: dict[str, float], genders: list[str]) -> str:
    """A wrong gender would refuse good statements, so a doubtful one is left out."""
    by_class: dict[str, float] = defaultdict(float)
    for kind, chance in chances.items():
        by_class[kind.split()[0]] += chance
    nouns = {kind: chance for kind, chance in chances.items() if kind.startswith("noun")}
    noun = next((kind for kind, chance in nouns.items() if chance >= _SURE_GENDER * by_class["noun"]), "noun")
    if (seen := Counter(filter(None, genders))) and noun != "noun gendered":
        noun = f"noun {min(seen)}" if len(seen) == 1 else "noun"
    best = max(by_class.values())
    likely = [name for name in sorted(by_class, key=lambda n: -by_class[n]) if by_class[name] >= best * _SECOND_CLASS]
    return " | ".join(noun if name == "noun" else name for name in likely)
