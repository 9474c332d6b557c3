"""An exam on a phone loses nothing, and answers nothing twice, whatever befalls it."""

import pytest
from playwright.sync_api import expect

from tests.web.taps import right_taps

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

BLUEPRINT = """
format: 1
name: Short test
minutes: 30
seconds-a-question: 300
pass-mark: 100%
skills: {settle: 4}
"""
# Presses Take at the first moment that question 3 is drawn, as a late second tap would.
STRAY_TAP = """
new MutationObserver((_, observer) => {
  if (document.getElementById("root").dataset.number !== "3") return;
  observer.disconnect();
  document.querySelector("[data-key=Take]").click();
}).observe(document.getElementById("root"), { attributeFilter: ["data-number"] })
""".strip()


@pytest.fixture
def phone(join, tmp_path):
    blueprint = tmp_path / "short.yaml"
    blueprint.write_text(BLUEPRINT, encoding="utf-8")
    phone = join(exams=[blueprint])
    phone.begin_exam("Short test")
    return phone


def test_through_a_reload_a_double_tap_dropped_wifi_and_a_restart(phone):
    page = phone.page
    expect(page.get_by_role("timer")).to_have_count(2)
    assert phone.key("Help").count() == 0
    assert phone.key("Show").count() == 0
    phone.check_layout()
    phone.check_access()

    first = right_taps(phone.question)
    phone.tap(*first.taps[:2])
    page.reload()
    phone.wait_for("question", 1)
    phone.tap(*first.taps[2:])
    phone.wait_for("question", 2)

    second = right_taps(phone.question)
    phone.tap(*second.taps[:-1])
    page.evaluate(STRAY_TAP)
    page.mouse.dblclick(*phone.centre_of(second.taps[-1]))
    phone.wait_for("question", 3)
    expect(page.locator(".stage")).not_to_contain_text("Take")

    third = right_taps(phone.question)
    phone.context.set_offline(True)
    phone.tap(*third.taps)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    assert len(phone.answers) == 2
    phone.context.set_offline(False)
    phone.wait_for("question", 4)

    fourth = right_taps(phone.question)
    phone.classroom.stop()
    phone.tap(*fourth.taps)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    phone.classroom.start()
    page.wait_for_selector("[data-screen=summary]")

    assert phone.answers == [(tapped.text, True) for tapped in (first, second, third, fourth)]
    assert phone.quiz.summary.attempt.passed


def test_leaving_asks_first(phone):
    phone.key("Leave").tap()
    phone.check_access()
    phone.key("Stay").tap()
    assert phone.quiz.summary is None
    phone.key("Leave").tap()
    phone.key("Leave the exam").tap()
    phone.page.wait_for_selector("[data-screen=summary]")
    assert phone.quiz.summary.ending == "left"
