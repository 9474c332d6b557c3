"""Where records, keys and caches are kept."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path, user_data_path

from pitbook.version import __version__
from rules.basics.errors import InputError
from rules.basics.saving import share_like_its_folder

if TYPE_CHECKING:
    from certification.resources import Resources


def data_folder(*parts: str) -> Path:
    """The folder for what the user keeps, or a folder within it. It is made if it is missing."""
    root = _chosen_home()
    if root is None:
        root = user_data_path("pitbook", appauthor=False)
    folder = root.joinpath(*parts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The folder {folder} cannot be used: {error.strerror}.") from None
    return folder


def exams_folder() -> Path:
    """The folder for results. Every login that shares the records can add to it."""
    is_new = not os.path.lexists(data_folder() / "exams")
    folder = data_folder("exams")
    if is_new:
        share_like_its_folder(folder)
    return folder


def result_file(day: str, attempt_id: str) -> Path:
    """Where the result of an exam is kept, if no other file is named for it."""
    return exams_folder() / result_name(day, attempt_id)


def result_name(day: str, attempt_id: str) -> str:
    """What the PDF of an exam's result is called, whether it is kept or downloaded."""
    return day + _result_ending(attempt_id)


def _result_ending(attempt_id: str) -> str:
    return f"-{attempt_id}.pdf"


def delete_results(attempt_ids: Iterable[str]) -> list[Path]:
    """Deletes the PDFs that the folder for results has of some attempts, and gives their paths."""
    endings = tuple(map(_result_ending, attempt_ids))
    results = [path for path in data_folder().glob("exams/*.pdf") if path.name.endswith(endings)]
    for path in results:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(
                f"{path} is the result of a trainee who is to be erased, but cannot be deleted: "
                f"{error.strerror}. Is it open in another program?"
            ) from None
    return sorted(results)


def records_file() -> Path:
    return data_folder() / "training.sqlite3"


def cached_resources(*, results: bool = True) -> "Resources":
    """Resources that keep compiled kernels in the user's cache, and perhaps results too."""
    # Imported late, since a drill needs only the folders.
    from certification.resources import Resources

    cache = _cache_folder()
    if not results:
        return Resources(kernels=cache / "kernels")
    # A result is kept for one version of Pitbook. Numba keeps track of its own versions.
    return Resources(results=cache / "results" / __version__, kernels=cache / "kernels")


def _cache_folder() -> Path:
    home = _chosen_home()
    if home is None:
        return user_cache_path("pitbook", appauthor=False)
    return home / "cache"


def _chosen_home() -> Path | None:
    """The one folder that PITBOOK_HOME puts everything in, if it is set."""
    home = os.environ.get("PITBOOK_HOME")
    if not home:
        return None
    return Path(home).expanduser()
