"""Reads one job as JSON from standard input, and answers with one line of JSON."""

import gc
import json
import os
import sys

from ..errors import ChapasError
from ..store import home
from ..text import notes
from . import jobs, progress


def main() -> None:
    request = json.load(sys.stdin)
    progress.enable(request["progress"])
    gc.disable()  # a build makes millions of objects and frees almost none
    try:
        with notes.collected():  # only a user's recipe has its notes shown
            answer = {"result": jobs.JOBS[request["job"]](request["argument"])}
    except ChapasError as error:
        answer = {
            "error": next(t.__name__ for t in type(error).__mro__ if t.__module__ == ChapasError.__module__),
            "message": str(error),
        }
    except OSError as error:
        where = error.filename or home.cache_folder()
        message = (
            f"cannot write {where}: {error.strerror or error}. Free some space, or set CHAPAS_HOME to a writable folder"
        )
        answer = {"error": "SetupError", "message": message}
    except KeyboardInterrupt:
        answer = {"error": "SetupError", "message": "the set-up was interrupted"}
    print("\n" + json.dumps(answer), flush=True)
    sys.stderr.flush()
    os._exit(0)  # the downloader's threads can crash an orderly exit


main()
