"""`chapas pack`."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from ..text.words import printable

_COMMANDS = {
    "new": ("start a recipe", ["folder"]),
    "build": ("build a recipe and make its tag usable", ["folder"]),
    "learn": ("list the words of your own texts that the pack lacks, in FOLDER/candidates.csv", ["folder"]),
    "list": ("list the packs", []),
    "info": ("show a pack's sources, terms and counts, or explain one word", ["tag"]),
    "test": ("score a pack on a file of labelled cases", ["tag", "cases"]),
    "export": ("write a pack as one file", ["tag", "file"]),
    "install": ("install an exported pack", ["file"]),
    "remove": ("delete a pack", ["tag"]),
}


def add_to(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")
    made = {}
    for name, (summary, positionals) in _COMMANDS.items():
        made[name] = commands.add_parser(name, help=summary, description=summary)
        for positional in positionals:
            made[name].add_argument(positional, metavar=positional.upper())
    made["new"].add_argument("--tag", help="default: the folder's name")
    made["new"].add_argument("--extends", metavar="TAG", help="default: the nearest pack that the tag begins with")
    made["build"].add_argument("--no-model", action="store_true", help="do not download spaCy's model")
    made["learn"].add_argument("files", nargs="+", metavar="FILE", help="text, a WhatsApp export, a zip or subtitles")
    made["learn"].add_argument("-l", "--language", metavar="TAG", help="default: the folder's recipe, or es-AR")
    made["info"].add_argument("word", nargs="?", metavar="WORD")
    for name in ("list", "info", "test"):
        made[name].add_argument("--json", action="store_true")
    parser.set_defaults(run=run, json=False)


def _info_lines(info: dict[str, Any]) -> Iterator[str]:
    yield f"{info['tag']}: {info['name']} ({info['origin']}" + (
        f", extends {info['extends']})" if info["extends"] else ")"
    )
    yield f"grammar: {info['grammar']}"
    model = info["model"]
    absent = "" if model and model["present"] else ", not on this machine"
    yield (
        f"model: {model['name']} {model['version']} ({model['terms'] or 'terms not stated'}{absent})"
        if model
        else "model: none"
    )
    yield f"regions: {', '.join(info['regions']) or 'all'}; forbidden: {', '.join(info['forbidden']) or 'nothing'}"
    yield "counts: " + ", ".join(f"{count:,} {name}" for name, count in info["counts"].items())
    yield "sources:"
    yield from (
        f"  {source['name']}" + (f": {source['terms']}" if source["terms"] else "") for source in info["sources"]
    )


def _reading_lines(readings: list[dict[str, Any]]) -> Iterator[str]:
    if not readings:
        yield "not in this pack"
    for reading in readings:
        yield f"{reading['spelling']} ({reading['lemma']}): {' '.join(reading['features'])}"
        objection = f"; {reading['objection']} here" if reading["objection"] else ""
        suggestion = f", say {reading['suggestion']}" if reading["suggestion"] else ""
        yield f"  from {reading['source']}; dialects: {', '.join(reading['regions']) or 'all'}{objection}{suggestion}"


def _score_lines(score: dict[str, Any]) -> Iterator[str]:
    for miss in score["misses"]:
        yield f"missed: {miss['text']} (expected {miss['expected']}, got {', '.join(miss['faults']) or 'valid'})"
    for name, counts in [*score["groups"].items(), ("all", score)]:
        yield f"{name}: {counts['right']} of {counts['cases']} right, {counts['votes']} sent to a vote"


def _list_lines(rows: list[dict[str, Any]]) -> Iterator[str]:
    return (f"{row['tag']:18} {row['origin']:8} {'built' if row['built'] else 'built on first use'}" for row in rows)


def _learn(arguments: argparse.Namespace) -> Iterator[str]:
    from pathlib import Path

    from ..packs.learning import learn_words

    learnt = learn_words(Path(arguments.folder), [Path(file) for file in arguments.files], arguments.language)
    yield f"read {learnt.words_read:,} words; new words that {learnt.base} lacks: {learnt.added:,}"
    yield f"wrote {learnt.file}; delete the rows that you do not want, and name it under `add` in the recipe"


def run(arguments: argparse.Namespace) -> int:
    from pathlib import Path

    from .. import packs

    data: Any = None
    lines: Iterator[str] | list[str]
    match arguments.command:
        case "new":
            tag = arguments.tag or Path(arguments.folder).absolute().name
            recipe = packs.new(arguments.folder, tag, extends=arguments.extends)
            lines = [f"wrote {recipe}; edit it and its lists, then run: chapas pack build {arguments.folder}"]
        case "build":
            lines = [f"{packs.build(arguments.folder, use_model=not arguments.no_model, report=print)} is ready"]
        case "learn":
            lines = _learn(arguments)
        case "list":
            lines = _list_lines(data := packs.list_packs())
        case "info" if arguments.word is not None:
            lines = _reading_lines(data := packs.explain(arguments.tag, arguments.word))
        case "info":
            lines = _info_lines(data := packs.info(arguments.tag))
        case "test":
            lines = _score_lines(data := packs.test(arguments.tag, arguments.cases))
        case "export":
            lines = [f"wrote {packs.export(arguments.tag, arguments.file)}"]
        case "install":
            lines = [f"{packs.install(arguments.file)} is ready"]
        case _:
            packs.remove(arguments.tag)
            lines = [f"removed {arguments.tag}"]
    print(json.dumps(data) if arguments.json else "\n".join(map(printable, lines)))
    return 1 if arguments.command == "test" and data["misses"] else 0
