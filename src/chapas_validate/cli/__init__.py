"""The `chapas` command. It exits 0 for valid, 1 for invalid and 2 on an error."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from .. import __version__
from ..errors import ChapasError
from ..text.words import printable
from . import bench, check, hint, pack, play, serve


def _setup(arguments: argparse.Namespace) -> int:
    from ..validator import setup

    for language in arguments.languages:
        setup(language, use_model=not arguments.no_model)
        print(f"{language} is ready")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="chapas", description="An offline referee for the word game A las Chapas.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    check.add_to(commands.add_parser("check", help="rule on a statement, or on a file of them"))
    hint.add_to(commands.add_parser("hint", help="suggest statements for a Chapa, or words for pictures"))
    setup = commands.add_parser("setup", help="download and build languages ahead of time")
    setup.add_argument("languages", nargs="*", default=["es-AR"], metavar="TAG")
    setup.add_argument("--no-model", action="store_true", help="do not download spaCy's model")
    setup.set_defaults(run=_setup)
    pack.add_to(commands.add_parser("pack", help="build, inspect and move dictionary packs"))
    play.add_to(commands.add_parser("play", help="play either game in this terminal"))
    serve.add_to(commands.add_parser("serve", help="serve the HTTP API and the page for phones"))
    bench.add_to(commands.add_parser("bench", help="measure accuracy, speed, memory and the server, beside peers"))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    parser = _parser()
    arguments, spare = parser.parse_known_args(argv)
    if spare and hasattr(arguments, "chapa") and not any(word.startswith("-") for word in spare):
        arguments.chapa = [*arguments.chapa, *spare]  # argparse loses a positional that follows an option
    elif spare:
        parser.error(f"unrecognized arguments: {' '.join(spare)}")
    try:
        return int(arguments.run(arguments))
    except ChapasError as error:
        print(f"chapas: {printable(str(error))}", file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit complains again
    except OSError as error:
        print(f"chapas: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2
