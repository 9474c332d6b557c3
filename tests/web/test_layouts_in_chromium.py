"""The busiest tables of wheels and dice, drawn in Chromium in the least room that they get."""

from dataclasses import replace

import pytest

from pitbook.web.views.table import table_json
from tests.support import program
from tests.web.layout_scenes import (
    GAMES,
    bundled,
    money_wheel,
    questions_of,
    round_scene,
    run_scene,
)

pytestmark = pytest.mark.slow

DRAW = """async (table) => {
  const { drawTable } = await import("/static/phone/felt/table.js");
  window.tapped = [];
  window.drawn = await drawTable(table, { onSpot: (seat, id) => window.tapped.push([seat, id]) });
  const root = document.getElementById("root");
  root.style.setProperty("height", "290px");
  root.replaceChildren(window.drawn.element);
}"""
FAULTS = """() => {
  const faults = [];
  const sizeOf = (node) => node.getBoundingClientRect();
  const isInside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
    && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const room = sizeOf(document.querySelector(".felt-room"));
  const parts = [...document.querySelectorAll(".layout-felt, .layout-result, [data-spot]")];
  for (const part of parts) {
    const name = part.dataset.spot ?? "the drawing";
    const box = sizeOf(part);
    if (!isInside(box, room)) faults.push(`${name} is cut off`);
    if (Math.min(box.width, box.height) < 44) faults.push(`${name} is small`);
    if (parts.some((other) => other !== part && overlap(box, sizeOf(other)))) {
      faults.push(`${name} overlaps`);
    }
    const inner = [...part.querySelectorAll(".felt-stack, .rail-label, .rail-note, text")];
    if (!inner.every((node) => isInside(sizeOf(node), box))) faults.push(`${name} spills`);
  }
  const scale = document.querySelector(".layout-felt")?.getScreenCTM().a ?? 1;
  if (scale < 0.7) faults.push(`the drawing is shrunk to ${scale}`);
  return faults;
}"""
SETTLE = """(seat) => {
  const mark = { text: "Pay $1,260" };
  for (const { id } of seat.spots) window.drawn.markSpot(seat.seat ?? null, id, mark);
}"""


def busiest_tables(folder):
    roulette, french = bundled("roulette-triple-zero"), bundled("french-roulette")
    craps, crapless = bundled("craps"), bundled("crapless-craps")
    inside = ["straight 000", "street 0-00-2", "six-line 31-32-33-34-35-36", "dozen 3", "red"]
    seat = round_scene(roulette, "00", inside, chips_only=True)
    seats = dict.fromkeys(range(1, 8), replace(seat, cards={}))
    calls = ["voisins", "neighbours 17", "corner 0-1-2-3", "column 2", "split 17-20", "low"]
    in_boxes = ["come 6", "come-odds 6", "dont-come 8", "dont-come-odds 8", "buy 4", "lay 10"]
    on_lines = ["pass", "pass-odds", "dont-pass", "dont-pass-odds", "come", "dont-come"]
    centre = ["horn-high 12", "world", "c-and-e", "fire", "hop 2-5", "hard 10"]
    narrow = ["put 2", "put-odds 2", "place 3", "buy 12", "field", "big 6"]
    sic_bo, wheel = bundled("sic-bo"), money_wheel(folder)
    scenes = [
        (
            roulette,
            replace(seat, stakes={}, seats=seats),
        ),
        (french, round_scene(french, "26", calls, paid=dict.fromkeys(calls, -3600))),
        (craps, run_scene(craps, "3 4", in_boxes, 6, {"come-odds 6": True, "lay 10": False})),
        (craps, run_scene(craps, "5 6", on_lines, 9)),
        (craps, run_scene(craps, "1 2", centre)),
        (crapless, run_scene(crapless, "6 6", narrow, 11, {"place 3": False})),
        (sic_bo, round_scene(sic_bo, "2 5 6", ["big", "two-faces 2-5", "total-13", "triple 6"])),
        (wheel, round_scene(wheel, "joker", ["one", "two", "five", "joker"])),
    ]
    return [table_json(game, scene) for game, scene in scenes]


def faults_of(page, table):
    """What is wrong at each seat, as it is first drawn and once every bet has been answered."""
    page.evaluate(DRAW, table)
    faults = []
    for seat in table["seats"] or [table]:
        page.evaluate("(seat) => window.drawn.showSeat(seat)", seat.get("seat"))
        found = page.evaluate(FAULTS)
        if not any(spot["paid"] for spot in seat["spots"]):
            page.evaluate(SETTLE, seat)
        found += page.evaluate(FAULTS)
        faults += [(fault, [spot["id"] for spot in seat["spots"]]) for fault in found]
    return faults


@pytest.fixture
def table_page(served):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 640})
        page.goto(served().url)
        page.wait_for_selector("[data-screen=code]")
        yield page
        browser.close()


def test_the_busiest_tables_fit_and_pass_axe(table_page, tmp_path):
    from axe_playwright_python.sync_playwright import Axe

    for table in busiest_tables(tmp_path):
        assert faults_of(table_page, table) == []
        results = Axe().run(table_page, context=".felt")
        assert results.violations_count == 0, results.generate_report()


def test_the_busiest_real_question_of_each_kind_fits(table_page):
    for game in map(bundled, GAMES):
        scenes = [(question.skill, question.scene) for question in questions_of(game, each_kind=4)]
        scenes.sort(key=lambda asked: len(asked[1].stakes))
        for scene in dict(scenes).values():
            if scene.cards:
                assert faults_of(table_page, table_json(game, scene)) == []


def test_a_bet_is_chosen_by_its_spot_or_its_chip_and_then_shows_its_result(table_page):
    game = bundled("roulette-single-zero")
    table_page.evaluate(DRAW, table_json(game, round_scene(game, "17", ["split 17-20", "red"])))
    table_page.click('[data-spot="red"]')
    table_page.click(".layout-marker >> nth=0")
    assert table_page.evaluate("window.tapped") == [[None, "red"], [None, "split 17-20"]]

    table_page.evaluate("window.drawn.markSpot(null, 'red', { active: true, text: 'Take' })")
    assert "Take" in table_page.inner_text('[data-spot="red"][aria-current="true"]')
    assert table_page.text_content(".layout-marker.is-active") == "B"

    results = [{"spot": "split 17-20", "result": "+$612", "correct": False}]
    page = {"seat": None, "results": results, "mispaid": []}
    table_page.evaluate("(page) => window.drawn.showResults(page)", page)
    assert "+$612" in table_page.inner_text('[data-spot="split 17-20"]')
    assert table_page.text_content(".layout-marker.is-wrong") == "A"

    results = [{"spot": "red", "result": "-$36", "correct": None}]
    page = {"seat": None, "results": results, "mispaid": ["red"]}
    table_page.evaluate("(page) => window.drawn.showResults(page)", page)
    assert table_page.text_content(".layout-marker.is-wrong") == "B"


def test_more_bets_than_fit_can_all_be_reached(table_page):
    game = bundled("roulette-single-zero")
    bets = [f"straight {number}" for number in range(1, 21)]
    table_page.evaluate(DRAW, table_json(game, round_scene(game, "17", bets)))
    table_page.hover(".rail")
    table_page.mouse.wheel(0, 1000)
    table_page.wait_for_function("() => document.querySelector('.rail').scrollTop > 0")
    table_page.click('[data-spot="straight 20"]')
    assert table_page.evaluate("window.tapped") == [[None, "straight 20"]]
