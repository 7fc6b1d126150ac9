"""Words that surely fulfil a Consigna for which the pack has no list."""

from ..matcher import Matcher
from ..referee.referee import Play, Referee
from ..themes.consigna import Consigna
from ..verdict import FaultCode

_MOST_RULINGS = 200


def neighbours(referee: Referee, matcher: Matcher, consigna: Consigna) -> set[str]:
    """The nearest of those that are listed beside its name. Each is heard alone, so that no draft is wasted on it."""
    topics = referee.topics
    topic, lists = topics.of_consigna(consigna), 0
    for seed in topic.seeds if len(topic.seeds) == 1 else ():  # the referee is sure of no word near a longer name
        lists |= seed.lists
    kindred = {term for term, holding in topics.lists.holding.items() if holding & lists} if lists else set()

    def distance(word: str) -> tuple[bool, float, str]:
        return word not in topic.weak, -max(topic.closeness(topics.alone(word)), default=0.0), word

    def fits(word: str) -> bool:
        verdict = referee.rule_on(Play(word, matcher.initials(word), consigna))
        return all(finding.code != FaultCode.OFF_TOPIC for finding in (*verdict.faults, *verdict.doubts))

    return set(filter(fits, sorted(filter(str.isalpha, topic.weak | kindred), key=distance)[:_MOST_RULINGS]))
