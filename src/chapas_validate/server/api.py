"""The referee's routes. They keep no state."""

from typing import Annotated, Any

from fastapi import FastAPI, Response
from pydantic import BaseModel, ConfigDict, Field
from starlette.concurrency import run_in_threadpool

from chapas_validate import (
    ChapasError,
    Consigna,
    Fault,
    Link,
    SetupError,
    Validator,
    Word,
    __version__,
    available_languages,
)

from .limits import LARGEST_BATCH
from .referees import Referees
from .responses import answer, documented, problem

_ERRORS = documented(400, 413, 422, 503)


class Body(BaseModel):
    # A misspelt field is refused: ignored, it would give a ruling on something else than was asked.
    model_config = ConfigDict(extra="forbid", strict=True)


class CustomConsigna(Body):
    name: str
    examples: list[str] = []


class StatementBody(Body):
    __qualname__ = "Statement"  # its name in the OpenAPI schema, from which clients are generated
    model_config = ConfigDict(title="Statement")

    text: str = Field(examples=["Arnaldo encontró Catamarca"])
    chapa: str | list[str] = Field(examples=["AEC"])
    language: str = Field("es-AR", examples=["es-AR"])
    consigna: str | CustomConsigna | None = None

    def theme(self) -> Consigna | None:
        given = self.consigna
        if given is None:
            return None
        return Consigna(given) if isinstance(given, str) else Consigna(given.name, given.examples)


class Batch(Body):
    items: Annotated[list[StatementBody], Field(max_length=LARGEST_BATCH)]


class Association(Body):
    word: str = Field(examples=["memoria"])
    letter: str = Field(examples=["M"])
    pictures: list[str] = Field(examples=[["elefante", "🚗"]])
    language: str = Field("es-AR", examples=["es-AR"])


class Verdict(BaseModel):
    valid: bool
    needs_vote: bool
    faults: list[Fault]
    doubts: list[Fault]
    words: list[Word]
    links: list[Link]


class BatchResults(BaseModel):
    results: list[Verdict]


class Language(BaseModel):
    tag: str
    ready: bool = Field(description="Loaded in this worker, so that a ruling will not wait for a set-up")


class Languages(BaseModel):
    languages: list[Language]


class Health(BaseModel):
    status: str
    version: str


async def rule_on(statement: StatementBody, referees: Referees) -> Response:
    consigna = statement.theme()
    validator = await referees.get(statement.language)
    # On the event loop: a ruling takes less time than handing it to a thread would.
    return answer(validator.validate(statement.text, statement.chapa, consigna=consigna).to_dict())


def _rule_on_batch(items: list[StatementBody], validators: dict[str, Validator]) -> Response:
    results: dict[int, dict[str, Any]] = {}
    for language, validator in validators.items():
        own = {n: (item.text, item.chapa, item.theme()) for n, item in enumerate(items) if item.language == language}
        results |= {n: verdict.to_dict() for n, verdict in zip(own, validator.validate_many(own.values()), strict=True)}
    return answer({"results": [results[n] for n in range(len(items))]})


def add_routes(app: FastAPI, referees: Referees) -> None:
    @app.post("/v1/validate", response_model=Verdict, responses=_ERRORS)
    async def validate(body: StatementBody) -> Response:
        """Rule on a statement. An invalid statement is a 200 too."""
        return await rule_on(body, referees)

    @app.post("/v1/validate/batch", response_model=BatchResults, responses=_ERRORS)
    async def validate_batch(body: Batch) -> Response:
        """Rule on up to 1,000 statements, in order."""
        validators = {}
        for number, item in enumerate(body.items):
            try:
                item.theme()
                if item.language not in validators:
                    validators[item.language] = await referees.get(item.language)
                validators[item.language].matches_initials("", item.chapa)
            except SetupError:
                raise
            except ChapasError as error:
                return problem(422, f"items.{number}: {error}")
        return await run_in_threadpool(_rule_on_batch, body.items, validators)

    @app.post("/v1/associations", response_model=Verdict, responses=_ERRORS)
    async def validate_association(body: Association) -> Response:
        """Rule on a word of the picture game."""
        validator = await referees.get(body.language)
        return answer(validator.validate_association(body.word, body.letter, body.pictures).to_dict())

    @app.get("/v1/languages", response_model=Languages)
    def languages() -> Response:
        return answer({"languages": [{"tag": tag, "ready": referees.is_ready(tag)} for tag in available_languages()]})

    @app.get("/v1/health", response_model=Health)
    async def health() -> Response:
        return answer({"status": "ok", "version": __version__})
