"""A progress bar, shown only when the caller is on a terminal."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

_shown = False


def enable(shown: bool) -> None:
    global _shown
    _shown = shown


@contextmanager
def stages(title: str, count: int) -> Iterator[Callable[[str], None]]:
    """Yields a function to call with each stage's name as it begins."""
    layout = "{desc} |{bar:24}| {n}/{total} {elapsed}{postfix}"
    with tqdm(desc=title, total=count, bar_format=layout, disable=not _shown, leave=False) as bar:
        done = itertools.count()

        def begin(name: str) -> None:
            bar.n = next(done)
            bar.set_postfix_str(name)

        yield begin
