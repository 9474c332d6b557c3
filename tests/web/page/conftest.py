"""The phone's page in Chromium, with a scripted stand-in for the trainer."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

import pitbook.web
from tests.support import program
from tests.web.page.scripted import ScriptedPhone


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def page_address():
    handler = partial(QuietFiles, directory=Path(pitbook.web.__file__).parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/static/phone/index.html"
        server.shutdown()


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def scripted(chromium, page_address):
    size = {"width": 360, "height": 640}
    with chromium.new_context(viewport=size, has_touch=True, reduced_motion="reduce") as context:
        context.set_default_timeout(15_000)
        phone = ScriptedPhone(context.new_page(), page_address)
        yield phone
        assert phone.errors == []
