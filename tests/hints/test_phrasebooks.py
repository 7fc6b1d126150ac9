from chapas_validate.hints.phrasebook import Phrasebook
from chapas_validate.store import home
from chapas_validate.store.messages import shipped_messages

from ..support import for_each_language


def book_of(language):
    return Phrasebook(home.RECIPES / language / "hints")


@for_each_language
def test_every_deck_theme_has_fields(language):
    assert {field.theme for field in book_of(language).fields} == set(shipped_messages("en")["consignas"])


@for_each_language
def test_every_slot_has_a_list(language):
    book = book_of(language)
    roles = {role for field in book.fields for role in field.lists} | book.general.keys()
    assert {slot.role for frame in book.frames for slot in frame.slots} - roles == set()


@for_each_language
def test_no_listed_word_is_one_to_avoid(language):
    book = book_of(language)
    lists = [words for owner in [book.general, *(field.lists for field in book.fields)] for words in owner.values()]
    assert {term.text.lower() for words in lists for term in words.terms} & book.avoided == set()
