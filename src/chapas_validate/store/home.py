"""The library's folders."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the recipes inside the package; a checkout keeps them at its top level.
_CHECKOUT = _PACKAGE.parent.parent / "data" / "dictionaries"
RECIPES = _PACKAGE / "dictionaries" if (_PACKAGE / "dictionaries").is_dir() else _CHECKOUT


def _folder(kind: str) -> Path:
    if home := os.environ.get("CHAPAS_HOME"):
        return Path(home).expanduser().absolute() / kind
    import platformdirs

    return (platformdirs.user_cache_path if kind == "cache" else platformdirs.user_data_path)("chapas_validate")


def cache_folder() -> Path:
    """Everything here can be downloaded or built again."""
    return _folder("cache")


def user_packs_folder() -> Path:
    return _folder("data") / "packs"


def offline() -> bool:
    return os.environ.get("CHAPAS_OFFLINE", "").lower() not in ("", "0", "false", "no")
