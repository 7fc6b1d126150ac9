"""The routes for hints and for the shipped decks. They keep no state."""

from dataclasses import asdict
from functools import partial

from fastapi import FastAPI, Response
from pydantic import BaseModel, Field

from chapas_validate import Consigna, InvalidArgumentError
from chapas_validate.games import Chapa, PictureCard, shipped_decks

from .api import Body, CustomConsigna
from .referees import Referees
from .responses import answer, documented
from .slow_lane import SlowLane


class HintRequest(Body):
    """Give `chapa` for statements, or `letter` and `pictures` for the picture game's words."""

    chapa: str | list[str] | None = Field(None, examples=["AEC"])
    consigna: str | CustomConsigna | None = None
    start: str = ""
    letter: str | None = None
    pictures: list[str] | None = None
    language: str = Field("es-AR", examples=["es-AR"])
    limit: int = 5
    seed: int | None = None


class Hints(BaseModel):
    hints: list[str] = Field(description="Best first; empty if none was found")


class Decks(BaseModel):
    chapas: list[Chapa]
    consignas: list[CustomConsigna]
    picture_cards: list[PictureCard]


def add_routes(app: FastAPI, referees: Referees) -> None:
    lane = SlowLane()  # its own, so that a ruling never queues behind hints

    @app.post("/v1/hints", response_model=Hints, responses=documented(400, 413, 422, 503))
    async def hints(body: HintRequest) -> Response:
        """Suggest statements, or words for the picture game, that would be accepted at once."""
        given = body.consigna
        if body.chapa is not None and body.letter is None and body.pictures is None:
            consigna = Consigna(given.name, given.examples) if isinstance(given, CustomConsigna) else given
            validator = await referees.get(body.language)
            suggest = partial(validator.suggest_statements, body.chapa, consigna=consigna, start=body.start)
        elif (
            body.letter is not None
            and body.pictures is not None
            and (body.chapa, given, body.start) == (None, None, "")
        ):
            validator = await referees.get(body.language)
            suggest = partial(validator.suggest_words, body.letter, body.pictures)
        else:
            raise InvalidArgumentError("give chapa, with any consigna and start, or else letter and pictures")
        return answer({"hints": await lane.run(partial(suggest, limit=body.limit, seed=body.seed))})

    @app.get("/v1/decks", response_model=Decks, responses=documented(422))
    def decks(language: str = "es-AR") -> Response:
        """The Chapas, Consignas and picture cards that a language ships with."""
        return answer(asdict(shipped_decks(language)))
