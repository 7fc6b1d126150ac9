"""Compiles one recipe. A pack that extends another starts as a copy of it, so every built pack stands alone."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from .. import __version__
from ..errors import InputFileError, PackError
from ..grammar.rules import RuleSet
from ..lexicon import added_forms, common_words, layer
from ..lexicon.lexicon import Lexicon
from ..store import supply
from ..store.messages import merge_messages, shipped_messages
from ..store.packfile import PackFile, encode_json
from ..store.sections import Header, MessageTable, Model, Source
from ..store.shapes import check_shape
from ..text.files import read_text, read_toml
from ..text.notes import note
from ..text.words import key_of
from . import dialects, downloads, frequencies, progress
from .form_files import read_forms
from .hunspell_files import SpellingDictionary, read_pair
from .lexemes import LexemeMaker
from .listed_words import ListReader, known_features
from .name_sources import faker_names
from .pack_checks import check_morphology
from .recipe import Recipe
from .report import Report, counted
from .topic_lists import TopicReader, count_lines, read_selection
from .vector_indexes import EMBEDDINGS

_EMPTY = PackFile({"layers": 0, "dictionaries": 0, "distinct_letters": "", "sources": [], "counts": {}}, {})
_SEEN_SPELLING = 1.5
_LOOKED_UP_AHEAD = 2.6
_TITLE_WEIGHT = 2.0
_TOPIC_KEYS = ("themes", "pictures", "senses", "selection")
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
        if recipe.has("weights"):
            self._sections["weights"] = encode_json(_read_weights(recipe.file("weights", recipe.text("weights"))))
        elif paths:
            self._sections.pop("weights", None)  # they know nothing of this recipe's rules, and might overrule them
        for path in recipe.files("forms"):
            self._add_forms(path)
        if recipe.has("messages"):
            path = recipe.file("messages", recipe.text("messages"))
            self._sections["messages"] = encode_json(
                merge_messages(self._parent.json("messages"), _read_messages(path))
            )

    def _add_forms(self, path: Path) -> None:
        file, tables = read_forms(path, known_features(self._pack())), self._pack().json("morphology")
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
        reader = ListReader(recipe, None if self._parent is _EMPTY else self._parent, self._report)
        listed, closed, placed, added, marks = reader.words(self._pack())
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
        banned = reader.bans(lexicon)
        settings = dialects.dialect_settings(recipe, self._parent.json("dialect"), lexicon, marks, added, banned)
        self._sections["dialect"] = encode_json(settings)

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


def _read_weights(path: Path) -> dict[str, float]:
    weights = read_toml(path)
    try:
        check_shape(weights, dict[str, float], "weights")
    except ValueError as error:
        raise InputFileError(f"{path}: {error}") from None
    return weights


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
