"""Listens on a port, and serves a site until it is stopped."""

import errno
import logging
import socket
import sys
import threading
import time
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from pitbook.web.batches import MOST_IN_A_BATCH
from pitbook.web.server.limits import Limits
from rules.basics.errors import InputError
from rules.basics.words import quoted

# Each answer has a thread that waits for its batch. The rest serve files and the instructor.
_THREADS = MOST_IN_A_BATCH + 8
_BACKLOG = 2048
_TICK_SECONDS = 0.2
# A connection that has been silent for this long may be closed, to make room for another.
_IDLE_SECONDS = 1
_OPEN_FILES = 1024
# While another thread draws a PDF, an answer waits this long after each of its SQL statements.
_SWITCH_SECONDS = 0.0005


def listen(host: str, port: int) -> socket.socket:
    """A socket that is listening. Port 0 picks a free one."""
    is_everywhere = host == "::"
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not host.strip():
        # A socket would take this to mean every address.
        raise InputError("--host needs an address, such as 0.0.0.0 for all of this PC's.")
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=is_everywhere)
    except (OSError, TypeError, ValueError) as error:
        raise InputError(_why_not(host, port, getattr(error, "errno", None))) from None


def _why_not(host: str, port: int, code: int | None) -> str:
    if code == errno.EADDRINUSE:
        return (
            f"Port {port} is in use, perhaps by another pitbook serve. Stop that, or choose "
            "another with --port."
        )
    if code == errno.EACCES:
        return f"This login may not listen on port {port}. Choose another with --port."
    return (
        f"{quoted(host)} is not an address of this PC that can be listened on. To let phones in, "
        "use --host 0.0.0.0."
    )


class _Channel(HTTPChannel):
    """A connection that is left to the thread that is serving it, which sends as it writes.

    Waitress's loop would spin for as long as that thread is sending, and so hold it up.
    """

    def writable(self) -> bool:
        is_being_served = bool(self.requests) and not self.will_close
        # With this much unsent, the thread is waiting for the loop.
        is_backed_up = self.total_outbufs_len > self.adj.outbuf_high_watermark
        if is_being_served and not is_backed_up:
            return False
        return bool(super().writable())


class Server:
    """Waitress, on a socket that is already listening."""

    def __init__(self, app: Flask, listener: socket.socket, limits: Limits) -> None:
        _allow_open_files()
        sys.setswitchinterval(_SWITCH_SECONDS)
        # It warns whenever requests queue, as they do each time a class answers together.
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._crowded = limits.connections * 9 // 10
        self._stopping = threading.Event()
        self._sockets: dict[int, Any] = {}
        waitress: Any = create_server(
            app,
            map=self._sockets,
            sockets=[listener],
            threads=_THREADS,
            backlog=_BACKLOG,
            connection_limit=limits.connections,
            max_request_header_size=limits.header_bytes,
            # The application refuses less than this, and does so in words.
            max_request_body_size=4 * limits.body_bytes,
            ident="Pitbook",
        )
        waitress.channel_class = _Channel
        self._waitress = waitress

    def run(self) -> None:
        """Serves until `stop` or Ctrl-C. A request that is being worked on is finished first."""
        try:
            while not self._stopping.is_set():
                wasyncore.loop(_TICK_SECONDS, use_poll=True, map=self._sockets, count=1)
                self._make_room()
        finally:
            self._waitress.task_dispatcher.shutdown()
            wasyncore.close_all(self._sockets)

    def stop(self) -> None:
        """Has `run` return soon. Any thread may call it."""
        self._stopping.set()

    def _make_room(self) -> None:
        """Closes the idlest connections near the limit. Each browser keeps up to six open."""
        channels = self._waitress.active_channels.values()
        excess = len(self._sockets) - self._crowded
        if excess <= 0:
            return
        cutoff = time.time() - _IDLE_SECONDS
        resting = [channel for channel in channels if not channel.requests]
        idle = [channel for channel in resting if channel.last_activity < cutoff]
        for channel in sorted(idle, key=lambda channel: channel.last_activity)[:excess]:
            channel.will_close = True


def _allow_open_files() -> None:
    """Each connection is an open file, and macOS allows only 256 unless it is asked."""
    if sys.platform == "darwin":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(_OPEN_FILES, most)), most))
