"""Runs `probes.py` in new processes."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from ...errors import SetupError

_SCRIPT = Path(__file__).with_name("probes.py")


class Probed(NamedTuple):
    seconds: float
    megabytes: float
    """The peak."""
    each: list[float] = []  # noqa: RUF012
    """The seconds that each statement took."""
    passed: list[bool] = []  # noqa: RUF012
    earlier_megabytes: float = 0.0


def probe_once(name: str, **arguments: object) -> Probed:
    # Run as a script, so that a peer's figures hold nothing of this library.
    child = subprocess.run(
        [sys.executable, "-P", str(_SCRIPT), name],
        input=json.dumps(arguments).encode(),
        capture_output=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        check=False,
    )
    if child.returncode:
        raise SetupError(f"the measurement {name} failed: {child.stderr.decode(errors='replace')[-1000:]}")
    return Probed(**json.loads(child.stdout.splitlines()[-1]))
