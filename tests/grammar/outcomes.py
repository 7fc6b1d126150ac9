from ..support import rules_of


class Table:
    """How a table hears rulings in one language, by the grammar alone."""

    def __init__(self, language):
        self._language = language

    def verdict(self, text):
        return rules_of(self._language).trace(text).verdict()

    def outcome(self, text):
        verdict = self.verdict(text)
        return "vote" if verdict.needs_vote else "accepted" if verdict.valid else "refused"

    def _objection(self, text):
        verdict = self.verdict(text)
        return (verdict.faults or verdict.doubts)[0]

    def reason(self, text):
        return self._objection(text).message

    def blamed(self, text):
        """The code of the first objection, and the words that it points at."""
        objection = self._objection(text)
        return objection.code.value, text[objection.start : objection.end]
