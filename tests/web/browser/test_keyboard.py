"""On a desktop, the keyboard alone does everything, by shortcuts that are shown."""

import pytest
from playwright.sync_api import expect

from pitbook.web.views.forms import form_json
from tests.web.browser.phone import DESKTOP
from tests.web.taps import keyed, right_steps, right_taps
from trainer.forms.choosing import form_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

KEY_OF_A_HINT = {"↵": "Enter"}


def press_hint(phone, selector):
    """Presses the key that is printed in the corner of a button."""
    button = phone.page.locator(f"{selector}:visible")
    printed = button.evaluate("node => getComputedStyle(node, '::after').content").split('"')[1]
    phone.page.keyboard.press(KEY_OF_A_HINT.get(printed, printed.lower()))


def press_until(phone, key, selector):
    for _ in range(10):
        phone.page.keyboard.press(key)
        if phone.page.locator(selector).count():
            return
    pytest.fail(f"{key} never comes to {selector}")


@pytest.mark.parametrize(
    ("game", "skill"),
    [
        ("three-card-poker", "hand"),
        ("three-card-poker", "chips"),
        ("pai-gow-poker", "set"),
        ("french-roulette", "winners"),
    ],
)
def test_options_are_pressed_by_their_hints(join, game, skill):
    phone = join(game, device=DESKTOP)
    right = right_taps(phone.drill(skill))
    for tap in right.taps:
        press_hint(phone, tap.selector)
    phone.wait_for("question", 2)
    assert phone.answers == [(right.text, True)]


def test_a_full_table_is_settled_and_then_help_show_and_leave(join):
    phone = join(device=DESKTOP)
    page = phone.page
    question = phone.drill("settle-table")
    phone.check_layout()
    phone.check_access()
    form = form_json(form_of(question))
    steps = right_steps(question, form)
    for step in steps:
        seat = form["entries"][step.entry]["seat"]
        press_until(phone, "ArrowLeft", f'[data-seat="{seat}"][aria-current=true]')
        press_until(phone, "ArrowDown", f'[data-active="{step.entry}"]')
        if step.key["takes_number"]:
            page.keyboard.type(f"{step.number.normalize():f}\n")
        else:
            press_hint(phone, f'[data-key="{step.key["label"]}"]')
    press_hint(phone, "[data-key=Done]")
    phone.wait_for("question", 2)
    assert phone.answers == [(keyed(form, steps).text, True)]

    press_hint(phone, "[data-key=Help]")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    phone.wait_for("question", 2)
    press_hint(phone, "[data-key=Show]")
    phone.wait_for("feedback", 2)
    first_seat = page.locator("[data-seat][aria-current=true]").get_attribute("data-seat")
    press_until(phone, "ArrowRight", f'[data-seat="{first_seat}"][aria-current=false]')
    press_hint(phone, "[data-key=Next]")
    phone.wait_for("question", 3)
    press_hint(phone, "[data-key=Leave]")
    page.wait_for_selector("[data-screen=summary]")
