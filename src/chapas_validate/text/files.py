"""Text files, read as people save them."""

import codecs
import io
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from ..errors import InputFileError

ZIP_START = b"PK\x03\x04"
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


# Deciding byte by byte lets a stream be read in one pass, even when its first accent comes late.
codecs.register_error("chapas_windows_1252", _as_windows_1252)


def decode_lines(stream: BinaryIO, longest: int = -1) -> Iterator[str]:
    """The lines of UTF-8, UTF-16, UTF-32 or Windows-1252 text, each as soon as it has arrived.

    A line of over `longest` characters comes in pieces.
    """
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    start = buffered.peek(64)[:64]
    encoding = next((name for bom, name in _BOMS if start.startswith(bom)), "utf-8")
    if encoding == "utf-8" and start.count(0) * 3 > len(start):
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    text = io.TextIOWrapper(buffered, encoding, "chapas_windows_1252" if encoding == "utf-8" else "replace")
    try:
        while line := text.readline(longest):
            yield line.lstrip("\ufeff").rstrip("\x1a")
    finally:
        if not text.closed:
            text.detach()  # the stream is the caller's to close


def read_lines(path: Path, *, or_workbook: bool = False) -> Iterator[str]:
    try:
        with path.open("rb") as stream:
            if stream.peek(4)[:4] not in (ZIP_START, _OLD_OFFICE_START):
                yield from decode_lines(stream)
                return
        from .workbooks import is_workbook, workbook_lines

        if not (or_workbook and is_workbook(path)):
            formats = ".xlsx, CSV or plain text" if or_workbook else "plain text"
            raise InputFileError(f"{path}: this is a workbook, a document or an archive; save it as {formats}")
        yield from workbook_lines(path)
    except (OSError, ValueError) as error:
        if isinstance(error, InputFileError):
            raise
        raise InputFileError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None


def read_text(path: Path) -> str:
    return unicodedata.normalize("NFC", "".join(read_lines(path)))


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except InputFileError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputFileError(f"{path}: {error}") from None
