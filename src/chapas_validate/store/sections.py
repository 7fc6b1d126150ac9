"""The shapes of a pack's JSON: its header, and the sections that the builder writes and the referee reads."""

from typing import Any, NotRequired, TypedDict

LATIN_AMERICA = "419"
"""A region that stands for all of its countries."""


class Model(TypedDict):
    name: str
    version: str
    sha256: NotRequired[str]
    path: NotRequired[str]
    terms: NotRequired[str]


class Source(TypedDict):
    name: str
    terms: str


class Header(TypedDict, total=False):
    tag: str
    name: str
    extends: str | None
    built_by: str
    distinct_letters: str
    frequencies: str
    """The language's code in wordfreq."""
    model: Model | None
    vectors: str
    """Word embeddings to measure nearness with, in place of the model's own vectors."""
    layers: int
    dictionaries: int
    sources: list[Source]
    counts: dict[str, int]
    sections: dict[str, int]
    inherited: list[str]
    """Only in the cache: the sections that a shipped dialect leaves in its parent's file."""


class Built(TypedDict):
    """The builder's answer for a user's recipe."""

    tag: str
    read: list[str]
    notes: list[str]


class DialectSettings(TypedDict, total=False):
    regions: list[str]
    forbid: list[str]
    ban: list[str]
    marks: dict[str, list[list[str]]]
    """For a word, rows of its class, the regions where it is at home, and what others say."""


class DialectFeature(TypedDict, total=False):
    regions: list[str]
    words: dict[str, str]
    drop: str
    add: str


DerivationTable = TypedDict(
    "DerivationTable",
    {
        "for": str,
        "base": str,
        "endings": str,
        "prefixes": str,
        "add": str,
        "becomes": str,
        "respell": str,
        "rarity": float,
        "inflection": bool,
    },
    total=False,
)


FormTable = TypedDict(
    "FormTable",
    {"for": str, "endings": str, "words": dict[str, str], "drop": str, "add": str, "rarity": float},
    total=False,
)


class MorphologyTables(TypedDict, total=False):
    """A morphology file, as docs/morphology.md describes it."""

    rows: dict[str, list[str]]
    paradigm: list[dict[str, Any]]
    """Its keys are partly the file's own names for its rows."""
    joins: dict[str, list[list[str]]]
    listed_forms: dict[str, list[str]]
    priors: dict[str, float]
    verb_gauge: str
    guess: list[dict[str, str]]
    listed_words_are_complete: bool
    derivation: list[DerivationTable]
    respell: dict[str, list[list[str]]]
    compound: list[dict[str, str]]
    dialect_features: dict[str, DialectFeature]
    sound_alike: str
    own_keys: str
    """Accented letters that even a player in a hurry types."""
    bound_endings: str
    """A dictionary's derived form with one of these is only a stem, as levá in levá-lo."""
    not_names: str
    """A regex for words whose shape is that of a common word."""


class Compounding(TypedDict):
    most_parts: int
    checks: list[str]
    """The CHECKCOMPOUND… directives in force, and SIMPLIFIEDTRIPLE."""
    rules: list[list[tuple[str, str]]]
    """Each COMPOUNDRULE, as flags with their `*`, `?` or nothing."""
    barred_joins: list[tuple[str, str, str, str]]
    """The end of one part and its flag, and the start of the next and its flag."""
    slips: list[tuple[str, str]]


class Affixes(TypedDict):
    """What is kept of a Hunspell affix file."""

    PFX: list[list[str]]
    SFX: list[list[str]]
    special: dict[str, str]
    shortest_part: int
    uncrossed: NotRequired[dict[str, str]]
    """For PFX and SFX, the flags whose affixes do not combine with the other kind."""
    conversions: NotRequired[list[tuple[str, str]]]
    full_strip: NotRequired[bool]
    two_prefixes: NotRequired[bool]
    compounding: NotRequired[Compounding]


MessageTable = dict[str, str | dict[str, str]]
"""Templates by key, and tables of the names of regions, languages and Consignas."""
