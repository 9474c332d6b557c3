"""The text of a file, however an editor saved it."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import BinaryIO

from rules.basics.errors import InputError
from rules.basics.words import quoted

MOST_BYTES = 1_000_000

# What editors and spreadsheets save. Left to choose among all that it knows, chardet takes many a
# short Windows-1252 file for another code page.
_ENCODINGS = [
    "ascii",
    "cp1252",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-be",
    "utf-16-le",
    "utf-32",
    "utf-32-be",
    "utf-32-le",
]
# The packages that hold the bundled games, the common rankings and the default exam.
_INSTALLED_IN = Path(__file__).parents[2]
_OWN_PACKAGES = [_INSTALLED_IN / "rules", _INSTALLED_IN / "trainer"]
_RICH_TEXT_START = b"{\\rtf"
_DOS_END_OF_FILE = b"\x1a"
_BYTES_AT_A_TIME = 1 << 20

_LINE_ENDS = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
# A byte order mark, spaces of no width, and the Ctrl-Z with which DOS ended a file.
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")


class NotTextError(InputError):
    """A file is not text in any of the encodings that are detected."""


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """A file that is open for reading. A failure to read it becomes an InputError."""
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            raise InputError(f"{path} cannot be read: it is a folder.") from None
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None


def read_text(path: Path) -> str:
    """The text of a small file, with plain line ends and plain spaces."""
    with opened(path) as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(f"{path} is larger than the limit of {MOST_BYTES:,} bytes.")
    text = data.decode(encoding_of(BytesIO(data), path))
    text = _LINE_ENDS.sub("\n", text)
    text = _ODD_SPACES.sub(" ", text)
    return _INVISIBLE.sub("", text)


def encoding_of(file: BinaryIO, path: Path) -> str:
    """The encoding in which the whole file reads as text. Leaves the file at its start.

    For a moment it takes twice the file's size in memory, because chardet works on a copy.
    """
    data = file.read()
    file.seek(0)
    encoding = "utf-8" if is_bundled(path) else _detect(data.removesuffix(_DOS_END_OF_FILE))
    if encoding is None or not _is_plain_text(data, encoding):
        raise NotTextError(f"{path} is not plain text. Save it as text, as Notepad does.")
    return encoding


def check_encoding(file: BinaryIO, path: Path, encoding: str) -> None:
    """Refuses a named encoding that is unknown, or not the file's. Leaves the file at its start."""
    try:
        # Unlike a look-up, this also refuses codecs that are not for text, such as "zip".
        TextIOWrapper(BytesIO(), encoding)
    except (LookupError, ValueError):
        raise InputError(
            f"{quoted(encoding)} is not a known encoding. Some that are: utf-8, utf-16, "
            "windows-1252, gbk, big5, shift-jis and euc-kr."
        ) from None
    data = file.read()
    file.seek(0)
    is_utf_8 = codecs.lookup(encoding).name.startswith("utf-8")
    if data.startswith(codecs.BOM_UTF8) and not is_utf_8:
        raise InputError(f"{path} is marked as UTF-8, so its encoding is not {quoted(encoding)}.")
    if not _is_plain_text(data, encoding):
        raise InputError(f"{path} is not text in the encoding {quoted(encoding)}.")


def is_bundled(path: Path) -> bool:
    """Whether a file is one of Pitbook's own, all of which are UTF-8."""
    return any(path.is_relative_to(package) for package in _OWN_PACKAGES)


def _detect(data: bytes) -> str | None:
    """The encoding of some bytes, or None if they are not text."""
    # Imported late: it takes a tenth of a second to start, and a bundled game does not need it.
    import chardet

    # It is shown every byte, since a log's only accent may be on the last line.
    detected = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    return detected["encoding"]


def _is_plain_text(data: bytes, encoding: str) -> bool:
    """False for a word processor's file, and for one that is damaged or cut short."""
    if data.startswith(_RICH_TEXT_START):
        return False
    # A piece at a time, so that a large log's text is never held whole.
    pieces = iter(partial(BytesIO(data).read, _BYTES_AT_A_TIME), b"")
    try:
        return not any("\0" in text for text in codecs.iterdecode(pieces, encoding))
    except UnicodeError:
        return False
