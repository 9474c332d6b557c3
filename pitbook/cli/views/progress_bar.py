"""Shows how a long count is getting on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import typer

from certification.resources import Resources
from pitbook.cli.views.output import complain
from pitbook.home import cached_resources


def watched_resources(*, cache: bool = True, cores: int | None = None) -> Resources:
    resources = cached_resources(results=cache)
    return replace(resources, cores=cores or resources.cores, watch=_bar, tell=complain)


@contextmanager
def _bar(label: str, steps: int) -> Iterator[Callable[[int], None]]:
    """With the time left. Where standard error is not a terminal, only the label is shown."""
    with typer.progressbar(length=steps, label=label, file=sys.stderr, show_percent=True) as bar:
        yield bar.update
