"""The right number of words, with the right initials."""

from ..matcher import NUMBER
from ..store.messages import Messages
from ..verdict import FaultCode
from .statement import Statement


def check_letters(statement: Statement, letters: str, messages: Messages) -> None:
    count = len(statement.spans)
    if count == 0:
        statement.fault(FaultCode.EMPTY, messages.say("empty"))
    elif count != len(letters):
        statement.fault(FaultCode.WORD_COUNT, messages.say("word_count", wanted=len(letters), found=count))
    elif "".join(statement.initials) != letters:
        for index, (initial, letter) in enumerate(zip(statement.initials, letters, strict=True)):
            if initial != letter:
                key = "digits" if initial == NUMBER else "wrong_initial"
                if initial != NUMBER and initial > "\u024f" >= letter:
                    key = "other_script"
                statement.fault(
                    FaultCode.WRONG_INITIAL, messages.say(key, word=statement.word(index), letter=letter), index
                )
