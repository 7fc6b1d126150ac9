"""An offline referee for the word game A las Chapas."""

from typing import TYPE_CHECKING

from .errors import (
    ChapasError,
    IllegalMoveError,
    InputFileError,
    InvalidArgumentError,
    InvalidChapaError,
    PackError,
    SetupError,
    UnknownLanguageError,
)
from .matcher import find_chapas, initials, matches_initials, plate_letters
from .store.catalogue import available_languages

if TYPE_CHECKING:
    from .themes.consigna import Consigna
    from .validator import Validator, setup, suggest_statements, suggest_words, validate_association, validate_statement
    from .verdict import Fault, FaultCode, Link, Verdict, Word

__version__ = "0.1.0"

# Loaded on first use, so that a frontend that only matches initials starts at once.
_LAZY = {
    "validator": (
        "Validator",
        "setup",
        "suggest_statements",
        "suggest_words",
        "validate_association",
        "validate_statement",
    ),
    "themes.consigna": ("Consigna",),
    "verdict": ("Fault", "FaultCode", "Link", "Verdict", "Word"),
}

__all__ = [
    "ChapasError",
    "Consigna",
    "Fault",
    "FaultCode",
    "IllegalMoveError",
    "InputFileError",
    "InvalidArgumentError",
    "InvalidChapaError",
    "Link",
    "PackError",
    "SetupError",
    "UnknownLanguageError",
    "Validator",
    "Verdict",
    "Word",
    "available_languages",
    "find_chapas",
    "initials",
    "matches_initials",
    "plate_letters",
    "setup",
    "suggest_statements",
    "suggest_words",
    "validate_association",
    "validate_statement",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = getattr(import_module(f".{module}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
