"""The options that choose a referee, which several commands share."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..validator import Validator


def add_referee_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", "-l", default="es-AR", metavar="TAG", help="default: es-AR")
    parser.add_argument("--message-language", metavar="TAG", help="give reasons in another language")
    parser.add_argument("--no-model", action="store_true", help="rule without spaCy's model")


def validator_for(arguments: argparse.Namespace, language: str | None = None) -> "Validator":
    from ..validator import Validator

    return Validator(
        language or arguments.language,
        message_language=arguments.message_language,
        use_model=False if arguments.no_model else None,
    )
