"""Forms that a list gives one by one, saying which each is: `tenís (present p2 sg)`."""

from collections.abc import Iterator
from dataclasses import replace

from ..errors import InputFileError
from ..lexicon.layer import Entry, Lexeme
from ..lexicon.morphology import Features, Morphology, features_of
from ..store.sections import MorphologyTables
from ..text.words import key_of

_ENDING = 2


def _cell(entry: Entry, form: str, named: Features, tables: MorphologyTables) -> str:
    """The one cell that has these features. It belongs to no dialect, unless they name one."""
    of_dialects = frozenset(tables.get("dialect_features", {}))
    cells = {features_of(cell) - of_dialects for row in tables.get("rows", {}).values() for cell in row}
    fitting = sorted((cell for cell in cells if named - of_dialects <= cell), key=lambda c: (len(c), sorted(c)))
    if not fitting or not all(fitting[0] <= cell for cell in fitting):
        near = fitting or sorted(cells, key=lambda cell: (-len(cell & named), sorted(cell)))
        choices = "; ".join(" ".join(sorted(cell)) for cell in near[:6])
        raise InputFileError(f"{entry.source}: the features of {form!r} must fit one form, such as: {choices}")
    return " ".join(sorted(fitting[0] | named))


def placed_lexemes(entry: Entry, tables: MorphologyTables, weight: float) -> Iterator[Lexeme]:
    if not entry.word_class:
        raise InputFileError(f"{entry.source}: {entry.lemma!r} needs a class, to say which its forms are")
    for form, named in entry.placed_forms:
        yield Lexeme(replace(entry, placed_forms=()), [form], (_cell(entry, form, features_of(named), tables),), weight)


def check_unplaced(entry: Entry, tables: MorphologyTables, morphology: Morphology) -> None:
    """A verb's bare forms fill its paradigm in order, so the first should look like the one that it replaces."""
    if entry.word_class != "verb" or not entry.listed_forms or "verb" in tables.get("listed_forms", {}):
        return
    forms, cells = morphology.inflect(entry.lemma, "verb", entry.features, (), lambda *_: False)
    given = entry.listed_forms[0]
    if len(forms) > 1 and key_of(given)[-_ENDING:] != key_of(forms[1])[-_ENDING:]:
        raise InputFileError(
            f"{entry.source}: {given!r} would replace {forms[1]!r} ({cells[1]}). Say which form of {entry.lemma!r} it "
            f"is, as in `{given} (present p2 sg)`; to add a form to every verb, use the recipe's `forms`"
        )
