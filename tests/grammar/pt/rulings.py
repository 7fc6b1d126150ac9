from ...support import referee_of


def verdict(text):
    return referee_of("pt-BR").trace(text).verdict()


def outcome(text):
    ruling = verdict(text)
    return "vote" if ruling.needs_vote else "accepted" if ruling.valid else "refused"


def reason(text):
    ruling = verdict(text)
    return (ruling.faults or ruling.doubts)[0].message
