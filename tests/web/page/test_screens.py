"""Every screen around the questions fits a phone, is accessible, and sends what was chosen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.page import samples

pytestmark = pytest.mark.slow

JOINING = ["CODE", "NAME", "NO_LIST", "WAITING"]
SIGNED_IN = ["HOME", "THIRTY_GAMES", "COURSE", "LESSON", "EXAM", "SUMMARY", "PROGRESS"]
SIZES = [(640, 360), (1280, 800), (360, 640)]

# Controls that are too small, or out of sight with no list to scroll; and anything too wide.
MISFITS = """() => {
  const top = document.querySelector("dialog[open]") ?? document;
  const controls = [...top.querySelectorAll("button, select, input[type=text], label.row")];
  const misfits = controls.filter((control) => {
    const box = control.getBoundingClientRect();
    const isOut = box.top < 0 || box.bottom > innerHeight || box.right > innerWidth;
    return box.width < 44 || box.height < 44 || (isOut && !control.closest(".scroller"));
  });
  const lists = [...top.querySelectorAll(".scroller")];
  const wide = lists.filter((list) => list.scrollWidth > list.clientWidth);
  const parts = [...top.querySelectorAll("html, #root, .page-body")];
  const tall = parts.filter((part) => part.scrollHeight > part.clientHeight);
  return [...misfits, ...wide, ...tall].map((node) => node.outerHTML.slice(0, 80));
}"""


def assert_fits_and_is_accessible(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISFITS) == [], (width, height)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("name", JOINING + SIGNED_IN)
def test_a_screen_fits_and_takes_the_focus(scripted, name):
    scripted.open(getattr(samples, name))
    assert scripted.page.evaluate("document.activeElement.matches('h1, input')")
    assert scripted.page.locator("img[src=x]").count() == 0
    assert_fits_and_is_accessible(scripted.page)


def test_a_lesson_goes_from_rule_to_example_to_practice(scripted):
    scripted.open(samples.COURSE, lesson=[samples.LESSON], start=[samples.QUESTION])
    scripted.page.tap("#do-next-step")
    scripted.page.tap("#do-example")
    expect(scripted.page.locator("[data-card]")).to_have_count(6)
    assert_fits_and_is_accessible(scripted.page)
    scripted.page.tap("#do-practise")
    scripted.shows("question")
    assert scripted.arguments_of("lesson") == [{"game": "g0", "step": 2}]
    assert scripted.arguments_of("start")[0].items() >= {"mode": "learn", "step": 2}.items()


def test_help_lies_over_the_question_and_keeps_its_keys(scripted):
    scripted.open(samples.QUESTION, help=[samples.HELP])
    scripted.page.keyboard.press("?")
    expect(scripted.page.get_by_role("dialog")).to_contain_text("40 to 1")
    assert_fits_and_is_accessible(scripted.page)
    scripted.page.keyboard.press("1")
    scripted.page.keyboard.press("Escape")
    expect(scripted.page.get_by_role("heading", name="Who wins?")).to_be_focused()
    assert scripted.arguments_of("answer") == []


def test_the_choices_at_home_outlive_a_reload_and_are_sent(scripted):
    scripted.open(samples.THIRTY_GAMES, start=[samples.QUESTION])
    scripted.page.check("#game-g27")
    scripted.page.select_option("#kind", "settle")
    scripted.page.select_option("#level", "3")
    scripted.page.reload()
    expect(scripted.page.locator("#game-g27")).to_be_in_viewport()
    scripted.page.tap("#do-sprint")
    scripted.shows("question")
    [sent] = scripted.arguments_of("start")
    assert sent.pop("request")
    assert sent == {"game": "g27", "mode": "sprint", "kind": "settle", "level": 3}


def test_the_keyboard_alone_leads_from_the_code_to_a_question(scripted):
    replies = {"code": [samples.NO_LIST], "name": [samples.HOME], "start": [samples.QUESTION]}
    scripted.open(samples.CODE, **replies)
    keyboard = scripted.page.keyboard
    keyboard.type("12345678\n")
    scripted.shows("name")
    keyboard.type("Sam\n")
    scripted.replies["state"] = [samples.HOME]
    scripted.shows("home")
    for _ in ["kind", "level", "learn", "sprint", "misses", "progress", "drill"]:
        keyboard.press("Tab")
    keyboard.press("Enter")
    scripted.shows("question")
    assert scripted.arguments_of("code") == [{"code": "12345678"}]
    assert scripted.arguments_of("name") == [{"name": "Sam"}]
    assert scripted.arguments_of("start")[0]["mode"] == "drill"


def test_typing_narrows_the_class_list(scripted):
    scripted.open(samples.NAME, name=[samples.HOME])
    scripted.page.fill("#name", "o'neil")
    scripted.page.locator(".names button:visible").tap()
    scripted.shows("home")
    assert scripted.arguments_of("name") == [{"name": samples.MARKUP}]


def test_signing_out_is_asked_about_first(scripted):
    scripted.open(samples.HOME, **{"sign-out": [samples.NO_LIST]})
    scripted.page.tap("#do-ask-sign-out")
    assert_fits_and_is_accessible(scripted.page)
    assert scripted.arguments_of("sign-out") == []
    scripted.page.tap("#do-sign-out")
    scripted.shows("name")
    expect(scripted.page.get_by_role("dialog")).to_have_count(0)


def test_a_written_hand_stays_on_one_line(scripted):
    rows = [[f"Hand {length}", f"{'a ' * length}6♥ 7♠ 10♦"] for length in range(30)]
    scripted.open({**samples.LESSON, "references": [{"title": "", "sentences": [], "rows": rows}]})
    tops = scripted.page.locator(".red-suit").evaluate_all(
        "suits => suits.map(suit => suit.getBoundingClientRect().top)"
    )
    assert len(tops) == 60
    assert tops[::2] == tops[1::2]
