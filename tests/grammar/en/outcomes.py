from ...support import referee_of


def ruling(text):
    return referee_of("en-US").trace(text).verdict()


def outcome(text):
    verdict = ruling(text)
    return "vote" if verdict.needs_vote else "accepted" if verdict.valid else "refused"


def blamed(text):
    """The code of the first objection, and the words that it points at."""
    verdict = ruling(text)
    objection = (verdict.faults or verdict.doubts)[0]
    return objection.code.value, text[objection.start : objection.end]
