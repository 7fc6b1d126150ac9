"""A built pack: one file of data, with nothing in it that runs.

Line 1 is `CHAPAS-PACK <format> <SHA-256 of the rest>`. Line 2 is a JSON header whose `sections` gives each
section's name and size. The sections follow, in that order.
"""

import hashlib
import json
import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from ..errors import PackError
from .sections import Header

FORMAT = 1
_MAGIC = b"CHAPAS-PACK"
_HEADER_TYPES = {
    "tag": str,
    "distinct_letters": str,
    "layers": int,
    "dictionaries": int,
    "sections": dict,
    "name": str,
    "sources": list,
    "counts": dict,
}


@dataclass(frozen=True, eq=False)
class PackFile:
    header: Header
    sections: dict[str, bytes]
    checksum: str = ""

    def text(self, name: str) -> str:
        return self.sections.get(name, b"").decode()

    def json(self, name: str) -> Any:
        return json.loads(self.sections.get(name, b"{}"))


def encode_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _damaged(path: Path, why: str) -> PackError:
    return PackError(f"the pack {path} is damaged ({why}); build or install it again")


def _read(path: Path, whole: bool) -> tuple[str, bytes, bytes]:
    try:
        with path.open("rb") as stream:
            fields = stream.readline(200).split()
            if len(fields) != 3 or fields[0] != _MAGIC or not fields[1].isdigit():
                raise _damaged(path, "it does not begin as a pack does")
            if int(fields[1]) > FORMAT:
                raise PackError(f"the pack {path} has format {int(fields[1])}; upgrade chapas_validate to read it")
            return fields[2].decode("latin-1"), stream.readline(), stream.read() if whole else b""
    except OSError as error:
        raise PackError(f"cannot read the pack {path}: {error.strerror}") from None


def _parse_header(path: Path, line: bytes) -> Header:
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    if not isinstance(header, dict) or not all(isinstance(header.get(k), t) for k, t in _HEADER_TYPES.items()):
        raise _damaged(path, "its header cannot be read")
    return cast(Header, header)


def read_header(path: Path) -> Header:
    """The header alone, unchecked against the checksum."""
    return _parse_header(path, _read(path, whole=False)[1])


def read(path: Path) -> PackFile:
    checksum, line, body = _read(path, whole=True)
    digest = hashlib.sha256(line)
    digest.update(body)
    if digest.hexdigest() != checksum:
        raise _damaged(path, "its checksum does not match")
    header = _parse_header(path, line)
    sizes = header["sections"]
    if not all(isinstance(size, int) and size >= 0 for size in sizes.values()) or sum(sizes.values()) != len(body):
        raise _damaged(path, "its sections do not add up")
    sections, offset = {}, 0
    for name, size in sizes.items():
        sections[name] = body[offset : offset + size]
        offset += size
    return PackFile(header, sections, checksum)


def without_parent(pack: PackFile, parent: PackFile) -> PackFile:
    """What a dialect changes, compressed. Only the cache holds these: every other pack file stands alone."""
    same = [name for name, data in pack.sections.items() if parent.sections.get(name) == data]
    own = {name: b"" if name in same else zlib.compress(data) for name, data in pack.sections.items()}
    return PackFile({**pack.header, "inherited": same}, own)


def with_parent(changes: PackFile, parent: PackFile) -> PackFile:
    header = changes.header.copy()
    same = header.pop("inherited")
    try:
        sections = {n: parent.sections[n] if n in same else zlib.decompress(d) for n, d in changes.sections.items()}
    except (KeyError, zlib.error):
        raise PackError(f"the pack {header['tag']} does not fit the pack that it extends") from None
    header["sections"] = {name: len(data) for name, data in sections.items()}
    return PackFile(header, sections, hashlib.sha256((changes.checksum + parent.checksum).encode()).hexdigest())


def write(path: Path, pack: PackFile) -> None:
    """Replace the file in one step, so that a reader finds the old pack or the new one and never a part."""
    header = {**pack.header, "sections": {name: len(data) for name, data in pack.sections.items()}}
    rest = b"".join([encode_json(header), b"\n", *pack.sections.values()])
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}.partial")
    try:
        with partial.open("xb") as stream:
            stream.write(b"%s %d %s\n" % (_MAGIC, FORMAT, hashlib.sha256(rest).hexdigest().encode()))
            stream.write(rest)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
