"""A lesson's worked example."""

import pytest
from playwright.sync_api import expect

from pitbook.web.views.feedback import worked_json
from tests.support import POKER, settled
from tests.web.page import samples
from trainer.questions.settling.table import SettleTableQuestion

pytestmark = pytest.mark.slow


def test_a_full_table_opens_settled_at_its_first_seat_and_gives_each_seats_reasons(scripted):
    seats = {
        5: settled(POKER, "4s 4h Kc", "Qs 7d 2c", "play", ante=25),
        2: settled(POKER, "2d 7h 9h", "Qs 7d 2c", "play", ante=10),
    }
    question = SettleTableQuestion("", seats)
    example = {"prompt": "", "answer": question.solution, "why": "", **worked_json(POKER, question)}
    scripted.open({**samples.LESSON, "example": example})
    page = scripted.page
    page.tap("#do-example")
    ante, card = page.locator('[data-spot="ante"] .felt-tag'), page.locator(".placard").first
    expect(ante).to_have_text("pay $25")
    expect(card).to_contain_text("pair of fours beats")
    page.tap('[data-seat="2"]')
    expect(ante).to_have_text("take $10")
    expect(card).to_contain_text("nine high loses")
