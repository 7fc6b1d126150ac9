import hashlib
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from chapas_validate import SetupError
from chapas_validate.builder import downloads, vector_indexes
from chapas_validate.builder.package_index import Archive
from chapas_validate.store import supply

from ..support import chapas

MODEL = {"name": "xx_mock_md", "version": "3.8.0"}


@pytest.fixture
def links(tmp_path, monkeypatch):
    """pip is set to one folder of links, and to wheels only."""
    (tmp_path / "links").mkdir()
    monkeypatch.setattr(downloads, "_WAITS", (0, 0, 0))
    settings = {
        "CHAPAS_HOME": tmp_path,
        "PIP_FIND_LINKS": tmp_path / "links",
        "PIP_NO_INDEX": 1,
        "PIP_ONLY_BINARY": ":all:",
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))
    return tmp_path / "links"


def test_a_source_archive_is_fetched_and_never_built(links):
    data = b"not even an archive"
    archive = Archive("the mock", "mock==1.0", "mock-1.0.tar.gz", hashlib.sha256(data).hexdigest())
    (links / archive.file_name).write_bytes(data + b"!")
    with pytest.raises(SetupError, match="checksum"):
        downloads.fetch_archive(archive)
    (links / archive.file_name).write_bytes(data)
    assert downloads.fetch_archive(archive).read_bytes() == data


def test_a_download_is_tried_again(links):
    failures = [ConnectionError("reset"), TimeoutError()]

    def flaky():
        if failures:
            raise failures.pop()
        return "whole"

    assert downloads.persist(flaky, "the mock", "") == "whole"


def test_the_model_comes_from_the_mirror_named(home, tmp_path, monkeypatch):
    (tmp_path / "mirror/noarch").mkdir(parents=True)
    (tmp_path / "mirror/noarch/repodata.json").write_text('{"packages": {}, "packages.conda": {}}')
    (tmp_path / "words.txt").write_text("zorplo")
    (tmp_path / "pack.toml").write_text(
        'format = 1\ntag = "xx"\nadd = ["words.txt"]\n[model]\nname = "de_core_news_sm"'
    )
    monkeypatch.setenv("CHAPAS_MODEL_MIRROR", (tmp_path / "mirror").as_uri())
    assert "there is no spacy-model-de_core_news_sm" in chapas("pack", "build", tmp_path).stderr


def test_an_installed_model_serves_only_if_this_spacy_can_use_it(tmp_path, monkeypatch):
    def place(folder):
        folder.mkdir(parents=True)
        (folder / "config.cfg").touch()
        return folder

    monkeypatch.setenv("CHAPAS_HOME", str(tmp_path))
    place(tmp_path / "xx_mock_md/xx_mock_md-3.7.1")
    (tmp_path / "xx_mock_md/__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    assert supply.find_model(MODEL) is None
    usable = place(tmp_path / "xx_mock_md/xx_mock_md-3.8.1")
    assert supply.find_model(MODEL) == usable
    pinned = place(supply.fetched_model_folder(MODEL))
    assert supply.find_model(MODEL) == pinned


def test_a_path_in_sys_path(monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, Path("lib")])
    assert supply.run_builder("shipped", "it") == "it"


@pytest.mark.parametrize("revision", ["abc123", "main"])
def test_vectors_come_from_the_pinned_commit_or_from_a_mirrors_main_branch(tmp_path, monkeypatch, revision):
    file = tmp_path / "mock/model/resolve" / revision / "vocab.txt"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"word\n")
    part = vector_indexes._Part("mock/model", "abc123", "vocab.txt", 5, hashlib.sha256(b"word\n").hexdigest())
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as mirror:
        threading.Thread(target=mirror.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{mirror.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        try:
            assert vector_indexes._download(part) == b"word\n"
            file.write_bytes(b"ward\n")
            with pytest.raises(ValueError, match="checksum"):
                vector_indexes._download(part)
        finally:
            mirror.shutdown()
