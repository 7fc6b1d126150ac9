"""A programmer's or a machine's mistakes. A player's mistake is a verdict, never one of these."""


class ChapasError(Exception):
    """The base of every error this library raises."""


class InvalidChapaError(ChapasError, ValueError):
    """The Chapa is not 1 to 30 letters."""


class InvalidArgumentError(ChapasError, TypeError, ValueError):
    """An argument has the wrong type or an impossible value."""


class UnknownLanguageError(ChapasError, LookupError):
    """No pack has this tag."""


class SetupError(ChapasError):
    """A download or a build failed."""


class PackError(ChapasError):
    """A pack is missing, damaged, or of a newer format."""


class InputFileError(ChapasError, ValueError):
    """A recipe, list, deck or case file has a mistake. The message names the file and, if known, the line."""


class IllegalMoveError(ChapasError):
    """The rules do not allow this move now. The game is unchanged."""


def require_text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InvalidArgumentError(f"{name} must be a string, not {type(value).__name__}")
    return value


def require_texts(values: object, name: str) -> tuple[str, ...]:
    """A lone string is refused: it would be read letter by letter."""
    if isinstance(values, str | bytes) or not hasattr(values, "__iter__"):
        raise InvalidArgumentError(f"{name} must be a list of strings, not {type(values).__name__}")
    return tuple(require_text(value, f"each of {name}") for value in values)
