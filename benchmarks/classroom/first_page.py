"""What Chromium loads, with an empty cache, from the QR code's link to a first question."""

import shutil
from typing import NamedTuple

from playwright.sync_api import sync_playwright


class Loaded(NamedTuple):
    """The responses, JSON among them. Sizes are in bytes."""

    requests: int
    # With the headers, as it crossed the network.
    sent: int
    # The bodies alone, once uncompressed.
    unpacked: int


def first_page(join_link: str) -> Loaded:
    """The question is one to be paid bet by bet, since the keypad is the largest form."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        finished = []
        page.on("requestfinished", lambda request: finished.append(request))
        page.goto(join_link)
        page.fill("#name", "Sam")
        page.click("#do-join")
        page.select_option("#kind", "settle")
        page.click("#do-drill")
        page.wait_for_selector("[data-screen=question] [data-key=Pay]")
        page.wait_for_load_state("networkidle")
        sent = unpacked = 0
        for request in list(finished):
            sizes = request.sizes()
            sent += sizes["responseHeadersSize"] + sizes["responseBodySize"]
            # Chromium keeps no body of a redirect.
            if not request.redirected_to:
                unpacked += len(request.response().body())
        return Loaded(len(finished), sent, unpacked)
