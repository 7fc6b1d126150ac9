"""A pack from someone else is data: whatever it holds, it works or gives a PackError."""

import contextlib
import json
import re
import struct
import tomllib

import marisa_trie
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chapas_validate as cv
from chapas_validate import packs
from chapas_validate.builder.pack_checks import check_pack
from chapas_validate.grammar.chart import Parser
from chapas_validate.grammar.rules import RuleSet
from chapas_validate.lexicon.patterns import Pattern, is_always_quick
from chapas_validate.referee.referee import Play
from chapas_validate.store import packfile
from chapas_validate.store.home import RECIPES
from chapas_validate.store.messages import Messages

from ..support import FORMATS, for_each_language

PACK = packfile.read(FORMATS / "pack-1.chapas")
GRAMMAR = PACK.json("grammar")[0][1]


def forged(path, header=None, **sections):
    encoded = {name: data if isinstance(data, bytes) else json.dumps(data).encode() for name, data in sections.items()}
    packfile.write(path, packfile.PackFile(PACK.header | (header or {}), PACK.sections | encoded))
    return path


def morphology(**tables):
    return {"morphology": PACK.json("morphology") | tables}


def doubling(first, line):
    lets = "\n".join(line.format(n + 1, n) for n in range(80))
    return {"grammar": [["g", f"{GRAMMAR}\nlet A0 = {first}\n{lets}\nx: *A80 + noun"]]}


def trie(key, record):
    return marisa_trie.BytesTrie([(key, record)]).tobytes()


FORGERIES = {
    "attribute": morphology(respell={"r": [["a", "{0.__class__}"]]}),
    "attribute in a stem": morphology(paradigm=[{"for": "noun", "stems": {"A": "{0.upper}"}, "number": "A A"}]),
    "attribute in a row": morphology(paradigm=[{"for": "noun", "number": "L {a.b}"}]),
    "padding": morphology(joins={"noun": [["a", "{0:>999999999}"]]}),
    "missing group": morphology(joins={"noun": [["a", "{3}"]]}),
    "missing stem": morphology(paradigm=[{"for": "noun", "number": "L Q"}]),
    "like itself": morphology(paradigm=[{"name": "a", "like": "a"}]),
    "braces": morphology(derivation=[{"for": "noun", "endings": ">" + "{a,b}" * 40}]),
    "braces in forms": {"forms": [{"for": "noun", "endings": ">" + "{a,b}" * 40}]},
    "slow not_names": morphology(not_names="(a|a)*b"),
    "huge repeat": morphology(guess=[{"form": "((a{999}){999}){999}", "is": "noun"}]),
    "doubling grammar": doubling("a | b | c", "let A{0} = A{1} A{1}"),
    "cost": {"grammar": [["g", GRAMMAR + "\nx: *noun + noun ; $nan"]]},
    "escape in a message": {"messages": {"enumeration": "\x1b[2J"}},
    "escape in a name": {"header": {"name": "\x1b]0;x\x07"}},
    "escape in a suggestion": {"common": b"hundi\t\x1b[2J\t5.0"},
    "escape in a root": {"hunspell.0.roots": trie("kato", b"\x1b[2J\t")},
    "senses": {"senses": {"animals": ["hundo"]}},
    "pictures": {"pictures": {"🐶": [[]]}},
    "marks": {"dialect": PACK.json("dialect") | {"marks": {"zzz": [["noun"]]}}},
    "readings": {
        "common words": b"\nkuri\t\t\t7\t1.0\n",
        "common words.buckets": struct.pack("<II", 0, 13),
        "common words.tables": {"layers": 1, "kinds": []},
    },
    "stem": {"layer.0.stems": trie("^zzz", b"\xff" * 9 + b"\t=")},
    "trie": {"layer.0.stems": b"not a trie" * 50},
    "vectors": {"header": {"vectors": "../../elsewhere"}},
    "part of a pack": {"header": {"inherited": []}},
}


@pytest.mark.parametrize("forgery", FORGERIES.values(), ids=FORGERIES)
def test_a_forgery_is_refused(tmp_path, forgery):
    with pytest.raises(cv.PackError, match="not a usable pack") as caught:
        check_pack(forged(tmp_path / "pack", **forgery))
    assert str(caught.value).isprintable()


def test_install_checks_before_it_copies(home, tmp_path):
    with pytest.raises(cv.PackError, match="template"):
        packs.install(forged(tmp_path / "pack", **FORGERIES["attribute"]))
    assert not (home / "data").exists()


@pytest.mark.parametrize(
    "tables",
    [
        {"respell": {"r": [["(a|a|aa)+(?<=b)c", ""]]}},
        {"respell": {"r": [[".+", "{0}{0}{0}"]] * 40}},
    ],
    ids=["backtracking", "growth"],
)
def test_what_shows_only_on_some_word_is_stopped_there(home, tmp_path, tables):
    derivation = [{"for": "noun", "endings": ">" + "a" * 15, "respell": "r"}]
    tag = packs.install(forged(tmp_path / "pack", **morphology(derivation=derivation, **tables)))
    word = "a" * 44
    with pytest.raises(cv.PackError, match="too long"):
        cv.Validator(tag, extra_words=[word]).validate(f"la {word}{'a' * 15}", "LA")


def test_an_intricate_pattern_still_works():
    assert not is_always_quick("(?:[^aeiou]*[aeiou]){2}")
    assert Pattern("((?:[^aeiou]*[aeiou]){2})s").fullmatch("casas")[1] == "casa"


@pytest.mark.parametrize("source", ["(a+)+b", "(a|a)*b", "(?x)(a+) +b", "a*" * 9 + "b", "a?" * 30 + "b", "(a|a)" * 30])
def test_patterns_that_could_hang_are_told_apart(source):
    assert not is_always_quick(source)


@for_each_language
def test_the_shipped_patterns_need_no_time_limit(language):
    tables = tomllib.loads((RECIPES / language / "morphology.toml").read_text(encoding="utf-8"))
    rules = [table for name in ("paradigm", "guess", "derivation") for table in tables.get(name, [])]
    sources = [rule[key] for rule in rules for key in ("lemma", "form", "base") if key in rule]
    sources += [rule[0] for rules in tables.get("respell", {}).values() for rule in rules]
    assert [source for source in [*sources, tables.get("not_names", "")] if not is_always_quick(source)] == []


def test_a_message_never_carries_an_escape_code():
    assert Messages({"enumeration": "\x1b[2Jlisto"}).say("enumeration") == "\ufffd[2Jlisto"


def test_a_shipped_pack_passes_the_checks(tmp_path):
    assert check_pack(packs.export("es-AR", tmp_path)) is None


TEXTS = st.sampled_from(["", "noun", "a", "(", "{1}", "{0.a}", "\x1b", "a>b", "L", "a\tb", "|", "!"])
VALUES = st.recursive(
    TEXTS | st.sampled_from([None, True, -1, 0, 99, 1.5, float("nan")]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=4,
)
JSON_SECTIONS = [name for name, data in PACK.sections.items() if re.match(rb"[\[{]", data)]


def altered(value, data):
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 7)) == 7:
        return data.draw(VALUES)
    copy = value.copy()
    key = data.draw(st.sampled_from(sorted(value) if isinstance(value, dict) else range(len(value))))
    if data.draw(st.integers(0, 7)) == 7:
        del copy[key]
    else:
        copy[key] = altered(value[key], data)
    return copy


@settings(max_examples=400)
@given(st.sampled_from(["header", *JSON_SECTIONS]), st.data())
def test_a_pack_that_passes_the_checks_can_rule(tmp_path_factory, name, data):
    value = altered(PACK.header if name == "header" else PACK.json(name), data)
    file = forged(
        tmp_path_factory.getbasetemp() / "altered",
        **{name: value if name != "header" or isinstance(value, dict) else {}},
    )
    with contextlib.suppress(cv.PackError):
        check_pack(file)
        referee = packs._referee(packfile.read(file))
        plays = [("la katoj kuras", "LKK"), ("hundo kato birdo", "HKB"), ("la fiŝo xyzoj", "LFX")]
        verdicts = referee.rule([Play(text, letters, cv.Consigna("Animales")) for text, letters in plays])
        verdicts.append(referee.rule_on_association("kuras", "K", ["🐶"]))
        assert all(fault.message.isprintable() for verdict in verdicts for fault in verdict.faults)


WORDS = "let dimension limit sure A Item noun !noun =x = |= | ( ) + * x: ; $1 $ $inf agree set pause fault never \n"


@settings(max_examples=300)
@given(
    st.sampled_from(["let A = ", "x: *noun + ", "x: *noun + verb ; ", ""]),
    st.lists(st.sampled_from(WORDS.split(" ")), max_size=8),
)
def test_any_rules_load_or_name_their_line(start, words):
    try:
        Parser(RuleSet([("g", f"{GRAMMAR}\n{start}{' '.join(words)}")]))
    except cv.InputFileError as error:
        assert str(error).startswith("g, line ")
