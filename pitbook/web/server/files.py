"""The pages' own files, compressed once and kept in memory."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from flask import Response, abort, request

STATIC = Path(__file__).parent.parent / "static"

# Python would ask the Windows registry, which often calls a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_TAG_LETTERS = 16


class _File(NamedTuple):
    kind: str
    plain: bytes
    compressed: bytes
    tag: str


def static_file(filename: str) -> Response:
    """A browser keeps it, but asks each time whether it has changed, as an upgrade would do."""
    file = read_files().get(filename)
    if file is None:
        abort(404)
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{file.tag}"', "Vary": "Accept-Encoding"}
    if request.if_none_match.contains_weak(file.tag):
        return Response(status=304, headers=headers)
    if not request.accept_encodings["gzip"]:
        return Response(file.plain, headers=headers, mimetype=file.kind)
    headers["Content-Encoding"] = "gzip"
    return Response(file.compressed, headers=headers, mimetype=file.kind)


@lru_cache(maxsize=1)
def read_files() -> dict[str, _File]:
    """Every file, by its path. No part of a request ever reaches the file system."""
    files = {}
    for path in STATIC.rglob("*"):
        if path.suffix in _TYPES:
            plain = path.read_bytes()
            tag = hashlib.sha256(plain).hexdigest()[:_TAG_LETTERS]
            file = _File(_TYPES[path.suffix], plain, gzip.compress(plain), tag)
            files[path.relative_to(STATIC).as_posix()] = file
    return files
