"""Phones that guess their answers. They speak bare HTTP, to leave the cores to the server."""

import asyncio
import json
import time
from random import Random
from typing import Any
from urllib.parse import urlsplit

Screen = dict[str, Any]

_PATIENCE_SECONDS = 60


class Browser:
    """One connection and one cookie. Nothing is sent twice, so any failure ends the benchmark."""

    def __init__(self, link: str) -> None:
        self._link = urlsplit(link)
        self._cookie = ""

    async def open_link(self) -> None:
        link = self._link
        self._reader, self._writer = await asyncio.open_connection(link.hostname, link.port)
        await self._request("GET", link.path, status=303)

    def close(self) -> None:
        self._writer.close()

    async def get(self, path: str) -> bytes:
        return await self._request("GET", path)

    async def post(self, path: str, arguments: Screen) -> Screen:
        return json.loads(await self._request("POST", path, json.dumps(arguments)))

    async def _request(self, method: str, path: str, body: str = "", status: int = 200) -> bytes:
        host = self._link.netloc
        lines = [
            f"{method} {path} HTTP/1.1",
            f"Host: {host}",
            f"Origin: http://{host}",
            f"Cookie: {self._cookie}",
            "Content-Type: application/json",
            f"Content-Length: {len(body)}",
            "",
            body,
        ]
        self._writer.write("\r\n".join(lines).encode())
        async with asyncio.timeout(_PATIENCE_SECONDS):
            head = await self._reader.readuntil(b"\r\n\r\n")
            first_line, *others = head.decode().strip().splitlines()
            headers = dict(line.split(": ", 1) for line in others)
            reply = await self._reader.readexactly(int(headers["Content-Length"]))
        if int(first_line.split()[1]) != status:
            raise RuntimeError(f"{path} gave {first_line}: {reply.decode()}")
        if "Set-Cookie" in headers:
            self._cookie = headers["Set-Cookie"].partition(";")[0]
        return reply


class Phone(Browser):
    """A trainee's phone, which notes each answer that was acknowledged and how long that took."""

    def __init__(self, link: str, name: str) -> None:
        super().__init__(link)
        self.name = name
        self.rng = Random(name)
        self.screen: Screen = {}
        # Each is a quiz's id, a question's number and the text that was given.
        self.acknowledged: set[tuple[str, int, str]] = set()
        self.waits: list[float] = []

    async def send(self, action: str, **arguments: object) -> None:
        self.screen = await self.post(f"/api/1/{action}", arguments)

    async def join(self) -> None:
        await self.open_link()
        await self.send("name", name=self.name)

    async def start_drill(self, game: str) -> None:
        await self.send("start", game=game, mode="drill", level=2, request=str(self.rng.random()))

    async def begin_exam(self) -> None:
        await self.send("state")
        await self.send("begin-exam", quiz=self.screen["quiz"])

    async def answer(self) -> None:
        """Answers the question on the screen, and in a drill asks at once for the next."""
        quiz, number = self.screen["quiz"], self.screen["number"]
        text = _guess(self.screen["form"], self.rng)
        began = time.perf_counter()
        await self.send("answer", quiz=quiz, number=number, text=text)
        self.waits.append(time.perf_counter() - began)
        if self.screen["screen"] == "question" and self.screen["number"] == number:
            raise RuntimeError(f"{text!r} was not marked: {self.screen['message']}")
        self.acknowledged.add((quiz, number, text))
        if self.screen["screen"] == "feedback":
            await self.send("next", quiz=quiz, number=number)

    async def time_file(self, path: str) -> None:
        began = time.perf_counter()
        await self.get(path)
        self.waits.append(time.perf_counter() - began)


def _guess(form: Screen, rng: Random) -> str:
    """What some taps on a form would send. It is mostly wrong, which is the most work to mark."""
    if form["type"] == "choice":
        return rng.choice(form["options"])["text"]
    if form["type"] == "picks":
        texts = [option["text"] for option in rng.sample(form["options"], form["count"] or 1)]
    elif form["type"] == "chips":
        texts = [rng.choice(form["chips"])["text"]]
    else:
        needed = [entry for entry in form["entries"] if not entry["optional"]]
        texts = [rng.choice(entry["keys"])["text"] for entry in needed or form["entries"]]
    return form["join"].join(text.replace("{n}", str(5 * rng.randint(1, 20))) for text in texts)
