"""A game's table and events, drawn for a terminal."""

from collections.abc import Iterator, Sequence

from ..games import Chapa, ChapasGame, Event, PictureGame, events
from ..text.words import printable
from .render import paint, verdict_lines, width

_PLATES_A_ROW = 4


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


def score_line(game: ChapasGame | PictureGame) -> str:
    parts = []
    for seat, (player, score) in enumerate(game.scores.items(), 1):
        note = " (left)" if player not in game.players else ""
        if isinstance(game, ChapasGame):
            note += " (out)" * (player in game.out) + " ★" * len(game.consignas_kept[player])
        elif player == game.sitting_out:
            note += " (sits out)"
        parts.append(f"[{seat}] {printable(player)} {score}{note}")
    return "   ".join(parts)


def table_lines(game: ChapasGame | PictureGame) -> Iterator[str]:
    if isinstance(game, ChapasGame):
        consigna = f"   Consigna: {paint(printable(game.consigna), 'yellow')}" if game.consigna else ""
        yield f"Round {game.round}" + (f" of {game.rounds}" if game.rounds else "") + consigna
        yield from plate_lines(game.table)
    else:
        yield f"Turn {game.turn}   Letter: {paint(f' {game.letter} ', 'plate')}   First to {game.cards_to_win} cards"
        yield "   ".join(printable(f"{picture.emoji} {picture.name}".strip()) for picture in game.pictures)
    yield score_line(game)


def _headline(event: Event) -> str | None:
    match event:
        case events.NoMatch():
            return "That fits nothing on the table."
        case events.TooLate():
            return "Too late: someone claimed that card first."
        case events.ChapasTaken(player=player, chapas=chapas, points=points):
            return f"{player} takes {' and '.join(chapa.letters for chapa in chapas)} for {points} points."
        case events.ClaimRefused(player=player):
            return f"{player}'s claim does not stand."
        case events.VoteOpened(player=player, text=text, appellant=appellant):
            return f"{f'{appellant} appeals. ' if appellant else ''}Vote on {player}'s “{text}”."
        case events.VoteClosed(accepted=accepted, yes=yes, no=no):
            return f"{'Accepted' if accepted else 'Rejected'}: {yes} for, {no} against."
        case events.Passed(player=player):
            return f"{player} passes."
        case events.ChapasDiscarded(chapas=chapas):
            return f"Nobody takes {', '.join(chapa.letters for chapa in chapas)}."
        case events.RoundEnded(round=number):
            return f"Round {number} is over."
        case events.ConsignaKept(player=player, consigna=consigna):
            return f"{player} keeps the Consigna {consigna}."
        case events.PlayerOut(player=player):
            return f"{player} is out."
        case events.PlayerLeft(player=player):
            return f"{player} leaves."
        case events.ChallengeCalled(player=player, seconds=seconds):
            return f"{player} challenges! The others have {seconds:g} seconds."
        case events.CardWon(player=player):
            return f"{player} wins the card."
        case events.CardDiscarded():
            return "The card is discarded."
        case events.GameOver(winners=winners):
            return f"Game over. {'Winner' if len(winners) == 1 else 'Winners'}: {', '.join(winners) or 'nobody'}."
    return None


def event_lines(event: Event) -> Iterator[str]:
    if headline := _headline(event):
        won = isinstance(event, events.ChapasTaken | events.CardWon | events.GameOver)
        yield paint(printable(headline), "green") if won else printable(headline)
    verdict = getattr(event, "verdict", None)
    if verdict is not None and (verdict.faults or verdict.doubts or verdict.links):
        first, *rest = verdict_lines(getattr(event, "text", None) or getattr(event, "word", ""), verdict)
        yield f"  Referee: {first}"
        yield from rest
