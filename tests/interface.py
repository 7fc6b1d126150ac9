"""Lists what a program may rely on: names, parameters, members, flags and routes, one fact a line."""

import argparse
import dataclasses
import enum
import inspect

import chapas_validate
from chapas_validate import cli, games, packs, server


def _parameters(name, function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"{parameter.kind.name.lower()} {position}"
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        optional = default or parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        yield f"{'takes' if optional else 'needs'} {name}({parameter.name}{default}) {place}"


def _facts(name, value):
    yield f"has {name}"
    if inspect.isfunction(value):
        yield from _parameters(name, value)
    elif isinstance(value, enum.EnumMeta):
        yield from (f"has {name}.{member.name} = {member.value}" for member in value)
    elif inspect.isclass(value):
        yield from (f"is {name} < {base.__name__}" for base in value.__mro__[1:] if issubclass(base, Exception))
        if inspect.isfunction(value.__init__):
            yield from _parameters(name, value.__init__)
        if dataclasses.is_dataclass(value):
            yield from (f"has {name}.{field.name}" for field in dataclasses.fields(value))
        for member, inner in inspect.getmembers(value):
            if not member.startswith("_") and not hasattr(Exception, member):
                yield from _facts(f"{name}.{member}", getattr(inner, "__func__", inner))


def _flags(command, parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from _flags(f"{command} {name}", inner)
        else:
            for flag in action.option_strings or [action.dest.upper()]:
                yield f"{'needs' if action.required and action.nargs != '*' else 'takes'} {command} {flag}"
                yield from (f"takes {command} {flag} {choice}" for choice in action.choices or ())


def _routes():
    schema = server.create_app([]).openapi()
    yield from (f"serves {method.upper()} {path}" for path, methods in schema["paths"].items() for method in methods)
    for name, model in schema["components"]["schemas"].items():
        yield from (f"serves {name}.{field}" for field in model.get("properties", ()))


def facts():
    found = {*_flags("chapas", cli._parser()), *_routes()}
    for module in (chapas_validate, games, packs, server):
        for name in module.__all__:
            found.update(_facts(f"{module.__name__}.{name}", getattr(module, name)))
    for name, value in vars(games.events).items():
        if inspect.isclass(value) and issubclass(value, games.Event):
            found.update(_facts(f"chapas_validate.games.events.{name}", value))
    return found


if __name__ == "__main__":
    print(*sorted(facts()), sep="\n")
