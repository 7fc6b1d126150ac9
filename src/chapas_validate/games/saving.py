"""Dataclasses to plain JSON and back. Loading checks every value against its field's type."""

import dataclasses
import math
import types
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from ..verdict import Verdict

_hints = cache(get_type_hints)


def to_plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, list | tuple):
        return [to_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, Verdict):
        return value.to_dict()
    return {field.name: to_plain(getattr(value, field.name)) for field in dataclasses.fields(value)}


def from_plain(kind: Any, value: Any, where: str) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is types.UnionType:
        return None if value is None else from_plain(arguments[0], value, where)
    if origin in (list, tuple) and isinstance(value, list):
        return origin(from_plain(arguments[0], item, where) for item in value)
    if origin is dict and isinstance(value, dict):
        return {key: from_plain(arguments[1], item, where) for key, item in value.items()}
    if isinstance(kind, type) and dataclasses.is_dataclass(kind) and isinstance(value, dict):
        if missing := _hints(kind).keys() - value.keys():
            raise ValueError(f"{where} lacks `{min(missing)}`")
        return kind(**{name: from_plain(hint, value[name], name) for name, hint in _hints(kind).items()})
    if kind is float and type(value) in (int, float) and math.isfinite(value):
        return value
    if kind in (str, int, bool) and type(value) is kind:
        return value
    raise ValueError(f"`{where}` cannot be {value!r:.40}")
