"""What the referee says to players, in their language."""

from functools import cache

from ..text.files import read_toml
from ..text.words import printable
from . import catalogue, home, packfile
from .sections import MessageTable

_LONGEST_QUOTE = 60


@cache
def shipped_messages(tag: str) -> MessageTable:
    """Read from the recipes, so that choosing a message language never builds its pack."""
    messages: MessageTable = {}
    for name in reversed(catalogue.lineage(tag)):
        if file := catalogue.shipped_recipe(name).get("messages"):
            messages = merge_messages(messages, read_toml(home.RECIPES / name / file))
    return messages


def merge_messages(base: MessageTable, over: MessageTable) -> MessageTable:
    return base | {
        key: names_in(base, key) | value if isinstance(value, dict) else value for key, value in over.items()
    }


def names_in(messages: MessageTable, table: str) -> dict[str, str]:
    """The names of the regions, the languages or the Consignas."""
    names = messages.get(table)
    return names if isinstance(names, dict) else {}


class Messages:
    """English stands in for any message that a pack lacks."""

    def __init__(self, table: MessageTable) -> None:
        self._table = merge_messages(shipped_messages("en"), table)

    @classmethod
    def of(cls, listing: catalogue.Listing) -> "Messages":
        if listing.user_file:
            return cls.of_pack(packfile.read(listing.user_file))
        return cls(shipped_messages(listing.tag))

    @classmethod
    def of_pack(cls, pack: packfile.PackFile) -> "Messages":
        """A pack built by an earlier release lacks the newer messages, and takes them from its language's."""
        language = pack.header["tag"].partition("-")[0]
        newer = shipped_messages(language) if language in catalogue.shipped_tags() else {}
        return cls(merge_messages(newer, pack.json("messages")))

    def say(self, key: str, **values: object) -> str:
        message = str(self._table[key])
        # Not str.format: a pack's template must not reach into objects.
        parts = message.split("{")
        for index, part in enumerate(parts[1:], 1):
            name, _, rest = part.partition("}")
            parts[index] = _quote(str(values.get(name, ""))) + rest
        return printable("".join(parts))

    def name(self, table: str, code: str) -> str:
        """A region's, a language's or a Consigna's name."""
        return printable(names_in(self._table, table).get(code, code))


def _quote(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…")
