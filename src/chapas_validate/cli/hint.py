"""`chapas hint`."""

import argparse
import json

from ..errors import InvalidArgumentError
from ..text.words import printable
from .options import add_referee_options, validator_for


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("chapa", nargs="+", metavar="CHAPA", help="its letters; two Chapas for Acarreo; one letter with --picture")
    add_referee_options(parser)
    add("--consigna", "-c", metavar="THEME", help="the theme that each must fulfil")
    add("--start", default="", metavar="TEXT", help="what each must begin with")
    add("--picture", "-p", action="append", metavar="NAME", help="suggest words for the picture game; may be repeated")
    add("--limit", "-n", type=int, default=5, metavar="N", help="default: 5")
    add("--seed", type=int, metavar="N", help="the same seed gives the same hints")
    add("--json", action="store_true", help="print them as a JSON list")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    validator, limit, seed = validator_for(arguments), arguments.limit, arguments.seed
    if not arguments.picture:
        hints = validator.suggest_statements(
            arguments.chapa, consigna=arguments.consigna, start=arguments.start, limit=limit, seed=seed
        )
    elif arguments.consigna is not None or arguments.start:
        raise InvalidArgumentError("the picture game takes neither --consigna nor --start")
    else:
        hints = validator.suggest_words("".join(arguments.chapa), arguments.picture, limit=limit, seed=seed)
    for line in [json.dumps(hints)] if arguments.json else map(printable, hints):
        print(line)
    return 0 if hints else 1
