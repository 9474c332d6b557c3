"""Where records and keys are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path

from rules.errors import InputError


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
