"""One Chromium for all the tests of this folder, and a phone in it for each."""

import pytest
from playwright.sync_api import sync_playwright

from tests.support import program
from tests.web.browser.phone import PHONE, Phone


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        yield browser
        browser.close()


@pytest.fixture
def join(chromium, served):
    """Serves a game, and gives a phone that has joined. It must end with no error logged."""
    phones = []

    def join_a_class(game="three-card-poker", *, device=PHONE, exams=()):
        phones.append(Phone(chromium.new_context(**device), served(game, exams=exams)))
        return phones[-1]

    yield join_a_class
    for phone in phones:
        phone.context.close()
        assert phone.errors == []
