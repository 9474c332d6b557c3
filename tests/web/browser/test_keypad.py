"""What is done on the keypad stays in view, can be changed, and lands on no other question."""

import pytest
from playwright.sync_api import expect

from tests.web.taps import DONE, Tap, right_taps, wrong_taps
from trainer.forms.choosing import form_of
from trainer.forms.form import Chips

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

PLACES = """keys => keys.map(key => [key.dataset.key, key.getBoundingClientRect().toJSON()])"""


def keys(*labels):
    return [Tap("key", label) for label in labels]


def places_of_the_keys(phone):
    fixed = phone.page.locator(".digits button, [data-key=Pay], [data-key=Take]")
    return fixed.evaluate_all(PLACES)


def test_a_bet_shows_what_was_done_and_can_be_changed_after_a_reload(join):
    phone = join()
    right = right_taps(phone.drill("settle", lambda question: "play" in question.scene.stakes))
    places = places_of_the_keys(phone)
    ante = phone.page.locator("[data-spot=ante]")
    phone.tap(*keys("0", "7", "9", "⌫", ".", "5", ".", "0", "1", "Pay", "4"))
    expect(ante).to_contain_text("Pay $7.50")

    phone.page.reload()
    phone.wait_for("question", 1)
    expect(ante).to_contain_text("Pay $7.50")
    expect(phone.key("Entry")).to_contain_text("$4")
    expect(phone.key("Done")).to_be_disabled()
    assert places_of_the_keys(phone) == places

    phone.tap(*right.taps[:-1])
    expect(ante).not_to_contain_text("$7.50")
    phone.tap(DONE)
    phone.wait_for("question", 2)
    assert [correct for _, correct in phone.answers] == [True]
    expect(phone.page.locator(".quiz-bar")).to_contain_text("2 of 3")
    expect(phone.page.locator(".quiz-bar")).to_contain_text("1 in a row")
    assert places_of_the_keys(phone) == places


def test_the_seats_are_sent_in_the_order_that_the_trainee_chose(join):
    phone = join()
    question = phone.drill("table")
    expect(phone.key("Push")).to_be_disabled()
    seats = list(reversed(question.seats))
    for seat in seats:
        phone.tap(Tap("seat", seat), Tap("key", "Push"))
    phone.wait_for("feedback", 1)
    assert phone.answers == [("; ".join(f"{seat}: push" for seat in seats), False)]


def test_a_hand_is_set_by_tapping_its_cards_on_the_table(join):
    phone = join("pai-gow-poker")
    split = phone.drill("set").split
    slip, *low = [
        phone.page.locator(f'.stage [data-card="{card!r}"]')
        for card in (split.high_cards[0], *split.low_cards)
    ]
    for card in (slip, slip, *low):
        card.tap()
    phone.wait_for("question", 2)
    assert [correct for _, correct in phone.answers] == [True]


def test_a_call_bet_is_placed_on_its_spots_and_a_chip_can_be_taken_back(join):
    phone = join("french-roulette")
    right = right_taps(phone.drill("call", lambda question: isinstance(form_of(question), Chips)))
    phone.tap(Tap("option", 0), Tap("key", "Undo"), *right.taps[:-1])
    phone.check_layout()
    phone.check_access()
    phone.tap(DONE)
    phone.wait_for("question", 2)
    assert phone.answers == [(right.text, True)]


def test_a_miss_waits_even_through_a_reload(join):
    phone = join()
    phone.page.clock.install()
    phone.tap(*wrong_taps(phone.drill("qualify")).taps)
    phone.wait_for("feedback", 1)
    phone.page.clock.run_for(60_000)
    phone.page.reload()
    phone.wait_for("feedback", 1)
    expect(phone.page.get_by_role("heading")).to_contain_text("No")


def test_a_sprint_counts_down_by_a_steady_clock_and_ends_by_itself(join):
    phone = join()
    phone.page.clock.install()
    phone.tap(*right_taps(phone.drill("qualify", count=None, sprint=600)).taps)
    phone.wait_for("question", 2)
    phone.check_layout()
    clock = phone.page.get_by_role("timer")
    phone.page.clock.set_system_time("2001-01-01")
    phone.page.clock.fast_forward(300_000)
    expect(clock).to_contain_text("4:")
    phone.classroom.clock.advance(600)
    phone.page.clock.fast_forward(300_000)
    phone.page.wait_for_selector("[data-screen=summary]")
