"""`chapas serve`."""

import argparse
import importlib.util
import json
import os
from typing import Any

from ..errors import InvalidArgumentError, SetupError

_OPTIONS = "CHAPAS_SERVE_OPTIONS"  # worker processes can be told things only through their environment


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only; 0.0.0.0 lets phones join")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument(
        "--language", "-l", action="append", metavar="TAG", help="load at start; repeatable; default: es-AR"
    )
    parser.add_argument(
        "--cors", action="append", default=[], metavar="ORIGIN", help="let this site call the API; repeatable"
    )
    parser.add_argument("--database", metavar="FILE", help="where tables are stored; default: in the data folder")
    parser.add_argument(
        "--workers", type=int, default=1, help="with more than one, only the API is served, without tables"
    )
    parser.add_argument(
        "--forwarded-allow-ips",
        metavar="ADDRESSES",
        help="the proxies whose X-Forwarded-For is believed, with commas between; default: this machine",
    )
    parser.set_defaults(run=run)


def app_from_environment() -> Any:
    from ..server import create_app

    return create_app(**json.loads(os.environ[_OPTIONS]))


def run(arguments: argparse.Namespace) -> int:
    if not all(map(importlib.util.find_spec, ["fastapi", "segno", "uvicorn", "websockets"])):
        raise SetupError("serving needs the `server` extra: in the project's folder, run pip install '.[server]'")
    if not 0 < arguments.port < 65536 or arguments.workers < 1:
        raise InvalidArgumentError("--port is from 1 to 65535, and --workers from 1")
    import uvicorn

    from ..server import create_app
    from ..server.limits import LONGEST_MESSAGE
    from ..store import home
    from ..validator import setup

    languages = arguments.language or ["es-AR"]
    setup(*languages, use_model=not home.offline())
    database = arguments.database or str(home.user_packs_folder().parent / "tables.sqlite3")
    options = {
        "languages": languages,
        "cors_origins": arguments.cors,
        "database": database if arguments.workers == 1 else None,
    }
    os.environ[_OPTIONS] = json.dumps(options)
    app = create_app(**options) if arguments.workers == 1 else f"{__name__}:app_from_environment"
    host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
    print(f"Serving on http://{host}:{arguments.port}/ (Ctrl-C stops it)", flush=True)
    try:
        uvicorn.run(
            app,
            host=arguments.host,
            port=arguments.port,
            factory=arguments.workers > 1,
            workers=arguments.workers,
            forwarded_allow_ips=arguments.forwarded_allow_ips,
            log_level="warning",  # an access log would record the tables' secret links
            ws_max_size=4 * LONGEST_MESSAGE,
            timeout_graceful_shutdown=3,
        )
    except SystemExit as stopped:  # uvicorn has said why, such as a port in use
        return 2 if stopped.code else 0
    return 0
