"""Draws tables alone in a browser, straight from the static files, and measures them."""

from pathlib import Path
from urllib.parse import urlsplit

import pitbook

PHONE = Path(pitbook.__file__).parent / "web" / "static" / "phone"
_PAGE = """<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/base.css">
<link rel="stylesheet" href="/felt/felt.css"><body></body>"""

# Leaves the table in `window.drawn`, and its taps in `window.taps`.
DRAW = """async ({table, page, height, picksCards}) => {
  const {drawTable} = await import("/felt/table.js");
  window.taps = [];
  const tap = (...what) => window.taps.push(what);
  window.drawn = await drawTable(table, {onSpot: tap, onSeat: tap, onCard: picksCards && tap});
  const box = document.createElement("div");
  box.style.cssText = `width: 360px; height: ${height}px; background: var(--felt)`;
  box.append(window.drawn.element);
  document.body.replaceChildren(box);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (page) window.drawn.showResults(page);
}"""

# What is out of the box, on top of something else, or too small to tap.
FAULTS = """() => {
  const box = document.querySelector(".felt").getBoundingClientRect();
  const things = [...document.querySelectorAll(
    ".felt-card, .felt-stack, .felt-print, .felt-name, .felt-tag, .felt-marker, .felt-paid, "
    + ".felt-note, .felt-meter, [data-seat]")].filter((thing) => thing.textContent || thing.role);
  const drawn = things.flatMap((thing) => [...thing.getClientRects()].map((at) => ({thing, at})));
  const faults = [];
  for (const [index, {thing, at}] of drawn.entries()) {
    const out = Math.max(
      box.left - at.left, at.right - box.right, box.top - at.top, at.bottom - box.bottom);
    if (out > 0.5) faults.push(`${thing.className} is outside`);
    for (const other of drawn.slice(index + 1).filter((other) => other.thing !== thing)) {
      const across = Math.min(at.right, other.at.right) - Math.max(at.left, other.at.left);
      const down = Math.min(at.bottom, other.at.bottom) - Math.max(at.top, other.at.top);
      if (across > 2 && down > 2) faults.push(`${thing.className} is on ${other.thing.className}`);
    }
  }
  for (const button of document.querySelectorAll("button")) {
    const {width, height} = button.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.push(`${button.className} is too small`);
  }
  return faults;
}"""


def open_felt(browser):
    """A page on which `DRAW` can be run. No request leaves the browser."""
    page = browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=2)
    page.route("**/*", _from_the_files)
    page.goto("http://127.0.0.1/")
    return page


def _from_the_files(route):
    path = urlsplit(route.request.url).path.removeprefix("/")
    if path:
        route.fulfill(path=PHONE / path)
    else:
        route.fulfill(body=_PAGE, content_type="text/html")
