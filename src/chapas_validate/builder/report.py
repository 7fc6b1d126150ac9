"""What a build read from each of a recipe's files, and what it left out."""

from collections.abc import Callable
from pathlib import Path

from ..lexicon.layer import Entry
from ..text.notes import note
from .recipe import Recipe

_EXAMPLES = 5
_LIST_SUFFIXES = (".txt", ".lex", ".csv", ".tsv", ".xlsx", ".rules")
_NOT_LISTS = ("readme", "license", "licence", "leeme", "cases", "casos")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _some(words: list[str]) -> str:
    shown = ", ".join(word.replace("_", " ") for word in words[:_EXAMPLES])
    return f" ({shown}{', …' if len(words) > _EXAMPLES else ''})" if words else ""


class Report:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self.lines: list[str] = []

    def read(self, path: Path, what: str) -> None:
        self.lines.append(f"{self._recipe.shown(path)}: {what}")

    def words(self, path: Path, entries: list[Entry], is_known: Callable[[Entry], bool]) -> None:
        added = dict.fromkeys(entry.lemma for entry in entries if not is_known(entry))
        known = list(dict.fromkeys(entry.lemma for entry in entries if entry.lemma not in added))
        guessed = list(dict.fromkeys(e.lemma for e in entries if not e.word_class and e.lemma in added))
        self.read(
            path,
            f"{counted(len(added), 'word')} added, {len(guessed):,} with a guessed class{_some(guessed)}; "
            f"{len(known):,} already known{_some(known)}",
        )

    def bans(self, path: Path, words: list[str], is_word: Callable[[str], object]) -> None:
        unknown = [word for word in words if not all(map(is_word, word.split("_")))]
        lacking = f", {len(unknown):,} not in the pack{_some(unknown)}" if unknown else ""
        self.read(path, f"{counted(len(words), 'word')} banned{lacking}")

    def note_files(self) -> None:
        """A recipe from someone else could copy any file of this machine into a pack that is then passed on."""
        recipe = self._recipe
        for path in recipe.outside():
            note(f"the recipe reads {path}, which is outside its folder")
        unused = [
            path.name
            for path in sorted(recipe.folder.iterdir())
            if path.suffix.lower() in _LIST_SUFFIXES
            and not path.name.lower().startswith((".", "~$", *_NOT_LISTS))
            and path not in recipe.read
        ]
        if unused:
            note(f"the recipe does not name {', '.join(unused)}, so {'they are' if unused[1:] else 'it is'} not used")
