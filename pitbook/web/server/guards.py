"""The checks that every request passes, and the headers that every response gets."""

from urllib.parse import urlsplit

from flask import Response, abort, request

from pitbook.web.server.addresses import Reach
from trainer.records.classroom import DAYS_KEPT, digest_of

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # With no referrer at all, a browser would send a form's Origin as "null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_READING_METHODS = ("GET", "HEAD")
_COOKIE_SECONDS = DAYS_KEPT * 86_400


def check_host(reach: Reach) -> None:
    """Refuses a request that was meant for another site, whose name has been pointed here."""
    try:
        host = urlsplit(f"//{request.headers.get('Host', '')}").hostname
    except ValueError:
        host = None
    if host is None or not reach.answers_to(host):
        abort(403, "This is not the classroom's address. Use the one that the instructor shows.")


def check_origin() -> None:
    """Refuses what another site's page has a browser send. Only a program leaves Origin out."""
    origin = request.headers.get("Origin")
    is_foreign = origin is not None and origin != f"http://{request.headers['Host']}"
    if request.method not in _READING_METHODS:
        is_foreign |= request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin"
    if is_foreign:
        abort(403, "The classroom takes requests only from its own pages.")


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    # A static file has its own, by which it is kept and checked again.
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def set_cookie(response: Response, name: str, value: str) -> None:
    """Sets a cookie that no script can read. It is Lax, since a camera's app opens the link."""
    response.set_cookie(name, value, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")


def is_same_secret(given: str, secret: str) -> bool:
    """Compares hashes, so that the time taken says nothing of how much was right."""
    return digest_of(given) == digest_of(secret)
