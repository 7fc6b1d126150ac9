"""Locks and scratch folders that make a killed or concurrent build harmless."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock


@contextmanager
def locked(target: Path) -> Iterator[None]:
    """Be the only process making `target`, and clear away what a killed one left."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(target.with_name(f".{target.name}.lock")):
        for leftover in target.parent.glob(f".{target.name}.*.partial"):
            leftover.unlink()
        yield


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """A folder on the target's file system, so that a rename finishes the job. Hold the target's lock."""
    folder = target.with_name(f".{target.name}.scratch")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
