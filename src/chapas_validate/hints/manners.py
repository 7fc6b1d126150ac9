"""What a hint never says."""

from ..referee.referee import Referee
from ..text.words import spellings_in

_ADULT_THEME = "sex"


class Manners:
    def __init__(self, referee: Referee, avoided: frozenset[str]) -> None:
        self._vocabulary = referee.vocabulary
        self._topics = referee.topics
        self._avoided = avoided

    def is_rude(self, text: str) -> bool:
        """Whether any word of it is on the language's list, as it stands or by its likeliest lemma."""
        for spelling in spellings_in(text):
            likeliest = self._vocabulary.tokens(spelling)[0].readings[:1]
            if spelling in self._avoided or any(reading.lemma in self._avoided for reading in likeliest):
                return True
        return False

    def is_risky(self, spelling: str) -> bool:
        """The stricter test for a word that the phrasebook does not vouch for."""
        adult = self._topics.alone(spelling).themes & self._topics.lists.bit_of(_ADULT_THEME)
        return bool(adult) or self.is_rude(spelling)
