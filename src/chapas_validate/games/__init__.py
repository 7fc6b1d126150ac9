"""Both games as rules engines: no I/O, no clock of their own, and repeatable from a seed."""

from . import events
from .chapas import ChapasGame, Ruling
from .computers import LEVELS
from .decks import Chapa, Decks, Picture, PictureCard, load_chapas, load_consignas, load_picture_cards, shipped_decks
from .events import Event
from .near_misses import NearMiss, near_miss
from .pictures import PictureGame
from .state import Vote
from .variants import VARIANTS

__all__ = [
    "LEVELS",
    "VARIANTS",
    "Chapa",
    "ChapasGame",
    "Decks",
    "Event",
    "NearMiss",
    "Picture",
    "PictureCard",
    "PictureGame",
    "Ruling",
    "Vote",
    "events",
    "load_chapas",
    "load_consignas",
    "load_picture_cards",
    "near_miss",
    "shipped_decks",
]
