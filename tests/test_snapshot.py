import pytest

from . import snapshot
from .support import for_each_language


@for_each_language
def test_no_ruling_has_drifted(language):
    if drift := snapshot.drift(language):
        pytest.fail(f"{drift}\nIf these are meant, run: python -m tests.snapshot {language}", pytrace=False)
