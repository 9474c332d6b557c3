"""Where records, keys and caches are kept."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from certification.resources import Resources
from pitbook.version import __version__
from rules.basics.errors import InputError


def data_folder(*parts: str) -> Path:
    home = os.environ.get("PITBOOK_HOME")
    folder = Path(home).expanduser() if home else user_data_path("pitbook", appauthor=False)
    folder = folder.joinpath(*parts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The folder {folder} cannot be used: {error.strerror}.") from None
    return folder


def records_file() -> Path:
    return data_folder() / "training.sqlite3"


def cached_resources(*, results: bool = True) -> Resources:
    """A result is kept for one version of Pitbook. Numba keeps track of its own versions."""
    home = os.environ.get("PITBOOK_HOME")
    cache = (
        Path(home).expanduser() / "cache" if home else user_cache_path("pitbook", appauthor=False)
    )
    return Resources(
        results=cache / "results" / __version__ if results else None, kernels=cache / "kernels"
    )
