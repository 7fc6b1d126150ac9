from ...support import referee_of


def outcome(text):
    verdict = referee_of("it").trace(text).verdict()
    return "vote" if verdict.needs_vote else "accepted" if verdict.valid else "refused"


def complaint(text):
    verdict = referee_of("it").trace(text).verdict()
    return (verdict.faults or verdict.doubts)[0].message
