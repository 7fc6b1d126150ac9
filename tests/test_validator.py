import json
import multiprocessing
import pickle
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chapas_validate as cv
from chapas_validate import Validator, model

from .support import codes, python, tuning_cases

CLAIMS = [(case.text, case.chapa) for case in tuning_cases("es-1.jsonl")[::3]] + [("Ella d'Artagnan vino", "EDV")]
HOSTILE = [
    "a" + "\u0301" * 400 + " b c",
    "\ud800a \udfffb c\ud800",
    "a\0 b\0 c\0",
    "\x1b[31ma \x1b]0;b\x07 c",
    "a'" * 240,
    "a. " * 160,
    "\u202ea b c",
    "ﷺ b c",
]


def test_extra_words_bring_their_inflections():
    validator = Validator(extra_words=["Zorplo", "fulbear", "Tanga Manga"])
    for text in ["Los zorplos cantan", "Ayer fulbeamos mucho", "Vino Zorplo ayer", "Vivo en Tanga Manga"]:
        assert validator.validate(text, validator.initials(text)).valid, text
    assert codes(cv.validate_statement("Los zorplos cantan", "LZC")) == ["unknown_word"]


def test_banned_words_bring_their_inflections():
    validator = Validator(banned_words=["comer", "CAMIÓN"])
    for text in ["Ayer comimos pan", "Quiero comerlo ya", "Dos camiones rojos", "un camion rojo"]:
        assert codes(validator.validate(text, validator.initials(text))) == ["banned_word"], text
    assert validator.validate("Fuerte como roble", "FCR").valid


def test_a_ban_is_on_the_word_as_spelt_or_on_a_phrase():
    validator = Validator(banned_words=["ano", "camion", "Buenos Aires"])
    assert validator.validate("Feliz año nuevo", "FAN").valid
    assert codes(validator.validate("Un camión rojo", "UCR")) == ["banned_word"]
    assert [(f.code, f.start, f.end) for f in validator.validate("Amo Buenos Aires", "ABA").faults] == [
        ("banned_word", 4, 16)
    ]


def test_strict_accents():
    assert Validator(strict_accents=True).validate("Quiero musica", "QM").faults[0].suggestion == "música"
    (fault,) = Validator(strict_accents=True).validate("Tu camion frena", "TCF").faults
    assert (fault.code, fault.suggestion) == ("unknown_word", "camión")
    assert Validator(strict_accents=True).validate("Explicámelo otra vez", "EOV").valid


def test_fold_enye():
    assert Validator(fold_enye=True).validate("Ese nandú corre", "EÑC").valid


def test_vote_on_names():
    validator = Validator(vote_on_names=True)
    verdict = validator.validate("Juan Carlos Pérez", "JCP")
    assert verdict.valid and [doubt.code for doubt in verdict.doubts] == ["bare_name"]
    assert not validator.validate("Juan Pérez canta", "JPC").needs_vote
    assert not cv.validate_statement("Juan Carlos Pérez", "JCP").needs_vote


def test_message_language():
    assert "enumeration" in Validator(message_language="en-GB").validate("mesa, silla, gato", "MSG").faults[0].message


def test_a_lone_string_is_no_word_list():
    with pytest.raises(cv.InvalidArgumentError, match="list of strings"):
        Validator(extra_words="bondi")


def test_too_long(argentine):
    assert codes(argentine.validate("a " * 5_000_000, "AEC")) == ["too_long"]
    assert codes(argentine.validate("a" * 500, "AEC"))[0] == "word_count"


def check_any_text(validator, text):
    found = validator.initials(text)
    verdict = validator.validate(text, found if found.isalpha() and len(found) <= 30 else "ABC", consigna="Terror")
    json.dumps(verdict.to_dict(), ensure_ascii=False).encode()
    for finding in verdict.faults + verdict.doubts:
        assert 0 <= finding.start <= finding.end <= len(text)
        assert not {"\x1b", "\0", "\u202e"} & set(finding.message)
    assert not validator.validate_association(text + " x y", "A", ["gato"]).valid


@pytest.mark.parametrize("language", ["es-AR", "en"])
@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_hostile_text_gets_a_verdict(language, text):
    check_any_text(cv.validator.shared_validator(Validator(language).settings), text)


@given(
    st.text(st.characters(), max_size=30)
    | st.lists(st.sampled_from([*"aeo .,'-_ñ\u0301\u200b", "de ", "la ", "casa "])).map("".join)
)
def test_any_text_gets_a_verdict(argentine, text):
    check_any_text(argentine, text)


def test_validate_many_gives_the_same_rulings_lazily(argentine):
    assert list(argentine.validate_many(iter(CLAIMS))) == [argentine.validate(*claim) for claim in CLAIMS]
    assert next(argentine.validate_many(iter(lambda: ("Silla de director", "SDD", "Cine y TV"), None))).links


def test_validate_many_keeps_what_came_before_a_bad_item(argentine):
    verdicts = argentine.validate_many([("Silla de director", "SDD"), ("x", "1")])
    assert next(verdicts).valid
    with pytest.raises(cv.InvalidChapaError):
        next(verdicts)


def test_threads_rule_as_one_does(argentine):
    fresh = Validator("es-AR", extra_words=["unloaded"])
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda claim: fresh.validate(*claim, consigna="Amor"), CLAIMS * 2))
    assert found == [argentine.validate(*claim, consigna="Amor") for claim in CLAIMS] * 2


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_worker_processes_rule_as_one_does(argentine, method):
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        found = list(pool.map(argentine.validate, *zip(*CLAIMS, strict=True), chunksize=20, timeout=300))
    assert found == list(argentine.validate_many(CLAIMS))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_while_another_thread_holds_spacy():
    inside, done = threading.Event(), threading.Event()

    def hold():
        with model._blank("en").zone():
            inside.set()
            done.wait()

    threading.Thread(target=hold).start()
    inside.wait()
    try:
        with multiprocessing.get_context("fork").Pool(1) as pool:
            assert pool.apply_async(model.tokenise, ("don't", "en")).get(120) == ["do", "n't"]
    finally:
        done.set()


def test_equal_settings_share_what_is_loaded(argentine):
    assert Validator("es_ar")._referee() is argentine._referee()
    assert Validator("es-AR", strict_accents=True)._referee() is not argentine._referee()


def test_it_pickles_by_its_settings(argentine):
    assert len(pickle.dumps(argentine)) < 500
    validator = Validator("es_mx", banned_words=["pan"], fold_enye=True)
    assert pickle.loads(pickle.dumps(validator)).settings == validator.settings


def test_the_library_is_silent_and_leaves_global_state_alone(argentine):
    result = python(
        """
import gc, logging, os, random, sys, warnings, numpy
def state():
    root = logging.getLogger()
    seeds = random.getstate(), numpy.random.get_state()[1].tolist()
    logs = root.level, list(root.handlers)
    return seeds, logs, list(warnings.filters), list(sys.path), gc.isenabled(), dict(os.environ)
before = state()
import chapas_validate
assert chapas_validate.Validator().load().validate("Silla de director", "SDD", consigna="Cine y TV")
assert state() == before
"""
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
