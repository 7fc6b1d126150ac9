"""The page's files."""

from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).with_name("static")
# Python takes its guesses from Windows' registry, where `.js` may be text/plain, which no browser runs as a module.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".svg": "image/svg+xml",
}


class PageFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # or an upgrade would leave a phone with modules of two releases
        if "Content-Type" in response.headers and (kind := _TYPES.get(Path(path).suffix)):
            response.headers["Content-Type"] = kind
        return response
