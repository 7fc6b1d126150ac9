"""Compiles one recipe. A pack that extends another starts as a copy of it, so every built pack stands alone."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import cast

from .. import __version__
from ..errors import InputFileError, PackError
from ..grammar.rules import RuleSet
from ..lexicon import added_forms, common_words, layer
from ..lexicon.lexicon import Lexicon
from ..lexicon.reading import Reading
from ..store import home, supply
from ..store.messages import merge_messages, shipped_messages
from ..store.packfile import PackFile, encode_json
from ..store.sections import Header, MessageTable, Model, Source
from ..text.files import read_text, read_toml
from ..text.notes import note
from ..text.words import key_of
from . import dialects, downloads, frequencies, progress
from .form_files import read_forms
from .hunspell_files import SpellingDictionary, read_pair
from .lexemes import LexemeMaker
from .name_sources import faker_names
from .pack_checks import check_morphology
from .placed_forms import check_unplaced, placed_lexemes
from .recipe import Recipe
from .report import Report, counted
from .topic_lists import TopicReader, count_lines, read_selection
from .vector_indexes import EMBEDDINGS
from .wordlists import Mark, list_word, read_entries, read_regional

_EMPTY = PackFile({"layers": 0, "dictionaries": 0, "distinct_letters": "", "sources": [], "counts": {}}, {})
_SEEN_SPELLING = 1.5
_LOOKED_UP_AHEAD = 2.6
_TITLE_WEIGHT = 2.0
_TOPIC_KEYS = ("themes", "pictures", "senses", "selection")
_PLACED_FORM_WEIGHT = 3.0
_FIELD = re.compile(r"\{[^}]*\}").findall
_FAKER: Source = {"name": "Faker's names, by Daniele Faraglia and contributors", "terms": "MIT"}
_WORDFREQ: Source = {"name": "wordfreq, by Robyn Speer", "terms": "data CC BY-SA 4.0"}


class Compiler:
    def __init__(self, recipe: Recipe, parent: PackFile | None, report: Report | None = None) -> None:
        self._report = report
        self._recipe = recipe
        self._parent = parent or _EMPTY
        self._sections = dict(self._parent.sections)
        self._header: Header = {
            **self._parent.header,
            "tag": recipe.tag,
            "name": recipe.text("name") or recipe.tag,
            "extends": parent.header["tag"] if parent else None,
            "built_by": __version__,
            "sources": [
                *self._parent.header["sources"],
                {"name": f"{recipe.tag} recipe", "terms": recipe.text("terms")},
            ],
        }
        if recipe.has("distinct_letters"):
            self._header["distinct_letters"] = recipe.text("distinct_letters")
        if recipe.has("frequencies"):
            self._header["frequencies"] = recipe.text("frequencies")
        self._header.setdefault("frequencies", recipe.tag.partition("-")[0])

    def _pack(self) -> PackFile:
        return PackFile(self._header, self._sections)

    def _tell(self, path: Path, what: str) -> None:
        if self._report:
            self._report.read(path, what)

    def compile(self) -> PackFile:
        with progress.stages(f"Building {self._recipe.tag}", 6) as begin:
            begin("rules")
            self._add_rules()
            self._add_model()
            begin("spelling dictionaries")
            dictionaries = self._read_dictionaries()
            begin("words")
            self._add_words(dictionaries)
            begin("frequencies")
            if self._recipe.has("hunspell") or self._recipe.has("neighbours") or self._parent is _EMPTY:
                self._add_frequencies()
            begin("Consignas and pictures")
            self._add_topics()
            begin("common words")
            self._add_common_words()
        if self._report:
            self._report.note_files()
        return self._pack()

    def _add_rules(self) -> None:
        recipe = self._recipe
        if recipe.has("morphology"):
            tables = read_toml(recipe.file("morphology", recipe.text("morphology")))
            with self._blaming_morphology():
                self._sections["morphology"] = encode_json(tables)
                check_morphology(tables)
                _ = Lexicon(self._pack()).morphology
        if paths := recipe.files("grammar"):
            inherited = list(self._parent.json("grammar"))
            RuleSet([*inherited, *((str(path), read_text(path)) for path in paths)])
            self._sections["grammar"] = encode_json([*inherited, *((recipe.label(p), read_text(p)) for p in paths)])
        for path in recipe.files("forms"):
            self._add_forms(path)
        if recipe.has("messages"):
            path = recipe.file("messages", recipe.text("messages"))
            self._sections["messages"] = encode_json(
                merge_messages(self._parent.json("messages"), _read_messages(path))
            )

    def _add_forms(self, path: Path) -> None:
        file, tables = read_forms(path, self._known_features()), self._pack().json("morphology")
        tables["dialect_features"] = tables.get("dialect_features", {}) | file.features
        self._sections["morphology"] = encode_json(tables)
        self._tell(path, counted(len(file.forms), "rule") + " for added forms")
        self._sections[added_forms.SECTION] = encode_json([*self._pack().json(added_forms.SECTION), *file.forms])

    @contextmanager
    def _blaming_morphology(self) -> Iterator[None]:
        """Its tables are too free in form to check ahead, so they are checked by use."""
        try:
            yield
        except InputFileError:
            raise
        except (
            KeyError,
            IndexError,
            ValueError,
            TypeError,
            AttributeError,
            RecursionError,
            re.error,
            PackError,
        ) as error:
            if not self._recipe.has("morphology"):
                raise
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            raise InputFileError(f"{self._recipe.folder / self._recipe.text('morphology')}: {cause}") from None

    def _add_model(self) -> None:
        for table in self._recipe.tables("model"):
            model = cast(Model, {"version": "3.8.0"} | table)
            if "path" in model:
                folder = (self._recipe.folder / model["path"]).resolve()
                if not (folder / "config.cfg").is_file():
                    raise self._recipe.error("path", f"there is no spaCy model in {folder}")
                self._recipe.read.append(folder)
                model["name"], model["path"] = table.get("name", folder.name), str(folder)
            else:
                try:
                    supply.checked_model(model)
                except ValueError as error:
                    raise self._recipe.error("model", str(error)) from None
            self._header["model"] = model
        if name := self._recipe.text("vectors"):
            if name not in EMBEDDINGS:
                raise self._recipe.error("vectors", f"`vectors` must be one of {', '.join(EMBEDDINGS)}")
            self._header["vectors"] = name
            self._header["sources"].append({"name": f"the word vectors of {name}", "terms": EMBEDDINGS[name].terms})

    def _read_dictionaries(self) -> list[tuple[dict[str, str], SpellingDictionary]]:
        tables = self._recipe.tables("hunspell")
        fetched = downloads.libreoffice_dictionaries(
            [table["libreoffice"] for table in tables if "libreoffice" in table]
        )
        dictionaries = []
        for table in tables:
            if "libreoffice" in table:
                name = table["libreoffice"]
                aff, dic = fetched[f"{name}.aff"], fetched[f"{name}.dic"]
                credit = f"LibreOffice's {name} dictionary"
            elif "aff" in table and "dic" in table:
                aff, dic = (self._recipe.file(key, table[key]).read_bytes() for key in ("aff", "dic"))
                name = Path(table["dic"]).stem
                credit = f"the Hunspell dictionary {name}"
            else:
                raise self._recipe.error("hunspell", "[[hunspell]] needs `libreoffice`, or both `aff` and `dic`")
            dictionaries.append((table, read_pair(name, aff, dic, names_apart="grammar" in self._sections)))
            if ignored := dictionaries[-1][1].ignored:
                note(f"{name}.aff: these directives are ignored: {', '.join(ignored)}")
            roots = counted(sum(map(len, dictionaries[-1][1].roots.values())), "root")
            self._tell(self._recipe.folder / table.get("dic", f"{name}.dic"), roots)
            self._header["sources"].append({"name": credit, "terms": table.get("terms", "")})
        return dictionaries

    def _add_words(self, sources: list[tuple[dict[str, str], SpellingDictionary]]) -> None:
        recipe = self._recipe
        listed, closed = (
            [entry for path in recipe.files(key) for entry in self._read_list(path)]
            for key in ("add", "function_words")
        )
        preferred = [list_word(word, str(recipe.path)) for word in recipe.preferences()]
        added = {entry.lemma for entry in listed} | set(preferred)
        regional = [row for path in recipe.files("regional") for row in self._read_regional(path)]
        listed += [entry for entry, _ in regional]
        listed += [layer.Entry(word, "", frozenset(), source=recipe.label(recipe.path)) for word in preferred]
        if self._parent is not _EMPTY:
            self._check_features(listed)
        placed = self._placed(listed)
        listed = self._without_known(listed)
        marks: list[Mark] = list(dict.fromkeys(mark for _, mark in regional))
        tables = self._pack().json("morphology")
        names = faker_names(recipe.texts("names_from"))
        if names:
            self._header["sources"].append(_FAKER)
        if listed or closed or sources or names or placed:
            zipf = frequencies.zipf_table(self._header["frequencies"])
            dictionaries = [dictionary for table, dictionary in sources if table.get("use") != "names"]
            with self._blaming_morphology():
                maker = LexemeMaker(tables, dictionaries, zipf)
                self._add_layer([*maker.lexemes(listed, closed, [d for _, d in sources], names), *placed])
            for dictionary in dictionaries:
                self._add_dictionary(dictionary)
            by_region = {table["region"]: dictionary for table, dictionary in sources if "region" in table}
            if recipe.has("spelling"):
                marks += dialects.spelling_marks(recipe, by_region, [w for w in zipf if zipf[w] >= _SEEN_SPELLING])
        if not self._header["layers"]:
            raise recipe.error("tag", "the pack has no words: give it `extends`, `add` or a [[hunspell]] dictionary")
        lexicon = Lexicon(self._pack())
        banned = {word for path in recipe.files("ban") for word in self._read_bans(path, lexicon)}
        settings = dialects.dialect_settings(recipe, self._parent.json("dialect"), lexicon, marks, added, banned)
        self._sections["dialect"] = encode_json(settings)

    def _read_list(self, path: Path) -> list[layer.Entry]:
        entries = list(read_entries(path, self._recipe.label(path)))
        if self._report:
            self._report.words(path, entries, self._is_known)
        return entries

    def _read_regional(self, path: Path) -> list[tuple[layer.Entry, Mark]]:
        rows = list(read_regional(path, self._recipe.label(path)))
        if self._report:
            self._report.words(path, [entry for entry, _ in rows], self._is_known)
        return rows

    def _read_bans(self, path: Path, lexicon: Lexicon) -> list[str]:
        words = list(dict.fromkeys(entry.lemma for entry in read_entries(path, "")))
        if self._report:
            self._report.bans(path, words, lexicon.readings)
        return words

    @cached_property
    def _inherited(self) -> Lexicon:
        return Lexicon(self._parent)

    def _is_known(self, entry: layer.Entry) -> bool:
        readings = self._inherited.readings(entry.lemma) if self._parent is not _EMPTY else []
        return not entry.placed_forms and any(
            reading.spelling == entry.lemma and entry.word_class in ("", *reading.features) for reading in readings
        )

    def _described(self, entry: layer.Entry) -> list[Reading]:
        """The parent's readings of this lemma, as a common word of the entry's class if it has one."""
        return [
            reading
            for reading in self._inherited.listed(key_of(entry.lemma))
            if reading.spelling == reading.lemma == entry.lemma
            and not reading.features & {"name", "guessed"}
            and entry.word_class in ("", *reading.features)
        ]

    def _placed(self, entries: list[layer.Entry]) -> list[layer.Lexeme]:
        """The forms given one by one. Those of a known lemma share its features and its frequency."""
        tables, lexemes = self._pack().json("morphology"), list[layer.Lexeme]()
        for entry in entries:
            if entry.listed_forms and self._parent is not _EMPTY and not self._recipe.has("morphology"):
                check_unplaced(entry, tables, self._inherited.morphology)
            if entry.placed_forms:
                stem = next((reading.stem for reading in self._described(entry)), None)
                entry = replace(entry, features=entry.features | stem.features) if stem else entry
                lexemes += placed_lexemes(entry, tables, stem.weight if stem else _PLACED_FORM_WEIGHT)
        return lexemes

    def _known_features(self) -> set[str]:
        """A feature that is not declared, and that no rule or table reads, is a typo that would do nothing."""
        pack = self._pack()
        rules = "\n".join(line.partition("#")[0] for _, text in pack.json("grammar") for line in text.splitlines())
        return {*re.findall(r"\w+", rules + pack.text("morphology")), *layer.CLASSES, *_declared_features()}

    def _check_features(self, entries: list[layer.Entry]) -> None:
        if entries and "grammar" in self._sections:
            known = self._known_features()
            for entry in entries:
                if unknown := entry.features - known:
                    raise InputFileError(f"{entry.source}: {entry.lemma!r} has the unknown feature {min(unknown)!r}")

    def _without_known(self, entries: list[layer.Entry]) -> list[layer.Entry]:
        """A word that the parent describes gains no guessed class, and an irregular verb no regular forms."""

        def adds_nothing(entry: layer.Entry) -> bool:
            if entry.word_class and (entry.listed_forms or not (entry.word_class == "verb" or entry.placed_forms)):
                return False
            return any(
                not entry.word_class or (entry.features <= reading.features and "rare" not in reading.features)
                for reading in self._described(entry)
            )

        return entries if self._parent is _EMPTY else [entry for entry in entries if not adds_nothing(entry)]

    def _add_layer(self, lexemes: list[layer.Lexeme]) -> None:
        prefix = f"layer.{self._header['layers']}"
        self._sections[f"{prefix}.stems"], self._sections[f"{prefix}.tables"] = layer.encode(lexemes)
        self._header["layers"] += 1
        self._count(Counter(word_class for _, word_class in {(x.entry.lemma, x.entry.word_class) for x in lexemes}))

    def _add_dictionary(self, dictionary: SpellingDictionary) -> None:
        prefix = f"hunspell.{self._header['dictionaries']}"
        self._sections[f"{prefix}.roots"], self._sections[f"{prefix}.affixes"] = dictionary.encode()
        self._header["dictionaries"] += 1
        self._count(Counter({"hunspell roots": len(dictionary.roots)}))

    def _count(self, more: Counter[str]) -> None:
        self._header["counts"] = dict(sorted((Counter(self._header["counts"]) + more).items()))

    def _add_topics(self) -> None:
        recipe = self._recipe
        if not any(map(recipe.has, _TOPIC_KEYS)):
            return
        reader = TopicReader(Lexicon(self._pack()))
        themes, pictures = self._parent.json("themes"), self._parent.json("pictures")
        for key in _TOPIC_KEYS if self._report else ():
            for path in recipe.files(key):
                self._tell(path, f"{counted(count_lines(path), 'line')} of {key}")
        for path in recipe.files("themes"):
            reader.read_themes(path, recipe.label(path), themes)
        for path in recipe.files("pictures"):
            reader.read_pictures(path, pictures)
        senses = self._parent.json("senses")
        for path in recipe.files("senses"):
            reader.read_senses(path, senses)
        selection = self._parent.json("selection")
        for path in recipe.files("selection"):
            read_selection(path, selection)
        self._sections |= {
            "selection": encode_json(selection),
            "senses": encode_json(senses),
            "themes": encode_json(themes),
            "pictures": encode_json(pictures),
        }
        if reader.titles:
            self._add_layer(
                [layer.Lexeme(entry, [entry.lemma], ("",), _TITLE_WEIGHT) for entry in reader.titles.values()]
            )

    def _add_common_words(self) -> None:
        """A dialect that only adds words keeps its parent's table, and its own layer is looked up beside that."""
        if self._parent is not _EMPTY and not any(map(self._recipe.has, ("morphology", "hunspell", "neighbours"))):
            return
        self._sections.pop(common_words.SECTION, None)
        if "grammar" in self._sections:
            lexicon, zipf = Lexicon(self._pack()), frequencies.zipf_table(self._header["frequencies"])
            words = (word for word in zipf if zipf[word] >= _LOOKED_UP_AHEAD and word.isalpha())
            typed = dict.fromkeys(form for word in words for form in (word, key_of(word)))
            self._sections |= common_words.encode(((t, lexicon.analyse(t)) for t in typed), self._header["layers"])

    def _add_frequencies(self) -> None:
        language = self._header["frequencies"]
        zipf = frequencies.zipf_table(language)
        if not zipf:
            if language != "none":
                note(f"wordfreq has no language {language!r}, so typos get no suggestions; see the key `frequencies`")
            return
        neighbours = self._recipe.texts("neighbours") or [n for n in ("en", "es", "fr", "it", "pt") if n != language]
        self._sections["usage"] = frequencies.usage_trie(zipf, neighbours)
        lexicon = Lexicon(self._pack())

        def is_word(word: str) -> bool:
            readings = lexicon.listed(key_of(word)) if "grammar" in self._sections else lexicon.readings(word)
            return any(reading.spelling == word and "last_resort" not in reading.features for reading in readings)

        self._sections["common"] = frequencies.common_words(zipf, is_word)
        if _WORDFREQ not in self._header["sources"]:
            self._header["sources"].append(_WORDFREQ)


def _declared_features() -> set[str]:
    return {name for path in home.RECIPES.glob("*/features.toml") for name in read_toml(path)}


def _read_messages(path: Path) -> MessageTable:
    messages, english = read_toml(path), shipped_messages("en")
    for key, value in messages.items():
        if key not in english:
            raise InputFileError(f"{path}: there is no message called {key!r}")
        texts = value.values() if isinstance(value, dict) else [value]
        if type(value) is not type(english[key]) or not all(isinstance(text, str) for text in texts):
            raise InputFileError(
                f"{path}: {key!r} must be {'a table of texts' if isinstance(english[key], dict) else 'text'}"
            )
        if isinstance(value, str) and (odd := set(_FIELD(value)) - set(_FIELD(str(english[key])))):
            raise InputFileError(
                f"{path}: {key!r} cannot use {min(odd)}; it has {', '.join(_FIELD(str(english[key]))) or 'no fields'}"
            )
    return messages
