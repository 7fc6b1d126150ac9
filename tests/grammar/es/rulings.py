"""The three ways in which a table hears a ruling, by the grammar alone."""

from functools import cache

from chapas_validate import Validator


@cache
def _validator():
    return Validator("es-AR", use_model=False)


def _rule(text):
    return _validator().validate(text, _validator().initials(text))


def outcome(text):
    verdict = _rule(text)
    if verdict.needs_vote:
        return "vote"
    return "accepted" if verdict.valid else "refused"


def reason(text):
    return _rule(text).faults[0].message
