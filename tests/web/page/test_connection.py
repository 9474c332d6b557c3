"""The page through lost Wi-Fi, slow replies, double taps and refusals."""

import pytest
from playwright.sync_api import expect

from tests.web.page import samples
from tests.web.page.scripted import DROP, HOLD

pytestmark = pytest.mark.slow


def test_the_same_request_is_sent_until_it_gets_through(scripted):
    scripted.open(samples.HOME, start=[DROP, (503, "Starting."), (429, "Slower."), HOLD])
    scripted.page.tap("#do-drill")
    expect(scripted.page.locator("#connection")).to_have_text("Reconnecting…")
    while not scripted.held:
        scripted.settle()
    scripted.held[0].fulfill(json=samples.QUESTION)
    scripted.shows("question")
    expect(scripted.page.locator("#connection")).to_be_empty()
    tries = scripted.arguments_of("start")
    assert tries == [tries[0]] * 4


def test_more_taps_while_a_reply_is_awaited_send_nothing(scripted):
    scripted.open(samples.HOME, start=[HOLD])
    for control in ["#do-drill", "#do-drill", "#do-learn"]:
        scripted.page.tap(control)
    scripted.held[0].fulfill(json=samples.QUESTION)
    scripted.shows("question")
    assert [action for action, _ in scripted.sent if action != "state"] == ["start"]


def test_a_slow_poll_neither_delays_a_tap_nor_replaces_its_screen(scripted):
    scripted.open(samples.HOME, course=[samples.COURSE])
    scripted.replies["state"] = [HOLD]
    scripted.wake()
    scripted.page.tap("#do-learn")
    scripted.shows("course")
    scripted.held[0].fulfill(json=samples.WAITING)
    scripted.settle()
    assert scripted.page.get_attribute("#root", "data-screen") == "course"


def test_a_poll_brings_an_exam(scripted):
    scripted.open(samples.HOME)
    scripted.replies["state"] = [samples.EXAM]
    scripted.shows("exam")
    expect(scripted.page.locator("#announcer")).to_contain_text("exam")


def test_waking_keeps_a_half_typed_name(scripted):
    scripted.open(samples.NAME)
    scripted.page.fill("#name", "Sa")
    scripted.page.locator("#name").blur()
    scripted.replies["state"] = [samples.NO_LIST]
    scripted.wake()
    expect(scripted.page.locator("#name")).to_have_value("Sa")


def test_waking_keeps_a_lessons_place_unless_there_is_an_exam(scripted):
    scripted.open(samples.LESSON)
    scripted.page.tap("#do-example")
    scripted.replies["state"] = [samples.LESSON, samples.EXAM]
    scripted.wake()
    expect(scripted.page.locator("#do-rule")).to_be_visible()
    scripted.wake()
    scripted.shows("exam")


@pytest.mark.parametrize("status", [403, 429])
def test_a_refused_code_is_explained_and_kept(scripted, status):
    scripted.open(samples.CODE, code=[(status, "That is not the code.")])
    scripted.page.keyboard.type("12345678\n")
    expect(scripted.page.locator("#field-error")).to_have_text("That is not the code.")
    expect(scripted.page.locator("#code")).to_have_value("12345678")
    assert len(scripted.arguments_of("code")) == 1


def test_a_refusal_leads_to_the_screen_that_is_due(scripted):
    scripted.open(samples.COURSE, lesson=[(400, "You have an exam to sit.")])
    scripted.replies["state"] = [samples.EXAM]
    scripted.page.tap("#do-next-step")
    scripted.shows("exam")
    expect(scripted.page.locator("#notice")).to_have_text("You have an exam to sit.")


def test_trouble_is_shown_with_a_way_on(scripted):
    scripted.open(samples.HOME)
    scripted.replies["state"] = [(500, "The records cannot be read.")]
    scripted.shows("trouble")
    expect(scripted.page.locator("#root")).to_contain_text("The records cannot be read.")
    scripted.replies["state"] = [samples.HOME]
    scripted.page.tap("#do-reload")
    scripted.shows("home")


def test_code_that_was_lost_on_its_way_is_fetched_again(scripted):
    scripted.open(samples.HOME)
    scripted.page.route("**/summary.js", lambda route: route.abort(), times=1)
    scripted.replies["state"] = [samples.SUMMARY]
    scripted.shows("trouble")
    scripted.page.tap("#do-reload")
    scripted.shows("summary")


def test_a_layout_is_not_drawn_without_its_styles(scripted):
    scripted.open(samples.HOME)
    scripted.page.route("**/layouts.css", lambda route: route.abort(), times=1)
    layout = {"result": None, "drawing": None, "bets": []}
    scripted.replies["state"] = [{**samples.QUESTION, "table": {**samples.TABLE, "layout": layout}}]
    scripted.shows("trouble")
    scripted.page.tap("#do-reload")
    scripted.shows("question")
