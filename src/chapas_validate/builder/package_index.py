"""Downloads one pinned archive from wherever the user's pip would, without building or running any of it."""

import ast
import hashlib
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple, cast

_TIMEOUT = 60


class Archive(NamedTuple):
    holds: str
    requirement: str
    file_name: str
    sha256: str

    def is_at(self, path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == self.sha256


def _pip_settings() -> dict[str, str]:
    """As pip ranks them: the environment's over a command's own, and those over the global ones."""
    listing = subprocess.run(
        [sys.executable, "-m", "pip", "config", "list"], capture_output=True, text=True, errors="replace", check=False
    )
    pairs = [line.partition("=")[::2] for line in listing.stdout.splitlines()]
    return {
        key.removeprefix(section): ast.literal_eval(value)
        for section in ("global.", "install.", "download.", ":env:.")
        for key, value in pairs
        if key.startswith(section)
    }


def download(archive: Archive, target: Path) -> None:
    """pip itself would run a source archive's set-up script, only to learn its name."""
    import ssl

    from unearth import PackageFinder
    from unearth.auth import MultiDomainBasicAuth
    from unearth.fetchers import Fetcher, PyPIClient

    settings = _pip_settings()
    no_index = settings.get("no-index", "").lower() in ("1", "true", "yes", "on")
    main_index = settings.get("index-url") or PackageFinder().sources[0]["url"]  # the default one
    indexes = [] if no_index else [main_index, *settings.get("extra-index-url", "").split()]
    links, trusted = (settings.get(key, "").split() for key in ("find-links", "trusted-host"))
    if not indexes and not links:
        raise LookupError("pip is set to use no index and no links")
    with PyPIClient(
        trusted_hosts=trusted,
        verify=ssl.create_default_context(cafile=settings["cert"]) if "cert" in settings else True,
        cert=settings.get("client-cert"),
        proxy=settings.get("proxy"),
        timeout=_TIMEOUT,
        follow_redirects=True,
    ) as client:
        client.auth = MultiDomainBasicAuth(prompting=False, index_urls=indexes)
        finder = PackageFinder(cast(Fetcher, client), index_urls=indexes, find_links=links, trusted_hosts=trusted)
        for package in finder.find_matches(archive.requirement):
            if package.link.filename == archive.file_name:
                with client.get_stream(package.link.url_without_fragment) as response, target.open("wb") as stream:
                    response.raise_for_status()
                    stream.writelines(response.iter_bytes())
                if archive.is_at(target):
                    return
    raise LookupError(f"no index or link has {archive.file_name} with the right checksum")
