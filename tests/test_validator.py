import multiprocessing
import pickle
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import chapas_validate as cv
from chapas_validate import Validator
from chapas_validate.nlp import pipelines

from .support import python, tuning_cases

CLAIMS = [(case.text, case.chapa) for case in tuning_cases("es-1.jsonl")[::3]] + [("Ella d'Artagnan vino", "EDV")]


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
        with pipelines._blank("en").zone():
            inside.set()
            done.wait()

    threading.Thread(target=hold).start()
    inside.wait()
    try:
        with multiprocessing.get_context("fork").Pool(1) as pool:
            assert pool.apply_async(pipelines.tokenise, ("don't", "en")).get(120) == ["do", "n't"]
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


def test_a_fork_at_any_moment_of_another_threads_load(argentine):
    result = python(
        """
import os, signal, sys, threading, time, warnings
from chapas_validate import Validator
warnings.simplefilter("ignore")
validator = Validator()
loading = threading.Thread(target=validator.load)
loading.start()
children = []
signal.alarm(300)
for reached in ("chapas_validate", "spacy", "spacy.lang.es"):
    while reached not in sys.modules:
        time.sleep(0.001)
    if (child := os.fork()) == 0:
        signal.alarm(200)
        os._exit(not validator.load().validate("Silla de director", "SDD", consigna="Cine y TV"))
    children.append(child)
print({os.waitpid(child, 0)[1] for child in children})
"""
    )
    assert result.stdout == "{0}\n", result.stderr


def test_a_consigna_needs_no_spacy(argentine):
    result = python(
        """
import sys, chapas_validate as cv
print(cv.validate_statement("Herví las papas", "HLP", consigna="Música").faults[0].code, "spacy" in sys.modules)
"""
    )
    assert result.stdout == "off_topic False\n", result.stderr
