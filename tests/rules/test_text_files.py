"""Bytes become the text that was saved, and what is not text is refused."""

import gzip
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest

from rules.basics.errors import InputError
from rules.basics.text_files import encoding_of, read_text
from tests.support import ROOT

WESTERN = ["Harbour", "José", "Müller", "Ærø", "“Harbour”", "O’Neil", "1–5", "£5", "5€"]
BEYOND_WINDOWS_1252 = ["A♥ K♠", "澳門", "百家樂", "Москва"]
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
BOM = "\ufeff"


def read(data):
    path = Path("saved.yaml")
    path.write_bytes(data)
    return read_text(path)


@pytest.mark.parametrize("ending", ["", "\n"], ids=["no line end", "line end"])
@pytest.mark.parametrize("name", WESTERN)
def test_a_short_file_in_windows_1252(name, ending):
    text = f"name: {name}{ending}"
    assert read(text.encode("cp1252")) == text


@pytest.mark.parametrize("mark", ["", BOM], ids=["no BOM", "BOM"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
@pytest.mark.parametrize("name", ["Harbour", "José £5", *BEYOND_WINDOWS_1252])
def test_a_short_file_in_unicode(name, encoding, mark):
    text = f"extends: sic-bo\nname: {name}\n"
    assert read((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("name", WESTERN)
def test_one_accent_is_enough_to_tell_utf_8(name):
    assert read(f"name: {name}".encode()) == f"name: {name}"


def test_an_empty_file_is_empty_text():
    assert read(b"") == ""


def test_the_mark_that_ends_a_dos_file_is_dropped():
    assert read(b"extends: sic-bo\r\n\x1a") == "extends: sic-bo\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_of_a_long_log_may_be_on_its_last_line(encoding):
    text = "1,17,red,10,-10,Sam\n" * 100_000 + "2,17,red,10,-10,José\n"
    file = BytesIO(text.encode(encoding))
    found = encoding_of(file, Path("log.csv"))
    assert file.read().decode(found) == text


NOT_TEXT = {
    "picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "compressed": gzip.compress(b"extends: sic-bo\n", mtime=0),
    "rich text": rb"{\rtf1\ansi extends: sic-bo\par}",
    "a stray zero byte": b"extends: three-card-poker\nname: Harbour\0\n",
    "half a letter at the end": "extends: sic-bo\n".encode("utf-16") + b"n",
    "bytes that Windows-1252 lacks": b"extends: sic-bo\nname: \x81\x8d\n",
}


@pytest.mark.parametrize("kind", NOT_TEXT)
def test_what_is_not_text_is_refused(kind):
    with pytest.raises(InputError, match=r"saved\.yaml is not plain text"):
        read(NOT_TEXT[kind])


def test_a_file_that_is_too_large_is_refused():
    with pytest.raises(InputError, match="larger than the limit of 1,000,000 bytes"):
        read(b"#" * 1_000_001)


def test_a_bundled_game_is_loaded_without_starting_chardet():
    script = "import sys, pitbook; pitbook.load('ez-baccarat'); print('chardet' in sys.modules)"
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert result.stdout == "False\n"
