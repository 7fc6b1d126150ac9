"""First use, and what can go wrong with it. Each test runs in processes of its own."""

import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import time

import pytest

from chapas_validate import setup
from chapas_validate.store import home as folders
from chapas_validate.store import supply

from ..support import chapas, python

CHECK = ["check", "Arnaldo Encontró Catamarca", "AEC"]
RULING = "import chapas_validate as c; print(c.Validator(use_model=True).load().validate('Ana canta', 'AC').valid)"
COMMAND = [sys.executable, "-m", "chapas_validate", *CHECK]


@pytest.fixture
def empty(tmp_path, monkeypatch):
    """An empty home, and a way to copy built things into it."""
    setup("es-AR")
    built = folders.cache_folder()
    files = {tag: supply.shipped_file(tag).relative_to(built) for tag in ("es", "es-AR")}
    monkeypatch.setenv("CHAPAS_HOME", str(tmp_path))

    def provide(*names):
        for name in names:
            source, target = built / files.get(name, name), tmp_path / "cache" / files.get(name, name)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copytree(source, target) if source.is_dir() else shutil.copy(source, target)

    return provide


def leftovers(folder):
    return [path.name for path in folder.rglob("*") if path.suffix in (".partial", ".scratch")]


def as_a_stranger(folder, *arguments):
    """Run with the home read-only and, where that can be arranged, owned by someone else."""
    paths = [folder, *folder.rglob("*")]
    prefix = []
    if os.geteuid() == 0:
        for path in paths:
            os.chown(path, 65534, 65534)
        prefix = ["setpriv", "--bounding-set=-dac_override,-dac_read_search,-fowner", "--inh-caps=-all"]
    for path in paths:
        path.chmod(path.stat().st_mode & ~0o222 | (0o005 if path == folder else 0))
    try:
        return subprocess.run([*prefix, sys.executable, *arguments], capture_output=True, text=True, timeout=300)
    finally:
        for path in paths:
            path.chmod(path.stat().st_mode | 0o200)


def test_four_processes_on_an_empty_home_build_once(empty, tmp_path):
    processes = [subprocess.Popen(COMMAND, stdout=subprocess.PIPE, stderr=subprocess.PIPE) for _ in range(4)]
    versions = set()
    while any(process.poll() is None for process in processes):
        versions |= {(path.name, path.stat().st_mtime_ns) for path in tmp_path.glob("cache/packs/es*.chapas")}
        time.sleep(0.01)
    assert [(p.returncode, p.communicate()[1]) for p in processes] == [(0, b"")] * 4
    assert len(versions) == 2  # es and es-AR, each written once
    assert leftovers(tmp_path) == []


def test_first_use_inside_an_event_loop(empty):
    empty("es")
    code = f"import asyncio\nasync def main(): {RULING}\nasyncio.run(main())"
    result = python(code)
    assert (result.stdout, result.stderr) == ("True\n", "")


def test_builds_killed_at_any_point_are_recovered_from(empty, tmp_path):
    empty("es", "models/es_core_news_md-3.8.0")
    target = supply.shipped_file("es-AR")
    for delay in (0.1, 0.3, 0.5, 0.7, 0.9):
        target.unlink(missing_ok=True)
        process = subprocess.Popen(COMMAND, start_new_session=True, stdout=subprocess.DEVNULL)
        time.sleep(delay)
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        assert chapas(*CHECK).returncode == 0
    target.rename(target.with_name(f".{target.name}.0.partial"))  # as if killed just before the rename
    assert chapas(*CHECK).returncode == 0
    assert leftovers(tmp_path) == []


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: b"", lambda data: data[:-9] + b"x" + data[-8:]]
)
def test_a_damaged_pack_is_built_again(empty, damage):
    empty("es", "es-AR")
    file = supply.shipped_file("es-AR")
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert chapas(*CHECK, "--no-model").returncode == 0
    assert file.read_bytes() == whole


def test_a_full_disk(empty, tmp_path):
    empty("es")
    result = chapas(*CHECK, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2_000, 2_000)))
    assert (result.returncode, result.stdout) == (2, "")
    assert "Free some space" in result.stderr
    assert leftovers(tmp_path) == [] and not supply.shipped_file("es-AR").exists()


def test_an_empty_read_only_home(empty, tmp_path):
    result = as_a_stranger(tmp_path, *COMMAND[1:])
    assert (result.returncode, result.stdout) == (2, "")
    assert "CHAPAS_HOME" in result.stderr


def test_a_built_home_works_read_only_offline_and_for_another_user(empty, tmp_path, monkeypatch):
    empty("es", "es-AR", "models/es_core_news_md-3.8.0")
    monkeypatch.setenv("CHAPAS_OFFLINE", "1")
    assert as_a_stranger(tmp_path, "-c", RULING).stdout == "True\n"


def test_offline_with_nothing_built(empty, monkeypatch):
    monkeypatch.setenv("CHAPAS_OFFLINE", "1")
    result = chapas(*CHECK)
    assert result.returncode == 2 and "CHAPAS_OFFLINE" in result.stderr


def test_offline_with_a_pack_and_no_model(empty, monkeypatch):
    empty("es")
    monkeypatch.setenv("CHAPAS_OFFLINE", "1")
    assert chapas(*CHECK, "--consigna", "Viajes").returncode in (0, 1)
    assert chapas(*CHECK).returncode == 0
    assert "--no-model" in chapas("setup", "es-AR").stderr


@pytest.mark.parametrize(("provided", "missing"), [((), "spelling dictionaries"), (("es",), "es_core_news_md")])
def test_a_failed_download_says_what_to_do(empty, tmp_path, monkeypatch, provided, missing):
    empty(*provided)
    with socket.socket() as refusing:  # bound but not listening: a proxy of our own that refuses everything
        refusing.bind(("127.0.0.1", 0))
        for name in ("HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{refusing.getsockname()[1]}")
        for name, value in {"NO_PROXY": "", "no_proxy": "", "PIP_RETRIES": "0", "PIP_NO_CACHE_DIR": "1"}.items():
            monkeypatch.setenv(name, value)
        result = chapas("setup", "es-AR")
    assert result.returncode == 2
    assert missing in result.stderr and "chapas setup" in result.stderr
    assert leftovers(tmp_path) == [] and not list(tmp_path.glob("cache/[ms]*/[!.]*"))
