import shutil

import pytest

from chapas_validate.store import home, supply


@pytest.fixture
def copies(tmp_path, monkeypatch):
    for name in ("it", "shared"):
        shutil.copytree(home.RECIPES / name, tmp_path / "recipes" / name)
    shutil.copytree(supply._PACKAGE, tmp_path / "code", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(home, "RECIPES", tmp_path / "recipes")
    monkeypatch.setattr(supply, "_PACKAGE", tmp_path / "code")
    return tmp_path


def fingerprint():
    return supply._fingerprint.__wrapped__("it")


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        ("code/text/words.py", True),
        ("code/grammar/rules.py", True),
        ("recipes/it/words/nouns.lex", True),
        ("recipes/shared/romance/clauses.rules", True),
        ("recipes/it/.DS_Store", False),
        ("recipes/it/words/._nouns.lex", False),
        ("recipes/it/words/nouns.lex~", False),
        ("recipes/shared/Thumbs.db", False),
    ],
)
def test_only_what_a_build_reads_counts(copies, file, counts):
    before = fingerprint()
    with (copies / file).open("a") as stream:
        stream.write("\n")
    assert (fingerprint() != before) == counts


def test_the_version_counts(monkeypatch):
    before = fingerprint()
    monkeypatch.setattr(supply, "__version__", "99")
    assert fingerprint() != before
