"""The phone's Back gesture."""

import pytest
from playwright.sync_api import expect

from tests.web.page import samples
from tests.web.page.scripted import HOLD

pytestmark = pytest.mark.slow


def swipe_back(scripted):
    scripted.page.evaluate("history.back()")


def test_back_goes_up_a_screen_at_a_time_and_then_out(scripted):
    scripted.open(samples.LESSON, course=[samples.COURSE], home=[samples.HOME])
    # The home screen polls, and must not be told that the lesson is still open.
    scripted.replies["state"] = [samples.HOME]
    scripted.page.tap("#do-example")
    swipe_back(scripted)
    expect(scripted.page.locator("#do-example")).to_be_visible()
    for screen in ["course", "home"]:
        swipe_back(scripted)
        scripted.shows(screen)
    swipe_back(scripted)
    scripted.page.wait_for_url("about:blank")


@pytest.mark.parametrize("screen", [samples.SUMMARY, samples.PROGRESS], ids=["summary", "progress"])
def test_back_goes_home_even_after_a_reload(scripted, screen):
    scripted.open(screen, home=[samples.HOME])
    scripted.page.reload()
    scripted.shows(screen["screen"])
    scripted.replies["state"] = [HOLD]
    swipe_back(scripted)
    scripted.shows("home")


def test_back_closes_the_help_and_never_ends_a_quiz(scripted):
    scripted.open(samples.QUESTION, help=[samples.HELP])
    scripted.page.tap(".quiz[aria-busy=false] [data-key=Help]")
    sheet = scripted.page.locator("dialog[open]")
    expect(sheet).to_be_visible()
    swipe_back(scripted)
    expect(sheet).to_have_count(0)
    swipe_back(scripted)
    expect(scripted.page.locator("#notice")).to_have_text("To stop, tap Leave.")
    assert {action for action, _ in scripted.sent} == {"state", "help"}
