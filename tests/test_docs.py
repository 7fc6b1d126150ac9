"""Runs the docs' examples, top to bottom, in an empty folder.

A `pycon` block is a doctest and a `python` block is run. In a `console` block each `$` line is run, and its output must
match, with `...` for anything. A block that follows a line such as "`words.txt`:" is saved as that file.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from chapas_validate.store import catalogue

from .support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:`([^`\n]+)`:\n\n)?```(\w*)\n(.*?)^```", re.M | re.S)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_console(block):
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        result = subprocess.run(
            command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", timeout=600
        )
        assert doctest.OutputChecker().check_output(expected, result.stdout, FLAGS), f"{command}\n{result.stdout}"
    catalogue.changed()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if re.search("```(py|console)", page.read_text())], ids=lambda page: page.name
)
def test_examples(page, home, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    text, names = page.read_text(encoding="utf-8"), {}
    if "$ curl" in text:
        text = text.replace("http://127.0.0.1:8000", request.getfixturevalue("server").url)
    for file, kind, block in BLOCK.findall(text):
        if file:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(block, encoding="utf-8")
        elif kind == "python":
            exec(block, names)
        elif kind == "console":
            run_console(block)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
