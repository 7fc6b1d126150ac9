"""`chapas play`."""

import argparse

from .options import add_referee_options


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("players", nargs="*", metavar="PLAYER", help="one or none plays against the clock")
    parser.add_argument("--game", choices=["chapas", "pictures"], default="chapas")
    parser.add_argument("--variant", help="classic (default), tanque_lleno, acarreo, picada, tour or sprint")
    parser.add_argument(
        "--computer",
        action="append",
        default=[],
        choices=["easy", "medium", "hard"],
        help="add a computer player of this level; repeatable",
    )
    parser.add_argument("--hints", action="store_true", help="allow /hint, at half points; on when playing alone")
    add_referee_options(parser)
    parser.add_argument("--no-referee", action="store_true", help="check the initials only")
    parser.add_argument("--seconds", type=float, help="end a round after this long with no card won; default alone: 60")
    parser.add_argument(
        "--count", type=int, metavar="N", help="Picada's Chapas, or the cards that win the picture game"
    )
    parser.add_argument("--deck", metavar="CSV", help="your own Chapas or picture cards")
    parser.add_argument("--consignas", metavar="CSV", help="your own Consignas")
    parser.add_argument("--seed", type=int)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from .keyboard import play

    return play(arguments)
