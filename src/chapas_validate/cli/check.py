"""`chapas check`."""

import argparse
import json

from ..errors import InvalidArgumentError
from .options import add_referee_options, validator_for


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", metavar="TEXT")
    parser.add_argument("chapa", nargs="*", metavar="CHAPA", help="its letters; two Chapas for Acarreo")
    add_referee_options(parser)
    parser.add_argument("--consigna", "-c", metavar="THEME", help="the theme that it must fulfil")
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    parser.add_argument("--explain", action="store_true", help="draw the tree")
    parser.add_argument(
        "--file", "-f", metavar="F", help="rule on each row of CSV, TSV or JSON Lines; - is standard input"
    )
    parser.add_argument("--format", choices=["jsonl", "csv", "tsv"], help="of a file's results; default: as the input")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from . import batch, render

    if arguments.file is not None and arguments.text is None:
        return batch.run(arguments)
    if arguments.file is not None or not arguments.chapa:
        raise InvalidArgumentError(
            'give a statement in quotes and its Chapa, as in check "Silla de director" SDD, or --file'
        )
    verdict = validator_for(arguments).validate(arguments.text, arguments.chapa, consigna=arguments.consigna)
    if arguments.json:
        print(json.dumps(verdict.to_dict()))
    else:
        print(*render.verdict_lines(arguments.text, verdict), sep="\n")
        if arguments.explain:
            print("", *render.tree_lines(verdict.words), sep="\n")
    return 0 if verdict.valid else 1
