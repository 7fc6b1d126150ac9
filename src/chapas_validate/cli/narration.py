"""A game's table and events, drawn for a terminal."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..games import Chapa, ChapasGame, Event, PictureGame, events
from ..games.texts import Texts
from ..text.words import printable
from ..verdict import Verdict
from .render import paint, width

_PLATES_A_ROW = 4


def terminal_texts(language: str) -> Texts:
    return Texts(language, Path(__file__).with_name("messages"))


def _centred(text: str, columns: int) -> str:
    spare = max(0, columns - width(text))
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def _plate(chapa: Chapa) -> list[str]:
    face = f"{' '.join(chapa.letters)}  {chapa.points:03d}"
    inner = len(face) + 4
    rows = [paint(_centred("ARGENTINA", inner), "band"), paint(_centred(face, inner), "plate")]
    return [f"╭{'─' * inner}╮", *(f"│{row}│" for row in rows), f"╰{'─' * inner}╯"]


def plate_lines(chapas: Sequence[Chapa]) -> Iterator[str]:
    for first in range(0, len(chapas), _PLATES_A_ROW):
        yield from map(" ".join, zip(*map(_plate, chapas[first : first + _PLATES_A_ROW]), strict=True))


def score_line(game: ChapasGame | PictureGame, texts: Texts) -> str:
    parts = []
    for seat, (player, score) in enumerate(game.scores.items(), 1):
        note = f" ({texts.say('left')})" if player not in game.players else ""
        if level := game.computers.get(player):
            note += f" ({texts.say(f'level_{level}')})"
        if isinstance(game, ChapasGame):
            note += f" ({texts.say('out')})" * (player in game.out) + " ★" * len(game.consignas_kept[player])
        elif player == game.sitting_out:
            note += f" ({texts.say('sits_out')})"
        parts.append(f"[{seat}] {printable(player)} {score}{note}")
    return "   ".join(parts)


def table_lines(game: ChapasGame | PictureGame, texts: Texts) -> Iterator[str]:
    if isinstance(game, ChapasGame):
        consigna = f"   Consigna: {paint(printable(game.consigna), 'yellow')}" if game.consigna else ""
        yield texts.say("round_of" if game.rounds else "round", round=game.round, rounds=game.rounds) + consigna
        yield from plate_lines(game.table)
    else:
        letter = f"{texts.say('letter')}: {paint(f' {game.letter} ', 'plate')}"
        yield "   ".join([texts.say("turn", turn=game.turn), letter, texts.say("first_to", cards=game.cards_to_win)])
        yield "   ".join(printable(f"{picture.emoji} {picture.name}".strip()) for picture in game.pictures)
    yield score_line(game, texts)


def _headline(event: Event, texts: Texts) -> str | None:
    """An event's text is under its `type`, with its fields as the slots."""
    slots = vars(event)
    match event:
        case events.BallotCast() | events.RoundStarted() | events.TurnStarted():
            return None
        case events.NoMatch(near_miss=miss) if miss:
            return miss.message
        case events.ClaimRefused(reason=reason) if reason:
            return f"{texts.say(event.type, **slots)} {reason}"
        case events.ChapasTaken(chapas=chapas) | events.ChapasDiscarded(chapas=chapas):
            return texts.say(event.type, **slots, letters=", ".join(chapa.letters for chapa in chapas))
        case events.HintGiven(text=None):
            return texts.say("no_hint")
        case events.HintGiven(chapas=chapas, whole=whole):
            letters = " + ".join(chapa.letters for chapa in chapas)
            return texts.say("hint_whole" if whole else "hint_begun", **slots, letters=letters)
        case events.VoteOpened(appellant=appellant) if appellant:
            return f"{texts.say('appealed', player=appellant)} {texts.say(event.type, **slots)}"
        case events.VoteClosed(accepted=accepted):
            return texts.say("vote_accepted" if accepted else "vote_rejected", **slots)
        case events.ChallengeCalled(player=player, seconds=seconds):
            return texts.say(event.type, player=player, seconds=f"{seconds:g}")
        case events.GameOver(winners=winners):
            return texts.say(("no_winner", "winner", "winners")[min(len(winners), 2)], names=", ".join(winners))
    return texts.say(event.type, **slots)


def _referee_lines(text: str, verdict: Verdict, texts: Texts) -> Iterator[str]:
    ruling = texts.say("likely_" * verdict.needs_vote + ("valid" if verdict.valid else "invalid"))
    yield f"  {texts.say('referee')}: {paint(ruling, 'green' if verdict.valid else 'red')}"
    yield f"  {text}"
    for finding in dict.fromkeys(verdict.faults + verdict.doubts):
        mark, colour = ("^", "red") if finding in verdict.faults else ("?", "yellow")
        if marks := mark * width(text[finding.start : finding.end]):
            yield "  " + " " * width(text[: finding.start]) + paint(marks, colour)
        yield f"  {finding.message}"
    yield from (printable(f"  {link.text} → {link.target}") for link in verdict.links)


def event_lines(event: Event, texts: Texts) -> Iterator[str]:
    if headline := _headline(event, texts):
        won = isinstance(event, events.ChapasTaken | events.CardWon | events.GameOver)
        yield paint(headline, "green") if won else headline
    if isinstance(event, events.CouldHaveSaid):
        yield from (printable(f"  {letters}: {text}") for letters, text in event.answers.items())
    verdict = getattr(event, "verdict", None)
    if verdict is not None and (verdict.faults or verdict.doubts or verdict.links):
        yield from _referee_lines(getattr(event, "text", None) or getattr(event, "word", ""), verdict, texts)
