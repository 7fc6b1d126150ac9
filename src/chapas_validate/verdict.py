"""What the referee answers."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class FaultCode(StrEnum):
    """Why a statement is refused or doubted. Later releases may add codes."""

    EMPTY = "empty"
    TOO_LONG = "too_long"
    WORD_COUNT = "word_count"
    WRONG_INITIAL = "wrong_initial"
    UNKNOWN_WORD = "unknown_word"
    WRONG_LANGUAGE = "wrong_language"
    WRONG_DIALECT = "wrong_dialect"
    BANNED_WORD = "banned_word"
    ENUMERATION = "enumeration"
    UNGRAMMATICAL = "ungrammatical"
    OFF_TOPIC = "off_topic"
    BARE_NAME = "bare_name"


@dataclass(frozen=True, slots=True)
class Fault:
    """A fault or a doubt. `text[start:end]` is the part it is about, and `suggestion` could replace that part."""

    code: FaultCode
    message: str
    start: int
    end: int
    suggestion: str | None = None


@dataclass(frozen=True, slots=True)
class Word:
    """A word and its place in the tree. `head` indexes `Verdict.words`; it is None for a root or a loose word."""

    text: str
    start: int
    end: int
    initial: str
    head: int | None = None
    relation: str | None = None


@dataclass(frozen=True, slots=True)
class Link:
    """Words of the text that tie it to `target`, a Consigna or a picture."""

    text: str
    start: int
    end: int
    target: str


@dataclass(frozen=True, slots=True)
class Verdict:
    faults: tuple[Fault, ...] = ()
    doubts: tuple[Fault, ...] = ()
    words: tuple[Word, ...] = ()
    links: tuple[Link, ...] = ()

    @property
    def valid(self) -> bool:
        return not self.faults

    @property
    def needs_vote(self) -> bool:
        """The referee is unsure, and `valid` is only its best guess."""
        return bool(self.doubts)

    def __bool__(self) -> bool:
        return not self.faults

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON types."""
        return {
            "valid": self.valid,
            "needs_vote": self.needs_vote,
            "faults": [_fault_dict(fault) for fault in self.faults],
            "doubts": [_fault_dict(doubt) for doubt in self.doubts],
            "words": [_word_dict(word) for word in self.words],
            "links": [{"text": x.text, "start": x.start, "end": x.end, "target": x.target} for x in self.links],
        }


def _word_dict(word: Word) -> dict[str, Any]:
    return {
        "text": word.text,
        "start": word.start,
        "end": word.end,
        "initial": word.initial,
        "head": word.head,
        "relation": word.relation,
    }


def _fault_dict(fault: Fault) -> dict[str, Any]:
    return {
        "code": fault.code.value,
        "message": fault.message,
        "start": fault.start,
        "end": fault.end,
        "suggestion": fault.suggestion,
    }
