"""Shows how a long count is getting on."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import typer

from certification.resources import Advance, Resources
from pitbook.cli.views.harmless import harmless
from pitbook.cli.views.output import complain
from pitbook.home import cached_resources


def watched_resources(*, cache: bool = True, cores: int | None = None) -> Resources:
    """The user's caches and cores, with progress shown on standard error. None is every core."""
    resources = replace(cached_resources(results=cache), watch=_bar, tell=complain)
    if cores is None:
        return resources
    return replace(resources, cores=cores)


@contextmanager
def _bar(label: str, steps: int) -> Iterator[Advance]:
    """A bar with the time left. Where standard error is not a terminal, only the label is shown."""
    label = harmless(label)
    with typer.progressbar(length=steps, label=label, file=sys.stderr, show_percent=True) as bar:
        yield bar.update
