"""Splits a word into the parts that a Hunspell dictionary lets it be compounded of.

Either each part is flagged for its position, and only the outer ends take affixes unless an affix is permitted
inside; or the roots' flags spell out a COMPOUNDRULE, and only the last part takes affixes.
"""

from collections.abc import Callable, Iterator
from functools import cache

from ..store.sections import Affixes, Compounding
from ..text.words import key_of
from .affixes import NO_FLAG, Form

_Rule = list[tuple[str, str]]
_Parts = Callable[[str], list[Form]]
_MOST_SPELLINGS = 16
MOST_PARTS = 6
_BEFORE_THE_CHECKS: Compounding = {"most_parts": 3, "checks": [], "rules": [], "barred_joins": [], "slips": []}
"""For packs built when only the parts' positions were recorded."""


class Compounder:
    def __init__(self, affixes: Affixes, parts: _Parts) -> None:
        self._parts = parts
        self._special = affixes["special"]
        self._shortest = max(1, affixes["shortest_part"])
        self._affixes_anywhere = "compounding" not in affixes
        self._settings = affixes.get("compounding", _BEFORE_THE_CHECKS)
        self._checks = self._settings["checks"]

    def _has(self, flags: str, *names: str) -> bool:
        return any(self._special.get(name, NO_FLAG) in flags for name in names)

    def spellings(self, key: str) -> list[str]:
        parts, found = cache(self._parts), list[str]()
        if "COMPOUNDFLAG" in self._special or "COMPOUNDBEGIN" in self._special:
            found += self._by_position(key, parts)
        for rule in self._settings["rules"]:
            found += self._by_rule(key, rule, parts)
        return [word for word in dict.fromkeys(found) if not self._is_a_slip(word, parts)]

    def _cuts(self, rest: str) -> range:
        return range(self._shortest, len(rest) - self._shortest + 1)

    def _fits(self, form: Form, position: str) -> bool:
        inside = (form.prefixes if position != "COMPOUNDBEGIN" else ()) + (
            form.suffixes[:1] if position != "COMPOUNDEND" else ()
        )
        if not self._affixes_anywhere and not all(self._has(a.continuation, "COMPOUNDPERMITFLAG") for a in inside):
            return False
        if any(self._has(affix.continuation, "COMPOUNDFORBIDFLAG") for affix in form.prefixes + form.suffixes):
            return False
        if position == "COMPOUNDEND":
            linking = [s for s in form.suffixes if s.add and self._has(s.continuation, "ONLYINCOMPOUND")]
            if linking and not form.prefixes and not self._affixes_anywhere:
                return False
        elif self._has(form.root_flags, "COMPOUNDFORBIDFLAG"):
            return False
        return self._has(form.flags, "COMPOUNDFLAG", position)

    def _may_join(self, head: Form, tail: Form, shared_letter: bool) -> bool:
        left, right = head.spelling, tail.spelling
        around = left[-2:] + right[:2]
        if "CHECKCOMPOUNDTRIPLE" in self._checks and not shared_letter and right[:1] * 3 in around:
            return False
        return not any(
            (left == head.root if end == "0" else left.endswith(end))
            and right.startswith(start)
            and end_flag in head.flags
            and start_flag in tail.flags
            for end, end_flag, start, start_flag in self._settings["barred_joins"]
        )

    def _by_position(self, key: str, parts: _Parts) -> list[str]:
        @cache
        def from_here(start: int, room: int) -> list[tuple[Form, str]]:
            """The ways to read the rest of the key in at most `room` parts: the first part, and the whole spelling."""
            rest = key[start:]
            if len(rest) < self._shortest:
                return []
            found = [(form, form.spelling) for form in parts(rest) if self._fits(form, "COMPOUNDEND")] if start else []
            for cut in range(self._shortest, len(rest)) if room > 1 else ():
                heads = [f for f in parts(rest[:cut]) if self._fits(f, "COMPOUNDMIDDLE" if start else "COMPOUNDBEGIN")]
                doubled = "SIMPLIFIEDTRIPLE" in self._checks and cut > 2 and rest[cut - 1] == rest[cut - 2]
                for shared in range(1 + doubled) if heads else ():
                    tails = from_here(start + cut - shared, room - 1)
                    found += self._joined(heads[:_MOST_SPELLINGS], tails, shared)
            return list(dict.fromkeys(found))[:_MOST_SPELLINGS]

        return [spelling for _, spelling in from_here(0, min(MOST_PARTS, self._settings["most_parts"]))]

    def _joined(self, heads: list[Form], tails: list[tuple[Form, str]], shared: int) -> Iterator[tuple[Form, str]]:
        for head in heads:
            for tail, spelling in tails:
                twice = "CHECKCOMPOUNDDUP" in self._checks and head.root == tail.root and tail.spelling == spelling
                if not twice and self._may_join(head, tail, bool(shared)):
                    yield head, head.spelling + spelling[shared:]

    def _by_rule(self, key: str, rule: _Rule, parts: _Parts) -> list[str]:
        def next_steps(at: int, form: Form) -> Iterator[int]:
            for step, (flag, repeat) in enumerate(rule[at:], at):
                if flag in form.root_flags:
                    yield step if repeat == "*" else step + 1
                if not repeat:
                    return

        @cache
        def from_here(start: int, at: int) -> list[str]:
            rest = key[start:]
            found = [
                form.spelling
                for form in (parts(rest) if start else ())
                if any(all(repeat for _, repeat in rule[step:]) for step in next_steps(at, form))
            ]
            for cut in self._cuts(rest):
                for head in parts(rest[:cut]):
                    for step in () if head.suffixes or head.prefixes else next_steps(at, head):
                        found += [head.spelling + tail for tail in from_here(start + cut, step)]
            return list(dict.fromkeys(found))[:_MOST_SPELLINGS]

        return from_here(0, 0)

    def _is_a_slip(self, word: str, parts: _Parts) -> bool:
        """It is only a common misspelling of a simple word."""
        for written, meant in self._settings["slips"]:
            at = word.find(written)
            while at >= 0:
                other = word[:at] + meant + word[at + len(written) :]
                if any(form.spelling == other for form in parts(key_of(other))):
                    return True
                at = word.find(written, at + 1)
        return False
