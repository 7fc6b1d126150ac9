"""The referee's routes. They keep no state."""

from functools import partial
from typing import Annotated, Any

from fastapi import FastAPI, Response
from pydantic import BaseModel, ConfigDict, Field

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
from .slow_lane import SlowLane

_ERRORS = documented(400, 413, 422, 503)
_LONGEST_QUICK_TEXT = 60
_MOST_QUICK_THEMES = 64
_BATCH_SLICE = 32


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


class Rulings:
    """A short statement on a familiar theme takes less time than handing it to a thread would. All else may be slow."""

    def __init__(self, referees: Referees) -> None:
        self.referees = referees
        self._slow = SlowLane()
        self._familiar: set[tuple[str, str]] = set()

    async def statement(self, body: StatementBody) -> Response:
        consigna = body.theme()
        validator = await self.referees.get(body.language)
        rule = partial(validator.validate, body.text, body.chapa, consigna=consigna)
        theme = (validator.language, consigna.name) if consigna and not consigna.examples else None
        if len(body.text) <= _LONGEST_QUICK_TEXT and (consigna is None or theme in self._familiar):
            return answer(rule().to_dict())
        verdict = await self._slow.run(rule)
        if theme and verdict.links:  # a link shows that the theme was worked out, which not every ruling needs
            if len(self._familiar) >= _MOST_QUICK_THEMES:
                self._familiar.clear()
            self._familiar.add(theme)
        return answer(verdict.to_dict())

    async def batch(self, items: list[StatementBody], validators: dict[str, Validator]) -> Response:
        """In slices, so that callers take turns, and a table's ruling never waits long for spaCy's lock."""
        results: dict[int, dict[str, Any]] = {}
        for language, validator in validators.items():
            own = [number for number, item in enumerate(items) if item.language == language]
            for first in range(0, len(own), _BATCH_SLICE):
                numbers = own[first : first + _BATCH_SLICE]
                verdicts = await self._slow.run(partial(_rule_on_all, validator, [items[n] for n in numbers]))
                results |= zip(numbers, verdicts, strict=True)
        return answer({"results": [results[n] for n in range(len(items))]})

    async def association(self, body: Association) -> Response:
        validator = await self.referees.get(body.language)
        verdict = await self._slow.run(partial(validator.validate_association, body.word, body.letter, body.pictures))
        return answer(verdict.to_dict())


def _rule_on_all(validator: Validator, items: list[StatementBody]) -> list[dict[str, Any]]:
    return [verdict.to_dict() for verdict in validator.validate_many((i.text, i.chapa, i.theme()) for i in items)]


def add_routes(app: FastAPI, rulings: Rulings) -> None:
    referees = rulings.referees

    @app.post("/v1/validate", response_model=Verdict, responses=_ERRORS)
    async def validate(body: StatementBody) -> Response:
        """Rule on a statement. An invalid statement is a 200 too."""
        return await rulings.statement(body)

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
        return await rulings.batch(body.items, validators)

    @app.post("/v1/associations", response_model=Verdict, responses=_ERRORS)
    async def validate_association(body: Association) -> Response:
        """Rule on a word of the picture game."""
        return await rulings.association(body)

    @app.get("/v1/languages", response_model=Languages)
    def languages() -> Response:
        return answer({"languages": [{"tag": tag, "ready": referees.is_ready(tag)} for tag in available_languages()]})

    @app.get("/v1/health", response_model=Health)
    async def health() -> Response:
        return answer({"status": "ok", "version": __version__})
