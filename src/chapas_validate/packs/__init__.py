"""Build, inspect and move dictionary packs. `chapas pack` is the same from the command line."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import ChapasError, InvalidArgumentError, PackError, SetupError, require_text
from ..matcher import matcher_for
from ..referee.referee import Play, Referee, Settings
from ..scoring.cases import Score, read_cases
from ..store import catalogue, home, packfile, supply
from ..store.sections import Built, Model
from ..text.notes import note
from ..text.words import printable, spellings_in
from ..validator import Validator

__all__ = ["build", "explain", "export", "info", "install", "learn", "list_packs", "new", "remove", "test"]

StrPath = str | os.PathLike[str]

_LONGEST_CHECK = 120
"""Seconds. A sound pack takes a few."""
_RECIPE = """format = 1
tag = "{tag}"
{base}add = ["words.txt"]
ban = ["banned.txt"]
"""
_NEW_LANGUAGE = """
# A new language needs a spelling dictionary. Name one of LibreOffice's, or give your own pair as aff = and dic =.
[[hunspell]]
libreoffice = "{dictionary}"

# With no grammar, statements go to a vote. spaCy's model lets the referee give a best guess.
# [model]
# name = "{language}_core_news_md"
"""
# LibreOffice's names, where they are not the tag's or its language's twice, as fr_FR is.
_DICTIONARIES = {
    **{name[:2]: name for name in ("af_ZA", "be_BY", "br_FR", "bs_BA", "cs_CZ", "da_DK", "el_GR", "et_EE", "gd_GB")},
    **{name[:2]: name for name in ("gl_ES", "nb_NO", "nn_NO", "oc_FR", "sl_SI", "sq_AL", "sv_SE", "sw_TZ", "uk_UA")},
    **{"ca": "ca", "ca_ES": "ca", "is": "is", "is_IS": "is", "no": "nb_NO", "no_NO": "nb_NO", "sr": "sr_Latn"},
    **{"gn": "gug_PY", "gn_PY": "gug_PY", "vi": "vi_VN"},
}


def _path(value: StrPath) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise InvalidArgumentError(f"expected a path, not {type(value).__name__}")
    return Path(value)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(f"cannot write {path}: {error.strerror}") from None


def new(folder: StrPath, tag: str, *, extends: str | None = None) -> Path:
    """Start a recipe, and return its `pack.toml`. By default it extends the nearest pack that the tag begins with."""
    path, name = _path(folder), catalogue.canonical_tag(require_text(tag, "tag"))
    if name is None:
        raise InvalidArgumentError(f"{tag!r} is not a language tag such as es-GQ or es-AR-x-cordoba")
    parts = name.split("-")
    prefixes = ("-".join(parts[:size]) for size in range(len(parts), 0, -1))
    if len(parts[0]) > 3:
        raise InvalidArgumentError(f"{tag!r} does not begin with a language; give a tag such as es-AR-x-{parts[0]}")
    bases = {*catalogue.shipped_tags(), *(set(catalogue.user_tags()) - {name})}
    base = catalogue.known_tag(extends) if extends else next((p for p in prefixes if p in bases), None)
    recipe = _RECIPE.format(tag=name, base=f'extends = "{base}"\n' if base else "")
    if base:
        recipe += '# A dialect may also `allow` or `forbid` features, as in forbid = ["vosotros"].\n'
    else:
        regional = f"{parts[0]}_{parts[:2][-1].upper()}"
        dictionary = _DICTIONARIES.get(regional) or (
            _DICTIONARIES.get(parts[0], regional) if not parts[1:] else regional
        )
        recipe += _NEW_LANGUAGE.format(language=parts[0], dictionary=dictionary)
    if (path / "pack.toml").exists():
        raise InvalidArgumentError(f"{path / 'pack.toml'} exists already")
    with _writing(path):
        path.mkdir(parents=True, exist_ok=True)
        for file, text in (
            ("words.txt", "# Words to add, one a line.\n"),
            ("banned.txt", "# Words to ban, one a line.\n"),
        ):
            if not (path / file).exists():
                (path / file).write_text(text, encoding="utf-8")
        (path / "pack.toml").write_text(recipe, encoding="utf-8")
    return path / "pack.toml"


def build(folder: StrPath, *, use_model: bool = True, report: Callable[[str], object] | None = None) -> str:
    """Build a recipe and return its tag, usable at once. On a mistake, the pack built before stays as it was.

    `report` is called with a line for each file that was read, and for each thing left out. Without it, the latter
    are logged as warnings.
    """
    request = {"folder": str(_path(folder).absolute()), "use_model": use_model and not home.offline()}
    built: Built = supply.run_builder("recipe", request)
    catalogue.changed()
    if report is None:
        for remark in built["notes"]:
            note(remark)
    else:
        for line in [*built["read"], *(f"warning: {remark}" for remark in built["notes"])]:
            report(printable(line))
    return built["tag"]


def learn(folder: StrPath, *files: StrPath | Iterable[StrPath], language: str | None = None) -> Path:
    """Add the words of these texts that the pack lacks to the folder's `candidates.csv`, and return that file.

    The pack is `language`, or else the folder's recipe's, or else the one that the folder's name begins with, or es-AR.
    """
    from .learning import learn_words

    groups = (file if isinstance(file, Iterable) and not isinstance(file, str) else [file] for file in files)
    return learn_words(_path(folder), [_path(file) for group in groups for file in group], language).file


def list_packs() -> list[dict[str, Any]]:
    """Every usable tag, with its `origin` (shipped or user) and whether it is `built`."""
    users = catalogue.user_tags()
    return [
        {
            "tag": tag,
            "origin": "user" if tag in users else "shipped",
            "built": tag in users or supply.is_built(catalogue.find_shipped(tag)),
        }
        for tag in catalogue.available_languages()
    ]


def _model_info(model: Model) -> dict[str, object]:
    present = bool(supply.find_model(model))
    return {"name": model["name"], "version": model["version"], "terms": model.get("terms", ""), "present": present}


def info(language: str) -> dict[str, Any]:
    """A pack's sources and their terms, its counts, and the checks it can make."""
    listing = catalogue.find(language)
    pack = supply.load_pack(listing)
    header, dialect, model = pack.header, pack.json("dialect"), pack.header.get("model")
    grammar = (
        "its own" if "grammar" in pack.sections else "none: only spaCy's enumeration check, so statements go to a vote"
    )
    return {
        "tag": header["tag"],
        "name": header["name"],
        "extends": header["extends"],
        "origin": "user" if listing.user_file else "shipped",
        "checksum": pack.checksum,
        "grammar": grammar
        if model or "grammar" in pack.sections
        else "none, and no spaCy model: statements go to a vote",
        "model": _model_info(model) if model else None,
        "regions": dialect["regions"],
        "forbidden": dialect["forbid"],
        "sources": header["sources"],
        "counts": header["counts"] | {"banned": len(dialect["ban"]), "regional": len(dialect["marks"])},
    }


def _referee(pack: packfile.PackFile) -> Referee:
    return Referee(pack, Settings(pack.header["tag"], use_model=False), matcher_for(pack.header["distinct_letters"]))


def explain(language: str, word: str) -> list[dict[str, Any]]:
    """Each reading of a word, likeliest first: its features, its source, its dialects, and any objection to it."""
    vocabulary = _referee(supply.load_pack(catalogue.find(language))).vocabulary
    spelling = "_".join(spellings_in(require_text(word, "word")))
    readings = [reading for token in vocabulary.tokens(spelling) for reading in token.readings] if spelling else []
    return [
        {
            "spelling": reading.spelling,
            "lemma": reading.lemma,
            "features": sorted(reading.features),
            "source": reading.source,
            "regions": vocabulary.dialect.regions_of(reading),
            "objection": objection and objection.code.value,
            "suggestion": objection and vocabulary.dialect.local_form(reading, objection),
        }
        for reading in readings
        for objection in [vocabulary.dialect.objection(reading)]
    ]


def test(language: str, cases: StrPath) -> dict[str, Any]:
    """Score a pack on a case file. Every case is ruled under this pack, whatever language the case names."""
    validator, score = Validator(language), Score()
    for case in read_cases(_path(cases)):
        score.add(case, case.rule(validator))
    return score.to_dict()


def export(language: str, file: StrPath) -> Path:
    """Write the pack as one checksummed file that needs no other."""
    pack, path = supply.load_pack(catalogue.find(language)), _path(file)
    path = path / (pack.header["tag"] + catalogue.SUFFIX) if path.is_dir() else path
    with _writing(path):
        packfile.write(path, pack)
    return path


def install(file: StrPath) -> str:
    """Check an exported pack and copy it into the user's packs. Nothing in it is run. Returns its tag."""
    pack = packfile.read(_path(file))
    tag, model = pack.header["tag"], pack.header.get("model")
    if catalogue.canonical_tag(tag) != tag:
        raise PackError(f"{file} has the impossible tag {tag[:60]!r}")
    try:
        supply.run_builder("check", str(_path(file).absolute()), _LONGEST_CHECK)
    except supply.BuilderStoppedError:
        raise PackError(f"{file} is not a usable pack (reading it crashes, or never ends)") from None
    try:
        if model:
            # A folder on the exporter's machine means nothing here, and must not choose what is loaded.
            pack.header["model"] = None if "path" in model else supply.checked_model(model)
        _referee(pack).rule([Play("a b c", "ABC", None)])
    except (ChapasError, LookupError, TypeError, ValueError, AttributeError, RuntimeError) as error:
        raise PackError(f"{file} is not a usable pack ({type(error).__name__}: {error})") from None
    target = catalogue.user_file(tag)
    with _writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        packfile.write(target, pack)
    catalogue.changed()
    return str(tag)


def remove(language: str) -> None:
    """Delete a user's pack, or else a shipped pack's built copies, which are made again when next needed."""
    tag = catalogue.known_tag(language)
    if tag in catalogue.user_tags():
        files = [catalogue.user_file(tag)]
    else:
        files = list(supply.shipped_file(tag).parent.glob(f"{tag}.*{catalogue.SUFFIX}"))
    for file in files:
        with _writing(file):
            file.unlink(missing_ok=True)
    catalogue.changed()
