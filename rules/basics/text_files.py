"""The text of a file, however an editor saved it."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from rules.basics.errors import InputError

MOST_BYTES = 1_000_000

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_LINE_ENDS = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_UNSEEN = re.compile("[\ufeff\u200b\u2060\x1a]")


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(path) else error.strerror  # noqa: PTH112
        raise InputError(f"{path} cannot be read: {cause}.") from None


def read_text(path: Path) -> str:
    with opened(path) as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(f"{path} is larger than the limit of {MOST_BYTES:,} bytes.")
    text = data.decode(encoding_of(BytesIO(data), path))
    return _UNSEEN.sub("", _SPACES.sub(" ", _LINE_ENDS.sub("\n", text)))


def encoding_of(file: BinaryIO, path: Path) -> str:
    """The encoding in which the whole file reads as text. Leaves the file at its start."""
    start = file.read(8)
    encodings = [encoding for mark, encoding in _MARKS if start.startswith(mark)][:1]
    if not encodings and 0 in start[:2]:
        encodings = ["utf-16-be" if start[0] == 0 else "utf-16-le"]
    for encoding in [] if start.startswith(b"{\\rtf") else encodings or ["utf-8", "cp1252"]:
        file.seek(0)
        pieces = codecs.iterdecode(iter(lambda: file.read(1 << 20), b""), encoding)
        with suppress(UnicodeError):
            if not any("\0" in piece for piece in pieces):
                file.seek(0)
                return encoding
    raise InputError(f"{path} is not plain text. Save it as text, as Notepad does.")
