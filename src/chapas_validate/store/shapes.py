"""Checks that JSON or TOML has the shape that `sections` declares for it."""

import re
import types
from functools import cache
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

# Control characters, those that reorder a line, and halves of surrogate pairs. Lines and tabs are left to the caller.
UNSAFE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LARGEST_NUMBER = 1e9
_fields = cache(get_type_hints)


def _check_items(value: object, shape: Any, where: str) -> None:
    origin, arguments = get_origin(shape), get_args(shape)
    if not isinstance(value, dict if origin is dict else list):
        raise ValueError(f"{where} must be a {'table' if origin is dict else 'list'}")
    if isinstance(value, dict):
        for key, item in value.items():
            check_shape(key, str, f"a key of {where}")
            check_shape(item, arguments[1], f"{where}.{key[:40]}")
    elif origin is tuple and len(value) != len(arguments):
        raise ValueError(f"each entry of {where} must have {len(arguments)} parts")
    else:
        for at, item in enumerate(value):
            check_shape(item, arguments[at if origin is tuple else 0], where)


def _check_any_of(value: object, shapes: tuple[Any, ...], where: str) -> None:
    errors = []
    for shape in shapes:
        try:
            return check_shape(value, shape, where)
        except ValueError as error:
            errors.append(error)
    raise errors[0]


def check_shape(value: object, shape: Any, where: str) -> None:
    """Raises ValueError. A table may have keys that its shape lacks, since a later release may add them."""
    if shape is str:
        if not isinstance(value, str) or UNSAFE.search(value):
            raise ValueError(f"{where} must be text, with no control characters")
    elif shape in (int, float):
        if type(value) not in (int, shape) or not abs(value) < _LARGEST_NUMBER:  # type: ignore[arg-type]
            raise ValueError(f"{where} must be a number")
    elif shape in (bool, types.NoneType):
        if type(value) is not shape:
            raise ValueError(f"{where} must be true or false")
    elif is_typeddict(shape):
        if not isinstance(value, dict) or not shape.__required_keys__ <= value.keys():
            raise ValueError(f"{where} must be a table with {', '.join(sorted(shape.__required_keys__)) or 'its keys'}")
        for key in value.keys() & _fields(shape).keys():
            check_shape(value[key], _fields(shape)[key], f"{where}.{key}")
    elif get_origin(shape) in (Union, types.UnionType):
        _check_any_of(value, get_args(shape), where)
    elif shape is not Any:
        _check_items(value, shape, where)
