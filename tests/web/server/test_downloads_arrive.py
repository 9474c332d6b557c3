"""A reply that is too large for a socket to take at once still arrives whole."""

import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest
from flask import Flask

from pitbook.web.server.addresses import LOOPBACK
from pitbook.web.server.limits import Limits
from pitbook.web.server.running import Server, listen

MEGABYTE = b"x" * 2**20


@pytest.mark.parametrize("megabytes", [8, 64], ids=["buffered whole", "more than the buffer"])
def test_a_large_reply_arrives_whole(megabytes):
    app = Flask(__name__)
    app.get("/")(lambda: iter([MEGABYTE] * megabytes))
    with listen(LOOPBACK, 0) as listener:
        server = Server(app, listener, Limits())
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            with closing(HTTPConnection(*listener.getsockname(), timeout=30)) as connection:
                connection.request("GET", "/")
                assert len(connection.getresponse().read()) == megabytes * len(MEGABYTE)
        finally:
            server.stop()
            thread.join()
