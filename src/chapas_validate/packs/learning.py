"""`chapas pack learn`: finds the words of a table's own texts that its pack lacks."""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ..errors import InvalidArgumentError, SetupError
from ..lexicon.dialect import Dialect
from ..lexicon.lexicon import Lexicon
from ..lexicon.typos import Speller
from ..store import catalogue, packfile, supply
from ..text.words import key_of, spelling_of
from .candidates import FILE_NAME, Candidate, CandidateFile
from .lemmas import Lemma, LemmaGuesser, kind_of
from .sightings import Sighting, Sightings
from .transcripts import Transcripts, size_of

_DEFAULT_LANGUAGE = "es-AR"
_ALL_COMMON_WORDS = 100_000
_MODELS = slice(1500, 25_000)
"""The known words that new ones are compared with. The very commonest are too irregular."""
_HABIT = 3
"""A spelling used this often is meant, unless the word that it is near is used far more."""
_FAR_MORE = 5
_IN_USE, _ZIPF_OF_A_SLIP = 1.5, 2.5
"""A spelling in real text is a word of its own, unless its neighbour is so much commoner as to explain it."""


class Learnt(NamedTuple):
    file: Path
    base: str
    words_read: int
    added: int


def _base(folder: Path, language: str | None) -> packfile.PackFile:
    if language is None and (folder / "pack.toml").exists():
        if not (folder / FILE_NAME).exists():
            CandidateFile(folder).add([])  # the recipe may name it already
        with tempfile.TemporaryDirectory() as scratch:
            supply.run_builder("draft", {"folder": str(folder.absolute()), "file": str(Path(scratch, "draft"))})
            return packfile.read(Path(scratch, "draft"))
    if language is None:
        parts, tags = (
            (catalogue.canonical_tag(folder.absolute().name) or "").split("-"),
            catalogue.available_languages(),
        )
        prefixes = ("-".join(parts[:size]) for size in range(len(parts), 0, -1))
        language = next((prefix for prefix in prefixes if prefix in tags), _DEFAULT_LANGUAGE)
    return supply.load_pack(catalogue.find(language))


class _Sifter:
    """Tells a table's own words from its slips."""

    def __init__(self, lexicon: Lexicon, speller: Speller, sightings: Sightings) -> None:
        self._lexicon, self._speller, self._sightings = lexicon, speller, sightings
        self._habits: dict[str, set[str]] = defaultdict(set)
        for word, sighting in sightings.found.items():
            for shorter in _less_a_letter(key_of(word)) if sighting.count >= _FAR_MORE else ():
                self._habits[shorter].add(word)

    def is_misspelt(self, word: str) -> bool:
        """A common word with other accents, or with letters that sound alike, are doubled or are swapped."""
        return any(self._speller.is_respelling(word, near, foreign=False) for near in self._speller.neighbours(word))

    def is_slip(self, word: str) -> bool:
        """For a word seen in only one form: a key away from a common word, or from one of the table's own."""
        found, usage = self._sightings.found, self._lexicon.usage(word)
        count, neighbours = found[word].count, self._speller.neighbours(word)
        own = (near for shorter in _less_a_letter(key_of(word)) for near in self._habits.get(shorter, ()))
        if any(found[near].count >= count * _FAR_MORE for near in own) or (usage.is_foreign and count == 1):
            return True
        if usage.zipf >= _IN_USE:
            neighbours = {near: zipf for near, zipf in neighbours.items() if zipf - usage.zipf >= _ZIPF_OF_A_SLIP}
        return any(count < _HABIT or self._sightings.common_counts[near] >= count * _FAR_MORE for near in neighbours)


def _less_a_letter(key: str) -> list[str]:
    return [key, *(key[:at] + key[at + 1 :] for at in range(len(key)))]


def _lemmas(found: dict[str, Sighting], guesser: LemmaGuesser, sifter: _Sifter) -> Iterator[Lemma]:
    common = {}
    for word, sighting in found.items():
        if reading := sighting.elsewhere:
            gendered = "noun" in reading.features and "gendered" in reading.features
            yield Lemma(reading.lemma, "noun gendered" if gendered else kind_of(reading), [word])
        elif sighting.capitalised > sighting.lower_case:
            if sighting.count >= _HABIT or not sifter.is_misspelt(word):
                yield Lemma(word, "name", [word])
        elif not sifter.is_misspelt(word):
            common[word] = sighting
    for lemma in guesser.group(common):
        if len(lemma.forms) > 1 or not sifter.is_slip(lemma.forms[0]):
            yield lemma


def _candidates(lemmas: Iterator[Lemma], found: dict[str, Sighting], names: set[str]) -> list[Candidate]:
    """One for each lemma, commonest first. Players drop accents, so the spelling with them speaks for both."""
    groups: dict[str, list[Lemma]] = defaultdict(list)
    for lemma in lemmas:
        groups[key_of(lemma.spelling)].append(lemma)
    candidates = []
    for group in groups.values():
        group.sort(key=lambda lemma: lemma.spelling.isascii())
        forms = sorted({form for lemma in group for form in lemma.forms}, key=lambda form: (-found[form].count, form))
        classes = dict.fromkeys(kind for lemma in group for kind in lemma.classes.split(" | ") if kind)
        words = found[forms[0]].example.split()
        example = " ".join("…" if key_of(spelling_of(word)) in names else word for word in words)
        count = sum(found[form].count for form in forms)
        candidates.append(Candidate(group[0].spelling, " | ".join(classes), count, example, forms))
    return sorted(candidates, key=lambda candidate: (-candidate.times, candidate.lemma))


def learn_words(folder: Path, files: list[Path], language: str | None) -> Learnt:
    if not files:
        raise InvalidArgumentError("give at least one text to learn from")
    if folder.is_file():
        raise InvalidArgumentError(f"{folder} is a file; give the recipe's folder first, and then the texts")
    files = [file for file in files if not file.name.startswith("._")]
    size = sum(map(size_of, files))
    try:
        return _learn(folder, files, size, _base(folder, language))
    except OSError as error:
        raise SetupError(f"cannot write {folder / FILE_NAME}: {error.strerror}") from None


def _learn(folder: Path, files: list[Path], size: int, pack: packfile.PackFile) -> Learnt:
    lexicon = Lexicon(pack)
    speller = Speller(pack, lexicon.tables)
    common = speller.commonest(_ALL_COMMON_WORDS)
    sightings = Sightings(lexicon, Dialect(pack.json("dialect"), lexicon, (), ()), frozenset(common))
    hidden = sys.stderr is None or not sys.stderr.isatty()
    with tqdm(desc="Reading", total=size, unit="B", unit_scale=True, disable=hidden, leave=False) as bar:
        transcripts = Transcripts(bar.update)
        for file in files:
            for line in transcripts.speech(file):
                sightings.add(line)
        bar.set_description("Grouping")
        table = CandidateFile(folder)
        found = {word: seen for word, seen in sightings.found.items() if key_of(word) not in transcripts.names}
        lemmas = _lemmas(found, LemmaGuesser(lexicon, common[_MODELS]), _Sifter(lexicon, speller, sightings))
        candidates = _candidates(lemmas, found, transcripts.names)
    new = [c for c in candidates if not table.has_offered(c.lemma) and not all(map(table.has_offered, c.forms))]
    table.add(new)
    return Learnt(table.path, pack.header["tag"], sightings.words_read, len(new))
