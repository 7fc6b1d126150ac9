"""Word classes and features as people name them, in English, Spanish, Italian and Portuguese."""

import re

from ..errors import InputFileError
from ..lexicon.layer import CLASSES
from ..lexicon.morphology import Features
from ..text.words import key_of


def _by_name(table: dict[str, str]) -> dict[str, str]:
    return {name: features for features, names in table.items() for name in names.split()}


_NAMES = _by_name(
    {
        "noun": "n sustantivo sostantivo substantivo",
        "verb": "v verbo",
        "adj": "adjective adjetivo aggettivo",
        "adv": "adverb adverbio avverbio",
        "intj": "interjection interjeccion interj",
        "name": "propn nombre",
        "m": "masc masculine masculino masculina maschile",
        "f": "fem feminine femenino femenina feminino feminina femminile",
        "pl": "plural plurale",
        "intr": "intransitive intransitivo",
        "mass": "uncountable incontable incontavel",
        "invariable": "invariavel invariabile",
        "": "comun comum comune",
    }
)
# These name a class only where nothing else does, since a pack may have a feature that is spelt so.
_LOOSER_NAMES = _by_name(
    {
        "noun": "nouns s sust subst sost sustantivos substantivos sostantivi nome nomi nomes",
        "noun m": "sm nm",
        "noun f": "sf nf",
        "verb": "verbs vb vt vi verbos verbi",
        "adj": "adjectives agg adjetivos adjectivo adjectivos aggettivi",
        "adv": "adverbs avv adverbios avverbi",
        "intj": "interjections exclamation interjecciones exclamacion interjeicao interjeicoes exclamacao "
        "interiezione interiezioni esclamazione",
        "name": "names nombres",
        "name family": "surname surnames apellido apellidos cognome cognomi sobrenome sobrenomes",
        "name given": "nickname apodo apodos soprannome",
        "name place": "place places lugar lugares toponimo luogo luoghi",
        "name brand": "brand brands marca marcas marchio",
        "pron": "pronoun pronombre pronome",
        "prep": "preposition preposicion preposicao preposizione",
        "conj": "conjunction conjuncion conjuncao congiunzione",
        "det": "determiner article determinante articulo artigo articolo",
        "num": "numeral number numero numerale",
        "": "expression phrase idiom expresion frase locucion modismo expressao locucao espressione locuzione",
    }
)
_PROPER_NAME = re.compile(r"\b(?:proper (?:noun|name)s?|(?:nom(?:bre|e|i)|s[uo]b?stantiv[oi])s? propr?i[oi]?s?)\b")
_COMMON_NOUN = re.compile(r"\b(?:common nouns?|nombres? comun(?:es)?)\b")
_BOTH_GENDERS = re.compile(r"\b(?:m ?(?:y|e|o|and|or|-)? ?f|both|ambos|entrambi|comun|comum|comune)\b")
_ARTICLES = {"el": "m", "il": "m", "lo": "m", "o": "m", "la": "f", "a": "f"}
_GENDERS = frozenset(["m", "f", "gendered"])
_ALTERNATIVES = re.compile(r"[/,;]| (?:y|e|o|ou|and|or) ")


def _names_in(text: str) -> list[str]:
    plain = _COMMON_NOUN.sub("noun", _PROPER_NAME.sub("name", key_of(text.lower())))
    names = [_NAMES.get(name, name) for name in re.findall(r"[^\s,/.]+", plain)]
    if CLASSES.isdisjoint(names):
        names = [_LOOSER_NAMES.get(name, name) for name in names]
    return " ".join(names).split()


def features_in(text: str, where: str) -> Features:
    """A class with its features, or none at all."""
    features = frozenset(_names_in(text))
    if features and (len(features & CLASSES) != 1 or not all(re.fullmatch(r"\w+", n, re.ASCII) for n in features)):
        raise InputFileError(f"{where}: {text[:60]!r} should name one class: {', '.join(sorted(CLASSES))}")
    return features


def alternatives_in(text: str) -> list[str]:
    """`noun | adj` and `sustantivo y adjetivo` each name two classes, but `noun m/f` names one."""
    parts = _ALTERNATIVES.split(text)
    several = "|" not in text and all(not CLASSES.isdisjoint(_names_in(part)) for part in parts)
    return parts if several else text.split("|")


def is_class(text: str) -> bool:
    """Whether a cell that could hold anything names a class, and nothing that could be a definition."""
    known = {*CLASSES, *" ".join([*_NAMES.values(), *_LOOSER_NAMES.values()]).split(), "gendered", "human"}
    parts = [set(_names_in(part)) for part in alternatives_in(text)]
    return all(names <= known and len(names & CLASSES) == 1 for names in parts)


def gender_in(text: str) -> str | None:
    """The features of a gender, or None if the text is something else."""
    plain = _BOTH_GENDERS.sub("m f", key_of(text.lower()))
    names = [_ARTICLES.get(name) or _NAMES.get(name, name) for name in re.findall(r"\w+", plain)]
    return " ".join(names) if _GENDERS.issuperset(names) else None
